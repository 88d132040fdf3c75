# The page, for viewers who sign in with OpenID Connect. It is optional, and has none of the controller's rights.
# Create the Secret preview-ui first: see docs/page.md.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: flux-system
labels:
- pairs:
    app.kubernetes.io/name: preview-ui
resources:
- rbac.yaml
- deployment.yaml
- network.yaml
