package cluster

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"

	"github.com/releasepreview/releasepreview/internal/applier"
	"github.com/releasepreview/releasepreview/internal/applier/helmrelease"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

// unreadableCharts stands in for the applier of releases, in a cluster whose charts cannot be had.
type unreadableCharts struct{ helmrelease.Applier }

var errNoChart = errors.New("no chart can be had")

func (unreadableCharts) Run(context.Context, applier.Reader, *unstructured.Unstructured) (applier.Output, error) {
	return applier.Output{}, errNoChart
}

func (unreadableCharts) Nests(context.Context, applier.Reader, *unstructured.Unstructured) (bool, error) {
	return false, errNoChart
}

// fileProducer is a Producer that publishes spec.file, with TOKEN replaced from the Secret in spec.valuesFrom.
type fileProducer struct{}

func (fileProducer) Kind() schema.GroupKind {
	return schema.GroupKind{Group: "producers.example.com", Kind: "Bundle"}
}

func (fileProducer) ProducesArtifact() {}

func (fileProducer) Run(ctx context.Context, in applier.Reader, spec *unstructured.Unstructured) (applier.Output, error) {
	text := field[string](spec, "spec", "file")
	for _, id := range valuesOf(spec) {
		input, err := in.Input(ctx, id)
		if err != nil {
			return applier.Output{}, err
		}
		source, err := in.SecretSource(ctx, id.NamespacedName(), "TOKEN")
		if err != nil {
			return applier.Output{}, err
		}
		token, _ := dataEntry(input.Object, "TOKEN")
		text = strings.ReplaceAll(text, "TOKEN", source.String(secrets.KeyOf(id.Name, "TOKEN"), token))
	}
	return applier.Output{Files: map[string][]byte{"all.yaml": []byte(text)}}, nil
}

func TestAProducerStandsForItsArtifact(t *testing.T) {
	kind := fileProducer{}.Kind()
	bundle := func(name, data string, fields ...string) string {
		return object(kind.Group+"/v1", kind.Kind, name, spec([]string{"file: " + fieldpath.JSON(configMap(name+"-made", data))}, fields))
	}
	reader := func(name string) string {
		return kustomizationOf(name, "path: ./", "sourceRef: {kind: ExternalArtifact, name: "+name+"}")
	}
	const withToken = "valuesFrom: [{kind: Secret, name: private}]"
	b := newBed(t, secret("private", "TOKEN: plum-otter")+kustomizationOf("root"), files{"root/a.yaml": configMap("a", "")})
	b.installKind("bundles", kind)
	b.apply("operator", object("source.toolkit.fluxcd.io/v1", "ExternalArtifact", "old", "spec: {sourceRef: {apiVersion: "+kind.Group+"/v1, kind: Bundle, name: old}}"))
	artifact := b.ref("old")
	artifact.Kind = "ExternalArtifact"
	b.publishAs(artifact, files{"all.yaml": configMap("old-made", "size: small, password: plum-otter")})
	b.merge(files{"root/old.yaml": bundle("old", "size: small, password: TOKEN", withToken) + reader("old")})
	request := b.request()
	request.Release = types.NamespacedName{}

	for name, test := range map[string]struct {
		branch      files
		made, size  string
		isChanged   bool
		hasRealText bool
	}{
		"unchanged": {files{"README.md": "notes"}, "old", "small", false, true},
		"changed":   {files{"root/old.yaml": bundle("old", "size: large, password: TOKEN", withToken) + reader("old")}, "old", "large", true, false},
		"suspended": {files{"root/old.yaml": bundle("old", "size: large, password: TOKEN", withToken, "suspend: true") + reader("old")}, "old", "small", false, true},
		"new":       {files{"root/new.yaml": bundle("new", "size: tiny") + reader("new")}, "new", "tiny", true, false},
	} {
		state := b.state(request, secrets.Real, test.branch)
		scan, err := state.Scan(b.ctx)
		b.must(err)
		made, err := state.Object(b.ctx, manifest.NewKey(configMapKind, b.ns, test.made+"-made"))
		b.must(err)
		writer := manifest.NewKey(kustomizationKind, b.ns, test.made)
		if field[string](made, "data", "size") != test.size || slices.Contains(scan.Changing, writer) != test.isChanged ||
			(field[string](made, "data", "password") == "plum-otter") != test.hasRealText {
			t.Errorf("%s: got %v, and the scan is %+v", name, made, scan)
		}
		// The fake in the password's place is no change.
		if name == "changed" {
			if changes := b.reconciled(state, writer)[0].Changes; len(changes) != 1 || len(changes[0].Fields) != 1 || changes[0].Fields[0].Path.String() != ".data.size" {
				t.Errorf("the changes are %+v", changes)
			}
		}
	}
}
