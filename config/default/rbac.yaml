# THIS ROLE HOLDS WRITE RIGHTS ON THE WHOLE CLUSTER. RBAC cannot tell a dry run
# from a write, so server-side diffs need them. The controller's client refuses
# any write to production that is not a dry run, but its token is as powerful as
# helm-controller's. If that is too much, install config/read-only.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: preview-controller-dry-run
rules:
- apiGroups: ["*"]
  resources: ["*"]
  verbs: [create, update, patch]
# A chart's roles and bindings may grant rights that the controller lacks.
- apiGroups: [rbac.authorization.k8s.io]
  resources: [roles, clusterroles]
  verbs: [bind, escalate]
# Reads and dry runs act as the account that Flux uses for the release.
- apiGroups: [""]
  resources: [serviceaccounts]
  verbs: [impersonate]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: preview-controller-dry-run
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: preview-controller-dry-run
subjects:
- kind: ServiceAccount
  name: preview-controller
  namespace: flux-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: preview-controller-reports
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: preview-controller-reports
subjects:
- kind: ServiceAccount
  name: preview-controller
  namespace: flux-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: preview-controller-trackers
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: preview-controller-trackers
subjects:
- kind: ServiceAccount
  name: preview-controller
  namespace: flux-system
