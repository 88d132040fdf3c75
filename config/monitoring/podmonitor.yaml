apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: preview-controller
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: preview-controller
  podMetricsEndpoints:
  - port: http-prom
    # A series keeps its preview's namespace, and not the pod's.
    honorLabels: true
    relabelings:
    - {action: replace, targetLabel: job, replacement: preview-controller}
---
apiVersion: monitoring.coreos.com/v1
kind: PodMonitor
metadata:
  name: render-controller
spec:
  selector:
    matchLabels:
      app.kubernetes.io/name: render-controller
  podMetricsEndpoints:
  - port: http-prom
    honorLabels: true
    relabelings:
    - {action: replace, targetLabel: job, replacement: render-controller}
