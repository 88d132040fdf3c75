package planner

import (
	"context"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/releasepreview/releasepreview/internal/cluster"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/secrets"
)

// run is a release as one source of secrets has it. Its parts are worked out on first use.
type run struct {
	secrets  *secrets.Source
	branch   *releaseInputs
	baseline *baseline
	// shownState is the cluster after the merge in the run that is shown.
	shownState *cluster.State
	// secretOldChart is set in a control run if a secret selects production's chart.
	secretOldChart bool
}

// afterStage has the HelmRelease as it is, and as the merge leaves it.
type afterStage struct {
	*merge
	run
	// control has other secrets than the run that is shown.
	control run
	live    *helmv2.HelmRelease
}

// stage leaves a fault of the branch for decide, so that production is read first.
func (m *merge) stage(ctx context.Context) (afterStage, error) {
	r := afterStage{merge: m}.withSecrets(m.newSource())
	live := &helmv2.HelmRelease{}
	if err := m.own.Get(ctx, m.Release, live); err == nil {
		r.live = live
	} else if !apierrors.IsNotFound(err) {
		return r, err
	}
	// Production's state may hand out a live object with its secrets already substituted.
	r.branch.inheritsSecrets = m.ofProduction
	if err := r.branch.load(ctx); err != nil && (r.live == nil || problem.From(err).Code == "") {
		return r, err
	}
	return r, nil
}

// withSecrets starts both runs afresh.
func (r afterStage) withSecrets(source *secrets.Source) afterStage {
	r.run, r.control = r.newRun(source), r.newRun(source.NewControl())
	r.shownState, r.control.shownState = r.branch.state, r.branch.state
	return r
}

func (m *merge) newRun(source *secrets.Source) run {
	return run{
		secrets:  source,
		branch:   &releaseInputs{state: m.stateWith(source), secrets: source, redacted: m.redaction.Values},
		baseline: &baseline{side: m.productionInputs(m.base.Production(source), source)},
	}
}

func (m *merge) productionInputs(state *cluster.State, source *secrets.Source) *releaseInputs {
	return &releaseInputs{state: state, secrets: source, redacted: m.redaction.Values, inProduction: true}
}

// stateWith returns the cluster after the merge.
func (m *merge) stateWith(source *secrets.Source) *cluster.State {
	if m.ofProduction {
		return m.base.Production(source)
	}
	state := m.base.Branch(m.merged.Snapshot, source)
	if m.isTrusted() {
		return state.Trusted()
	}
	return state
}

// isTrusted reports whether there is no branch, or the user who runs it has asked to see the secrets.
func (r Request) isTrusted() bool {
	return r.ofProduction || r.template != nil && r.template.ShowSecrets
}
