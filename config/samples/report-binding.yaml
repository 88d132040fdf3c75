# With config/read-only: lets the controller store full reports for the previews
# in one namespace. It can then write every ConfigMap there.
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: preview-controller-reports
  namespace: flux-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: preview-controller-reports
subjects:
- kind: ServiceAccount
  name: preview-controller
  namespace: flux-system
