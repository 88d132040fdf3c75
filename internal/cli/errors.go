package cli

import (
	"errors"
	"fmt"
	"net/url"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	apimeta "k8s.io/apimachinery/pkg/api/meta"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/problem"
)

// The exit codes extend those of kubectl diff.
const (
	exitNoChanges = 0
	exitChanges   = 1
	exitError     = 2
	exitRisky     = 3
	exitWillFail  = 4
)

const exitCodeHelp = "Exit codes: 0 no changes, 1 changes, 2 an error or Unknown, 3 Risky, 4 WillFail."

// exit ends a command with a code. Without a message, the output has said it all.
type exit struct {
	code    int
	message string
}

func (e exit) Error() string { return e.message }

var errInterrupted = errors.New("interrupted")

func exitFor(verdict v1alpha1.Verdict) exit {
	switch verdict {
	case v1alpha1.VerdictNoChanges:
		return exit{code: exitNoChanges}
	case v1alpha1.VerdictChanges:
		return exit{code: exitChanges}
	case v1alpha1.VerdictRisky:
		return exit{code: exitRisky}
	case v1alpha1.VerdictWillFail:
		return exit{code: exitWillFail}
	default:
		return exit{code: exitError}
	}
}

// inFlags rewords advice about a preview's spec for somebody who has only a command line.
func inFlags(message string) string {
	return strings.NewReplacer(
		"spec.productionSourceRef", "--source", "spec.kustomizationRef", "--kustomization", "spec.timeout", "--timeout",
		`"basis: Tip" previews the branch`, "--basis tip previews the checkout",
		"set spec.path", "set --folder", "correct spec.path", "correct --folder", "or spec.path", "or --folder",
		"grant this right to the preview's identity", "a local preview reads with your own rights, so ask for this one",
	).Replace(message)
}

// explain returns an error's exit code and its words.
func explain(err error) (code int, message string) {
	if err == nil {
		return exitNoChanges, ""
	}
	if chosen, ok := errors.AsType[exit](err); ok {
		return chosen.code, chosen.message
	}
	if known, ok := errors.AsType[*problem.Error](err); ok && known.Code != "" {
		message = strings.TrimSpace(string(known.Code)+" "+known.Object) + ": " + inFlags(known.Message)
		return max(exitFor(known.Code.Severity().Verdict()).code, exitError), message
	} else if ok {
		return exitError, inFlags(known.Message)
	}
	if failed, ok := errors.AsType[*url.Error](err); ok {
		return exitError, fmt.Sprintf("cannot reach the cluster: %v; check --context and --kubeconfig", failed.Err)
	}
	switch {
	case apimeta.IsNoMatchError(err):
		return exitError, fmt.Sprintf(`%v; "kubectl preview check" says what is not installed`, err)
	case apierrors.IsUnauthorized(err):
		return exitError, "the cluster does not accept your credentials; log in again"
	}
	return exitError, err.Error()
}

// arguments checks how many arguments a command has. what names the one that it needs.
func arguments(least, most int, what string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < least:
			return fmt.Errorf("%s needs %s; usage: %s", cmd.Name(), what, cmd.UseLine())
		case len(args) > most:
			return fmt.Errorf("unexpected argument %q; usage: %s", args[most], cmd.UseLine())
		}
		return nil
	}
}

func unknownCommand(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	var names []string
	for _, command := range root.Commands() {
		if command.IsAvailableCommand() {
			names = append(names, command.Name())
		}
	}
	return fmt.Errorf("unknown command %q%s", args[0], suggestOrList(args[0], names))
}

func unknownFlag(cmd *cobra.Command, err error) error {
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if !ok {
		return err
	}
	var names []string
	cmd.Flags().VisitAll(func(flag *pflag.Flag) { names = append(names, "--"+flag.Name) })
	return fmt.Errorf("%w%s", err, suggest("--"+unknown.GetSpecifiedName(), names))
}
