package cluster

import (
	"testing"

	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"

	"github.com/releasepreview/releasepreview/internal/manifest"
)

func TestEachReaderOwnsItsTypedObject(t *testing.T) {
	for _, branch := range []string{"main", "main", "main", "next"} {
		var source sourcev1.GitRepository
		content := map[string]any{"spec": map[string]any{"ref": map[string]any{"branch": branch}}}
		if err := convertCommon(content, &source); err != nil || source.Spec.Reference.Branch != branch {
			t.Fatalf("got %v (%v), want the branch %s", source.Spec.Reference, err, branch)
		}
		source.Spec.Reference.Branch = "changed by the reader"
	}
}

func TestUnknownFieldOfAKustomizationIsNotedEachTime(t *testing.T) {
	object := manifest.ObjectOf(map[string]any{"spec": map[string]any{"path": "./apps", "fromTheFuture": true}})
	for range 2 {
		var spec kustomizev1.KustomizationSpec
		var notes provenance
		if err := decodeKustomization(object, &spec, &notes); err != nil || spec.Path != "./apps" || len(notes.findings) != 1 {
			t.Fatalf("got the path %q and %v (%v)", spec.Path, notes.findings, err)
		}
	}
}
