apiVersion: monitoring.coreos.com/v1
kind: PrometheusRule
metadata:
  name: preview-controller
spec:
  groups:
  - name: releasepreview
    rules:
    - alert: PreviewControllerDown
      expr: absent(process_start_time_seconds{job="preview-controller"})
      for: 10m
      labels: {severity: warning}
      annotations:
        summary: No preview-controller is being scraped, so previews may show older answers.
    - alert: PreviewNotReady
      expr: min by (kind, namespace, name) (releasepreview_ready{}) == 0
      for: 30m
      labels: {severity: warning}
      annotations:
        summary: "{{ $labels.kind }} {{ $labels.namespace }}/{{ $labels.name }} cannot be computed. Its Ready condition says why."
    - alert: PreviewUndelivered
      expr: max by (kind, namespace, name) (releasepreview_undelivered{}) == 1
      for: 15m
      labels: {severity: warning}
      annotations:
        summary: "notification-controller does not accept the result of {{ $labels.kind }} {{ $labels.namespace }}/{{ $labels.name }}."
    - alert: ReleaseDrifted
      expr: max by (release_namespace, release) (releasepreview_drifted_objects{}) > 0
      for: 1h
      labels: {severity: info}
      annotations:
        summary: "{{ $value }} objects of HelmRelease {{ $labels.release_namespace }}/{{ $labels.release }} differ from what was released."
    - alert: UpgradeDidNotMatchPreview
      expr: sum(increase(releasepreview_landed_total{outcome="mismatched"}[1h])) > 0
      labels: {severity: warning}
      annotations:
        summary: An upgrade differed from its preview. Its Landed event says how.
    - alert: PreviewsSlow
      expr: histogram_quantile(0.9, sum by (le, step) (rate(releasepreview_step_duration_seconds_bucket{}[30m]))) > 19
      for: 30m
      labels: {severity: info}
      annotations:
        summary: "One preview in ten spends about 20 seconds or more in the step {{ $labels.step }}."
