// Package cli is the command line of the kubectl plugin.
package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"
	"k8s.io/cli-runtime/pkg/genericclioptions"
	"k8s.io/cli-runtime/pkg/genericiooptions"

	"github.com/releasepreview/releasepreview/internal/version"
)

// Run runs the command line in args, program name first, and returns the exit code.
func Run(ctx context.Context, args []string, streams genericiooptions.IOStreams) int {
	root := &cobra.Command{Use: "kubectl-preview", Short: "See what Flux will do before you merge", Version: version.String(), SilenceUsage: true}
	genericclioptions.NewConfigFlags(true).AddFlags(root.PersistentFlags())
	root.AddCommand(&cobra.Command{
		Use: "version", Short: "Print the plugin's version", Args: cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			_, err := fmt.Fprintln(streams.Out, "kubectl-preview", version.String())
			return err
		},
	})
	root.SetArgs(args[1:])
	if err := root.ExecuteContext(ctx); err != nil {
		return 2
	}
	return 0
}
