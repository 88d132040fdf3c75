# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:d0fff4657e1a4f0e3a3e181164dcbe4e713a11fb7a3446aeacdc608b4a25f19b
objects:
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-31T23:48:34Z"
      labels:
        kubernetes.io/metadata.name: dropped-field-spares-drift
      name: dropped-field-spares-drift
      uid: UID_0001
    spec:
      finalizers:
      - kubernetes
    status:
      phase: Active
- object:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: dropped-field-spares-drift
      creationTimestamp: "2026-12-31T23:48:38Z"
      generation: 1
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: dropped-field-spares-drift
      name: web
      namespace: dropped-field-spares-drift
      uid: UID_0002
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
          - image: registry.example.com/web:1.0
            imagePullPolicy: IfNotPresent
            name: web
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
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"apps/v1","time":"2026-12-31T23:48:38Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:replicas":{},"f:selector":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"web\"}":{".":{},"f:image":{},"f:name":{}}}}}}}}'
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-31T23:48:38Z"
      labels:
        modifiedAt: "1798760918"
        name: app
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.app.v1
      namespace: dropped-field-spares-drift
      uid: UID_0003
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-31T23:48:38Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: app
        version: 1.0.0
      modtime: "2026-12-31T23:48:38Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogYXBwcy92MQpraW5kOiBEZXBsb3ltZW50Cm1ldGFkYXRhOiB7bmFtZTogd2VifQpzcGVjOgogIHt7LSB3aXRoIC5WYWx1ZXMucmVwbGljYXMgfX0KICByZXBsaWNhczoge3sgLiB9fQogIHt7LSBlbmQgfX0KICBzZWxlY3Rvcjoge21hdGNoTGFiZWxzOiB7YXBwOiB3ZWJ9fQogIHRlbXBsYXRlOgogICAgbWV0YWRhdGE6IHtsYWJlbHM6IHthcHA6IHdlYn19CiAgICBzcGVjOiB7Y29udGFpbmVyczogW3tuYW1lOiB3ZWIsIGltYWdlOiAicmVnaXN0cnkuZXhhbXBsZS5jb20vd2ViOnt7IC5WYWx1ZXMudGFnIH19In1dfQo=
        modtime: "2026-12-31T23:48:38Z"
        name: templates/web.yaml
      values: null
    config:
      replicas: 2
      tag: "1.0"
    info:
      description: Install complete
      first_deployed: "2026-12-31T23:48:38.219868138Z"
      last_deployed: "2026-12-31T23:48:38.219868138Z"
      status: deployed
    manifest: |+
      ---
      # Source: app/templates/web.yaml
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: dropped-field-spares-drift
        name: web
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: web
        template:
          metadata:
            labels:
              app: web
          spec:
            containers:
            - image: registry.example.com/web:1.0
              name: web

    name: app
    namespace: dropped-field-spares-drift
    version: 1
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-31T23:48:34Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet
      namespace: dropped-field-spares-drift
      uid: UID_0004
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/dropped-field-spares-drift
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T23:48:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T23:48:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-31T23:48:34Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet-staging
      namespace: dropped-field-spares-drift
      uid: UID_0005
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/dropped-field-spares-drift
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T23:48:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T23:48:35Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-31T23:48:35Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: root
      namespace: dropped-field-spares-drift
      uid: UID_0006
    spec:
      force: false
      interval: 1h
      path: ./apps
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
      targetNamespace: dropped-field-spares-drift
    status:
      conditions:
      - lastTransitionTime: "2026-12-31T23:48:39Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:0cd171e17502d751f0c6aad059d75f68ed3d4827ec21e4a828d2f3f4cf3a548b
        firstReconciled: "2026-12-31T23:48:36Z"
        lastReconciled: "2026-12-31T23:48:39Z"
        lastReconciledDuration: 283.190163ms
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: dropped-field-spares-drift_app_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-31T23:48:35Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-31T23:48:35Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    app/Chart.yaml: |
      apiVersion: v2
      name: app
      version: 1.0.0
    app/templates/web.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web}
      spec:
        {{- with .Values.replicas }}
        replicas: {{ . }}
        {{- end }}
        selector: {matchLabels: {app: web}}
        template:
          metadata: {labels: {app: web}}
          spec: {containers: [{name: web, image: "registry.example.com/web:{{ .Values.tag }}"}]}
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata:
      creationTimestamp: "2026-12-31T23:48:36Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: dropped-field-spares-drift
      name: dropped-field-spares-drift-app
      namespace: dropped-field-spares-drift
      uid: UID_0007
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
        lastUpdateTime: "2026-12-31T23:48:37Z"
        path: helmchart/dropped-field-spares-drift/dropped-field-spares-drift-app/app-1.0.0.tgz
        revision: 1.0.0
        url: http://ARTIFACT_HOST/helmchart/dropped-field-spares-drift/dropped-field-spares-drift-app/app-1.0.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-31T23:48:37Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T23:48:37Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: app
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_1
      url: http://ARTIFACT_HOST/helmchart/dropped-field-spares-drift/dropped-field-spares-drift-app/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T23:48:36Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T23:48:36Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-31T23:48:36Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: dropped-field-spares-drift
      name: app
      namespace: dropped-field-spares-drift
      uid: UID_0008
    spec:
      chart:
        spec:
          chart: ./charts/app
          reconcileStrategy: ChartVersion
          sourceRef:
            kind: GitRepository
            name: fleet
          version: '*'
      driftDetection:
        ignore:
        - paths:
          - /spec/replicas
        mode: enabled
      install:
        disableWait: true
      interval: 1h
      upgrade:
        disableWait: true
      values:
        replicas: 2
        tag: "1.0"
    status:
      conditions:
      - lastTransitionTime: "2026-12-31T23:48:38Z"
        message: Helm install succeeded for release dropped-field-spares-drift/app.v1
          with chart app@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T23:48:38Z"
        message: No drift detected against the cluster state
        observedGeneration: 1
        reason: NoDriftDetected
        status: "False"
        type: Drifted
      - lastTransitionTime: "2026-12-31T23:48:38Z"
        message: Helm install succeeded for release dropped-field-spares-drift/app.v1
          with chart app@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: dropped-field-spares-drift/dropped-field-spares-drift-app
      history:
      - action: install
        apiVersion: v2
        chartName: app
        chartVersion: 1.0.0
        configDigest: sha256:a471ebcd1eff1e1cb81fdc22516b9d2d26ab3167673f6d70c130693ef7e8f0d1
        digest: sha256:097ad95e0b6bbf7c10ebe6fa26b4b053c272a956aba369dbf82d1aebd13d075c
        firstDeployed: "2026-12-31T23:48:38Z"
        lastDeployed: "2026-12-31T23:48:38Z"
        name: app
        namespace: dropped-field-spares-drift
        status: deployed
        version: 1
      inventory:
        entries:
        - id: dropped-field-spares-drift_web_apps_Deployment
          v: v1
      lastAttemptedConfigDigest: sha256:a471ebcd1eff1e1cb81fdc22516b9d2d26ab3167673f6d70c130693ef7e8f0d1
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 466.886056ms
      lastAttemptedRevision: 1.0.0
      observedGeneration: 1
      storageNamespace: dropped-field-spares-drift
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-31T23:48:36Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:driftDetection":{"f:ignore":{},"f:mode":{}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:upgrade":{"f:disableWait":{}},"f:values":{"f:replicas":{},"f:tag":{}}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-31T23:48:36Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
