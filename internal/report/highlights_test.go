package report

import (
	"fmt"
	"strings"
	"testing"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

const imagePath = ".spec.template.spec.containers[name=app].image"

var oldDigest, newDigest = "sha256:" + strings.Repeat("a1", 32), "sha256:" + strings.Repeat("b2", 32)

// upgrade changes an image's tag, and keeps the chart.
func upgrade(name, from, to string) Release {
	r := bump("apps", name)
	r.Chart = nil
	r.Values = []v1alpha1.ValueChange{{FieldChange: field(".image.tag", quoted(from), quoted(to)), Source: "inline"}}
	r.Images = []v1alpha1.ImageChange{{Name: "registry.example/app", Transition: v1alpha1.Transition{From: from, To: to}}}
	r.Resources, r.Bodies = []v1alpha1.ResourceChange{imageBump(name, from, to)}, []Body{{}}
	return finish(r)
}

func imageBump(name, from, to string) v1alpha1.ResourceChange {
	return object(v1alpha1.ResourceUpdate, "Deployment", "apps", name, field(imagePath, quoted("registry.example/app:"+from), quoted("registry.example/app:"+to)))
}

func withObjects(doc Document, changes ...v1alpha1.ResourceChange) Document {
	doc.Resources = changes
	return doc
}

func TestFirstLineSaysWhatChanges(t *testing.T) {
	changes := func(releases ...Release) Document { return branch(v1alpha1.VerdictChanges, releases...) }
	shop, setting, secret, byRevision := upgrade("shop", "2.7.0", "2.8.0"), upgrade("shop", "1", "2"), upgrade("shop", "1", "2"), upgrade("shop", "2.7.0", "2.8.0")
	setting.Images, setting.Values[0].FieldChange = nil, field(".replicas", "1", "3")
	secret.Images, secret.Values[0].FieldChange = nil, v1alpha1.FieldChange{Path: ".password", Masked: true}
	byRevision.Chart = &v1alpha1.ChartChange{Version: v1alpha1.Transition{From: "1.0.0+aaa", To: "1.0.0+bbb"}}
	source := object(v1alpha1.ResourceUpdate, "OCIRepository", "apps", "chart", field(".spec.ref.tag", `"6.5.0"`, `"6.6.1"`))
	for _, tc := range []struct {
		doc  Document
		want string
	}{
		{named(shop), "upgrades apps/shop: 2.7.0 → 2.8.0"},
		{named(bump("apps", "web")), "upgrades apps/web: 6.5.0 → 6.6.1"},
		{named(byRevision), "upgrades apps/shop: 2.7.0 → 2.8.0"},
		{named(setting), "upgrades apps/shop: .replicas 1 → 3"},
		{named(secret), "upgrades apps/shop"},
		{changes(shop), "affects 1 release (shop: 2.7.0 → 2.8.0)"},
		{changes(shop, upgrade("till", "2.7.0", "2.8.0"), upgrade("web", "1.0", "1.1")), "affects 3 releases (shop and 1 more: 2.7.0 → 2.8.0; web: 1.0 → 1.1)"},
		{changes(upgrade("a", "1", "2"), upgrade("b", "1", "3"), upgrade("c", "1", "4"), upgrade("d", "1", "5")), "affects 4 releases (a: 1 → 2; b: 1 → 3; c: 1 → 4; …)"},
		{withObjects(changes(), imageBump("shop", "2.7.0", "2.8.0")), "affects 1 plain object (Deployment/shop: 2.7.0 → 2.8.0)"},
		{withObjects(changes(bump("apps", "web")), source), "affects 1 release and 1 plain object (web: 6.5.0 → 6.6.1)"},
	} {
		if got, _, _ := strings.Cut(Chat(tc.doc, Plain, Size{}), "\n"); got != "🔵 Changes: merging staging "+tc.want {
			t.Errorf("got %q, want it to end in %q", got, tc.want)
		}
	}
}

func TestDigestShowsOnce(t *testing.T) {
	from, to := "1.0@"+oldDigest, "1.0@"+newDigest
	pinned := upgrade("shop", from, to)
	for _, doc := range []Document{named(pinned), branch(v1alpha1.VerdictChanges, pinned), withObjects(branch(v1alpha1.VerdictChanges), imageBump("shop", from, to))} {
		for _, markup := range []Markup{Plain, Comment} {
			first, rest, _ := strings.Cut(Chat(doc, markup, Size{}), "\n")
			if !strings.Contains(first, oldDigest[:19]+" → ") || !strings.Contains(first, newDigest[:19]) || strings.Contains(first, newDigest[:20]) || strings.Contains(rest, "sha256") {
				t.Errorf("markup %d:\n%s\n%s", markup, first, rest)
			}
		}
	}
}

func TestEqualObjectChangesFold(t *testing.T) {
	var changes []v1alpha1.ResourceChange
	for i := range 11 {
		name := fmt.Sprint("app", i)
		changes = append(changes, object(v1alpha1.ResourceUpdate, "Deployment", "apps", name, field(".spec.template.spec.containers[name="+name+"].resources.limits.memory", `"1Gi"`, `"2Gi"`)))
	}
	changes = append(changes, object(v1alpha1.ResourceUpdate, "Deployment", "apps", "odd", field(".spec.template.spec.containers[name=odd].resources.limits.memory", `"1Gi"`, `"3Gi"`)))
	for _, name := range []string{"first", "second"} {
		changes = append(changes, object(v1alpha1.ResourceUpdate, "Secret", "apps", name, v1alpha1.FieldChange{Path: ".data.key", Masked: true}))
	}
	doc := withObjects(branch(v1alpha1.VerdictChanges), changes...)
	for _, markup := range []Markup{Plain, Comment} {
		_, got, _ := strings.Cut(Chat(doc, markup, Size{}), "\n")
		if strings.Count(got, "2Gi") != 1 || strings.Count(got, "the same in") != 1 || !strings.Contains(got, "the same in 11 objects") || !strings.Contains(got, "3Gi") ||
			!strings.Contains(got, "Secret/apps/second") || strings.Contains(got, "more object") || strings.Contains(got, "apps/app10") != (markup == Comment) {
			t.Errorf("markup %d:\n%s", markup, got)
		}
	}
}
