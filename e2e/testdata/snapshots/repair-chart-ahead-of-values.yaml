# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:65507d52b9e7bbd1fb4736cefac80bd1d724e3b075bd3c9038b6788feb79eec4
objects:
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-31T13:54:40Z"
      labels:
        kubernetes.io/metadata.name: repair-chart-ahead-of-values
      name: repair-chart-ahead-of-values
      uid: UID_0001
    spec:
      finalizers:
      - kubernetes
    status:
      phase: Active
- object:
    apiVersion: v1
    data:
      greeting: Good morning
      host: heron.example.com
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: repair-chart-ahead-of-values
      creationTimestamp: "2026-12-31T13:54:44Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: repair-chart-ahead-of-values
      name: settings
      namespace: repair-chart-ahead-of-values
      uid: UID_0002
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-31T13:54:44Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:greeting":{},"f:host":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-31T13:54:44Z"
      labels:
        modifiedAt: "1798725284"
        name: app
        owner: helm
        status: superseded
        version: "1"
      name: sh.helm.release.v1.app.v1
      namespace: repair-chart-ahead-of-values
      uid: UID_0003
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-31T13:54:46Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: app
        version: 1.0.0
      modtime: "2026-12-31T13:54:44Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: e2FwaVZlcnNpb246IHYxLCBraW5kOiBDb25maWdNYXAsIG1ldGFkYXRhOiB7bmFtZTogc2V0dGluZ3N9LCBkYXRhOiB7aG9zdDoge3sgLlZhbHVlcy5ob3N0IH19LCBncmVldGluZzoge3sgLlZhbHVlcy5ncmVldGluZyB9fSB9fQo=
        modtime: "2026-12-31T13:54:44Z"
        name: templates/settings.yaml
      values: null
    config:
      greeting: Good morning
      host: heron.example.com
    info:
      description: Install complete
      first_deployed: "2026-12-31T13:54:43.957252448Z"
      last_deployed: "2026-12-31T13:54:43.957252448Z"
      status: superseded
    manifest: |+
      ---
      # Source: app/templates/settings.yaml
      apiVersion: v1
      data:
        greeting: Good morning
        host: heron.example.com
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: repair-chart-ahead-of-values
        name: settings

    name: app
    namespace: repair-chart-ahead-of-values
    version: 1
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-31T13:54:46Z"
      labels:
        modifiedAt: "1798725284"
        name: app
        owner: helm
        status: deployed
        version: "2"
      name: sh.helm.release.v1.app.v2
      namespace: repair-chart-ahead-of-values
      uid: UID_0004
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-31T13:54:46Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: app
        version: 1.1.0
      modtime: "2026-12-31T13:54:46Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: e2FwaVZlcnNpb246IHYxLCBraW5kOiBDb25maWdNYXAsIG1ldGFkYXRhOiB7bmFtZTogc2V0dGluZ3N9LCBkYXRhOiB7aG9zdDoge3sgLlZhbHVlcy5ob3N0IH19LCBncmVldGluZzoge3sgLlZhbHVlcy5ncmVldGluZyB9fSB9fQo=
        modtime: "2026-12-31T13:54:46Z"
        name: templates/settings.yaml
      values: null
    config:
      greeting: Good morning
      host: heron.example.com
    info:
      description: Upgrade complete
      first_deployed: "2026-12-31T13:54:43.957252448Z"
      last_deployed: "2026-12-31T13:54:46.196084617Z"
      status: deployed
    manifest: |+
      ---
      # Source: app/templates/settings.yaml
      apiVersion: v1
      data:
        greeting: Good morning
        host: heron.example.com
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: repair-chart-ahead-of-values
        name: settings

    name: app
    namespace: repair-chart-ahead-of-values
    version: 2
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-31T13:54:49Z"
      labels:
        modifiedAt: "1798725284"
        name: app
        owner: helm
        status: failed
        version: "3"
      name: sh.helm.release.v1.app.v3
      namespace: repair-chart-ahead-of-values
      uid: UID_0005
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-31T13:54:49Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: app
        version: 1.2.0
      modtime: "2026-12-31T13:54:48Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: e2FwaVZlcnNpb246IHYxLCBraW5kOiBDb25maWdNYXAsIG1ldGFkYXRhOiB7bmFtZTogZXh0cmF9LCBkYXRhOiB7bm90L2Eva2V5OiBvbmV9fQo=
        modtime: "2026-12-31T13:54:48Z"
        name: templates/extra.yaml
      - data: e2FwaVZlcnNpb246IHYxLCBraW5kOiBDb25maWdNYXAsIG1ldGFkYXRhOiB7bmFtZTogc2V0dGluZ3N9LCBkYXRhOiB7aG9zdDoge3sgLlZhbHVlcy5ob3N0IH19LCBncmVldGluZzoge3sgLlZhbHVlcy5ncmVldGluZyB9fSB9fQo=
        modtime: "2026-12-31T13:54:48Z"
        name: templates/settings.yaml
      values: null
    config:
      greeting: Good morning
      host: heron.example.com
    info:
      description: 'Upgrade "app" failed: failed to create resource: server-side apply
        failed for object repair-chart-ahead-of-values/extra /v1, Kind=ConfigMap:
        ConfigMap "extra" is invalid: data[not/a/key]: Invalid value: "not/a/key":
        a valid config key must consist of alphanumeric characters, ''-'', ''_'' or
        ''.'' (e.g. ''key.name'',  or ''KEY_NAME'',  or ''key-name'', regex used for
        validation is ''[-._a-zA-Z0-9]+'')'
      first_deployed: "2026-12-31T13:54:43.957252448Z"
      last_deployed: "2026-12-31T13:54:48.850500263Z"
      status: failed
    manifest: |+
      ---
      # Source: app/templates/extra.yaml
      apiVersion: v1
      data:
        not/a/key: one
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: repair-chart-ahead-of-values
        name: extra

      ---
      # Source: app/templates/settings.yaml
      apiVersion: v1
      data:
        greeting: Good morning
        host: heron.example.com
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: repair-chart-ahead-of-values
        name: settings

    name: app
    namespace: repair-chart-ahead-of-values
    version: 3
- object:
    apiVersion: v1
    data:
      DOMAIN: aGVyb24uZXhhbXBsZS5jb20=
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-31T13:54:40Z"
      name: variables
      namespace: repair-chart-ahead-of-values
      uid: UID_0006
    type: Opaque
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-31T13:54:40Z","fieldsType":"FieldsV1","fieldsV1":{"f:stringData":{"f:DOMAIN":{}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-31T13:54:40Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet
      namespace: repair-chart-ahead-of-values
      uid: UID_0007
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/repair-chart-ahead-of-values
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T13:54:40Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T13:54:40Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-31T13:54:40Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet-staging
      namespace: repair-chart-ahead-of-values
      uid: UID_0008
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/repair-chart-ahead-of-values
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T13:54:40Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T13:54:40Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-31T13:54:40Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: repair-chart-ahead-of-values
      name: child
      namespace: repair-chart-ahead-of-values
      uid: UID_0009
    spec:
      force: false
      interval: 1h
      path: ./child
      postBuild:
        substituteFrom:
        - kind: Secret
          name: variables
          optional: false
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
      targetNamespace: repair-chart-ahead-of-values
    status:
      conditions:
      - lastTransitionTime: "2026-12-31T13:54:49Z"
        message: Detecting drift for revision main@sha1:MAIN_COMMIT_3
          with a timeout of 59m30s
        observedGeneration: 1
        reason: ProgressingWithRetry
        status: "True"
        type: Reconciling
      - lastTransitionTime: "2026-12-31T13:54:49Z"
        message: |
          ConfigMap/repair-chart-ahead-of-values/notes dry-run failed (Invalid): ConfigMap "notes" is invalid: data[not/a/key]: Invalid value: "not/a/key": a valid config key must consist of alphanumeric characters, '-', '_' or '.' (e.g. 'key.name',  or 'KEY_NAME',  or 'key-name', regex used for validation is '[-._a-zA-Z0-9]+')
        observedGeneration: 1
        reason: ReconciliationFailed
        status: "False"
        type: Ready
      history:
      - digest: sha256:9015b799c0411dcf8c24a6cbb725eece97873137f497f3a4b855dc183b6713d2
        firstReconciled: "2026-12-31T13:54:46Z"
        lastReconciled: "2026-12-31T13:54:49Z"
        lastReconciledDuration: 330.453336ms
        lastReconciledStatus: ReconciliationFailed
        metadata:
          revision: main@sha1:MAIN_COMMIT_3
        totalReconciliations: 4
      - digest: sha256:4d29ba3713cdaca1699a250f6bfd23f0eb59bcb50a94c298a53615c2f5a06220
        firstReconciled: "2026-12-31T13:54:41Z"
        lastReconciled: "2026-12-31T13:54:44Z"
        lastReconciledDuration: 489.828421ms
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: repair-chart-ahead-of-values_app_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_3
      observedGeneration: 1
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-31T13:54:40Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:postBuild":{"f:substituteFrom":{}},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-31T13:54:40Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-31T13:54:40Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: root
      namespace: repair-chart-ahead-of-values
      uid: UID_0010
    spec:
      force: false
      interval: 1h
      path: ./apps
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
      targetNamespace: repair-chart-ahead-of-values
    status:
      conditions:
      - lastTransitionTime: "2026-12-31T13:54:49Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_3'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:408e135fc9b6b898c6313674970849d6cb805473955e70a66e8f61d3e66e4767
        firstReconciled: "2026-12-31T13:54:40Z"
        lastReconciled: "2026-12-31T13:54:49Z"
        lastReconciledDuration: 220.666493ms
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_3
        totalReconciliations: 6
      inventory:
        entries:
        - id: repair-chart-ahead-of-values_child_kustomize.toolkit.fluxcd.io_Kustomization
          v: v1
      lastAppliedRevision: main@sha1:MAIN_COMMIT_3
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_3
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-31T13:54:40Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-31T13:54:40Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    app/Chart.yaml: |
      apiVersion: v2
      name: app
      version: 1.2.0
    app/templates/extra.yaml: |
      {apiVersion: v1, kind: ConfigMap, metadata: {name: extra}, data: {not/a/key: one}}
    app/templates/settings.yaml: |
      {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {host: {{ .Values.host }}, greeting: {{ .Values.greeting }} }}
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata:
      creationTimestamp: "2026-12-31T13:54:42Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: repair-chart-ahead-of-values
      name: repair-chart-ahead-of-values-app
      namespace: repair-chart-ahead-of-values
      uid: UID_0011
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
        lastUpdateTime: "2026-12-31T13:54:48Z"
        path: helmchart/repair-chart-ahead-of-values/repair-chart-ahead-of-values-app/app-1.2.0.tgz
        revision: 1.2.0
        url: http://ARTIFACT_HOST/helmchart/repair-chart-ahead-of-values/repair-chart-ahead-of-values-app/app-1.2.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-31T13:54:48Z"
        message: packaged 'app' chart with version '1.2.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T13:54:48Z"
        message: packaged 'app' chart with version '1.2.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: app
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_3
      url: http://ARTIFACT_HOST/helmchart/repair-chart-ahead-of-values/repair-chart-ahead-of-values-app/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T13:54:42Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T13:54:42Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-31T13:54:41Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: child
        kustomize.toolkit.fluxcd.io/namespace: repair-chart-ahead-of-values
      name: app
      namespace: repair-chart-ahead-of-values
      uid: UID_0012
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
        greeting: Good morning
        host: heron.example.com
    status:
      conditions:
      - lastTransitionTime: "2026-12-31T13:54:50Z"
        message: Failed to upgrade after 1 attempt(s)
        observedGeneration: 1
        reason: RetriesExceeded
        status: "True"
        type: Stalled
      - lastTransitionTime: "2026-12-31T13:54:49Z"
        message: 'Helm upgrade failed for release repair-chart-ahead-of-values/app
          with chart app@1.2.0: failed to create resource: server-side apply failed
          for object repair-chart-ahead-of-values/extra /v1, Kind=ConfigMap: ConfigMap
          "extra" is invalid: data[not/a/key]: Invalid value: "not/a/key": a valid
          config key must consist of alphanumeric characters, ''-'', ''_'' or ''.''
          (e.g. ''key.name'',  or ''KEY_NAME'',  or ''key-name'', regex used for validation
          is ''[-._a-zA-Z0-9]+'')'
        observedGeneration: 1
        reason: UpgradeFailed
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-31T13:54:49Z"
        message: 'Helm upgrade failed for release repair-chart-ahead-of-values/app
          with chart app@1.2.0: failed to create resource: server-side apply failed
          for object repair-chart-ahead-of-values/extra /v1, Kind=ConfigMap: ConfigMap
          "extra" is invalid: data[not/a/key]: Invalid value: "not/a/key": a valid
          config key must consist of alphanumeric characters, ''-'', ''_'' or ''.''
          (e.g. ''key.name'',  or ''KEY_NAME'',  or ''key-name'', regex used for validation
          is ''[-._a-zA-Z0-9]+'')'
        observedGeneration: 1
        reason: UpgradeFailed
        status: "False"
        type: Released
      failures: 1
      helmChart: repair-chart-ahead-of-values/repair-chart-ahead-of-values-app
      history:
      - action: upgrade
        apiVersion: v2
        chartName: app
        chartVersion: 1.2.0
        configDigest: sha256:0918c718531de45c2ed5fb7c0f5afd98940242fcd9fb664d2862d3e7c2fc69e8
        digest: sha256:5d13033dc4aa038bfaab3107fb448ebb063645d55bd9e36ae7a1a4b1c91a886f
        firstDeployed: "2026-12-31T13:54:43Z"
        lastDeployed: "2026-12-31T13:54:48Z"
        name: app
        namespace: repair-chart-ahead-of-values
        status: failed
        version: 3
      - apiVersion: v2
        chartName: app
        chartVersion: 1.1.0
        configDigest: sha256:0918c718531de45c2ed5fb7c0f5afd98940242fcd9fb664d2862d3e7c2fc69e8
        digest: sha256:28959745de40b7c4f277857ef2905c873df5a175006d14eef46a8872476eb204
        firstDeployed: "2026-12-31T13:54:43Z"
        lastDeployed: "2026-12-31T13:54:46Z"
        name: app
        namespace: repair-chart-ahead-of-values
        status: deployed
        version: 2
      - apiVersion: v2
        chartName: app
        chartVersion: 1.0.0
        configDigest: sha256:0918c718531de45c2ed5fb7c0f5afd98940242fcd9fb664d2862d3e7c2fc69e8
        digest: sha256:6b005932c50088c9e6a28cd1296ade3f586a059ecdbcb80a730183b347a5cd70
        firstDeployed: "2026-12-31T13:54:43Z"
        lastDeployed: "2026-12-31T13:54:43Z"
        name: app
        namespace: repair-chart-ahead-of-values
        status: superseded
        version: 1
      inventory:
        entries:
        - id: repair-chart-ahead-of-values_extra__ConfigMap
          v: v1
        - id: repair-chart-ahead-of-values_settings__ConfigMap
          v: v1
      lastAttemptedConfigDigest: sha256:0918c718531de45c2ed5fb7c0f5afd98940242fcd9fb664d2862d3e7c2fc69e8
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: upgrade
      lastAttemptedReleaseActionDuration: 480.526833ms
      lastAttemptedRevision: 1.2.0
      observedGeneration: 1
      storageNamespace: repair-chart-ahead-of-values
      upgradeFailures: 1
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-31T13:54:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:upgrade":{"f:disableWait":{}},"f:values":{"f:greeting":{},"f:host":{}}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-31T13:54:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
