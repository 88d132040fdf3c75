package main

import (
	"context"
	"errors"
	"fmt"
	"time"

	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/lab"
)

// requestManifests are what a BranchTracker makes for one request.
const requestManifests = `apiVersion: source.toolkit.fluxcd.io/v1
kind: GitRepository
metadata: {name: %[2]s, namespace: %[1]s}
spec: {interval: 24h, url: "http://LAB_HOST/git/%[1]s", ref: {branch: %[2]s}}
---
apiVersion: releasepreview.dev/v1alpha1
kind: BranchPreview
metadata: {name: %[2]s, namespace: %[1]s}
spec: {sourceRef: {kind: GitRepository, name: %[2]s}}
`

// countForRequests moves production under open requests, each of which changes one release. None changes the last.
func (b *bench) countForRequests(ctx context.Context) (err error) {
	f, err := b.deploy(ctx, "requests", 3*releasesPerTeam, b.generated...)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, b.deletePreviews(ctx, f)) }()
	others, last := f.releases[:len(f.releases)-1], f.releases[len(f.releases)-1]
	for i := range b.requests {
		branch, r := fmt.Sprint("request-", i), others[i%len(others)]
		f.pushes++
		if _, err := f.repository.Commit(ctx, branch, lab.ProductionBranch, lab.Change{Write: lab.Files{r.file(): f.manifest(r, f.pushes)}}); err != nil {
			return err
		}
		if err := b.lab.Apply(ctx, fmt.Sprintf(requestManifests, f.name, branch)); err != nil {
			return err
		}
	}
	if err := b.awaitRequests(ctx, f, ""); err != nil {
		return err
	}
	f.pushes++
	for _, move := range []struct {
		name  string
		files lab.Files
		// pending is set if every request must also judge what production has yet to apply.
		pending bool
	}{
		{"a file that nothing reads", lab.Files{"README.md": fmt.Sprintln("push", f.pushes)}, false},
		{"another release", lab.Files{last.file(): f.manifest(last, f.pushes)}, true},
	} {
		stop, start := b.profile(ctx, "requests"), time.Now()
		spent, err := b.costOf(ctx, func() error {
			revision, err := b.moveProduction(ctx, f, move.files, last.Namespace)
			if err != nil {
				return err
			}
			return b.awaitRequests(ctx, f, revision)
		})
		if stop(); err != nil {
			return err
		}
		title := fmt.Sprintf("%d open requests, production changes %s: ", b.requests, move.name)
		if move.pending {
			b.add(figure{work: title + "renders", value: fmt.Sprint(spent.renders)})
		} else {
			b.add(none(title+"renders", spent.renders))
		}
		b.add(figure{work: title + "dry runs, and the time to the last status", value: fmt.Sprint(spent.dryRuns, ", ", short(time.Since(start)))})
	}
	return nil
}

// awaitRequests returns once each request shows its one upgrade, against that revision of production if one is given.
func (b *bench) awaitRequests(ctx context.Context, f *fleet, revision string) error {
	return lab.Eventually(ctx, func() error {
		var previews v1alpha1.BranchPreviewList
		if err := b.lab.Client.List(ctx, &previews, client.InNamespace(f.name)); err != nil {
			return err
		}
		for _, preview := range previews.Items {
			if status := preview.Status; status.Verdict != v1alpha1.VerdictChanges || len(status.Releases) != 1 || revision != "" && status.ProductionRevision != revision {
				return fmt.Errorf("%s says %q against %s", preview.Name, status.Summary, status.ProductionRevision)
			}
		}
		return nil
	})
}
