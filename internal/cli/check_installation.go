package cli

import (
	"cmp"
	"context"
	"strconv"
	"strings"

	kustomizev1 "github.com/fluxcd/kustomize-controller/api/v1"
	notificationv1 "github.com/fluxcd/notification-controller/api/v1beta3"
	sourcev1 "github.com/fluxcd/source-controller/api/v1"
	appsv1 "k8s.io/api/apps/v1"
	authorizationv1 "k8s.io/api/authorization/v1"
	corev1 "k8s.io/api/core/v1"
	apimeta "k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/flux"
	"github.com/releasepreview/releasepreview/internal/kube"
	"github.com/releasepreview/releasepreview/internal/version"
	"github.com/releasepreview/releasepreview/internal/worker"
)

const (
	controllerName = "preview-controller"
	unknownVersion = "of no known version"
)

func (c *checker) checkVersions(ctx context.Context) error {
	server, err := discovery.NewDiscoveryClientForConfig(kube.WithoutWrites(c.config))
	if err != nil {
		return err
	}
	info, err := server.ServerVersion()
	if err != nil {
		return err
	}
	c.add(passed, "Kubernetes %s, kubectl-preview %s", info.GitVersion, version.String())
	ours := v1alpha1.GroupVersion
	c.checkKinds(failed, "install the CRDs of ReleasePreview", ours.WithKind(v1alpha1.ReleasePreviewKind), ours.WithKind(v1alpha1.BranchPreviewKind), ours.WithKind(v1alpha1.BranchTrackerKind))
	c.checkKinds(failed, "install Flux "+flux.MinimumRelease+" or later", sourcev1.GroupVersion.WithKind(sourcev1.GitRepositoryKind), sourcev1.GroupVersion.WithKind(sourcev1.OCIRepositoryKind),
		kustomizev1.GroupVersion.WithKind(kustomizev1.KustomizationKind), releaseKind())
	c.checkKinds(doubted, "without notification-controller no result is sent", notificationv1.GroupVersion.WithKind(notificationv1.AlertKind))
	return nil
}

func (c *checker) checkKinds(ifMissing state, advice string, kinds ...schema.GroupVersionKind) {
	var served, missing []string
	for _, kind := range kinds {
		switch _, err := c.RESTMapper().RESTMapping(kind.GroupKind(), kind.Version); {
		case apimeta.IsNoMatchError(err):
			missing = append(missing, kind.Kind+" "+kind.Version)
		case err != nil:
			c.couldNot("look for "+kind.Kind, err)
		default:
			served = append(served, kind.Kind)
		}
	}
	if len(missing) > 0 {
		c.add(ifMissing, "the cluster lacks %s; %s", strings.Join(missing, ", "), advice)
	} else if len(served) > 0 {
		c.add(passed, "the cluster has %s", strings.Join(served, ", "))
	}
}

// flagOf returns the last value that a container gives a flag which takes one, or "".
func flagOf(container corev1.Container, flag string) (value string) {
	for i, arg := range container.Args {
		if name, text, joined := strings.Cut(arg, "="); name == flag && joined {
			value = text
		} else if name == flag && i+1 < len(container.Args) {
			value = container.Args[i+1]
		}
	}
	return value
}

// checkMemory compares the container's limit with what its workers may take together.
func (c *checker) checkMemory(id client.ObjectKey, container corev1.Container) {
	workers, _ := strconv.ParseInt(flagOf(container, "--workers"), 10, 64)
	each, _ := resource.ParseQuantity(flagOf(container, "--worker-memory"))
	all := cmp.Or(workers, worker.DefaultSize) * cmp.Or(each.Value(), worker.DefaultMemoryBytes)
	if limit := container.Resources.Limits.Memory(); !limit.IsZero() && limit.Value() <= all {
		c.add(doubted, "the workers of %s may take %d MiB, which leaves nothing of its limit of %s; raise that, or lower --workers or --worker-memory", id, all>>20, limit)
	}
}

func (c *checker) checkController(ctx context.Context) error {
	var deployments appsv1.DeploymentList
	if err := c.listWidely(ctx, &deployments, c.options.flux.namespace, client.MatchingLabels{"app.kubernetes.io/name": controllerName}); err != nil {
		return err
	}
	if len(deployments.Items) == 0 {
		c.add(failed, `%s is not installed, so only "diff --path" and "template" work`, controllerName)
	}
	for i := range deployments.Items {
		d := &deployments.Items[i]
		c.controller = d
		container := d.Spec.Template.Spec.Containers[0]
		id, tag, own := client.ObjectKeyFromObject(d), cmp.Or(flux.ImageTag(container.Image), unknownVersion), version.String()
		if d.Status.AvailableReplicas == 0 {
			c.add(failed, `%s has no available pod; see "kubectl describe -n %s deployment/%s"`, id, d.Namespace, d.Name)
		} else {
			c.add(passed, "%s %s is running", id, tag)
		}
		if strings.HasPrefix(own, "v") && strings.TrimPrefix(tag, "v") != own[1:] {
			c.add(doubted, "%s is %s and this plugin %s, so a local preview may differ from the controller's", id, tag, own)
		}
		if d.Namespace != c.options.flux.namespace {
			c.add(doubted, "%s runs outside namespace %q, whose network policies keep others from Flux's artifacts by default", id, c.options.flux.namespace)
		}
		c.checkMemory(id, container)
		if flagOf(container, "--events-addr") == "" {
			c.add(doubted, "%s has no --events-addr, so no result is sent", id)
		}
	}
	return nil
}

// right is a permission, and what follows if it is missing.
type right struct {
	authorizationv1.ResourceAttributes
	does, without string
	ifMissing     state
}

func rightTo(does, verb, group, resource, namespace string, ifMissing state, without string) right {
	resource, subresource, _ := strings.Cut(resource, "/")
	return right{
		ResourceAttributes: authorizationv1.ResourceAttributes{Verb: verb, Group: group, Resource: resource, Subresource: subresource, Namespace: namespace},
		does:               does, ifMissing: ifMissing, without: without,
	}
}

func (c *checker) checkPermissions(ctx context.Context) error {
	ours, here := v1alpha1.GroupVersion.Group, c.scope()
	if c.controller != nil {
		account := c.controller.Spec.Template.Spec.ServiceAccountName
		impersonate := rightTo("impersonate accounts", "impersonate", "", "serviceaccounts", "", doubted, "releases that set serviceAccountName may be Unknown")
		if c.flux.Helm.DefaultServiceAccount != "" {
			impersonate.ifMissing, impersonate.without = failed, "every release is Unknown, as helm-controller has a --default-service-account"
		}
		rights := []right{
			rightTo("read production", "list", "*", "*", "", failed, "previews fail"),
			rightTo("write results", "patch", ours, "releasepreviews/status", "", failed, "previews stay empty"),
			rightTo("make dry runs", "patch", "*", "*", "", doubted, "it predicts locally, and admission is not checked"),
			impersonate,
			rightTo("store full reports", "create", "", "configmaps", here, doubted, `"diff" shows the status alone`),
		}
		if c.flux.Source.DefaultServiceAccount != "" {
			rights = append(rights, rightTo("take on cloud identities", "create", "", "serviceaccounts/token", here, doubted,
				"sources with a provider cannot be fetched, as source-controller has a --default-service-account"))
		}
		c.couldNot("check the controller's rights", c.checkRights("the controller", rights, func(asked *authorizationv1.ResourceAttributes) (bool, error) {
			review := &authorizationv1.SubjectAccessReview{Spec: authorizationv1.SubjectAccessReviewSpec{
				ResourceAttributes: asked, User: "system:serviceaccount:" + c.controller.Namespace + ":" + cmp.Or(account, "default"),
				Groups: []string{"system:serviceaccounts", "system:serviceaccounts:" + c.controller.Namespace, "system:authenticated"},
			}}
			err := c.Create(ctx, review, client.DryRunAll)
			return review.Status.Allowed, err
		}))
	}
	return c.checkRights("you", []right{
		rightTo("read previews", "get", ours, "releasepreviews", here, doubted, `"diff" and "wait" fail`),
		rightTo("ask for fresh results", "patch", ours, "releasepreviews", here, doubted, `"wait" judges the stored result`),
		rightTo("read full reports", "get", "", "configmaps", here, doubted, `"diff" shows the status alone`),
		rightTo("read Helm's records", "list", "", "secrets", here, doubted, `"diff --path" and "template" fail`),
	}, func(asked *authorizationv1.ResourceAttributes) (bool, error) {
		review := &authorizationv1.SelfSubjectAccessReview{Spec: authorizationv1.SelfSubjectAccessReviewSpec{ResourceAttributes: asked}}
		err := c.Create(ctx, review, client.DryRunAll)
		return review.Status.Allowed, err
	})
}

func (c *checker) checkRights(who string, rights []right, allowed func(*authorizationv1.ResourceAttributes) (bool, error)) error {
	var held []string
	for _, r := range rights {
		ok, err := allowed(&r.ResourceAttributes)
		switch {
		case err != nil:
			return err
		case ok:
			held = append(held, r.does)
		default:
			c.add(r.ifMissing, "%s may not %s (%s %s in %s), so %s", who, r.does, r.Verb, strings.TrimSuffix(r.Resource+"/"+r.Subresource, "/"), cmp.Or(r.Namespace, "every namespace"), r.without)
		}
	}
	if len(held) > 0 {
		c.add(passed, "%s may %s", who, strings.Join(held, ", "))
	}
	return nil
}

// scope is the namespace to look at, or "" for all.
func (c *checker) scope() string {
	if c.options.allNamespaces {
		return ""
	}
	return c.namespace
}
