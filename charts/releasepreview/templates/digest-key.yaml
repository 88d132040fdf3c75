apiVersion: v1
kind: Secret
metadata:
  name: preview-controller-digest-key
  namespace: {{ quote .Release.Namespace }}
  {{- include "releasepreview.labels" . | nindent 2 }}
