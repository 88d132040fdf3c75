package planner

import (
	"context"
	"encoding/base64"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/applier/kustomization"
	"github.com/releasepreview/releasepreview/internal/cluster"
	"github.com/releasepreview/releasepreview/internal/diff"
	"github.com/releasepreview/releasepreview/internal/findings"
	"github.com/releasepreview/releasepreview/internal/kube"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/report"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

// concurrentKustomizations bounds those whose dry runs are under way at once.
const concurrentKustomizations = 4

// reconciled is what the merge does through kustomize-controller.
type reconciled struct {
	results []*kustomization.Result
	// clusters are production as each Kustomization's account sees it.
	clusters map[manifest.Key]*kube.Cluster
	partial  []manifest.Key
	readOnly bool
	// secretNames are the Kustomizations whose names hold a secret.
	secretNames map[manifest.Key]bool
	// early maps each Kustomization that may run before others have changed it to those others.
	early map[manifest.Key][]manifest.Key
}

// reconcile predicts the named Kustomizations, and those that they wait for or that hold a kind which is redefined.
// known is what the rest of the merge is known to bring, and rest finds all of that if a write calls for it.
func (m *merge) reconcile(ctx context.Context, state *cluster.State, names []manifest.Key, known []cluster.Arrival, rest func() ([]cluster.Arrival, error)) (*reconciled, error) {
	var redefined []schema.GroupKind
	for _, crd := range cluster.ArrivalsFor(manifest.Key{}, known).CRDs {
		// Flux's own kinds are in nearly every Kustomization, and Flux keeps them compatible.
		if kind := manifest.DefinitionOf(crd).GroupKind; !strings.HasSuffix(kind.Group, ".toolkit.fluxcd.io") {
			redefined = append(redefined, kind)
		}
	}
	all, err := state.Reconciliations(ctx, names, redefined)
	if err != nil {
		return nil, err
	}
	k := &reconciled{results: make([]*kustomization.Result, len(all)), clusters: map[manifest.Key]*kube.Cluster{}, early: map[manifest.Key][]manifest.Key{}}
	for _, r := range all {
		if r.StartsEarly {
			k.early[r.Name] = r.Deliverers
		}
		if r.Partial {
			k.partial = append(k.partial, r.Name)
		}
		if r.After != nil {
			if k.clusters[r.Name], err = m.clusterForKustomization(ctx, r); err != nil {
				return nil, err
			}
		}
	}
	mode := m.Options.DiffMode
	if mode == v1alpha1.DiffModeServerSide && m.Release.Name != "" {
		mode = v1alpha1.DiffModeAuto // A release's account need not have any right to what lies beside the release.
	}
	var readOnly atomic.Bool
	group, groupCtx := errgroup.WithContext(ctx)
	group.SetLimit(concurrentKustomizations)
	for i, r := range all {
		before := &diff.Differ{Cluster: k.clusters[r.Name], Mode: mode, Admission: m.own, Merge: diff.NothingArrives}
		after := &diff.Differ{Cluster: k.clusters[r.Name], Mode: mode, Admission: m.own, Own: diff.Arrivals{CRDs: cluster.ArrivalsFor(r.Name, known).CRDs}}
		after.Merge = sync.OnceValues(func() (diff.Arrivals, error) {
			others, err := rest()
			return cluster.ArrivalsFor(r.Name, slices.Concat(known, others)), err
		})
		group.Go(func() error {
			return recovering(func() (err error) {
				if k.results[i], err = kustomization.Predict(groupCtx, r.Reconciliation, before, after); r.Edited && after.ModeUsed() == v1alpha1.DiffModeReadOnly {
					readOnly.Store(true)
				}
				return err
			})
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	k.readOnly = readOnly.Load()
	if err := kustomization.CheckTogether(ctx, &diff.Differ{Cluster: m.own, Admission: m.own}, k.results); err != nil {
		return nil, err
	}
	kustomization.Judge(k.results)
	return k, nil
}

// findRaces also runs each Kustomization that may start early, as it is before the others have changed it.
func (m *merge) findRaces(ctx context.Context, k *reconciled, from *secrets.Source) error {
	states, differ := map[string]*cluster.State{}, &diff.Differ{Cluster: m.own, Merge: diff.NothingArrives}
	for _, final := range k.results {
		for _, late := range latecomers(k.early[final.Name]) {
			key := fmt.Sprint(late)
			if states[key] == nil {
				states[key] = m.base.Holding(late).Branch(m.merged.Snapshot, from)
			}
			early, err := m.reconcile(ctx, states[key], []manifest.Key{final.Name}, nil, noArrivals)
			if err != nil {
				return err
			}
			if len(early.results) == 0 {
				continue
			}
			final.FailsEarly = final.FailsEarly || kustomization.FailureLasts(early.results[0], final)
			lasting, err := kustomization.Lasting(ctx, differ, early.results[0], final)
			if err != nil {
				return err
			}
			final.Early = append(final.Early, slices.DeleteFunc(lasting, func(change diff.Change) bool {
				return slices.ContainsFunc(final.Early, func(known diff.Change) bool { return known.Key() == change.Key() && known.Action == change.Action })
			})...)
		}
	}
	return nil
}

// latecomers returns the sets of a Kustomization's deliverers that may have yet to run when it does: all of them, and each alone.
func latecomers(deliverers []manifest.Key) (sets [][]manifest.Key) {
	if len(deliverers) > 1 {
		sets = append(sets, deliverers)
	}
	return slices.AppendSeq(sets, slices.Chunk(deliverers, 1))
}

func noArrivals() ([]cluster.Arrival, error) { return nil, nil }

// failing returns the Kustomizations that do not get through their objects.
func (k *reconciled) failing() (names []manifest.Key) {
	for _, r := range k.results {
		if !r.AppliesAll() {
			names = append(names, r.Name)
		}
	}
	return names
}

// withdrawals returns the CRDs that are pruned. A Kustomization that still holds their kinds then fails.
func (k *reconciled) withdrawals(ctx context.Context, state *cluster.State) (all []cluster.Arrival, err error) {
	for _, r := range k.results {
		if one := (cluster.Arrival{Objects: diff.Withdrawn(r.Changes)}); len(one.Objects) > 0 {
			if one.Needs, err = state.Needs(ctx, []manifest.Key{r.Name}); err != nil {
				return nil, err
			}
			all = append(all, one)
		}
	}
	return all, nil
}

// forcedOut returns the objects that force deletes, and that are not made again.
func (k *reconciled) forcedOut() (keys []manifest.Key) {
	for _, r := range k.results {
		for _, change := range r.Changes {
			if change.Recreated && change.Action == v1alpha1.ResourceDelete {
				keys = append(keys, change.Key())
			}
		}
	}
	return keys
}

// find returns the first of the named Kustomizations whose standing passes the test, or nil.
func (k *reconciled) find(names []manifest.Key, test func(kustomization.Standing) bool) *kustomization.Result {
	for _, r := range k.results {
		if slices.Contains(names, r.Name) && test(r.Standing) {
			return r
		}
	}
	return nil
}

// toHold returns those of a release's deliverers that its preview must not take to apply anything. One that fails through no fault
// of the branch holds back what production has yet to apply. And any that fails never comes to prune a release that it drops.
func (k *reconciled) toHold(deliverers []manifest.Key, dropped bool) (held []manifest.Key) {
	for _, r := range k.results {
		prunes := slices.ContainsFunc(r.Changes, func(c diff.Change) bool {
			// What force deletes counts only if releases may go with it.
			return c.Action == v1alpha1.ResourceDelete && (!c.Recreated || strings.HasSuffix(c.Key().Group, ".toolkit.fluxcd.io") || c.Key().GroupKind == manifest.Namespace)
		})
		if slices.Contains(deliverers, r.Name) && (dropped || !r.AppliesAll()) && (r.Standing == kustomization.StillFails || dropped && r.Standing.Stops() && !prunes) {
			held = append(held, r.Name)
		}
	}
	return held
}

// writtenSecrets returns the entries of the Secrets that Writers make, but for those that hold a secret of the cluster's.
// They stand in the Writer's own spec, which a report lists as plain text. It takes nil.
func (k *reconciled) writtenSecrets() (texts []string) {
	for i := 0; k != nil && i < len(k.results); i++ {
		for _, in := range []*kustomization.Input{k.results[i].Before, k.results[i].After} {
			if in == nil || in.Policy == nil {
				continue
			}
			for _, object := range in.Objects {
				if manifest.KeyOf(object.Desired).GroupKind != manifest.Secret || object.Sensitive || object.Fakes != nil && object.HoldsSecret {
					continue
				}
				data, _, _ := unstructured.NestedStringMap(object.Desired.Object, "data")
				for _, encoded := range data {
					text, _ := base64.StdEncoding.DecodeString(encoded) // The API server refuses any other.
					texts = append(texts, string(text))
				}
			}
		}
	}
	return texts
}

// troubled returns the objects that findings about failures may name.
func (k *reconciled) troubled() (subjects []cluster.Subject) {
	for _, r := range k.results {
		for _, change := range slices.Concat(r.Failures, r.Held, r.Early) {
			subjects = append(subjects, cluster.Subject{ID: change.Key(), Writer: r.Name, Live: change.Live})
		}
	}
	return subjects
}

// withSecretNames marks the Kustomizations that the control run has under other names.
func (k *reconciled) withSecretNames(ctx context.Context, control *cluster.State) *reconciled {
	k = new(*k)
	k.secretNames = map[manifest.Key]bool{}
	for _, r := range k.results {
		k.secretNames[r.Name] = !control.HasApplier(ctx, r.Name)
	}
	return k
}

func (k *reconciled) name(of manifest.Key) string {
	if k.secretNames[of] {
		return of.Kind + " " + report.Masked
	}
	return of.Kind + " " + of.NamespacedName().String()
}

func (k *reconciled) rules(redactor findings.Redactor) findings.Kustomizations {
	return findings.Kustomizations{Redactor: redactor, Results: k.results, Name: k.name, ReadOnly: k.readOnly, Partial: k.partial}
}
