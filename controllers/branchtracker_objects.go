package controllers

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/fluxcd/pkg/apis/meta"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/notify"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/source"
)

const fluxShardLabel = "sharding.fluxcd.io/key"

// trackedObjects are those that a tracker owns, by name.
type trackedObjects struct {
	sources  map[string]*sourcev1.GitRepository
	previews map[string]*v1alpha1.BranchPreview
}

func (o trackedObjects) has(name string) bool {
	return o.sources[name] != nil || o.previews[name] != nil
}

// madeBy goes by the owner's UID. Anybody can set a label.
func (r *BranchTrackerReconciler) madeBy(ctx context.Context, tracker types.NamespacedName, isOwner func(types.UID) bool, options ...client.ListOption) (trackedObjects, error) {
	owned := func(object client.Object) bool {
		return trackerOf(object) == tracker && isOwner(metav1.GetControllerOf(object).UID)
	}
	var sources sourcev1.GitRepositoryList
	var previews v1alpha1.BranchPreviewList
	options = append(options, client.InNamespace(tracker.Namespace))
	if err := errors.Join(r.uncached.List(ctx, &sources, options...), r.uncached.List(ctx, &previews, options...)); err != nil {
		return trackedObjects{}, err
	}
	made := trackedObjects{sources: map[string]*sourcev1.GitRepository{}, previews: map[string]*v1alpha1.BranchPreview{}}
	for _, repository := range sources.Items {
		if owned(&repository) {
			made.sources[repository.Name] = &repository
		}
	}
	for _, preview := range previews.Items {
		if owned(&preview) {
			made.previews[preview.Name] = &preview
		}
	}
	return made, nil
}

// keepForLanded suspends the sources of closed requests that are still needed as the subject of a Landed
// event, and takes them out of made. An Alert that selects by label hears nothing about an object that is gone.
func (r *BranchTrackerReconciler) keepForLanded(ctx context.Context, made trackedObjects, open []trackedHead) (kept bool, err error) {
	for name, repository := range made.sources {
		if slices.ContainsFunc(open, func(head trackedHead) bool { return head.name == name }) || !r.Courier.awaitsUpgrade(ctx, client.ObjectKeyFromObject(repository)) {
			continue
		}
		ref := source.RefOf(repository)
		listeners, failure := r.Courier.Notifier.Listeners(ctx, repository, v1alpha1.BranchPreviewKind, ref)
		if failure == nil && !slices.ContainsFunc(listeners, func(l notify.Listener) bool { return l.NeedsSubject() && l.Subject == ref.String() }) {
			continue
		}
		delete(made.sources, name)
		kept, err = true, errors.Join(err, failure, r.writeTracked(ctx, repository, func() { repository.Spec.Suspend = true }))
	}
	return kept, err
}

// deleteExcept deletes previews first, so that none reports its source as missing.
func (r *BranchTrackerReconciler) deleteExcept(ctx context.Context, made trackedObjects, kept []trackedHead) error {
	var objects []client.Object
	for _, name := range slices.Sorted(maps.Keys(made.previews)) {
		objects = append(objects, made.previews[name])
	}
	for _, name := range slices.Sorted(maps.Keys(made.sources)) {
		objects = append(objects, made.sources[name])
	}
	var failures []error
	for _, object := range objects {
		if object.GetDeletionTimestamp() == nil && !slices.ContainsFunc(kept, func(head trackedHead) bool { return head.name == object.GetName() }) {
			err := r.Client.Delete(ctx, object, client.Preconditions{UID: new(object.GetUID())})
			failures = append(failures, trackerWrote(ctx, "delete", object, client.IgnoreNotFound(err)))
		}
	}
	return errors.Join(failures...)
}

// ensure makes or updates a head's two objects, unless somebody else has either name.
func (r *BranchTrackerReconciler) ensure(ctx context.Context, tracker *v1alpha1.BranchTracker, production *sourcev1.GitRepository, head trackedHead, made trackedObjects) error {
	repository, preview := cmp.Or(made.sources[head.name], &sourcev1.GitRepository{}), cmp.Or(made.previews[head.name], &v1alpha1.BranchPreview{})
	if err := errors.Join(r.claim(ctx, tracker, head.name, repository), r.claim(ctx, tracker, head.name, preview)); err != nil {
		return err
	}
	writeSource := func() error {
		return r.writeTracked(ctx, repository, func() {
			repository.Labels, repository.Spec = trackedSourceLabels(tracker, production), trackedSourceSpec(production, head)
			if artifact := repository.GetArtifact(); repository.UID != "" && head.commit != "" && (artifact == nil || !strings.HasSuffix(artifact.Revision, ":"+head.commit)) {
				metav1.SetMetaDataAnnotation(&repository.ObjectMeta, meta.ReconcileRequestAnnotation, time.Now().Format(time.RFC3339Nano))
			}
		})
	}
	writePreview := func() error {
		return r.writeTracked(ctx, preview, func() { preview.Labels, preview.Spec = trackedLabels(tracker), trackedPreviewSpec(tracker, head) })
	}
	// A new preview finds its source there. One that exists is told to withhold before a fork's content can arrive.
	first, second := writeSource, writePreview
	if preview.UID != "" {
		first, second = writePreview, writeSource
	}
	if err := first(); err != nil {
		return err
	}
	return second()
}

// claim fills in an object that was not listed: one that has lost its label, or a new one.
func (r *BranchTrackerReconciler) claim(ctx context.Context, tracker *v1alpha1.BranchTracker, name string, object client.Object) error {
	if object.GetUID() != "" {
		return nil
	}
	err := r.uncached.Get(ctx, client.ObjectKey{Namespace: tracker.Namespace, Name: name}, object)
	switch {
	case apierrors.IsNotFound(err):
		object.SetNamespace(tracker.Namespace)
		object.SetName(name)
		object.SetOwnerReferences([]metav1.OwnerReference{*metav1.NewControllerRef(tracker, v1alpha1.GroupVersion.WithKind(v1alpha1.BranchTrackerKind))})
		return nil
	case err == nil && !metav1.IsControlledBy(object, tracker):
		return problem.Unable(v1alpha1.NameTakenReason,
			"%s/%s/%s exists and is not this tracker's; delete it or rename the tracker", trackedKind(object), tracker.Namespace, name)
	default:
		return err
	}
}

// writeTracked creates the edited object, or patches it if the edit changed it.
func (r *BranchTrackerReconciler) writeTracked(ctx context.Context, object client.Object, edit func()) error {
	before := object.DeepCopyObject().(client.Object)
	edit()
	switch {
	case object.GetUID() == "":
		return trackerWrote(ctx, "create", object, r.Client.Create(ctx, object))
	case object.GetDeletionTimestamp() != nil || equality.Semantic.DeepEqual(before, object):
		return nil
	}
	// With the UID in the patch, it fails on another object of the same name.
	before.SetUID("")
	return trackerWrote(ctx, "patch", object, r.Client.Patch(ctx, object, client.MergeFrom(before)))
}

// trackerWrote logs a write, or explains its failure. The server's own words may quote a URL with a password.
func trackerWrote(ctx context.Context, verb string, object client.Object, err error) error {
	kind := trackedKind(object)
	what := fmt.Sprintf("%s %s/%s/%s", verb, kind, object.GetNamespace(), object.GetName())
	switch {
	case err == nil:
		log.FromContext(ctx).V(1).Info("tracking", "write", what)
		return nil
	case apierrors.IsForbidden(err) && kind == sourcev1.GitRepositoryKind && strings.Contains(err.Error(), "cannot "+verb+" resource"):
		return problem.Unable(v1alpha1.AccessDeniedReason,
			"the controller may not %s; bind the ClusterRole preview-controller-trackers to it in this namespace", what)
	case apierrors.IsForbidden(err):
		return problem.Unable(v1alpha1.AccessDeniedReason, "the API server forbids the controller to %s; check its rights, and this namespace's quotas and admission policies", what)
	default:
		return problem.Unable(v1alpha1.ClusterErrorReason, "cannot %s: the API server's answer is %s", what, cmp.Or(apierrors.ReasonForError(err), "missing or unusable"))
	}
}

func trackedKind(object client.Object) string {
	if _, ok := object.(*sourcev1.GitRepository); ok {
		return sourcev1.GitRepositoryKind
	}
	return v1alpha1.BranchPreviewKind
}

// trackedLabels are the tracker's, less those by which whatever applied it knows its own objects.
func trackedLabels(tracker *v1alpha1.BranchTracker) map[string]string {
	labels := map[string]string{}
	for key, value := range tracker.Labels {
		prefix, _, _ := strings.Cut(key, "/")
		if !strings.HasSuffix(prefix, ".toolkit.fluxcd.io") && !strings.HasSuffix(prefix, "fluxcd.controlplane.io") &&
			prefix != "applyset.kubernetes.io" && key != "app.kubernetes.io/managed-by" {
			labels[key] = value
		}
	}
	labels[v1alpha1.TrackerLabel] = tracker.Name
	return labels
}

// trackedSourceLabels name production's shard, since source-controller need not have one like the tracker's.
func trackedSourceLabels(tracker *v1alpha1.BranchTracker, production *sourcev1.GitRepository) map[string]string {
	labels := trackedLabels(tracker)
	delete(labels, fluxShardLabel)
	if shard, ok := production.Labels[fluxShardLabel]; ok {
		labels[fluxShardLabel] = shard
	}
	return labels
}

func trackedSourceSpec(production *sourcev1.GitRepository, head trackedHead) sourcev1.GitRepositorySpec {
	spec := *production.Spec.DeepCopy()
	spec.URL, spec.Reference, spec.Suspend = cmp.Or(head.url, spec.URL), &head.ref, false
	// Production trusts the signature on what is merged, which a branch's commits need not have.
	spec.Verification = nil
	return spec
}

func trackedPreviewSpec(tracker *v1alpha1.BranchTracker, head trackedHead) v1alpha1.BranchPreviewSpec {
	from := tracker.Spec.DeepCopy()
	if from.Template.Secrets = cmp.Or(from.Template.Secrets, v1alpha1.SecretsMask); head.fork {
		from.Template.Secrets = v1alpha1.SecretsWithhold
	}
	return v1alpha1.BranchPreviewSpec{
		SourceRef:           v1alpha1.SourceReference{Kind: sourcev1.GitRepositoryKind, Name: head.name},
		ProductionSourceRef: &from.ProductionSourceRef, BuiltFrom: from.BuiltFrom, KustomizationRefs: from.KustomizationRefs,
		Template: from.Template, ChangeRequest: head.changeRequest(),
	}
}
