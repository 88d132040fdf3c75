{{- if .Values.render.enabled }}
apiVersion: v1
kind: Service
metadata:
  name: render-controller
  namespace: {{ quote .Release.Namespace }}
  labels:
    app.kubernetes.io/name: render-controller
spec:
  selector:
    app.kubernetes.io/name: render-controller
  ports:
  - name: http
    port: 80
    targetPort: http
{{- if .Values.render.networkPolicy }}
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: render-controller
  namespace: {{ quote .Release.Namespace }}
  labels:
    app.kubernetes.io/name: render-controller
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: render-controller
  policyTypes: [Ingress]
  ingress:
  - from:
    - podSelector: {}
    ports:
    - port: 9090
  - from:
    - namespaceSelector: {}
    ports:
    - port: 8080
{{- end }}
{{- end }}
