# Needs the Prometheus Operator's CRDs. Grafana's dashboard sidecar finds the ConfigMap by its label.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: flux-system
resources:
- podmonitor.yaml
- rules.yaml
configMapGenerator:
- name: preview-controller-dashboard
  files:
  - releasepreview.json=dashboard.json
  options:
    disableNameSuffixHash: true
    labels:
      grafana_dashboard: "1"
    annotations:
      # The dashboard's variables are Grafana's, not Flux's.
      kustomize.toolkit.fluxcd.io/substitute: disabled
