apiVersion: v1
kind: ServiceAccount
metadata:
  name: render-controller
  namespace: flux-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: render-controller
rules:
# A chart can look up any kind.
- apiGroups: ["*"]
  resources: ["*"]
  verbs: [get, list, watch]
# It asks what a tenant's account may read. Impersonating that account would let it write.
- apiGroups: [authorization.k8s.io]
  resources: [subjectaccessreviews]
  verbs: [create]
- apiGroups: [releasepreview.dev]
  resources: [renderedcharts/status]
  verbs: [patch]
- apiGroups: [source.toolkit.fluxcd.io]
  resources: [externalartifacts, externalartifacts/status]
  verbs: [create, update, delete]
- apiGroups: ["", events.k8s.io]
  resources: [events]
  verbs: [create, patch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRoleBinding
metadata:
  name: render-controller
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: render-controller
subjects:
- kind: ServiceAccount
  name: render-controller
  namespace: flux-system
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: render-controller
  namespace: flux-system
rules:
# Each RenderedChart's state. The policy below keeps it from Flux's own Secrets.
- apiGroups: [""]
  resources: [secrets]
  verbs: [create, update, delete]
- apiGroups: [coordination.k8s.io]
  resources: [leases]
  verbs: [create]
- apiGroups: [coordination.k8s.io]
  resources: [leases]
  resourceNames: [render-controller-leader-election]
  verbs: [update]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: render-controller
  namespace: flux-system
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: render-controller
subjects:
- kind: ServiceAccount
  name: render-controller
  namespace: flux-system
---
# RBAC cannot tell one Secret from another.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: render-controller-state
spec:
  matchConstraints:
    resourceRules:
    - apiGroups: [""]
      apiVersions: [v1]
      resources: [secrets]
      operations: [CREATE, UPDATE, DELETE]
  matchConditions:
  - name: render-controller
    expression: "request.userInfo.username == 'system:serviceaccount:' + request.namespace + ':render-controller'"
  validations:
  - expression: "(object == null ? oldObject : object).type == 'releasepreview.dev/rendered-chart'"
    message: render-controller writes no Secret but its own state
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: render-controller-state
spec:
  policyName: render-controller-state
  validationActions: [Deny]
---
# These two join Kubernetes's built-in view, edit and admin roles.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: renderedchart-view
  labels:
    rbac.authorization.k8s.io/aggregate-to-view: "true"
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
rules:
- apiGroups: [releasepreview.dev]
  resources: [renderedcharts]
  verbs: [get, list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: renderedchart-edit
  labels:
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
rules:
- apiGroups: [releasepreview.dev]
  resources: [renderedcharts]
  verbs: [create, update, patch, delete, deletecollection]
