apiVersion: apps/v1
kind: Deployment
metadata:
  name: preview-ui
spec:
  # Sessions are in memory, so there is one pod. After a restart, browsers sign in again by themselves.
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
      nodeSelector:
        kubernetes.io/os: linux
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
      - name: ui
        image: localhost/preview-controller:dev
        command: [/preview-ui]
        args:
        - --external-url=$(EXTERNAL_URL)
        - --oidc-client-id=$(OIDC_CLIENT_ID)
        - --oidc-issuer-url=$(OIDC_ISSUER_URL)
        envFrom:
        - secretRef:
            name: preview-ui
        env:
        - name: GOMEMLIMIT
          value: 800MiB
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
        resources:
          requests:
            cpu: 20m
            memory: 64Mi
          limits:
            # For the largest report, of 64 MiB.
            memory: 1Gi
        securityContext:
          allowPrivilegeEscalation: false
          readOnlyRootFilesystem: true
          capabilities:
            drop: [ALL]
