package cli

import (
	"context"
	"errors"
	"fmt"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/previews"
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
	return exitFor(p.CurrentVerdict())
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
			return p, turnReport(p), p.Outdated(), nil
		}
	}
	if p, doc, err = a.readReport(ctx, c, name); err != nil {
		return p, doc, "", err
	}
	return p, doc, c.outdated(ctx, p), nil
}

// outdated also asks the preview's source, if the user may, since a controller that is down changes no status.
func (c *cluster) outdated(ctx context.Context, p preview) string {
	if reason := p.Outdated(); reason != "" || p.Failure() != "" {
		return reason
	}
	if branch, err := source.Get(ctx, c, p.source()); err == nil && branch.GetArtifact() != nil && branch.GetArtifact().Revision != p.Revision {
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
		if p.Report != nil {
			doc, err = reportstore.LoadDigest(ctx, c, p.GetNamespace(), *p.Report, p.Digest)
		}
		switch {
		case err == nil:
			return p, p.WithRevisions(doc), nil
		case errors.Is(err, reportstore.ErrStale) && attempt < 4:
			// The report is written just before the status.
			time.Sleep(time.Duration(attempt) * 200 * time.Millisecond)
			continue
		case apierrors.IsForbidden(err):
			err = fmt.Errorf("the full report is in ConfigMaps of namespace %q, which you may not read", p.GetNamespace())
		}
		a.warn("%v; showing the status, which lists changed fields and no whole objects", err)
		return p, p.FromStatus(c.childReader(ctx)), nil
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
	if p.Verdict == "" {
		return fmt.Errorf(`%s has no result: %s; "kubectl preview check" looks for the cause`, p, p.Outdated()+p.Failure())
	}
	return nil
}

func (c *cluster) childReader(ctx context.Context) previews.ChildReader {
	return func(name string) *v1alpha1.ReleasePreview {
		p, _ := c.getPreview(ctx, name)
		child, _ := p.Object.(*v1alpha1.ReleasePreview)
		return child
	}
}
