package kustomize

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	fluxkustomize "github.com/fluxcd/pkg/kustomize"
	"github.com/google/go-cmp/cmp"
	"sigs.k8s.io/kustomize/kyaml/filesys"
)

// randomTree makes up a kustomization with bases. Now and then it has something that batches would get wrong.
type randomTree struct {
	*rand.Rand
	files map[string]string
	names int
}

func (r *randomTree) pick(choices ...string) string { return choices[r.IntN(len(choices))] }

func (r *randomTree) oneIn(n int, choices ...string) string {
	if r.IntN(n) > 0 {
		return ""
	}
	return r.pick(choices...)
}

func (r *randomTree) object() string {
	r.names++
	name, other := fmt.Sprint("n", r.names), fmt.Sprint("n", 1+r.IntN(12))
	if r.IntN(25) == 0 {
		name = other
	}
	metadata := "metadata: {name: " + name + r.oneIn(3, ", namespace: a", ", namespace: b") + r.oneIn(3, ", labels: {tier: web}") +
		r.oneIn(150, `, annotations: {config.kubernetes.io/local-config: "true"}`) + "}\n"
	reference := "{name: " + other + r.oneIn(2, ", namespace: a", ", namespace: b", ", namespace: default")
	account := "apiVersion: v1\nkind: ServiceAccount\n" + metadata
	if odd := r.oneIn(150, "apiVersion: v1\nkind: List\nitems: [{apiVersion: v1, kind: Secret, metadata: {name: "+name+"}}]\n", "apiVersion: v1\nkind: Namespace\n"+metadata, "a: [\n"); odd != "" {
		return odd
	}
	return r.pick(account, account,
		"apiVersion: v1\nkind: ConfigMap\n"+metadata+"data:\n  text: |"+r.pick("", "+")+"\n    line\n"+r.oneIn(3, "\n"),
		"apiVersion: v1\nkind: Service\n"+metadata+"spec: {selector: {app: web}}\n",
		"apiVersion: apps/v1\nkind: Deployment\n"+metadata+"spec: {template: {spec: {serviceAccountName: "+other+", containers: [{name: c, image: web, envFrom: [{configMapRef: {name: "+other+"}}]}]}}}\n",
		"apiVersion: rbac.authorization.k8s.io/v1\nkind: "+r.pick("RoleBinding", "ClusterRoleBinding")+"\n"+metadata+
			"roleRef: {apiGroup: rbac.authorization.k8s.io, kind: Role, name: "+other+"}\nsubjects: ["+reference+", kind: ServiceAccount}]\n",
		"apiVersion: admissionregistration.k8s.io/v1\nkind: ValidatingWebhookConfiguration\n"+metadata+"webhooks: [{name: w, clientConfig: {service: "+reference+"}}}]\n")
}

func (r *randomTree) file() string {
	text := r.oneIn(4, "---\n", "# A comment.\n", "\ufeff") + r.object()
	for range r.IntN(3) {
		text += r.pick("---\n", "--- # Next.\n", "---\n---\n", "---\n# Nothing.\n---\n") + r.object()
	}
	if r.IntN(4) == 0 {
		text = strings.TrimSuffix(text, "\n")
	}
	return strings.ReplaceAll(text, "\n", r.pick("\n", "\n", "\r\n"))
}

func (r *randomTree) folder(path string, depth int) {
	var resources []string
	for i := range 2 + r.IntN(3) {
		name := fmt.Sprint("part", i)
		if depth > 0 && r.IntN(3) == 0 {
			r.folder(path+"/"+name, depth-1)
		} else {
			name += ".yaml"
			r.files[path+"/"+name] = r.file()
		}
		resources = append(resources, name)
	}
	r.files[path+"/patch.yaml"] = "{apiVersion: apps/v1, kind: Deployment, metadata: {name: any}, spec: {replicas: 2}}"
	const renames = `{target: {kind: ConfigMap, name: %s}, patch: '[{"op":"replace","path":"/metadata/name","value":"%s"}]'}`
	r.files[path+"/kustomization.yaml"] = "resources: [" + strings.Join(resources, ", ") + r.oneIn(60, ", "+resources[0]) + "]\n" +
		r.oneIn(2, "namespace: a\n", "namespace: c\n") +
		r.oneIn(3, "labels: [{pairs: {team: x}, includeSelectors: true}]\n", "commonAnnotations: {owner: x}\n", "images: [{name: web, newTag: v2}]\n", "buildMetadata: [originAnnotations]\n") +
		r.oneIn(25, "namePrefix: p-\n", "configMapGenerator: [{name: n3, literals: [a=b]}]\n", "replicas: [{name: n2, count: 2}]\n", "sortOptions: {order: legacy}\n") +
		r.oneIn(3,
			`patches: [{target: {labelSelector: tier=web}, patch: '[{"op":"add","path":"/metadata/labels/seen","value":"x"}]'}]`,
			`patches: [{target: {kind: Deployment}, patch: '{apiVersion: apps/v1, kind: Deployment, metadata: {name: any}, spec: {replicas: 3}}'}]`,
			`patches: [{target: {kind: RoleBinding}, patch: '[{"op":"add","path":"/subjects/-","value":{"kind":"ServiceAccount","name":"n2"}}]'}]`,
			`patches: [{target: {kind: Deployment}, path: patch.yaml}]`,
			`patches: [{target: {name: n4}, patch: '{$patch: delete, apiVersion: v1, kind: Any, metadata: {name: any}}'}]`,
			"patches: ["+fmt.Sprintf(renames, "n1", "n9")+", "+fmt.Sprintf(renames, "n9", "n1")+"]")
}

func inMemory(t testing.TB, files map[string]string) *build {
	disk := filesys.MakeFsInMemory()
	for name, content := range files {
		if err := disk.WriteFile(name, []byte(content)); err != nil {
			t.Fatal(err)
		}
	}
	return &build{files: &overlay{FileSystem: disk, root: "/", replaced: map[string][]byte{}, touched: map[string]bool{}}}
}

// checkAgainstFlux builds a tree in batches, reusing an earlier build's. It returns nil if the tree takes no batches.
func checkAgainstFlux(t *testing.T, files map[string]string, earlier *Result) (result *Result, reused bool) {
	t.Helper()
	b := inMemory(t, files)
	b.KnownBatches = earlier.batchDigests()
	objects, err := b.objects("/app", 2)
	if err != nil || b.batches == nil {
		return nil, false
	}
	result, reused = &Result{Objects: objects, Batches: b.batches}, slices.ContainsFunc(objects, func(o Object) bool { return o.JSON == nil })
	result.completeFrom(earlier)
	whole, err := fluxkustomize.Build(b.files, "/app")
	if err != nil {
		t.Fatalf("the batches pass, and Flux's build fails: %v\n%v", err, files)
	}
	var got, want []string
	for _, object := range result.Objects {
		got = append(got, string(object.JSON))
	}
	for _, one := range whole.Resources() {
		text, _ := one.MarshalJSON()
		want = append(want, string(text))
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("%s\nfrom %v", diff, files)
	}
	return result, reused
}

// edit changes the tree as a commit might.
func (r *randomTree) edit() {
	name := r.pick(slices.Sorted(maps.Keys(r.files))...)
	switch base := path.Base(name); {
	case base == "patch.yaml":
		r.files[name] = strings.Replace(r.files[name], "replicas: ", "replicas: 1", 1)
	case base != "kustomization.yaml":
		r.files[name] = r.pick(r.file(), r.files[name]+"\n---\n"+r.object())
	case r.IntN(3) == 0:
		r.files[strings.TrimSuffix(name, "aml")+"ml"] = r.files[name]
	default:
		r.files[name] = r.pick("commonLabels: {edited: x}\n"+r.files[name], strings.ReplaceAll(r.files[name], "namespace: ", "namespace: x"))
	}
}

func TestBatchesEqualFluxsBuild(t *testing.T) {
	const trees = 100
	batched, reusing := 0, 0
	for seed := range uint64(trees) {
		tree := &randomTree{Rand: rand.New(rand.NewPCG(seed, 0)), files: map[string]string{}}
		tree.folder("/app", 2)
		result, _ := checkAgainstFlux(t, tree.files, nil)
		if result != nil {
			batched++
		}
		for edits, reused := 0, false; result != nil && edits < 4; edits++ {
			tree.edit()
			if result, reused = checkAgainstFlux(t, tree.files, result); reused {
				reusing++
			}
		}
	}
	if batched < trees/4 || batched == trees || reusing < trees/4 {
		t.Errorf("%d of %d trees were built in batches, and %d builds reused some", batched, trees, reusing)
	}
}

func BenchmarkLargeFolder(b *testing.B) {
	for _, size := range []int{200, 2000} {
		files := map[string]string{"/app/kustomization.yaml": "namespace: apps\nresources:\n"}
		for i := range size {
			files[fmt.Sprintf("/app/%d.yaml", i)] = configMap(fmt.Sprint("n", i), "1")
			files["/app/kustomization.yaml"] += fmt.Sprintf("- %d.yaml\n", i)
		}
		tree := inMemory(b, files)
		b.Run(fmt.Sprint("whole-", size), func(b *testing.B) {
			for b.Loop() {
				if _, err := tree.kustomize("/app"); err != nil {
					b.Fatal(err)
				}
			}
		})
		b.Run(fmt.Sprint("batches-", size), func(b *testing.B) {
			for b.Loop() {
				if _, ok := tree.inBatches("/app", batchSize); !ok {
					b.Fatal("not built in batches")
				}
			}
		})
	}
}

// BenchmarkOneChangeInLargeFolder is a worker's whole job, on disk, where the caller has every batch but one.
func BenchmarkOneChangeInLargeFolder(b *testing.B) {
	in := buildInput{Root: b.TempDir(), Path: "/", Spec: []byte("{}")}
	write := func(name, text string) {
		if err := os.WriteFile(filepath.Join(in.Root, name), []byte(text), 0o600); err != nil {
			b.Fatal(err)
		}
	}
	index := "namespace: apps\nresources:\n"
	for i := range 2000 {
		write(fmt.Sprint(i, ".yaml"), configMap(fmt.Sprint("n", i), "1"))
		index += fmt.Sprintf("- %d.yaml\n", i)
	}
	write("kustomization.yaml", index)
	first, err := runBuild(in, nil)
	if in.KnownBatches = first.batchDigests(); err != nil || len(in.KnownBatches) == 0 {
		b.Fatal("not built in batches: ", err, first.Problem)
	}
	write("0.yaml", configMap("n0", "2"))
	for b.Loop() {
		if _, err := runBuild(in, nil); err != nil {
			b.Fatal(err)
		}
	}
}
