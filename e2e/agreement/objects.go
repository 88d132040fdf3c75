package agreement

import (
	"slices"
	"strings"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/lab"
)

// predicted is a change in the preview, and the release that it is listed under, if any.
type predicted struct {
	v1alpha1.ResourceChange
	release string
}

func (c *comparison) predictions() (all []predicted) {
	for _, resource := range c.preview.Resources {
		all = append(all, predicted{ResourceChange: resource})
	}
	for _, release := range c.preview.Releases {
		for _, resource := range release.Resources {
			all = append(all, predicted{resource, release.id()})
		}
	}
	return all
}

func (c *comparison) observed(id string) *lab.ObjectEffect {
	return find(c.flux.Objects, func(o lab.ObjectEffect) bool { return o.ID == id })
}

// neverMade reports whether the preview creates an object that a failed Kustomization may have kept from existing.
func (c *comparison) neverMade(id string) bool {
	return len(c.flux.Failures) > 0 && c.observed(id) == nil &&
		slices.ContainsFunc(c.preview.Resources, func(r v1alpha1.ResourceChange) bool { return r.String() == id && r.Action == v1alpha1.ResourceCreate })
}

func (c *comparison) compareObjects() {
	predictions := c.predictions()
	for _, said := range predictions {
		did := c.observed(said.String())
		if did == nil {
			did = &lab.ObjectEffect{ID: said.String()}
		}
		c.compareObject(*did, said)
	}
	for _, did := range c.flux.Objects {
		if !slices.ContainsFunc(predictions, func(p predicted) bool { return p.String() == did.ID }) {
			c.compareObject(did, predicted{})
		}
	}
}

func (c *comparison) compareObject(did lab.ObjectEffect, said predicted) {
	ids := []string{did.ID, did.By, said.release}
	removed := did.Action == "Delete" || did.Action == "Recreate"
	switch {
	case c.stopped[said.release] || isRelease(did.By) && c.stopped[did.By]:
		// Helm stops half way, and what it leaves is not predicted.
		return
	case isRelease(did.ID) && said.Action == "" && slices.ContainsFunc(c.preview.Releases, func(r Release) bool { return r.id() == did.ID && r.Action != v1alpha1.ActionNone }):
		// The release's own result stands for its HelmRelease.
		return
	case c.heldBack(did.ID) && (!removed || len(c.Unchecked) > 0), c.anyStopped() && c.neverMade(did.ID):
		// Of a Kustomization that fails, only what it deletes on the way is compared.
		return
	case did.GoneWith != "" && slices.ContainsFunc(c.findings, func(f v1alpha1.Finding) bool { return f.Code == v1alpha1.DataLoss && names(f, did.GoneWith) }):
		// The finding counts what goes with the CRD.
		return
	case c.anyStopped() && did.Action == "" && said.Action == v1alpha1.ResourceDelete && c.prunedWithStopped():
		return
	}
	if undone := c.unlistedDrift(did, said); len(undone) > 0 {
		c.differ(ids, "%s: Flux undoes the manual edit of %q, and the preview does not say so", did.ID, undone)
	}
	missed, extra := c.compareFields(did, said)
	switch action := string(said.Action); {
	case slices.Contains(did.Edited, lab.WholeObject):
		if did.Action != "" && action == "" {
			c.differ(ids, "%s was deleted by hand and comes back changed, and the preview does not list it", did.ID)
		}
	case did.Action == "Recreate" && !slices.ContainsFunc(c.findings, func(f v1alpha1.Finding) bool { return saysRecreated(f) && names(f, did.ID) }):
		c.differ(ids, "%s is recreated, and no finding says so", did.ID)
	case isUpdateOrNone(did.Action) != isUpdateOrNone(action) || !isUpdateOrNone(action) && action != did.Action:
		c.differ(ids, "%s: Flux's action is %q, and the preview's %q", did.ID, did.Action, action)
	case did.Action == "Create":
		// A generated object's fields are a comparison with the one that it replaces.
	case len(missed)+len(extra) > 0:
		c.differ(ids, "%s: only Flux changes %q, and only the preview %q", did.ID, missed, extra)
	case did.Action == "" && action != "" && len(said.Fields) == 0:
		c.differ(ids, "%s: Flux leaves it alone, and the preview updates it", did.ID)
	}
}

// redeclares reports whether a finding says that an object's CRD takes a field from it, or may give one back.
func redeclares(finding v1alpha1.Finding, did lab.ObjectEffect, path string) bool {
	kind, _, _ := strings.Cut(did.ID, "/")
	return (finding.Code == v1alpha1.FieldLoss || finding.Code == v1alpha1.FieldReturns) &&
		strings.HasPrefix(finding.Object, "CustomResourceDefinition/"+strings.ToLower(kind)) && mentions(finding.Message, path)
}

// compareFieldLosses wants an object to have lost a field wherever a finding says so.
func (c *comparison) compareFieldLosses() {
	for _, finding := range c.findings {
		lost := func(did lab.ObjectEffect) bool {
			return slices.ContainsFunc(slices.Concat(did.Fields, did.Edited), func(path string) bool { return redeclares(finding, did, path) })
		}
		if finding.Code == v1alpha1.FieldLoss && c.observed(finding.Object) != nil && !slices.ContainsFunc(c.flux.Objects, lost) {
			c.differ([]string{finding.Object}, "no object loses a field to %s: %s", finding.Object, finding.Message)
		}
	}
}

// unlistedDrift returns the undone edits that the preview is silent about. It answers for those in a Kustomization that the merge changes.
func (c *comparison) unlistedDrift(did lab.ObjectEffect, said predicted) []string {
	if !slices.ContainsFunc(c.flux.Objects, func(o lab.ObjectEffect) bool { return o.By == did.By && o.Action != "" }) {
		return nil
	}
	var listed []string
	for _, change := range append(slices.Clone(c.preview.Drift), said.ResourceChange) {
		if change.String() != did.ID {
			continue
		}
		if change.Action != v1alpha1.ResourceUpdate {
			return nil
		}
		for _, field := range change.Fields {
			listed = append(listed, field.Path)
		}
	}
	return slices.DeleteFunc(slices.Clone(did.Undone), func(path string) bool { return lab.OverlapsAny(path, listed) })
}

// prunedWithStopped reports whether the preview removes a Kustomization that a failure keeps, and with it its objects.
func (c *comparison) prunedWithStopped() bool {
	return slices.ContainsFunc(c.preview.Resources, func(r v1alpha1.ResourceChange) bool {
		return r.Kind == "Kustomization" && r.Action == v1alpha1.ResourceDelete && c.heldBack(r.String())
	})
}

func saysRecreated(finding v1alpha1.Finding) bool {
	return finding.Code == "Recreate" || finding.Code == "Rerun"
}

func isUpdateOrNone(action string) bool {
	return action == "" || action == "Update" || action == "Recreate"
}

// compareFields returns the paths that only Flux changed, and those that only the preview lists.
func (c *comparison) compareFields(did lab.ObjectEffect, said predicted) (missed, extra []string) {
	// A masked path stands for all below it, as a key may be a secret too.
	covers := func(field v1alpha1.FieldChange, path string) bool {
		return field.Path == path || field.Masked && lab.Within(path, field.Path) ||
			// Where a hand edit and the merge meet, the two sides start from different values.
			lab.OverlapsAny(path, did.Edited) && lab.OverlapsAny(path, []string{field.Path})
	}
	for _, path := range did.Fields {
		if !c.isLeftOut(did, path) && !slices.ContainsFunc(c.findings, func(f v1alpha1.Finding) bool { return redeclares(f, did, path) }) &&
			!slices.ContainsFunc(said.Fields, func(field v1alpha1.FieldChange) bool { return covers(field, path) }) {
			missed = append(missed, path)
		}
	}
	for _, field := range said.Fields {
		if !c.isLeftOut(did, field.Path) && !lab.OverlapsAny(field.Path, did.Edited) && !slices.ContainsFunc(did.Fields, func(path string) bool { return covers(field, path) }) {
			extra = append(extra, field.Path)
		}
	}
	return missed, extra
}

// isLeftOut is true of what the API server allocates, of the labels that name a Kustomization,
// of the version in which an object was read, and of a HelmRelease's values.
func (c *comparison) isLeftOut(did lab.ObjectEffect, path string) bool {
	recreated := did.Action == "Recreate"
	return (c.readOnly || recreated) && strings.HasSuffix(path, ".nodePort") || recreated && strings.HasPrefix(path, ".spec.clusterIP") ||
		strings.HasPrefix(path, `.metadata.labels["kustomize.toolkit.fluxcd.io/name`) ||
		path == ".apiVersion" || isRelease(did.ID) && lab.Within(path, ".spec.values")
}
