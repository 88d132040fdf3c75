package faults

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/e2e/lab"
)

func TestMetrics(t *testing.T) {
	t.Parallel()
	s := deploy(t, "drift-only")
	must(t, s.ApplyEdits(t.Context()))
	preview := s.create(t, nil)
	labels := fmt.Sprintf(`kind="ReleasePreview",name="app",namespace=%q`, s.Name)
	verdict := func(name string) string { return fmt.Sprintf(`releasepreview_verdict{%s,verdict=%q}`, labels, name) }
	awaitMetric(t, controller, verdict("NoChanges"), 1)
	awaitMetric(t, controller, `releasepreview_ready{`+labels+`}`, 1)
	awaitMetric(t, controller, fmt.Sprintf(`releasepreview_drifted_objects{%s,release="app",release_namespace=%q}`, labels, s.Name), 1)

	s.push(t, lab.Change{Write: lab.Files{lab.ReleaseFile: "spec: ["}})
	awaitMetric(t, controller, verdict("WillFail"), 1)
	if _, found := metric(t, controller, verdict("NoChanges")); found {
		t.Error("the older verdict still has a series")
	}
	s.push(t, s.withTag("2.0.0"))
	eventually(t, func() error {
		if _, found := metric(t, controller, fmt.Sprintf(`releasepreview_drifted_objects{%s,release="app",release_namespace=%q}`, labels, s.Name)); !found {
			return fmt.Errorf("%s has no drift series", s.Name)
		}
		return nil
	})

	exported, err := controller.Metrics(t.Context())
	must(t, err)
	for _, expression := range shippedExpressions(t) {
		checkExpression(t, expression, exported)
	}

	must(t, bed.Client.Delete(t.Context(), preview))
	eventually(t, func() error {
		exported, err := controller.Metrics(t.Context())
		if err == nil && strings.Contains(exported, labels) {
			err = fmt.Errorf("a deleted preview still has series with %s", labels)
		}
		return err
	})
}

func shippedExpressions(t *testing.T) (expressions []string) {
	t.Helper()
	read := func(name string) []byte {
		data, err := os.ReadFile(filepath.Join(bed.Root, "config", "monitoring", name))
		must(t, err)
		return data
	}
	type query struct{ Expr string }
	var rules struct {
		Spec struct{ Groups []struct{ Rules []query } }
	}
	var dashboard struct{ Panels []struct{ Targets []query } }
	must(t, yaml.Unmarshal(read("rules.yaml"), &rules))
	must(t, json.Unmarshal(read("dashboard.json"), &dashboard))
	if len(rules.Spec.Groups) == 0 || len(dashboard.Panels) == 0 {
		t.Fatal("the rules or the dashboard are empty")
	}
	var queries []query
	for _, group := range rules.Spec.Groups {
		queries = append(queries, group.Rules...)
	}
	for _, panel := range dashboard.Panels {
		queries = append(queries, panel.Targets...)
	}
	for _, q := range queries {
		expressions = append(expressions, q.Expr)
	}
	return expressions
}

var (
	// Every metric in the shipped expressions has a selector, if only an empty one.
	selector = regexp.MustCompile(`(\w+)\{([^}]*)\}`)
	matcher  = regexp.MustCompile(`(\w+)(?:=|!=|=~|!~)"`)
	grouping = regexp.MustCompile(`by \(([^)]*)\)`)
	// added are the labels that the PodMonitor gives.
	added = []string{"job", "pod"}
)

// checkExpression requires every metric that it names to be exported, with every label that it selects or groups by.
func checkExpression(t *testing.T, expression, exported string) {
	t.Helper()
	selectors := selector.FindAllStringSubmatch(expression, -1)
	if len(selectors) == 0 || regexp.MustCompile(`\b(releasepreview|gotk|workqueue|process)_\w+([^\w{]|$)`).MatchString(expression) {
		t.Errorf("%s has a metric without a selector", expression)
	}
	for _, found := range selectors {
		sample := regexp.MustCompile(`(?m)^` + found[1] + `[{ ].*$`).FindString(exported)
		if sample == "" {
			t.Errorf("%s is not exported", found[1])
			continue
		}
		var labels []string
		for _, label := range matcher.FindAllStringSubmatch(found[2], -1) {
			labels = append(labels, label[1])
		}
		for _, group := range grouping.FindAllStringSubmatch(expression, -1) {
			labels = append(labels, strings.Split(group[1], ", ")...)
		}
		for _, label := range labels {
			if !slices.Contains(added, label) && !regexp.MustCompile(`[{,]`+label+`="`).MatchString(sample) {
				t.Errorf("%s has no label %s", sample, label)
			}
		}
	}
}
