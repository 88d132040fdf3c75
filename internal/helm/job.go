package helm

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"text/template"

	"helm.sh/helm/v4/pkg/chart/loader/archive"
	utiljson "k8s.io/apimachinery/pkg/util/json"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/lru"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/problem"
	"github.com/releasepreview/releasepreview/internal/worker"
)

// Limits on what one render may ask for and produce.
const (
	MaxLookups     = 1000
	MaxOutputBytes = 32 << 20
	MaxObjects     = 5000
)

var (
	renderJob  = worker.Job[renderInput, renderResult]{Name: "render", Run: render}
	inspectJob = worker.Job[string, Facts]{Name: "chart inspection", Run: inspect}

	// unpacked lives in a worker, and spares it the unpacking of charts that it has met.
	unpacked = lru.New[[]*archive.BufferedFile]("worker-charts", 24<<20)
)

// Jobs returns the worker jobs that a Renderer needs.
func Jobs() []worker.Handler { return []worker.Handler{renderJob, inspectJob} }

// engine is one major version of Helm.
type engine func(files []*archive.BufferedFile, release Release, capabilities Capabilities, host *host) (*rendering, error)

// rendering is an engine's result, as text.
type rendering struct {
	manifest string
	hooks    []renderedHook
	crdFiles []string
	// chart is the engine's own chart, which Helm stores as JSON without its subcharts.
	chart any
}

type renderedHook struct {
	Hook
	manifest string
}

func render(in renderInput, ask worker.Ask) (renderResult, error) {
	var release Release
	if err := json.Unmarshal(in.Release, &release); err != nil {
		return renderResult{}, err
	}
	restoreIntegers(release.Values, in.Integers)
	files, err := chartFiles(in.ChartDigest, ask)
	if err != nil {
		return renderResult{}, err
	}
	host := newHost(release, ask)
	var output Output
	if err = errNotSure; mayRenderDirectly(in.ChartDigest, release) {
		output, err = renderDirectly(in.ChartDigest, files, release, in.Capabilities, host)
	}
	if err != nil && host.refusal == nil {
		host.recorder, host.schemas = newRecorder(release), 0
		output, err = renderByHelm(in.ChartDigest, files, release, in.Capabilities, host)
	}
	if host.refusal != nil {
		return renderResult{}, host.refusal
	}
	if err != nil {
		return renderResult{Output: Output{Volatile: host.volatile}, Failure: asRenderFailure(err)}, nil
	}
	output.Tape, output.Volatile, output.ReadClock, output.ResolvedHosts = host.recorded, host.volatile, host.readClock, host.resolvedHosts
	return renderResult{Output: output}, nil
}

func renderByHelm(chartDigest string, files []*archive.BufferedFile, release Release, capabilities Capabilities, host *host) (Output, error) {
	run := engine(renderHelm3)
	if release.Helm4 {
		run = renderHelm4
	}
	result, err := run(files, release, capabilities, host)
	if host.restoreSchemas(); err != nil {
		return Output{}, err
	}
	output, err := result.parse()
	if err == nil && !release.Unreleased {
		output.RecordTooLarge, err = result.recordTooLarge(chartDigest, release.Values)
	}
	return output, err
}

func asRenderFailure(err error) *problem.Error {
	if known, ok := errors.AsType[*problem.Error](err); ok {
		return known
	}
	return problem.Finding(v1alpha1.RenderFailed, "%s", withoutContent(namingMissingSchemas(err.Error())))
}

func (r *rendering) parse() (output Output, err error) {
	size := len(r.manifest)
	for _, hook := range r.hooks {
		size += len(hook.manifest)
	}
	if size > MaxOutputBytes {
		return output, problem.Unable(v1alpha1.LimitExceededReason, "the chart renders more than %d MiB", MaxOutputBytes>>20)
	}
	if output.Objects, err = manifest.Parse(r.manifest); err != nil {
		return output, problem.Finding(v1alpha1.RenderFailed, "in the rendered manifest, %v", err)
	}
	if len(output.Objects.JSON())+len(r.hooks) > MaxObjects {
		return output, problem.Unable(v1alpha1.LimitExceededReason, "the chart renders more than %d objects", MaxObjects)
	}
	for _, hook := range r.hooks {
		if hook.Objects, err = manifest.Parse(hook.manifest); err != nil {
			return output, problem.Finding(v1alpha1.RenderFailed, "in a rendered hook, %v", err)
		}
		output.Hooks = append(output.Hooks, hook.Hook)
	}
	output.CRDFiles = r.crdFiles
	return output, nil
}

func chartFiles(digest string, ask worker.Ask) ([]*archive.BufferedFile, error) {
	return unpacked.Load(context.Background(), digest, func() ([]*archive.BufferedFile, int, error) {
		data, err := ask([]byte("{}"))
		if err != nil {
			return nil, 0, err
		}
		files, err := archive.LoadArchiveFiles(bytes.NewReader(data))
		if err != nil {
			return nil, 0, problem.Finding(v1alpha1.BuildFailed, "the chart cannot be loaded: %v", err)
		}
		size := 0
		for _, file := range files {
			size += len(file.Data)
		}
		return files, size, nil
	})
}

// host is what templates can reach beyond their values.
type host struct {
	*recorder
	ask     worker.Ask
	answers map[Query][]byte
	// refusal ends the render whatever the template makes of the error.
	refusal error
	// schemas counts the remote ones that were loaded, and restores take them out of the chart again.
	schemas  int
	restores []func()
}

func newHost(release Release, ask worker.Ask) *host {
	return &host{ask: ask, recorder: newRecorder(release), answers: map[Query][]byte{}}
}

func (h *host) restoreSchemas() {
	for _, restore := range h.restores {
		restore()
	}
	h.restores = nil
}

func (h *host) functionsForHelm4() template.FuncMap {
	functions := h.functions()
	functions["lookup"] = h.lookup
	return functions
}

func (h *host) lookup(apiVersion, kind, namespace, name string) (map[string]any, error) {
	query := Query{apiVersion, kind, namespace, name}
	if h.answers[query] == nil && h.refusal == nil {
		if len(h.answers) == MaxLookups {
			h.refusal = problem.Unable(v1alpha1.LimitExceededReason, "the chart makes more than %d different lookups", MaxLookups)
		} else if encoded, err := json.Marshal(question{Query: &query}); err != nil {
			h.refusal = err
		} else {
			h.answers[query], h.refusal = h.ask(encoded)
		}
	}
	if h.refusal != nil {
		return nil, h.refusal
	}
	answer := Answer{Object: map[string]any{}}
	if err := utiljson.Unmarshal(h.answers[query], &answer); err != nil {
		return nil, err
	}
	if answer.Failure != "" {
		return map[string]any{}, errors.New(answer.Failure)
	}
	return answer.Object, nil
}
