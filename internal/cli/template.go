package cli

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"strings"

	helmv2 "github.com/fluxcd/helm-controller/api/v2"
	"github.com/spf13/cobra"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/manifest"
	"github.com/releasepreview/releasepreview/internal/planner"
)

type templateOptions struct {
	planner.TemplateOptions
	local  localOptions
	format choice
}

func (a *app) templateCommand() *cobra.Command {
	o := &templateOptions{}
	cmd := &cobra.Command{
		Use:   "template RELEASE [--path DIR]",
		Short: "Print the manifests that Flux would apply",
		Long: `Print a HelmRelease's manifests, rendered with this cluster's values, variables and capabilities:
as production has it, or with --path as a local checkout has it. CRDs and namespaces come first.

An object that holds a secret is printed masked and as a comment, so that applying the output
leaves it alone. --show-secrets prints it whole.`,
		Example: `  kubectl preview template podinfo -n apps
  kubectl preview template podinfo -n apps --path . > podinfo.yaml`,
		Args: arguments(1, 1, "the name of a HelmRelease"), ValidArgsFunction: a.completeReleases,
		RunE: func(cmd *cobra.Command, args []string) error {
			for _, flag := range []string{"source", "kustomization", "folder"} {
				if cmd.Flags().Changed(flag) && !cmd.Flags().Changed("path") {
					return fmt.Errorf("--%s works only with --path", flag)
				}
			}
			if cmd.Flags().Changed("path") {
				if err := checkFolder("--path", o.local.path); err != nil {
					return err
				}
			}
			return a.template(cmd.Context(), o, args)
		},
	}
	o.local.bind(cmd)
	o.format.bindFormat(cmd, formatYAML, formatJSON)
	cmd.Flags().BoolVar(&o.ShowSecrets, "show-secrets", false, "Print the objects that hold secrets too, unmasked.")
	cmd.Flags().BoolVar(&o.Hooks, "hooks", false, "Add the chart's hooks and tests.")
	return cmd
}

func (a *app) template(ctx context.Context, o *templateOptions, args []string) error {
	w, err := a.openWorkbench(&o.local)
	if err != nil {
		return err
	}
	defer w.close()
	request, err := w.request(args)
	if err != nil {
		return err
	}
	if o.local.path != "" {
		_, err = w.addCheckout(ctx, &request)
	} else {
		err = w.addChartSource(ctx, &request)
	}
	if err != nil {
		return err
	}
	manifests, err := w.planner.Template(ctx, request, o.TemplateOptions)
	if err != nil {
		return w.explain(ctx, request, err)
	}
	a.progress.stop()
	if err := writeObjects(a.Out, o.format.value, manifests.Objects); err != nil {
		return err
	}
	if o.format.value == formatYAML {
		if err := writeComments(a.Out, manifests.Masked); err != nil {
			return err
		}
	}
	return a.reportGaps(manifests)
}

// addChartSource spares the planner the search for a source to replace, which a release need not have.
func (w *workbench) addChartSource(ctx context.Context, request *planner.Request) error {
	var live helmv2.HelmRelease
	err := w.cluster.Get(ctx, request.Release, &live)
	if apierrors.IsNotFound(err) {
		return w.cluster.missing(ctx, releaseKind(), request.Release)
	}
	request.ProductionSource = new(chartSource(&live))
	return err
}

// reportGaps fails if the output does not account for the whole release, so that a pipeline does not apply it.
func (a *app) reportGaps(manifests planner.Manifests) error {
	verdict := v1alpha1.VerdictNoChanges
	for _, finding := range manifests.Findings {
		a.warn("%s", findingLine(finding))
		if raised := finding.Severity.Verdict(); raised.Rank() > v1alpha1.VerdictRisky.Rank() && raised.Rank() > verdict.Rank() {
			verdict = raised
		}
	}
	if masked := manifests.Masked; len(masked) > 0 {
		a.warn("%d of the objects hold secrets, such as %s, and are left out of what can be applied; --show-secrets prints them", len(masked), manifest.IDOf(masked[0]))
	}
	if withheld := manifests.Withheld; len(withheld) > 0 {
		return fmt.Errorf("the output lacks %d of the objects, such as %s, since they cannot be rendered without the real secrets; --show-secrets prints them", len(withheld), withheld[0])
	}
	return exitFor(verdict)
}

func writeObjects(out io.Writer, format string, objects []*unstructured.Unstructured) error {
	if format == formatJSON {
		list := &unstructured.UnstructuredList{Object: map[string]any{"apiVersion": "v1", "kind": "List"}}
		for _, object := range objects {
			list.Items = append(list.Items, *object)
		}
		return writeJSON(out, list)
	}
	var stream bytes.Buffer
	for _, object := range objects {
		data, err := yaml.Marshal(object.Object)
		if err != nil {
			return err
		}
		stream.WriteString("---\n")
		stream.Write(data)
	}
	_, err := stream.WriteTo(out)
	return err
}

// writeComments prints objects for reading only.
func writeComments(out io.Writer, objects []*unstructured.Unstructured) error {
	var stream bytes.Buffer
	for _, object := range objects {
		data, err := yaml.Marshal(object.Object)
		if err != nil {
			return err
		}
		stream.WriteString("#---\n# Left out, since it holds a secret:\n")
		// YAML has more line breaks than the line feed, and each would end a comment.
		for _, line := range strings.FieldsFunc(string(data), func(r rune) bool { return strings.ContainsRune("\n\r\u0085\u2028\u2029", r) }) {
			stream.WriteString("# " + line + "\n")
		}
	}
	_, err := stream.WriteTo(out)
	return err
}
