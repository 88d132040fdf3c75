{{- if and .Values.shards (hasKey .Values.flags "watch-label-selector") }}
{{- fail "set either shards or flags.watch-label-selector" }}
{{- end }}
{{- range $shard := prepend .Values.shards "" }}
{{- $name := list "preview-controller" $shard | compact | join "-" }}
{{- $flags := dict "cache-dir" "/tmp/cache" "enable-leader-election" true "events-addr" "http://notification-controller.$(RUNTIME_NAMESPACE).svc/" }}
{{- if $.Values.shards }}
{{- $_ := set $flags "watch-label-selector" (empty $shard | ternary "!sharding.fluxcd.io/key" (print "sharding.fluxcd.io/key=" $shard)) }}
{{- end }}
{{- range $flag, $value := $.Values.flags }}
{{- $_ := set $flags $flag $value }}
{{- end }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ $name }}
  namespace: {{ quote $.Release.Namespace }}
  {{- include "releasepreview.labels" $ | nindent 2 }}
spec:
  replicas: {{ $.Values.replicas }}
  selector:
    matchLabels:
      app.kubernetes.io/name: {{ $name }}
  template:
    metadata:
      labels: {{- merge (dict "app.kubernetes.io/name" $name) $.Values.podLabels | toYaml | nindent 8 }}
      annotations: {{- toYaml $.Values.podAnnotations | nindent 8 }}
    spec:
      serviceAccountName: preview-controller
      {{- include "releasepreview.pod" $ | nindent 6 }}
      containers:
      - name: manager
        image: {{ print $.Values.image.repository ":" ($.Values.image.tag | default $.Chart.AppVersion) | quote }}
        args:
        {{- range $flag, $value := $flags }}
        {{- /* An empty list still sets its flag, to override the default. */}}
        {{- range kindIs "slice" $value | ternary ($value | default (list "")) (list $value) }}
        - {{ print "--" $flag "=" . | quote }}
        {{- end }}
        {{- end }}
        env:
        - name: RUNTIME_NAMESPACE
          valueFrom:
            fieldRef:
              fieldPath: metadata.namespace
        {{- range $variable, $value := $.Values.env }}
        - name: {{ quote $variable }}
          value: {{ quote $value }}
        {{- end }}
        ports:
        - name: http-prom
          containerPort: 8080
        - name: healthz
          containerPort: 9440
        livenessProbe:
          httpGet:
            path: /healthz
            port: healthz
        readinessProbe:
          httpGet:
            path: /readyz
            port: healthz
        resources: {{- toYaml $.Values.resources | nindent 10 }}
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
        emptyDir:
          sizeLimit: {{ quote $.Values.scratchSize }}
{{- end }}
