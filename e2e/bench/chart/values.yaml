nameOverride: ""
commonLabels: {}
podAnnotations:
  prometheus.io/scrape: "true"
  prometheus.io/port: "9090"
image:
  repository: registry.example.com/service
  tag: ""
  pullPolicy: IfNotPresent
imagePullSecrets: []
ports:
  http: 8080
  grpc: 8081
  metrics: 9090
env:
  LOG_LEVEL: info
  LOG_FORMAT: json
  OTEL_SERVICE_NAME: "{{ .Release.Name }}"
  OTEL_EXPORTER_OTLP_ENDPOINT: http://collector.telemetry:4317
  CACHE_URL: "redis://cache.{{ .Release.Namespace }}:6379"
config:
  server: {readTimeout: 5s, writeTimeout: 10s, idleTimeout: 2m, maxHeaderBytes: 65536}
  database: {host: postgres, port: 5432, name: service, pool: {min: 2, max: 20}}
  features: {search: true, export: false, recommendations: true}
  limits: {requestsPerSecond: 200, burst: 400}
credentials:
  username: service
  password: set-in-production
probes:
  startupProbe: {path: /healthz, periodSeconds: 2, failureThreshold: 30}
  livenessProbe: {path: /healthz, periodSeconds: 10, failureThreshold: 3}
  readinessProbe: {path: /readyz, periodSeconds: 5, failureThreshold: 2}
resources:
  requests: {cpu: 100m, memory: 128Mi}
  limits: {memory: 256Mi}
podSecurityContext:
  runAsNonRoot: true
  runAsUser: 10001
  fsGroup: 10001
  seccompProfile: {type: RuntimeDefault}
securityContext:
  allowPrivilegeEscalation: false
  readOnlyRootFilesystem: true
  capabilities: {drop: [ALL]}
nodeSelector:
  kubernetes.io/os: linux
tolerations: []
spreadAcross: [topology.kubernetes.io/zone, kubernetes.io/hostname]
ingress:
  enabled: true
  className: public
  annotations:
    cert-manager.io/cluster-issuer: default
  host: "{{ .Release.Name }}.{{ .Release.Namespace }}.example.com"
  paths: [/, /api]
autoscaling: {enabled: true, minReplicas: 2, maxReplicas: 10, cpu: 70}
disruption: {maxUnavailable: 1}
networkPolicy:
  enabled: true
  fromNamespaces: [ingress, monitoring]
