package release

import (
	"encoding/json"
	"errors"
	"slices"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	"github.com/opencontainers/go-digest"
	chart3 "helm.sh/helm/v3/pkg/chart"
	release3 "helm.sh/helm/v3/pkg/release"
	chart4 "helm.sh/helm/v4/pkg/chart/v2"
	release4 "helm.sh/helm/v4/pkg/release/v1"
)

// observation is what helm-controller hashes to recognise its own release, in its Helm's types.
type observation[Info, Metadata, Hook any] struct {
	Name          string         `json:"name"`
	Version       int            `json:"version"`
	Info          Info           `json:"info"`
	ChartMetadata Metadata       `json:"chartMetadata"`
	Config        map[string]any `json:"config"`
	Manifest      string         `json:"manifest"`
	Hooks         []Hook         `json:"hooks"`
	Namespace     string         `json:"namespace"`
	OCIDigest     string         `json:"ociDigest,omitempty"`
}

// matches reports whether the snapshot was taken of this record.
func (r *Record) matches(snapshot *helmv2.Snapshot, helm4 bool) bool {
	type question struct {
		digest, ociDigest string
		helm4             bool
	}
	asked := question{snapshot.Digest, snapshot.OCIDigest, helm4}
	if answer, known := r.verified.Load(asked); known {
		return answer.(bool)
	}
	verify := verifyAs[release3.Info, chart3.Metadata, release3.Hook]
	if helm4 {
		verify = verifyAs[release4.Info, chart4.Metadata, release4.Hook]
	}
	answer := verify(r, snapshot)
	r.verified.Store(asked, answer)
	return answer
}

func verifyAs[Info, Metadata, Hook any](r *Record, snapshot *helmv2.Snapshot) bool {
	expected, err := digest.Parse(snapshot.Digest)
	if err != nil {
		return false
	}
	observed := observation[Info, Metadata, Hook]{Name: r.Name, Version: r.Version, Manifest: string(r.manifest.Unpack()), Namespace: r.Namespace, OCIDigest: snapshot.OCIDigest}
	if config := r.Config(); len(config) > 0 {
		observed.Config = config
	}
	err = errors.Join(json.Unmarshal(r.stored.Info, &observed.Info), json.Unmarshal(r.stored.Chart.Metadata, &observed.ChartMetadata))
	for i, raw := range r.stored.Hooks {
		if !slices.Contains(r.Hooks[i].Events, "test") {
			var hook Hook
			err = errors.Join(err, json.Unmarshal(raw, &hook))
			observed.Hooks = append(observed.Hooks, hook)
		}
	}
	verifier := expected.Verifier()
	return err == nil && json.NewEncoder(verifier).Encode(observed) == nil && verifier.Verified()
}
