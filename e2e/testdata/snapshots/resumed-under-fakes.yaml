# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:ca4e0afee00ea12976dcb72027b1eb3a28dae54ed93c11840e973001a6d49709
objects:
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-31T11:26:12Z"
      labels:
        kubernetes.io/metadata.name: resumed-under-fakes
      name: resumed-under-fakes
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
        meta.helm.sh/release-namespace: resumed-under-fakes
      creationTimestamp: "2026-12-31T11:26:14Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: resumed-under-fakes
      name: settings
      namespace: resumed-under-fakes
      uid: UID_0002
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-31T11:26:14Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:greeting":{},"f:host":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-31T11:26:14Z"
      labels:
        modifiedAt: "1798716374"
        name: app
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.app.v1
      namespace: resumed-under-fakes
      uid: UID_0003
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-31T11:26:14Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: app
        version: 1.0.0
      modtime: "2026-12-31T11:26:15Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: e2FwaVZlcnNpb246IHYxLCBraW5kOiBDb25maWdNYXAsIG1ldGFkYXRhOiB7bmFtZTogc2V0dGluZ3N9LCBkYXRhOiB7aG9zdDoge3sgLlZhbHVlcy5ob3N0IH19LCBncmVldGluZzoge3sgLlZhbHVlcy5ncmVldGluZyB9fSB9fQo=
        modtime: "2026-12-31T11:26:15Z"
        name: templates/settings.yaml
      values: null
    config:
      greeting: Good morning
      host: heron.example.com
    info:
      description: Install complete
      first_deployed: "2026-12-31T11:26:14.860295129Z"
      last_deployed: "2026-12-31T11:26:14.860295129Z"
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
          helm.toolkit.fluxcd.io/namespace: resumed-under-fakes
        name: settings

    name: app
    namespace: resumed-under-fakes
    version: 1
- object:
    apiVersion: v1
    data:
      DOMAIN: aGVyb24uZXhhbXBsZS5jb20=
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-31T11:26:12Z"
      name: variables
      namespace: resumed-under-fakes
      uid: UID_0004
    type: Opaque
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-31T11:26:12Z","fieldsType":"FieldsV1","fieldsV1":{"f:stringData":{"f:DOMAIN":{}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-31T11:26:12Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet
      namespace: resumed-under-fakes
      uid: UID_0005
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/resumed-under-fakes
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T11:26:12Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T11:26:12Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-31T11:26:12Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet-staging
      namespace: resumed-under-fakes
      uid: UID_0006
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/resumed-under-fakes
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T11:26:12Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T11:26:12Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-31T11:26:12Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 2
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: resumed-under-fakes
      name: child
      namespace: resumed-under-fakes
      uid: UID_0007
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
      suspend: true
      targetNamespace: resumed-under-fakes
    status:
      conditions:
      - lastTransitionTime: "2026-12-31T11:26:16Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_2'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:d36635ac23f8f75ade6b33cd6b40f3a4cc7218d678d31dc98d6d620bc5413202
        firstReconciled: "2026-12-31T11:26:13Z"
        lastReconciled: "2026-12-31T11:26:16Z"
        lastReconciledDuration: 109.887361ms
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_2
        totalReconciliations: 3
      inventory:
        entries:
        - id: resumed-under-fakes_app_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
      lastAppliedRevision: main@sha1:MAIN_COMMIT_2
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_2
      observedGeneration: 2
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-31T11:26:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:postBuild":{"f:substituteFrom":{}},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:suspend":{},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-31T11:26:12Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-31T11:26:12Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: root
      namespace: resumed-under-fakes
      uid: UID_0008
    spec:
      force: false
      interval: 1h
      path: ./apps
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
      targetNamespace: resumed-under-fakes
    status:
      conditions:
      - lastTransitionTime: "2026-12-31T11:26:16Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_2'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:d952e87958edd330a9e38a991c36b28e8e6bfe1864d12dc1d2c40f12a97f5aea
        firstReconciled: "2026-12-31T11:26:16Z"
        lastReconciled: "2026-12-31T11:26:16Z"
        lastReconciledDuration: 63.143386ms
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_2
        totalReconciliations: 2
      - digest: sha256:914616690d6788c3b5b3ab762061c45ce823182031ca8b1f31c7899e354c3657
        firstReconciled: "2026-12-31T11:26:12Z"
        lastReconciled: "2026-12-31T11:26:15Z"
        lastReconciledDuration: 67.515784ms
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: resumed-under-fakes_child_kustomize.toolkit.fluxcd.io_Kustomization
          v: v1
      lastAppliedRevision: main@sha1:MAIN_COMMIT_2
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_2
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-31T11:26:12Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-31T11:26:12Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    app/Chart.yaml: |
      apiVersion: v2
      name: app
      version: 1.0.0
    app/templates/settings.yaml: |
      {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {host: {{ .Values.host }}, greeting: {{ .Values.greeting }} }}
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata:
      creationTimestamp: "2026-12-31T11:26:13Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: resumed-under-fakes
      name: resumed-under-fakes-app
      namespace: resumed-under-fakes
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
        lastUpdateTime: "2026-12-31T11:26:14Z"
        path: helmchart/resumed-under-fakes/resumed-under-fakes-app/app-1.0.0.tgz
        revision: 1.0.0
        url: http://ARTIFACT_HOST/helmchart/resumed-under-fakes/resumed-under-fakes-app/app-1.0.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-31T11:26:14Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T11:26:14Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: app
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_2
      url: http://ARTIFACT_HOST/helmchart/resumed-under-fakes/resumed-under-fakes-app/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T11:26:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T11:26:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-31T11:26:13Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: child
        kustomize.toolkit.fluxcd.io/namespace: resumed-under-fakes
      name: app
      namespace: resumed-under-fakes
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
        greeting: Good morning
        host: heron.example.com
    status:
      conditions:
      - lastTransitionTime: "2026-12-31T11:26:14Z"
        message: Helm install succeeded for release resumed-under-fakes/app.v1 with
          chart app@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T11:26:14Z"
        message: Helm install succeeded for release resumed-under-fakes/app.v1 with
          chart app@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: resumed-under-fakes/resumed-under-fakes-app
      history:
      - action: install
        apiVersion: v2
        chartName: app
        chartVersion: 1.0.0
        configDigest: sha256:0918c718531de45c2ed5fb7c0f5afd98940242fcd9fb664d2862d3e7c2fc69e8
        digest: sha256:7567a20ac03a2a22e86577c8c30960703044a24eb686b358f179bab778958fd3
        firstDeployed: "2026-12-31T11:26:14Z"
        lastDeployed: "2026-12-31T11:26:14Z"
        name: app
        namespace: resumed-under-fakes
        status: deployed
        version: 1
      inventory:
        entries:
        - id: resumed-under-fakes_settings__ConfigMap
          v: v1
      lastAttemptedConfigDigest: sha256:0918c718531de45c2ed5fb7c0f5afd98940242fcd9fb664d2862d3e7c2fc69e8
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 132.361248ms
      lastAttemptedRevision: 1.0.0
      observedGeneration: 1
      storageNamespace: resumed-under-fakes
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-31T11:26:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:upgrade":{"f:disableWait":{}},"f:values":{"f:greeting":{},"f:host":{}}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-31T11:26:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
