apiVersion: apps/v1
kind: Deployment
metadata:
  name: preview-controller
spec:
  replicas: 1
  selector:
    matchLabels:
      app.kubernetes.io/name: preview-controller
  template:
    metadata:
      labels:
        app.kubernetes.io/name: preview-controller
      annotations:
        prometheus.io/scrape: "true"
        prometheus.io/port: "8080"
    spec:
      serviceAccountName: preview-controller
      nodeSelector:
        kubernetes.io/os: linux
      # No user or group is named: the image has one, and OpenShift assigns its own.
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
      - name: manager
        # `make dist` builds the image. Name your copy under `images` in an overlay.
        image: localhost/preview-controller:dev
        args:
        - --cache-dir=/tmp/cache
        - --enable-leader-election=true
        - --events-addr=http://notification-controller.$(RUNTIME_NAMESPACE).svc/
        # Add these in an overlay, to name the cluster in messages and to link them to the page.
        # - --cluster-name=prod-eu
        # - --external-url=https://previews.example.com
        env:
        - name: RUNTIME_NAMESPACE
          valueFrom:
            fieldRef:
              fieldPath: metadata.namespace
        # For the controller alone; each worker has --worker-memory.
        - name: GOMEMLIMIT
          value: 900MiB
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
        resources:
          requests:
            cpu: 100m
            memory: 256Mi
          limits:
            # Four workers of 512Mi, and the controller.
            memory: 3Gi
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
        # 2Gi of sources, 1Gi of Git history, and downloads under way.
        emptyDir:
          sizeLimit: 6Gi
