{{- /* config/ui gives the reason for each right. */}}
{{- define "releasepreview.ui.metadata" -}}
metadata:
  name: {{ .name | default "preview-ui" }}
  {{- with .namespace }}
  namespace: {{ quote . }}
  {{- end }}
  labels:
    app.kubernetes.io/name: preview-ui
{{- end }}

{{- /* Binds the page to the ClusterRole .name, in .namespace or else everywhere. */}}
{{- define "releasepreview.ui.binding" }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: {{ if .namespace }}RoleBinding{{ else }}ClusterRoleBinding{{ end }}
{{ include "releasepreview.ui.metadata" . }}
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: ClusterRole
  name: {{ .name }}
subjects:
- kind: ServiceAccount
  name: preview-ui
  namespace: {{ quote .root.Release.Namespace }}
{{- end }}

{{- if .Values.ui.enabled }}
{{- $metadata := include "releasepreview.ui.metadata" (dict "namespace" .Release.Namespace) }}
{{- $flags := dict "oidc-client-id" "$(OIDC_CLIENT_ID)" "oidc-issuer-url" "$(OIDC_ISSUER_URL)" "external-url" (get .Values.flags "external-url" | default "$(EXTERNAL_URL)") }}
{{- range $flag, $value := .Values.ui.flags }}
{{- $_ := set $flags $flag $value }}
{{- end }}
apiVersion: v1
kind: ServiceAccount
{{ $metadata }}
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
{{ include "releasepreview.ui.metadata" dict }}
rules:
- apiGroups: [releasepreview.dev]
  resources: [releasepreviews, branchpreviews, branchtrackers]
  verbs: [get, list, watch]
- apiGroups: [authorization.k8s.io]
  resources: [subjectaccessreviews]
  verbs: [create]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
{{ include "releasepreview.ui.metadata" (dict "name" "preview-ui-reports") }}
rules:
- apiGroups: [""]
  resources: [configmaps]
  verbs: [get]
{{- include "releasepreview.ui.binding" (dict "root" $ "name" "preview-ui") }}
{{- /* In read-only mode, no other namespace has a report. */}}
{{- range .Values.ui.reportNamespaces | default (eq .Values.mode "default" | ternary (list "") .Values.readOnly.reportNamespaces) }}
{{- include "releasepreview.ui.binding" (dict "root" $ "name" "preview-ui-reports" "namespace" .) }}
{{- end }}
---
apiVersion: apps/v1
kind: Deployment
{{ $metadata }}
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: preview-ui
  template:
    metadata:
      labels:
        app.kubernetes.io/name: preview-ui
    spec:
      serviceAccountName: preview-ui
      nodeSelector: {{- toYaml .Values.nodeSelector | nindent 8 }}
      securityContext: {{- toYaml .Values.podSecurityContext | nindent 8 }}
      {{- with .Values.tolerations }}
      tolerations: {{- toYaml . | nindent 6 }}
      {{- end }}
      {{- with .Values.image.pullSecrets }}
      imagePullSecrets:
      {{- range . }}
      - name: {{ quote . }}
      {{- end }}
      {{- end }}
      containers:
      - name: ui
        image: {{ print .Values.image.repository ":" (.Values.image.tag | default .Chart.AppVersion) | quote }}
        command: [/preview-ui]
        args:
        {{- range $flag, $value := $flags }}
        - {{ print "--" $flag "=" (kindIs "slice" $value | ternary (join "," $value) $value) | quote }}
        {{- end }}
        envFrom:
        - secretRef:
            name: {{ quote .Values.ui.secretName }}
        env:
        {{- range $variable, $value := .Values.ui.env }}
        - name: {{ quote $variable }}
          value: {{ quote $value }}
        {{- end }}
        ports:
        - name: http
          containerPort: 9080
        readinessProbe:
          httpGet:
            path: /healthz
            port: http
        livenessProbe:
          httpGet:
            path: /healthz
            port: http
          initialDelaySeconds: 60
          timeoutSeconds: 5
        resources: {{- toYaml .Values.ui.resources | nindent 10 }}
        securityContext:
          allowPrivilegeEscalation: false
          readOnlyRootFilesystem: true
          capabilities:
            drop: [ALL]
---
apiVersion: v1
kind: Service
{{ $metadata }}
spec:
  selector:
    app.kubernetes.io/name: preview-ui
  ports:
  - name: http
    port: 80
    targetPort: http
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
{{ $metadata }}
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/name: preview-ui
  policyTypes: [Ingress]
  ingress:
  - from: {{- toYaml .Values.ui.ingressFrom | nindent 4 }}
    ports:
    - port: 9080
      protocol: TCP
{{- end }}
