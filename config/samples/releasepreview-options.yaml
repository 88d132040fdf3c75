apiVersion: releasepreview.dev/v1alpha1
kind: ReleasePreview
metadata:
  name: billing
  namespace: flux-system
spec:
  sourceRef: {kind: GitRepository, name: fleet-staging}
  productionSourceRef: {kind: GitRepository, name: flux-system}
  releaseRef: {name: billing, namespace: apps}
  kustomizationRef: {name: apps}
  interval: 30m
  timeout: 5m
  secrets: Withhold
  ignore:
  - paths: ['.metadata.labels["helm.sh/chart"]']
  redact:
    values: [.aws.accountId]
  notify:
    verdicts: [Risky, WillFail, Unknown]
    valuesAsMetadata:
      image.tag: app-version
