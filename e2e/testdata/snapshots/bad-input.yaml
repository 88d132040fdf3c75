# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:f26c6cec836e34c4388eb2e2bb0269edfe0c5ba2f15234576a40c63174025b5c
objects:
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-25T09:38:01Z"
      labels:
        kubernetes.io/metadata.name: bad-input
      name: bad-input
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
        meta.helm.sh/release-namespace: bad-input
      creationTimestamp: "2026-12-25T09:38:04Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: bad-input
      name: settings
      namespace: bad-input
      uid: UID_0002
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T09:38:04Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:memory":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T09:38:04Z"
      labels:
        modifiedAt: "1798191484"
        name: app
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.app.v1
      namespace: bad-input
      uid: UID_0003
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-25T09:38:04Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: app
        version: 1.0.0+46564736b6a2
      modtime: "2026-12-25T09:38:04Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnTWFwCm1ldGFkYXRhOgogIG5hbWU6IHNldHRpbmdzCmRhdGE6CiAgbWVtb3J5OiB7eyByZXF1aXJlZCAibWVtb3J5IGlzIHJlcXVpcmVkIiAuVmFsdWVzLm1lbW9yeSB8IHF1b3RlIH19Cg==
        modtime: "2026-12-25T09:38:04Z"
        name: templates/settings.yaml
      values: null
    config:
      memory: 256Mi
    info:
      description: Install complete
      first_deployed: "2026-12-25T09:38:04.454025943Z"
      last_deployed: "2026-12-25T09:38:04.454025943Z"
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
          helm.toolkit.fluxcd.io/namespace: bad-input
        name: settings

    name: app
    namespace: bad-input
    version: 1
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-25T09:38:01Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet
      namespace: bad-input
      uid: UID_0004
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/bad-input
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T09:38:01Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T09:38:01Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-25T09:38:01Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet-staging
      namespace: bad-input
      uid: UID_0005
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/bad-input
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T09:38:01Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T09:38:01Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-25T09:38:01Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: root
      namespace: bad-input
      uid: UID_0006
    spec:
      force: false
      interval: 1h
      path: ./apps
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
      targetNamespace: bad-input
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T09:38:05Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:25afcec9e1d917013b3d3c97a7a84f87a3c7f53862a477ae4adab191b6c5e5a0
        firstReconciled: "2026-12-25T09:38:02Z"
        lastReconciled: "2026-12-25T09:38:05Z"
        lastReconciledDuration: 607.628671ms
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: bad-input_app_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T09:38:01Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T09:38:01Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    app/Chart.yaml: |
      apiVersion: v2
      name: app
      version: 1.0.0+46564736b6a2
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
      creationTimestamp: "2026-12-25T09:38:03Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: bad-input
      name: bad-input-app
      namespace: bad-input
      uid: UID_0007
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
        lastUpdateTime: "2026-12-25T09:38:04Z"
        path: helmchart/bad-input/bad-input-app/app-1.0.0+46564736b6a2.tgz
        revision: 1.0.0+46564736b6a2
        url: http://ARTIFACT_HOST/helmchart/bad-input/bad-input-app/app-1.0.0+46564736b6a2.tgz
      conditions:
      - lastTransitionTime: "2026-12-25T09:38:04Z"
        message: packaged 'app' chart with version '1.0.0+46564736b6a2'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T09:38:04Z"
        message: packaged 'app' chart with version '1.0.0+46564736b6a2'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: app
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_1
      url: http://ARTIFACT_HOST/helmchart/bad-input/bad-input-app/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T09:38:03Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T09:38:03Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-25T09:38:02Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: bad-input
      name: app
      namespace: bad-input
      uid: UID_0008
    spec:
      chart:
        spec:
          chart: ./charts/app
          reconcileStrategy: Revision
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
      - lastTransitionTime: "2026-12-25T09:38:04Z"
        message: Helm install succeeded for release bad-input/app.v1 with chart app@1.0.0+46564736b6a2
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T09:38:04Z"
        message: Helm install succeeded for release bad-input/app.v1 with chart app@1.0.0+46564736b6a2
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: bad-input/bad-input-app
      history:
      - action: install
        apiVersion: v2
        chartName: app
        chartVersion: 1.0.0+46564736b6a2
        configDigest: sha256:5a35e560874ffe18fb95c71614dd102bbaa079a9ac695b426b228ea375dc3d65
        digest: sha256:45f8463ea111983ed7eab8a18f72a7a973e6677ab871ceeba69a6caece4d15be
        firstDeployed: "2026-12-25T09:38:04Z"
        lastDeployed: "2026-12-25T09:38:04Z"
        name: app
        namespace: bad-input
        status: deployed
        version: 1
      inventory:
        entries:
        - id: bad-input_settings__ConfigMap
          v: v1
      lastAttemptedConfigDigest: sha256:5a35e560874ffe18fb95c71614dd102bbaa079a9ac695b426b228ea375dc3d65
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 476.560214ms
      lastAttemptedRevision: 1.0.0+46564736b6a2
      observedGeneration: 1
      storageNamespace: bad-input
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T09:38:02Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:upgrade":{"f:disableWait":{}},"f:values":{"f:memory":{}}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T09:38:02Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
