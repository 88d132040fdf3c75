# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:15f8e492a95f0db436f5f5a1224f29d41e3a88c855b8e4ccc4ae7d27d9bf8102
objects:
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-31T07:16:48Z"
      labels:
        kubernetes.io/metadata.name: repair-of-failed-install
      name: repair-of-failed-install
      uid: UID_0001
    spec:
      finalizers:
      - kubernetes
    status:
      phase: Active
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-31T07:16:57Z"
      labels:
        modifiedAt: "1798701418"
        name: app
        owner: helm
        status: failed
        version: "1"
      name: sh.helm.release.v1.app.v1
      namespace: repair-of-failed-install
      uid: UID_0002
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-31T07:16:58Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: app
        version: 1.0.0
      modtime: "2026-12-31T07:16:56Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: e2FwaVZlcnNpb246IHYxLCBraW5kOiBTZXJ2aWNlQWNjb3VudCwgbWV0YWRhdGE6IHtuYW1lOiB3ZWJ9fQo=
        modtime: "2026-12-31T07:16:56Z"
        name: templates/account.yaml
      - data: YXBpVmVyc2lvbjogYXBwcy92MQpraW5kOiBEZXBsb3ltZW50Cm1ldGFkYXRhOiB7bmFtZTogd2VifQpzcGVjOgogIHNlbGVjdG9yOiB7bWF0Y2hMYWJlbHM6IHthcHA6IHt7IC5WYWx1ZXMuc2VsZWN0b3IgfX0gfX0KICB0ZW1wbGF0ZToKICAgIG1ldGFkYXRhOiB7bGFiZWxzOiB7YXBwOiB7eyAuVmFsdWVzLnNlbGVjdG9yIH19IH19CiAgICBzcGVjOiB7Y29udGFpbmVyczogW3tuYW1lOiBtYWluLCBpbWFnZTogInJlZ2lzdHJ5LmV4YW1wbGUuY29tL3dlYjoxLjAifV19Cg==
        modtime: "2026-12-31T07:16:56Z"
        name: templates/web.yaml
      values: null
    config:
      selector: not valid
    info:
      description: 'Release "app" failed: server-side apply failed for object repair-of-failed-install/web
        apps/v1, Kind=Deployment: Deployment.apps "web" is invalid: [spec.selector.matchLabels:
        Invalid value: "not valid": a valid label must be an empty string or consist
        of alphanumeric characters, ''-'', ''_'' or ''.'', and must start and end
        with an alphanumeric character (e.g. ''MyValue'',  or ''my_value'',  or ''12345'',
        regex used for validation is ''(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?''),
        spec.selector: Invalid value: {"matchLabels":{"app":"not valid"}}: invalid
        label selector]'
      first_deployed: "2026-12-31T07:16:57.443338316Z"
      last_deployed: "2026-12-31T07:16:57.443338316Z"
      status: failed
    manifest: |+
      ---
      # Source: app/templates/account.yaml
      apiVersion: v1
      kind: ServiceAccount
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: repair-of-failed-install
        name: web

      ---
      # Source: app/templates/web.yaml
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: repair-of-failed-install
        name: web
      spec:
        selector:
          matchLabels:
            app: not valid
        template:
          metadata:
            labels:
              app: not valid
          spec:
            containers:
            - image: registry.example.com/web:1.0
              name: main

    name: app
    namespace: repair-of-failed-install
    version: 1
- object:
    apiVersion: v1
    kind: ServiceAccount
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: repair-of-failed-install
      creationTimestamp: "2026-12-31T07:16:58Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: repair-of-failed-install
      name: web
      namespace: repair-of-failed-install
      uid: UID_0003
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-31T07:16:58Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-31T07:16:48Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet
      namespace: repair-of-failed-install
      uid: UID_0004
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/repair-of-failed-install
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T07:16:48Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T07:16:48Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-31T07:16:48Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet-staging
      namespace: repair-of-failed-install
      uid: UID_0005
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/repair-of-failed-install
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T07:16:48Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T07:16:48Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-31T07:16:48Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: root
      namespace: repair-of-failed-install
      uid: UID_0006
    spec:
      force: false
      interval: 1h
      path: ./apps
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
      targetNamespace: repair-of-failed-install
    status:
      conditions:
      - lastTransitionTime: "2026-12-31T07:17:02Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:ed4ef5f3d051129547e76d813e20dba1ba474f5621236506e2dbec62d54d7674
        firstReconciled: "2026-12-31T07:16:53Z"
        lastReconciled: "2026-12-31T07:17:02Z"
        lastReconciledDuration: 790.327955ms
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 3
      inventory:
        entries:
        - id: repair-of-failed-install_app_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-31T07:16:48Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-31T07:16:49Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    app/Chart.yaml: |
      apiVersion: v2
      name: app
      version: 1.0.0
    app/templates/account.yaml: |
      {apiVersion: v1, kind: ServiceAccount, metadata: {name: web}}
    app/templates/web.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web}
      spec:
        selector: {matchLabels: {app: {{ .Values.selector }} }}
        template:
          metadata: {labels: {app: {{ .Values.selector }} }}
          spec: {containers: [{name: main, image: "registry.example.com/web:1.0"}]}
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata:
      creationTimestamp: "2026-12-31T07:16:54Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: repair-of-failed-install
      name: repair-of-failed-install-app
      namespace: repair-of-failed-install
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
        lastUpdateTime: "2026-12-31T07:16:56Z"
        path: helmchart/repair-of-failed-install/repair-of-failed-install-app/app-1.0.0.tgz
        revision: 1.0.0
        url: http://ARTIFACT_HOST/helmchart/repair-of-failed-install/repair-of-failed-install-app/app-1.0.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-31T07:16:56Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T07:16:56Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: app
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_1
      url: http://ARTIFACT_HOST/helmchart/repair-of-failed-install/repair-of-failed-install-app/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T07:16:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T07:16:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-31T07:16:52Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: repair-of-failed-install
      name: app
      namespace: repair-of-failed-install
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
        selector: not valid
    status:
      conditions:
      - lastTransitionTime: "2026-12-31T07:17:06Z"
        message: Failed to install after 1 attempt(s)
        observedGeneration: 1
        reason: RetriesExceeded
        status: "True"
        type: Stalled
      - lastTransitionTime: "2026-12-31T07:16:58Z"
        message: 'Helm install failed for release repair-of-failed-install/app with
          chart app@1.0.0: server-side apply failed for object repair-of-failed-install/web
          apps/v1, Kind=Deployment: Deployment.apps "web" is invalid: [spec.selector.matchLabels:
          Invalid value: "not valid": a valid label must be an empty string or consist
          of alphanumeric characters, ''-'', ''_'' or ''.'', and must start and end
          with an alphanumeric character (e.g. ''MyValue'',  or ''my_value'',  or
          ''12345'', regex used for validation is ''(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?''),
          spec.selector: Invalid value: {"matchLabels":{"app":"not valid"}}: invalid
          label selector]'
        observedGeneration: 1
        reason: InstallFailed
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-31T07:16:58Z"
        message: 'Helm install failed for release repair-of-failed-install/app with
          chart app@1.0.0: server-side apply failed for object repair-of-failed-install/web
          apps/v1, Kind=Deployment: Deployment.apps "web" is invalid: [spec.selector.matchLabels:
          Invalid value: "not valid": a valid label must be an empty string or consist
          of alphanumeric characters, ''-'', ''_'' or ''.'', and must start and end
          with an alphanumeric character (e.g. ''MyValue'',  or ''my_value'',  or
          ''12345'', regex used for validation is ''(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?''),
          spec.selector: Invalid value: {"matchLabels":{"app":"not valid"}}: invalid
          label selector]'
        observedGeneration: 1
        reason: InstallFailed
        status: "False"
        type: Released
      failures: 1
      helmChart: repair-of-failed-install/repair-of-failed-install-app
      history:
      - action: install
        apiVersion: v2
        chartName: app
        chartVersion: 1.0.0
        configDigest: sha256:0911a9963276115d56eed05458c511dce7d253d34a9e5c22f6c7edd6408cdac3
        digest: sha256:a136c15aba70a84d49b640d81a221b696d9eb15da47729e7426cbac572560ade
        firstDeployed: "2026-12-31T07:16:57Z"
        lastDeployed: "2026-12-31T07:16:57Z"
        name: app
        namespace: repair-of-failed-install
        status: failed
        version: 1
      installFailures: 1
      inventory:
        entries:
        - id: repair-of-failed-install_web__ServiceAccount
          v: v1
        - id: repair-of-failed-install_web_apps_Deployment
          v: v1
      lastAttemptedConfigDigest: sha256:0911a9963276115d56eed05458c511dce7d253d34a9e5c22f6c7edd6408cdac3
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 1.461067501s
      lastAttemptedRevision: 1.0.0
      observedGeneration: 1
      storageNamespace: repair-of-failed-install
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-31T07:16:52Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:upgrade":{"f:disableWait":{}},"f:values":{"f:selector":{}}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-31T07:16:53Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
