package lab

import (
	"encoding/json"
	"errors"
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"

	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	corev1 "k8s.io/api/core/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// TestLab holds in both modes, which keeps the stand-ins true to Flux.
func TestLab(t *testing.T) {
	l, err := Start(t.Context())
	must(t, err)
	defer l.Stop()
	scenario, err := LoadScenario("../testdata/fleets/shop.txtar")
	must(t, err)
	fleet, err := l.Deploy(t.Context(), scenario)
	must(t, err)

	t.Run("artifacts", func(t *testing.T) { testArtifacts(t, fleet) })
	t.Run("notifications", func(t *testing.T) { testNotifications(t, fleet) })
	t.Run("a merge keeps a hotfix", func(t *testing.T) {
		_, err := fleet.Push(t.Context(), ProductionBranch, Change{Write: Files{"hotfix.md": "kept"}})
		must(t, err)
		_, err = fleet.Repository.Merge(t.Context(), ProductionBranch, StagingBranch)
		must(t, err)
		must(t, fleet.Fetch(t.Context(), ProductionBranch))
		files := download(t, fleet, ProductionSource, &sourcev1.GitRepository{})
		if files["hotfix.md"] != "kept" || !strings.Contains(files["apps/storefront.yaml"], "2.8.0") {
			t.Errorf("the merge lacks one side: %v", files)
		}
	})
}

func download(t *testing.T, fleet *Fleet, name string, object source) Files {
	t.Helper()
	must(t, fleet.lab.Client.Get(t.Context(), client.ObjectKey{Namespace: fleet.Name, Name: name}, object))
	archive, err := get(t.Context(), object.GetArtifact().URL)
	must(t, err)
	if got, want := digestOf(archive), object.GetArtifact().Digest; got != want {
		t.Errorf("the artifact of %s has the digest %s, want %s", name, got, want)
	}
	files, err := unpack(archive)
	must(t, err)
	return files
}

func testArtifacts(t *testing.T, fleet *Fleet) {
	if chart := download(t, fleet, "shop-storefront", &sourcev1.HelmChart{}); !strings.Contains(chart["storefront/Chart.yaml"], "1.4.0") {
		t.Errorf("the chart is %v", chart)
	}
	for _, tt := range []struct {
		write Files
		want  []string
	}{
		{Files{"extra/.sops.yaml": "", "extra/a.png": "", "extra/a.txt": ""}, []string{"extra/a.txt"}},
		{Files{".sourceignore": "*.txt\n"}, []string{"extra/.sops.yaml", "extra/a.png"}},
	} {
		revision, err := fleet.Push(t.Context(), StagingBranch, Change{Write: tt.write})
		must(t, err)
		var repository sourcev1.GitRepository
		files := download(t, fleet, StagingSource, &repository)
		maps.DeleteFunc(files, func(name, _ string) bool { return !strings.HasPrefix(name, "extra/") })
		if got := slices.Sorted(maps.Keys(files)); !slices.Equal(got, tt.want) || repository.GetArtifact().Revision != revision {
			t.Errorf("got %v at %s, want %v at %s", got, repository.GetArtifact().Revision, tt.want, revision)
		}
	}
}

func testNotifications(t *testing.T, fleet *Fleet) {
	must(t, fleet.Subscribe(t.Context()))
	post := func(subject string) error {
		body, err := json.Marshal(Event{
			InvolvedObject: corev1.ObjectReference{APIVersion: sourcev1.GroupVersion.String(), Kind: "GitRepository", Namespace: fleet.Name, Name: subject},
			Severity:       "info", Timestamp: "2026-01-01T00:00:00Z", Message: "about " + subject, Reason: "Test", ReportingController: "test",
			Metadata: map[string]string{"source.toolkit.fluxcd.io/token": "t", eventGroup + "/verdict": "Changes", "bare": "dropped"},
		})
		must(t, err)
		_, err = send(t.Context(), http.MethodPost, fleet.lab.Events.URL, "application/json", body)
		return err
	}
	must(t, post(ProductionSource))
	must(t, post(StagingSource))
	if err := post(StagingSource); err == nil || !strings.Contains(err.Error(), "429") {
		t.Errorf("a repeat got %v, want 429", err)
	}
	must(t, Eventually(t.Context(), func() error {
		if len(fleet.Delivered()) == 0 {
			return errors.New("nothing was delivered")
		}
		return nil
	}))
	got := fleet.Delivered()
	if len(fleet.Sent()) != 3 || len(got) != 1 || got[0].Message != "about "+StagingSource || !maps.Equal(got[0].Metadata, map[string]string{"verdict": "Changes"}) {
		t.Errorf("%d were sent, and these delivered: %+v", len(fleet.Sent()), got)
	}
}
