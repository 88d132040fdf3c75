# config/ gives the reason for each role.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: preview-controller
  {{- include "releasepreview.labels" . | nindent 2 }}
rules:
# A chart can hold any kind, and Helm keeps its records in Secrets.
- apiGroups: ["*"]
  resources: ["*"]
  verbs: [get, list, watch]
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
kind: ClusterRole
metadata:
  name: preview-controller-reports
  {{- include "releasepreview.labels" . | nindent 2 }}
rules:
- apiGroups: [""]
  resources: [configmaps]
  verbs: [create, update, patch, delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: preview-controller-trackers
  {{- include "releasepreview.labels" . | nindent 2 }}
rules:
- apiGroups: [source.toolkit.fluxcd.io]
  resources: [gitrepositories]
  verbs: [create, patch, delete]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: preview-controller-leader-election
  namespace: {{ quote .Release.Namespace }}
  {{- include "releasepreview.labels" . | nindent 2 }}
rules:
- apiGroups: [coordination.k8s.io]
  resources: [leases]
  verbs: [create, update]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: releasepreview-view
  {{- include "releasepreview.labels" . | nindent 2 }}
    rbac.authorization.k8s.io/aggregate-to-view: "true"
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
rules:
- apiGroups: [releasepreview.dev]
  resources: ["*"]
  verbs: [get, list, watch]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: releasepreview-edit
  {{- include "releasepreview.labels" . | nindent 2 }}
    rbac.authorization.k8s.io/aggregate-to-edit: "true"
    rbac.authorization.k8s.io/aggregate-to-admin: "true"
rules:
# Status is left out: reviewers trust a verdict, so only the controller writes one.
- apiGroups: [releasepreview.dev]
  resources: [releasepreviews, branchpreviews, branchtrackers]
  verbs: [create, update, patch, delete, deletecollection]
{{- if eq .Values.mode "default" }}
---
# WRITE RIGHTS ON THE WHOLE CLUSTER: RBAC cannot tell a dry run from a write.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: preview-controller-dry-run
  {{- include "releasepreview.labels" . | nindent 2 }}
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
{{- end }}
