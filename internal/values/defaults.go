package values

import (
	"crypto/sha256"
	"encoding/json"

	"github.com/releasepreview/releasepreview/internal/lru"
)

var decodedDefaults = lru.NewBrief[map[string]any]("chart-defaults", 8<<20)

// Defaults decodes a chart's own values. Each run of each of its releases reads them, so they are shared, and must not be changed.
func Defaults(text []byte) (defaults map[string]any, err error) {
	// decodedCost is about how many times the size of their JSON they take.
	const decodedCost = 8
	key := sha256.Sum256(text)
	if known, found := decodedDefaults.Get(string(key[:])); found {
		return known, nil
	}
	if err = json.Unmarshal(text, &defaults); defaults == nil {
		defaults = map[string]any{}
	}
	if err == nil {
		decodedDefaults.Put(string(key[:]), defaults, decodedCost*len(text))
	}
	return defaults, err
}
