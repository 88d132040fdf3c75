package plan

import (
	"context"
	"errors"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/staged"
	"github.com/releasepreview/releasepreview/internal/standin"
	"github.com/releasepreview/releasepreview/internal/values"
)

// side is the release in one world: on the branch or in production, with secrets or with stand-ins.
type side struct {
	world *staged.World
	set   *standin.Set
	// inProduction is set for a replay of what was deployed.
	inProduction bool
	// redacted are the values that spec.redact makes secret.
	redacted []fieldpath.Path

	loaded, composedOnce bool
	err                  error
	release              *staged.Release
	composed             *values.Composed
	// lookedUpSecret is set once a template has read something that counts as secret.
	lookedUpSecret bool
}

func (s *side) object() *helmv2.HelmRelease { return s.release.Object }

func (s *side) load(ctx context.Context) error {
	if !s.loaded {
		s.loaded = true
		s.release, s.err = s.world.Release(ctx)
	}
	return s.err
}

var errNoRelease = errors.New("the release does not exist in this run")

// compose loads the release and its values.
func (s *side) compose(ctx context.Context) error {
	if s.load(ctx) != nil || s.composedOnce {
		return s.err
	}
	if s.object() == nil {
		return errNoRelease
	}
	s.composedOnce = true
	if s.composed, s.err = values.Compose(ctx, s.world, s.object(), s.filter); s.err == nil && s.set.IsShadow() {
		s.composed.Values = withStandIns(s.composed.Values, s.redacted, s.set)
	}
	return s.err
}

// filter lets even a Withhold run use a Secret that is plain text in Git. The
// branch can read it anyway, and a change to it would otherwise go unseen.
func (s *side) filter(ctx context.Context, secret client.ObjectKey) (*standin.Set, error) {
	if s.set.Mode() != standin.Blind {
		return s.set, nil
	}
	if plain, err := s.world.FromGit(ctx, secret); err != nil || !plain {
		return s.set, err
	}
	return standin.New(standin.Real), nil
}

func withStandIns(tree map[string]any, paths []fieldpath.Path, set *standin.Set) map[string]any {
	for _, path := range paths {
		if value, found := fieldpath.Get(tree, path); found {
			tree = fieldpath.With(tree, path, set.Value("redact"+path.String(), value)).(map[string]any)
		}
	}
	return tree
}

// withRedactedDefaults overrides the chart's own values where spec.redact names them.
func (s *side) withRedactedDefaults(tree, defaults map[string]any) map[string]any {
	for _, path := range s.redacted {
		if value, found := fieldpath.Get(defaults, path); found {
			own, set := fieldpath.Get(tree, path)
			standIn := s.set.Value("redact"+path.String(), value)
			if set {
				standIn = values.Effective(map[string]any{"": standIn}, map[string]any{"": own})[""]
			}
			tree = fieldpath.With(tree, path, standIn).(map[string]any)
		}
	}
	return tree
}

// metSecrets reports whether anything that the side has read so far may depend on a secret.
func (s *side) metSecrets() bool {
	return s.world.MetSecrets() || s.lookedUpSecret || len(s.redacted) > 0 || s.composed != nil && s.composed.FromSecret
}

// reworded returns a failure in the words of the stand-in run, which again repeats the failed step.
func reworded(failure error, primary *side, again func() error) error {
	original, classified := errors.AsType[*problem.Error](failure)
	if !classified || !primary.metSecrets() {
		return failure
	}
	if shadow, failed := errors.AsType[*problem.Error](again()); failed && shadow.Code == original.Code && shadow.Reason == original.Reason {
		return shadow
	}
	if original.Code == "" && original.Reason != v1alpha1.RefusedReason {
		// Limits, outages and missing rights are told in our own words.
		return original
	}
	return &problem.Error{Code: original.Code, Reason: original.Reason,
		Message: "This fails with the real secrets and not with stand-ins, so its cause lies in a secret value and cannot be shown. Check the Secrets that feed the release."}
}

func ignoreNoRelease(err error) error {
	if errors.Is(err, errNoRelease) {
		return nil
	}
	return err
}
