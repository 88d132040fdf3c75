# config/read-only, plus the rights to run dry runs and to store reports anywhere.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: flux-system
labels:
- pairs:
    app.kubernetes.io/name: preview-controller
resources:
- ../read-only
- rbac.yaml
