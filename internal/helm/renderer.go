// Package helm renders charts as helm-controller does, with Helm 3 or Helm 4, in worker processes.
package helm

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/worker"
)

// rendersPerRelease leaves room for several branches, each with its control run.
const rendersPerRelease = 32

// Chart is a packaged chart.
type Chart struct {
	Digest  string
	Archive []byte
	// LoadSchema downloads a schema that the chart's own refers to, and is empty for one that is not found. Without it, such a chart is refused.
	LoadSchema func(ctx context.Context, address string) ([]byte, error)
}

func (c Chart) schemaAt(ctx context.Context, address string) ([]byte, error) {
	if c.LoadSchema == nil {
		return nil, problem.Unable(v1alpha1.RefusedReason, "the chart's values.schema.json refers to a remote schema, which is not loaded; inline it, or set disableSchemaValidation")
	}
	return c.LoadSchema(ctx, address)
}

// Lookup answers a chart's queries. Its error means that we could not find out.
type Lookup func(ctx context.Context, query Query) (Answer, error)

// Renderer renders in a pool of workers, and caches by content.
type Renderer struct {
	workers *worker.Pool
	renders *lru.Cache[cachedRender]
	facts   *lru.Cache[*Facts]
}

// cachedRender stands for as long as the cluster gives the same answers.
type cachedRender struct {
	output  *Output
	failure *problem.Error
	queries []Query
	answers []string
	// schemas maps the address of each remote schema to a digest of it.
	schemas map[string][sha256.Size]byte
	at      time.Time
}

// NewRenderer returns a renderer whose workers serve Jobs.
func NewRenderer(workers *worker.Pool) *Renderer {
	return &Renderer{workers: workers, renders: lru.New[cachedRender]("render", 24<<20), facts: lru.New[*Facts]("chart-facts", 24<<20)}
}

// Render runs the chart's templates and Flux's post-renderers. A failure that Flux would meet is a RenderFailed finding.
func (r *Renderer) Render(ctx context.Context, chart Chart, release Release, capabilities Capabilities, lookup Lookup) (*Output, error) {
	encoded, err := json.Marshal(release)
	if err != nil {
		return nil, err
	}
	// Integers from targetPath print differently from the floats that YAML gives, and JSON alone would lose that.
	integers := integerPaths(release.Values)
	key := lru.Key(chart.Digest, json.RawMessage(encoded), integers, capabilities.GitVersion, strings.Join(capabilities.APIVersions, " "))
	if cached, ok := r.renders.GetIf(key, func(c cachedRender) bool { return c.stands(ctx, chart, lookup) }); ok {
		return cached.answer()
	}
	fresh := cachedRender{at: time.Now(), schemas: map[string][sha256.Size]byte{}}
	input := renderInput{ChartDigest: chart.Digest, Release: encoded, Integers: integers, Capabilities: capabilities}
	result, err := renderJob.Call(ctx, r.workers, input, func(encoded []byte) ([]byte, error) {
		var asked question
		if err := json.Unmarshal(encoded, &asked); err != nil || asked == (question{}) {
			return chart.Archive, err
		}
		if asked.Query == nil {
			schema, err := chart.schemaAt(ctx, asked.Schema)
			fresh.schemas[asked.Schema] = sha256.Sum256(schema)
			return schema, err
		}
		answer, err := lookup(ctx, *asked.Query)
		if err != nil {
			return nil, err
		}
		fresh.queries, fresh.answers = append(fresh.queries, *asked.Query), append(fresh.answers, lru.Key(answer))
		return json.Marshal(answer)
	})
	if err != nil {
		return nil, err
	}
	fresh.output, fresh.failure = &result.Output, result.Failure
	cost := fresh.output.size() + 200*len(fresh.queries)
	if fresh.failure != nil {
		cost += len(fresh.failure.Message)
	}
	if (fresh.failure == nil || !fresh.output.Volatile) && (!release.FreshDraws || release.Tape.covers(fresh.output.Tape)) {
		r.renders.PutIn(lru.Group{Name: release.OwnerNamespace + "/" + release.OwnerName, Size: rendersPerRelease}, key, fresh, cost)
	}
	return fresh.answer()
}

func (c cachedRender) answer() (*Output, error) {
	if c.failure != nil {
		return nil, new(*c.failure)
	}
	return c.output, nil
}

func (c cachedRender) stands(ctx context.Context, chart Chart, lookup Lookup) bool {
	if c.output.ReadClock && time.Since(c.at) > time.Second {
		return false
	}
	for address, digest := range c.schemas {
		if schema, err := chart.schemaAt(ctx, address); err != nil || sha256.Sum256(schema) != digest {
			return false
		}
	}
	for i, query := range c.queries {
		if answer, err := lookup(ctx, query); err != nil || lru.Key(answer) != c.answers[i] {
			return false
		}
	}
	return true
}

func (o *Output) size() int {
	size := len(o.Objects)
	for _, hook := range o.Hooks {
		size += len(hook.Objects)
	}
	for call, result := range o.Tape {
		size += len(call) + len(result)
	}
	return size
}

// Inspect returns what the chart holds. The result is shared, so must not be changed.
func (r *Renderer) Inspect(ctx context.Context, chart Chart) (*Facts, error) {
	return r.facts.Load(ctx, chart.Digest, func() (*Facts, int, error) {
		facts, err := inspectJob.Call(ctx, r.workers, chart.Digest, func([]byte) ([]byte, error) { return chart.Archive, nil })
		size := len(facts.Defaults)
		for _, file := range facts.CRDs {
			size += len(file.Objects)
		}
		return &facts, size, err
	})
}

// HooksFor returns the hooks of an event in the order in which Helm runs them.
func HooksFor(hooks []Hook, event string) []Hook {
	selected := slices.DeleteFunc(slices.Clone(hooks), func(hook Hook) bool { return !slices.Contains(hook.Events, event) })
	slices.SortStableFunc(selected, func(a, b Hook) int {
		if a.Weight != b.Weight {
			return a.Weight - b.Weight
		}
		return strings.Compare(a.Name, b.Name)
	})
	return selected
}
