apiVersion: v1
kind: Secret
metadata: {{- include "metadata" . | nindent 2 }}
data:
  {{- range $name, $value := .Values.credentials }}
  DATABASE_{{ upper $name }}: {{ b64enc $value }}
  {{- end }}
