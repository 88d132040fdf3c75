package planner

import (
	"context"
	"errors"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"

	"github.com/releasepreview/releasepreview/internal/chart"
	"github.com/releasepreview/releasepreview/internal/cluster"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/secrets"
	"github.com/releasepreview/releasepreview/internal/values"
)

// releaseInputs is the release in one state: on the branch or in production, with one source of secrets.
type releaseInputs struct {
	state   *cluster.State
	secrets *secrets.Source
	// inProduction is set for a baseline.
	inProduction bool
	// hidesSettings makes all that lookup finds secret.
	hidesSettings bool
	// redacted are the values that spec.redact makes secret.
	redacted []fieldpath.Path

	loaded, composedOnce bool
	err                  error
	release              *cluster.Release
	composed             *values.Composed
	chart                *chart.Chart
	chartErr             error
	// lookedUpSecret is set once a template has read something that counts as secret.
	lookedUpSecret bool
	// inheritsSecrets is set if the release takes values from the cluster that may once have been secrets.
	inheritsSecrets bool
	// hasCredentials is set if something that looks like a credential is written into the values.
	hasCredentials bool
}

func (s *releaseInputs) object() *helmv2.HelmRelease { return s.release.Object }

func (s *releaseInputs) load(ctx context.Context) error {
	if !s.loaded {
		s.loaded = true
		s.release, s.err = s.state.Release(ctx)
	}
	return s.err
}

var errNoRelease = errors.New("the release does not exist in this run")

// compose loads the release and its values.
func (s *releaseInputs) compose(ctx context.Context) error {
	if s.load(ctx) != nil || s.composedOnce {
		return s.err
	}
	if s.object() == nil {
		return errNoRelease
	}
	s.composedOnce = true
	if s.composed, s.err = values.Compose(ctx, s.state, s.object(), s.state.SecretSource); s.err != nil {
		return s.err
	}
	// What is written in Git is no secret from the branch, so only the control run replaces it. A release without an applier is not in Git.
	s.hasCredentials = secrets.HasCredentials(s.composed.Values)
	byHand := s.hasCredentials && s.secrets.IsFake() && s.release.ByHand
	if s.inheritsSecrets = s.inheritsSecrets || byHand; byHand || s.hasCredentials && s.secrets.IsControl() {
		s.composed.Values = s.secrets.WithoutCredentials(s.composed.Values)
	}
	if s.secrets.IsControl() {
		s.composed.Values = withFakes(s.composed.Values, s.redacted, s.secrets)
	}
	return nil
}

func withFakes(tree map[string]any, paths []fieldpath.Path, source *secrets.Source) map[string]any {
	for _, path := range paths {
		if value, found := fieldpath.Get(tree, path); found {
			tree = fieldpath.With(tree, path, redactedFake(path, value, source)).(map[string]any)
		}
	}
	return tree
}

// redactedFake also turns a boolean, which a fake otherwise keeps, since the user asked for this very value.
func redactedFake(path fieldpath.Path, value any, source *secrets.Source) any {
	if flag, isFlag := value.(bool); isFlag {
		return !flag
	}
	return source.Value(secrets.Unnamed("redact"+path.String()), value)
}

// withRedactedDefaults overrides the chart's own values where spec.redact names them.
func (s *releaseInputs) withRedactedDefaults(tree, defaults map[string]any) map[string]any {
	for _, path := range s.redacted {
		if value, found := fieldpath.Get(defaults, path); found {
			own, set := fieldpath.Get(tree, path)
			fake := redactedFake(path, value, s.secrets)
			if set {
				fake = values.Effective(map[string]any{"": fake}, map[string]any{"": own})[""]
			}
			tree = fieldpath.With(tree, path, fake).(map[string]any)
		}
	}
	return tree
}

// metSecrets reports whether anything that the side has read so far may depend on a secret of the cluster's.
func (s *releaseInputs) metSecrets() bool {
	return s.state.MetSecrets() || s.lookedUpSecret || s.inheritsSecrets || s.composed != nil && s.composed.FromSecret
}

// needsControl reports whether a control run could differ from this one.
func (s *releaseInputs) needsControl() bool {
	return s.metSecrets() || s.hasCredentials || len(s.redacted) > 0
}

func ignoreNoRelease(err error) error {
	if errors.Is(err, errNoRelease) {
		return nil
	}
	return err
}
