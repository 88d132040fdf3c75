package lab

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"
)

// The names that every scenario uses.
const (
	ProductionBranch = "main"
	StagingBranch    = "staging"
	ProductionSource = "fleet"
	StagingSource    = "fleet-staging"
	ReleaseName      = "app"
)

// Fleet is a scenario that runs in a lab.
type Fleet struct {
	*Scenario
	Repository *Repository
	// Release is the HelmRelease that Merge observes.
	Release client.ObjectKey

	lab       *Lab
	history   []string // main's commits, oldest first
	published []PublishedChart
	unedited  cluster // what was edited by hand since the last merge, as it was before
}

// Deploy brings up a scenario's production, with its manual edits and its staging branch.
func (l *Lab) Deploy(ctx context.Context, s *Scenario) (*Fleet, error) {
	fleet, err := l.DeployUnedited(ctx, s)
	if err != nil {
		return nil, err
	}
	return fleet, fleet.ApplyEdits(ctx)
}

// DeployUnedited is Deploy without the manual edits, which snapshots leave out.
func (l *Lab) DeployUnedited(ctx context.Context, s *Scenario) (*Fleet, error) {
	f := &Fleet{Scenario: s, lab: l, unedited: cluster{}}
	steps := []func(context.Context) error{f.needOperator, f.findRelease, f.publish, f.commit, f.restore, f.awaitPolicies}
	if l.RealFlux() {
		steps = []func(context.Context) error{f.needOperator, f.findRelease, f.publish, f.commit, f.deployWithFlux}
	}
	for _, step := range steps {
		if err := step(ctx); err != nil {
			return nil, fmt.Errorf("deploying %s: %w", s.Name, err)
		}
	}
	return f, nil
}

// ApplyEdits makes the scenario's manual edits.
func (f *Fleet) ApplyEdits(ctx context.Context) error {
	if err := f.lab.ApplyAs(ctx, "operator", f.Edits); err != nil {
		return err
	}
	return f.EditByHand(ctx, f.patches(false)...)
}

// Push commits to a branch, which starts from main if it is new, and waits for
// the GitRepositories that follow it. It returns their revision.
func (f *Fleet) Push(ctx context.Context, branch string, change Change) (string, error) {
	parent := branch
	if _, err := f.Repository.Git(ctx, "rev-parse", "--verify", branch); err != nil {
		parent = ProductionBranch
	}
	commit, err := f.Repository.Commit(ctx, branch, parent, change)
	if err != nil {
		return "", err
	}
	return branch + "@sha1:" + commit, f.Fetch(ctx, branch)
}

// Fetch has the GitRepositories that follow a branch fetch it now, as a webhook would.
func (f *Fleet) Fetch(ctx context.Context, branch string) error {
	namespaces, err := f.namespaces(ctx)
	if err != nil {
		return err
	}
	var repositories []sourcev1.GitRepository
	for _, namespace := range append(namespaces, "flux-system") {
		var list sourcev1.GitRepositoryList
		if err := f.lab.Client.List(ctx, &list, client.InNamespace(namespace)); err != nil {
			return err
		}
		repositories = append(repositories, list.Items...)
	}
	for _, repository := range repositories {
		spec := repository.Spec
		if spec.URL != f.Repository.URL || spec.Suspend || spec.Reference == nil || spec.Reference.Branch != branch {
			continue
		}
		token, err := f.lab.RequestReconcile(ctx, &repository)
		if err != nil {
			return err
		}
		if err := Eventually(ctx, func() error {
			if err := f.lab.Client.Get(ctx, client.ObjectKeyFromObject(&repository), &repository); err != nil {
				return client.IgnoreNotFound(err)
			}
			if repository.Status.LastHandledReconcileAt != token {
				return fmt.Errorf("GitRepository %s has not fetched", repository.Name)
			}
			return nil
		}); err != nil {
			return err
		}
	}
	return nil
}

// ForgeArtifact makes the staging source announce an archive under any digest,
// until the next push. It returns the made-up revision.
func (f *Fleet) ForgeArtifact(ctx context.Context, archive []byte, digest string) (string, error) {
	var repository sourcev1.GitRepository
	if err := f.lab.Client.Get(ctx, client.ObjectKey{Namespace: f.Name, Name: StagingSource}, &repository); err != nil {
		return "", err
	}
	patch := client.MergeFrom(repository.DeepCopy())
	revision := StagingBranch + "@sha1:" + digestOf(archive)[len("sha256:"):][:40]
	repository.Status.Artifact = f.lab.storeArtifact("forged", &repository, fetched{revision: revision, extension: ".tar.gz", data: archive})
	if digest != "" {
		repository.Status.Artifact.Digest = digest
	}
	return revision, f.lab.Client.Status().Patch(ctx, &repository, patch)
}

// Merge merges staging into main and reports what real Flux then does to the release.
func (f *Fleet) Merge(ctx context.Context) (Observed, error) {
	before, after, err := f.merge(ctx)
	if err != nil {
		return Observed{}, err
	}
	return observe(f.Release, before, after)
}

func (f *Fleet) merge(ctx context.Context) (before, after cluster, err error) {
	if !f.lab.RealFlux() && !f.lab.rendering {
		return nil, nil, errors.New("a merge needs real Flux: set FLUX_BIN")
	}
	if before, err = f.dump(ctx); err != nil {
		return nil, nil, err
	}
	if _, err := f.Repository.Merge(ctx, ProductionBranch, StagingBranch); err != nil {
		return nil, nil, err
	}
	if err := f.Settle(ctx); err != nil {
		return nil, nil, err
	}
	// A failing ResourceSet is tried again and again, and does not say why during a try.
	err = Eventually(ctx, func() (err error) {
		if after, err = f.dump(ctx); err == nil {
			err = after.operatorAtRest()
		}
		return err
	})
	return before, after, err
}

func (f *Fleet) findRelease(context.Context) error {
	var spec struct{ ReleaseRef client.ObjectKey }
	spec.ReleaseRef = client.ObjectKey{Namespace: f.Name, Name: ReleaseName}
	err := yaml.Unmarshal([]byte(f.Preview), &spec)
	f.Release = spec.ReleaseRef
	return err
}

func (f *Fleet) publish(ctx context.Context) error {
	for _, folder := range slices.Sorted(maps.Keys(f.Published)) {
		var metadata indexEntry
		if err := yaml.Unmarshal([]byte(f.Published[folder]["Chart.yaml"]), &metadata); err != nil {
			return err
		}
		files := Files{}
		for name, content := range f.Published[folder] {
			files[metadata.Name+"/"+name] = content
		}
		archive, err := Archive(files)
		if err != nil {
			return err
		}
		chart, err := f.lab.Publish(ctx, f.Name, archive)
		if err != nil {
			return fmt.Errorf("published/%s: %w", folder, err)
		}
		f.published = append(f.published, chart)
	}
	return nil
}

func (f *Fleet) commit(ctx context.Context) (err error) {
	if f.Repository, err = f.lab.NewRepository(ctx, f.Name); err != nil {
		return err
	}
	tip := ""
	advanceMain := func(change Change) (err error) {
		if change.empty() {
			return nil
		}
		tip, err = f.Repository.Commit(ctx, ProductionBranch, tip, change)
		f.history = append(f.history, tip)
		return err
	}
	if err := errors.Join(advanceMain(f.Main), advanceMain(f.Next), advanceMain(f.Later)); err != nil {
		return err
	}
	if _, err := f.Repository.Commit(ctx, StagingBranch, tip, f.Staging); err != nil {
		return err
	}
	return advanceMain(f.Hotfix)
}

// deployWithFlux lets Flux meet each of main's commits in turn.
func (f *Fleet) deployWithFlux(ctx context.Context) error {
	for i, commit := range f.history {
		if err := f.Repository.SetBranch(ctx, ProductionBranch, commit); err != nil {
			return err
		}
		if i == 0 {
			if err := f.lab.Apply(ctx, f.Cluster); err != nil {
				return err
			}
			if err := f.awaitPolicies(ctx); err != nil {
				return err
			}
		}
		if err := f.Settle(ctx); err != nil {
			return err
		}
	}
	settled := f.patches(true)
	if len(settled) == 0 {
		return nil
	}
	if err := f.EditByHand(ctx, settled...); err != nil {
		return err
	}
	return f.Settle(ctx)
}
