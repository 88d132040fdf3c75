package flux

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/Masterminds/semver/v3"
	appsv1 "k8s.io/api/apps/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// Installation says where Flux runs, and what to believe over its Deployments.
type Installation struct {
	Namespace string
	// HelmArgs and KustomizeArgs are read after the controllers' own arguments.
	HelmArgs, KustomizeArgs []string
	// HelmControllerVersion replaces the one in the image tag.
	HelmControllerVersion string
}

// Detect reads the settings from Flux's CRDs and Deployments. A controller without a Deployment has its defaults.
func Detect(ctx context.Context, reader client.Reader, in Installation) (Settings, error) {
	var settings Settings
	var strict bool
	var err error
	if settings.Helm4, err = hasField(ctx, reader, "helmreleases.helm.toolkit.fluxcd.io", "spec", "install", "serverSideApply"); err != nil {
		return settings, err
	}
	// This field and strict substitution by default came in the same release.
	if strict, err = hasField(ctx, reader, "kustomizations.kustomize.toolkit.fluxcd.io", "spec", "postBuild", "substituteStrategy"); err != nil {
		return settings, err
	}
	helmArgs, version, err := deployed(ctx, reader, in.Namespace, "helm-controller")
	if err != nil {
		return settings, err
	}
	kustomizeArgs, _, err := deployed(ctx, reader, in.Namespace, "kustomize-controller")
	if err != nil {
		return settings, err
	}
	if in.HelmControllerVersion != "" {
		version = in.HelmControllerVersion
	}
	settings.Helm = parseArgs(slices.Concat(helmArgs, in.HelmArgs), in.Namespace, map[string]bool{})
	settings.Kustomize = parseArgs(slices.Concat(kustomizeArgs, in.KustomizeArgs), in.Namespace, map[string]bool{GateStrictSubstitutions: strict})
	// Of the two mistakes, a change that does not happen is the lesser, so an unknown version updates.
	parsed, unknown := semver.StrictNewVersion(strings.TrimPrefix(version, "v"))
	settings.CreateUpdatesCRDs = settings.Helm4 && (unknown != nil || parsed.LessThan(semver.MustParse("1.6.5-0")))
	return settings, nil
}

func hasField(ctx context.Context, reader client.Reader, crdName string, path ...string) (bool, error) {
	var crd apiextensionsv1.CustomResourceDefinition
	if err := reader.Get(ctx, client.ObjectKey{Name: crdName}, &crd); err != nil {
		return false, client.IgnoreNotFound(err)
	}
	return slices.ContainsFunc(crd.Spec.Versions, func(version apiextensionsv1.CustomResourceDefinitionVersion) bool {
		if !version.Storage || version.Schema == nil || version.Schema.OpenAPIV3Schema == nil {
			return false
		}
		field, found := *version.Schema.OpenAPIV3Schema, false
		for _, name := range path {
			field, found = field.Properties[name]
		}
		return found
	}), nil
}

func deployed(ctx context.Context, reader client.Reader, namespace, name string) (args []string, version string, err error) {
	var deployment appsv1.Deployment
	if err := reader.Get(ctx, client.ObjectKey{Namespace: namespace, Name: name}, &deployment); err != nil {
		return nil, "", client.IgnoreNotFound(err)
	}
	for i, container := range deployment.Spec.Template.Spec.Containers {
		if i == 0 || container.Name == "manager" {
			image, _, _ := strings.Cut(container.Image, "@")
			args, version = slices.Concat(container.Command, container.Args), image[strings.LastIndex(image, ":")+1:]
		}
	}
	return args, version, nil
}

func parseArgs(args []string, namespace string, gates map[string]bool) Controller {
	controller := Controller{Gates: gates}
	for i, arg := range args {
		name, value, joined := strings.Cut(arg, "=")
		enabled := !joined || isTrue(value)
		if !joined && i+1 < len(args) {
			value = args[i+1]
		}
		switch name {
		case "--default-service-account":
			controller.DefaultServiceAccount = value
		case "--no-cross-namespace-refs":
			controller.NoCrossNamespaceRefs = enabled
		case "--no-remote-bases":
			controller.NoRemoteBases = enabled
		case "--sops-age-secret":
			controller.SOPSAgeSecret = namespace + "/" + value
		case "--override-manager":
			controller.OverrideManagers = append(controller.OverrideManagers, value)
		case "--feature-gates":
			for gate := range strings.SplitSeq(value, ",") {
				gate, state, _ := strings.Cut(gate, "=")
				gates[strings.TrimSpace(gate)] = isTrue(state)
			}
		}
	}
	return controller
}

func isTrue(text string) bool {
	value, _ := strconv.ParseBool(strings.TrimSpace(text))
	return value
}
