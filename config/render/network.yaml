apiVersion: v1
kind: Service
metadata:
  name: render-controller
  namespace: flux-system
spec:
  selector:
    app.kubernetes.io/name: render-controller
  ports:
  - name: http
    port: 80
    targetPort: http
---
# The artifact server has no login. Like source-controller's, it admits only Flux's namespace.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: render-controller
  namespace: flux-system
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
