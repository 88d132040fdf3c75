apiVersion: apps/v1
kind: Deployment
metadata:
  name: render-controller
  namespace: flux-system
spec:
  replicas: 1
  # A new pod is not ready until it leads, so a rolling update would never end.
  strategy:
    type: Recreate
  selector:
    matchLabels:
      app.kubernetes.io/name: render-controller
  template:
    metadata:
      labels:
        app.kubernetes.io/name: render-controller
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8080"
    spec:
      serviceAccountName: render-controller
      nodeSelector:
        kubernetes.io/os: linux
      # No user or group is named: the image has one, and OpenShift assigns its own.
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
      - name: manager
        # One image holds every controller. Name your copy under `images` in an overlay.
        image: localhost/preview-controller:dev
        command: [/render-controller]
        args:
        - --enable-leader-election=true
        - --events-addr=http://notification-controller.$(RUNTIME_NAMESPACE).svc/
        - --storage-adv-addr=render-controller.$(RUNTIME_NAMESPACE).svc
        - --storage-path=/tmp/artifacts
        env:
        - name: RUNTIME_NAMESPACE
          valueFrom:
            fieldRef:
              fieldPath: metadata.namespace
        # For the controller alone; each worker has --worker-memory.
        - name: GOMEMLIMIT
          value: 450MiB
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
        # Only the leader listens.
        readinessProbe:
          tcpSocket:
            port: http
          periodSeconds: 2
        resources:
          requests:
            cpu: 50m
            memory: 128Mi
          limits:
            # Two workers of 512Mi, and the controller.
            memory: 1536Mi
        securityContext:
          allowPrivilegeEscalation: false
          readOnlyRootFilesystem: true
          capabilities:
            drop: [ALL]
        volumeMounts:
        - name: scratch
          mountPath: /tmp
      volumes:
      # The artifacts are written again from their states after a restart.
      - name: scratch
        emptyDir: {}
