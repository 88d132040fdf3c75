package packed

import (
	"bytes"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestJoinedPartsUnpackToTheirContents(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		var want []byte
		var joined Bytes
		for range random.IntN(4) {
			part, alphabet := make([]byte, random.IntN(1<<random.IntN(20))), 1+random.IntN(256)
			for i := range part {
				part[i] = byte(random.IntN(alphabet))
			}
			want, joined = append(want, part...), append(joined, Pack(part)...)
		}
		if got := joined.Unpack(); !bytes.Equal(got, want) {
			t.Fatalf("got %d bytes, want %d", len(got), len(want))
		}
	}
}

func TestPackedDataHoldsNoSpareRoom(t *testing.T) {
	data := bytes.Repeat([]byte(`{"kind":"ConfigMap"}`), 1000)
	if held := cap(Pack(data)); held > len(data)/10 {
		t.Errorf("%d bytes take %d", len(data), held)
	}
}

func TestDamagedDataIsNotUnpacked(t *testing.T) {
	damaged := slices.Clone(Pack([]byte("kind: ConfigMap")))
	damaged[len(damaged)-6] ^= 1
	defer func() {
		if recover() == nil {
			t.Error("Unpack returned")
		}
	}()
	damaged.Unpack()
}
