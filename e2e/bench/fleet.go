package main

import (
	"context"
	"fmt"
	"os"
	"time"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	"github.com/fluxcd/pkg/apis/meta"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/e2e/lab"
)

const releasesPerTeam = 10

// fleet is a Git repository and the releases that Flux has deployed from it. A root
// Kustomization applies one for each team, which has a namespace and ten releases.
type fleet struct {
	name       string
	repository *lab.Repository
	releases   []release
	// files are those of production's first commit.
	files  lab.Files
	pushes int
}

func (f *fleet) team(number int) string { return fmt.Sprintf("%s--%d", f.name, number) }

type release struct {
	client.ObjectKey
	chart *chart
}

func (r release) file() string { return "teams/" + r.Namespace + "/" + r.Name + ".yaml" }

// Long intervals keep Flux's controllers still while the bench times.
const (
	bootstrap = `{apiVersion: v1, kind: Namespace, metadata: {name: %[1]s}}
---
apiVersion: source.toolkit.fluxcd.io/v1
kind: GitRepository
metadata: {name: fleet, namespace: %[1]s}
spec: {interval: 24h, url: "http://LAB_HOST/git/%[1]s", ref: {branch: main}}
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: root, namespace: %[1]s}
spec: {interval: 24h, retryInterval: 5s, timeout: 10m, path: ./cluster, prune: true, sourceRef: {kind: GitRepository, name: fleet}}
`
	branchSource = `apiVersion: source.toolkit.fluxcd.io/v1
kind: GitRepository
metadata: {name: %[2]s, namespace: %[1]s}
spec: {interval: 24h, url: "http://LAB_HOST/git/%[1]s", ref: {branch: %[3]s}}
`
	chartRepository = `apiVersion: source.toolkit.fluxcd.io/v1
kind: HelmRepository
metadata: {name: charts, namespace: %[1]s}
spec: {interval: 24h, url: "http://LAB_HOST/helm/%[1]s"}
`
	teamManifest = `apiVersion: v1
kind: Namespace
metadata: {name: %[2]s}
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: %[2]s, namespace: %[1]s}
spec: {interval: 24h, retryInterval: 5s, path: ./teams/%[2]s, prune: true, targetNamespace: %[2]s, sourceRef: {kind: GitRepository, name: fleet}}
`
	releaseManifest = `apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
  name: %s
spec:
  interval: 24h
  chart:
    spec:
      chart: %s
      version: %s
      sourceRef: {kind: HelmRepository, name: charts, namespace: %s}
  install: {disableWait: true}
  upgrade: {disableWait: true}
  values: %s
`
)

func (f *fleet) manifest(r release, push int) string {
	return fmt.Sprintf(releaseManifest, r.Name, r.chart.name, r.chart.version, f.name, r.chart.values(push))
}

// deploy returns the fleet of this name once all its releases are ready.
func (b *bench) deploy(ctx context.Context, name string, size int, charts ...*chart) (f *fleet, err error) {
	if f = b.fleets[name]; f != nil {
		return f, nil
	}
	progress("deploying %s", name)
	f = &fleet{name: name}
	for _, c := range charts {
		archive, err := os.ReadFile(c.path)
		if err == nil {
			_, err = b.lab.Publish(ctx, name, archive)
		}
		if err != nil {
			return nil, err
		}
	}
	if err := b.bootstrap(ctx, f, f.layOut(size, charts)); err != nil {
		return nil, err
	}
	b.fleets[name] = f
	return f, b.awaitReleases(ctx, f.releases)
}

// bootstrap has Flux follow a new repository.
func (b *bench) bootstrap(ctx context.Context, f *fleet, files lab.Files) (err error) {
	if f.repository, err = b.lab.NewRepository(ctx, f.name); err != nil {
		return err
	}
	f.files = files
	commit, err := f.repository.Commit(ctx, lab.ProductionBranch, "", lab.Change{Write: files})
	if err != nil {
		return err
	}
	manifests := fmt.Sprintf(bootstrap, f.name)
	for _, c := range b.contenders() {
		if err := f.repository.SetBranch(ctx, c.branch, commit); err != nil {
			return err
		}
		manifests += "---\n" + fmt.Sprintf(branchSource, f.name, c.source, c.branch)
	}
	return b.lab.Apply(ctx, manifests)
}

func (f *fleet) layOut(size int, charts []*chart) lab.Files {
	files := lab.Files{"cluster/charts.yaml": fmt.Sprintf(chartRepository, f.name)}
	for i := range size {
		team := f.team(i / releasesPerTeam)
		r := release{client.ObjectKey{Namespace: team, Name: fmt.Sprint("app-", i)}, charts[i%len(charts)]}
		f.releases = append(f.releases, r)
		index := "teams/" + team + "/kustomization.yaml"
		if files[index] == "" {
			files[index] = "apiVersion: kustomize.config.k8s.io/v1beta1\nkind: Kustomization\nresources:\n"
			files["cluster/"+team+".yaml"] = fmt.Sprintf(teamManifest, f.name, team)
		}
		files[index] += "- " + r.Name + ".yaml\n"
		files[r.file()] = f.manifest(r, 0)
	}
	return files
}

func (b *bench) awaitReleases(ctx context.Context, releases []release) error {
	for i, r := range releases {
		if err := lab.Eventually(ctx, func() error {
			var live helmv2.HelmRelease
			if err := b.lab.Client.Get(ctx, r.ObjectKey, &live); err != nil {
				return err
			}
			if !apimeta.IsStatusConditionTrue(live.Status.Conditions, meta.ReadyCondition) {
				return fmt.Errorf("HelmRelease %s is not ready: %v", r.ObjectKey, live.Status.Conditions)
			}
			return nil
		}); err != nil {
			return err
		}
		if (i+1)%100 == 0 {
			progress("%d releases are ready", i+1)
		}
	}
	// The controller distrusts its caches for a few seconds after a new namespace, role or CRD.
	return pause(ctx, 6*time.Second)
}

// commit moves a branch to a child of parent that gives each of the releases a value that it has never had.
func (f *fleet) commit(ctx context.Context, branch, parent string, changed []release) (revision string, err error) {
	f.pushes++
	files := lab.Files{"README.md": fmt.Sprintln("push", f.pushes)}
	for _, r := range changed {
		files[r.file()] = f.manifest(r, f.pushes)
	}
	commit, err := f.repository.Commit(ctx, branch, parent, lab.Change{Write: files})
	return branch + "@sha1:" + commit, err
}

// moveProduction commits to main, and returns its revision once the named Kustomization has applied that.
func (b *bench) moveProduction(ctx context.Context, f *fleet, files lab.Files, awaited string) (string, error) {
	commit, err := f.repository.Commit(ctx, lab.ProductionBranch, lab.ProductionBranch, lab.Change{Write: files})
	if err == nil {
		_, err = b.lab.RequestReconcile(ctx, &sourcev1.GitRepository{ObjectMeta: metav1.ObjectMeta{Namespace: f.name, Name: "fleet"}})
	}
	if err != nil {
		return "", err
	}
	revision := lab.ProductionBranch + "@sha1:" + commit
	return revision, lab.Eventually(ctx, func() error {
		var live kustomizev1.Kustomization
		if err := b.lab.Client.Get(ctx, client.ObjectKey{Namespace: f.name, Name: awaited}, &live); err != nil || live.Status.LastAppliedRevision == revision {
			return err
		}
		return fmt.Errorf("%s has not applied %s", awaited, revision)
	})
}

func pause(ctx context.Context, wait time.Duration) error {
	select {
	case <-time.After(wait):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
