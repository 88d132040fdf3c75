package e2e

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"
	"sigs.k8s.io/controller-runtime/pkg/client"
	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/e2e/lab"
)

func TestValidation(t *testing.T) {
	t.Parallel()
	const refs = "sourceRef: {kind: GitRepository, name: staging}, releaseRef: {name: app}, "
	for _, tt := range []struct{ name, spec, refusal string }{
		{"only the references", refs, ""},
		{"every option", refs + `productionSourceRef: {kind: GitRepository, name: main}, kustomizationRef: {name: apps},
			interval: 10m, timeout: 2m, diffMode: ReadOnly, secrets: Withhold, ignore: [{target: {kind: Deployment}, paths: [.spec.replicas]}],
			redact: {values: [.aws.accountId], patterns: ['\d{12}']}, notify: {verdicts: [Risky], valuesAsMetadata: {image.tag: app-version}}`, ""},
		{"the same name in another namespace", refs + "productionSourceRef: {kind: GitRepository, name: staging, namespace: other}", ""},
		{"no source", "releaseRef: {name: app}", "spec.sourceRef: Required"},
		{"no release", "sourceRef: {kind: GitRepository, name: staging}", "spec.releaseRef: Required"},
		{"a source without a tree", "sourceRef: {kind: HelmRepository, name: charts}, releaseRef: {name: app}", "spec.sourceRef.kind: Unsupported"},
		{"a source that replaces itself", refs + "productionSourceRef: {kind: GitRepository, name: staging}", "must differ from sourceRef"},
		{"a path and a Kustomization", refs + "path: ./apps, kustomizationRef: {name: apps}", "cannot both be set"},
		{"a path outside the source", refs + "path: apps/../..", "inside the source"},
		{"a busy interval", refs + "interval: 10ms", "at least 1s"},
		{"a long timeout", refs + "timeout: 1h", "between 1s and 15m"},
		{"an unknown diff mode", refs + "diffMode: Guess", "spec.diffMode: Unsupported"},
		{"a JSON pointer", refs + "ignore: [{paths: [/spec/replicas]}]", "starts with a dot"},
		{"reserved metadata", refs + "notify: {valuesAsMetadata: {image.tag: commit}}", "reserved"},
	} {
		t.Run(tt.name, func(t *testing.T) {
			preview := &unstructured.Unstructured{}
			must(t, yaml.Unmarshal(fmt.Appendf(nil, "{apiVersion: %s, kind: ReleasePreview, metadata: {name: app, namespace: default}, spec: {%s}}",
				v1alpha1.GroupVersion, tt.spec), preview))
			err := bed.Client.Create(t.Context(), preview, client.DryRunAll, client.FieldValidation("Strict"))
			if tt.refusal == "" {
				must(t, err)
			} else if !apierrors.IsInvalid(err) || !strings.Contains(err.Error(), tt.refusal) {
				t.Errorf("got %v, want a refusal with %q", err, tt.refusal)
			}
		})
	}
}

func TestFluxConventions(t *testing.T) {
	t.Parallel()
	fleet := deployFleet(t, "api")
	preview := createPreview(t, fleet)

	t.Run("printer columns", func(t *testing.T) {
		out, err := bed.Kubectl("get", "rp", "--namespace", fleet.Name).Output()
		must(t, err)
		header, row, _ := strings.Cut(strings.TrimSpace(string(out)), "\n")
		if want := strings.Fields("NAME RELEASE BRANCH VERDICT SUMMARY PRODUCTION READY AGE"); !slices.Equal(strings.Fields(header), want) {
			t.Errorf("the header is %q, want %q", header, want)
		}
		if !regexp.MustCompile(`^app +app +staging +Changes +\+0 ~1 -0, 1 value.* InSync +True +\w+$`).MatchString(row) {
			t.Errorf("the row is %q", row)
		}
	})

	t.Run("a reconcile request sees new drift", func(t *testing.T) {
		must(t, bed.ApplyAs(t.Context(), "operator", "{apiVersion: v1, kind: ConfigMap, metadata: {name: settings, namespace: api}, data: {memory: 1Gi}}"))
		must(t, bed.Recheck(t.Context(), preview))
		if preview.Status.LastHandledReconcileAt == "" || preview.Status.ObservedGeneration != preview.Generation {
			t.Errorf("the status does not echo the request: %+v", preview.Status.CommonStatus)
		}
		checkChanges(t, "drift", []lab.ExpectedChange{{Object: "ConfigMap/settings", Path: ".data.memory"}}, fieldsOf(preview.Status.Drift))
	})

	t.Run("suspend", func(t *testing.T) {
		// A second preview shows when the controller has seen the push.
		witness, err := fleet.NewPreview()
		must(t, err)
		witness.Name = "witness"
		must(t, bed.Client.Create(t.Context(), witness))
		setSuspend(t, preview, true)

		revision, err := fleet.Push(t.Context(), lab.StagingBranch, lab.Change{Write: lab.Files{"README.md": "Pushed while suspended.\n"}})
		must(t, err)
		must(t, bed.AwaitRevision(t.Context(), witness, revision))
		must(t, bed.Recheck(t.Context(), witness))
		must(t, bed.Client.Get(t.Context(), client.ObjectKeyFromObject(preview), preview))
		if preview.Status.Revision == revision {
			t.Error("a suspended preview followed a push")
		}

		setSuspend(t, preview, false)
		must(t, bed.AwaitRevision(t.Context(), preview, revision))
	})

	t.Run("a suspended preview can be deleted", func(t *testing.T) {
		setSuspend(t, preview, true)
		must(t, bed.Client.Delete(t.Context(), preview))
		must(t, lab.Eventually(t.Context(), func() error {
			if err := bed.Client.Get(t.Context(), client.ObjectKeyFromObject(preview), preview); !apierrors.IsNotFound(err) {
				return fmt.Errorf("it is still there, with the finalizers %v", preview.Finalizers)
			}
			return nil
		}))
	})
}

func setSuspend(t *testing.T, preview *v1alpha1.ReleasePreview, suspend bool) {
	t.Helper()
	patch := client.RawPatch(types.MergePatchType, fmt.Appendf(nil, `{"spec":{"suspend":%t}}`, suspend))
	must(t, bed.Client.Patch(t.Context(), preview, patch))
}
