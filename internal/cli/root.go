// Package cli is the command line of the kubectl plugin.
package cli

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/go-logr/logr"
	"github.com/spf13/cobra"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/cli-runtime/pkg/genericiooptions"
	"k8s.io/klog/v2"
	ctrllog "sigs.k8s.io/controller-runtime/pkg/log"

	"github.com/releasepreview/releasepreview/internal/version"
)

// completionName is the program that kubectl asks for a plugin's completions.
const completionName = "kubectl_complete-preview"

// app is what the commands share.
type app struct {
	genericiooptions.IOStreams
	kubeconfig *genericclioptions.ConfigFlags
	progress   *progress
	// contextPatterns is --contexts. label names the cluster in the warnings about one of those.
	contextPatterns []string
	label           string
}

// Run runs the command line in args, program name first, and returns the exit code.
func Run(ctx context.Context, args []string, streams genericiooptions.IOStreams) int {
	// The libraries log what they also return.
	klog.SetLogger(logr.Discard())
	ctrllog.SetLogger(logr.Discard())

	a := &app{IOStreams: streams, kubeconfig: genericclioptions.NewConfigFlags(true), progress: newProgress(streams.ErrOut)}
	program, args := strings.TrimSuffix(filepath.Base(args[0]), ".exe"), args[1:]
	if program == completionName {
		args = append([]string{cobra.ShellCompRequestCmd}, args...)
	}
	root := a.command()
	root.SetArgs(args)
	err := root.ExecuteContext(ctx)
	a.progress.stop()
	if err != nil && ctx.Err() != nil {
		err = errInterrupted
	}
	code, message := explain(err)
	if message != "" {
		a.tell("error: %s", message)
	}
	return code
}

func (a *app) command() *cobra.Command {
	root := &cobra.Command{
		Use:   "kubectl-preview",
		Short: "See what Flux will do before you merge",
		Long:  "See what Flux will do to production before you merge.\n\n" + exitCodeHelp,
		Example: `  kubectl preview list -A
  kubectl preview diff podinfo -n flux-system
  kubectl preview diff podinfo -n apps --path .`,
		Annotations:  map[string]string{cobra.CommandDisplayNameAnnotation: "kubectl preview"},
		Version:      version.String(),
		SilenceUsage: true, SilenceErrors: true,
		Args: unknownCommand,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	root.SetIn(a.In)
	root.SetOut(a.Out)
	root.SetErr(a.ErrOut)
	root.SetVersionTemplate("kubectl-preview {{.Version}}\n")
	root.SetUsageTemplate(strings.Replace(root.UsageTemplate(), "Global Flags:\n{{.InheritedFlags.FlagUsages | trimTrailingWhitespaces}}",
		`kubectl's own flags work too, such as -n and --context. "kubectl preview --help" lists them.`, 1))
	root.SetFlagErrorFunc(unknownFlag)
	a.kubeconfig.AddFlags(root.PersistentFlags())
	completeFlag(root, "namespace", a.completeNamespaces)
	completeFlag(root, "context", a.completeContexts)
	root.AddCommand(a.listCommand(), a.diffCommand(), a.templateCommand(), a.waitCommand(), a.createCommand(), a.checkCommand(), a.uiCommand(), &cobra.Command{
		Use: "version", Short: "Print the plugin's version", Args: arguments(0, 0, ""), ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(*cobra.Command, []string) error {
			_, err := fmt.Fprintln(a.Out, "kubectl-preview", version.String())
			return err
		},
	})
	return root
}

// tell writes one line for the person at the terminal, apart from the result.
func (a *app) tell(format string, args ...any) {
	a.progress.stop()
	_, _ = fmt.Fprintln(a.ErrOut, oneLine(fmt.Sprintf(format, args...)))
}

func (a *app) warn(format string, args ...any) {
	a.tell("warning: %s%s", a.label, fmt.Sprintf(format, args...))
}
