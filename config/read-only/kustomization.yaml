# The controller with no right to write production objects. It computes diffs
# locally instead of by dry run, and cannot act as a release's service account.
# It stores full reports only where you allow it: see ../samples/report-binding.yaml.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: flux-system
labels:
- pairs:
    app.kubernetes.io/name: preview-controller
resources:
- ../crd
- rbac.yaml
- user-roles.yaml
- digest-key.yaml
- deployment.yaml
