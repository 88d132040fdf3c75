# With config/read-only: lets the controller log in to a cloud registry as the
# ServiceAccount that a source names. A token carries all of an account's rights,
# so list only accounts that have none in the cluster.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: preview-controller-cloud-identity
  namespace: flux-system
rules:
- apiGroups: [""]
  resources: [serviceaccounts/token]
  resourceNames: [registry-reader]
  verbs: [create]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: preview-controller-cloud-identity
  namespace: flux-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: preview-controller-cloud-identity
subjects:
- kind: ServiceAccount
  name: preview-controller
  namespace: flux-system
