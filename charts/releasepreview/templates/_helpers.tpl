{{/* Names are fixed: a cluster has one installation, and the plugin and the docs refer to them. */}}
{{- define "releasepreview.labels" -}}
labels:
  app.kubernetes.io/name: preview-controller
{{- end }}

{{/* Binds the controller to .role of .kind, in .namespace or else everywhere. */}}
{{- define "releasepreview.binding" }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ if .namespace }}RoleBinding{{ else }}ClusterRoleBinding{{ end }}
metadata:
  name: {{ .role }}
  {{- with .namespace }}
  namespace: {{ quote . }}
  {{- end }}
  {{- include "releasepreview.labels" . | nindent 2 }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: {{ .kind | default "ClusterRole" }}
  name: {{ .role }}
subjects:
- kind: ServiceAccount
  name: preview-controller
  namespace: {{ quote .root.Release.Namespace }}
{{- end }}

{{/* The fields that all pods share. */}}
{{- define "releasepreview.pod" -}}
nodeSelector: {{- toYaml $.Values.nodeSelector | nindent 2 }}
securityContext: {{- toYaml $.Values.podSecurityContext | nindent 2 }}
{{- range $field := list "affinity" "priorityClassName" "tolerations" }}
{{- with get $.Values $field }}
{{- dict $field . | toYaml | nindent 0 }}
{{- end }}
{{- end }}
{{- with $.Values.image.pullSecrets }}
imagePullSecrets:
{{- range . }}
- name: {{ quote . }}
{{- end }}
{{- end }}
{{- end }}
