package lab

import (
	"context"
	"encoding/json"
	"fmt"
	"path"
	"strings"
	"time"

	"github.com/Masterminds/semver/v3"
	"github.com/fluxcd/pkg/apis/meta"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/builder"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/controller-runtime/pkg/manager"
	"sigs.k8s.io/controller-runtime/pkg/predicate"
	"sigs.k8s.io/controller-runtime/pkg/reconcile"
	"sigs.k8s.io/yaml"
)

// source is what the stand-in needs of each of source-controller's kinds.
type source interface {
	client.Object
	sourcev1.Source
	GetConditions() []metav1.Condition
}

// fetched is the content of an artifact. It is nil for a source that has none to make.
type fetched struct {
	revision, extension string
	data                []byte
	metadata            map[string]string
}

// sourceStandIn stands in for source-controller, for sources that the lab
// serves. It builds no HelmChart: those come from snapshots.
type sourceStandIn[T source] struct {
	lab        *Lab
	kind       string
	failReason string
	fetch      func(T) (*fetched, error)
}

func (l *Lab) addSourceStandIns(mgr manager.Manager) error {
	if err := addSourceStandIn(mgr, &sourcev1.GitRepository{}, sourceStandIn[*sourcev1.GitRepository]{
		l, sourcev1.GitRepositoryKind, sourcev1.GitOperationFailedReason, l.fetchGit}); err != nil {
		return err
	}
	if err := addSourceStandIn(mgr, &sourcev1.OCIRepository{}, sourceStandIn[*sourcev1.OCIRepository]{
		l, sourcev1.OCIRepositoryKind, sourcev1.OCIPullFailedReason, l.fetchOCI}); err != nil {
		return err
	}
	return addSourceStandIn(mgr, &sourcev1.HelmRepository{}, sourceStandIn[*sourcev1.HelmRepository]{
		l, sourcev1.HelmRepositoryKind, meta.FailedReason, l.fetchIndex})
}

func addSourceStandIn[T source](mgr manager.Manager, kind T, standIn sourceStandIn[T]) error {
	requested := predicate.Or[client.Object](predicate.GenerationChangedPredicate{}, predicate.AnnotationChangedPredicate{})
	return builder.ControllerManagedBy(mgr).For(kind, builder.WithPredicates(requested)).
		Complete(reconcile.AsReconciler[T](standIn.lab.Client, standIn))
}

type sourceStatus struct {
	ObservedGeneration int64              `json:"observedGeneration"`
	Conditions         []metav1.Condition `json:"conditions"`
	Artifact           *meta.Artifact     `json:"artifact,omitempty"`
	LastHandled        string             `json:"lastHandledReconcileAt,omitempty"`
}

func (s sourceStandIn[T]) Reconcile(ctx context.Context, object T) (reconcile.Result, error) {
	content, fetchErr := s.fetch(object)
	if content == nil && fetchErr == nil {
		return reconcile.Result{}, nil
	}
	status := sourceStatus{
		ObservedGeneration: object.GetGeneration(), Conditions: object.GetConditions(),
		LastHandled: object.GetAnnotations()[meta.ReconcileRequestAnnotation],
	}
	set := func(kind string, state metav1.ConditionStatus, reason, message string) {
		apimeta.SetStatusCondition(&status.Conditions, metav1.Condition{
			Type: kind, Status: state, Reason: reason, Message: message, ObservedGeneration: object.GetGeneration()})
	}
	result := reconcile.Result{RequeueAfter: object.GetRequeueAfter()}
	if fetchErr != nil {
		// As in Flux, the last artifact stays.
		set(meta.ReadyCondition, metav1.ConditionFalse, s.failReason, fetchErr.Error())
		set(sourcev1.FetchFailedCondition, metav1.ConditionTrue, s.failReason, fetchErr.Error())
		result.RequeueAfter = 2 * time.Second
	} else {
		status.Artifact = s.lab.storeArtifact(s.kind, object, *content)
		message := fmt.Sprintf("stored artifact for revision '%s'", content.revision)
		set(meta.ReadyCondition, metav1.ConditionTrue, meta.SucceededReason, message)
		set(sourcev1.ArtifactInStorageCondition, metav1.ConditionTrue, meta.SucceededReason, message)
		apimeta.RemoveStatusCondition(&status.Conditions, sourcev1.FetchFailedCondition)
	}
	patch, err := json.Marshal(map[string]sourceStatus{"status": status})
	if err != nil {
		return reconcile.Result{}, err
	}
	return result, client.IgnoreNotFound(s.lab.Client.Status().Patch(ctx, object, client.RawPatch(types.MergePatchType, patch)))
}

func (l *Lab) storeArtifact(kind string, object source, content fetched) *meta.Artifact {
	digest := digestOf(content.data)
	file := path.Join(strings.ToLower(kind), object.GetNamespace(), object.GetName(), strings.TrimPrefix(digest, "sha256:")+content.extension)
	l.artifacts.put("/"+file, content.data)
	artifact := &meta.Artifact{
		Path: file, URL: l.Artifacts.URL + "/" + file, Revision: content.revision, Metadata: content.metadata,
		Digest: digest, Size: new(int64(len(content.data))), LastUpdateTime: metav1.Now(),
	}
	if old := object.GetArtifact(); old.HasRevision(content.revision) && old.HasDigest(digest) {
		artifact.LastUpdateTime = old.LastUpdateTime
	}
	return artifact
}

func (l *Lab) fetchIndex(repository *sourcev1.HelmRepository) (*fetched, error) {
	if repository.Spec.Suspend || repository.Spec.Type == sourcev1.HelmRepositoryTypeOCI {
		return nil, nil
	}
	index, found := l.charts.files.get(path.Join(strings.TrimPrefix(repository.Spec.URL, l.Sources.URL), "index.yaml"))
	if !found {
		return nil, fmt.Errorf("the lab serves no chart repository at %s", repository.Spec.URL)
	}
	// source-controller stores an index as JSON.
	data, err := yaml.YAMLToJSON(index)
	return &fetched{revision: digestOf(index), extension: ".yaml", data: data}, err
}

func (l *Lab) fetchOCI(repository *sourcev1.OCIRepository) (*fetched, error) {
	if repository.Spec.Suspend {
		return nil, nil
	}
	ref := sourcev1.OCIRepositoryRef{Tag: "latest"}
	if repository.Spec.Reference != nil {
		ref = *repository.Spec.Reference
	}
	image := strings.TrimPrefix(repository.Spec.URL, "oci://"+l.Sources.Host+"/")
	if pushed, found := l.pushed.Load(image); found {
		return new(pushed.(fetched)), nil
	}
	var best *PublishedChart
	for _, chart := range l.charts.versions(image) {
		if selects(ref, chart) && (best == nil || semver.MustParse(chart.Version).GreaterThan(semver.MustParse(best.Version))) {
			best = &chart
		}
	}
	if best == nil {
		return nil, fmt.Errorf("the lab's registry has no %+v at %s", ref, repository.Spec.URL)
	}
	revision := best.Digest
	if ref.Digest == "" {
		revision = strings.ReplaceAll(best.Version, "+", "_") + "@" + revision
	}
	return &fetched{revision: revision, extension: ".tar.gz", data: best.archive}, nil
}

func selects(ref sourcev1.OCIRepositoryRef, chart PublishedChart) bool {
	switch {
	case ref.Digest != "":
		return ref.Digest == chart.Digest
	case ref.SemVer != "":
		constraint, err := semver.NewConstraint(ref.SemVer)
		return err == nil && constraint.Check(semver.MustParse(chart.Version))
	default:
		return ref.Tag == strings.ReplaceAll(chart.Version, "+", "_")
	}
}
