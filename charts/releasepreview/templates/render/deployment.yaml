{{- if .Values.render.enabled }}
{{- $flags := dict "enable-leader-election" true "events-addr" "http://notification-controller.$(RUNTIME_NAMESPACE).svc/" "storage-adv-addr" "render-controller.$(RUNTIME_NAMESPACE).svc" "storage-path" "/tmp/artifacts" }}
{{- range $flag, $value := .Values.render.flags }}
{{- $_ := set $flags $flag $value }}
{{- end }}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: render-controller
  namespace: {{ quote .Release.Namespace }}
  labels:
    app.kubernetes.io/name: render-controller
spec:
  replicas: 1
  strategy:
    type: Recreate
  selector:
    matchLabels:
      app.kubernetes.io/name: render-controller
  template:
    metadata:
      labels: {{- merge (dict "app.kubernetes.io/name" "render-controller") .Values.podLabels | toYaml | nindent 8 }}
      annotations: {{- toYaml .Values.podAnnotations | nindent 8 }}
    spec:
      serviceAccountName: render-controller
      {{- include "releasepreview.pod" . | nindent 6 }}
      containers:
      - name: manager
        image: {{ print .Values.image.repository ":" (.Values.image.tag | default .Chart.AppVersion) | quote }}
        command: [/render-controller]
        args:
        {{- range $flag, $value := $flags }}
        - {{ print "--" $flag "=" $value | quote }}
        {{- end }}
        env:
        - name: RUNTIME_NAMESPACE
          valueFrom:
            fieldRef:
              fieldPath: metadata.namespace
        {{- range $variable, $value := .Values.render.env }}
        - name: {{ quote $variable }}
          value: {{ quote $value }}
        {{- end }}
        ports:
        - name: http
          containerPort: 9090
        - name: http-prom
          containerPort: 8080
        - name: healthz
          containerPort: 9440
        livenessProbe:
          httpGet:
            path: /healthz
            port: healthz
        readinessProbe:
          tcpSocket:
            port: http
          periodSeconds: 2
        resources: {{- toYaml .Values.render.resources | nindent 10 }}
        securityContext:
          allowPrivilegeEscalation: false
          readOnlyRootFilesystem: true
          capabilities:
            drop: [ALL]
        volumeMounts:
        - name: scratch
          mountPath: /tmp
      volumes:
      - name: scratch
        emptyDir: {}
{{- end }}
