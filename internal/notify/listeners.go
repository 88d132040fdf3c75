package notify

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"regexp"
	"slices"

	notificationv1 "github.com/fluxcd/notification-controller/api/v1beta3"
	eventv1 "github.com/fluxcd/pkg/apis/event/v1beta1"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/source"
)

// Listener is an Alert that names a subject of a preview's events.
type Listener struct {
	// Alert and Provider are namespace/name. Subject is Kind/namespace/name.
	Alert, Provider, Subject string
	ProviderType             string
	Role                     Role
	// Problem says why the Alert hears nothing. It is empty if it does hear.
	Problem string
	// Note is a condition or a risk that applies although the Alert hears.
	Note string

	include, exclude []string
	metadata         map[string]string
	// errorsOnly is set where the only problem is the Alert's severity.
	errorsOnly bool
	byLabels   bool
	// setsStatusForAll is set where notification-controller would make a commit status of any event.
	setsStatusForAll bool
	// statusName is the Provider's commitStatusExpr.
	statusName string
}

// NeedsSubject reports whether the Alert passes on messages only while their subject exists, since it selects that by label.
func (l Listener) NeedsSubject() bool { return l.Problem == "" && l.Role == RoleMessage && l.byLabels }

// subject is the object that an event is about.
type subject struct {
	ref corev1.ObjectReference
	// object is nil until the labels of a source are needed.
	object    metav1.Object
	listeners []Listener
}

func (s *subject) String() string { return subjectName(s.ref) }

func subjectName(ref corev1.ObjectReference) string {
	return ref.Kind + "/" + ref.Namespace + "/" + ref.Name
}

func (s *subject) group() string { return s.ref.GroupVersionKind().Group }

func objectSubject(apiVersion, kind string, object client.Object) *subject {
	return &subject{object: object, ref: corev1.ObjectReference{
		APIVersion: apiVersion, Kind: kind, Namespace: object.GetNamespace(), Name: object.GetName(), UID: object.GetUID(),
	}}
}

// previewSubjects returns the preview, then its source. Both carry the preview's UID: PagerDuty
// resolves the incident of an info event's UID, and a preview must not resolve the source's.
func previewSubjects(preview client.Object, kind string, from source.Ref) []*subject {
	subjects := []*subject{objectSubject(v1alpha1.GroupVersion.String(), kind, preview)}
	if from.Name == "" {
		return subjects
	}
	return append(subjects, &subject{ref: corev1.ObjectReference{
		APIVersion: sourcev1.GroupVersion.String(), Kind: from.Kind,
		Namespace: cmp.Or(from.Namespace, preview.GetNamespace()), Name: from.Name, UID: preview.GetUID(),
	}})
}

// Listeners returns every Alert that names the preview or its source, whether it would hear or not.
func (n *Notifier) Listeners(ctx context.Context, preview client.Object, kind string, from source.Ref) ([]Listener, error) {
	subjects := previewSubjects(preview, kind, from)
	if err := n.findListeners(ctx, subjects); err != nil {
		return nil, err
	}
	var all []Listener
	for _, s := range subjects {
		for _, l := range s.listeners {
			if l.Problem == "" {
				l.Problem, l.Note = n.caveats(ctx, s, l, kind)
			}
			all = append(all, l)
		}
	}
	return all, nil
}

// constantName matches a CEL expression that is one string.
var constantName = regexp.MustCompile(`^\s*('[^']*'|"[^"]*")\s*$`)

func (n *Notifier) caveats(ctx context.Context, s *subject, l Listener, kind string) (problem, note string) {
	switch {
	case l.Role == RoleComment && kind != branchKind:
		return "only a BranchPreview comments on a pull request", ""
	case l.Role == RoleComment && n.readObject(ctx, s) == nil && s.object != nil && s.object.GetAnnotations()[changeRequestKey] != "":
		return "", "Flux's own events about this object will overwrite the comment: remove its " + changeRequestKey + " annotation"
	case l.Role == RoleStatus && constantName.MatchString(l.statusName):
		return "", "only with notify.commitStatus; every cluster with this commitStatusExpr overwrites the same status, so add event.metadata.cluster to it"
	case l.Role == RoleStatus:
		return "", "only with notify.commitStatus"
	case len(l.include)+len(l.exclude) > 0:
		return "", "only messages that pass its inclusionList and exclusionList"
	case l.byLabels && s.group() == v1alpha1.GroupVersion.Group:
		return "", "matchLabels works only if notification-controller may read " + kind + " objects"
	}
	return "", ""
}

func (n *Notifier) findListeners(ctx context.Context, subjects []*subject) error {
	var alerts notificationv1.AlertList
	if err := n.options.Reader.List(ctx, &alerts); err != nil && !meta.IsNoMatchError(err) {
		return fmt.Errorf("listing Alerts: %w", err)
	}
	slices.SortFunc(alerts.Items, func(a, b notificationv1.Alert) int {
		return cmp.Or(cmp.Compare(a.Namespace, b.Namespace), cmp.Compare(a.Name, b.Name))
	})
	for _, s := range subjects {
		for i := range alerts.Items {
			selectors := selectorsFor(&alerts.Items[i], s)
			if len(selectors) == 0 {
				continue
			}
			l, err := n.listener(ctx, &alerts.Items[i], s, selectors)
			if err != nil {
				return err
			}
			s.listeners = append(s.listeners, l)
		}
	}
	return nil
}

// selectorsFor returns the matchLabels of each event source that names the subject.
func selectorsFor(alert *notificationv1.Alert, s *subject) []map[string]string {
	var selectors []map[string]string
	for _, from := range alert.Spec.EventSources {
		if from.Kind == s.ref.Kind && cmp.Or(from.Namespace, alert.Namespace) == s.ref.Namespace &&
			(from.Name == "*" || from.Name == s.ref.Name) {
			selectors = append(selectors, from.MatchLabels)
		}
	}
	return selectors
}

func (n *Notifier) listener(ctx context.Context, alert *notificationv1.Alert, s *subject, selectors []map[string]string) (Listener, error) {
	providerKey := client.ObjectKey{Namespace: alert.Namespace, Name: alert.Spec.ProviderRef.Name}
	l := Listener{
		Alert: client.ObjectKeyFromObject(alert).String(), Provider: providerKey.String(), Subject: s.String(),
		include: alert.Spec.InclusionList, exclude: alert.Spec.ExclusionList, metadata: alertMetadata(alert),
		byLabels: !slices.ContainsFunc(selectors, func(labels map[string]string) bool { return labels == nil }),
	}
	settings, err := n.options.Settings(ctx)
	switch {
	case err != nil:
		return l, fmt.Errorf("reading notification-controller's settings: %w", err)
	case settings.NoCrossNamespaceRefs && alert.Namespace != s.ref.Namespace:
		l.Problem = "it is in another namespace, and notification-controller blocks cross-namespace references"
		return l, nil
	case settings.OnlyNamespace != "" && alert.Namespace != settings.OnlyNamespace:
		l.Problem = "notification-controller watches only the namespace " + settings.OnlyNamespace
		return l, nil
	}
	if l.byLabels {
		if err := n.readObject(ctx, s); err != nil {
			return l, err
		}
	}
	var provider notificationv1.Provider
	err = n.options.Reader.Get(ctx, providerKey, &provider)
	if client.IgnoreNotFound(err) != nil {
		return l, fmt.Errorf("reading Provider %s: %w", providerKey, err)
	}
	l.ProviderType, l.Role = provider.Spec.Type, roleOf(provider.Spec.Type)
	l.setsStatusForAll, l.statusName = l.Role == RoleStatus && settings.EveryEventSetsStatus, provider.Spec.CommitStatusExpr
	switch {
	case alert.Spec.Suspend:
		l.Problem = "it is suspended"
	case l.byLabels && !labelsMatch(s.object, selectors):
		l.Problem = "its matchLabels do not match"
	case apierrors.IsNotFound(err):
		l.Problem = "its Provider " + l.Provider + " does not exist"
	case provider.Spec.Suspend:
		l.Problem = "its Provider " + l.Provider + " is suspended"
	case alert.Spec.EventSeverity != eventv1.EventSeverityInfo:
		l.Problem, l.errorsOnly = "its eventSeverity is error, and previews are sent as info", true
	}
	return l, nil
}

func alertMetadata(alert *notificationv1.Alert) map[string]string {
	metadata := map[string]string{}
	maps.Copy(metadata, alert.Spec.EventMetadata)
	if summary := alert.Spec.Summary; summary != "" { // It is deprecated, and still sent.
		metadata["summary"] = summary
	}
	return metadata
}

// readObject fills in the subject's object, unless it does not exist.
func (n *Notifier) readObject(ctx context.Context, s *subject) error {
	if s.object != nil {
		return nil
	}
	object := &metav1.PartialObjectMetadata{}
	object.SetGroupVersionKind(s.ref.GroupVersionKind())
	err := n.options.Reader.Get(ctx, client.ObjectKey{Namespace: s.ref.Namespace, Name: s.ref.Name}, object)
	if err == nil {
		s.object = object
	} else if !apierrors.IsNotFound(err) && !meta.IsNoMatchError(err) {
		return fmt.Errorf("reading the labels of %s: %w", s, err)
	}
	return nil
}

func labelsMatch(object metav1.Object, selectors []map[string]string) bool {
	return object != nil && slices.ContainsFunc(selectors, func(wanted map[string]string) bool {
		selector, err := labels.ValidatedSelectorFromSet(wanted)
		return err == nil && selector.Matches(labels.Set(object.GetLabels()))
	})
}

// passes applies the Alert's lists to a message. An expression that does not compile matches nothing.
func (l Listener) passes(message string) bool {
	matches := func(expression string) bool {
		matched, err := regexp.MatchString(expression, message)
		return err == nil && matched
	}
	return (len(l.include) == 0 || slices.ContainsFunc(l.include, matches)) && !slices.ContainsFunc(l.exclude, matches)
}

func filter[T any](items []T, keep func(T) bool) []T {
	return slices.DeleteFunc(slices.Clone(items), func(item T) bool { return !keep(item) })
}
