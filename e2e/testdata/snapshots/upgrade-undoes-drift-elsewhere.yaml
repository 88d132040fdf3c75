# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:b1762835284871d0b38d69b76d58e17e967ce4e2fd05568783eea80a02a05afb
objects:
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2027-01-01T00:26:52Z"
      labels:
        kubernetes.io/metadata.name: upgrade-undoes-drift-elsewhere
      name: upgrade-undoes-drift-elsewhere
      uid: UID_0001
    spec:
      finalizers:
      - kubernetes
    status:
      phase: Active
- object:
    apiVersion: v1
    data:
      size: "1"
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: upgrade-undoes-drift-elsewhere
      creationTimestamp: "2027-01-01T00:26:55Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: upgrade-undoes-drift-elsewhere
      name: limits
      namespace: upgrade-undoes-drift-elsewhere
      uid: UID_0002
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2027-01-01T00:26:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:size":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      level: info
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: upgrade-undoes-drift-elsewhere
      creationTimestamp: "2027-01-01T00:26:55Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: upgrade-undoes-drift-elsewhere
      name: settings
      namespace: upgrade-undoes-drift-elsewhere
      uid: UID_0003
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2027-01-01T00:26:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:level":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2027-01-01T00:26:55Z"
      labels:
        modifiedAt: "1798763215"
        name: app
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.app.v1
      namespace: upgrade-undoes-drift-elsewhere
      uid: UID_0004
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2027-01-01T00:26:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: app
        version: 1.0.0
      modtime: "2027-01-01T00:26:55Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnTWFwCm1ldGFkYXRhOiB7bmFtZTogbGltaXRzfQpkYXRhOiB7c2l6ZTogIjEifQo=
        modtime: "2027-01-01T00:26:55Z"
        name: templates/limits.yaml
      - data: YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnTWFwCm1ldGFkYXRhOiB7bmFtZTogc2V0dGluZ3N9CmRhdGE6IHtsZXZlbDoge3sgLlZhbHVlcy5sZXZlbCB9fSB9Cg==
        modtime: "2027-01-01T00:26:55Z"
        name: templates/settings.yaml
      values: null
    config:
      level: info
    info:
      description: Install complete
      first_deployed: "2027-01-01T00:26:54.987254933Z"
      last_deployed: "2027-01-01T00:26:54.987254933Z"
      status: deployed
    manifest: |+
      ---
      # Source: app/templates/limits.yaml
      apiVersion: v1
      data:
        size: "1"
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: upgrade-undoes-drift-elsewhere
        name: limits

      ---
      # Source: app/templates/settings.yaml
      apiVersion: v1
      data:
        level: info
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: upgrade-undoes-drift-elsewhere
        name: settings

    name: app
    namespace: upgrade-undoes-drift-elsewhere
    version: 1
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2027-01-01T00:26:52Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet
      namespace: upgrade-undoes-drift-elsewhere
      uid: UID_0005
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/upgrade-undoes-drift-elsewhere
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2027-01-01T00:26:52Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2027-01-01T00:26:52Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2027-01-01T00:26:52Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet-staging
      namespace: upgrade-undoes-drift-elsewhere
      uid: UID_0006
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/upgrade-undoes-drift-elsewhere
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2027-01-01T00:26:52Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2027-01-01T00:26:52Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2027-01-01T00:26:52Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: root
      namespace: upgrade-undoes-drift-elsewhere
      uid: UID_0007
    spec:
      force: false
      interval: 1h
      path: ./apps
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
      targetNamespace: upgrade-undoes-drift-elsewhere
    status:
      conditions:
      - lastTransitionTime: "2027-01-01T00:26:55Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:4f1cc8d8a6209541a5d5f53eee7dbb1da00d0afda3daab294036932d6389ea2e
        firstReconciled: "2027-01-01T00:26:53Z"
        lastReconciled: "2027-01-01T00:26:55Z"
        lastReconciledDuration: 110.873503ms
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: upgrade-undoes-drift-elsewhere_app_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2027-01-01T00:26:52Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2027-01-01T00:26:52Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    app/Chart.yaml: |
      apiVersion: v2
      name: app
      version: 1.0.0
    app/templates/limits.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: limits}
      data: {size: "1"}
    app/templates/settings.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: settings}
      data: {level: {{ .Values.level }} }
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata:
      creationTimestamp: "2027-01-01T00:26:54Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: upgrade-undoes-drift-elsewhere
      name: upgrade-undoes-drift-elsewhere-app
      namespace: upgrade-undoes-drift-elsewhere
      uid: UID_0008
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
        lastUpdateTime: "2027-01-01T00:26:54Z"
        path: helmchart/upgrade-undoes-drift-elsewhere/upgrade-undoes-drift-elsewhere-app/app-1.0.0.tgz
        revision: 1.0.0
        url: http://ARTIFACT_HOST/helmchart/upgrade-undoes-drift-elsewhere/upgrade-undoes-drift-elsewhere-app/app-1.0.0.tgz
      conditions:
      - lastTransitionTime: "2027-01-01T00:26:54Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2027-01-01T00:26:54Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: app
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_1
      url: http://ARTIFACT_HOST/helmchart/upgrade-undoes-drift-elsewhere/upgrade-undoes-drift-elsewhere-app/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2027-01-01T00:26:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2027-01-01T00:26:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2027-01-01T00:26:53Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: upgrade-undoes-drift-elsewhere
      name: app
      namespace: upgrade-undoes-drift-elsewhere
      uid: UID_0009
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
        level: info
    status:
      conditions:
      - lastTransitionTime: "2027-01-01T00:26:55Z"
        message: Helm install succeeded for release upgrade-undoes-drift-elsewhere/app.v1
          with chart app@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2027-01-01T00:26:55Z"
        message: Helm install succeeded for release upgrade-undoes-drift-elsewhere/app.v1
          with chart app@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: upgrade-undoes-drift-elsewhere/upgrade-undoes-drift-elsewhere-app
      history:
      - action: install
        apiVersion: v2
        chartName: app
        chartVersion: 1.0.0
        configDigest: sha256:bc4974a5282d4ab456e4715fc8e35964b0862a5a98ef2eda7583859fc016c727
        digest: sha256:94258f5e0556c6bfd4e3e9c58cf7f595858492cb5de4527267c094deb2964dee
        firstDeployed: "2027-01-01T00:26:54Z"
        lastDeployed: "2027-01-01T00:26:54Z"
        name: app
        namespace: upgrade-undoes-drift-elsewhere
        status: deployed
        version: 1
      inventory:
        entries:
        - id: upgrade-undoes-drift-elsewhere_limits__ConfigMap
          v: v1
        - id: upgrade-undoes-drift-elsewhere_settings__ConfigMap
          v: v1
      lastAttemptedConfigDigest: sha256:bc4974a5282d4ab456e4715fc8e35964b0862a5a98ef2eda7583859fc016c727
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 230.698122ms
      lastAttemptedRevision: 1.0.0
      observedGeneration: 1
      storageNamespace: upgrade-undoes-drift-elsewhere
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2027-01-01T00:26:53Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:upgrade":{"f:disableWait":{}},"f:values":{"f:level":{}}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2027-01-01T00:26:53Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
