package cluster

import (
	"slices"
	"testing"

	"github.com/releasepreview/releasepreview/internal/secrets"
	"github.com/releasepreview/releasepreview/internal/source"
)

func TestTheRestOfARepositoryThatIsPushed(t *testing.T) {
	pushed := func(name string) string {
		return object("source.toolkit.fluxcd.io/v1", "OCIRepository", name, "spec: {interval: 1h, url: 'oci://registry.invalid/"+name+"'}")
	}
	b := newBed(t, root+pushed("clusters")+pushed("other"), nested)
	production, other := source.Ref{Kind: "OCIRepository", Namespace: b.ns, Name: "clusters"}, source.Ref{Kind: "OCIRepository", Namespace: b.ns, Name: "other"}
	b.publishAs(production, files{"a": ""})
	b.publishAs(other, files{"b": ""})
	status := field[map[string]any](b.live(sourceID(other)), "status")
	put(status, []string{"artifact", "metadata", sourceAnnotation}, "https://git.invalid/fleet.git")
	b.setStatus(sourceID(other), status)
	request := b.request()
	request.ProductionRef = &production
	scan := func(changes files) *Scan {
		base, err := shared.simulator.Open(b.ctx, request)
		b.must(err)
		folder, err := base.Production(secrets.New(secrets.Real)).Snapshot(b.ctx, production)
		b.must(err)
		merged := b.push(changes)
		merged.Changed, folder.Origin = true, &source.Origin{Ref: b.ref("fleet"), Path: "clusters", Snapshot: merged}
		scan, err := base.Branch(folder, secrets.New(secrets.Real)).Scan(b.ctx)
		b.must(err)
		return scan
	}
	if got := scan(files{"clusters/new": ""}); len(got.Findings)+len(got.Releases) > 0 {
		t.Errorf("inside the folder: %+v", got)
	}
	// The Kustomizations read the GitRepository itself.
	if got := scan(tagged); len(got.Releases) != 1 || !slices.Equal(codes(got.Findings), []string{"NotChecked"}) || got.Findings[0].Object != other.String() {
		t.Errorf("outside it: %+v", got)
	}
}
