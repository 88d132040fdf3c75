# config/read-only, plus the rights to run dry runs, store reports and track branches anywhere.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: flux-system
labels:
- pairs:
    app.kubernetes.io/name: preview-controller
resources:
- ../read-only
- rbac.yaml
