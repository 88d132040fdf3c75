package merge

import (
	"bytes"
	"errors"
	"hash/maphash"

	"github.com/go-git/go-git/v5/plumbing"
)

// Git takes a file for renamed from a similarity of 50%, and stops looking at 75%
// if the name is the same. Its measure varies a little between versions, so a
// score within the margin of a threshold, or of a rival's, decides nothing.
const (
	renameScore   = 0.5
	sameNameScore = 0.75
	margin        = 0.02
)

// Bounds on the search for renames.
const (
	maxComparisons   = 1_000_000
	maxComparedBytes = 64 << 20
)

// scorer measures how much of one file's content is in another.
type scorer struct {
	merger      *merger
	seed        maphash.Seed
	prints      map[plumbing.Hash]fingerprint
	comparisons int
	bytes       int
	// gaveUp is set once some score is not to be trusted.
	gaveUp bool
}

// fingerprint counts a file's bytes by chunk: a line, or 64 bytes of one.
type fingerprint struct {
	chunks map[uint64]int
	size   int
}

func (s *scorer) score(a, b File) float64 {
	if !a.Regular() || !b.Regular() {
		return 0
	}
	if s.comparisons++; s.comparisons > maxComparisons || s.bytes > maxComparedBytes || s.merger.ctx.Err() != nil {
		s.gaveUp = true
	}
	if s.gaveUp {
		return 0
	}
	x, y := s.fingerprint(a.Hash), s.fingerprint(b.Hash)
	shared := 0
	for chunk, count := range x.chunks {
		shared += min(count, y.chunks[chunk])
	}
	return float64(shared) / float64(max(x.size, y.size, 1))
}

func (s *scorer) fingerprint(hash plumbing.Hash) fingerprint {
	if known, ok := s.prints[hash]; ok {
		return known
	}
	content, err := s.merger.blobs.Read(hash, maxFileBytes)
	if err != nil {
		s.gaveUp = true
		if !errors.Is(err, ErrTooLarge) {
			s.merger.err = err
		}
	}
	s.bytes += len(content)
	result := fingerprint{chunks: map[uint64]int{}, size: len(content)}
	if !isBinary(content) {
		content = bytes.ReplaceAll(content, []byte("\r\n"), []byte("\n"))
	}
	for line := range bytes.Lines(content) {
		for len(line) > 0 {
			chunk := line[:min(len(line), 64)]
			result.chunks[maphash.Bytes(s.seed, chunk)] += len(chunk)
			line = line[len(chunk):]
		}
	}
	s.prints[hash] = result
	return result
}
