package lab

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/tools/txtar"
	"sigs.k8s.io/yaml"
)

// Scenario is a production cluster and a branch to merge into it.
// e2e/README.md describes the file format.
type Scenario struct {
	// Name is also the namespace, the Git repository and the chart repository.
	Name string
	// Path is the txtar file, if there is one.
	Path string

	Cluster string
	// Published holds the files of each chart version, by folder.
	Published map[string]Files
	// Main is production's first commit, and Next and Later are an optional second and third.
	Main, Next, Later Change
	// Staging is the branch. Hotfix is an optional commit to main that it lacks.
	Staging, Hotfix Change
	Edits           string
	Patches         []Edit

	// Preview is YAML that is merged over the ReleasePreview's spec.
	Preview string
	// Observed is nil until it has been recorded.
	Observed *Observed
	// Effects takes the place of Observed where the whole fleet is compared.
	Effects *Effects
	Expect  Expect
}

// Expect is what a preview must say beyond what Flux did.
type Expect struct {
	Verdict string `json:"verdict"`
	// State is production's, and InSync if left out.
	State string `json:"state"`
	// Findings must be present, and AbsentFindings must not.
	Findings       []string `json:"findings"`
	AbsentFindings []string `json:"absentFindings"`
	// NeverShown may appear in no output.
	NeverShown []string `json:"neverShown"`
	// Message holds parts of the notification; FindingText, parts of the findings' messages.
	Message     []string `json:"message"`
	FindingText []string `json:"findingText"`
	// Hooks, if set, is the whole list in order, each as "event Kind/name".
	Hooks []string `json:"hooks"`
	// Values, Fields and Drift must be among those reported.
	Values []ExpectedChange `json:"values"`
	Fields []ExpectedChange `json:"fields"`
	Drift  []ExpectedChange `json:"drift"`
	// Helm4Only marks a scenario that goes differently with Helm 3.
	Helm4Only bool `json:"helm4Only"`

	// The rest concern only scenarios of a whole fleet.

	// ReleaseVerdict is that of a ReleasePreview of the release app.
	ReleaseVerdict string `json:"releaseVerdict"`
	// FindingCounts is the exact number of findings with each code.
	FindingCounts map[string]int `json:"findingCounts"`
	// Rollouts, if set, is the whole list of workloads that replace their pods, each as Kind/name.
	Rollouts []string `json:"rollouts"`
	// AlsoWithheld asks for the same verdict under secrets: Withhold.
	AlsoWithheld bool `json:"alsoWithheld"`
}

// ExpectedChange is a changed value or field. From, To and Source count only if they are set.
type ExpectedChange struct {
	// Object is Kind/name, and empty for a value.
	Object   string  `json:"object,omitempty"`
	Path     string  `json:"path"`
	From     *string `json:"from,omitempty"`
	To       *string `json:"to,omitempty"`
	Source   *string `json:"source,omitempty"`
	Masked   bool    `json:"masked,omitempty"`
	Volatile bool    `json:"volatile,omitempty"`
}

// LoadScenarios reads every txtar file in the given directories.
func LoadScenarios(dirs ...string) ([]*Scenario, error) {
	var scenarios []*Scenario
	for _, dir := range dirs {
		entries, err := os.ReadDir(dir)
		if err != nil {
			return nil, err
		}
		for _, entry := range entries {
			if filepath.Ext(entry.Name()) != ".txtar" {
				continue
			}
			scenario, err := LoadScenario(filepath.Join(dir, entry.Name()))
			if err != nil {
				return nil, err
			}
			scenarios = append(scenarios, scenario)
		}
	}
	return scenarios, nil
}

// LoadScenario reads one txtar file.
func LoadScenario(path string) (*Scenario, error) {
	archive, err := txtar.ParseFile(path)
	if err != nil {
		return nil, err
	}
	s, err := NewScenario(strings.TrimSuffix(filepath.Base(path), ".txtar"), archive)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	s.Path = path
	return s, nil
}

// NamePlaceholder stands for the scenario's name in its members.
const NamePlaceholder = "LAB_NAME"

// NewScenario reads the members of an archive.
func NewScenario(name string, archive *txtar.Archive) (*Scenario, error) {
	s := &Scenario{Name: name, Published: map[string]Files{}}
	var root []byte
	for _, file := range archive.Files {
		if file.Name == "root.yaml" {
			root = append([]byte("\n"), file.Data...)
		} else if err := s.addMember(file.Name, strings.ReplaceAll(string(file.Data), NamePlaceholder, name)); err != nil {
			return nil, fmt.Errorf("%s: %w", file.Name, err)
		}
	}
	if root == nil {
		return s, nil
	}
	spec := map[string]any{"interval": "1h", "path": "./apps", "prune": true, "targetNamespace": name,
		"sourceRef": map[string]string{"kind": "GitRepository", "name": ProductionSource}}
	var overrides map[string]any
	if err := yaml.Unmarshal(root, &overrides); err != nil {
		return nil, fmt.Errorf("root.yaml: %w", err)
	}
	maps.Copy(spec, overrides)
	maps.DeleteFunc(spec, func(_ string, value any) bool { return value == nil })
	text, err := json.Marshal(spec)
	s.Cluster = strings.ReplaceAll(fmt.Sprintf(usualCluster, s.Cluster, text), NamePlaceholder, name)
	return s, err
}

// usualCluster surrounds the cluster.yaml of a scenario that has a root.yaml.
const usualCluster = `{apiVersion: v1, kind: Namespace, metadata: {name: LAB_NAME}}
---
%s
---
apiVersion: source.toolkit.fluxcd.io/v1
kind: GitRepository
metadata: {name: fleet, namespace: LAB_NAME}
spec: {interval: 1h, url: "http://LAB_HOST/git/LAB_NAME", ref: {branch: main}}
---
apiVersion: source.toolkit.fluxcd.io/v1
kind: GitRepository
metadata: {name: fleet-staging, namespace: LAB_NAME}
spec: {interval: 1h, url: "http://LAB_HOST/git/LAB_NAME", ref: {branch: staging}}
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: {name: root, namespace: LAB_NAME}
spec: %s
`

func (s *Scenario) patches(settled bool) []Edit {
	return slices.DeleteFunc(slices.Clone(s.Patches), func(edit Edit) bool { return edit.Settled != settled })
}

func (s *Scenario) addMember(name, content string) error {
	folder, inner, _ := strings.Cut(name, "/")
	commits := map[string]*Change{"main": &s.Main, "next": &s.Next, "later": &s.Later, "staging": &s.Staging, "hotfix": &s.Hotfix}
	texts := map[string]*string{"cluster.yaml": &s.Cluster, "edits.yaml": &s.Edits, "preview.yaml": &s.Preview}
	switch {
	case commits[folder] != nil:
		commits[folder].Write = with(commits[folder].Write, inner, content)
	case folder == "published":
		version, file, _ := strings.Cut(inner, "/")
		s.Published[version] = with(s.Published[version], file, content)
	case texts[name] != nil:
		*texts[name] = content
	case name == "removed.txt":
		s.Staging.Remove = strings.Fields(content)
	case name == "next-removed.txt":
		s.Next.Remove = strings.Fields(content)
	case name == "observed.yaml":
		return yaml.UnmarshalStrict([]byte(content), &s.Observed)
	case name == "effects.yaml":
		return yaml.UnmarshalStrict([]byte(content), &s.Effects)
	case name == "patches.yaml":
		return yaml.UnmarshalStrict([]byte(content), &s.Patches)
	case name == "expect.yaml":
		return yaml.UnmarshalStrict([]byte(content), &s.Expect)
	default:
		return fmt.Errorf("no such member; see %s", filepath.Join("e2e", "README.md"))
	}
	return nil
}

func with(files Files, name, content string) Files {
	if files == nil {
		files = Files{}
	}
	files[name] = content
	return files
}

// NeedsHelm4 reports whether the scenario cannot run with a helm-controller built on Helm 3.
func (s *Scenario) NeedsHelm4() bool {
	for _, change := range []Change{s.Main, s.Next, s.Later, s.Staging, s.Hotfix} {
		for _, content := range change.Write {
			if strings.Contains(content, "serverSideApply:") {
				return true
			}
		}
	}
	return s.Expect.Helm4Only
}

// WriteObserved adds observed.yaml to the scenario's file.
func (s *Scenario) WriteObserved(observed Observed) error {
	return s.addToFile("observed.yaml", observed)
}

// WriteEffects adds effects.yaml to the scenario's file.
func (s *Scenario) WriteEffects(effects Effects) error { return s.addToFile("effects.yaml", effects) }

func (s *Scenario) addToFile(name string, content any) error {
	archive, err := txtar.ParseFile(s.Path)
	if err != nil {
		return err
	}
	data, err := yaml.Marshal(content)
	if err != nil {
		return err
	}
	archive.Files = slices.Insert(archive.Files, 0, txtar.File{Name: name, Data: data})
	return os.WriteFile(s.Path, txtar.Format(archive), 0o600)
}

func (s *Scenario) snapshotPath() string {
	return filepath.Join(filepath.Dir(s.Path), "..", "snapshots", s.Name+".yaml")
}

// productionDigest changes with anything that a snapshot depends on.
func (s *Scenario) productionDigest() (string, error) {
	inputs := []any{s.Cluster, s.Published, s.Main, s.Next, s.Hotfix}
	if !s.Later.empty() {
		inputs = append(inputs, s.Later)
	}
	for _, edit := range s.patches(true) {
		inputs = append(inputs, edit)
	}
	data, err := json.Marshal(inputs)
	return digestOf(data), err
}
