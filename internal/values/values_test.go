package values

import (
	"context"
	"strings"
	"testing"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

// documents stands in for the cluster: each name is a ConfigMap and a Secret with that values.yaml.
type documents struct {
	client.Reader
	byName map[string]string
}

func (d documents) Get(_ context.Context, key client.ObjectKey, into client.Object, _ ...client.GetOption) error {
	text, found := d.byName[key.Name]
	if !found {
		return apierrors.NewNotFound(schema.GroupResource{}, key.Name)
	}
	switch object := into.(type) {
	case *corev1.Secret:
		object.Data = map[string][]byte{"values.yaml": []byte(text)}
	case *corev1.ConfigMap:
		object.Data = map[string]string{"values.yaml": text}
	}
	return nil
}

func parse[T any](t *testing.T, text string) (value T) {
	t.Helper()
	if err := yaml.Unmarshal([]byte(text), &value); err != nil {
		t.Fatal(err)
	}
	return value
}

func compose(t *testing.T, spec string, mode secrets.Mode) (*Composed, error) {
	t.Helper()
	reader := documents{byName: map[string]string{
		"base": "\ufeffdb: {host: a, port: 1}\r\n", "empty": "", "over-7f8g9h2k4m": "db: {port: 2}", "tag": "v2", "broken": "a: b\nhidden: [",
	}}
	return Compose(t.Context(), reader, &helmv2.HelmRelease{Spec: parse[helmv2.HelmReleaseSpec](t, spec)}, Using(secrets.New(mode)))
}

func TestCompose(t *testing.T) {
	const spec = `
values: {image: {tag: v1, name: app}}
valuesFrom:
- {kind: ConfigMap, name: base}
- {kind: Secret, name: empty}
- {kind: Secret, name: over-7f8g9h2k4m}
- {kind: Secret, name: absent, optional: true}
- {kind: ConfigMap, name: tag, targetPath: image.tag}`
	composed, err := compose(t, spec, secrets.Real)
	if err != nil {
		t.Fatal(err)
	}
	if got := fieldpath.JSON(composed.Values); got != `{"db":{"host":"a","port":2},"image":{"name":"app","tag":"v2"}}` || !composed.FromSecret {
		t.Errorf("the values are %s", got)
	}
	for path, want := range map[string]string{"db.host": "ConfigMap/base", "db.port": "Secret/over", "image.tag": "ConfigMap/tag", "image.name": "inline", "other": ""} {
		if got := composed.SourceOf(fieldpath.Keys(strings.Split(path, ".")...)); got != want {
			t.Errorf("%s comes from %q, want %q", path, got, want)
		}
	}
	shadow, err := compose(t, spec, secrets.Control)
	if err != nil {
		t.Fatal(err)
	}
	if changes := fieldpath.Diff(composed.Values, shadow.Values); len(changes) != 1 || changes[0].Path.String() != ".db.port" {
		t.Errorf("the control run changes %+v", changes)
	}
}

func TestComposeNamesTheReference(t *testing.T) {
	for reference, want := range map[string]string{
		"{kind: Secret, name: absent}":                "valuesFrom Secret/absent does not exist",
		"{kind: ConfigMap, name: base, valuesKey: x}": "valuesFrom ConfigMap/base has no key x",
		"{kind: Secret, name: broken}":                "valuesFrom Secret/broken does not hold a YAML mapping in key values.yaml (line 2)",
	} {
		_, err := compose(t, "valuesFrom: ["+reference+"]", secrets.Real)
		if !problem.Is(err, v1alpha1.RenderFailed) || !strings.HasPrefix(err.Error(), want) || strings.Contains(err.Error(), "hidden") {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestEffective(t *testing.T) {
	got := Effective(parse[map[string]any](t, "{a: {b: 1, c: 2}, l: [1], m: {k: 1}, gone: 1, unset: null}"), parse[map[string]any](t, "{a: {c: null, d: 3}, l: [2], m: {}, gone: null}"))
	if text := fieldpath.JSON(got); text != `{"a":{"b":1,"d":3},"l":[2],"m":{"k":1}}` {
		t.Errorf("got %s", text)
	}
}

func TestReproduce(t *testing.T) {
	stored := parse[map[string]any](t, "{same: word, secret: old, moved: was-a-secret, memory: 256Mi, pin: 512, dropped: 1}")
	current := parse[map[string]any](t, "{same: word, secret: old, moved: now-inline, memory: 512Mi, pin: 513}")
	replaced := parse[map[string]any](t, "{same: word, secret: stand-in, moved: now-inline, memory: 512Mi, pin: 20000}")
	var hidden []string
	for _, change := range fieldpath.Diff(stored, Reproduce(stored, current, replaced, secrets.New(secrets.Control))) {
		hidden = append(hidden, change.Path.String())
	}
	if got := strings.Join(hidden, " "); got != ".dropped .moved .pin .secret" {
		t.Errorf("hidden are %s", got)
	}
}
