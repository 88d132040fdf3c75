package caution

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/report"
)

var groups = map[string]string{
	"Deployment": "apps/v1", "StatefulSet": "apps/v1", "Job": "batch/v1", "CronJob": "batch/v1",
	"Role": "rbac.authorization.k8s.io/v1", "RoleBinding": "rbac.authorization.k8s.io/v1", "ClusterRole": "rbac.authorization.k8s.io/v1", "ClusterRoleBinding": "rbac.authorization.k8s.io/v1",
	"Ingress": "networking.k8s.io/v1", "NetworkPolicy": "networking.k8s.io/v1", "HTTPRoute": "gateway.networking.k8s.io/v1",
	"ExternalSecret": "external-secrets.io/v1", "Certificate": "cert-manager.io/v1", "Cluster": "postgresql.cnpg.io/v1", "ServiceMonitor": "monitoring.coreos.com/v1",
	"OCIRepository": "source.toolkit.fluxcd.io/v1",
}

// change takes Kind/name, and the fields of each side in YAML's flow style. An empty side does not exist.
func change(id, before, after string) report.Object {
	kind, name, _ := strings.Cut(id, "/")
	resource := v1alpha1.ResourceChange{ResourceID: v1alpha1.ResourceID{APIVersion: groups[kind], Kind: kind, Namespace: "shop", Name: name}, Action: v1alpha1.ResourceUpdate}
	if resource.APIVersion == "" {
		resource.APIVersion = "v1"
	}
	if strings.HasPrefix(kind, "ClusterRole") || kind == "Namespace" {
		resource.Namespace = ""
	}
	body := func(fields string) json.RawMessage {
		if fields == "" {
			return nil
		}
		var content map[string]any
		if err := yaml.Unmarshal([]byte("{"+fields+"}"), &content); err != nil {
			panic(err)
		}
		content["apiVersion"], content["kind"] = resource.APIVersion, kind
		named := fieldpath.With(content, fieldpath.Keys("metadata", "name"), name)
		return json.RawMessage(fieldpath.JSON(fieldpath.With(named, fieldpath.Keys("metadata", "namespace"), resource.Namespace)))
	}
	if before == "" {
		resource.Action = v1alpha1.ResourceCreate
	} else if after == "" {
		resource.Action = v1alpha1.ResourceDelete
	}
	object := report.NewObject(resource, report.Body{Before: body(before), After: body(after)})
	object.Fields = fieldsOf(object)
	return object
}

// pods returns a workload's fields. container and pod go into those.
func pods(container, pod string) string {
	return fmt.Sprintf("spec: {template: {metadata: {labels: {app: web}}, spec: {containers: [{name: web, %s}], %s}}}", container, pod)
}

// standIn is a cluster with the Secret live, whose key is user, and a registry that has only the tags which start with 1.
type standIn struct {
	workloads []Workload
	mu        sync.Mutex
	asked     []string
}

func (s *standIn) Input(_ context.Context, _ report.Object, key manifest.Key) (Input, error) {
	if s.asked = append(s.asked, key.Name); key.Name == "denied" {
		return Input{}, errors.New("no right")
	}
	return Input{Exists: key.Name == "live", Keys: []string{"user"}}, nil
}

func (s *standIn) Workloads(context.Context, report.Object) ([]Workload, error) {
	return slices.Clone(s.workloads), nil
}

func (s *standIn) Image(_ context.Context, _ report.Object, image string) (bool, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.asked = append(s.asked, image); strings.HasPrefix(image, "down/") {
		return false, errors.New("no answer")
	}
	return strings.Contains(image, ":1"), nil
}

func TestCautions(t *testing.T) {
	type objects = []report.Object
	const (
		getPods    = `rules: [{apiGroups: [""], resources: [pods], verbs: [get]}]`
		getSecrets = `rules: [{apiGroups: [""], resources: [pods, secrets], verbs: [get]}]`
		toWeb      = `roleRef: {kind: Role, name: web}, subjects: [{kind: ServiceAccount, name: web}]`
		admin      = `roleRef: {kind: ClusterRole, name: cluster-admin}, subjects: [{kind: Group, name: devs}]`
		restricted = `securityContext: {runAsNonRoot: true, allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}, seccompProfile: {type: RuntimeDefault}}`
		selectsWeb = `spec: {podSelector: {matchLabels: {app: web}}}`
		balanced   = `spec: {type: LoadBalancer, ports: [{port: 80}]}`
	)
	level := func(name string) string {
		return "metadata: {labels: {pod-security.kubernetes.io/enforce: " + name + "}}"
	}
	ranges := func(list string) string {
		return "spec: {type: LoadBalancer, loadBalancerSourceRanges: [" + list + "]}"
	}
	hosts := func(list string) string { return "spec: {rules: [" + list + "]}" }
	edit := func(after string) report.Object { return change("Deployment/web", pods("", ""), pods(after, "")) }
	from := func(secret string) string { return "envFrom: [{secretRef: {name: " + secret + "}}]" }
	key := func(secret, key string) string {
		return "env: [{name: A, valueFrom: {secretKeyRef: {name: " + secret + ", key: " + key + "}}}]"
	}
	volume := func(mounts, source string) report.Object {
		return change("Deployment/web", pods("", ""), pods("volumeMounts: ["+mounts+"]", "volumes: [{name: v, "+source+"}]"))
	}
	many := strings.Repeat("x,", 999) + "x"
	for name, test := range map[string]struct {
		objects objects
		// want is part of the only finding, as "Code: message", or "" for none.
		want string
	}{
		"a role gains secrets":        {objects{change("Role/web", getPods, getSecrets)}, "WiderAccess: Everybody who is bound to this role can now also get secrets."},
		"a role loses them":           {objects{change("Role/web", getSecrets, getPods)}, ""},
		"a wildcard is spelled out":   {objects{change("Role/web", `rules: [{apiGroups: ["*"], resources: ["*"], verbs: ["*"]}]`, getSecrets)}, ""},
		"a role of a billion rights":  {objects{change("Role/web", getPods, fmt.Sprintf("rules: [{apiGroups: [%s], resources: [%[1]s], verbs: [%[1]s]}]", many))}, "too many to compare"},
		"a role that nothing binds":   {objects{change("Role/web", "", getSecrets)}, ""},
		"a role that joins view":      {objects{change("ClusterRole/x", "", `metadata: {labels: {rbac.authorization.k8s.io/aggregate-to-view: "true"}}, `+getSecrets)}, "join the role view"},
		"cluster-admin":               {objects{change("ClusterRoleBinding/x", "", admin)}, "WiderAccess: It gives the ClusterRole cluster-admin to Group/devs, who can then, in the whole cluster, do anything."},
		"a binding is renamed":        {objects{change("ClusterRoleBinding/x", "", admin), change("ClusterRoleBinding/y", admin, "")}, ""},
		"a binding is labelled":       {objects{change("ClusterRoleBinding/x", admin, "metadata: {labels: {a: b}}, "+admin)}, ""},
		"an app's own modest role":    {objects{change("Role/web", "", getPods), change("RoleBinding/web", "", toWeb), change("ServiceAccount/web", "", "a: b")}, ""},
		"an app's own grave role":     {objects{change("Role/web", "", getSecrets), change("RoleBinding/web", "", toWeb), change("ServiceAccount/web", "", "a: b")}, "in namespace shop, get secrets, get pods."},
		"privileged":                  {objects{edit("securityContext: {privileged: true}")}, "WeakerPodSecurity: Its pods newly break the baseline Pod Security level (privileged)"},
		"beside a masked quantity":    {objects{edit(`resources: {limits: {cpu: "(masked)"}}, securityContext: {privileged: true, runAsUser: "(masked)"}`)}, "(privileged)"},
		"privileged as before":        {objects{change("Deployment/web", pods("securityContext: {privileged: true}", ""), pods("args: [a], securityContext: {privileged: true}", ""))}, ""},
		"a new CronJob on the host":   {objects{change("CronJob/x", "", "spec: {jobTemplate: {"+pods("", "hostNetwork: true")+"}}")}, "(host namespaces)"},
		"no longer restricted":        {objects{change("Deployment/web", pods(restricted, ""), pods("", ""))}, "no longer meet the restricted"},
		"a namespace's level":         {objects{change("Namespace/shop", level("restricted"), level("baseline"))}, "from restricted to baseline"},
		"its label is dropped":        {objects{change("Namespace/shop", level("baseline"), "a: b")}, "from baseline to the cluster's default"},
		"its level is raised":         {objects{change("Namespace/shop", level("baseline"), level("restricted"))}, ""},
		"a policy is deleted":         {objects{change("NetworkPolicy/a", selectsWeb, "")}, "NetworkPolicyRemoved: It is deleted."},
		"a policy is renamed":         {objects{change("NetworkPolicy/a", selectsWeb, ""), change("NetworkPolicy/b", "", selectsWeb)}, ""},
		"a policy goes with its app":  {objects{change("NetworkPolicy/a", selectsWeb, ""), change("Deployment/web", pods("", ""), "")}, ""},
		"a policy drops egress":       {objects{change("NetworkPolicy/a", "spec: {policyTypes: [Ingress, Egress]}", "spec: {policyTypes: [Ingress]}")}, "no longer limits egress"},
		"a load balancer":             {objects{change("Service/a", "spec: {type: ClusterIP}", balanced)}, "Exposed: It gets a load balancer"},
		"a new inner Service":         {objects{change("Service/a", "", "spec: {ports: [{port: 80}]}")}, ""},
		"a load balancer as before":   {objects{change("Service/a", balanced, "metadata: {labels: {a: b}}, "+balanced)}, ""},
		"another outer port":          {objects{change("Service/a", balanced, "spec: {type: LoadBalancer, ports: [{port: 80}, {port: 22}]}")}, "also on port 22/TCP"},
		"no longer internal":          {objects{change("Service/a", `metadata: {annotations: {service.beta.kubernetes.io/azure-load-balancer-internal: "true"}}, `+balanced, balanced)}, "no longer marked as internal"},
		"wider source ranges":         {objects{change("Service/a", ranges("10.0.0.0/8"), ranges("0.0.0.0/0"))}, "from 0.0.0.0/0"},
		"narrower source ranges":      {objects{change("Service/a", ranges("10.0.0.0/8"), ranges("10.1.0.0/16"))}, ""},
		"another host":                {objects{change("Ingress/a", hosts("{host: a.test}"), hosts("{host: a.test}, {host: 'b.‹s/DOMAIN›'}"))}, "Exposed: It newly serves b.‹s/DOMAIN›,"},
		"an Ingress is renamed":       {objects{change("Ingress/a", hosts("{host: a.test}"), ""), change("Ingress/b", "", hosts("{host: a.test}"))}, ""},
		"another gateway":             {objects{change("HTTPRoute/a", "spec: {parentRefs: [{name: inner}]}", "spec: {parentRefs: [{name: outer}]}")}, "served by Gateway shop/outer"},
		"zero replicas":               {objects{change("StatefulSet/a", "spec: {replicas: 2}", "spec: {replicas: 0}")}, "ScaledToZero: "},
		"zero as before":              {objects{change("StatefulSet/a", "spec: {replicas: 0}", "spec: {replicas: 0, a: b}")}, ""},
		"a source's major":            {objects{change("OCIRepository/a", "spec: {ref: {tag: 1.9.0}}", "spec: {ref: {tag: 2.0.0}}")}, "MajorVersion: It goes from 1.9.0 to 2.0.0."},
		"a missing image":             {objects{edit("image: web:2")}, "ImageNotFound: The registry does not have web:2."},
		"an image that is there":      {objects{edit("image: web:1")}, ""},
		"an image as before":          {objects{change("Deployment/web", pods("image: web:2", ""), pods("image: web:2, args: [a]", ""))}, ""},
		"an image that is not pulled": {objects{edit("image: web:2, imagePullPolicy: Never")}, ""},
		"a registry that is down":     {objects{edit("image: down/web:2")}, "NotChecked: The preview could not look for down/web:2: no answer."},
		"a secret image":              {objects{edit("image: 'web:‹s/TAG›'")}, "NotChecked: The preview could not look for web:‹s/TAG›: the name depends on a secret"},
		"a missing Secret":            {objects{edit(from("db"))}, "MissingReference: It needs Secret/shop/db, which"},
		"a live Secret":               {objects{edit(key("live", "user"))}, ""},
		"a missing key":               {objects{edit(key("live", "pass"))}, "It needs the key pass of Secret/shop/live,"},
		"an optional Secret":          {objects{edit(from("db, optional: true"))}, ""},
		"a secret name":               {objects{edit(from("'db-‹s/X›'"))}, ""},
		"a Secret out of reach":       {objects{edit(from("denied"))}, "NotChecked: The preview could not look for Secret/shop/denied: no right."},
		"missing as before":           {objects{change("Deployment/web", pods(from("db"), ""), pods("args: [a], "+from("db"), ""))}, ""},
		"the merge brings it":         {objects{edit(key("db", "a")), change("Secret/db", "", `data: {a: "(masked)"}`)}, ""},
		"without the key":             {objects{edit(key("db", "b")), change("Secret/db", "", `data: {a: "(masked)"}`)}, "the key b of Secret/shop/db"},
		"an ExternalSecret":           {objects{edit(key("db", "a")), change("ExternalSecret/x", "", "spec: {target: {name: db}, data: [{secretKey: a}]}")}, ""},
		"one without the key":         {objects{edit(key("db", "b")), change("ExternalSecret/db", "", "spec: {data: [{secretKey: a}]}")}, "the key b of Secret/shop/db"},
		"a Certificate":               {objects{edit(key("db", "tls.crt")), change("Certificate/x", "", "spec: {secretName: db}")}, ""},
		"an operator may make it":     {objects{edit(from("pg-app")), change("Cluster/pg", "", "spec: {}")}, "NotChecked: The preview could not look for Secret/shop/pg-app: it is not there yet, but may come with Cluster/shop/pg."},
		"a monitor makes nothing":     {objects{edit(from("web-db")), change("ServiceMonitor/web", "", "spec: {}")}, "MissingReference: "},
		"a Job may make it":           {objects{edit(from("cert")), change("Job/gen", "", pods("args: [--secret-name=cert]", ""))}, "may come with Job/shop/gen"},
		"a missing claim":             {objects{volume("", "persistentVolumeClaim: {claimName: data}")}, "It needs PersistentVolumeClaim/shop/data,"},
		"a projected ConfigMap":       {objects{volume("{name: v}", "projected: {sources: [{configMap: {name: c}}, {configMap: {name: kube-root-ca.crt}}]}")}, "It needs ConfigMap/shop/c,"},
		"a volume that is not used":   {objects{volume("", "secret: {secretName: db}")}, ""},
		"deleted under a workload":    {objects{change("Secret/used", `data: {a: "(masked)"}`, "")}, "MissingReference: The merge takes away Secret/shop/used, which is still needed by the bystander."},
		"its key is removed":          {objects{change("Secret/used", `data: {a: "(masked)", b: "(masked)"}`, `data: {b: "(masked)"}`)}, "takes away the key a of Secret/shop/used,"},
		"another key is removed":      {objects{change("Secret/used", `data: {a: "(masked)", b: "(masked)"}`, `data: {a: "(masked)"}`)}, ""},
		"its promiser is deleted":     {objects{change("ExternalSecret/used", "spec: {data: [{secretKey: a}]}", "")}, "takes away Secret/shop/used,"},
		"deleted with the workload":   {objects{change("Secret/used", `data: {a: "(masked)"}`, ""), change("Deployment/bystander", pods(key("used", "a"), ""), "")}, ""},
		"deleted, and then promised":  {objects{change("Secret/used", `data: {a: "(masked)"}`, ""), change("ExternalSecret/used", "", "spec: {dataFrom: [{}]}")}, ""},
	} {
		bystander := change("Deployment/bystander", "", pods(key("used", "a"), ""))
		cluster := &standIn{workloads: []Workload{{Key: KeyOf(bystander), Content: bystander.After(), Name: func() string { return "the bystander" }}}}
		part := Part{Objects: test.objects, Cluster: cluster}
		result := Check(t.Context(), part, NewMerge(part))
		var got []string
		for _, finding := range slices.Concat(result.Found, result.Unchecked) {
			got = append(got, string(finding.Code)+": "+finding.Message)
		}
		if len(got) != min(len(test.want), 1) || !strings.Contains(strings.Join(got, ""), test.want) {
			t.Errorf("%s: want %q, got %q", name, test.want, got)
		}
		if slices.ContainsFunc(cluster.asked, report.IsVeiled) {
			t.Errorf("%s: asked for %q", name, cluster.asked)
		}
	}
}

func TestVersionSteps(t *testing.T) {
	for want, pairs := range map[step][]string{
		withinMajor: {"1.2.3 1.3.0", "v1.9 v1.10", "0.4.0 0.5.0", "1.0.0+abc 1.0.0+def", "1.25-alpine 1.26-alpine", "1.2.3 1.2", "2024.12.1 2025.1.0", "2.0.0-rc9 2.0.0-rc10", "2.0.0-rc.1 2.0.0", "latest@sha256:a latest@sha256:b",
			"1.2.3-r5 1.2.3-r10", "1.2.3-debian-12-r5 1.2.4-debian-12-r0", "4.0.1-ls99 4.0.1-ls100", "3.12-alpine3.19 3.12-alpine3.20", "1.2-r5 1.2.1-r0", "1.0.0-1 1.0.0-2",
			"1.40.1-c0dd5a73e 1.40.2-0fb1c2d", "2.0.0-beta.2-alpine 2.0.0-rc.1-alpine", "1.0-jammy-20240101 1.0-jammy-20240202", "v1.18.0-eksbuild.1 v1.18.0-eksbuild.2"},
		newMajor: {"1.9.0 2.0.0", "16 17", "v0.9.0 1.0.0", "16.4-alpine 17.0-alpine@sha256:a"},
		backwards: {"1.10.0 1.9.0", "2.0.0 1.9.9", "2.0.0 2.0.0-rc.1", "2.0.0-rc10 2.0.0-rc9", "2025.1.0 2024.12.1",
			"1.2.3-r5 1.2.3-r1", "4.0.1-ls200 4.0.1-ls100", "2.0.0-rc-2 2.0.0-rc-1", "16.4-alpine 16.3-bookworm"},
		unordered: {"9876543 1234567", "sha-abc sha-123", "1.0.0 latest", " 1.0.0", "1.0.0 ‹s/TAG›", "5.1.0 2025.1.0",
			"16.4-bookworm 16.4-alpine", "16.4-bookworm 16.5-alpine", "1.2.3 1.2.3-debug", "1.2.3 1.3.0-rc.1", "1.0.0-abc123 1.0.0-def456", "1.0.0-9876543 1.0.0-1234567",
			"12.4.0-runtime 12.4.0-devel", "12.4.0 12.4.0-devel", "2.14-pg16 2.15-pg17", "1.2.3-debian-11-r5 1.2.4-debian-12-r0"},
	} {
		for _, pair := range pairs {
			from, to, _ := strings.Cut(pair, " ")
			if got := stepOf(v1alpha1.Transition{From: from, To: to}); got != want {
				t.Errorf("%s: want step %d, got %d", pair, want, got)
			}
		}
	}
}

func TestOnlyVersions(t *testing.T) {
	bump := func(before, after string) report.Object {
		return change("Deployment/web", pods(before, ""), pods(after, ""))
	}
	minor := bump("image: web:1.2.0", "image: web:1.3.0")
	upgrade := func(to string, values ...v1alpha1.ValueChange) *report.Release {
		return &report.Release{Result: v1alpha1.Result{Action: v1alpha1.ActionUpgrade, Values: values, Chart: &v1alpha1.ChartChange{Version: v1alpha1.Transition{From: "4.0.0", To: to}}}}
	}
	value := func(path, from, to string) v1alpha1.ValueChange {
		return v1alpha1.ValueChange{FieldChange: v1alpha1.FieldChange{Path: path, From: from, To: to}, Source: "inline"}
	}
	short := func(before, after string) report.Object {
		return bump("image: web:1.2, "+before, "image: web:1.3, "+after)
	}
	label := func(key, before, after string) report.Object {
		return change("Service/a", "metadata: {labels: {"+key+": "+before+"}}", "metadata: {labels: {"+key+": "+after+"}}")
	}
	masked := minor
	masked.Fields = append(slices.Clone(minor.Fields), v1alpha1.FieldChange{Path: ".spec.template.spec.containers[name=web].env[name=A].value", Masked: true})
	for name, test := range map[string]struct {
		release *report.Release
		object  report.Object
		want    bool
	}{
		"an image":            {nil, minor, true},
		"a lone number":       {nil, bump("image: 'web:7@sha256:aaaaaaaa'", "image: 'web:7@sha256:bbbbbbbb'"), true},
		"repeated in a field": {nil, bump("image: web:1.2.0, env: [{name: V, value: v1.2.0}]", "image: web:1.3.0, env: [{name: V, value: v1.3.0}]"), true},
		"through a value":     {upgrade("4.0.0", value(".image.tag", `"1.2.0"`, `"1.3.0"`)), minor, true},
		"a chart's labels":    {upgrade("4.1.0"), change("Service/a", "metadata: {labels: {helm.sh/chart: a-4.0.0}}", "metadata: {labels: {helm.sh/chart: a-4.1.0}}"), true},
		"a subchart's label":  {upgrade("4.1.0"), label("helm.sh/chart", "k8s-db-12.1.0_abc", "k8s-db-12.2.0_def"), true},
		"a version label":     {upgrade("4.1.0"), label("version", "v4.0.0", "v4.1.0"), true},
		"a short version":     {nil, short("env: [{name: APP_VERSION, value: '1.2'}]", "env: [{name: APP_VERSION, value: '1.3'}]"), true},
		"a short tag in text": {nil, short("workingDir: 'a/b:1.2 10.1.2.0'", "workingDir: 'a/b:1.3 10.1.2.0'"), true},
		"an address":          {nil, short("env: [{name: A, value: 10.1.2.0/24}]", "env: [{name: A, value: 10.1.3.0/24}]"), false},
		"a size":              {nil, short("resources: {limits: {memory: 1.2Gi}}", "resources: {limits: {memory: 1.3Gi}}"), false},
		"a bare quantity":     {nil, short("resources: {limits: {cpu: '1.2'}}", "resources: {limits: {cpu: '1.3'}}"), false},
		"a canary label":      {upgrade("4.1.0"), label("version", "v1", "canary"), false},
		"another chart label": {upgrade("4.1.0"), label("chart", "a-4.0.0", "b-4.1.0"), false},
		"a subchart's major":  {upgrade("4.1.0"), label("helm.sh/chart", "db-12.1.0", "db-13.0.0"), false},
		"a major":             {nil, bump("image: web:1.2.0", "image: web:2.0.0"), false},
		"a downgrade":         {nil, bump("image: web:1.2.0", "image: web:1.1.0"), false},
		"a commit":            {nil, bump("image: web:abc1234", "image: web:def5678"), false},
		"another repository":  {upgrade("4.1.0"), bump("image: web:1.2.0", "image: evil/web:1.3.0"), false},
		"an argument besides": {nil, bump("image: web:1.2.0", "image: web:1.3.0, args: [a]"), false},
		"a masked field":      {nil, masked, false},
		"a value besides":     {upgrade("4.0.0", value(".debug", "false", "true")), minor, false},
		"a chart's major":     {upgrade("5.0.0"), minor, false},
		"a new object":        {upgrade("4.1.0"), change("Service/a", "", "a: b"), false},
		"no version at all":   {upgrade("4.0.0+abc"), change("Service/a", "metadata: {labels: {chart: a}}", "metadata: {labels: {chart: b}}"), false},
	} {
		if only, bumps := OnlyVersions(Part{Release: test.release, Objects: []report.Object{test.object}}); (only && bumps) != test.want {
			t.Errorf("%s: only versions: %t, bumps: %t", name, only, bumps)
		}
	}
}
