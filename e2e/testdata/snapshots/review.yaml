# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:1d42ab4468bf409bb51661b58f84673de8d97ad6b4d53aa0350d4e0544ddfe28
objects:
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-30T07:16:12Z"
      labels:
        kubernetes.io/metadata.name: review
      name: review
      uid: UID_0001
    spec:
      finalizers:
      - kubernetes
    status:
      phase: Active
- object:
    apiVersion: v1
    data:
      level: info
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-30T07:16:13Z"
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: review
      name: settings
      namespace: review
      uid: UID_0002
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-30T07:16:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:level":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      plan: gold
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-30T07:16:13Z"
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: review
      name: tenant-k7q2x9w4m1z8
      namespace: review
      uid: UID_0003
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-30T07:16:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:plan":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: review
      creationTimestamp: "2026-12-30T07:16:15Z"
      generation: 1
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.sh/chart: app-1.0.0
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: review
      name: app
      namespace: review
      uid: UID_0004
    spec:
      progressDeadlineSeconds: 600
      replicas: 2
      revisionHistoryLimit: 10
      selector:
        matchLabels:
          app: app
      strategy:
        rollingUpdate:
          maxSurge: 25%
          maxUnavailable: 25%
        type: RollingUpdate
      template:
        metadata:
          labels:
            app: app
        spec:
          containers:
          - envFrom:
            - secretRef:
                name: by-hand
            image: registry.example.com/app:1.2.0
            imagePullPolicy: IfNotPresent
            name: app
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
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"apps/v1","time":"2026-12-30T07:16:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.sh/chart":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:replicas":{},"f:selector":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"app\"}":{".":{},"f:envFrom":{},"f:image":{},"f:name":{}}}}}}}}'
- object:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      creationTimestamp: "2026-12-30T07:16:13Z"
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: review
      name: web
      namespace: review
      uid: UID_0005
    spec:
      progressDeadlineSeconds: 600
      replicas: 2
      revisionHistoryLimit: 10
      selector:
        matchLabels:
          app: web
      strategy:
        rollingUpdate:
          maxSurge: 25%
          maxUnavailable: 25%
        type: RollingUpdate
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - envFrom:
            - configMapRef:
                name: settings
            image: registry.example.com/web:3.1.0
            imagePullPolicy: IfNotPresent
            name: web
            resources: {}
            terminationMessagePath: /dev/termination-log
            terminationMessagePolicy: File
          dnsPolicy: ClusterFirst
          imagePullSecrets:
          - name: pull
          restartPolicy: Always
          schedulerName: default-scheduler
          securityContext: {}
          terminationGracePeriodSeconds: 30
    status: {}
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"apps/v1","time":"2026-12-30T07:16:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:replicas":{},"f:selector":{},"f:strategy":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"web\"}":{".":{},"f:envFrom":{},"f:image":{},"f:name":{},"f:resources":{}}},"f:imagePullSecrets":{"k:{\"name\":\"pull\"}":{}}}}}}}'
- object:
    apiVersion: networking.k8s.io/v1
    kind: NetworkPolicy
    metadata:
      creationTimestamp: "2026-12-30T07:16:13Z"
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: review
      name: deny
      namespace: review
      uid: UID_0006
    spec:
      podSelector: {}
      policyTypes:
      - Ingress
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"networking.k8s.io/v1","time":"2026-12-30T07:16:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:podSelector":{}}}}'
- object:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata:
      creationTimestamp: "2026-12-30T07:16:13Z"
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: review
      name: web
      namespace: review
      uid: UID_0007
    rules:
    - apiGroups:
      - ""
      resources:
      - configmaps
      verbs:
      - get
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-30T07:16:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:rules":{}}}'
- object:
    apiVersion: v1
    data:
      user: c2hvcA==
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-30T07:16:12Z"
      name: by-hand
      namespace: review
      uid: UID_0008
    type: Opaque
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-30T07:16:12Z","fieldsType":"FieldsV1","fieldsV1":{"f:stringData":{"f:user":{}}}}'
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-30T07:16:15Z"
      labels:
        modifiedAt: "1798614975"
        name: app
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.app.v1
      namespace: review
      uid: UID_0009
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-30T07:16:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: app
        version: 1.0.0
      modtime: "2026-12-30T07:16:15Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogYXBwcy92MQpraW5kOiBEZXBsb3ltZW50Cm1ldGFkYXRhOgogIG5hbWU6IGFwcAogIGxhYmVsczoge2hlbG0uc2gvY2hhcnQ6ICJhcHAte3sgLkNoYXJ0LlZlcnNpb24gfX0ifQpzcGVjOgogIHJlcGxpY2FzOiB7eyAuVmFsdWVzLnJlcGxpY2FzIH19CiAgc2VsZWN0b3I6IHttYXRjaExhYmVsczoge2FwcDogYXBwfX0KICB0ZW1wbGF0ZToKICAgIG1ldGFkYXRhOiB7bGFiZWxzOiB7YXBwOiBhcHB9fQogICAgc3BlYzoKICAgICAgY29udGFpbmVyczoKICAgICAgLSBuYW1lOiBhcHAKICAgICAgICBpbWFnZToge3sgLlZhbHVlcy5pbWFnZSB9fQogICAgICAgIGVudkZyb206IFt7c2VjcmV0UmVmOiB7bmFtZToge3sgLlZhbHVlcy5zZWNyZXQgfCBxdW90ZSB9fX19XQotLS0KYXBpVmVyc2lvbjogdjEKa2luZDogU2VydmljZQptZXRhZGF0YToge25hbWU6IGFwcH0Kc3BlYzoKICB0eXBlOiB7eyAuVmFsdWVzLnR5cGUgfX0KICBzZWxlY3Rvcjoge2FwcDogYXBwfQogIHBvcnRzOiBbe3BvcnQ6IDgwfV0KLS0tCmFwaVZlcnNpb246IGJhdGNoL3YxCmtpbmQ6IEpvYgptZXRhZGF0YToKICBuYW1lOiBtaWdyYXRlCiAgYW5ub3RhdGlvbnM6IHtoZWxtLnNoL2hvb2s6IHByZS11cGdyYWRlfQpzcGVjOgogIHRlbXBsYXRlOgogICAgc3BlYzoKICAgICAgcmVzdGFydFBvbGljeTogTmV2ZXIKICAgICAgY29udGFpbmVyczogW3tuYW1lOiBtaWdyYXRlLCBpbWFnZToge3sgLlZhbHVlcy5taWdyYXRvciB8IHF1b3RlIH19fV0K
        modtime: "2026-12-30T07:16:15Z"
        name: templates/app.yaml
      - data: YXBpVmVyc2lvbjogYmF0Y2gvdjEKa2luZDogSm9iCm1ldGFkYXRhOgogIG5hbWU6IGJhY2t1cC17eyAuUmVsZWFzZS5SZXZpc2lvbiB9fQogIGFubm90YXRpb25zOiB7aGVsbS5zaC9ob29rOiBwcmUtdXBncmFkZX0Kc3BlYzoKICB0ZW1wbGF0ZToKICAgIHNwZWM6CiAgICAgIHJlc3RhcnRQb2xpY3k6IE5ldmVyCiAgICAgIGNvbnRhaW5lcnM6IFt7bmFtZTogYmFja3VwLCBpbWFnZTogInJlZ2lzdHJ5LmV4YW1wbGUuY29tL2JhY2t1cDoxLjAuMCJ9XQogICAgICB2b2x1bWVzOiBbe25hbWU6IGRpc2ssIGhvc3RQYXRoOiB7cGF0aDogL3Zhci9iYWNrdXB9fV0K
        modtime: "2026-12-30T07:16:15Z"
        name: templates/backup.yaml
      values:
        migrator: registry.example.com/migrate:1.0.0
        replicas: 2
        secret: by-hand
        type: ClusterIP
    config:
      image: registry.example.com/app:1.2.0
    hooks:
    - events:
      - pre-upgrade
      kind: Job
      last_run:
        phase: ""
      manifest: |
        apiVersion: batch/v1
        kind: Job
        metadata:
          annotations:
            helm.sh/hook: pre-upgrade
          labels:
            helm.toolkit.fluxcd.io/name: app
            helm.toolkit.fluxcd.io/namespace: review
          name: migrate
        spec:
          template:
            spec:
              containers:
              - image: registry.example.com/migrate:1.0.0
                name: migrate
              restartPolicy: Never
      name: migrate
      path: app/templates/app.yaml
    - events:
      - pre-upgrade
      kind: Job
      last_run:
        phase: ""
      manifest: |
        apiVersion: batch/v1
        kind: Job
        metadata:
          annotations:
            helm.sh/hook: pre-upgrade
          labels:
            helm.toolkit.fluxcd.io/name: app
            helm.toolkit.fluxcd.io/namespace: review
          name: backup-1
        spec:
          template:
            spec:
              containers:
              - image: registry.example.com/backup:1.0.0
                name: backup
              restartPolicy: Never
              volumes:
              - hostPath:
                  path: /var/backup
                name: disk
      name: backup-1
      path: app/templates/backup.yaml
    info:
      description: Install complete
      first_deployed: "2026-12-30T07:16:15.28225121Z"
      last_deployed: "2026-12-30T07:16:15.28225121Z"
      status: deployed
    manifest: |+
      ---
      # Source: app/templates/app.yaml
      apiVersion: v1
      kind: Service
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: review
        name: app
      spec:
        ports:
        - port: 80
        selector:
          app: app
        type: ClusterIP

      ---
      # Source: app/templates/app.yaml
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        labels:
          helm.sh/chart: app-1.0.0
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: review
        name: app
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: app
        template:
          metadata:
            labels:
              app: app
          spec:
            containers:
            - envFrom:
              - secretRef:
                  name: by-hand
              image: registry.example.com/app:1.2.0
              name: app

    name: app
    namespace: review
    version: 1
- object:
    apiVersion: v1
    data:
      TAG: NC40LjQtaDNqNWs3bDk=
      TENANT: azdxMng5dzRtMXo4
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-30T07:16:12Z"
      name: variables
      namespace: review
      uid: UID_0010
    type: Opaque
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-30T07:16:12Z","fieldsType":"FieldsV1","fieldsV1":{"f:stringData":{"f:TAG":{},"f:TENANT":{}}}}'
- object:
    apiVersion: v1
    kind: Service
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: review
      creationTimestamp: "2026-12-30T07:16:15Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: review
      name: app
      namespace: review
      uid: UID_0011
    spec:
      clusterIP: 10.96.242.214
      clusterIPs:
      - 10.96.242.214
      internalTrafficPolicy: Cluster
      ipFamilies:
      - IPv4
      ipFamilyPolicy: SingleStack
      ports:
      - port: 80
        protocol: TCP
        targetPort: 80
      selector:
        app: app
      sessionAffinity: None
      type: ClusterIP
    status:
      loadBalancer: {}
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-30T07:16:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:ports":{"k:{\"port\":80,\"protocol\":\"TCP\"}":{".":{},"f:port":{}}},"f:selector":{},"f:type":{}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-30T07:16:12Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet
      namespace: review
      uid: UID_0012
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/review
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T07:16:12Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T07:16:12Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-30T07:16:12Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet-staging
      namespace: review
      uid: UID_0013
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/review
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T07:16:12Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T07:16:12Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-30T07:16:12Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: root
      namespace: review
      uid: UID_0014
    spec:
      force: false
      interval: 1h
      path: ./apps
      postBuild:
        substituteFrom:
        - kind: Secret
          name: variables
          optional: false
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
      targetNamespace: review
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T07:16:16Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:b8a3dbc671acd49f3dad14128a1ab2ed0d3ea4519e73d5b48ef7420c2249057e
        firstReconciled: "2026-12-30T07:16:13Z"
        lastReconciled: "2026-12-30T07:16:16Z"
        lastReconciledDuration: 451.21813ms
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: review_web_rbac.authorization.k8s.io_Role
          v: v1
        - id: review_settings__ConfigMap
          v: v1
        - id: review_tenant-k7q2x9w4m1z8__ConfigMap
          v: v1
        - id: review_web_apps_Deployment
          v: v1
        - id: review_app_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
        - id: review_deny_networking.k8s.io_NetworkPolicy
          v: v1
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-30T07:16:12Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:path":{},"f:postBuild":{"f:substituteFrom":{}},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-30T07:16:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    app/Chart.yaml: |
      apiVersion: v2
      name: app
      version: 1.0.0
    app/templates/app.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: app
        labels: {helm.sh/chart: "app-{{ .Chart.Version }}"}
      spec:
        replicas: {{ .Values.replicas }}
        selector: {matchLabels: {app: app}}
        template:
          metadata: {labels: {app: app}}
          spec:
            containers:
            - name: app
              image: {{ .Values.image }}
              envFrom: [{secretRef: {name: {{ .Values.secret | quote }}}}]
      ---
      apiVersion: v1
      kind: Service
      metadata: {name: app}
      spec:
        type: {{ .Values.type }}
        selector: {app: app}
        ports: [{port: 80}]
      ---
      apiVersion: batch/v1
      kind: Job
      metadata:
        name: migrate
        annotations: {helm.sh/hook: pre-upgrade}
      spec:
        template:
          spec:
            restartPolicy: Never
            containers: [{name: migrate, image: {{ .Values.migrator | quote }}}]
    app/templates/backup.yaml: |
      apiVersion: batch/v1
      kind: Job
      metadata:
        name: backup-{{ .Release.Revision }}
        annotations: {helm.sh/hook: pre-upgrade}
      spec:
        template:
          spec:
            restartPolicy: Never
            containers: [{name: backup, image: "registry.example.com/backup:1.0.0"}]
            volumes: [{name: disk, hostPath: {path: /var/backup}}]
    app/values.yaml: |
      replicas: 2
      type: ClusterIP
      secret: by-hand
      migrator: registry.example.com/migrate:1.0.0
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata:
      creationTimestamp: "2026-12-30T07:16:14Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: review
      name: review-app
      namespace: review
      uid: UID_0015
    spec:
      chart: ./charts/app
      interval: 1h0m0s
      reconcileStrategy: ChartVersion
      sourceRef:
        kind: GitRepository
        name: fleet
      version: '*'
    status:
      artifact:
        lastUpdateTime: "2026-12-30T07:16:15Z"
        path: helmchart/review/review-app/app-1.0.0.tgz
        revision: 1.0.0
        url: http://ARTIFACT_HOST/helmchart/review/review-app/app-1.0.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-30T07:16:15Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-30T07:16:15Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: app
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_1
      url: http://ARTIFACT_HOST/helmchart/review/review-app/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T07:16:14Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T07:16:14Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-30T07:16:13Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: review
      name: app
      namespace: review
      uid: UID_0016
    spec:
      chart:
        spec:
          chart: ./charts/app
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
        image: registry.example.com/app:1.2.0
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T07:16:15Z"
        message: Helm install succeeded for release review/app.v1 with chart app@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-30T07:16:15Z"
        message: Helm install succeeded for release review/app.v1 with chart app@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: review/review-app
      history:
      - action: install
        apiVersion: v2
        chartName: app
        chartVersion: 1.0.0
        configDigest: sha256:2bd29e96d66ae1dc6295812c5aa4a9ce0135cba0c721f8ea338b16429f5f7a18
        digest: sha256:af825a6a2c09f1eb2fd1febbb66aec3d9b37f33572254259d1eaeb0f94ed39b4
        firstDeployed: "2026-12-30T07:16:15Z"
        lastDeployed: "2026-12-30T07:16:15Z"
        name: app
        namespace: review
        status: deployed
        version: 1
      inventory:
        entries:
        - id: review_app__Service
          v: v1
        - id: review_app_apps_Deployment
          v: v1
      lastAttemptedConfigDigest: sha256:2bd29e96d66ae1dc6295812c5aa4a9ce0135cba0c721f8ea338b16429f5f7a18
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 255.500468ms
      lastAttemptedRevision: 1.0.0
      observedGeneration: 1
      storageNamespace: review
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-30T07:16:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:upgrade":{"f:disableWait":{}},"f:values":{"f:image":{}}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-30T07:16:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
