// Package packed compresses what caches hold for long. Manifests shrink to about a quarter.
package packed

import (
	"bytes"
	"sync"

	"github.com/klauspost/compress/zstd"
)

// Bytes are compressed data. Appending two gives the two contents in turn. The zero value is empty.
type Bytes []byte

// The options are valid, and nothing else can fail these constructors.
var (
	encoder = sync.OnceValue(func() *zstd.Encoder {
		encoder, _ := zstd.NewWriter(nil, zstd.WithEncoderLevel(zstd.SpeedFastest), zstd.WithWindowSize(128<<10), zstd.WithEncoderConcurrency(2), zstd.WithLowerEncoderMem(true))
		return encoder
	})
	decoder = sync.OnceValue(func() *zstd.Decoder {
		decoder, _ := zstd.NewReader(nil, zstd.WithDecoderLowmem(true))
		return decoder
	})
)

// Pack compresses data, and keeps no reference to it.
func Pack(data []byte) Bytes {
	if len(data) == 0 {
		return nil
	}
	// The encoder leaves room for data that does not shrink.
	return bytes.Clone(encoder().EncodeAll(data, nil))
}

// Unpack returns the data, which the caller then owns.
func (b Bytes) Unpack() []byte {
	data, err := decoder().DecodeAll(b, nil)
	if err != nil {
		// Going on with part of a manifest could read as "no changes".
		panic("packed: the data did not come from Pack")
	}
	return data
}
