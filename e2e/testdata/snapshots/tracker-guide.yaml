# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:c658368df202aa7205d5d54b38ba481de6ddd3036b8864e02edd571d505a1370
objects:
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-25T10:20:18Z"
      labels:
        kubernetes.io/metadata.name: tracker-guide
      name: tracker-guide
      uid: UID_0001
    spec:
      finalizers:
      - kubernetes
    status:
      phase: Active
- object:
    apiVersion: v1
    data:
      memory: 256Mi
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: tracker-guide
      creationTimestamp: "2026-12-25T10:20:21Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: tracker-guide
      name: settings
      namespace: tracker-guide
      uid: UID_0002
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:20:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:memory":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:20:21Z"
      labels:
        modifiedAt: "1798194021"
        name: app
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.app.v1
      namespace: tracker-guide
      uid: UID_0003
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-25T10:20:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: app
        version: 1.0.0
      modtime: "2026-12-25T10:20:20Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnTWFwCm1ldGFkYXRhOgogIG5hbWU6IHNldHRpbmdzCmRhdGE6CiAgbWVtb3J5OiB7eyByZXF1aXJlZCAibWVtb3J5IGlzIHJlcXVpcmVkIiAuVmFsdWVzLm1lbW9yeSB8IHF1b3RlIH19Cg==
        modtime: "2026-12-25T10:20:20Z"
        name: templates/settings.yaml
      values: null
    config:
      memory: 256Mi
    info:
      description: Install complete
      first_deployed: "2026-12-25T10:20:20.767071061Z"
      last_deployed: "2026-12-25T10:20:20.767071061Z"
      status: deployed
    manifest: |+
      ---
      # Source: app/templates/settings.yaml
      apiVersion: v1
      data:
        memory: 256Mi
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: tracker-guide
        name: settings

    name: app
    namespace: tracker-guide
    version: 1
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-25T10:20:18Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet
      namespace: tracker-guide
      uid: UID_0004
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/tracker-guide
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:20:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:20:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-25T10:20:18Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet-staging
      namespace: tracker-guide
      uid: UID_0005
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/tracker-guide
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:20:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:20:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-25T10:20:18Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: root
      namespace: tracker-guide
      uid: UID_0006
    spec:
      force: false
      interval: 1h
      path: ./apps
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
      targetNamespace: tracker-guide
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T10:20:22Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:b34088800f729bc48bb5e69203bfb8502ca4f854d86fc7b8df7dfd1bee0210ed
        firstReconciled: "2026-12-25T10:20:18Z"
        lastReconciled: "2026-12-25T10:20:22Z"
        lastReconciledDuration: 438.797206ms
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: tracker-guide_app_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T10:20:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T10:20:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    app/Chart.yaml: |
      apiVersion: v2
      name: app
      version: 1.0.0
    app/templates/settings.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: settings
      data:
        memory: {{ required "memory is required" .Values.memory | quote }}
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata:
      creationTimestamp: "2026-12-25T10:20:19Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: tracker-guide
      name: tracker-guide-app
      namespace: tracker-guide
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
        lastUpdateTime: "2026-12-25T10:20:20Z"
        path: helmchart/tracker-guide/tracker-guide-app/app-1.0.0.tgz
        revision: 1.0.0
        url: http://ARTIFACT_HOST/helmchart/tracker-guide/tracker-guide-app/app-1.0.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-25T10:20:20Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T10:20:20Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: app
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_1
      url: http://ARTIFACT_HOST/helmchart/tracker-guide/tracker-guide-app/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:20:19Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:20:19Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-25T10:20:18Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: tracker-guide
      name: app
      namespace: tracker-guide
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
        memory: 256Mi
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T10:20:21Z"
        message: Helm install succeeded for release tracker-guide/app.v1 with chart
          app@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T10:20:21Z"
        message: Helm install succeeded for release tracker-guide/app.v1 with chart
          app@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: tracker-guide/tracker-guide-app
      history:
      - action: install
        apiVersion: v2
        chartName: app
        chartVersion: 1.0.0
        configDigest: sha256:5a35e560874ffe18fb95c71614dd102bbaa079a9ac695b426b228ea375dc3d65
        digest: sha256:eab34fa8211e2fc54c2963f86b5aa8ab85ffaaa3f5a00aac13ac9b56d01b2c62
        firstDeployed: "2026-12-25T10:20:20Z"
        lastDeployed: "2026-12-25T10:20:20Z"
        name: app
        namespace: tracker-guide
        status: deployed
        version: 1
      inventory:
        entries:
        - id: tracker-guide_settings__ConfigMap
          v: v1
      lastAttemptedConfigDigest: sha256:5a35e560874ffe18fb95c71614dd102bbaa079a9ac695b426b228ea375dc3d65
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 362.499664ms
      lastAttemptedRevision: 1.0.0
      observedGeneration: 1
      storageNamespace: tracker-guide
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T10:20:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:upgrade":{"f:disableWait":{}},"f:values":{"f:memory":{}}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T10:20:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
