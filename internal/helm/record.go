package helm

import (
	"compress/gzip"
	"context"
	"encoding/json"
	"errors"

	"github.com/klauspost/compress/flate"
	corev1 "k8s.io/api/core/v1"

	"github.com/releasepreview/releasepreview/internal/lru"
)

// maxPackedRecord is the most that a record may take once gzipped: Helm keeps it as base64 in a Secret.
const maxPackedRecord = corev1.MaxSecretSize / 4 * 3

// packedCharts lives in a worker, and holds about how much room each chart takes in a record.
var packedCharts = lru.New[int]("worker-chart-sizes", 256<<10)

// record is what takes room in Helm's.
type record struct {
	Chart    any            `json:"chart"`
	Config   map[string]any `json:"config"`
	Manifest string         `json:"manifest"`
	Hooks    []string       `json:"hooks"`
}

func (r *rendering) withoutChart(values map[string]any) record {
	stored := record{Config: values, Manifest: r.manifest}
	for _, hook := range r.hooks {
		stored.Hooks = append(stored.Hooks, hook.manifest)
	}
	return stored
}

// surelyFits reports whether a quick estimate of the record takes less than so many tenths of the room.
func (r *rendering) surelyFits(chartDigest string, values map[string]any, tenths int) (bool, error) {
	chartSize, err := packedCharts.Load(context.Background(), chartDigest, func() (int, int, error) {
		size, err := estimatedSize(r.chart)
		return size, 0, err
	})
	if err != nil {
		return false, err
	}
	size, err := estimatedSize(r.withoutChart(values))
	return err == nil && chartSize+size < maxPackedRecord*tenths/10, err
}

// recordTooLarge reports whether Helm will fail to store the release. Helm's
// own compression is slow, so it runs only where a quick estimate comes close.
func (r *rendering) recordTooLarge(chartDigest string, values map[string]any) (bool, error) {
	if fits, err := r.surelyFits(chartDigest, values, 9); fits || err != nil {
		return false, err
	}
	stored := r.withoutChart(values)
	stored.Chart = r.chart
	var size byteCount
	packer, _ := gzip.NewWriterLevel(&size, gzip.BestCompression) // The level is valid.
	err := errors.Join(json.NewEncoder(packer).Encode(stored), packer.Close())
	return size > maxPackedRecord, err
}

// estimatedSize is no less than the size of a value as gzipped JSON.
func estimatedSize(value any) (int, error) {
	text, err := json.Marshal(value)
	if err != nil || len(text) < maxPackedRecord/3 {
		return len(text), err
	}
	var size byteCount
	packer, _ := flate.NewWriter(&size, flate.BestSpeed) // The level is valid.
	_, err = packer.Write(text)
	err = errors.Join(err, packer.Close())
	return int(size), err
}

// byteCount is a writer that keeps only the length.
type byteCount int

func (n *byteCount) Write(data []byte) (int, error) {
	*n += byteCount(len(data))
	return len(data), nil
}
