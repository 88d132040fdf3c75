apiVersion: v1
kind: ServiceAccount
metadata:
  name: preview-ui
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: preview-ui
rules:
- apiGroups: [releasepreview.dev]
  resources: [releasepreviews, branchpreviews, branchtrackers]
  verbs: [get, list, watch]
# To ask what a viewer may get. The page cannot act as one.
- apiGroups: [authorization.k8s.io]
  resources: [subjectaccessreviews]
  verbs: [create]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: preview-ui
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: preview-ui
subjects:
- kind: ServiceAccount
  name: preview-ui
---
# Full reports. RBAC cannot tell them from other ConfigMaps, so without list the page must know a name.
# To narrow this, replace the binding by a RoleBinding in each namespace that has previews.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: preview-ui-reports
rules:
- apiGroups: [""]
  resources: [configmaps]
  verbs: [get]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: preview-ui-reports
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: preview-ui-reports
subjects:
- kind: ServiceAccount
  name: preview-ui
