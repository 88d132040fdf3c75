{{- /* config/render gives the reason for each right. */}}
{{- if .Values.render.enabled }}
apiVersion: v1
kind: ServiceAccount
metadata:
  name: render-controller
  namespace: {{ quote .Release.Namespace }}
  labels:
    app.kubernetes.io/name: render-controller
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: render-controller
  labels:
    app.kubernetes.io/name: render-controller
rules:
- apiGroups: ["*"]
  resources: ["*"]
  verbs: [get, list, watch]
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
  labels:
    app.kubernetes.io/name: render-controller
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: render-controller
subjects:
- kind: ServiceAccount
  name: render-controller
  namespace: {{ quote .Release.Namespace }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: render-controller
  namespace: {{ quote .Release.Namespace }}
  labels:
    app.kubernetes.io/name: render-controller
rules:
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
  namespace: {{ quote .Release.Namespace }}
  labels:
    app.kubernetes.io/name: render-controller
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: render-controller
subjects:
- kind: ServiceAccount
  name: render-controller
  namespace: {{ quote .Release.Namespace }}
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: render-controller-state
  labels:
    app.kubernetes.io/name: render-controller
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
  labels:
    app.kubernetes.io/name: render-controller
spec:
  policyName: render-controller-state
  validationActions: [Deny]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: renderedchart-view
  labels:
    app.kubernetes.io/name: render-controller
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
    app.kubernetes.io/name: render-controller
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
rules:
- apiGroups: [releasepreview.dev]
  resources: [renderedcharts]
  verbs: [create, update, patch, delete, deletecollection]
{{- end }}
