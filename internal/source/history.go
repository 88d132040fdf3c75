package source

import (
	"cmp"
	"context"
	"slices"

	"github.com/go-git/go-git/v5/plumbing"
)

// commitNode is a commit's place in history. Unlike a date, a generation is
// always higher than those of the parents.
type commitNode struct {
	parents    []plumbing.Hash
	generation int
}

// loadHistory numbers a commit and its ancestors, reading only those that are new.
func (m *mirror) loadHistory(ctx context.Context, tip plumbing.Hash) error {
	for stack := []plumbing.Hash{tip}; len(stack) > 0 && ctx.Err() == nil; {
		hash := stack[len(stack)-1]
		node := m.commits[hash]
		if node == nil {
			commit, err := m.commit(hash)
			if err != nil {
				return err
			}
			node = &commitNode{parents: commit.ParentHashes}
			m.commits[hash] = node
		}
		height, generation := len(stack), 1
		for _, parent := range node.parents {
			if known := m.commits[parent]; known != nil && known.generation > 0 {
				generation = max(generation, known.generation+1)
			} else {
				stack = append(stack, parent)
			}
		}
		if len(stack) == height {
			node.generation, stack = generation, stack[:height-1]
		}
	}
	return ctx.Err()
}

// mergeBases returns the common ancestors that no other common ancestor descends from.
func (m *mirror) mergeBases(ctx context.Context, ours, theirs plumbing.Hash) ([]plumbing.Hash, error) {
	const (
		ofOurs = 1 << iota
		ofTheirs
		belowBase
	)
	marks := map[plumbing.Hash]int{}
	var queue []plumbing.Hash // by rising generation
	mark := func(hash plumbing.Hash, with int) {
		if marks[hash] == 0 {
			at, _ := slices.BinarySearchFunc(queue, hash, func(a, b plumbing.Hash) int {
				return cmp.Compare(m.commits[a].generation, m.commits[b].generation)
			})
			queue = slices.Insert(queue, at, hash)
		}
		marks[hash] |= with
	}
	for _, tip := range []plumbing.Hash{ours, theirs} {
		if err := m.loadHistory(ctx, tip); err != nil {
			return nil, err
		}
	}
	mark(ours, ofOurs)
	mark(theirs, ofTheirs)
	var bases []plumbing.Hash
	for slices.ContainsFunc(queue, func(hash plumbing.Hash) bool { return marks[hash]&belowBase == 0 }) && ctx.Err() == nil {
		hash := queue[len(queue)-1]
		queue = queue[:len(queue)-1]
		if marks[hash] == ofOurs|ofTheirs {
			bases = append(bases, hash)
			marks[hash] |= belowBase
		}
		for _, parent := range m.commits[hash].parents {
			mark(parent, marks[hash])
		}
	}
	return bases, ctx.Err()
}
