package diff

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	admissionv1 "k8s.io/api/admissionregistration/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apiserver/pkg/authentication/serviceaccount"
	"sigs.k8s.io/controller-runtime/pkg/client"

	"github.com/releasepreview/releasepreview/api/v1alpha1"
	"github.com/releasepreview/releasepreview/internal/apply"
)

// denial returns the refusal that Flux's account would meet for want of one of the verbs, or nil. It serves where
// no dry run can be made. If the preview acts as another account, or may not ask, the rights are assumed.
func (d *Differ) denial(ctx context.Context, object *unstructured.Unstructured, verbs ...string) (refusal, err error) {
	mapping, unknown := d.Cluster.APIs.Mapping(object.GroupVersionKind().GroupKind())
	if !d.Cluster.Identity.IsFlux || unknown != nil {
		return nil, nil //nolint:nilerr // A kind that has yet to arrive has no resource to ask about.
	}
	resource := mapping.Resource.GroupResource()
	for _, verb := range verbs {
		allowed, err := d.Cluster.Allows(ctx, verb, resource, client.ObjectKeyFromObject(object))
		if apierrors.IsForbidden(err) || err == nil && allowed {
			continue
		}
		if err != nil {
			return nil, err
		}
		if granted, err := d.mayBeGranted(); granted || err != nil {
			return nil, err
		}
		account := d.Cluster.Identity.ServiceAccount
		who := "of the kubeConfig"
		if account.Name != "" {
			who = serviceaccount.MakeUsername(account.Namespace, account.Name)
		}
		// These are the API server's words for it.
		return apierrors.NewForbidden(resource, object.GetName(), fmt.Errorf("User %q cannot %s resource %q in API group %q", who, verb, resource.Resource, resource.Group)), nil //nolint:staticcheck
	}
	return nil, nil
}

// mayBeGranted reports whether the rest of the merge may give Flux's account a right that it lacks now.
func (d *Differ) mayBeGranted() (bool, error) {
	merge, err := d.Merge()
	return err == nil && merge.mayGrant(d.Cluster.Identity.ServiceAccount), err
}

func verbsOf(write apply.Write) []string {
	switch {
	case write.Method == apply.Create:
		return []string{"create"}
	case write.Method == apply.Replace:
		return []string{"update"}
	case write.Live == nil:
		return []string{"patch", "create"}
	default:
		return []string{"patch"}
	}
}

// Delete predicts the deletion of a live object. One that Flux's account may not delete stays, with a Refusal.
func (d *Differ) Delete(ctx context.Context, change Change) (_ Change, err error) {
	if change.Refusal, err = d.denial(ctx, change.Live, "delete"); change.Refusal == nil {
		change.Action, change.Guarded = v1alpha1.ResourceDelete, d.judgesDeletion(ctx, d.resourceOf(change.Live))
	}
	return change, err
}

// judgesDeletion reports whether any policy or webhook asks to see the deletions of a resource. Those that cannot be listed do not count.
func (d *Differ) judgesDeletion(ctx context.Context, resource schema.GroupResource) bool {
	d.readRules.Do(func() {
		if d.Admission == nil {
			return
		}
		var policies admissionv1.ValidatingAdmissionPolicyList
		var webhooks admissionv1.ValidatingWebhookConfigurationList
		_, _ = d.Admission.List(ctx, &policies), d.Admission.List(ctx, &webhooks)
		for _, policy := range policies.Items {
			for _, rule := range cmp.Or(policy.Spec.MatchConstraints, &admissionv1.MatchResources{}).ResourceRules {
				d.deleteRules = append(d.deleteRules, rule.RuleWithOperations)
			}
		}
		for _, configuration := range webhooks.Items {
			for _, webhook := range configuration.Webhooks {
				d.deleteRules = append(d.deleteRules, webhook.Rules...)
			}
		}
	})
	return slices.ContainsFunc(d.deleteRules, func(rule admissionv1.RuleWithOperations) bool {
		return covers(rule.Operations, admissionv1.Delete) && covers(rule.APIGroups, resource.Group) && covers(rule.Resources, resource.Resource)
	})
}

func covers[T ~string](list []T, item T) bool {
	return slices.Contains(list, item) || slices.Contains(list, "*") || slices.Contains(list, "*/*")
}
