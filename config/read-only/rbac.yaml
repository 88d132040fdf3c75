apiVersion: v1
kind: ServiceAccount
metadata:
  name: preview-controller
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: preview-controller
rules:
# A chart can hold any kind, and Helm keeps its records in Secrets.
- apiGroups: ["*"]
  resources: ["*"]
  verbs: [get, list, watch]
# RenderedCharts are production, so the kinds are named.
- apiGroups: [releasepreview.dev]
  resources:
  - releasepreviews
  - releasepreviews/status
  - releasepreviews/finalizers
  - branchpreviews
  - branchpreviews/status
  - branchpreviews/finalizers
  - branchtrackers
  - branchtrackers/status
  - branchtrackers/finalizers
  verbs: [create, update, patch, delete]
- apiGroups: ["", events.k8s.io]
  resources: [events]
  verbs: [create, patch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: preview-controller
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: preview-controller
subjects:
- kind: ServiceAccount
  name: preview-controller
  namespace: flux-system
---
# Full reports are ConfigMaps beside their preview. RBAC cannot tell them from
# production's, and flux-system often holds substitution variables, so
# config/read-only binds this role nowhere.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: preview-controller-reports
rules:
- apiGroups: [""]
  resources: [configmaps]
  verbs: [create, update, patch, delete]
---
# A BranchTracker makes a GitRepository for each branch. RBAC cannot tell those
# from production's, so config/read-only binds this role nowhere either.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: preview-controller-trackers
rules:
- apiGroups: [source.toolkit.fluxcd.io]
  resources: [gitrepositories]
  verbs: [create, patch, delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: preview-controller-leader-election
rules:
- apiGroups: [coordination.k8s.io]
  resources: [leases]
  verbs: [create, update]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: preview-controller-leader-election
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: preview-controller-leader-election
subjects:
- kind: ServiceAccount
  name: preview-controller
  namespace: flux-system
