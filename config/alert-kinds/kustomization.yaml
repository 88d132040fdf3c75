# Optional: lets an Alert name a ReleasePreview, BranchPreview or RenderedChart. An Alert on
# the staging source or the ExternalArtifact works without it. List this folder under `components` in
# the kustomization that installs Flux. Under Flux Operator, see flux-instance.yaml.
apiVersion: kustomize.config.k8s.io/v1alpha1
kind: Component
resources:
- rbac.yaml
patches:
- target:
    kind: CustomResourceDefinition
    name: alerts.notification.toolkit.fluxcd.io
  # -1 is the last version. Releases before Flux 2.9 list older ones first.
  patch: |
    - op: test
      path: /spec/versions/-1/name
      value: v1beta3
    - op: add
      path: /spec/versions/-1/schema/openAPIV3Schema/properties/spec/properties/eventSources/items/properties/kind/enum/-
      value: ReleasePreview
    - op: add
      path: /spec/versions/-1/schema/openAPIV3Schema/properties/spec/properties/eventSources/items/properties/kind/enum/-
      value: BranchPreview
    - op: add
      path: /spec/versions/-1/schema/openAPIV3Schema/properties/spec/properties/eventSources/items/properties/kind/enum/-
      value: RenderedChart
