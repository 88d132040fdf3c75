# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:2310297dcbfd32c379f3906f4287fad1bf33ec612ab4b2cb449f7c971d2c53a6
objects:
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-25T09:38:02Z"
      labels:
        kubernetes.io/metadata.name: shop
      name: shop
      uid: UID_0001
    spec:
      finalizers:
      - kubernetes
    status:
      phase: Active
- object:
    apiVersion: v1
    data:
      GIFT_CARDS: "false"
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: storefront
        meta.helm.sh/release-namespace: shop
      creationTimestamp: "2026-12-25T09:38:06Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: storefront
        helm.toolkit.fluxcd.io/namespace: shop
      name: storefront
      namespace: shop
      uid: UID_0002
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T09:38:06Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:GIFT_CARDS":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      annotations:
        meta.helm.sh/release-name: storefront
        meta.helm.sh/release-namespace: shop
      creationTimestamp: "2026-12-25T09:38:06Z"
      generation: 1
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: storefront
        helm.toolkit.fluxcd.io/namespace: shop
      name: storefront
      namespace: shop
      uid: UID_0003
    spec:
      progressDeadlineSeconds: 600
      replicas: 2
      revisionHistoryLimit: 10
      selector:
        matchLabels:
          app.kubernetes.io/name: storefront
      strategy:
        rollingUpdate:
          maxSurge: 25%
          maxUnavailable: 25%
        type: RollingUpdate
      template:
        metadata:
          labels:
            app.kubernetes.io/name: storefront
        spec:
          containers:
          - envFrom:
            - configMapRef:
                name: storefront
            - secretRef:
                name: storefront
            image: registry.example.com/shop/storefront:2.7.0
            imagePullPolicy: IfNotPresent
            name: web
            ports:
            - containerPort: 8080
              name: http
              protocol: TCP
            resources: {}
            terminationMessagePath: /dev/termination-log
            terminationMessagePolicy: File
          dnsPolicy: ClusterFirst
          restartPolicy: Always
          schedulerName: default-scheduler
          securityContext: {}
          terminationGracePeriodSeconds: 30
    status: {}
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"apps/v1","time":"2026-12-25T09:38:06Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:replicas":{},"f:selector":{},"f:template":{"f:metadata":{"f:labels":{"f:app.kubernetes.io/name":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"web\"}":{".":{},"f:envFrom":{},"f:image":{},"f:name":{},"f:ports":{"k:{\"containerPort\":8080,\"protocol\":\"TCP\"}":{".":{},"f:containerPort":{},"f:name":{}}}}}}}}}}'
- object:
    apiVersion: v1
    data:
      values.yaml: ZGF0YWJhc2U6IHtwYXNzd29yZDogc2FtcGxlLWF1dHVtbi00ODIxfQ==
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T09:38:03Z"
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: shop
      name: database
      namespace: shop
      uid: UID_0004
    type: Opaque
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T09:38:03Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:values.yaml":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T09:38:06Z"
      labels:
        modifiedAt: "1798191486"
        name: storefront
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.storefront.v1
      namespace: shop
      uid: UID_0005
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-25T09:38:06Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        appVersion: 2.7.0
        name: storefront
        version: 1.4.0
      modtime: "2026-12-25T09:38:05Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnTWFwCm1ldGFkYXRhOgogIG5hbWU6IHt7IC5SZWxlYXNlLk5hbWUgfX0KZGF0YToKICBHSUZUX0NBUkRTOiB7eyBxdW90ZSAuVmFsdWVzLmZlYXR1cmVzLmdpZnRDYXJkcyB9fQotLS0KYXBpVmVyc2lvbjogdjEKa2luZDogU2VjcmV0Cm1ldGFkYXRhOgogIG5hbWU6IHt7IC5SZWxlYXNlLk5hbWUgfX0KZGF0YToKICBEQVRBQkFTRV9VUkw6IHt7IHByaW50ZiAicG9zdGdyZXM6Ly9zaG9wOiVzQCVzIiAuVmFsdWVzLmRhdGFiYXNlLnBhc3N3b3JkIC5WYWx1ZXMuZGF0YWJhc2UuaG9zdCB8IGI2NGVuYyB9fQo=
        modtime: "2026-12-25T09:38:05Z"
        name: templates/config.yaml
      - data: YXBpVmVyc2lvbjogYXBwcy92MQpraW5kOiBEZXBsb3ltZW50Cm1ldGFkYXRhOgogIG5hbWU6IHt7IC5SZWxlYXNlLk5hbWUgfX0Kc3BlYzoKICByZXBsaWNhczoge3sgLlZhbHVlcy5yZXBsaWNhcyB9fQogIHNlbGVjdG9yOgogICAgbWF0Y2hMYWJlbHM6CiAgICAgIGFwcC5rdWJlcm5ldGVzLmlvL25hbWU6IHN0b3JlZnJvbnQKICB0ZW1wbGF0ZToKICAgIG1ldGFkYXRhOgogICAgICBsYWJlbHM6CiAgICAgICAgYXBwLmt1YmVybmV0ZXMuaW8vbmFtZTogc3RvcmVmcm9udAogICAgc3BlYzoKICAgICAgY29udGFpbmVyczoKICAgICAgLSBuYW1lOiB3ZWIKICAgICAgICBpbWFnZToge3sgLlZhbHVlcy5pbWFnZS5yZXBvc2l0b3J5IH19Ont7IC5WYWx1ZXMuaW1hZ2UudGFnIHwgZGVmYXVsdCAuQ2hhcnQuQXBwVmVyc2lvbiB9fQogICAgICAgIHBvcnRzOgogICAgICAgIC0gbmFtZTogaHR0cAogICAgICAgICAgY29udGFpbmVyUG9ydDogODA4MAogICAgICAgIGVudkZyb206CiAgICAgICAgLSBjb25maWdNYXBSZWY6CiAgICAgICAgICAgIG5hbWU6IHt7IC5SZWxlYXNlLk5hbWUgfX0KICAgICAgICAtIHNlY3JldFJlZjoKICAgICAgICAgICAgbmFtZToge3sgLlJlbGVhc2UuTmFtZSB9fQo=
        modtime: "2026-12-25T09:38:05Z"
        name: templates/deployment.yaml
      - data: YXBpVmVyc2lvbjogdjEKa2luZDogU2VydmljZQptZXRhZGF0YToKICBuYW1lOiB7eyAuUmVsZWFzZS5OYW1lIH19CnNwZWM6CiAgc2VsZWN0b3I6CiAgICBhcHAua3ViZXJuZXRlcy5pby9uYW1lOiBzdG9yZWZyb250CiAgcG9ydHM6CiAgLSBuYW1lOiBodHRwCiAgICBwb3J0OiA4MAogICAgdGFyZ2V0UG9ydDogaHR0cAo=
        modtime: "2026-12-25T09:38:05Z"
        name: templates/service.yaml
      values:
        database:
          host: orders-db
          password: ""
        features:
          giftCards: false
        image:
          repository: registry.example.com/shop/storefront
          tag: ""
        replicas: 1
    config:
      database:
        password: sample-autumn-4821
      image:
        tag: 2.7.0
      replicas: 2
    info:
      description: Install complete
      first_deployed: "2026-12-25T09:38:05.892477227Z"
      last_deployed: "2026-12-25T09:38:05.892477227Z"
      status: deployed
    manifest: |+
      ---
      # Source: storefront/templates/config.yaml
      apiVersion: v1
      data:
        DATABASE_URL: cG9zdGdyZXM6Ly9zaG9wOnNhbXBsZS1hdXR1bW4tNDgyMUBvcmRlcnMtZGI=
      kind: Secret
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: storefront
          helm.toolkit.fluxcd.io/namespace: shop
        name: storefront

      ---
      # Source: storefront/templates/config.yaml
      apiVersion: v1
      data:
        GIFT_CARDS: "false"
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: storefront
          helm.toolkit.fluxcd.io/namespace: shop
        name: storefront

      ---
      # Source: storefront/templates/service.yaml
      apiVersion: v1
      kind: Service
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: storefront
          helm.toolkit.fluxcd.io/namespace: shop
        name: storefront
      spec:
        ports:
        - name: http
          port: 80
          targetPort: http
        selector:
          app.kubernetes.io/name: storefront

      ---
      # Source: storefront/templates/deployment.yaml
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: storefront
          helm.toolkit.fluxcd.io/namespace: shop
        name: storefront
      spec:
        replicas: 2
        selector:
          matchLabels:
            app.kubernetes.io/name: storefront
        template:
          metadata:
            labels:
              app.kubernetes.io/name: storefront
          spec:
            containers:
            - envFrom:
              - configMapRef:
                  name: storefront
              - secretRef:
                  name: storefront
              image: registry.example.com/shop/storefront:2.7.0
              name: web
              ports:
              - containerPort: 8080
                name: http

    name: storefront
    namespace: shop
    version: 1
- object:
    apiVersion: v1
    data:
      DATABASE_URL: cG9zdGdyZXM6Ly9zaG9wOnNhbXBsZS1hdXR1bW4tNDgyMUBvcmRlcnMtZGI=
    kind: Secret
    metadata:
      annotations:
        meta.helm.sh/release-name: storefront
        meta.helm.sh/release-namespace: shop
      creationTimestamp: "2026-12-25T09:38:06Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: storefront
        helm.toolkit.fluxcd.io/namespace: shop
      name: storefront
      namespace: shop
      uid: UID_0006
    type: Opaque
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T09:38:06Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:DATABASE_URL":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    kind: Service
    metadata:
      annotations:
        meta.helm.sh/release-name: storefront
        meta.helm.sh/release-namespace: shop
      creationTimestamp: "2026-12-25T09:38:06Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: storefront
        helm.toolkit.fluxcd.io/namespace: shop
      name: storefront
      namespace: shop
      uid: UID_0007
    spec:
      clusterIP: 10.96.80.136
      clusterIPs:
      - 10.96.80.136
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
        app.kubernetes.io/name: storefront
      sessionAffinity: None
      type: ClusterIP
    status:
      loadBalancer: {}
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T09:38:06Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:ports":{"k:{\"port\":80,\"protocol\":\"TCP\"}":{".":{},"f:name":{},"f:port":{},"f:targetPort":{}}},"f:selector":{}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-25T09:38:02Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet
      namespace: shop
      uid: UID_0008
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/shop
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T09:38:02Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T09:38:02Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-25T09:38:02Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet-staging
      namespace: shop
      uid: UID_0009
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/shop
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T09:38:02Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T09:38:02Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-25T09:38:02Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: root
      namespace: shop
      uid: UID_0010
    spec:
      force: false
      interval: 1h
      path: ./apps
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
      targetNamespace: shop
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T09:38:07Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:281bbe1d255eb91265c9f0967036a5305ba2842cfa7fc432b6abdfdff56e3ca0
        firstReconciled: "2026-12-25T09:38:03Z"
        lastReconciled: "2026-12-25T09:38:06Z"
        lastReconciledDuration: 346.443396ms
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: shop_database__Secret
          v: v1
        - id: shop_storefront_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T09:38:02Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T09:38:02Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    storefront/Chart.yaml: |
      apiVersion: v2
      appVersion: 2.7.0
      name: storefront
      version: 1.4.0
    storefront/templates/config.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: {{ .Release.Name }}
      data:
        GIFT_CARDS: {{ quote .Values.features.giftCards }}
      ---
      apiVersion: v1
      kind: Secret
      metadata:
        name: {{ .Release.Name }}
      data:
        DATABASE_URL: {{ printf "postgres://shop:%s@%s" .Values.database.password .Values.database.host | b64enc }}
    storefront/templates/deployment.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: {{ .Release.Name }}
      spec:
        replicas: {{ .Values.replicas }}
        selector:
          matchLabels:
            app.kubernetes.io/name: storefront
        template:
          metadata:
            labels:
              app.kubernetes.io/name: storefront
          spec:
            containers:
            - name: web
              image: {{ .Values.image.repository }}:{{ .Values.image.tag | default .Chart.AppVersion }}
              ports:
              - name: http
                containerPort: 8080
              envFrom:
              - configMapRef:
                  name: {{ .Release.Name }}
              - secretRef:
                  name: {{ .Release.Name }}
    storefront/templates/service.yaml: |
      apiVersion: v1
      kind: Service
      metadata:
        name: {{ .Release.Name }}
      spec:
        selector:
          app.kubernetes.io/name: storefront
        ports:
        - name: http
          port: 80
          targetPort: http
    storefront/values.yaml: |
      replicas: 1
      image:
        repository: registry.example.com/shop/storefront
        tag: ""
      features:
        giftCards: false
      database:
        host: orders-db
        password: ""
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata:
      creationTimestamp: "2026-12-25T09:38:04Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: storefront
        helm.toolkit.fluxcd.io/namespace: shop
      name: shop-storefront
      namespace: shop
      uid: UID_0011
    spec:
      chart: ./charts/storefront
      interval: 1h0m0s
      reconcileStrategy: ChartVersion
      sourceRef:
        kind: GitRepository
        name: fleet
      version: '*'
    status:
      artifact:
        lastUpdateTime: "2026-12-25T09:38:05Z"
        path: helmchart/shop/shop-storefront/storefront-1.4.0.tgz
        revision: 1.4.0
        url: http://ARTIFACT_HOST/helmchart/shop/shop-storefront/storefront-1.4.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-25T09:38:05Z"
        message: packaged 'storefront' chart with version '1.4.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T09:38:05Z"
        message: packaged 'storefront' chart with version '1.4.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: storefront
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_1
      url: http://ARTIFACT_HOST/helmchart/shop/shop-storefront/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T09:38:04Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T09:38:04Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-25T09:38:03Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: shop
      name: storefront
      namespace: shop
      uid: UID_0012
    spec:
      chart:
        spec:
          chart: ./charts/storefront
          reconcileStrategy: ChartVersion
          sourceRef:
            kind: GitRepository
            name: fleet
          version: '*'
      install:
        disableWait: true
      interval: 1h
      upgrade:
        disableWait: true
      values:
        image:
          tag: 2.7.0
        replicas: 2
      valuesFrom:
      - kind: Secret
        name: database
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T09:38:06Z"
        message: Helm install succeeded for release shop/storefront.v1 with chart
          storefront@1.4.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T09:38:06Z"
        message: Helm install succeeded for release shop/storefront.v1 with chart
          storefront@1.4.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: shop/shop-storefront
      history:
      - action: install
        apiVersion: v2
        appVersion: 2.7.0
        chartName: storefront
        chartVersion: 1.4.0
        configDigest: sha256:cdadc91e123b49369228d7c0c1c0569e79cad356de50fa7cdfe041497db36905
        digest: sha256:898514f06af3f59d892065b8819155b81af374d822b723483c50663402946977
        firstDeployed: "2026-12-25T09:38:05Z"
        lastDeployed: "2026-12-25T09:38:05Z"
        name: storefront
        namespace: shop
        status: deployed
        version: 1
      inventory:
        entries:
        - id: shop_storefront__Secret
          v: v1
        - id: shop_storefront__ConfigMap
          v: v1
        - id: shop_storefront__Service
          v: v1
        - id: shop_storefront_apps_Deployment
          v: v1
      lastAttemptedConfigDigest: sha256:cdadc91e123b49369228d7c0c1c0569e79cad356de50fa7cdfe041497db36905
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 583.490429ms
      lastAttemptedRevision: 1.4.0
      observedGeneration: 1
      storageNamespace: shop
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T09:38:03Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:upgrade":{"f:disableWait":{}},"f:values":{"f:image":{".":{},"f:tag":{}},"f:replicas":{}},"f:valuesFrom":{}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T09:38:03Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
