package report

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
)

const (
	stagingRevision = "staging@sha1:1a2b3c4d5e6f1a2b3c4d5e6f1a2b3c4d5e6f1a2b"
	chartLabel      = `.metadata.labels["helm.sh/chart"]`
)

func quoted(s string) string {
	data, _ := json.Marshal(s)
	return string(data)
}

func field(path, from, to string) v1alpha1.FieldChange {
	return v1alpha1.FieldChange{Path: path, From: from, To: to}
}

func object(action v1alpha1.ResourceAction, kind, namespace, name string, fields ...v1alpha1.FieldChange) v1alpha1.ResourceChange {
	return v1alpha1.ResourceChange{
		ResourceID: v1alpha1.ResourceID{APIVersion: "v1", Kind: kind, Namespace: namespace, Name: name},
		Action:     action, Fields: fields,
	}
}

func deploymentBody(namespace, name, chart, tag string) json.RawMessage {
	return fmt.Appendf(nil, `{"apiVersion":"apps/v1","kind":"Deployment",
		"metadata":{"name":%[2]q,"namespace":%[1]q,"labels":{"helm.sh/chart":%[3]q}},
		"spec":{"replicas":2,"revisionHistoryLimit":10,"selector":{"matchLabels":{"app":%[2]q}},"template":{
		"metadata":{"labels":{"app":%[2]q}},"spec":{"containers":[{"args":["--port=9898","--level=info","--cache=on","--gzip"],
		"image":"registry.example/web:%[4]s","name":"web","ports":[{"containerPort":9898,"name":"http","protocol":"TCP"}]}],
		"dnsPolicy":"ClusterFirst"}}}}`, namespace, name, chart, tag)
}

func finish(r Release) Release {
	r.Revision, r.Basis, r.Totals = stagingRevision, v1alpha1.BasisMerge, nil
	r.Totals = new(totalsOf(r.Result))
	r.Summary = Summary(r.Result)
	return r
}

// bump is the usual change: a new image tag and chart version.
func bump(namespace, name string) Release {
	label := field(chartLabel, `"web-6.5.0"`, `"web-6.6.1"`)
	deployment := object(v1alpha1.ResourceUpdate, "Deployment", namespace, name, label,
		field(".spec.template.spec.containers[name=web].image", `"registry.example/web:6.6.0"`, `"registry.example/web:6.6.1"`))
	deployment.Rollout = true
	return finish(Release{Namespace: namespace, Name: name,
		Result: v1alpha1.Result{
			Verdict: v1alpha1.VerdictChanges, Action: v1alpha1.ActionUpgrade,
			Production: &v1alpha1.Production{State: v1alpha1.StateInSync, ReleaseVersion: 7},
			Chart:      &v1alpha1.ChartChange{Name: "web", Version: v1alpha1.Transition{From: "6.5.0", To: "6.6.1"}},
			Values:     []v1alpha1.ValueChange{{FieldChange: field(".image.tag", `"6.6.0"`, `"6.6.1"`), Source: "inline"}},
			Images:     []v1alpha1.ImageChange{{Name: "registry.example/web", Transition: v1alpha1.Transition{From: "6.6.0", To: "6.6.1"}}},
			Resources:  []v1alpha1.ResourceChange{deployment, object(v1alpha1.ResourceUpdate, "Service", namespace, name, label)},
		},
		Bodies: []Body{{deploymentBody(namespace, name, "web-6.5.0", "6.6.0"), deploymentBody(namespace, name, "web-6.6.1", "6.6.1")}, {}},
	})
}

// risky has one of everything.
func risky() Release {
	r := bump("shop", "checkout")
	r.Verdict = v1alpha1.VerdictRisky
	r.Values = append(r.Values,
		v1alpha1.ValueChange{FieldChange: v1alpha1.FieldChange{Path: ".db.password", Masked: true}, Source: "Secret/db"},
		v1alpha1.ValueChange{FieldChange: field(".config", quoted("a=1\nb=2\nc=3\nd=4\ne=5\n"), quoted("a=1\nb=2\nc=3\nd=4\ne=6\n")), Source: "ConfigMap/app"},
		v1alpha1.ValueChange{FieldChange: field(".probe.timeout", "1", "5"), Source: "chart"})
	secret := `{"kind":"Secret","data":{"password":"(masked)"}}`
	r.Resources = append(r.Resources,
		object(v1alpha1.ResourceUpdate, "Secret", "shop", "db", v1alpha1.FieldChange{Path: ".data.password", Masked: true}),
		object(v1alpha1.ResourceCreate, "CustomResourceDefinition", "", "carts.shop.example"),
		object(v1alpha1.ResourceDelete, "PersistentVolumeClaim", "shop", "carts"))
	r.Bodies = append(r.Bodies, Body{[]byte(secret), []byte(secret)},
		Body{After: []byte(`{"kind":"CustomResourceDefinition","spec":{"group":"shop.example"}}`)},
		Body{Before: []byte(`{"kind":"PersistentVolumeClaim","spec":{"resources":{"requests":{"storage":"20Gi"}}}}`)})
	r.Hooks = []v1alpha1.Hook{{Kind: "Job", Name: "migrate", Event: "pre-upgrade"}}
	r.Drift = []v1alpha1.ResourceChange{object(v1alpha1.ResourceUpdate, "Deployment", "shop", "checkout", field(".spec.replicas", "2", "5"))}
	r.Findings = []v1alpha1.Finding{
		v1alpha1.NewFinding(v1alpha1.UnusedValue, "", "The chart does not read .replica."),
		v1alpha1.NewFinding(v1alpha1.DataLoss, "PersistentVolumeClaim/shop/carts", "The claim and its 20Gi of data would be deleted."),
	}
	return finish(r)
}

func failing() Release {
	return finish(Release{Namespace: "data", Name: "queue", Result: v1alpha1.Result{
		Verdict: v1alpha1.VerdictWillFail, Action: v1alpha1.ActionUpgrade,
		Findings: []v1alpha1.Finding{v1alpha1.NewFinding(v1alpha1.RenderFailed, "", "templates/service.yaml:8:\nport is required")},
	}})
}

func unknown() Release {
	return finish(Release{Namespace: "data", Name: "cache", Error: "GitRepository/flux-system/charts has no artifact",
		Result: v1alpha1.Result{Verdict: v1alpha1.VerdictUnknown}})
}

func named(r Release) Document {
	doc := ForRelease(r)
	doc.Kind, doc.Namespace, doc.Name = v1alpha1.ReleasePreviewKind, r.Namespace, r.Name
	return doc
}

func branch(verdict v1alpha1.Verdict, releases ...Release) Document {
	return Document{Format: Format, Kind: BranchKind, Namespace: "flux-system", Name: "staging",
		Revision: stagingRevision, Basis: v1alpha1.BasisMerge, Verdict: verdict, Releases: releases}
}

func tenants(n int) []Release {
	var releases []Release
	for i := range n {
		releases = append(releases, bump(fmt.Sprintf("team-%c", 'a'+i%26), fmt.Sprintf("site%d", i+1)))
	}
	return releases
}

func wholeBranch(alike int) Document {
	doc := branch(v1alpha1.VerdictWillFail, append(tenants(alike), risky(), unknown(), failing())...)
	doc.Basis, doc.BasisReason = v1alpha1.BasisTip, "the source is a Bucket"
	doc.Resources = []v1alpha1.ResourceChange{object(v1alpha1.ResourceDelete, "Namespace", "", "legacy")}
	doc.Findings = []v1alpha1.Finding{v1alpha1.NewFinding(v1alpha1.Prune, "Namespace/legacy", "It would be deleted with all that it holds.")}
	return doc
}

// huge returns a release whose fields come to more than 5 MB.
func huge() Release {
	r := risky()
	for i := range 2500 {
		text := strings.Repeat(fmt.Sprintf("setting %d <é>\n", i), 50)
		from, to := quoted(text+"old\n"), quoted(text+"new\n")
		r.Values = append(r.Values, v1alpha1.ValueChange{FieldChange: field(fmt.Sprintf(".files.f%d", i), `"a"`, `"b"`)})
		r.Resources = append(r.Resources, object(v1alpha1.ResourceUpdate, "ConfigMap", "shop", fmt.Sprintf("file-%d", i), field(".data.text", from, to)))
		r.Findings = append(r.Findings, v1alpha1.NewFinding(v1alpha1.UnusedValue, "", fmt.Sprintf("The chart does not read .files.f%d.", i)))
	}
	r.Findings = append(r.Findings, v1alpha1.NewFinding(v1alpha1.Rejected, "ConfigMap/shop/file-9", strings.Repeat("too long ", 1<<14)))
	return finish(r)
}
