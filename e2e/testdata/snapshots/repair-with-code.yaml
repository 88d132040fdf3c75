# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:802bf252079c9758574236f0a9da51e86051af406cceba3ca2bf4ce19b985cee
objects:
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-30T23:47:06Z"
      labels:
        kubernetes.io/metadata.name: repair-with-code
      name: repair-with-code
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
      key: level
      level: info
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: repair-with-code
      creationTimestamp: "2026-12-30T23:47:09Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: repair-with-code
        team: Shop_Front
      name: settings
      namespace: repair-with-code
      uid: UID_0002
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-30T23:47:09Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:host":{},"f:key":{},"f:level":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{},"f:team":{}}}}}'
- object:
    apiVersion: v1
    data:
      password: bm9uZQ==
    kind: Secret
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: repair-with-code
      creationTimestamp: "2026-12-30T23:47:09Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: repair-with-code
      name: login
      namespace: repair-with-code
      uid: UID_0003
    type: Opaque
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-30T23:47:09Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:password":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-30T23:47:09Z"
      labels:
        modifiedAt: "1798674429"
        name: app
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.app.v1
      namespace: repair-with-code
      uid: UID_0004
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-30T23:47:09Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: app
        version: 1.0.0
      modtime: "2026-12-30T23:47:09Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: e2FwaVZlcnNpb246IHYxLCBraW5kOiBTZWNyZXQsIG1ldGFkYXRhOiB7bmFtZTogbG9naW59LCBkYXRhOiB7cGFzc3dvcmQ6IHt7IGI2NGVuYyAibm9uZSIgfX0gfX0K
        modtime: "2026-12-30T23:47:09Z"
        name: templates/login.yaml
      - data: YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnTWFwCm1ldGFkYXRhOiB7bmFtZTogc2V0dGluZ3MsIGxhYmVsczoge3sgdG9Kc29uIC5WYWx1ZXMubGFiZWxzIH19IH0KZGF0YToge2hvc3Q6IHt7IC5WYWx1ZXMuaG9zdCB9fSwga2V5OiB7eyAuVmFsdWVzLmtleSB8IGRlZmF1bHQgImxldmVsIiB9fSwge3sgLlZhbHVlcy5rZXkgfCBkZWZhdWx0ICJsZXZlbCIgfX06IGluZm99Cg==
        modtime: "2026-12-30T23:47:09Z"
        name: templates/settings.yaml
      values: null
    config:
      host: heron.example.com
      labels:
        team: Shop_Front
    info:
      description: Install complete
      first_deployed: "2026-12-30T23:47:08.773220671Z"
      last_deployed: "2026-12-30T23:47:08.773220671Z"
      status: deployed
    manifest: |+
      ---
      # Source: app/templates/login.yaml
      apiVersion: v1
      data:
        password: bm9uZQ==
      kind: Secret
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: repair-with-code
        name: login

      ---
      # Source: app/templates/settings.yaml
      apiVersion: v1
      data:
        host: heron.example.com
        key: level
        level: info
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: repair-with-code
          team: Shop_Front
        name: settings

    name: app
    namespace: repair-with-code
    version: 1
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-30T23:47:10Z"
      labels:
        modifiedAt: "1798674429"
        name: app
        owner: helm
        status: failed
        version: "2"
      name: sh.helm.release.v1.app.v2
      namespace: repair-with-code
      uid: UID_0005
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-30T23:47:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: app
        version: 1.0.0
      modtime: "2026-12-30T23:47:09Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: e2FwaVZlcnNpb246IHYxLCBraW5kOiBTZWNyZXQsIG1ldGFkYXRhOiB7bmFtZTogbG9naW59LCBkYXRhOiB7cGFzc3dvcmQ6IHt7IGI2NGVuYyAibm9uZSIgfX0gfX0K
        modtime: "2026-12-30T23:47:09Z"
        name: templates/login.yaml
      - data: YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnTWFwCm1ldGFkYXRhOiB7bmFtZTogc2V0dGluZ3MsIGxhYmVsczoge3sgdG9Kc29uIC5WYWx1ZXMubGFiZWxzIH19IH0KZGF0YToge2hvc3Q6IHt7IC5WYWx1ZXMuaG9zdCB9fSwga2V5OiB7eyAuVmFsdWVzLmtleSB8IGRlZmF1bHQgImxldmVsIiB9fSwge3sgLlZhbHVlcy5rZXkgfCBkZWZhdWx0ICJsZXZlbCIgfX06IGluZm99Cg==
        modtime: "2026-12-30T23:47:09Z"
        name: templates/settings.yaml
      values: null
    config:
      host: heron.example.com
      key: a/b
      labels:
        team: not valid
    info:
      description: 'Upgrade "app" failed: server-side apply failed for object repair-with-code/settings
        /v1, Kind=ConfigMap: ConfigMap "settings" is invalid: [metadata.labels: Invalid
        value: "not valid": a valid label must be an empty string or consist of alphanumeric
        characters, ''-'', ''_'' or ''.'', and must start and end with an alphanumeric
        character (e.g. ''MyValue'',  or ''my_value'',  or ''12345'', regex used for
        validation is ''(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?''), data[a/b]:
        Invalid value: "a/b": a valid config key must consist of alphanumeric characters,
        ''-'', ''_'' or ''.'' (e.g. ''key.name'',  or ''KEY_NAME'',  or ''key-name'',
        regex used for validation is ''[-._a-zA-Z0-9]+'')]'
      first_deployed: "2026-12-30T23:47:08.773220671Z"
      last_deployed: "2026-12-30T23:47:10.472395892Z"
      status: failed
    manifest: |+
      ---
      # Source: app/templates/login.yaml
      apiVersion: v1
      data:
        password: bm9uZQ==
      kind: Secret
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: repair-with-code
        name: login

      ---
      # Source: app/templates/settings.yaml
      apiVersion: v1
      data:
        a/b: info
        host: heron.example.com
        key: a/b
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: repair-with-code
          team: not valid
        name: settings

    name: app
    namespace: repair-with-code
    version: 2
- object:
    apiVersion: v1
    data:
      DOMAIN: aGVyb24uZXhhbXBsZS5jb20=
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-30T23:47:06Z"
      name: variables
      namespace: repair-with-code
      uid: UID_0006
    type: Opaque
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-30T23:47:06Z","fieldsType":"FieldsV1","fieldsV1":{"f:stringData":{"f:DOMAIN":{}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-30T23:47:06Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet
      namespace: repair-with-code
      uid: UID_0007
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/repair-with-code
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T23:47:06Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T23:47:06Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-30T23:47:06Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet-staging
      namespace: repair-with-code
      uid: UID_0008
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/repair-with-code
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T23:47:06Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T23:47:06Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-30T23:47:06Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: root
      namespace: repair-with-code
      uid: UID_0009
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
      targetNamespace: repair-with-code
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T23:47:11Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_2'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:b5f4295f2100124d76f3b980f46f4b884053859ce0daca176263e890019a787c
        firstReconciled: "2026-12-30T23:47:10Z"
        lastReconciled: "2026-12-30T23:47:11Z"
        lastReconciledDuration: 84.127214ms
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_2
        totalReconciliations: 2
      - digest: sha256:fe2891d1bcde4d2f98bae235f3c76316446cdbabc944aca54820e6d4f74c1366
        firstReconciled: "2026-12-30T23:47:07Z"
        lastReconciled: "2026-12-30T23:47:09Z"
        lastReconciledDuration: 128.728667ms
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: repair-with-code_app_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
      lastAppliedRevision: main@sha1:MAIN_COMMIT_2
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_2
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-30T23:47:06Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:path":{},"f:postBuild":{"f:substituteFrom":{}},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-30T23:47:06Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    app/Chart.yaml: |
      apiVersion: v2
      name: app
      version: 1.0.0
    app/templates/login.yaml: |
      {apiVersion: v1, kind: Secret, metadata: {name: login}, data: {password: {{ b64enc "none" }} }}
    app/templates/settings.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: settings, labels: {{ toJson .Values.labels }} }
      data: {host: {{ .Values.host }}, key: {{ .Values.key | default "level" }}, {{ .Values.key | default "level" }}: info}
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata:
      creationTimestamp: "2026-12-30T23:47:07Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: repair-with-code
      name: repair-with-code-app
      namespace: repair-with-code
      uid: UID_0010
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
        lastUpdateTime: "2026-12-30T23:47:08Z"
        path: helmchart/repair-with-code/repair-with-code-app/app-1.0.0.tgz
        revision: 1.0.0
        url: http://ARTIFACT_HOST/helmchart/repair-with-code/repair-with-code-app/app-1.0.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-30T23:47:08Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-30T23:47:08Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: app
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_2
      url: http://ARTIFACT_HOST/helmchart/repair-with-code/repair-with-code-app/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T23:47:07Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T23:47:07Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-30T23:47:07Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 2
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: repair-with-code
      name: app
      namespace: repair-with-code
      uid: UID_0011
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
        host: heron.example.com
        key: a/b
        labels:
          team: not valid
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T23:47:11Z"
        message: Failed to upgrade after 1 attempt(s)
        observedGeneration: 2
        reason: RetriesExceeded
        status: "True"
        type: Stalled
      - lastTransitionTime: "2026-12-30T23:47:10Z"
        message: 'Helm upgrade failed for release repair-with-code/app with chart
          app@1.0.0: server-side apply failed for object repair-with-code/settings
          /v1, Kind=ConfigMap: ConfigMap "settings" is invalid: [metadata.labels:
          Invalid value: "not valid": a valid label must be an empty string or consist
          of alphanumeric characters, ''-'', ''_'' or ''.'', and must start and end
          with an alphanumeric character (e.g. ''MyValue'',  or ''my_value'',  or
          ''12345'', regex used for validation is ''(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?''),
          data[a/b]: Invalid value: "a/b": a valid config key must consist of alphanumeric
          characters, ''-'', ''_'' or ''.'' (e.g. ''key.name'',  or ''KEY_NAME'',  or
          ''key-name'', regex used for validation is ''[-._a-zA-Z0-9]+'')]'
        observedGeneration: 2
        reason: UpgradeFailed
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-30T23:47:10Z"
        message: 'Helm upgrade failed for release repair-with-code/app with chart
          app@1.0.0: server-side apply failed for object repair-with-code/settings
          /v1, Kind=ConfigMap: ConfigMap "settings" is invalid: [metadata.labels:
          Invalid value: "not valid": a valid label must be an empty string or consist
          of alphanumeric characters, ''-'', ''_'' or ''.'', and must start and end
          with an alphanumeric character (e.g. ''MyValue'',  or ''my_value'',  or
          ''12345'', regex used for validation is ''(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?''),
          data[a/b]: Invalid value: "a/b": a valid config key must consist of alphanumeric
          characters, ''-'', ''_'' or ''.'' (e.g. ''key.name'',  or ''KEY_NAME'',  or
          ''key-name'', regex used for validation is ''[-._a-zA-Z0-9]+'')]'
        observedGeneration: 2
        reason: UpgradeFailed
        status: "False"
        type: Released
      failures: 1
      helmChart: repair-with-code/repair-with-code-app
      history:
      - action: upgrade
        apiVersion: v2
        chartName: app
        chartVersion: 1.0.0
        configDigest: sha256:764a1d453290ca92303eedda07d31357a3c51b7ea13b032023b5c6f5f477796d
        digest: sha256:ce374db8ba01d7b38257966fefeb68b12a2c3252c9ca1cf0bc624c0db1e4a858
        firstDeployed: "2026-12-30T23:47:08Z"
        lastDeployed: "2026-12-30T23:47:10Z"
        name: app
        namespace: repair-with-code
        status: failed
        version: 2
      - apiVersion: v2
        chartName: app
        chartVersion: 1.0.0
        configDigest: sha256:10331dbbd967ccab7145f46b8ace795ef1339ec48f68486bdc22b238d5eb95d4
        digest: sha256:9b18f640ed25a3e6a0afa9253c5bb089fab7cb87ecd0e8afef6b5df06e3b517a
        firstDeployed: "2026-12-30T23:47:08Z"
        lastDeployed: "2026-12-30T23:47:08Z"
        name: app
        namespace: repair-with-code
        status: deployed
        version: 1
      inventory:
        entries:
        - id: repair-with-code_login__Secret
          v: v1
        - id: repair-with-code_settings__ConfigMap
          v: v1
      lastAttemptedConfigDigest: sha256:764a1d453290ca92303eedda07d31357a3c51b7ea13b032023b5c6f5f477796d
      lastAttemptedGeneration: 2
      lastAttemptedReleaseAction: upgrade
      lastAttemptedReleaseActionDuration: 450.408299ms
      lastAttemptedRevision: 1.0.0
      observedGeneration: 2
      storageNamespace: repair-with-code
      upgradeFailures: 1
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-30T23:47:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:upgrade":{"f:disableWait":{}},"f:values":{"f:host":{},"f:key":{},"f:labels":{".":{},"f:team":{}}}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-30T23:47:07Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
