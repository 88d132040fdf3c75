# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:ecb159df9ed1dae16a8596ddfd64fdbaba0f537b6c7aac06c3487d0a05c65118
objects:
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-25T10:11:17Z"
      labels:
        kubernetes.io/metadata.name: audited
      name: audited
      uid: UID_0001
    spec:
      finalizers:
      - kubernetes
    status:
      phase: Active
- object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: audited
      creationTimestamp: "2026-12-25T10:11:26Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        example.com/build: b1
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: audited
      name: noise
      namespace: audited
      uid: UID_0002
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:11:26Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:example.com/build":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      account: ACCOUNT-ONE
      build: b1
      role: arn:111122223333:role
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: audited
      creationTimestamp: "2026-12-25T10:11:26Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: audited
      name: settings
      namespace: audited
      uid: UID_0003
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:11:26Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:account":{},"f:build":{},"f:role":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:11:26Z"
      labels:
        modifiedAt: "1798193486"
        name: app
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.app.v1
      namespace: audited
      uid: UID_0004
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-25T10:11:26Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: app
        version: 1.0.0+d986104c2b49
      modtime: "2026-12-25T10:11:24Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnTWFwCm1ldGFkYXRhOgogIG5hbWU6IHNldHRpbmdzCmRhdGE6CiAgYWNjb3VudDoge3sgdXBwZXIgLlZhbHVlcy5hY2NvdW50IH19CiAgcm9sZToge3sgLlZhbHVlcy5yb2xlIH19CiAgYnVpbGQ6IHt7IC5WYWx1ZXMuYnVpbGQgfX0KLS0tCmFwaVZlcnNpb246IHYxCmtpbmQ6IENvbmZpZ01hcAptZXRhZGF0YToKICBuYW1lOiBub2lzZQogIGxhYmVsczoKICAgIGV4YW1wbGUuY29tL2J1aWxkOiB7eyAuVmFsdWVzLmJ1aWxkIH19Cg==
        modtime: "2026-12-25T10:11:24Z"
        name: templates/all.yaml
      values: null
    config:
      account: account-one
      build: b1
      role: arn:111122223333:role
    info:
      description: Install complete
      first_deployed: "2026-12-25T10:11:25.283092336Z"
      last_deployed: "2026-12-25T10:11:25.283092336Z"
      status: deployed
    manifest: |+
      ---
      # Source: app/templates/all.yaml
      apiVersion: v1
      data:
        account: ACCOUNT-ONE
        build: b1
        role: arn:111122223333:role
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: audited
        name: settings

      ---
      # Source: app/templates/all.yaml
      apiVersion: v1
      kind: ConfigMap
      metadata:
        labels:
          example.com/build: b1
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: audited
        name: noise

    name: app
    namespace: audited
    version: 1
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-25T10:11:17Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet
      namespace: audited
      uid: UID_0005
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/audited
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:11:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:11:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-25T10:11:17Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet-staging
      namespace: audited
      uid: UID_0006
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/audited
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:11:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:11:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-25T10:11:17Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: root
      namespace: audited
      uid: UID_0007
    spec:
      force: false
      interval: 1h
      path: ./apps
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
      targetNamespace: audited
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T10:11:29Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:d3bc767d87869d863974907c0684ebb8484eddb7145472098e1c4a8ca0c92704
        firstReconciled: "2026-12-25T10:11:21Z"
        lastReconciled: "2026-12-25T10:11:29Z"
        lastReconciledDuration: 1.388855262s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: audited_app_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T10:11:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T10:11:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    app/Chart.yaml: |
      apiVersion: v2
      name: app
      version: 1.0.0+d986104c2b49
    app/templates/all.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: settings
      data:
        account: {{ upper .Values.account }}
        role: {{ .Values.role }}
        build: {{ .Values.build }}
      ---
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: noise
        labels:
          example.com/build: {{ .Values.build }}
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata:
      creationTimestamp: "2026-12-25T10:11:22Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: audited
      name: audited-app
      namespace: audited
      uid: UID_0008
    spec:
      chart: ./charts/app
      interval: 1h0m0s
      reconcileStrategy: Revision
      sourceRef:
        kind: GitRepository
        name: fleet
      version: '*'
    status:
      artifact:
        lastUpdateTime: "2026-12-25T10:11:24Z"
        path: helmchart/audited/audited-app/app-1.0.0+d986104c2b49.tgz
        revision: 1.0.0+d986104c2b49
        url: http://ARTIFACT_HOST/helmchart/audited/audited-app/app-1.0.0+d986104c2b49.tgz
      conditions:
      - lastTransitionTime: "2026-12-25T10:11:24Z"
        message: packaged 'app' chart with version '1.0.0+d986104c2b49'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T10:11:24Z"
        message: packaged 'app' chart with version '1.0.0+d986104c2b49'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: app
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_1
      url: http://ARTIFACT_HOST/helmchart/audited/audited-app/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:11:22Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:11:22Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-25T10:11:21Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: audited
      name: app
      namespace: audited
      uid: UID_0009
    spec:
      chart:
        spec:
          chart: ./charts/app
          reconcileStrategy: Revision
          sourceRef:
            kind: GitRepository
            name: fleet
          version: '*'
      interval: 1h
      values:
        account: account-one
        build: b1
        role: arn:111122223333:role
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T10:11:26Z"
        message: Helm install succeeded for release audited/app.v1 with chart app@1.0.0+d986104c2b49
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T10:11:26Z"
        message: Helm install succeeded for release audited/app.v1 with chart app@1.0.0+d986104c2b49
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: audited/audited-app
      history:
      - action: install
        apiVersion: v2
        chartName: app
        chartVersion: 1.0.0+d986104c2b49
        configDigest: sha256:76507fb74dcdd6e67eff1fae8a99c512386caf29825ef93787f1b9d2c24f0ce2
        digest: sha256:f056decdcb97f10ad9015d787c70efd28b2f29fa3f5667cfc254e9e9e1b5015b
        firstDeployed: "2026-12-25T10:11:25Z"
        lastDeployed: "2026-12-25T10:11:25Z"
        name: app
        namespace: audited
        status: deployed
        version: 1
      inventory:
        entries:
        - id: audited_settings__ConfigMap
          v: v1
        - id: audited_noise__ConfigMap
          v: v1
      lastAttemptedConfigDigest: sha256:76507fb74dcdd6e67eff1fae8a99c512386caf29825ef93787f1b9d2c24f0ce2
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 1.730967618s
      lastAttemptedRevision: 1.0.0+d986104c2b49
      observedGeneration: 1
      storageNamespace: audited
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T10:11:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:interval":{},"f:values":{"f:account":{},"f:build":{},"f:role":{}}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T10:11:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
