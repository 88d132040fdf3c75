# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:8d89d54bd321fe52825f17d095bdf2b5a6d276ca0617e9e1a7668732dfdf4648
objects:
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-30T07:57:17Z"
      labels:
        kubernetes.io/metadata.name: password-by-hand
      name: password-by-hand
      uid: UID_0001
    spec:
      finalizers:
      - kubernetes
    status:
      phase: Active
- object:
    apiVersion: v1
    data:
      greeting: hello
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: password-by-hand
      creationTimestamp: "2026-12-30T07:57:19Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: password-by-hand
      name: settings
      namespace: password-by-hand
      uid: UID_0002
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-30T07:57:19Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:greeting":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      password: cXVpZXQtaGVyb24tNDQ3MQ==
    kind: Secret
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: password-by-hand
      creationTimestamp: "2026-12-30T07:57:19Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: password-by-hand
      name: login
      namespace: password-by-hand
      uid: UID_0003
    type: Opaque
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-30T07:57:19Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:stringData":{"f:password":{}}}}'
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-30T07:57:19Z"
      labels:
        modifiedAt: "1798617439"
        name: app
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.app.v1
      namespace: password-by-hand
      uid: UID_0004
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-30T07:57:19Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: app
        version: 1.0.0
      modtime: "2026-12-30T07:57:19Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogdjEKa2luZDogU2VjcmV0Cm1ldGFkYXRhOiB7bmFtZTogbG9naW59CnN0cmluZ0RhdGE6CiAgcGFzc3dvcmQ6IHt7IC5WYWx1ZXMucGFzc3dvcmQgfCBxdW90ZSB9fQo=
        modtime: "2026-12-30T07:57:19Z"
        name: templates/login.yaml
      - data: YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnTWFwCm1ldGFkYXRhOiB7bmFtZTogc2V0dGluZ3N9CmRhdGE6CiAgZ3JlZXRpbmc6IHt7IC5WYWx1ZXMuZ3JlZXRpbmcgfCBxdW90ZSB9fQo=
        modtime: "2026-12-30T07:57:19Z"
        name: templates/settings.yaml
      values: null
    config:
      greeting: hello
      password: quiet-heron-4471
    info:
      description: Install complete
      first_deployed: "2026-12-30T07:57:19.245893167Z"
      last_deployed: "2026-12-30T07:57:19.245893167Z"
      status: deployed
    manifest: |+
      ---
      # Source: app/templates/login.yaml
      apiVersion: v1
      kind: Secret
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: password-by-hand
        name: login
      stringData:
        password: quiet-heron-4471

      ---
      # Source: app/templates/settings.yaml
      apiVersion: v1
      data:
        greeting: hello
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: password-by-hand
        name: settings

    name: app
    namespace: password-by-hand
    version: 1
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-30T07:57:17Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet
      namespace: password-by-hand
      uid: UID_0005
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/password-by-hand
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T07:57:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T07:57:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-30T07:57:17Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet-staging
      namespace: password-by-hand
      uid: UID_0006
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/password-by-hand
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T07:57:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T07:57:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    app/Chart.yaml: |
      apiVersion: v2
      name: app
      version: 1.0.0
    app/templates/login.yaml: |
      apiVersion: v1
      kind: Secret
      metadata: {name: login}
      stringData:
        password: {{ .Values.password | quote }}
    app/templates/settings.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: settings}
      data:
        greeting: {{ .Values.greeting | quote }}
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata:
      creationTimestamp: "2026-12-30T07:57:18Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: password-by-hand
      name: password-by-hand-app
      namespace: password-by-hand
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
        lastUpdateTime: "2026-12-30T07:57:19Z"
        path: helmchart/password-by-hand/password-by-hand-app/app-1.0.0.tgz
        revision: 1.0.0
        url: http://ARTIFACT_HOST/helmchart/password-by-hand/password-by-hand-app/app-1.0.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-30T07:57:19Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-30T07:57:19Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: app
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_1
      url: http://ARTIFACT_HOST/helmchart/password-by-hand/password-by-hand-app/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T07:57:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T07:57:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-30T07:57:17Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: app
      namespace: password-by-hand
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
      install:
        disableWait: true
      interval: 1h
      upgrade:
        disableWait: true
      values:
        greeting: hello
        password: quiet-heron-4471
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T07:57:19Z"
        message: Helm install succeeded for release password-by-hand/app.v1 with chart
          app@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-30T07:57:19Z"
        message: Helm install succeeded for release password-by-hand/app.v1 with chart
          app@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: password-by-hand/password-by-hand-app
      history:
      - action: install
        apiVersion: v2
        chartName: app
        chartVersion: 1.0.0
        configDigest: sha256:89ab224fcd0ccde483ab47681c9e04240a4e7a2f37089bde5ff99a2ca4ba6549
        digest: sha256:f4f3c39d5abbbd45a11335b7117e650c01a16119758b9eb25520e016c7ded0f4
        firstDeployed: "2026-12-30T07:57:19Z"
        lastDeployed: "2026-12-30T07:57:19Z"
        name: app
        namespace: password-by-hand
        status: deployed
        version: 1
      inventory:
        entries:
        - id: password-by-hand_login__Secret
          v: v1
        - id: password-by-hand_settings__ConfigMap
          v: v1
      lastAttemptedConfigDigest: sha256:89ab224fcd0ccde483ab47681c9e04240a4e7a2f37089bde5ff99a2ca4ba6549
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 323.707319ms
      lastAttemptedRevision: 1.0.0
      observedGeneration: 1
      storageNamespace: password-by-hand
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-30T07:57:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:upgrade":{"f:disableWait":{}},"f:values":{"f:greeting":{},"f:password":{}}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-30T07:57:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
