# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:cfe8d8fb2865cf6c8cc95455478dc034e93b1c84f601ce222198f30f40b72564
objects:
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-31T04:37:07Z"
      labels:
        kubernetes.io/metadata.name: repair-restores-release
      name: repair-restores-release
      uid: UID_0001
    spec:
      finalizers:
      - kubernetes
    status:
      phase: Active
- object:
    apiVersion: v1
    data:
      host: heron.example.com
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: repair-restores-release
      creationTimestamp: "2026-12-31T04:37:11Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: repair-restores-release
      name: settings
      namespace: repair-restores-release
      uid: UID_0002
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-31T04:37:11Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:host":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-31T04:37:10Z"
      labels:
        modifiedAt: "1798691831"
        name: app
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.app.v1
      namespace: repair-restores-release
      uid: UID_0003
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-31T04:37:11Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: app
        version: 1.0.0
      modtime: "2026-12-31T04:37:10Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: e2FwaVZlcnNpb246IHYxLCBraW5kOiBDb25maWdNYXAsIG1ldGFkYXRhOiB7bmFtZTogc2V0dGluZ3N9LCBkYXRhOiB7aG9zdDoge3sgLlZhbHVlcy5ob3N0IH19IH19Cnt7LSBpZiAuVmFsdWVzLmNhY2hlIH19Ci0tLQp7YXBpVmVyc2lvbjogdjEsIGtpbmQ6IFNlcnZpY2VBY2NvdW50LCBtZXRhZGF0YToge25hbWU6IGNhY2hlfX0Ke3stIGVuZCB9fQo=
        modtime: "2026-12-31T04:37:10Z"
        name: templates/all.yaml
      values: null
    config:
      cache: true
      host: heron.example.com
    info:
      description: Install complete
      first_deployed: "2026-12-31T04:37:10.439396175Z"
      last_deployed: "2026-12-31T04:37:10.439396175Z"
      status: deployed
    manifest: |+
      ---
      # Source: app/templates/all.yaml
      apiVersion: v1
      kind: ServiceAccount
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: repair-restores-release
        name: cache

      ---
      # Source: app/templates/all.yaml
      apiVersion: v1
      data:
        host: heron.example.com
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: repair-restores-release
        name: settings

    name: app
    namespace: repair-restores-release
    version: 1
- object:
    apiVersion: v1
    data:
      DOMAIN: aGVyb24uZXhhbXBsZS5jb20=
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-31T04:37:07Z"
      name: variables
      namespace: repair-restores-release
      uid: UID_0004
    type: Opaque
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-31T04:37:07Z","fieldsType":"FieldsV1","fieldsV1":{"f:stringData":{"f:DOMAIN":{}}}}'
- object:
    apiVersion: v1
    kind: ServiceAccount
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: repair-restores-release
      creationTimestamp: "2026-12-31T04:37:11Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: repair-restores-release
      name: cache
      namespace: repair-restores-release
      uid: UID_0005
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-31T04:37:11Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-31T04:37:07Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet
      namespace: repair-restores-release
      uid: UID_0006
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/repair-restores-release
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T04:37:07Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T04:37:07Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-31T04:37:07Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet-staging
      namespace: repair-restores-release
      uid: UID_0007
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/repair-restores-release
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T04:37:07Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T04:37:07Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-31T04:37:07Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: root
      namespace: repair-restores-release
      uid: UID_0008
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
      targetNamespace: repair-restores-release
    status:
      conditions:
      - lastTransitionTime: "2026-12-31T04:37:14Z"
        message: Detecting drift for revision main@sha1:MAIN_COMMIT_2
          with a timeout of 59m30s
        observedGeneration: 1
        reason: ProgressingWithRetry
        status: "True"
        type: Reconciling
      - lastTransitionTime: "2026-12-31T04:37:14Z"
        message: |
          ConfigMap/repair-restores-release/notes dry-run failed (Invalid): ConfigMap "notes" is invalid: data[a/b]: Invalid value: "a/b": a valid config key must consist of alphanumeric characters, '-', '_' or '.' (e.g. 'key.name',  or 'KEY_NAME',  or 'key-name', regex used for validation is '[-._a-zA-Z0-9]+')
        observedGeneration: 1
        reason: ReconciliationFailed
        status: "False"
        type: Ready
      history:
      - digest: sha256:7a11e6f053aa0d8d5bcc04edac9a7b7a44942179205c43ec23ca5d92fe068f5e
        firstReconciled: "2026-12-31T04:37:13Z"
        lastReconciled: "2026-12-31T04:37:14Z"
        lastReconciledDuration: 205.57183ms
        lastReconciledStatus: ReconciliationFailed
        metadata:
          revision: main@sha1:MAIN_COMMIT_2
        totalReconciliations: 3
      - digest: sha256:518955307f5ac7a09b3bfefbbd1006c8c51d566ff77c6fd0cb3785b528471d25
        firstReconciled: "2026-12-31T04:37:08Z"
        lastReconciled: "2026-12-31T04:37:11Z"
        lastReconciledDuration: 212.413408ms
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 3
      inventory:
        entries:
        - id: repair-restores-release_app_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_2
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-31T04:37:07Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:path":{},"f:postBuild":{"f:substituteFrom":{}},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-31T04:37:07Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    app/Chart.yaml: |
      apiVersion: v2
      name: app
      version: 1.0.0
    app/templates/all.yaml: |
      {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {host: {{ .Values.host }} }}
      {{- if .Values.cache }}
      ---
      {apiVersion: v1, kind: ServiceAccount, metadata: {name: cache}}
      {{- end }}
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata:
      creationTimestamp: "2026-12-31T04:37:09Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: repair-restores-release
      name: repair-restores-release-app
      namespace: repair-restores-release
      uid: UID_0009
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
        lastUpdateTime: "2026-12-31T04:37:10Z"
        path: helmchart/repair-restores-release/repair-restores-release-app/app-1.0.0.tgz
        revision: 1.0.0
        url: http://ARTIFACT_HOST/helmchart/repair-restores-release/repair-restores-release-app/app-1.0.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-31T04:37:10Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T04:37:10Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: app
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_2
      url: http://ARTIFACT_HOST/helmchart/repair-restores-release/repair-restores-release-app/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T04:37:09Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T04:37:09Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-31T04:37:08Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: repair-restores-release
      name: app
      namespace: repair-restores-release
      uid: UID_0010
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
        cache: true
        host: heron.example.com
    status:
      conditions:
      - lastTransitionTime: "2026-12-31T04:37:11Z"
        message: Helm install succeeded for release repair-restores-release/app.v1
          with chart app@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T04:37:11Z"
        message: Helm install succeeded for release repair-restores-release/app.v1
          with chart app@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: repair-restores-release/repair-restores-release-app
      history:
      - action: install
        apiVersion: v2
        chartName: app
        chartVersion: 1.0.0
        configDigest: sha256:58b7b134260574a62b76b4a97abac385e39102999a514ff83e2af8c2680f0fb3
        digest: sha256:5077f8ac38eaa2ec4a4536262ab8452d7a21e2aa9eea26d59d2424e0d90c9174
        firstDeployed: "2026-12-31T04:37:10Z"
        lastDeployed: "2026-12-31T04:37:10Z"
        name: app
        namespace: repair-restores-release
        status: deployed
        version: 1
      inventory:
        entries:
        - id: repair-restores-release_cache__ServiceAccount
          v: v1
        - id: repair-restores-release_settings__ConfigMap
          v: v1
      lastAttemptedConfigDigest: sha256:58b7b134260574a62b76b4a97abac385e39102999a514ff83e2af8c2680f0fb3
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 749.815787ms
      lastAttemptedRevision: 1.0.0
      observedGeneration: 1
      storageNamespace: repair-restores-release
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-31T04:37:08Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:upgrade":{"f:disableWait":{}},"f:values":{"f:cache":{},"f:host":{}}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-31T04:37:08Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
