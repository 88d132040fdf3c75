# Optional: render-controller and the RenderedChart kind. It works with or without
# preview-controller. kustomize-controller needs --feature-gates=ExternalArtifact=true.
# Each object names its namespace, since Kustomize would give one to the admission policy too.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
labels:
- pairs:
    app.kubernetes.io/name: render-controller
resources:
- crd.yaml
- rbac.yaml
- network.yaml
- deployment.yaml
