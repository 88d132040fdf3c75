// Package values composes a release's values as helm-controller does, and knows where each came from.
package values

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	"github.com/fluxcd/pkg/chartutil"
	"github.com/go-logr/logr"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

// The sources that are no object.
const (
	SourceInline = "inline"
	SourceChart  = "chart"
)

// Composed are the values that Flux hands to Helm.
type Composed struct {
	Values map[string]any
	// FromSecret is set if any reference was read from a Secret.
	FromSecret bool
	// Incomplete is set if a values file is left out, because an operator has yet to write it.
	Incomplete bool
	layers     []layer
}

type layer struct {
	source string
	values map[string]any
}

// SecretSource gives the source through which one entry of a Secret is read.
type SecretSource func(ctx context.Context, secret client.ObjectKey, key string) (*secrets.Source, error)

// Using reads every Secret through one source.
func Using(source *secrets.Source) SecretSource {
	return func(context.Context, client.ObjectKey, string) (*secrets.Source, error) { return source, nil }
}

// Compose merges valuesFrom and the inline values. A reference that Flux could not read is a RenderFailed finding.
func Compose(ctx context.Context, reader client.Reader, release *helmv2.HelmRelease, sourceFor SecretSource) (*Composed, error) {
	references := &referenceReader{reader: reader, sourceFor: sourceFor, references: release.Spec.ValuesFrom}
	merge := func(inline map[string]any, from ...helmv2.ValuesReference) (map[string]any, error) {
		return chartutil.ChartValuesFromReferences(ctx, logr.Discard(), references, release.Namespace, inline, from...)
	}
	merged, err := merge(release.GetValues(), release.Spec.ValuesFrom...)
	if err != nil {
		return nil, describe(err)
	}
	composed := &Composed{Values: merged, FromSecret: references.readSecret, Incomplete: references.incomplete}
	for _, reference := range release.Spec.ValuesFrom {
		// A targetPath can depend on earlier layers, and then has no layer of its own.
		if alone, err := merge(nil, reference); err == nil {
			composed.layers = append(composed.layers, layer{sourceName(reference.Kind, reference.Name), alone})
		}
	}
	composed.layers = append(composed.layers, layer{SourceInline, release.GetValues()})
	return composed, nil
}

func sourceName(kind, name string) string {
	if kind == "Secret" {
		name = secrets.BaseName(name)
	}
	return kind + "/" + name
}

// describe never passes on the parser's words, which quote the document.
func describe(err error) error {
	failure, ok := errors.AsType[*chartutil.ErrValuesReference](err)
	if !ok {
		return err
	}
	var cause string
	switch {
	case errors.Is(failure.Reason, chartutil.ErrResourceNotFound):
		cause = "does not exist; add it, or mark the reference optional"
	case errors.Is(failure.Reason, chartutil.ErrKeyNotFound):
		cause = fmt.Sprintf("has no key %s; add it, or correct valuesKey", failure.Key)
	case errors.Is(failure.Reason, chartutil.ErrValueMerge):
		cause = fmt.Sprintf("cannot be set at its targetPath from key %s; quote the value or set literal", failure.Key)
	default:
		cause = fmt.Sprintf("does not hold a YAML mapping in key %s%s", failure.Key, lineOf(failure))
	}
	return problem.Finding(v1alpha1.RenderFailed, "valuesFrom %s %s", sourceName(failure.Kind, failure.Name.Name), cause)
}

// SourceOf names the layer that decides the value at a path, or returns "" if none sets it.
func (c *Composed) SourceOf(path fieldpath.Path) string {
	if c == nil {
		return ""
	}
	final, _ := fieldpath.Get(c.Values, path)
	source := ""
	for _, layer := range slices.Backward(c.layers) {
		value, ok := fieldpath.Get(layer.values, path)
		if ok && fieldpath.Equal(value, final) {
			return layer.source
		}
		if ok && source == "" {
			source = layer.source
		}
	}
	return source
}

// HasSource reports whether a layer has that name.
func (c *Composed) HasSource(source string) bool {
	return c != nil && slices.ContainsFunc(c.layers, func(l layer) bool { return l.source == source })
}

// Overrides reports whether a value that came from a Secret in the other values comes from elsewhere in these.
// Whether that changes anything would confirm a guess at it.
func (c *Composed) Overrides(other *Composed) bool {
	var overridden func(path fieldpath.Path, value any) bool
	overridden = func(path fieldpath.Path, value any) bool {
		fields, isMap := value.(map[string]any)
		for key, item := range fields {
			if overridden(path.Child(fieldpath.Step{Key: key}), item) {
				return true
			}
		}
		_, isFlag := value.(bool)
		return !isMap && !isFlag && other.lastIsSecret(path) && fieldpath.Has(c.Values, path) && !c.lastIsSecret(path)
	}
	return slices.ContainsFunc(other.layers, func(l layer) bool { return l.isSecret() && overridden(nil, l.values) })
}

// lastIsSecret compares no values, so that its answer says nothing of one.
func (c *Composed) lastIsSecret(path fieldpath.Path) bool {
	for _, l := range slices.Backward(c.layers) {
		if fieldpath.Has(l.values, path) {
			return l.isSecret()
		}
	}
	return false
}

func (l layer) isSecret() bool { return strings.HasPrefix(l.source, "Secret/") }

var lineNumber = regexp.MustCompile(`yaml: (line \d+):`)

func lineOf(err error) string {
	if found := lineNumber.FindStringSubmatch(err.Error()); found != nil {
		return " (" + found[1] + ")"
	}
	return ""
}
