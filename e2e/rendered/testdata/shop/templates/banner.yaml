{{- if and .Values.enabled .Values.banner }}
apiVersion: v1
kind: ConfigMap
metadata:
  name: {{ .Release.Name }}-banner
data:
  text: {{ quote .Values.greeting }}
{{- end }}
