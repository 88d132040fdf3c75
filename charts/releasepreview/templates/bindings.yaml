apiVersion: v1
kind: ServiceAccount
metadata:
  name: preview-controller
  namespace: {{ quote .Release.Namespace }}
  {{- include "releasepreview.labels" . | nindent 2 }}
  {{- with .Values.serviceAccount.annotations }}
  annotations: {{- toYaml . | nindent 4 }}
  {{- end }}
{{- include "releasepreview.binding" (dict "root" $ "role" "preview-controller") }}
{{- include "releasepreview.binding" (dict "root" $ "role" "preview-controller-leader-election" "kind" "Role" "namespace" .Release.Namespace) }}
{{- if eq .Values.mode "default" }}
{{- range list "dry-run" "reports" "trackers" }}
{{- include "releasepreview.binding" (dict "root" $ "role" (print "preview-controller-" .)) }}
{{- end }}
{{- else }}
{{- range .Values.readOnly.reportNamespaces }}
{{- include "releasepreview.binding" (dict "root" $ "role" "preview-controller-reports" "namespace" .) }}
{{- end }}
{{- range .Values.readOnly.trackerNamespaces }}
{{- include "releasepreview.binding" (dict "root" $ "role" "preview-controller-trackers" "namespace" .) }}
{{- end }}
{{- end }}
