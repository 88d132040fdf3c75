# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:2c6b507dd5b14b014f39260f66080e1c170b0cffc615d50f9c5996ad66941bae
objects:
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-30T01:11:26Z"
      labels:
        kubernetes.io/metadata.name: rendered-move
      name: rendered-move
      uid: UID_0001
    spec:
      finalizers:
      - kubernetes
    status:
      phase: Active
- object:
    apiVersion: v1
    data:
      values.yaml: '{replicas: 5, domain: north.example.com, limit: 1000000}'
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-30T01:11:27Z"
      name: cluster-settings
      namespace: rendered-move
      uid: UID_0002
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:11:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:values.yaml":{}}}}'
- object:
    apiVersion: v1
    data:
      "1": "0123"
      batch: "true"
      date: "2026-01-01"
      debug: "on"
      dollars: ${HOME} $$ <a> & é
      empty: ""
      exponent: "1e3"
      limit: "1e+06"
      lookalike: ENC[no]
      "no": "yes"
      text: "url: https://north.example.com\n  indented\tand tabbed\n"
      time: "1:30"
      "y": "null"
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: shop
        meta.helm.sh/release-namespace: rendered-move
      creationTimestamp: "2026-12-30T01:11:31Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.sh/chart: shop-1.4.0
        helm.toolkit.fluxcd.io/name: shop
        helm.toolkit.fluxcd.io/namespace: rendered-move
        service: Helm
      name: shop
      namespace: rendered-move
      uid: UID_0003
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:11:31Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:1":{},"f:batch":{},"f:date":{},"f:debug":{},"f:dollars":{},"f:empty":{},"f:exponent":{},"f:limit":{},"f:lookalike":{},"f:no":{},"f:text":{},"f:time":{},"f:y":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.sh/chart":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{},"f:service":{}}}}}'
- object:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      annotations:
        meta.helm.sh/release-name: shop
        meta.helm.sh/release-namespace: rendered-move
      creationTimestamp: "2026-12-30T01:11:32Z"
      generation: 1
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.sh/chart: shop-1.4.0
        helm.toolkit.fluxcd.io/name: shop
        helm.toolkit.fluxcd.io/namespace: rendered-move
        service: Helm
      name: shop
      namespace: rendered-move
      uid: UID_0004
    spec:
      progressDeadlineSeconds: 600
      replicas: 2
      revisionHistoryLimit: 10
      selector:
        matchLabels:
          app: shop
      strategy:
        rollingUpdate:
          maxSurge: 25%
          maxUnavailable: 25%
        type: RollingUpdate
      template:
        metadata:
          annotations:
            checksum: a6dd845151923eebc455fb0f3e344a1880b632980a7f1f01dbfcb2ebb2ba4dc2
          labels:
            app: shop
        spec:
          containers:
          - args:
            - serve
            - ""
            - "8080"
            - serve
            image: mirror.example.com/shop:3.1
            imagePullPolicy: IfNotPresent
            name: shop
            ports:
            - containerPort: 8080
              name: http
              protocol: TCP
            resources:
              requests:
                cpu: 500m
            terminationMessagePath: /dev/termination-log
            terminationMessagePolicy: File
          dnsPolicy: ClusterFirst
          restartPolicy: Always
          schedulerName: default-scheduler
          securityContext:
            runAsNonRoot: true
            runAsUser: 1000660000
          terminationGracePeriodSeconds: 30
          volumes:
          - emptyDir: {}
            name: scratch
    status: {}
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"apps/v1","time":"2026-12-30T01:11:32Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.sh/chart":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{},"f:service":{}}},"f:spec":{"f:replicas":{},"f:selector":{},"f:template":{"f:metadata":{"f:annotations":{"f:checksum":{}},"f:labels":{"f:app":{}}},"f:spec":{"f:affinity":{},"f:containers":{"k:{\"name\":\"shop\"}":{".":{},"f:args":{},"f:image":{},"f:name":{},"f:ports":{"k:{\"containerPort\":8080,\"protocol\":\"TCP\"}":{".":{},"f:containerPort":{},"f:name":{}}},"f:resources":{"f:requests":{"f:cpu":{}}}}},"f:securityContext":{"f:runAsNonRoot":{},"f:runAsUser":{}},"f:tolerations":{},"f:volumes":{"k:{\"name\":\"scratch\"}":{".":{},"f:emptyDir":{},"f:name":{}}}}}}}}'
- object:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      annotations:
        meta.helm.sh/release-name: shop
        meta.helm.sh/release-namespace: rendered-move
      creationTimestamp: "2026-12-30T01:11:31Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.sh/chart: shop-1.4.0
        helm.toolkit.fluxcd.io/name: shop
        helm.toolkit.fluxcd.io/namespace: rendered-move
        service: Helm
      name: shop
      namespace: rendered-move
      uid: UID_0005
    spec:
      accessModes:
      - ReadWriteOnce
      resources:
        requests:
          storage: 1Gi
      storageClassName: ""
      volumeMode: Filesystem
    status:
      phase: Pending
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:11:31Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.sh/chart":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{},"f:service":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{"f:storage":{}}},"f:storageClassName":{}}}}'
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-30T01:11:31Z"
      labels:
        modifiedAt: "1798593092"
        name: shop
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.shop.v1
      namespace: rendered-move
      uid: UID_0006
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-30T01:11:32Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        appVersion: "3.1"
        name: shop
        version: 1.4.0
      modtime: "1970-01-01T00:00:00Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: e3stIGRlZmluZSAibWV0YWRhdGEiIC19fQptZXRhZGF0YToKICBuYW1lOiB7eyAuUmVsZWFzZS5OYW1lIH19CiAgbGFiZWxzOgogICAgaGVsbS5zaC9jaGFydDoge3sgLkNoYXJ0Lk5hbWUgfX0te3sgLkNoYXJ0LlZlcnNpb24gfX0KICAgIHNlcnZpY2U6IHt7IC5SZWxlYXNlLlNlcnZpY2UgfX0Ke3stIGVuZCB9fQphcGlWZXJzaW9uOiB2MQpraW5kOiBTZXJ2aWNlQWNjb3VudAp7eyBpbmNsdWRlICJtZXRhZGF0YSIgLiB9fQphdXRvbW91bnRTZXJ2aWNlQWNjb3VudFRva2VuOiBmYWxzZQotLS0KYXBpVmVyc2lvbjogdjEKa2luZDogU2VjcmV0Cnt7IGluY2x1ZGUgIm1ldGFkYXRhIiAuIH19CmRhdGE6CiAgdG9rZW46IHt7IGI2NGVuYyAuVmFsdWVzLnRva2VuIH19CiAgcGFzc3dvcmQ6IHt7IGRpZyAiZGF0YSIgInBhc3N3b3JkIiAocmFuZEFscGhhTnVtIDI0IHwgYjY0ZW5jKSAobG9va3VwICJ2MSIgIlNlY3JldCIgLlJlbGVhc2UuTmFtZXNwYWNlIC5SZWxlYXNlLk5hbWUpIH19Ci0tLQphcGlWZXJzaW9uOiB2MQpraW5kOiBDb25maWdNYXAKe3sgaW5jbHVkZSAibWV0YWRhdGEiIC4gfX0KZGF0YToKICB7ey0gaWYgLlZhbHVlcy5kZWJ1ZyB9fQogIGRlYnVnOiAib24iCiAge3stIGVuZCB9fQogICJubyI6ICJ5ZXMiCiAgInkiOiAibnVsbCIKICAiMSI6ICIwMTIzIgogIHRpbWU6ICIxOjMwIgogIGRhdGU6ICIyMDI2LTAxLTAxIgogIGV4cG9uZW50OiAiMWUzIgogIGVtcHR5OiAiIgogIGxpbWl0OiB7eyBxdW90ZSAuVmFsdWVzLmxpbWl0IH19CiAgZG9sbGFyczogIiR7SE9NRX0gJCQgPGE+ICYgw6kiCiAgbG9va2FsaWtlOiAiRU5DW25vXSIKICB0ZXh0OiB8CiAgICB1cmw6IGh0dHBzOi8ve3sgLlZhbHVlcy5kb21haW4gfX0KICAgICAgaW5kZW50ZWQJYW5kIHRhYmJlZAogIGJhdGNoOiB7eyAuQ2FwYWJpbGl0aWVzLkFQSVZlcnNpb25zLkhhcyAiYmF0Y2gvdjEvQ3JvbkpvYiIgfCBxdW90ZSB9fQotLS0KYXBpVmVyc2lvbjogdjEKa2luZDogUGVyc2lzdGVudFZvbHVtZUNsYWltCnt7IGluY2x1ZGUgIm1ldGFkYXRhIiAuIH19CnNwZWM6CiAgYWNjZXNzTW9kZXM6IFtSZWFkV3JpdGVPbmNlXQogIHN0b3JhZ2VDbGFzc05hbWU6ICIiCiAgcmVzb3VyY2VzOiB7cmVxdWVzdHM6IHtzdG9yYWdlOiAxR2l9fQotLS0KYXBpVmVyc2lvbjogdjEKa2luZDogU2VydmljZQp7eyBpbmNsdWRlICJtZXRhZGF0YSIgLiB9fQpzcGVjOgogIHNlbGVjdG9yOiB7YXBwOiBzaG9wfQogIHBvcnRzOiBbe25hbWU6IGh0dHAsIHBvcnQ6IDgwLCB0YXJnZXRQb3J0OiBodHRwfV0KLS0tCmFwaVZlcnNpb246IGFwcHMvdjEKa2luZDogRGVwbG95bWVudAp7eyBpbmNsdWRlICJtZXRhZGF0YSIgLiB9fQpzcGVjOgogIHJlcGxpY2FzOiB7eyAuVmFsdWVzLnJlcGxpY2FzIH19CiAgc2VsZWN0b3I6CiAgICBtYXRjaExhYmVsczoge2FwcDogc2hvcH0KICB0ZW1wbGF0ZToKICAgIG1ldGFkYXRhOgogICAgICBsYWJlbHM6IHthcHA6IHNob3B9CiAgICAgIGFubm90YXRpb25zOiB7Y2hlY2tzdW06IHt7IHNoYTI1NnN1bSAuVmFsdWVzLnRva2VuIH19fQogICAgc3BlYzoKICAgICAgc2VjdXJpdHlDb250ZXh0OiB7cnVuQXNVc2VyOiAxMDAwNjYwMDAwLCBydW5Bc05vblJvb3Q6IHRydWV9CiAgICAgIHRvbGVyYXRpb25zOiBbXQogICAgICBhZmZpbml0eToKICAgICAgY29udGFpbmVyczoKICAgICAgLSBuYW1lOiBzaG9wCiAgICAgICAgaW1hZ2U6IGV4YW1wbGUuY29tL3Nob3A6e3sgLkNoYXJ0LkFwcFZlcnNpb24gfX0KICAgICAgICBhcmdzOiBbc2VydmUsICIiLCAiODA4MCIsIHNlcnZlXQogICAgICAgIHBvcnRzOiBbe25hbWU6IGh0dHAsIGNvbnRhaW5lclBvcnQ6IDgwODB9XQogICAgICAgIHJlc291cmNlczoge3JlcXVlc3RzOiB7Y3B1OiAwLjV9fQogICAgICB2b2x1bWVzOiBbe25hbWU6IHNjcmF0Y2gsIGVtcHR5RGlyOiB7fX1dCg==
        modtime: "1970-01-01T00:00:00Z"
        name: templates/all.yaml
      values:
        debug: true
    config:
      domain: north.example.com
      limit: 1000000
      replicas: 2
      token: a-token-for-the-move
    info:
      description: Install complete
      first_deployed: "2026-12-30T01:11:29.815098875Z"
      last_deployed: "2026-12-30T01:11:29.815098875Z"
      status: deployed
    manifest: |+
      ---
      # Source: shop/templates/all.yaml
      apiVersion: v1
      automountServiceAccountToken: false
      kind: ServiceAccount
      metadata:
        labels:
          helm.sh/chart: shop-1.4.0
          helm.toolkit.fluxcd.io/name: shop
          helm.toolkit.fluxcd.io/namespace: rendered-move
          service: Helm
        name: shop

      ---
      # Source: shop/templates/all.yaml
      apiVersion: v1
      data:
        password: dG5xdldGUXdESUpmOVlUekJveUloNmRV
        token: YS10b2tlbi1mb3ItdGhlLW1vdmU=
      kind: Secret
      metadata:
        labels:
          helm.sh/chart: shop-1.4.0
          helm.toolkit.fluxcd.io/name: shop
          helm.toolkit.fluxcd.io/namespace: rendered-move
          service: Helm
        name: shop

      ---
      # Source: shop/templates/all.yaml
      apiVersion: v1
      data:
        "1": "0123"
        batch: "true"
        date: "2026-01-01"
        debug: "on"
        dollars: ${HOME} $$ <a> & é
        empty: ""
        exponent: "1e3"
        limit: "1e+06"
        lookalike: ENC[no]
        "no": "yes"
        text: "url: https://north.example.com\n  indented\tand tabbed\n"
        time: "1:30"
        "y": "null"
      kind: ConfigMap
      metadata:
        labels:
          helm.sh/chart: shop-1.4.0
          helm.toolkit.fluxcd.io/name: shop
          helm.toolkit.fluxcd.io/namespace: rendered-move
          service: Helm
        name: shop

      ---
      # Source: shop/templates/all.yaml
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        labels:
          helm.sh/chart: shop-1.4.0
          helm.toolkit.fluxcd.io/name: shop
          helm.toolkit.fluxcd.io/namespace: rendered-move
          service: Helm
        name: shop
      spec:
        accessModes:
        - ReadWriteOnce
        resources:
          requests:
            storage: 1Gi
        storageClassName: ""

      ---
      # Source: shop/templates/all.yaml
      apiVersion: v1
      kind: Service
      metadata:
        labels:
          helm.sh/chart: shop-1.4.0
          helm.toolkit.fluxcd.io/name: shop
          helm.toolkit.fluxcd.io/namespace: rendered-move
          patched: "yes"
          service: Helm
        name: shop
      spec:
        ports:
        - name: http
          port: 80
          targetPort: http
        selector:
          app: shop

      ---
      # Source: shop/templates/all.yaml
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        labels:
          helm.sh/chart: shop-1.4.0
          helm.toolkit.fluxcd.io/name: shop
          helm.toolkit.fluxcd.io/namespace: rendered-move
          service: Helm
        name: shop
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: shop
        template:
          metadata:
            annotations:
              checksum: a6dd845151923eebc455fb0f3e344a1880b632980a7f1f01dbfcb2ebb2ba4dc2
            labels:
              app: shop
          spec:
            affinity: null
            containers:
            - args:
              - serve
              - ""
              - "8080"
              - serve
              image: mirror.example.com/shop:3.1
              name: shop
              ports:
              - containerPort: 8080
                name: http
              resources:
                requests:
                  cpu: 0.5
            securityContext:
              runAsNonRoot: true
              runAsUser: 1000660000
            tolerations: []
            volumes:
            - emptyDir: {}
              name: scratch

    name: shop
    namespace: rendered-move
    version: 1
- object:
    apiVersion: v1
    data:
      password: dG5xdldGUXdESUpmOVlUekJveUloNmRV
      token: YS10b2tlbi1mb3ItdGhlLW1vdmU=
    kind: Secret
    metadata:
      annotations:
        meta.helm.sh/release-name: shop
        meta.helm.sh/release-namespace: rendered-move
      creationTimestamp: "2026-12-30T01:11:31Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.sh/chart: shop-1.4.0
        helm.toolkit.fluxcd.io/name: shop
        helm.toolkit.fluxcd.io/namespace: rendered-move
        service: Helm
      name: shop
      namespace: rendered-move
      uid: UID_0007
    type: Opaque
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:11:31Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:password":{},"f:token":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.sh/chart":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{},"f:service":{}}}}}'
- object:
    apiVersion: v1
    data:
      values.yaml: dG9rZW46IGEtdG9rZW4tZm9yLXRoZS1tb3Zl
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-30T01:11:27Z"
      name: shop-credentials
      namespace: rendered-move
      uid: UID_0008
    type: Opaque
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:11:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:stringData":{"f:values.yaml":{}}}}'
- object:
    apiVersion: v1
    kind: Service
    metadata:
      annotations:
        meta.helm.sh/release-name: shop
        meta.helm.sh/release-namespace: rendered-move
      creationTimestamp: "2026-12-30T01:11:32Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.sh/chart: shop-1.4.0
        helm.toolkit.fluxcd.io/name: shop
        helm.toolkit.fluxcd.io/namespace: rendered-move
        patched: "yes"
        service: Helm
      name: shop
      namespace: rendered-move
      uid: UID_0009
    spec:
      clusterIP: 10.96.45.73
      clusterIPs:
      - 10.96.45.73
      internalTrafficPolicy: Cluster
      ipFamilies:
      - IPv4
      ipFamilyPolicy: SingleStack
      ports:
      - name: http
        port: 80
        protocol: TCP
        targetPort: http
      selector:
        app: shop
      sessionAffinity: None
      type: ClusterIP
    status:
      loadBalancer: {}
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:11:32Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.sh/chart":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{},"f:patched":{},"f:service":{}}},"f:spec":{"f:ports":{"k:{\"port\":80,\"protocol\":\"TCP\"}":{".":{},"f:name":{},"f:port":{},"f:targetPort":{}}},"f:selector":{}}}}'
- object:
    apiVersion: v1
    automountServiceAccountToken: false
    kind: ServiceAccount
    metadata:
      annotations:
        meta.helm.sh/release-name: shop
        meta.helm.sh/release-namespace: rendered-move
      creationTimestamp: "2026-12-30T01:11:31Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.sh/chart: shop-1.4.0
        helm.toolkit.fluxcd.io/name: shop
        helm.toolkit.fluxcd.io/namespace: rendered-move
        service: Helm
      name: shop
      namespace: rendered-move
      uid: UID_0010
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:11:31Z","fieldsType":"FieldsV1","fieldsV1":{"f:automountServiceAccountToken":{},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.sh/chart":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{},"f:service":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmRepository
    metadata:
      creationTimestamp: "2026-12-30T01:11:27Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: charts
      namespace: rendered-move
      uid: UID_0011
    spec:
      interval: 1h
      provider: generic
      url: http://LAB_HOST/helm/rendered-move
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T01:11:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T01:11:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    shop/Chart.yaml: |
      apiVersion: v2
      name: shop
      version: 1.4.0
      appVersion: "3.1"
    shop/templates/all.yaml: "{{- define \"metadata\" -}}\nmetadata:\n  name: {{ .Release.Name
      }}\n  labels:\n    helm.sh/chart: {{ .Chart.Name }}-{{ .Chart.Version }}\n    service:
      {{ .Release.Service }}\n{{- end }}\napiVersion: v1\nkind: ServiceAccount\n{{
      include \"metadata\" . }}\nautomountServiceAccountToken: false\n---\napiVersion:
      v1\nkind: Secret\n{{ include \"metadata\" . }}\ndata:\n  token: {{ b64enc .Values.token
      }}\n  password: {{ dig \"data\" \"password\" (randAlphaNum 24 | b64enc) (lookup
      \"v1\" \"Secret\" .Release.Namespace .Release.Name) }}\n---\napiVersion: v1\nkind:
      ConfigMap\n{{ include \"metadata\" . }}\ndata:\n  {{- if .Values.debug }}\n
      \ debug: \"on\"\n  {{- end }}\n  \"no\": \"yes\"\n  \"y\": \"null\"\n  \"1\":
      \"0123\"\n  time: \"1:30\"\n  date: \"2026-01-01\"\n  exponent: \"1e3\"\n  empty:
      \"\"\n  limit: {{ quote .Values.limit }}\n  dollars: \"${HOME} $$ <a> & é\"\n
      \ lookalike: \"ENC[no]\"\n  text: |\n    url: https://{{ .Values.domain }}\n
      \     indented\tand tabbed\n  batch: {{ .Capabilities.APIVersions.Has \"batch/v1/CronJob\"
      | quote }}\n---\napiVersion: v1\nkind: PersistentVolumeClaim\n{{ include \"metadata\"
      . }}\nspec:\n  accessModes: [ReadWriteOnce]\n  storageClassName: \"\"\n  resources:
      {requests: {storage: 1Gi}}\n---\napiVersion: v1\nkind: Service\n{{ include \"metadata\"
      . }}\nspec:\n  selector: {app: shop}\n  ports: [{name: http, port: 80, targetPort:
      http}]\n---\napiVersion: apps/v1\nkind: Deployment\n{{ include \"metadata\"
      . }}\nspec:\n  replicas: {{ .Values.replicas }}\n  selector:\n    matchLabels:
      {app: shop}\n  template:\n    metadata:\n      labels: {app: shop}\n      annotations:
      {checksum: {{ sha256sum .Values.token }}}\n    spec:\n      securityContext:
      {runAsUser: 1000660000, runAsNonRoot: true}\n      tolerations: []\n      affinity:\n
      \     containers:\n      - name: shop\n        image: example.com/shop:{{ .Chart.AppVersion
      }}\n        args: [serve, \"\", \"8080\", serve]\n        ports: [{name: http,
      containerPort: 8080}]\n        resources: {requests: {cpu: 0.5}}\n      volumes:
      [{name: scratch, emptyDir: {}}]\n"
    shop/values.yaml: |
      debug: true
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata:
      creationTimestamp: "2026-12-30T01:11:28Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: shop
        helm.toolkit.fluxcd.io/namespace: rendered-move
      name: rendered-move-shop
      namespace: rendered-move
      uid: UID_0012
    spec:
      chart: shop
      interval: 1h0m0s
      reconcileStrategy: ChartVersion
      sourceRef:
        kind: HelmRepository
        name: charts
      version: 1.4.0
    status:
      artifact:
        lastUpdateTime: "2026-12-30T01:11:29Z"
        path: helmchart/rendered-move/rendered-move-shop/shop-1.4.0.tgz
        revision: 1.4.0
        url: http://ARTIFACT_HOST/helmchart/rendered-move/rendered-move-shop/shop-1.4.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-30T01:11:29Z"
        message: pulled 'shop' chart with version '1.4.0'
        observedGeneration: 1
        reason: ChartPullSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-30T01:11:29Z"
        message: pulled 'shop' chart with version '1.4.0'
        observedGeneration: 1
        reason: ChartPullSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: shop
      observedGeneration: 1
      observedSourceArtifactRevision: sha256:00ae5547a5a0a3271bd7123877ed5bd1fe5fc5e270b51c5e1a8efb7e82869eeb
      url: http://ARTIFACT_HOST/helmchart/rendered-move/rendered-move-shop/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T01:11:28Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T01:11:28Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-30T01:11:27Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: shop
      namespace: rendered-move
      uid: UID_0013
    spec:
      chart:
        spec:
          chart: shop
          reconcileStrategy: ChartVersion
          sourceRef:
            kind: HelmRepository
            name: charts
          version: 1.4.0
      install:
        disableWait: true
      interval: 1h
      postRenderers:
      - kustomize:
          images:
          - name: example.com/shop
            newName: mirror.example.com/shop
          patches:
          - patch: '[{"op": "add", "path": "/metadata/labels/patched", "value": "yes"}]'
            target:
              kind: Service
      values:
        replicas: 2
      valuesFrom:
      - kind: ConfigMap
        name: cluster-settings
      - kind: Secret
        name: shop-credentials
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T01:11:32Z"
        message: Helm install succeeded for release rendered-move/shop.v1 with chart
          shop@1.4.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-30T01:11:32Z"
        message: Helm install succeeded for release rendered-move/shop.v1 with chart
          shop@1.4.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: rendered-move/rendered-move-shop
      history:
      - action: install
        apiVersion: v2
        appVersion: "3.1"
        chartName: shop
        chartVersion: 1.4.0
        configDigest: sha256:e1ad4c62469a65041c82bb6714d997b1ac7942ea24fd7790d24a0af538a77d9c
        digest: sha256:5651784081150d72cd85d5b6b63f7b01bc4a6d31a35e6150bfa681c687a44d66
        firstDeployed: "2026-12-30T01:11:29Z"
        lastDeployed: "2026-12-30T01:11:29Z"
        name: shop
        namespace: rendered-move
        status: deployed
        version: 1
      inventory:
        entries:
        - id: rendered-move_shop__ServiceAccount
          v: v1
        - id: rendered-move_shop__Secret
          v: v1
        - id: rendered-move_shop__ConfigMap
          v: v1
        - id: rendered-move_shop__PersistentVolumeClaim
          v: v1
        - id: rendered-move_shop__Service
          v: v1
        - id: rendered-move_shop_apps_Deployment
          v: v1
      lastAttemptedConfigDigest: sha256:e1ad4c62469a65041c82bb6714d997b1ac7942ea24fd7790d24a0af538a77d9c
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 2.44675827s
      lastAttemptedRevision: 1.4.0
      observedGeneration: 1
      observedPostRenderersDigest: sha256:85cde6d9eaff7017cee2d8636be93f3276a425f214a4d4f7dfc402f080a8e6eb
      storageNamespace: rendered-move
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-30T01:11:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:postRenderers":{},"f:values":{"f:replicas":{}},"f:valuesFrom":{}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-30T01:11:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
