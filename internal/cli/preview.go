package cli

import (
	"context"
	"fmt"
	"slices"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/previews"
	"github.com/releasepreview/releasepreview/internal/source"
)

// prefixOf is what stands before a name of this kind on the command line.
func prefixOf(k previews.Kind) string {
	if k.Name == v1alpha1.ReleasePreviewKind {
		return ""
	}
	return k.Short + "/"
}

// parsePreview reads NAME or KIND/NAME.
func parsePreview(text string) (kind previews.Kind, name string, err error) {
	typed, name, qualified := strings.Cut(text, "/")
	if !qualified {
		typed, name = "rp", text
	}
	if name == "" || strings.Contains(name, "/") {
		return kind, "", fmt.Errorf("%q is neither NAME nor KIND/NAME", text)
	}
	spelling := strings.TrimSuffix(strings.ToLower(typed), "."+v1alpha1.GroupVersion.Group)
	for _, kind := range previews.Kinds() {
		if full := strings.ToLower(kind.Name); slices.Contains([]string{kind.Short, full, full + "s"}, spelling) {
			return kind, name, nil
		}
	}
	return kind, "", fmt.Errorf("%q is no kind of preview; use NAME, bp/NAME or bt/NAME, and -n for the namespace", typed)
}

// preview is one that exists, or one of which a tracker has kept a turn.
type preview struct {
	previews.Preview
	// turn is set if a tracker's record stands for the preview.
	turn *pastTurn
}

func previewOf(object client.Object) preview { return preview{Preview: previews.Of(object)} }

// Outdated also knows why a past turn no longer holds.
func (p preview) Outdated() string {
	if p.turn != nil && !p.Suspended {
		return p.turn.outdated()
	}
	return p.Preview.Outdated()
}

// CurrentVerdict goes by this type's Outdated.
func (p preview) CurrentVerdict() v1alpha1.Verdict {
	if p.Outdated() != "" {
		return v1alpha1.VerdictUnknown
	}
	return p.Preview.CurrentVerdict()
}

func (p preview) source() source.Ref {
	return source.Ref{Kind: p.Source.Kind, Namespace: p.Source.Namespace, Name: p.Source.Name}
}

func (c *cluster) getPreview(ctx context.Context, text string) (preview, error) {
	kind, name, err := parsePreview(text)
	if err != nil {
		return preview{}, err
	}
	if err := c.Get(ctx, client.ObjectKey{Namespace: c.namespace, Name: name}, kind.Object); err != nil {
		return preview{}, err
	}
	return previewOf(kind.Object), nil
}

// findPreview is getPreview with a suggestion for a name that does not exist.
func (c *cluster) findPreview(ctx context.Context, text string) (preview, error) {
	found, err := c.getPreview(ctx, text)
	if !apierrors.IsNotFound(err) {
		return found, err
	}
	kind, name, _ := parsePreview(text)
	hint := suggestObject(named{prefixOf(kind), c.namespace, name}, c.previewNames(ctx))
	if hint == "" && slices.Contains(c.names(ctx, releaseKind(), "", c.namespace), named{"", c.namespace, name}) {
		hint = "; it is a HelmRelease, which \"diff " + name + " --path DIR\" previews from a checkout"
	}
	return found, fmt.Errorf("no %s %q in namespace %q%s", kind.Name, name, c.namespace, hint)
}

func (c *cluster) previewNames(ctx context.Context) (all []named) {
	for _, kind := range previews.Kinds() {
		all = append(all, c.names(ctx, v1alpha1.GroupVersion.WithKind(kind.Name), prefixOf(kind), c.namespace)...)
	}
	return all
}

// listPreviews returns the previews of every kind in a namespace, or in all if it is "".
func (c *cluster) listPreviews(ctx context.Context, namespace string) (all []preview, err error) {
	for _, kind := range previews.Kinds() {
		if err := c.List(ctx, kind.List, client.InNamespace(namespace)); err != nil {
			return nil, err
		}
		if err := apimeta.EachListItem(kind.List, func(item runtime.Object) error {
			all = append(all, previewOf(item.(client.Object)))
			return nil
		}); err != nil {
			return nil, err
		}
	}
	return all, nil
}
