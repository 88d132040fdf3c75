apiVersion: v1
kind: ServiceAccount
metadata: {{- include "metadata" . | nindent 2 }}
automountServiceAccountToken: false
