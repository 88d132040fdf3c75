package lab

import (
	"cmp"
	"context"
	"maps"
	"regexp"
	"slices"
	"strings"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	"github.com/fluxcd/pkg/apis/meta"
	gocmp "github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// Observed is what Flux did to a release after a merge.
type Observed struct {
	Action       string       `json:"action"`
	Succeeded    bool         `json:"succeeded"`
	ChartVersion ChartVersion `json:"chartVersion"`
	// Message is Flux's account of a failure. It is never compared.
	Message string `json:"message,omitempty"`
	// Resources is empty after a failure.
	Resources []Resource `json:"resources"`
}

// ChartVersion is the release's chart version before and after.
type ChartVersion struct {
	From string `json:"from,omitempty"`
	To   string `json:"to,omitempty"`
}

// Resource is an object that was created, updated or deleted.
type Resource struct {
	Kind   string   `json:"kind"`
	Name   string   `json:"name"`
	Action string   `json:"action"`
	Fields []string `json:"fields,omitempty"`
}

// Diff returns "" if got is the same outcome, in any order, and else a "-want +got" text.
func (want Observed) Diff(got Observed) string {
	return gocmp.Diff(want, got, cmpopts.EquateEmpty(), cmpopts.IgnoreFields(Observed{}, "Message"),
		cmpopts.SortSlices(strings.Compare), cmpopts.SortSlices(compareResources))
}

func compareResources(a, b Resource) int {
	return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(a.Name, b.Name), cmp.Compare(a.Action, b.Action))
}

const commitPlaceholder = "COMMIT"

var hashSuffix = regexp.MustCompile(`^([^+]+)\+[0-9a-f]{12}`)

// Recorded returns observed.yaml as it reads in this lab, whose commits and OCI digests are its own.
func (f *Fleet) Recorded(ctx context.Context) (Observed, error) {
	staging, err := f.Repository.Git(ctx, "rev-parse", StagingBranch)
	if err != nil {
		return Observed{}, err
	}
	recorded := *f.Observed
	for _, version := range []*string{&recorded.ChartVersion.From, &recorded.ChartVersion.To} {
		if match := hashSuffix.FindStringSubmatch(*version); match != nil {
			hash := f.history[len(f.history)-1]
			if i := slices.IndexFunc(f.published, func(c PublishedChart) bool { return c.Version == match[1] }); i >= 0 {
				hash = strings.TrimPrefix(f.published[i].Digest, "sha256:")
			}
			*version = match[1] + "+" + hash[:12] + strings.TrimPrefix(*version, match[0])
		}
		*version = strings.Replace(*version, commitPlaceholder, staging[:12], 1)
	}
	return recorded, nil
}

// Portable is the reverse of Recorded: it makes an observation fit to be stored.
func (f *Fleet) Portable(ctx context.Context, observed Observed) (Observed, error) {
	staging, err := f.Repository.Git(ctx, "rev-parse", StagingBranch)
	if err != nil {
		return Observed{}, err
	}
	observed.ChartVersion.To = strings.ReplaceAll(observed.ChartVersion.To, staging[:12], commitPlaceholder)
	observed.Message = f.portable(strings.ReplaceAll(observed.Message, staging[:12], commitPlaceholder))
	return observed, nil
}

// portable takes this lab's port and folders out of a message.
func (f *Fleet) portable(message string) string {
	scratch := regexp.MustCompile(regexp.QuoteMeta(f.lab.dir) + `/[^/\s]*`)
	return strings.TrimSpace(scratch.ReplaceAllString(strings.ReplaceAll(message, f.lab.Sources.Host, hostPlaceholder), "TMP"))
}

func observe(key client.ObjectKey, before, after cluster) (Observed, error) {
	observed, err := observeAction(key, before, after, newFailure(before, after))
	if observed.Succeeded {
		observed.Resources = changedResources(key, before, after)
	}
	return observed, err
}

// observeAction finds all but the objects. The message is that of a failure in which Helm had no part, or "".
func observeAction(key client.ObjectKey, before, after cluster, message string) (Observed, error) {
	old, err := before.release(key)
	if err != nil {
		return Observed{}, err
	}
	current, err := after.release(key)
	if err != nil {
		return Observed{}, err
	}
	was, is := old.Status.History.Latest(), current.Status.History.Latest()
	observed := Observed{Action: "None", Message: message, Resources: []Resource{}}
	if was != nil {
		observed.ChartVersion = ChartVersion{From: was.ChartVersion, To: was.ChartVersion}
	}
	released := apimeta.FindStatusCondition(current.Status.Conditions, helmv2.ReleasedCondition)
	switch {
	case current.Name == "" && was != nil && !after.hasRecord(was):
		observed.Action, observed.ChartVersion.To = "Uninstall", ""
	case released != nil && attempted(old, current):
		observed.Action, observed.ChartVersion.To = releaseAction(was, is, current), current.Status.LastAttemptedRevision
		if released.Status != metav1.ConditionTrue {
			observed.Message = released.Message
		}
	}
	observed.Succeeded = observed.Message == ""
	return observed, nil
}

// attempted reports whether Helm ran. An early failure stores no record, and shows only in a condition.
func attempted(old, current *helmv2.HelmRelease) bool {
	if !gocmp.Equal(recordID(old.Status.History.Latest()), recordID(current.Status.History.Latest())) {
		return true
	}
	was := apimeta.FindStatusCondition(old.Status.Conditions, helmv2.ReleasedCondition)
	is := apimeta.FindStatusCondition(current.Status.Conditions, helmv2.ReleasedCondition)
	return is.Status == metav1.ConditionFalse && !gocmp.Equal(was, is)
}

func recordID(s *helmv2.Snapshot) []string {
	if s == nil {
		return nil
	}
	return []string{s.FullReleaseName(), s.ChartName, s.LastDeployed.String(), s.ConfigDigest}
}

func releaseAction(was, is *helmv2.Snapshot, current *helmv2.HelmRelease) string {
	installed := current.Status.LastAttemptedReleaseAction == helmv2.ReleaseActionInstall
	switch {
	case was == nil && (installed || is != nil && is.Version == 1):
		return "Install"
	case installed:
		return "Reinstall"
	default:
		return "Upgrade"
	}
}

// newFailure returns the message of a Flux object that the merge left not ready.
func newFailure(before, after cluster) string {
	for _, key := range slices.Sorted(maps.Keys(after)) {
		if !slices.Contains(fluxKinds(), after[key].GroupVersionKind()) {
			continue
		}
		if message := failure(after[key]); message != "" && message != failure(before[key]) {
			return message
		}
	}
	return ""
}

func failure(object *unstructured.Unstructured) string {
	var flux fluxObject
	if object == nil || runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, &flux) != nil {
		return ""
	}
	if ready := apimeta.FindStatusCondition(flux.Status.Conditions, meta.ReadyCondition); ready != nil && ready.Status == metav1.ConditionFalse {
		return ready.Message
	}
	return ""
}

// release returns the HelmRelease, or an empty one.
func (c cluster) release(key client.ObjectKey) (*helmv2.HelmRelease, error) {
	release := &helmv2.HelmRelease{}
	object := c["HelmRelease."+helmv2.GroupVersion.Group+" "+key.String()]
	if object == nil {
		return release, nil
	}
	return release, runtime.DefaultUnstructuredConverter.FromUnstructured(object.Object, release)
}

func (c cluster) hasRecord(release *helmv2.Snapshot) bool {
	for _, object := range c {
		if labels := object.GetLabels(); isHelmRecord(object) && labels["name"] == release.Name && labels["status"] != "uninstalled" {
			return true
		}
	}
	return false
}

func isHelmRecord(object *unstructured.Unstructured) bool {
	return object.GetKind() == "Secret" && text(object, "type") == "helm.sh/release.v1"
}

// changedResources compares the objects that carry the release's labels before or after, except hooks.
func changedResources(release client.ObjectKey, before, after cluster) []Resource {
	belongs := func(object *unstructured.Unstructured) bool {
		if object == nil || object.GetAnnotations()["helm.sh/hook"] != "" {
			return false
		}
		// helm-controller gives the same labels to the HelmChart that it makes for itself.
		if object.GetKind() == "HelmChart" && object.GetAnnotations()["meta.helm.sh/release-name"] == "" {
			return false
		}
		return object.GetLabels()[helmNameLabel] == release.Name && object.GetLabels()[helmNamespaceLabel] == release.Namespace
	}
	all := maps.Clone(before)
	maps.Copy(all, after)
	resources := []Resource{}
	for key, object := range all {
		old, current := before[key], after[key]
		if !belongs(old) && !belongs(current) {
			continue
		}
		resource := Resource{Kind: object.GetKind(), Name: object.GetName()}
		switch {
		case old == nil:
			resource.Action = "Create"
		case current == nil || current.GetDeletionTimestamp() != nil:
			resource.Action = "Delete"
		default:
			if resource.Action, resource.Fields = "Update", changedFields(old, current); len(resource.Fields) == 0 {
				continue
			}
		}
		resources = append(resources, resource)
	}
	slices.SortFunc(resources, compareResources)
	return resources
}
