package lru

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"encoding/json"
	"math"
	"slices"
	"sync"
)

// Key hashes the JSON form of its parts, which must be plain data.
func Key(parts ...any) string {
	hash := sha256.New()
	if err := json.NewEncoder(hash).Encode(parts); err != nil {
		// A key that ignored a part would serve another input's answer.
		panic("lru: key part is not plain data: " + err.Error())
	}
	return hex.EncodeToString(hash.Sum(nil))
}

var keyBuffers = sync.Pool{New: func() any { return new([]byte) }}

// ObjectKey is Key for parts that hold decoded objects. It is several times as fast, and must not be stored.
func ObjectKey(parts ...any) string {
	buffer := keyBuffers.Get().(*[]byte)
	defer keyBuffers.Put(buffer)
	*buffer = appendValue((*buffer)[:0], parts)
	sum := sha256.Sum256(*buffer)
	return string(sum[:])
}

// appendValue gives each type a letter and each text a length, so that no two values look alike.
func appendValue(out []byte, value any) []byte {
	switch value := value.(type) {
	case nil:
		return append(out, 'n')
	case string:
		return appendText(append(out, 's'), value)
	case bool:
		if value {
			return append(out, 't')
		}
		return append(out, 'f')
	case int64:
		return binary.AppendVarint(append(out, 'i'), value)
	case uint64:
		return binary.AppendUvarint(append(out, 'u'), value)
	case float64:
		return binary.AppendUvarint(append(out, 'r'), math.Float64bits(value))
	case []any:
		if value == nil {
			return append(out, 'n')
		}
		for _, item := range value {
			out = appendValue(append(out, ','), item)
		}
		return append(out, ']')
	case map[string]any:
		if value == nil {
			return append(out, 'n')
		}
		keys := make([]string, 0, 16)
		for key := range value {
			keys = append(keys, key)
		}
		slices.Sort(keys)
		for _, key := range keys {
			out = appendValue(appendText(append(out, ':'), key), value[key])
		}
		return append(out, '}')
	default:
		return append(append(out, 'j'), Key(value)...)
	}
}

func appendText(out []byte, text string) []byte {
	return append(binary.AppendUvarint(out, uint64(len(text))), text...)
}
