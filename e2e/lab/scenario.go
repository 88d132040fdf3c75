package lab

import (
	"encoding/json"
	"fmt"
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
	// Main is production's first commit, and Next an optional second one.
	Main, Next Change
	// Staging is the branch. Hotfix is an optional commit to main that it lacks.
	Staging, Hotfix Change
	Edits           string

	// Preview is YAML that is merged over the ReleasePreview's spec.
	Preview string
	// Observed is nil until it has been recorded.
	Observed *Observed
	Expect   Expect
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
	s := &Scenario{Name: strings.TrimSuffix(filepath.Base(path), ".txtar"), Path: path, Published: map[string]Files{}}
	for _, file := range archive.Files {
		if err := s.addMember(file.Name, string(file.Data)); err != nil {
			return nil, fmt.Errorf("%s: %s: %w", path, file.Name, err)
		}
	}
	return s, nil
}

func (s *Scenario) addMember(name, content string) error {
	folder, inner, _ := strings.Cut(name, "/")
	commits := map[string]*Change{"main": &s.Main, "next": &s.Next, "staging": &s.Staging, "hotfix": &s.Hotfix}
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
	case name == "observed.yaml":
		return yaml.UnmarshalStrict([]byte(content), &s.Observed)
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
	for _, change := range []Change{s.Main, s.Next, s.Staging, s.Hotfix} {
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
	archive, err := txtar.ParseFile(s.Path)
	if err != nil {
		return err
	}
	data, err := yaml.Marshal(observed)
	if err != nil {
		return err
	}
	archive.Files = slices.Insert(archive.Files, 0, txtar.File{Name: "observed.yaml", Data: data})
	return os.WriteFile(s.Path, txtar.Format(archive), 0o600)
}

func (s *Scenario) snapshotPath() string {
	return filepath.Join(filepath.Dir(s.Path), "..", "snapshots", s.Name+".yaml")
}

// productionDigest changes with anything that a snapshot depends on.
func (s *Scenario) productionDigest() (string, error) {
	data, err := json.Marshal([]any{s.Cluster, s.Published, s.Main, s.Next, s.Hotfix})
	return digestOf(data), err
}
