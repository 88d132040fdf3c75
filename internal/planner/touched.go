package planner

import (
	"context"

	"k8s.io/apimachinery/pkg/types"
)

// Touched returns the releases that the branch may affect, each with a mark that stays the same over commits
// that leave it alone. It only says which previews to compute first: nothing of it is masked, or may be shown.
func (p *Planner) Touched(ctx context.Context, request Request) (marks map[types.NamespacedName]string, err error) {
	// The release stays, so that the same production source is inferred as for its preview.
	request.Path, request.Kustomizations = "", nil
	// A wrong guess at the merge only changes the order, so nothing waits for Git. The previews find its answer ready.
	request.guess = &guess{ctx: ctx, abandon: func() {}}
	err = within(ctx, request, func(ctx context.Context) error {
		return request.step("triage", func() error {
			m, err := p.open(ctx, request)
			if err != nil {
				return err
			}
			scan, err := m.base.Branch(m.merged.Snapshot, m.newSource()).Scan(ctx)
			if err != nil {
				return err
			}
			marks = make(map[types.NamespacedName]string, len(scan.Releases))
			for _, release := range scan.Releases {
				if marks[release.NamespacedName] = release.Digest; release.Digest == "" {
					marks[release.NamespacedName] = m.revision
				}
			}
			return nil
		})
	})
	return marks, err
}
