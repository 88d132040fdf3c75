package release

import (
	"cmp"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"

	"github.com/releasepreview/releasepreview/internal/flux"
)

// Method is how Helm writes the objects of an install or upgrade.
type Method struct {
	ServerSide bool
	// AdoptsOwnFields is set where Helm first takes over the fields that it wrote client-side.
	AdoptsOwnFields bool
	// Replace is set for a forced client-side upgrade.
	Replace bool
	// StrictReplace is set where a replacement with an unknown field is refused.
	StrictReplace bool
	// ThreeWay is set where custom resources too are patched against their live state.
	ThreeWay      bool
	TakeOwnership bool
	RunHooks      bool
	// SurvivesFailedDelete is set for Helm 3, whose upgrade only logs an object that it cannot delete.
	SurvivesFailedDelete bool
	// RemembersKinds is set where Helm asks only once which kinds the cluster serves.
	RemembersKinds bool
	SkipSchema     bool
	CRDs           helmv2.CRDsPolicy
}

// InstallMethod returns the method of an install.
func InstallMethod(object *helmv2.HelmRelease, settings flux.Settings) Method {
	install := object.GetInstall()
	serverSide := settings.Helm4 && !settings.Helm.Gates[flux.GateUseHelm3Defaults]
	if install.ServerSideApply != nil {
		serverSide = *install.ServerSideApply
	}
	return Method{
		ServerSide: serverSide, AdoptsOwnFields: serverSide, ThreeWay: !install.DisableTakeOwnership, StrictReplace: settings.Helm4,
		TakeOwnership: !install.DisableTakeOwnership, RunHooks: !install.DisableHooks, RemembersKinds: object.UsePersistentClient(),
		SkipSchema: install.DisableSchemaValidation, CRDs: cmp.Or(install.CRDs, helmv2.Create),
	}
}

// UpgradeMethod returns the method of an upgrade.
func UpgradeMethod(object *helmv2.HelmRelease, history History, settings flux.Settings) Method {
	upgrade := object.GetUpgrade()
	serverSide := settings.Helm4 && history.Last.ServerSide
	if mode := upgrade.ServerSideApply; mode != "" && mode != helmv2.ServerSideApplyAuto {
		serverSide = mode == helmv2.ServerSideApplyEnabled
	}
	return Method{
		ServerSide: serverSide, AdoptsOwnFields: serverSide && !history.Current.ServerSide, Replace: upgrade.Force && !serverSide,
		TakeOwnership: !upgrade.DisableTakeOwnership, RunHooks: !upgrade.DisableHooks, StrictReplace: settings.Helm4, SurvivesFailedDelete: !settings.Helm4,
		SkipSchema: upgrade.DisableSchemaValidation, CRDs: cmp.Or(upgrade.CRDs, helmv2.Create), RemembersKinds: object.UsePersistentClient(),
	}
}

// UpdatesCRDs reports whether a definition under crds/ that exists already is brought up to date.
func (m Method) UpdatesCRDs(settings flux.Settings) bool {
	return m.CRDs == helmv2.CreateReplace || m.CRDs == helmv2.Create && m.ServerSide && settings.CreateUpdatesCRDs
}

// PostRenderStrategy says whether hooks are post-rendered.
func PostRenderStrategy(object *helmv2.HelmRelease, settings flux.Settings) helmv2.PostRenderStrategy {
	if settings.Helm.Gates[flux.GateUseHelm3Defaults] {
		return cmp.Or(object.GetPostRenderStrategy(), "nohooks")
	}
	return cmp.Or(object.GetPostRenderStrategy(), "combined")
}
