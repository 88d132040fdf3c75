package cli

import (
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	appsv1 "k8s.io/api/apps/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/releasepreview/releasepreview/internal/flux"
	"github.com/releasepreview/releasepreview/internal/report"
)

type checkOptions struct {
	flux          fluxOptions
	allNamespaces bool
	format        choice
	color         colorFlag
}

// state is how one check went.
type state string

const (
	passed  state = "ok"
	doubted state = "warning"
	failed  state = "failed"
)

type checkResult struct {
	Topic   string `json:"topic"`
	State   state  `json:"state"`
	Message string `json:"message"`
}

// checker looks at an installation, and gathers what it finds.
type checker struct {
	*cluster
	options *checkOptions
	// name is the one preview to look at, or "".
	name string

	topic   string
	results []checkResult
	flux    flux.Settings
	// controller is nil if none was found.
	controller *appsv1.Deployment
}

func (a *app) checkCommand() *cobra.Command {
	o := &checkOptions{}
	cmd := &cobra.Command{
		Use:   "check [NAME | bp/NAME]",
		Short: "Say what is wrong with an installation",
		Long: `Check versions, Flux's settings, the controller, its permissions and yours, access to artifacts,
and which Alerts would hear each preview. It exits with 2 if a check fails.`,
		Example: "  kubectl preview check -A\n  kubectl preview check podinfo -n flux-system",
		Args:    arguments(0, 1, ""), ValidArgsFunction: a.completePreviews,
		RunE: func(cmd *cobra.Command, args []string) error {
			return a.check(cmd.Context(), o, strings.Join(args, ""))
		},
	}
	cmd.Flags().BoolVarP(&o.allNamespaces, "all-namespaces", "A", false, "Look at the previews of every namespace.")
	o.flux.bind(cmd)
	o.format.bindFormat(cmd, formatText, formatJSON)
	o.color.bindTo(cmd)
	return cmd
}

func (a *app) check(ctx context.Context, o *checkOptions, name string) error {
	connected, err := a.connect()
	if err != nil {
		return err
	}
	c := &checker{cluster: connected, options: o, name: name}
	for _, topic := range []struct {
		name string
		run  func(context.Context) error
	}{
		{"Versions", c.checkVersions},
		{"Flux", c.checkFlux},
		{"Controller", c.checkController},
		{"Permissions", c.checkPermissions},
		{"Artifacts", c.checkArtifacts},
		{"Previews", c.checkPreviews},
	} {
		c.topic = topic.name
		a.progress.show("Checking " + strings.ToLower(topic.name))
		err := topic.run(ctx)
		// Nothing can be said of a cluster that does not answer.
		if err != nil && len(c.results) == 0 || ctx.Err() != nil {
			return err
		}
		c.couldNot("check", err)
	}
	a.progress.stop()
	if o.format.value == formatJSON {
		err = writeJSON(a.Out, c.results)
	} else {
		err = writeChecks(a.Out, c.results, o.color.on(a.Out))
	}
	if err == nil && slices.ContainsFunc(c.results, func(r checkResult) bool { return r.State == failed }) {
		return exit{code: exitError}
	}
	return err
}

func (c *checker) add(s state, format string, args ...any) {
	c.results = append(c.results, checkResult{Topic: c.topic, State: s, Message: oneLine(fmt.Sprintf(format, args...))})
}

// couldNot records an error, if there is one. The user's own lack of rights is no fault of the installation.
func (c *checker) couldNot(do string, err error) {
	if _, message := explain(err); apierrors.IsForbidden(err) {
		c.add(doubted, "could not %s: %s", do, message)
	} else if err != nil {
		c.add(failed, "%s", message)
	}
}

func writeChecks(out io.Writer, results []checkResult, colored bool) error {
	marks := map[state]string{passed: "✔", doubted: "!", failed: "✘"}
	colors := map[state]report.Color{passed: report.Green, doubted: report.Yellow, failed: report.Red}
	var text strings.Builder
	for i, result := range results {
		if i == 0 || result.Topic != results[i-1].Topic {
			text.WriteString(result.Topic + "\n")
		}
		mark := marks[result.State]
		if colored {
			mark = colors[result.State].Paint(mark)
		}
		fmt.Fprintf(&text, "  %s %s\n", mark, result.Message)
	}
	_, err := io.WriteString(out, text.String())
	return err
}
