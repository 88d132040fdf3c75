apiVersion: v1
kind: Service
metadata:
  name: preview-ui
spec:
  selector:
    app.kubernetes.io/name: preview-ui
  ports:
  - name: http
    port: 80
    targetPort: http
---
# Label the namespace of the ingress controller or gateway that ends TLS for the page.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: preview-ui
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: preview-ui
  policyTypes: [Ingress]
  ingress:
  - from:
    - namespaceSelector:
        matchLabels:
          releasepreview.dev/ui-ingress: "true"
    ports:
    - port: 9080
      protocol: TCP
