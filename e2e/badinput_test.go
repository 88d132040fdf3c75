package e2e

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fluxcd/pkg/apis/meta"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/lab"
)

// badInput is one preview that is broken and mended again and again.
type badInput struct {
	fleet   *lab.Fleet
	preview *v1alpha1.ReleasePreview
	memory  int
}

func TestBadInput(t *testing.T) {
	t.Parallel()
	fleet := deployFleet(t, "bad-input")
	b := &badInput{fleet: fleet, preview: createPreview(t, fleet), memory: 512}
	b.requireGoodAnswer(t)

	for _, tt := range []struct {
		name   string
		change lab.Change
		code   v1alpha1.FindingCode
		names  string
	}{
		{"broken YAML", lab.Change{Write: lab.Files{"apps/release.yaml": "kind: HelmRelease\nspec: {values: [\n"}}, v1alpha1.BuildFailed, "release.yaml"},
		{"missing path", lab.Change{Remove: []string{"apps"}}, v1alpha1.BuildFailed, "apps"},
		{"failing template", lab.Change{Write: lab.Files{"charts/app/templates/settings.yaml": `{{ fail "not today" }}`}}, v1alpha1.RenderFailed, "not today"},
	} {
		t.Run(tt.name, func(t *testing.T) {
			defer b.mend(t)
			revision, err := fleet.Push(t.Context(), lab.StagingBranch, tt.change)
			must(t, err)
			must(t, bed.AwaitRevision(t.Context(), b.preview, revision))
			b.checkFailure(t, v1alpha1.VerdictWillFail, metav1.ConditionTrue)
			if found := finding(b.preview.Status.Result, string(tt.code)); found == nil || !strings.Contains(found.Message, tt.names) {
				t.Errorf("want a finding %s that names %q, got %+v", tt.code, tt.names, b.preview.Status.Findings)
			}
		})
	}
	t.Run("wrong digest", b.testWrongDigest)
	t.Run("archive that escapes its folder", b.testEscapingArchive)
	t.Run("missing source", b.testMissingSource)
}

func (b *badInput) testWrongDigest(t *testing.T) {
	defer b.mend(t)
	b.forge(t, b.fleet.Main.Write, "sha256:"+strings.Repeat("0", 64))
	b.checkUnknown(t, v1alpha1.ArtifactFailedReason, "digest")
}

func (b *badInput) testEscapingArchive(t *testing.T) {
	defer b.mend(t)
	outside := filepath.Join(t.TempDir(), "escaped")
	b.forge(t, lab.Files{strings.Repeat("../", 32) + outside[1:]: "escaped"}, "")
	b.checkUnknown(t, v1alpha1.ArtifactFailedReason, lab.StagingSource)
	if _, err := os.Stat(outside); err == nil {
		t.Errorf("the controller wrote %s", outside)
	}
}

func (b *badInput) testMissingSource(t *testing.T) {
	source := &sourcev1.GitRepository{ObjectMeta: metav1.ObjectMeta{Namespace: b.fleet.Name, Name: lab.StagingSource}}
	key := client.ObjectKeyFromObject(source)
	must(t, bed.Client.Get(t.Context(), key, source))
	replacement := &sourcev1.GitRepository{ObjectMeta: metav1.ObjectMeta{Namespace: key.Namespace, Name: key.Name}, Spec: source.Spec}

	// No source-controller need be running to let it go.
	patch := client.MergeFrom(source.DeepCopy())
	source.Finalizers, source.Spec.Suspend = nil, true
	must(t, bed.Client.Patch(t.Context(), source, patch))
	must(t, bed.Client.Delete(t.Context(), source))
	defer func() {
		must(t, lab.Eventually(t.Context(), func() error { return bed.Client.Create(t.Context(), replacement) }))
		b.mend(t)
	}()
	b.checkUnknown(t, v1alpha1.SourceNotFoundReason, lab.StagingSource)
}

func (b *badInput) forge(t *testing.T, files lab.Files, digest string) {
	t.Helper()
	archive, err := lab.Archive(files)
	must(t, err)
	_, err = b.fleet.ForgeArtifact(t.Context(), archive, digest)
	must(t, err)
}

// checkUnknown waits for the controller to notice by itself.
func (b *badInput) checkUnknown(t *testing.T, reason, names string) {
	t.Helper()
	good := b.preview.Status.Digest
	must(t, bed.AwaitPreview(t.Context(), b.preview, func() error {
		if b.preview.Status.Digest == good {
			return fmt.Errorf("the older answer stands: %s", b.preview.Status.Summary)
		}
		return nil
	}))
	// A deletion passes through several states, so judge the one that lasts.
	must(t, bed.Recheck(t.Context(), b.preview))
	ready := b.checkFailure(t, v1alpha1.VerdictUnknown, metav1.ConditionFalse)
	if ready.Reason != reason || !strings.Contains(ready.Message, names) {
		t.Errorf("want the reason %s and a message that names %q, got %s: %s", reason, names, ready.Reason, ready.Message)
	}
}

func (b *badInput) checkFailure(t *testing.T, verdict v1alpha1.Verdict, readiness metav1.ConditionStatus) *metav1.Condition {
	t.Helper()
	status := b.preview.Status
	ready := apimeta.FindStatusCondition(status.Conditions, meta.ReadyCondition)
	if status.Verdict != verdict || ready.Status != readiness {
		t.Errorf("got %s with Ready=%s (%s), want %s with Ready=%s", status.Verdict, ready.Status, ready.Message, verdict, readiness)
	}
	if len(status.Resources) > 0 {
		t.Errorf("the older answer's objects stand: %+v", status.Resources)
	}
	report, err := bed.Report(t.Context(), b.preview)
	must(t, err)
	if strings.Contains(string(report), ".data.memory") {
		t.Errorf("the older report stands:\n%s", report)
	}
	return ready
}

// mend pushes a sound branch with a new value, which the preview must then show.
func (b *badInput) mend(t *testing.T) {
	t.Helper()
	controller(t)
	b.memory++
	files := lab.Files{}
	for name, content := range b.fleet.Main.Write {
		files[name] = strings.ReplaceAll(content, "256Mi", fmt.Sprintf("%dMi", b.memory))
	}
	revision, err := b.fleet.Push(t.Context(), lab.StagingBranch, lab.Change{Write: files})
	must(t, err)
	must(t, bed.AwaitRevision(t.Context(), b.preview, revision))
	b.requireGoodAnswer(t)
}

func (b *badInput) requireGoodAnswer(t *testing.T) {
	t.Helper()
	status := b.preview.Status
	if status.Verdict != v1alpha1.VerdictChanges || !apimeta.IsStatusConditionTrue(status.Conditions, meta.ReadyCondition) {
		t.Fatalf("a sound branch gives %s: %+v", status.Verdict, status.Conditions)
	}
	want := lab.ExpectedChange{Object: "ConfigMap/settings", Path: ".data.memory", To: new(fmt.Sprintf(`"%dMi"`, b.memory))}
	checkChanges(t, "resources", []lab.ExpectedChange{want}, fieldsOf(status.Resources))
}
