{{- if .Values.enabled }}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ .Release.Name }}
spec:
  replicas: {{ .Values.replicas }}
  selector:
    matchLabels: {app: {{ .Release.Name }}}
  template:
    metadata:
      labels: {app: {{ .Release.Name }}}
    spec:
      containers:
      - name: shop
        image: example.com/shop:{{ .Values.tag }}
        env:
        - {name: GREETING, value: {{ quote .Values.greeting }}}
        {{- with .Values.token }}
        - {name: UPSTREAM, value: {{ quote . }}}
        {{- end }}
---
apiVersion: v1
kind: Secret
metadata:
  name: {{ .Release.Name }}
stringData:
  {{- if .Values.metrics }}
  metrics: {{ randAlphaNum 24 | quote }}
  {{- end }}
  password: {{ randAlphaNum 24 | quote }}
{{- end }}
