package cli

import (
	"context"
	"errors"
	"fmt"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/report"
	"github.com/releasepreview/releasepreview/internal/reportstore"
	"github.com/releasepreview/releasepreview/internal/source"
)

var errNoReport = errors.New("the controller stored no full report")

func (a *app) diffStored(ctx context.Context, output *reportOutput, name string) error {
	if a.manyClusters() {
		return a.diffContexts(ctx, output, concurrentClusters, func(one *app) (report.Document, error) {
			p, doc, outdated, err := one.storedReport(ctx, name)
			if err == nil && outdated != "" {
				err = fmt.Errorf("the result of %s is out of date: %s", p, outdated)
			}
			return doc, err
		})
	}
	p, doc, outdated, err := a.storedReport(ctx, name)
	if err != nil {
		return err
	}
	if outdated != "" && output.format.value != formatText {
		// Files and comments are read by people who never see our warnings.
		return fmt.Errorf("the result of %s is out of date: %s; \"kubectl preview wait\" waits for the new one", p, outdated)
	}
	a.progress.stop()
	if err := output.write(a.Out, doc); err != nil {
		return err
	}
	if outdated != "" {
		return fmt.Errorf("this result of %s is out of date: %s", p, outdated)
	}
	return exitFor(p.currentVerdict())
}

// storedReport also says why the report is out of date, if it is.
func (a *app) storedReport(ctx context.Context, name string) (p preview, doc report.Document, outdated string, err error) {
	c, err := a.connect()
	if err != nil {
		return p, doc, "", err
	}
	a.progress.show(a.label + "Reading " + name)
	if past, err := c.getPreviewOrTurn(ctx, name); err == nil && past.turn != nil {
		if p, err = a.awaitTurn(ctx, c, past); err != nil {
			return p, doc, "", err
		} else if p.turn != nil {
			return p, turnReport(p), p.outdated(), nil
		}
	}
	if p, doc, err = a.readReport(ctx, c, name); err != nil {
		return p, doc, "", err
	}
	return p, doc, c.outdated(ctx, p), nil
}

// outdated also asks the preview's source, if the user may, since a controller that is down changes no status.
func (c *cluster) outdated(ctx context.Context, p preview) string {
	if reason := p.outdated(); reason != "" || p.failure() != "" {
		return reason
	}
	if branch, err := source.Get(ctx, c, p.source); err == nil && branch.GetArtifact() != nil && branch.GetArtifact().Revision != p.revision {
		return "its source has moved on to " + branch.GetArtifact().Revision
	}
	return ""
}

// readReport returns a preview with the report of its status, or with what the status holds of it.
func (a *app) readReport(ctx context.Context, c *cluster, name string) (preview, report.Document, error) {
	for attempt := 1; ; attempt++ {
		p, err := c.findPreview(ctx, name)
		if err == nil {
			err = hasResult(p)
		}
		if err != nil {
			return p, report.Document{}, err
		}
		doc, err := report.Document{}, errNoReport
		if p.report != nil {
			doc, err = reportstore.LoadDigest(ctx, c, p.GetNamespace(), *p.report, p.digest)
		}
		switch {
		case err == nil:
			return p, withRevisions(doc, p), nil
		case errors.Is(err, reportstore.ErrStale) && attempt < 4:
			// The report is written just before the status.
			time.Sleep(time.Duration(attempt) * 200 * time.Millisecond)
			continue
		case apierrors.IsForbidden(err):
			err = fmt.Errorf("the full report is in ConfigMaps of namespace %q, which you may not read", p.GetNamespace())
		}
		a.warn("%v; showing the status, which lists changed fields and no whole objects", err)
		return p, c.fromStatus(ctx, p), nil
	}
}

func hasResult(p preview) error {
	if tracker, ok := p.Object.(*v1alpha1.BranchTracker); ok {
		hint := ""
		if tracked := tracker.Status.Previews; len(tracked) > 0 {
			hint = ", such as bp/" + tracked[0].Name
		}
		return fmt.Errorf("%s has no report of its own; name one of its BranchPreviews%s", p, hint)
	}
	if p.verdict == "" {
		return fmt.Errorf(`%s has no result: %s; "kubectl preview check" looks for the cause`, p, p.outdated()+p.failure())
	}
	return nil
}

// withRevisions fills in what a stored report leaves to the status.
func withRevisions(doc report.Document, p preview) report.Document {
	doc.Revision = p.revision
	one, _ := p.Object.(*v1alpha1.ReleasePreview)
	for i := range doc.Releases {
		release := &doc.Releases[i]
		release.Revision = p.revision
		if one != nil && one.Status.Production != nil && release.Production != nil {
			release.Production.Revision = one.Status.Production.Revision
		}
	}
	return doc
}

func (c *cluster) fromStatus(ctx context.Context, p preview) (doc report.Document) {
	switch typed := p.Object.(type) {
	case *v1alpha1.ReleasePreview:
		doc = report.ForRelease(releaseFromStatus(typed))
	case *v1alpha1.BranchPreview:
		status := typed.Status
		doc = report.Document{
			Revision: status.Revision, Basis: status.Basis, Verdict: status.Verdict, Routine: status.Routine, Summary: status.Summary, Digest: status.Digest,
			Resources: status.Resources, Images: status.Images, Drift: status.Drift, Findings: status.Findings, Error: p.failure(),
		}
		for _, affected := range status.Releases {
			doc.Releases = append(doc.Releases, c.affectedRelease(ctx, typed, affected))
		}
	}
	doc.Cluster, doc.Kind, doc.Namespace, doc.Name = p.cluster, p.kind, p.GetNamespace(), p.GetName()
	return doc
}

func releaseFromStatus(object *v1alpha1.ReleasePreview) report.Release {
	release := report.Release{Namespace: object.Spec.ReleaseRef.Namespace, Name: object.Spec.ReleaseRef.Name, Result: object.Status.Result, Error: previewOf(object).failure()}
	if release.Namespace == "" {
		release.Namespace = object.Namespace
	}
	return release
}

// affectedRelease takes the details from the release's own preview, if that tells of the same result.
func (c *cluster) affectedRelease(ctx context.Context, parent *v1alpha1.BranchPreview, affected v1alpha1.AffectedRelease) report.Release {
	if affected.PreviewRef != nil {
		p, err := c.getPreview(ctx, affected.PreviewRef.Name)
		if child, ok := p.Object.(*v1alpha1.ReleasePreview); err == nil && ok && p.revision == parent.Status.Revision && p.verdict == affected.Verdict {
			return releaseFromStatus(child)
		}
	}
	return report.Release{Namespace: affected.Namespace, Name: affected.Name, Result: v1alpha1.Result{
		Revision: parent.Status.Revision, Verdict: affected.Verdict, Action: affected.Action, Summary: "details are not available", Truncated: true,
	}}
}
