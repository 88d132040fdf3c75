# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:462a9cc4ddceb84ab88475812fef661320c935928edab2af4fb4724e4748b736
objects:
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-31T10:43:56Z"
      labels:
        kubernetes.io/metadata.name: uninstall-after-failed-upgrade
      name: uninstall-after-failed-upgrade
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
        meta.helm.sh/release-namespace: uninstall-after-failed-upgrade
      creationTimestamp: "2026-12-31T10:44:01Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: uninstall-after-failed-upgrade
      name: more
      namespace: uninstall-after-failed-upgrade
      uid: UID_0002
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-31T10:44:01Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-31T10:43:56Z"
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: uninstall-after-failed-upgrade
      name: notes
      namespace: uninstall-after-failed-upgrade
      uid: UID_0003
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-31T10:43:56Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      tenant: grey-heron-9052
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: uninstall-after-failed-upgrade
      creationTimestamp: "2026-12-31T10:43:58Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: uninstall-after-failed-upgrade
      name: settings
      namespace: uninstall-after-failed-upgrade
      uid: UID_0004
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-31T10:43:58Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:tenant":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-31T10:43:58Z"
      labels:
        modifiedAt: "1798713838"
        name: app
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.app.v1
      namespace: uninstall-after-failed-upgrade
      uid: UID_0005
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-31T10:43:58Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: app
        version: 1.0.0
      modtime: "2026-12-31T10:43:58Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: e2FwaVZlcnNpb246IHYxLCBraW5kOiBDb25maWdNYXAsIG1ldGFkYXRhOiB7bmFtZTogc2V0dGluZ3N9LCBkYXRhOiB7dGVuYW50OiB7eyAuVmFsdWVzLnRlbmFudCB9fSB9fQo=
        modtime: "2026-12-31T10:43:58Z"
        name: templates/settings.yaml
      values: null
    config:
      tenant: grey-heron-9052
    info:
      description: Install complete
      first_deployed: "2026-12-31T10:43:58.642750407Z"
      last_deployed: "2026-12-31T10:43:58.642750407Z"
      status: deployed
    manifest: |+
      ---
      # Source: app/templates/settings.yaml
      apiVersion: v1
      data:
        tenant: grey-heron-9052
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: uninstall-after-failed-upgrade
        name: settings

    name: app
    namespace: uninstall-after-failed-upgrade
    version: 1
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-31T10:44:01Z"
      labels:
        modifiedAt: "1798713838"
        name: app
        owner: helm
        status: failed
        version: "2"
      name: sh.helm.release.v1.app.v2
      namespace: uninstall-after-failed-upgrade
      uid: UID_0006
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-31T10:44:01Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: app
        version: 1.1.0
      modtime: "2026-12-31T10:44:00Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: e2FwaVZlcnNpb246IHYxLCBraW5kOiBDb25maWdNYXAsIG1ldGFkYXRhOiB7bmFtZTogbW9yZX19Ci0tLQp7YXBpVmVyc2lvbjogdjEsIGtpbmQ6IFNlcnZpY2UsIG1ldGFkYXRhOiB7bmFtZTogd2VifSwgc3BlYzoge3BvcnRzOiBbe3BvcnQ6IDcwMDAwfV19fQo=
        modtime: "2026-12-31T10:44:00Z"
        name: templates/more.yaml
      - data: e2FwaVZlcnNpb246IHYxLCBraW5kOiBDb25maWdNYXAsIG1ldGFkYXRhOiB7bmFtZTogc2V0dGluZ3N9LCBkYXRhOiB7dGVuYW50OiB7eyAuVmFsdWVzLnRlbmFudCB9fSB9fQo=
        modtime: "2026-12-31T10:44:00Z"
        name: templates/settings.yaml
      values: null
    config:
      tenant: grey-heron-9052
    info:
      description: 'Upgrade "app" failed: failed to create resource: server-side apply
        failed for object uninstall-after-failed-upgrade/web /v1, Kind=Service: Service
        "web" is invalid: [spec.ports[0].port: Invalid value: 70000: must be between
        1 and 65535, inclusive, spec.ports[0].targetPort: Invalid value: 70000: must
        be between 1 and 65535, inclusive]'
      first_deployed: "2026-12-31T10:43:58.642750407Z"
      last_deployed: "2026-12-31T10:44:00.48569285Z"
      status: failed
    manifest: |+
      ---
      # Source: app/templates/more.yaml
      apiVersion: v1
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: uninstall-after-failed-upgrade
        name: more

      ---
      # Source: app/templates/settings.yaml
      apiVersion: v1
      data:
        tenant: grey-heron-9052
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: uninstall-after-failed-upgrade
        name: settings

      ---
      # Source: app/templates/more.yaml
      apiVersion: v1
      kind: Service
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: uninstall-after-failed-upgrade
        name: web
      spec:
        ports:
        - port: 70000

    name: app
    namespace: uninstall-after-failed-upgrade
    version: 2
- object:
    apiVersion: v1
    data:
      TENANT: Z3JleS1oZXJvbi05MDUy
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-31T10:43:56Z"
      name: variables
      namespace: uninstall-after-failed-upgrade
      uid: UID_0007
    type: Opaque
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-31T10:43:56Z","fieldsType":"FieldsV1","fieldsV1":{"f:stringData":{"f:TENANT":{}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-31T10:43:56Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet
      namespace: uninstall-after-failed-upgrade
      uid: UID_0008
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/uninstall-after-failed-upgrade
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T10:43:56Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T10:43:56Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-31T10:43:56Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet-staging
      namespace: uninstall-after-failed-upgrade
      uid: UID_0009
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/uninstall-after-failed-upgrade
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T10:43:56Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T10:43:56Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-31T10:43:56Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: root
      namespace: uninstall-after-failed-upgrade
      uid: UID_0010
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
      targetNamespace: uninstall-after-failed-upgrade
    status:
      conditions:
      - lastTransitionTime: "2026-12-31T10:44:01Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_2'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:458911588d1dda684e40fd17f4d14cc9baefd4b9e392cff4e5620cd31f5ea4cb
        firstReconciled: "2026-12-31T10:43:56Z"
        lastReconciled: "2026-12-31T10:44:01Z"
        lastReconciledDuration: 149.366072ms
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_2
        totalReconciliations: 4
      inventory:
        entries:
        - id: uninstall-after-failed-upgrade_notes__ConfigMap
          v: v1
        - id: uninstall-after-failed-upgrade_app_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
      lastAppliedRevision: main@sha1:MAIN_COMMIT_2
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_2
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-31T10:43:56Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:path":{},"f:postBuild":{"f:substituteFrom":{}},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-31T10:43:56Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    app/Chart.yaml: |
      apiVersion: v2
      name: app
      version: 1.1.0
    app/templates/more.yaml: |
      {apiVersion: v1, kind: ConfigMap, metadata: {name: more}}
      ---
      {apiVersion: v1, kind: Service, metadata: {name: web}, spec: {ports: [{port: 70000}]}}
    app/templates/settings.yaml: |
      {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {tenant: {{ .Values.tenant }} }}
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata:
      creationTimestamp: "2026-12-31T10:43:57Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: uninstall-after-failed-upgrade
      name: uninstall-after-failed-upgrade-app
      namespace: uninstall-after-failed-upgrade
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
        lastUpdateTime: "2026-12-31T10:44:00Z"
        path: helmchart/uninstall-after-failed-upgrade/uninstall-after-failed-upgrade-app/app-1.1.0.tgz
        revision: 1.1.0
        url: http://ARTIFACT_HOST/helmchart/uninstall-after-failed-upgrade/uninstall-after-failed-upgrade-app/app-1.1.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-31T10:44:00Z"
        message: packaged 'app' chart with version '1.1.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T10:44:00Z"
        message: packaged 'app' chart with version '1.1.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: app
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_2
      url: http://ARTIFACT_HOST/helmchart/uninstall-after-failed-upgrade/uninstall-after-failed-upgrade-app/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T10:43:57Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T10:43:57Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-31T10:43:56Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: uninstall-after-failed-upgrade
      name: app
      namespace: uninstall-after-failed-upgrade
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
      uninstall:
        deletionPropagation: background
        disableWait: true
      upgrade:
        disableWait: true
      values:
        tenant: grey-heron-9052
    status:
      conditions:
      - lastTransitionTime: "2026-12-31T10:44:02Z"
        message: Failed to upgrade after 1 attempt(s)
        observedGeneration: 1
        reason: RetriesExceeded
        status: "True"
        type: Stalled
      - lastTransitionTime: "2026-12-31T10:44:01Z"
        message: 'Helm upgrade failed for release uninstall-after-failed-upgrade/app
          with chart app@1.1.0: failed to create resource: server-side apply failed
          for object uninstall-after-failed-upgrade/web /v1, Kind=Service: Service
          "web" is invalid: [spec.ports[0].port: Invalid value: 70000: must be between
          1 and 65535, inclusive, spec.ports[0].targetPort: Invalid value: 70000:
          must be between 1 and 65535, inclusive]'
        observedGeneration: 1
        reason: UpgradeFailed
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-31T10:44:01Z"
        message: 'Helm upgrade failed for release uninstall-after-failed-upgrade/app
          with chart app@1.1.0: failed to create resource: server-side apply failed
          for object uninstall-after-failed-upgrade/web /v1, Kind=Service: Service
          "web" is invalid: [spec.ports[0].port: Invalid value: 70000: must be between
          1 and 65535, inclusive, spec.ports[0].targetPort: Invalid value: 70000:
          must be between 1 and 65535, inclusive]'
        observedGeneration: 1
        reason: UpgradeFailed
        status: "False"
        type: Released
      failures: 1
      helmChart: uninstall-after-failed-upgrade/uninstall-after-failed-upgrade-app
      history:
      - action: upgrade
        apiVersion: v2
        chartName: app
        chartVersion: 1.1.0
        configDigest: sha256:bbbad45bc73eb3fadbc25a7a92f01fc78e39bf034efab46db2afd00bdf15fa76
        digest: sha256:79dbb0dd17f3ec24629ed3f7359cafb25d595dc6763ea201bcb3b7cda18e7930
        firstDeployed: "2026-12-31T10:43:58Z"
        lastDeployed: "2026-12-31T10:44:00Z"
        name: app
        namespace: uninstall-after-failed-upgrade
        status: failed
        version: 2
      - apiVersion: v2
        chartName: app
        chartVersion: 1.0.0
        configDigest: sha256:bbbad45bc73eb3fadbc25a7a92f01fc78e39bf034efab46db2afd00bdf15fa76
        digest: sha256:23277a2be62c2826893492093afae4d7676027694bd5e4257dc51ca56787951b
        firstDeployed: "2026-12-31T10:43:58Z"
        lastDeployed: "2026-12-31T10:43:58Z"
        name: app
        namespace: uninstall-after-failed-upgrade
        status: deployed
        version: 1
      inventory:
        entries:
        - id: uninstall-after-failed-upgrade_more__ConfigMap
          v: v1
        - id: uninstall-after-failed-upgrade_settings__ConfigMap
          v: v1
        - id: uninstall-after-failed-upgrade_web__Service
          v: v1
      lastAttemptedConfigDigest: sha256:bbbad45bc73eb3fadbc25a7a92f01fc78e39bf034efab46db2afd00bdf15fa76
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: upgrade
      lastAttemptedReleaseActionDuration: 657.079677ms
      lastAttemptedRevision: 1.1.0
      observedGeneration: 1
      storageNamespace: uninstall-after-failed-upgrade
      upgradeFailures: 1
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-31T10:43:56Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:uninstall":{"f:disableWait":{}},"f:upgrade":{"f:disableWait":{}},"f:values":{"f:tenant":{}}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-31T10:43:56Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
