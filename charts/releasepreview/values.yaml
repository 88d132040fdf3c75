# default: diffs by dry run, which needs write rights on the whole cluster.
# read-only: no write right on production; diffs are computed locally.
mode: default

# In read-only mode, the namespaces that get further rights.
readOnly:
  # Full reports are stored there. The controller can write every ConfigMap there.
  reportNamespaces: []
  # BranchTrackers work there. The controller can write every GitRepository there.
  trackerNamespaces: []

image:
  repository: localhost/preview-controller
  # The chart's appVersion if empty.
  tag: ""
  pullSecrets: []

# One more Deployment for each, for previews labelled sharding.fluxcd.io/key=<shard>.
shards: []
# For each Deployment. One leads, and the others stand by.
replicas: 1

# The controller's flags, without dashes. A list repeats its flag.
flags: {}
  # cluster-name: prod-eu
  # external-url: https://previews.example.com
  # no-cross-namespace-refs: true
  # allowed-source-hosts: [ghcr.io, charts.example.com]

# Variables by name, such as HTTPS_PROXY.
env:
  # For the controller alone; each worker has --worker-memory.
  GOMEMLIMIT: 900MiB

resources:
  requests:
    cpu: 100m
    memory: 256Mi
  limits:
    # Four workers of 512Mi, and the controller.
    memory: 3Gi

# 2Gi of sources, 1Gi of Git history, and downloads under way.
scratchSize: 6Gi

# The page, for viewers who sign in with OpenID Connect. See docs/page.md.
ui:
  enabled: false
  # Holds OIDC_ISSUER_URL, OIDC_CLIENT_ID and OIDC_CLIENT_SECRET, and EXTERNAL_URL unless flags.external-url is set.
  secretName: preview-ui
  # Its flags, without dashes.
  flags: {}
    # oidc-scopes: [email, groups]
  # The namespaces in which it may get ConfigMaps, for full reports. If empty, wherever the controller stores them.
  reportNamespaces: []
  # The peers that its NetworkPolicy lets in.
  ingressFrom:
  - namespaceSelector:
      matchLabels:
        releasepreview.dev/ui-ingress: "true"
  env:
    GOMEMLIMIT: 800MiB
  resources:
    requests:
      cpu: 20m
      memory: 64Mi
    limits:
      memory: 1Gi

# render-controller, which publishes RenderedCharts. Its pod shares the image and the pod settings below.
render:
  enabled: false
  # Admits only this namespace to the artifact server, which has no login.
  networkPolicy: true
  # Its flags, without dashes.
  flags: {}
  env:
    GOMEMLIMIT: 450MiB
  resources:
    requests:
      cpu: 50m
      memory: 128Mi
    limits:
      # Two workers of 512Mi, and the controller.
      memory: 1536Mi

crds:
  install: true
  # Deleting a CRD deletes every preview, so uninstalling leaves them.
  keep: true

serviceAccount:
  # For a cloud identity.
  annotations: {}

podAnnotations:
  prometheus.io/scrape: "true"
  prometheus.io/port: "8080"
podLabels: {}
# No user or group is named: the image has one, and OpenShift assigns its own.
podSecurityContext:
  runAsNonRoot: true
  seccompProfile:
    type: RuntimeDefault
nodeSelector:
  kubernetes.io/os: linux
tolerations: []
affinity: {}
priorityClassName: ""
