# This component, for a Flux that Flux Operator installs. Do not apply this
# file: add its two patches to those of your own FluxInstance.
apiVersion: fluxcd.controlplane.io/v1
kind: FluxInstance
metadata:
  name: flux
  namespace: flux-system
spec:
  kustomize:
    patches:
    - target:
        kind: CustomResourceDefinition
        name: alerts.notification.toolkit.fluxcd.io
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
    # notification-controller reads an event's subject to check an Alert's matchLabels.
    - target:
        kind: ClusterRole
        name: crd-controller.*
      patch: |
        - op: add
          path: /rules/-
          value:
            apiGroups: [releasepreview.dev]
            resources: [releasepreviews, branchpreviews, renderedcharts]
            verbs: [get, list, watch]
