package cli

import (
	"cmp"
	"context"
	"slices"

	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/flux"
	"github.com/releasepreview/releasepreview/internal/notify"
	"github.com/releasepreview/releasepreview/internal/source"
)

// checkArtifacts tries the way that a local preview takes. The controller's own way shows in its previews.
func (c *checker) checkArtifacts(ctx context.Context) error {
	route, err := newArtifacts(c.config, c.options.flux.artifactAddress)
	if err != nil {
		return err
	}
	for _, namespace := range []string{c.scope(), c.options.flux.namespace} {
		sample, err := c.sourceWithArtifact(ctx, namespace)
		if err != nil {
			return err
		} else if sample == nil {
			continue
		}
		body, err := route.fetch(ctx, sample.GetArtifact().URL)
		if err != nil {
			c.add(doubted, `"diff --path" and "template" will fail from here: %v`, err)
			return nil
		}
		c.add(passed, "the artifact of %s can be downloaded from here", source.RefOf(sample))
		return body.Close()
	}
	c.add(doubted, "no GitRepository or OCIRepository has an artifact to try")
	return nil
}

func (c *checker) sourceWithArtifact(ctx context.Context, namespace string) (sourcev1.Source, error) {
	for _, list := range []client.ObjectList{&sourcev1.GitRepositoryList{}, &sourcev1.OCIRepositoryList{}} {
		if err := c.List(ctx, list, client.InNamespace(namespace)); err != nil && !apimeta.IsNoMatchError(err) {
			return nil, err
		}
		items, err := apimeta.ExtractList(list)
		if err != nil {
			return nil, err
		}
		for _, item := range items {
			if candidate := item.(sourcev1.Source); candidate.GetArtifact() != nil {
				return candidate, nil
			}
		}
	}
	return nil, nil
}

func (c *checker) previewsToCheck(ctx context.Context) ([]preview, error) {
	if c.name != "" {
		p, err := c.findPreview(ctx, c.name)
		return []preview{p}, err
	}
	previews, err := c.listPreviews(ctx, c.scope())
	if apimeta.IsNoMatchError(err) {
		// The missing CRDs have been reported.
		return nil, nil
	}
	// A BranchPreview speaks for its children.
	return slices.DeleteFunc(previews, func(p preview) bool {
		owner := metav1.GetControllerOf(p)
		return owner != nil && owner.Kind == v1alpha1.BranchPreviewKind
	}), err
}

func (c *checker) checkPreviews(ctx context.Context) error {
	previews, err := c.previewsToCheck(ctx)
	if err != nil {
		return err
	}
	if len(previews) == 0 {
		c.add(doubted, `no previews in %s; "kubectl preview create" makes one`, cmp.Or(c.scope(), "any namespace"))
	}
	// A user who may not read Flux's Deployments is told about the Alerts all the same, by the defaults.
	notifier := notify.New(notify.Options{Reader: nearReader{c.cluster}, Settings: func(context.Context) (flux.Notification, error) { return c.flux.Notification, nil }})
	for _, p := range previews {
		id := p.String()
		if c.options.allNamespaces {
			id += " in " + p.GetNamespace()
		}
		switch outdated := c.outdated(ctx, p); {
		case outdated != "":
			c.add(doubted, "%s is out of date: %s", id, outdated)
		case p.Failure() != "":
			c.add(failed, "%s is not ready (%s): %s", id, p.Ready().Reason, p.Failure())
		default:
			c.add(passed, "%s is up to date", id)
		}
		if p.Kind != v1alpha1.BranchTrackerKind {
			c.couldNot("find the Alerts of "+id, c.checkListeners(ctx, notifier, p, id))
		}
	}
	return nil
}

func (c *checker) checkListeners(ctx context.Context, notifier *notify.Notifier, p preview, id string) error {
	if isSilent(p) {
		c.add(passed, "%s is set to send nothing", id)
		return nil
	}
	listeners, err := notifier.Listeners(ctx, p.Object, p.Kind, p.source())
	if err != nil {
		return err
	}
	if len(listeners) == 0 {
		c.add(doubted, "no Alert would hear %s; add one whose eventSources name %s", id, p.source())
	}
	for _, l := range listeners {
		switch {
		case l.Problem != "":
			c.add(doubted, "Alert %s would not hear %s: %s", l.Alert, id, l.Problem)
		case l.Note != "":
			c.add(passed, "Alert %s hears %s (%s, %s): %s", l.Alert, id, l.ProviderType, l.Role, l.Note)
		default:
			c.add(passed, "Alert %s hears %s (%s, %s)", l.Alert, id, l.ProviderType, l.Role)
		}
	}
	for _, comment := range listeners {
		shares := func(l notify.Listener) bool {
			return l.Problem == "" && l.Role == notify.RoleMessage && l.Subject == comment.Subject
		}
		if i := slices.IndexFunc(listeners, shares); i >= 0 && comment.Problem == "" && comment.Role == notify.RoleComment {
			c.add(doubted, "Alerts %s and %s both name %s, so the comment shrinks to a chat message; with config/alert-kinds, let one name the BranchPreview",
				comment.Alert, listeners[i].Alert, comment.Subject)
		}
	}
	if sent := apimeta.FindStatusCondition(p.Conditions, v1alpha1.NotifiedCondition); sent != nil && sent.Reason == v1alpha1.DeliveryFailedReason {
		c.add(failed, "the result of %s was not sent: %s", id, sent.Message)
	}
	return nil
}

func isSilent(p preview) bool {
	var options *v1alpha1.Notify
	switch typed := p.Object.(type) {
	case *v1alpha1.ReleasePreview:
		options = typed.Spec.Notify
	case *v1alpha1.BranchPreview:
		options = typed.Spec.Template.Notify
	}
	return options != nil && options.Silent
}

// nearReader lists in the user's namespace what they may not list everywhere.
type nearReader struct{ *cluster }

func (r nearReader) List(ctx context.Context, list client.ObjectList, options ...client.ListOption) error {
	return r.listWidely(ctx, list, r.namespace, options...)
}
