package lab

import (
	"context"
	"errors"
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/controller-runtime/pkg/client"
)

const probePolicy = `apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata: {name: %[1]s}
spec:
  matchConstraints:
    resourceRules: [{apiGroups: [""], apiVersions: [v1], operations: [CREATE], resources: [configmaps], resourceNames: [%[1]s]}]
  validations: [{expression: "false"}]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata: {name: %[1]s}
spec: {policyName: %[1]s, validationActions: [Deny]}
`

// awaitPolicies waits until the admission policies of cluster.yaml are enforced.
// The API server loads policies in order, so they are once a later one is.
func (f *Fleet) awaitPolicies(ctx context.Context) error {
	if !strings.Contains(f.Cluster, "ValidatingAdmissionPolicyBinding") {
		return nil
	}
	name := f.Name + "-probe"
	manifests := fmt.Sprintf(probePolicy, name)
	if err := f.lab.Apply(ctx, manifests); err != nil {
		return err
	}
	if err := Eventually(ctx, func() error {
		err := f.lab.Client.Create(ctx, &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Namespace: f.Name, Name: name}}, client.DryRunAll)
		if err == nil {
			return errors.New("admission policies are not enforced yet")
		}
		if strings.Contains(err.Error(), "ValidatingAdmissionPolicy") {
			return nil
		}
		return err
	}); err != nil {
		return err
	}
	objects, err := parseObjects(manifests)
	for _, object := range objects {
		err = errors.Join(err, f.lab.Client.Delete(ctx, object))
	}
	return err
}

// openQuota stands in for the quota controller, for a quota of which nothing is used yet.
// From then on the API server counts what is created. Nothing counts what is deleted.
func (l *Lab) openQuota(ctx context.Context, key client.ObjectKey) error {
	var quota corev1.ResourceQuota
	if err := l.Client.Get(ctx, key, &quota); err != nil {
		return err
	}
	quota.Status = corev1.ResourceQuotaStatus{Hard: quota.Spec.Hard, Used: corev1.ResourceList{}}
	for name := range quota.Spec.Hard {
		quota.Status.Used[name] = resource.Quantity{}
	}
	return l.Client.Status().Update(ctx, &quota)
}
