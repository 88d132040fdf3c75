package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/fieldpath"
	"github.com/releasepreview/releasepreview/internal/planner"
	"github.com/releasepreview/releasepreview/internal/report"
)

type diffOptions struct {
	output          reportOutput
	local           localOptions
	diffMode, basis choice
	ignore          []string
	policyFile      string
	policy          *v1alpha1.Policy
}

func (a *app) diffCommand() *cobra.Command {
	o := &diffOptions{}
	cmd := &cobra.Command{
		Use:   "diff (NAME | bp/NAME | [RELEASE] --path DIR)",
		Short: "Show a preview, or preview a local checkout",
		Long: `Show the report of a ReleasePreview or a BranchPreview.

With --path, preview a local checkout instead: one HelmRelease, or without a name
the whole tree. That needs no controller and no push, and writes nothing.

` + exitCodeHelp,
		Example: `  kubectl preview diff podinfo -n flux-system
  kubectl preview diff bp/staging -n flux-system -o html > report.html
  kubectl preview diff podinfo -n apps --path .
  kubectl preview diff --path .`,
		Args: arguments(0, 1, ""),
		ValidArgsFunction: func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
			if cmd.Flags().Changed("path") {
				return a.completeReleases(cmd, args, typed)
			}
			return a.completePreviews(cmd, args, typed)
		},
	}
	o.output.bind(cmd)
	a.bindContexts(cmd)
	shared := map[string]bool{}
	cmd.Flags().VisitAll(func(flag *pflag.Flag) { shared[flag.Name] = true })
	o.local.bind(cmd)
	o.diffMode.bind(cmd, "diff-mode", "", "Use dry runs, predict locally, or use dry runs where you may.", "auto", "server-side", "read-only")
	o.basis.bind(cmd, "basis", "", "Preview the merge of the checkout into production, or the checkout as it stands.", "merge", "tip")
	cmd.Flags().StringArrayVar(&o.ignore, "ignore", nil, `A field to leave out, such as '.metadata.labels["helm.sh/chart"]'. Repeat it for more.`)
	cmd.Flags().StringVar(&o.policyFile, "policy", "", "A file with a policy's rules and findings, or - for standard input.")
	cmd.RunE = func(cmd *cobra.Command, args []string) (err error) {
		if cmd.Flags().Changed("path") {
			// An empty name, as from an unset variable, must not mean no policy.
			if cmd.Flags().Changed("policy") {
				if o.policy, err = a.readPolicy(o.policyFile); err != nil {
					return err
				}
			}
			return a.diffLocal(cmd.Context(), o, args)
		}
		cmd.LocalFlags().VisitAll(func(flag *pflag.Flag) {
			if flag.Changed && !shared[flag.Name] {
				err = fmt.Errorf("--%s works only with --path", flag.Name)
			}
		})
		if err != nil {
			return err
		}
		if len(args) == 0 {
			return errors.New("diff needs the name of a preview, or --path DIR")
		}
		return a.diffStored(cmd.Context(), &o.output, args[0])
	}
	return cmd
}

func (a *app) diffLocal(ctx context.Context, o *diffOptions, args []string) error {
	if err := checkFolder("--path", o.local.path); err != nil {
		return err
	}
	if len(args) == 0 && o.local.folder != "" {
		return errors.New("--folder needs the name of the release that it holds")
	}
	for _, path := range o.ignore {
		if _, err := fieldpath.Parse(path); err != nil {
			return fmt.Errorf("--ignore: %w", err)
		}
	}
	if a.manyClusters() {
		// Each cluster takes workers and downloads of its own.
		const atOnce = 2
		return a.diffContexts(ctx, &o.output, atOnce, func(one *app) (report.Document, error) { return one.localReport(ctx, o, args) })
	}
	doc, err := a.localReport(ctx, o, args)
	if err != nil {
		return err
	}
	a.progress.stop()
	if err := o.output.write(a.Out, doc); err != nil {
		return err
	}
	return exitFor(doc.Verdict)
}

func (a *app) localReport(ctx context.Context, o *diffOptions, args []string) (report.Document, error) {
	w, err := a.openWorkbench(&o.local)
	if err != nil {
		return report.Document{}, err
	}
	defer w.close()
	request, err := w.request(args)
	if err != nil {
		return report.Document{}, err
	}
	request.Options.Policy = o.policy
	request.Options.DiffMode = map[string]v1alpha1.DiffMode{
		"auto": v1alpha1.DiffModeAuto, "server-side": v1alpha1.DiffModeServerSide, "read-only": v1alpha1.DiffModeReadOnly,
	}[o.diffMode.value]
	for _, path := range o.ignore {
		request.Options.Ignore = append(request.Options.Ignore, v1alpha1.IgnoreRule{Paths: []v1alpha1.FieldPath{v1alpha1.FieldPath(path)}})
	}
	checkout, err := w.addCheckout(ctx, &request)
	if err != nil {
		return report.Document{}, err
	}
	if o.policy != nil && o.policyFile != "-" && isWithin(checkout.root, o.policyFile) {
		a.warn("%s is part of the checkout, so the branch can weaken it; for a required check, take the policy from production's branch", o.policyFile)
	}
	if o.basis.value == "merge" {
		if err := w.mergeCheckout(ctx, checkout, &request); err != nil {
			return report.Document{}, err
		}
	}
	var outcome planner.Outcome
	if len(args) == 0 {
		outcome = w.planner.Branch(ctx, request)
	} else {
		outcome = w.planner.Preview(ctx, request)
	}
	// In a whole tree, one release that is Unknown leaves the others worth reading.
	if outcome.Problem != nil && (len(args) > 0 || outcome.Document.Error != "") {
		return report.Document{}, w.explain(ctx, request, outcome.Problem)
	}
	return checkout.describe(outcome.Document), nil
}
