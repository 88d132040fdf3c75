# With config/read-only: lets BranchTrackers work in one namespace. The controller
# can then change every GitRepository there; it touches only those of a tracker.
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: preview-controller-trackers
  namespace: flux-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: preview-controller-trackers
subjects:
- kind: ServiceAccount
  name: preview-controller
  namespace: flux-system
