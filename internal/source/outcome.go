package source

import (
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/go-git/go-git/v5/plumbing"

	"github.com/releasepreview/releasepreview/internal/source/merge"
)

// outcome is the merge of two commits. It depends on no source's spec.
type outcome struct {
	// impossible says why there is no result, unless conflicts does.
	impossible string
	conflicts  []string

	// The result is the start commit, with changes in which the zero File is a deletion.
	start   plumbing.Hash
	changes merge.Files
	made    map[plumbing.Hash][]byte
	// contained is set if production has all of the branch's commits.
	contained bool
}

func (o *outcome) cost() int {
	cost := 128 * (len(o.changes) + len(o.conflicts))
	for _, content := range o.made {
		cost += len(content)
	}
	return cost
}

// files lists the result.
func (o *outcome) files(m *mirror, subject string, limits StoreOptions) (merge.Files, error) {
	files, err := m.files(o.start, subject, limits)
	if err != nil {
		return nil, err
	}
	maps.Copy(files, o.changes)
	maps.DeleteFunc(files, func(_ string, file merge.File) bool { return !file.Exists() })
	return files, nil
}

// How often two merge bases may in turn have two.
const maxCrossings = 8

var (
	errUnrelated = errors.New("the branch and production share no history")
	errTangled   = errors.New("the branch and production have several merge bases that do not merge cleanly; merge production into the branch")
)

// commitMerger merges the commits of one mirror.
type commitMerger struct {
	blobs   gitBlobs
	subject string
	limits  StoreOptions
}

func mergeCommits(ctx context.Context, m *mirror, production, branch plumbing.Hash, subject string, limits StoreOptions) (*outcome, error) {
	bases, err := m.mergeBases(ctx, production, branch)
	switch {
	case err != nil:
		return nil, err
	case slices.Contains(bases, branch):
		return &outcome{start: production, contained: true}, nil
	case slices.Contains(bases, production):
		return &outcome{start: branch}, nil
	}
	c := commitMerger{gitBlobs{mirror: m, made: map[plumbing.Hash][]byte{}}, subject, limits}
	ours, merged, conflicts, err := c.merge(ctx, bases, production, branch, 0)
	switch {
	case errors.Is(err, errUnrelated), errors.Is(err, errTangled):
		return &outcome{impossible: err.Error()}, nil
	case err != nil:
		return nil, err
	case len(conflicts) > 0:
		return &outcome{conflicts: conflicts}, nil
	}
	changes := merge.Files{}
	for _, files := range []merge.Files{ours, merged} {
		for name := range files {
			if ours[name] != merged[name] {
				changes[name] = merged[name]
			}
		}
	}
	return &outcome{start: production, changes: changes, made: c.blobs.made}, nil
}

func (c commitMerger) merge(ctx context.Context, bases []plumbing.Hash, left, right plumbing.Hash, depth int) (ours, merged merge.Files, conflicts []string, err error) {
	base, err := c.base(ctx, bases, depth)
	if err != nil {
		return nil, nil, nil, err
	}
	if ours, err = c.blobs.mirror.files(left, c.subject, c.limits); err != nil {
		return nil, nil, nil, err
	}
	theirs, err := c.blobs.mirror.files(right, c.subject, c.limits)
	if err != nil {
		return nil, nil, nil, err
	}
	merged, conflicts, err = merge.Trees(ctx, c.blobs, base, ours, theirs)
	return ours, merged, conflicts, err
}

// base is the one merge base or, as in Git, the merge of two.
func (c commitMerger) base(ctx context.Context, bases []plumbing.Hash, depth int) (merge.Files, error) {
	switch {
	case len(bases) == 1:
		return c.blobs.mirror.files(bases[0], c.subject, c.limits)
	case len(bases) == 0 && depth == 0:
		return nil, errUnrelated
	case len(bases) != 2 || depth == maxCrossings:
		return nil, errTangled
	}
	deeper, err := c.blobs.mirror.mergeBases(ctx, bases[0], bases[1])
	if err != nil {
		return nil, err
	}
	_, merged, conflicts, err := c.merge(ctx, deeper, bases[0], bases[1], depth+1)
	if err == nil && len(conflicts) > 0 {
		err = errTangled
	}
	return merged, err
}
