package release

import (
	"slices"
	"strings"
	"testing"
	"time"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	"github.com/fluxcd/pkg/apis/kustomize"
	"github.com/fluxcd/pkg/apis/meta"
	"github.com/fluxcd/pkg/chartutil"
	"github.com/opencontainers/go-digest"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/flux"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// situation is a release that is in sync until a case changes it.
type situation struct {
	Desired
	last     *Record
	settings flux.Settings
}

func inSync() *situation {
	values := map[string]any{"tag": "v1"}
	config := chartutil.DigestValues(digest.SHA256, values).String()
	object := &helmv2.HelmRelease{
		ObjectMeta: metav1.ObjectMeta{Namespace: "apps", Name: "web", Generation: 1},
		Status: helmv2.HelmReleaseStatus{
			ObservedGeneration: 1, LastAttemptedGeneration: 1, LastAttemptedRevision: "1.0.0", LastAttemptedConfigDigest: config,
			LastAttemptedReleaseAction: helmv2.ReleaseActionUpgrade, StorageNamespace: "apps",
			// Flux does not verify a snapshot that has no apiVersion.
			History: helmv2.Snapshots{{Name: "web", Namespace: "apps", ChartName: "app", ConfigDigest: config}},
		},
	}
	return &situation{
		Desired:  Desired{Object: object, ChartName: "app", ChartVersion: "1.0.0", Values: values},
		last:     &Record{Status: statusDeployed, ChartName: "app", ChartVersion: "1.0.0"},
		settings: flux.Settings{Helm4: true},
	}
}

func (s *situation) fail() { s.last.Status, s.Object.Status.UpgradeFailures = statusFailed, 1 }

func (s *situation) request(annotation string) {
	s.Object.Annotations = map[string]string{meta.ReconcileRequestAnnotation: "now", annotation: "now"}
}

func (s *situation) progressingSince(age time.Duration) {
	s.last.Status = "pending-upgrade"
	s.Object.Status.Conditions = []metav1.Condition{{Type: meta.ReadyCondition, Reason: meta.ProgressingReason, LastTransitionTime: metav1.NewTime(time.Now().Add(-age))}}
}

func TestDecide(t *testing.T) {
	const none, install, upgrade = v1alpha1.ActionNone, v1alpha1.ActionInstall, v1alpha1.ActionUpgrade
	common := &helmv2.CommonMetadata{Labels: map[string]string{"a": "b"}}
	for _, tt := range []struct {
		name   string
		change func(*situation)
		want   Decision
	}{
		{"nothing", func(*situation) {}, Decision{none, v1alpha1.StateInSync, false}},
		{"only a new generation", func(s *situation) { s.Object.Generation++ }, Decision{none, v1alpha1.StateInSync, false}},
		{"forced", func(s *situation) { s.request(meta.ForceRequestAnnotation) }, Decision{upgrade, v1alpha1.StateInSync, false}},
		{"values", func(s *situation) { s.Values = map[string]any{} }, Decision{upgrade, v1alpha1.StateOutOfSync, false}},
		{"chart version", func(s *situation) { s.ChartVersion = "1.0.0+1" }, Decision{upgrade, v1alpha1.StateOutOfSync, false}},
		{"post-renderers", func(s *situation) {
			s.Object.Generation, s.Object.Spec.PostRenderers = 2, []helmv2.PostRenderer{}
		}, Decision{upgrade, v1alpha1.StateOutOfSync, false}},
		{"common metadata of an observed generation", func(s *situation) { s.Object.Spec.CommonMetadata = common }, Decision{none, v1alpha1.StateInSync, false}},
		{"common metadata removed", func(s *situation) {
			s.Object.Generation, s.Object.Status.ObservedCommonMetadataDigest = 2, digest.FromString("x").String()
		}, Decision{upgrade, v1alpha1.StateOutOfSync, false}},
		{"common metadata under another algorithm", func(s *situation) {
			s.Object.Generation, s.Object.Spec.CommonMetadata = 2, common
			s.Object.Status.ObservedCommonMetadataDigest = digest.SHA512.FromString(`{"labels":{"a":"b"}}` + "\n").String()
		}, Decision{none, v1alpha1.StateInSync, false}},
		{"no record", func(s *situation) { s.last = nil }, Decision{install, v1alpha1.StateAbsent, false}},
		{"no record and no retries", func(s *situation) { s.last, s.Object.Status.InstallFailures = nil, 1 }, Decision{none, v1alpha1.StateAbsent, true}},
		{"uninstalled", func(s *situation) { s.last.Status = statusUninstalled }, Decision{install, v1alpha1.StateAbsent, false}},
		{"no history", func(s *situation) { s.Object.Status.History = nil }, Decision{upgrade, v1alpha1.StateUnmanaged, false}},
		{"another record", func(s *situation) {
			s.Object.Status.History[0].APIVersion, s.Object.Status.History[0].Digest = helmv2.CurrentSnapshotAPIVersion, digest.FromString("x").String()
		}, Decision{upgrade, v1alpha1.StateUnmanaged, false}},
		{"uninstalled by hand", func(s *situation) {
			s.last.Status, s.Object.Status.History[0].APIVersion = statusUninstalled, helmv2.CurrentSnapshotAPIVersion
		}, Decision{install, v1alpha1.StateUnmanaged, false}},
		{"failed", (*situation).fail, Decision{none, v1alpha1.StateFailed, true}},
		{"failed, new generation", func(s *situation) { s.fail(); s.Object.Generation++ }, Decision{upgrade, v1alpha1.StateFailed, false}},
		{"failed, reset", func(s *situation) { s.fail(); s.request(helmv2.ResetRequestAnnotation) }, Decision{upgrade, v1alpha1.StateFailed, false}},
		{"failed, retries left", func(s *situation) {
			s.fail()
			s.Object.Spec.Upgrade = &helmv2.Upgrade{Remediation: &helmv2.UpgradeRemediation{Retries: -1}}
		}, Decision{upgrade, v1alpha1.StateFailed, false}},
		{"failed, under DefaultToRetryOnFailure", func(s *situation) {
			s.fail()
			s.settings.Helm.Gates = map[string]bool{flux.GateDefaultToRetryOnFailure: true}
		}, Decision{upgrade, v1alpha1.StateFailed, false}},
		{"rolled back", func(s *situation) { s.last.ChartVersion, s.Object.Status.UpgradeFailures = "0.9.0", 1 }, Decision{none, v1alpha1.StateOutOfSync, true}},
		{"upgrading now", func(s *situation) { s.progressingSince(0) }, Decision{none, v1alpha1.StateLocked, false}},
		{"locked long ago", func(s *situation) { s.progressingSince(time.Hour) }, Decision{upgrade, v1alpha1.StateLocked, false}},
		{"untested and forced", func(s *situation) {
			s.Object.Spec.Test = &helmv2.Test{Enable: true}
			s.request(meta.ForceRequestAnnotation)
		}, Decision{none, v1alpha1.StateUntested, false}},
		{"a test failed", func(s *situation) {
			s.Object.Spec.Test, s.Object.Status.UpgradeFailures = &helmv2.Test{Enable: true}, 1
			s.Object.Status.History[0].SetTestHooks(map[string]*helmv2.TestHookStatus{"check": {Phase: "Failed"}})
		}, Decision{none, v1alpha1.StateFailed, true}},
	} {
		t.Run(tt.name, func(t *testing.T) {
			s := inSync()
			tt.change(s)
			if got, err := Decide(s.Desired, s.last, s.settings); err != nil || got != tt.want {
				t.Errorf("got %+v, %v; want %+v", got, err, tt.want)
			}
		})
	}
}

func TestDecideAdmitsWhatItCannotTell(t *testing.T) {
	for name, change := range map[string]func(*situation){
		"an odd status":     func(s *situation) { s.last.Status = "uninstalling" },
		"an unknown digest": func(s *situation) { s.Object.Status.History[0].ConfigDigest = "whirlpool:" + strings.Repeat("0", 64) },
	} {
		s := inSync()
		change(s)
		if _, err := Decide(s.Desired, s.last, s.settings); !problem.Is(err, v1alpha1.NotModelled) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestMoved(t *testing.T) {
	inPlace := &helmv2.Upgrade{ChartNameChangeStrategy: "InPlaceUpdate"}
	for _, tt := range []struct {
		spec        helmv2.HelmReleaseSpec
		chart, want string
	}{
		{helmv2.HelmReleaseSpec{ReleaseName: "web", StorageNamespace: "apps"}, "app", ""},
		{helmv2.HelmReleaseSpec{ReleaseName: "shop"}, "app", "release name"},
		{helmv2.HelmReleaseSpec{TargetNamespace: "apps"}, "app", "release name"},
		{helmv2.HelmReleaseSpec{TargetNamespace: "shop"}, "app", "target namespace"},
		{helmv2.HelmReleaseSpec{StorageNamespace: "shop"}, "app", "storage namespace"},
		{helmv2.HelmReleaseSpec{}, "shop", "chart name"},
		{helmv2.HelmReleaseSpec{Upgrade: inPlace}, "shop", ""},
	} {
		object := inSync().Object
		object.Spec = tt.spec
		if got := Moved(object, tt.chart); got != tt.want {
			t.Errorf("%+v with chart %s: got %q, want %q", tt.spec, tt.chart, got, tt.want)
		}
	}
}

func TestLongNamesAreShortened(t *testing.T) {
	long := strings.Repeat("a", 54)
	for name, want := range map[string]string{long[:53]: long[:53], long: long[:40] + "-" + digest.FromString(long).Encoded()[:12]} {
		if got := TargetOf(&helmv2.HelmRelease{Spec: helmv2.HelmReleaseSpec{ReleaseName: name}}).Name; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestUpgradeMethod(t *testing.T) {
	for _, tt := range []struct {
		name                                     string
		upgrade                                  helmv2.Upgrade
		helm4, wasServerSide                     bool
		serverSide, adopts, replace, updatesCRDs bool
	}{
		{name: "Helm 3", wasServerSide: true},
		{name: "stays client-side", helm4: true},
		{name: "stays server-side", helm4: true, wasServerSide: true, serverSide: true, updatesCRDs: true},
		{name: "moves to server-side", upgrade: helmv2.Upgrade{ServerSideApply: "enabled", CRDs: helmv2.Skip}, helm4: true, serverSide: true, adopts: true},
		{name: "forced client-side", upgrade: helmv2.Upgrade{ServerSideApply: "disabled", Force: true}, helm4: true, wasServerSide: true, replace: true},
		{name: "forced server-side", upgrade: helmv2.Upgrade{Force: true}, helm4: true, wasServerSide: true, serverSide: true, updatesCRDs: true},
		{name: "CreateReplace", upgrade: helmv2.Upgrade{CRDs: helmv2.CreateReplace}, updatesCRDs: true},
	} {
		record, settings := &Record{ServerSide: tt.wasServerSide}, flux.Settings{Helm4: tt.helm4, CreateUpdatesCRDs: tt.helm4}
		m := UpgradeMethod(&helmv2.HelmRelease{Spec: helmv2.HelmReleaseSpec{Upgrade: &tt.upgrade}}, History{record, record}, settings)
		if m.ServerSide != tt.serverSide || m.AdoptsOwnFields != tt.adopts || m.Replace != tt.replace || m.UpdatesCRDs(settings) != tt.updatesCRDs {
			t.Errorf("%s: got %+v", tt.name, m)
		}
	}
}

func TestBrokenExpressions(t *testing.T) {
	check := func(current string) kustomize.CustomHealthCheck {
		return kustomize.CustomHealthCheck{HealthCheckExpressions: kustomize.HealthCheckExpressions{Current: current}}
	}
	got := BrokenExpressions(&helmv2.HelmRelease{Spec: helmv2.HelmReleaseSpec{
		HealthCheckExprs: []kustomize.CustomHealthCheck{check("status.ready"), check("status.ready ==")},
		DependsOn:        []helmv2.DependencyReference{{}, {ReadyExpr: "dep.spec.suspend == self.spec.suspend"}, {ReadyExpr: "other.ready"}},
	}})
	if want := []string{"spec.healthCheckExprs[1]", "spec.dependsOn[2].readyExpr"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
