package builtin

import (
	admissionv1 "k8s.io/api/admissionregistration/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"
)

func validateValidatingWebhooks(hooks []admissionv1.ValidatingWebhook) field.ErrorList {
	var r report
	for i, hook := range hooks {
		path := field.NewPath("webhooks").Index(i)
		r.add(validation.IsFullyQualifiedName(path.Child("name"), hook.Name)...)
		r.requiredIf(hook.SideEffects == nil, path.Child("sideEffects"))
		r.requiredIf(len(hook.AdmissionReviewVersions) == 0, path.Child("admissionReviewVersions"))
		oneOf(&r, path.Child("failurePolicy"), *hook.FailurePolicy, admissionv1.Fail, admissionv1.Ignore)
		r.invalidIf(*hook.TimeoutSeconds < 1 || *hook.TimeoutSeconds > 30, path.Child("timeoutSeconds"), *hook.TimeoutSeconds,
			"the timeout value must be between 1 and 30 seconds")
		target, service := path.Child("clientConfig"), hook.ClientConfig.Service
		r.requiredIf((hook.ClientConfig.URL == nil) == (service == nil), target)
		r.requiredIf(service != nil && service.Name == "", target.Child("service", "name"))
		r.requiredIf(service != nil && service.Namespace == "", target.Child("service", "namespace"))
		for j, rule := range hook.Rules {
			r.webhookRule(path.Child("rules").Index(j), rule)
		}
	}
	return r.errs
}

func validateMutatingWebhooks(hooks []admissionv1.MutatingWebhook) field.ErrorList {
	shared := make([]admissionv1.ValidatingWebhook, len(hooks))
	for i, hook := range hooks {
		shared[i] = admissionv1.ValidatingWebhook{
			Name: hook.Name, ClientConfig: hook.ClientConfig, Rules: hook.Rules, FailurePolicy: hook.FailurePolicy,
			SideEffects: hook.SideEffects, TimeoutSeconds: hook.TimeoutSeconds, AdmissionReviewVersions: hook.AdmissionReviewVersions,
		}
	}
	return validateValidatingWebhooks(shared)
}

func (r *report) webhookRule(path *field.Path, rule admissionv1.RuleWithOperations) {
	r.requiredIf(len(rule.Operations) == 0, path.Child("operations"))
	r.requiredIf(len(rule.APIGroups) == 0, path.Child("apiGroups"))
	r.requiredIf(len(rule.APIVersions) == 0, path.Child("apiVersions"))
	r.requiredIf(len(rule.Resources) == 0, path.Child("resources"))
	for i, operation := range rule.Operations {
		oneOf(r, path.Child("operations").Index(i), operation, "*", "CONNECT", "CREATE", "DELETE", "UPDATE")
	}
}
