package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"golang.org/x/sync/errgroup"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/e2e/lab"
)

// teamKinds are those of all that a team's releases make, and of the team itself.
var teamKinds = []schema.GroupVersionKind{
	{Version: "v1", Kind: "Namespace"}, {Version: "v1", Kind: "ConfigMap"}, {Version: "v1", Kind: "Secret"},
	{Version: "v1", Kind: "Service"}, {Version: "v1", Kind: "ServiceAccount"}, {Group: "apps", Version: "v1", Kind: "Deployment"},
	{Group: "networking.k8s.io", Version: "v1", Kind: "Ingress"}, {Group: "networking.k8s.io", Version: "v1", Kind: "NetworkPolicy"},
	{Group: "autoscaling", Version: "v2", Kind: "HorizontalPodAutoscaler"}, {Group: "policy", Version: "v1", Kind: "PodDisruptionBudget"},
	sourcev1.GroupVersion.WithKind(sourcev1.HelmChartKind), helmv2.GroupVersion.WithKind(helmv2.HelmReleaseKind),
	kustomizev1.GroupVersion.WithKind(kustomizev1.KustomizationKind),
}

// deployByCopying has real Flux deploy one team, and writes the others straight into etcd as copies of it.
func (b *bench) deployByCopying(ctx context.Context, name string, size int) (*fleet, error) {
	f, err := b.deploy(ctx, name, releasesPerTeam, b.generated...)
	if err != nil {
		return nil, err
	}
	root := &kustomizev1.Kustomization{ObjectMeta: metav1.ObjectMeta{Namespace: name, Name: "root"}}
	if err := b.lab.Client.Patch(ctx, root, client.RawPatch(client.Merge.Type(), fmt.Appendf(nil, `{"metadata":{"labels":{%q:"true"}}}`, lab.IgnoredLabel))); err != nil {
		return nil, err
	}
	var teams []string
	for i := 1; i < size/releasesPerTeam; i++ {
		teams = append(teams, f.team(i))
	}
	revision, err := b.moveProduction(ctx, f, f.copiedFiles(teams), f.team(0))
	if err != nil {
		return nil, err
	}
	progress("copying %s to %d more teams", f.team(0), len(teams))
	if err := b.copyTeam(ctx, f, teams); err != nil {
		return nil, err
	}
	inventory := root.Status.Inventory
	for _, entry := range slices.Clone(inventory.Entries) {
		for i := 0; i < len(teams) && strings.Contains(entry.ID, f.team(0)); i++ {
			inventory.Entries = append(inventory.Entries, kustomizev1.ResourceRef{ID: strings.ReplaceAll(entry.ID, f.team(0), teams[i]), Version: entry.Version})
		}
	}
	root.Status.LastAppliedRevision, root.Status.LastAttemptedRevision = revision, revision
	if err := b.lab.Client.Status().Update(ctx, root); err != nil {
		return nil, err
	}
	return f, b.awaitReleases(ctx, f.releases[len(f.releases)-1:])
}

// copiedFiles gives the fleet more teams like its first, and returns their files.
func (f *fleet) copiedFiles(teams []string) lab.Files {
	first, files := f.team(0), lab.Files{}
	for _, team := range teams {
		for name, text := range f.files {
			if strings.Contains(name, first) {
				files[strings.ReplaceAll(name, first, team)] = strings.ReplaceAll(text, first, team)
			}
		}
		for _, r := range f.releases[:releasesPerTeam] {
			r.Namespace = team
			f.releases = append(f.releases, r)
		}
	}
	return files
}

func (b *bench) copyTeam(ctx context.Context, f *fleet, teams []string) error {
	first := f.team(0)
	var originals []lab.Original
	var addresses []string
	for _, kind := range teamKinds {
		list := &unstructured.UnstructuredList{}
		list.SetGroupVersionKind(kind)
		for _, namespace := range []string{first, f.name} {
			if err := b.lab.Client.List(ctx, list, client.InNamespace(namespace)); err != nil {
				return err
			}
			for _, object := range list.Items {
				if !strings.Contains(object.GetNamespace()+object.GetName(), first) || object.GetNamespace() == "" && namespace != first {
					continue
				}
				if address, found, _ := unstructured.NestedString(object.Object, "spec", "clusterIP"); found {
					addresses = append(addresses, address)
				}
				original, err := b.lab.NewOriginal(&object)
				if err != nil {
					return err
				}
				originals = append(originals, original)
			}
		}
	}
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(8)
	for _, team := range teams {
		// All copies of a HelmChart share its artifact.
		artifacts := "helmchart/" + f.name + "/" + first
		pairs := []string{artifacts, artifacts, first, team}
		for _, address := range addresses {
			b.copiedServices++
			pairs = append(pairs, `"`+address+`"`, fmt.Sprintf(`"10.96.%d.%d"`, 1+b.copiedServices/256, b.copiedServices%256))
		}
		replacer := strings.NewReplacer(pairs...)
		for _, original := range originals {
			group.Go(func() error { return b.lab.WriteCopy(ctx, original, replacer) })
		}
	}
	return group.Wait()
}
