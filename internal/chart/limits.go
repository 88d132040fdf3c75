package chart

import (
	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/problem"
)

const (
	// These two are source-controller's defaults. Its flags may raise them, so
	// passing one is our inability and not the branch's fault.
	maxPackageBytes = 10 << 20
	maxFileBytes    = 5 << 20

	maxUnpackedBytes = 100 << 20
	maxFiles         = 20_000
	maxNameBytes     = 1024
)

func tooLarge(what string, limit int) error {
	return problem.Unable(v1alpha1.LimitExceededReason, "%s is larger than the limit of %d MiB", what, limit>>20)
}

// sizeBudget counts the files of a chart against the limits.
type sizeBudget struct {
	files int
	bytes int64
}

func (b *sizeBudget) spend(size int64) error {
	if b.files++; b.files > maxFiles {
		return problem.Unable(v1alpha1.LimitExceededReason, "the chart has more than the limit of %d files", maxFiles)
	}
	if b.bytes += size; b.bytes > maxUnpackedBytes {
		return tooLarge("the unpacked chart", maxUnpackedBytes)
	}
	return nil
}
