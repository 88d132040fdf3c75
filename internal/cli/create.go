package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/go-git/go-git/v5/plumbing"
	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/validation"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

type createOptions struct {
	local                  localOptions
	branch, name, provider string
	export                 bool
}

func (a *app) createCommand() *cobra.Command {
	o := &createOptions{local: localOptions{timeout: time.Minute}}
	cmd := &cobra.Command{
		Use:   "create RELEASE --branch BRANCH",
		Short: "Set up a preview of a branch for a HelmRelease",
		Long: `Create a GitRepository that follows the branch with production's URL and credentials,
a ReleasePreview of the HelmRelease, and an Alert that sends its results to a Provider.
Objects that exist are never changed.`,
		Example: `  kubectl preview create podinfo -n apps --branch staging --provider slack
  kubectl preview create podinfo -n apps --branch staging --export > previews/podinfo.yaml`,
		Args: arguments(1, 1, "the name of a HelmRelease"), ValidArgsFunction: a.completeReleases,
		RunE: func(cmd *cobra.Command, args []string) error { return a.create(cmd.Context(), o, args) },
	}
	flags := cmd.Flags()
	flags.StringVar(&o.branch, "branch", "", "The branch to preview.")
	flags.StringVar(&o.name, "name", "", "Name of the ReleasePreview; the release's by default.")
	flags.StringVar(&o.provider, "provider", "", "The Provider that the Alert sends to; the only chat Provider beside the source by default.")
	flags.StringVar(&o.local.source, "source", "", "Production's GitRepository, as [NAMESPACE/]NAME. It is inferred if unambiguous.")
	flags.BoolVar(&o.export, "export", false, "Print the objects, and create nothing.")
	o.local.flux.bindNamespace(cmd)
	return cmd
}

func (o *createOptions) validate() error {
	if o.branch == "" {
		return errors.New("create needs the branch to preview, such as --branch staging")
	}
	if plumbing.NewBranchReferenceName(o.branch).Validate() != nil {
		return fmt.Errorf("--branch %q is not a valid name for a Git branch", o.branch)
	}
	if o.name != "" && len(validation.IsDNS1123Subdomain(o.name)) > 0 {
		return fmt.Errorf("--name %q is not a valid name; use lower-case letters, digits and dashes", o.name)
	}
	return nil
}

func (a *app) create(ctx context.Context, o *createOptions, args []string) error {
	if err := o.validate(); err != nil {
		return err
	}
	w, err := a.openWorkbench(&o.local)
	if err != nil {
		return err
	}
	defer w.close()
	typed, err := w.designPreview(ctx, o, args)
	if err != nil {
		return err
	}
	a.progress.stop()
	var objects []*unstructured.Unstructured
	for _, object := range typed {
		manifest, err := w.cluster.asManifest(object)
		if err != nil {
			return err
		}
		objects = append(objects, manifest)
	}
	if o.export {
		return writeObjects(a.Out, formatYAML, objects)
	}
	return a.createAll(ctx, w.cluster, objects)
}

func (c *cluster) asManifest(object client.Object) (*unstructured.Unstructured, error) {
	kind, err := c.GroupVersionKindFor(object)
	if err != nil {
		return nil, err
	}
	content, err := runtime.DefaultUnstructuredConverter.ToUnstructured(object)
	if err != nil {
		return nil, err
	}
	delete(content, "status")
	manifest := &unstructured.Unstructured{Object: content}
	manifest.SetGroupVersionKind(kind)
	return manifest, nil
}

// createAll tries every object before it creates any, so that a refusal leaves nothing half made.
func (a *app) createAll(ctx context.Context, c *cluster, objects []*unstructured.Unstructured) error {
	exists := make([]bool, len(objects))
	for i, object := range objects {
		live := &unstructured.Unstructured{}
		live.SetGroupVersionKind(object.GroupVersionKind())
		err := c.Get(ctx, client.ObjectKeyFromObject(object), live)
		switch {
		case apierrors.IsNotFound(err):
			err = c.Create(ctx, object.DeepCopy(), client.DryRunAll)
		case err == nil && !servesAs(live, object):
			err = fmt.Errorf("the %s %s/%s exists with another spec; choose another --name, or see what is needed with --export", object.GetKind(), object.GetNamespace(), object.GetName())
		default:
			exists[i] = true
		}
		if err != nil {
			return err
		}
	}
	writer, err := c.writer()
	if err != nil {
		return err
	}
	for i, object := range objects {
		done := "unchanged"
		if !exists[i] {
			if err := writer.Create(ctx, object); err != nil {
				return err
			}
			done = "created"
		}
		if _, err := fmt.Fprintf(a.Out, "%s %s/%s %s\n", object.GetKind(), object.GetNamespace(), object.GetName(), done); err != nil {
			return err
		}
	}
	for _, object := range objects {
		if strings.HasSuffix(object.GetKind(), "Preview") {
			a.tell("Read the result with: kubectl preview diff %s -n %s", object.GetName(), object.GetNamespace())
		}
	}
	return nil
}

// servesAs reports whether a live object refers to all that the wanted one does. How often it runs is its owner's choice.
func servesAs(live, wanted *unstructured.Unstructured) bool {
	for _, field := range []string{"url", "ref", "sourceRef", "releaseRef", "providerRef", "eventSources"} {
		has, _, _ := unstructured.NestedFieldNoCopy(live.Object, "spec", field)
		needs, _, _ := unstructured.NestedFieldNoCopy(wanted.Object, "spec", field)
		if !equality.Semantic.DeepEqual(has, needs) {
			return false
		}
	}
	return true
}
