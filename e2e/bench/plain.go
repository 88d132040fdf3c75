package main

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	"github.com/fluxcd/pkg/apis/meta"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/lab"
)

// plainManifests alternate. Each takes a number and a push.
var plainManifests = []string{`apiVersion: v1
kind: ConfigMap
metadata:
  name: app-%[1]d
data:
  LOG_LEVEL: info
  BUILD: build-%[2]d
`, `apiVersion: apps/v1
kind: Deployment
metadata:
  name: app-%[1]d
spec:
  selector:
    matchLabels: {app: app-%[1]d}
  template:
    metadata:
      labels: {app: app-%[1]d}
    spec:
      containers:
      - name: app
        image: registry.example/app:1.0.0
        env: [{name: BUILD, value: build-%[2]d}]
`}

// plainFolder is one Kustomization of plain objects, a file each, and its BranchPreview.
type plainFolder struct {
	*session
	size int
	// branch has the files of the latest push.
	branch lab.Files
}

// objectFiles gives the first objects a value that belongs to one push.
func objectFiles(count, push int) lab.Files {
	files := lab.Files{}
	for i := range count {
		files[fmt.Sprintf("cluster/app-%d.yaml", i)] = fmt.Sprintf(plainManifests[i%len(plainManifests)], i, push)
	}
	return files
}

func (b *bench) withPlainFolder(ctx context.Context, size int, work func(*plainFolder) error) error {
	f, err := b.deployPlainFolder(ctx, size)
	if err != nil {
		return err
	}
	return b.with(ctx, f, v1alpha1.BranchPreviewKind, func(s *session) error { return work(&plainFolder{s, size, maps.Clone(f.files)}) })
}

func (b *bench) deployPlainFolder(ctx context.Context, size int) (*fleet, error) {
	f, files := &fleet{name: fmt.Sprint("plain-", size)}, objectFiles(size, 0)
	progress("deploying %s", f.name)
	var index strings.Builder
	for i := range size {
		fmt.Fprintf(&index, "- app-%d.yaml\n", i)
	}
	files["cluster/kustomization.yaml"] = "namespace: " + f.name + "\nresources:\n" + index.String()
	if err := b.bootstrap(ctx, f, files); err != nil {
		return nil, err
	}
	return f, lab.Eventually(ctx, func() error {
		var root kustomizev1.Kustomization
		if err := b.lab.Client.Get(ctx, client.ObjectKey{Namespace: f.name, Name: "root"}, &root); err != nil || apimeta.IsStatusConditionTrue(root.Status.Conditions, meta.ReadyCondition) {
			return err
		}
		return fmt.Errorf("%s is not ready: %v", f.name, root.Status.Conditions)
	})
}

// pusher measures pushes that each change some objects, and keeps the processor time of each.
func (p *plainFolder) pusher(ctx context.Context, changed int, spent *[]time.Duration) measure {
	return func() (time.Duration, error) {
		p.pushes++
		change := lab.Change{Write: objectFiles(changed, p.pushes)}
		maps.Copy(p.branch, change.Write)
		commit, err := p.repository.Commit(ctx, lab.StagingBranch, lab.StagingBranch, change)
		if err != nil {
			return 0, err
		}
		before := p.processorTime()
		took, err := p.await(ctx, lab.StagingBranch+"@sha1:"+commit, nil, 0, func() error { return p.fetch(ctx) })
		*spent = append(*spent, p.processorTime()-before)
		var preview v1alpha1.BranchPreview
		if err = errors.Join(err, p.lab.Client.Get(ctx, client.ObjectKey{Namespace: p.name, Name: "staging"}, &preview)); err == nil && !strings.Contains(preview.Status.Summary, fmt.Sprintf("+0 ~%d -0", changed)) {
			err = fmt.Errorf("the preview shows %q, and the branch has %d updates", preview.Status.Summary, changed)
		}
		return took.all, err
	}
}

// peers returns measures of Kustomize's build of the branch, and of kubectl's diff of what that built.
func (p *plainFolder) peers() (build, diff measure) {
	dir := filepath.Join(p.peer.dir, p.name)
	built := filepath.Join(dir, "built.yaml")
	build = func() (time.Duration, error) {
		err := os.MkdirAll(filepath.Join(dir, "cluster"), 0o750)
		for name, text := range p.branch {
			err = errors.Join(err, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
		}
		took, failure := timed(p.lab.Kubectl("kustomize", filepath.Join(dir, "cluster"), "--output", built).Run)()
		return took, errors.Join(err, failure)
	}
	return build, timed(func() error {
		err := p.lab.Kubectl("diff", "--server-side", "--force-conflicts", "--field-manager=kustomize-controller", "--filename", built).Run()
		// It exits with 1 if it found differences.
		if exit, ok := errors.AsType[*exec.ExitError](err); ok && exit.ExitCode() == 1 {
			return nil
		}
		return fmt.Errorf("kubectl diff found no differences: %w", err)
	})
}

func (b *bench) timePlainObjects(ctx context.Context) error {
	return b.withPlainFolder(ctx, b.objects/10, func(small *plainFolder) error {
		return b.withPlainFolder(ctx, b.objects, func(large *plainFolder) error {
			build, diff := large.peers()
			for _, part := range []struct {
				name, peerName   string
				inSmall, inLarge int
				peer             measure
				most             float64
			}{
				{"one", "kustomize build", 1, 1, build, 0.1},
				{"all", "kubectl diff --server-side", small.size, large.size, diff, 1},
			} {
				var tenth, whole []time.Duration
				stop := b.profile(ctx, "plain-"+part.name)
				if part.name == "all" {
					maps.Copy(large.branch, objectFiles(large.size, large.pushes+1))
					if _, err := build(); err != nil {
						return err
					}
				}
				took, err := medians(b.fleetSamples(), small.pusher(ctx, part.inSmall, &tenth), large.pusher(ctx, part.inLarge, &whole), part.peer)
				if stop(); err != nil {
					return err
				}
				title := fmt.Sprintf("%d plain objects, %s changed", large.size, part.name)
				b.add(ratio(title, took[1], took[2], part.peerName, part.most))
				b.add(ratio(title+", processor time", middle(whole[1:]), middle(tenth[1:]), fmt.Sprint("that of ", small.size), 12))
			}
			return nil
		})
	})
}
