# The staging branch of the repository that production is deployed from.
apiVersion: source.toolkit.fluxcd.io/v1
kind: GitRepository
metadata:
  name: fleet-staging
  namespace: flux-system
spec:
  interval: 1m
  url: https://git.example.com/platform/fleet
  ref:
    branch: staging
---
apiVersion: releasepreview.dev/v1alpha1
kind: ReleasePreview
metadata:
  name: podinfo
  namespace: flux-system
spec:
  sourceRef:
    kind: GitRepository
    name: fleet-staging
  releaseRef: {name: podinfo, namespace: apps}
