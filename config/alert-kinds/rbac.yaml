# notification-controller reads an event's subject to check an Alert's matchLabels.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: notification-controller-previews
rules:
- apiGroups: [releasepreview.dev]
  resources: [releasepreviews, branchpreviews, renderedcharts]
  verbs: [get, list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: notification-controller-previews
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: notification-controller-previews
subjects:
- kind: ServiceAccount
  name: notification-controller
  namespace: flux-system
