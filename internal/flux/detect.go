package flux

import (
	"context"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

// Installation says where Flux runs, and what to believe over its Deployments.
type Installation struct {
	Namespace string
	// These arguments are read after the controllers' own.
	SourceArgs, HelmArgs, KustomizeArgs, NotificationArgs []string
	// HelmControllerVersion replaces the one in the image tag.
	HelmControllerVersion string
}

// Deployments returns the keys of those that Detect reads.
func (in Installation) Deployments() (keys []client.ObjectKey) {
	for _, name := range []string{SourceController, KustomizeController, HelmController, NotificationController, Operator} {
		keys = append(keys, client.ObjectKey{Namespace: in.Namespace, Name: name})
	}
	return keys
}

// Detect reads the settings from Flux's CRDs and Deployments. A controller without a Deployment has what "flux install" gives it.
func Detect(ctx context.Context, reader client.Reader, in Installation) (settings Settings, err error) {
	if settings.Source, err = DetectSource(ctx, reader, in); err != nil {
		return settings, err
	}
	if settings.Kustomize, err = detectKustomize(ctx, reader, in); err != nil {
		return settings, err
	}
	if settings.Notification, err = DetectNotification(ctx, reader, in); err != nil {
		return settings, err
	}
	if settings.Helm, err = detectApplier(ctx, reader, in.Namespace, HelmController, in.HelmArgs, map[string]bool{}); err != nil {
		return settings, err
	}
	if settings.Operator, err = detectOperator(ctx, reader, in.Namespace); err != nil {
		return settings, err
	}
	if in.HelmControllerVersion != "" {
		settings.Helm.Version = in.HelmControllerVersion
	}
	serverSideApply, err := field(ctx, reader, "helmreleases.helm.toolkit.fluxcd.io", "spec", "install", "serverSideApply")
	settings.Helm4 = serverSideApply != nil
	// Of the two mistakes, a change that does not happen is the lesser, so an unknown version updates.
	settings.CreateUpdatesCRDs = settings.Helm4 && (settings.Helm.release() == nil || settings.Helm.Before("1.6.5"))
	return settings, err
}

// DetectSource is the part of Detect that concerns source-controller.
func DetectSource(ctx context.Context, reader client.Reader, in Installation) (Controller, error) {
	found, err := deployed(ctx, reader, in.Namespace, SourceController)
	return found.with(in.SourceArgs).controller(map[string]bool{}), err
}

// DetectNotification is the part of Detect that concerns notification-controller.
func DetectNotification(ctx context.Context, reader client.Reader, in Installation) (Notification, error) {
	found, err := deployed(ctx, reader, in.Namespace, NotificationController)
	if err != nil {
		return Notification{}, err
	}
	n := Notification{Controller: found.with(in.NotificationArgs).controller(map[string]bool{})}
	if n.release() != nil {
		n.EveryEventSetsStatus = n.Before("1.8.0")
		return n, nil
	}
	// The comment providers came in 1.8.
	types, err := field(ctx, reader, "providers.notification.toolkit.fluxcd.io", "spec", "type")
	n.EveryEventSetsStatus = types != nil && !slices.ContainsFunc(types.Enum, func(name apiextensionsv1.JSON) bool {
		return string(name.Raw) == `"githubpullrequestcomment"`
	})
	return n, err
}

// detectOperator also reads the variables that Flux Operator prefers to its flags.
func detectOperator(ctx context.Context, reader client.Reader, namespace string) (Controller, error) {
	found, err := deployed(ctx, reader, namespace, Operator)
	operator := found.controller(map[string]bool{})
	for _, variable := range found.env {
		switch {
		case variable.Value == "":
		case variable.Name == "DEFAULT_SERVICE_ACCOUNT":
			operator.DefaultServiceAccount = variable.Value
		case variable.Name == "OVERRIDE_MANAGERS":
			operator.OverrideManagers = strings.Split(variable.Value, ",")
		}
	}
	return operator, err
}

func detectKustomize(ctx context.Context, reader client.Reader, in Installation) (Controller, error) {
	// This field and strict substitution by default came in the same release.
	strategy, err := field(ctx, reader, "kustomizations.kustomize.toolkit.fluxcd.io", "spec", "postBuild", "substituteStrategy")
	if err != nil {
		return Controller{}, err
	}
	return detectApplier(ctx, reader, in.Namespace, KustomizeController, in.KustomizeArgs, map[string]bool{GateStrictSubstitutions: strategy != nil})
}

// detectApplier serves the two controllers that apply a source's content.
func detectApplier(ctx context.Context, reader client.Reader, namespace, name string, assumed []string, gates map[string]bool) (Controller, error) {
	found, err := deployed(ctx, reader, namespace, name)
	gates[GateExternalArtifact] = false
	if err == nil && !found.exists {
		// Installing source-watcher turns the gate on.
		var generator *apiextensionsv1.JSONSchemaProps
		generator, err = field(ctx, reader, "artifactgenerators.source.extensions.fluxcd.io")
		gates[GateExternalArtifact] = generator != nil
	}
	return found.with(assumed).controller(gates), err
}

// field returns the schema of a field in a CRD's storage version, or nil if either is missing.
func field(ctx context.Context, reader client.Reader, crdName string, path ...string) (*apiextensionsv1.JSONSchemaProps, error) {
	var crd apiextensionsv1.CustomResourceDefinition
	if err := reader.Get(ctx, client.ObjectKey{Name: crdName}, &crd); err != nil {
		return nil, client.IgnoreNotFound(err)
	}
	for _, version := range crd.Spec.Versions {
		if !version.Storage || version.Schema == nil || version.Schema.OpenAPIV3Schema == nil {
			continue
		}
		schema, found := *version.Schema.OpenAPIV3Schema, true
		for _, name := range path {
			schema, found = schema.Properties[name]
		}
		if found {
			return &schema, nil
		}
	}
	return nil, nil
}

func deployed(ctx context.Context, reader client.Reader, namespace, name string) (command, error) {
	var deployment appsv1.Deployment
	if err := reader.Get(ctx, client.ObjectKey{Namespace: namespace, Name: name}, &deployment); err != nil {
		return command{namespace: namespace}, client.IgnoreNotFound(err)
	}
	return commandOf(&deployment), nil
}

func commandOf(deployment *appsv1.Deployment) command {
	found := command{namespace: deployment.Namespace}
	for i, container := range deployment.Spec.Template.Spec.Containers {
		if i == 0 || container.Name == "manager" {
			found.exists, found.args, found.env, found.tag = true, expandedArgs(container), container.Env, ImageTag(container.Image)
		}
	}
	return found
}

// expandedArgs fills in the variables that have a literal value, as the kubelet does.
func expandedArgs(container corev1.Container) []string {
	args := slices.Concat(container.Command, container.Args)
	for i := range args {
		for _, variable := range container.Env {
			if variable.ValueFrom == nil {
				args[i] = strings.ReplaceAll(args[i], "$("+variable.Name+")", variable.Value)
			}
		}
	}
	return args
}

// ImageTag returns the tag of an image reference, or "" if it has none.
func ImageTag(image string) string {
	image, _, _ = strings.Cut(image, "@")
	_, tag, _ := strings.Cut(image[strings.LastIndex(image, "/")+1:], ":")
	return tag
}
