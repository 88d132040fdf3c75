# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:b42a497873a03296dbb229fd86db9b596de72b0abb4f7fba59339a304d2cd385
objects:
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-25T10:33:45Z"
      labels:
        kubernetes.io/metadata.name: hooks-and-tests
      name: hooks-and-tests
      uid: UID_0001
    spec:
      finalizers:
      - kubernetes
    status:
      phase: Active
- object:
    apiVersion: v1
    data:
      greeting: hello
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: hooks-and-tests
      creationTimestamp: "2026-12-25T10:34:13Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: hooks-and-tests
      name: settings
      namespace: hooks-and-tests
      uid: UID_0002
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:34:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:greeting":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      annotations:
        helm.sh/hook: pre-install
      creationTimestamp: "2026-12-25T10:34:12Z"
      labels:
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: hooks-and-tests
      name: setup
      namespace: hooks-and-tests
      uid: UID_0003
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:34:12Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{},"f:metadata":{"f:annotations":{"f:helm.sh/hook":{}},"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:34:09Z"
      labels:
        modifiedAt: "1798194853"
        name: app
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.app.v1
      namespace: hooks-and-tests
      uid: UID_0004
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-25T10:34:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: app
        version: 1.0.0
      modtime: "2026-12-25T10:34:03Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnTWFwCm1ldGFkYXRhOiB7bmFtZTogc2Vjb25kLCBhbm5vdGF0aW9uczoge2hlbG0uc2gvaG9vazogInByZS11cGdyYWRlIiwgaGVsbS5zaC9ob29rLXdlaWdodDogIjIifX0KZGF0YToge30KLS0tCmFwaVZlcnNpb246IHYxCmtpbmQ6IENvbmZpZ01hcAptZXRhZGF0YToge25hbWU6IHRoaXJkLCBhbm5vdGF0aW9uczoge2hlbG0uc2gvaG9vazogInBvc3QtdXBncmFkZSJ9fQpkYXRhOiB7fQotLS0KYXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnTWFwCm1ldGFkYXRhOiB7bmFtZTogZmlyc3QsIGFubm90YXRpb25zOiB7aGVsbS5zaC9ob29rOiAicHJlLXVwZ3JhZGUiLCBoZWxtLnNoL2hvb2std2VpZ2h0OiAiLTEifX0KZGF0YToge30KLS0tCmFwaVZlcnNpb246IHYxCmtpbmQ6IENvbmZpZ01hcAptZXRhZGF0YToge25hbWU6IHNldHVwLCBhbm5vdGF0aW9uczoge2hlbG0uc2gvaG9vazogInByZS1pbnN0YWxsIn19CmRhdGE6IHt9Ci0tLQphcGlWZXJzaW9uOiB2MQpraW5kOiBDb25maWdNYXAKbWV0YWRhdGE6IHtuYW1lOiBxdWljaywgYW5ub3RhdGlvbnM6IHtoZWxtLnNoL2hvb2s6ICJ0ZXN0In19CmRhdGE6IHt9Ci0tLQphcGlWZXJzaW9uOiB2MQpraW5kOiBDb25maWdNYXAKbWV0YWRhdGE6IHtuYW1lOiBzbG93LCBhbm5vdGF0aW9uczoge2hlbG0uc2gvaG9vazogInRlc3QifX0KZGF0YToge30K
        modtime: "2026-12-25T10:34:03Z"
        name: templates/hooks.yaml
      - data: YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnTWFwCm1ldGFkYXRhOiB7bmFtZTogc2V0dGluZ3N9CmRhdGE6CiAgZ3JlZXRpbmc6IHt7IC5WYWx1ZXMuZ3JlZXRpbmcgfCBkZWZhdWx0ICJoZWxsbyIgfCBxdW90ZSB9fQo=
        modtime: "2026-12-25T10:34:03Z"
        name: templates/settings.yaml
      values: null
    hooks:
    - events:
      - pre-upgrade
      kind: ConfigMap
      last_run:
        phase: ""
      manifest: |
        apiVersion: v1
        data: {}
        kind: ConfigMap
        metadata:
          annotations:
            helm.sh/hook: pre-upgrade
            helm.sh/hook-weight: "2"
          labels:
            helm.toolkit.fluxcd.io/name: app
            helm.toolkit.fluxcd.io/namespace: hooks-and-tests
          name: second
      name: second
      path: app/templates/hooks.yaml
      weight: 2
    - events:
      - post-upgrade
      kind: ConfigMap
      last_run:
        phase: ""
      manifest: |
        apiVersion: v1
        data: {}
        kind: ConfigMap
        metadata:
          annotations:
            helm.sh/hook: post-upgrade
          labels:
            helm.toolkit.fluxcd.io/name: app
            helm.toolkit.fluxcd.io/namespace: hooks-and-tests
          name: third
      name: third
      path: app/templates/hooks.yaml
    - events:
      - pre-upgrade
      kind: ConfigMap
      last_run:
        phase: ""
      manifest: |
        apiVersion: v1
        data: {}
        kind: ConfigMap
        metadata:
          annotations:
            helm.sh/hook: pre-upgrade
            helm.sh/hook-weight: "-1"
          labels:
            helm.toolkit.fluxcd.io/name: app
            helm.toolkit.fluxcd.io/namespace: hooks-and-tests
          name: first
      name: first
      path: app/templates/hooks.yaml
      weight: -1
    - delete_policies:
      - before-hook-creation
      events:
      - pre-install
      kind: ConfigMap
      last_run:
        completed_at: "2026-12-25T10:34:13.522415231Z"
        phase: Succeeded
        started_at: "2026-12-25T10:34:11.448473942Z"
      manifest: |
        apiVersion: v1
        data: {}
        kind: ConfigMap
        metadata:
          annotations:
            helm.sh/hook: pre-install
          labels:
            helm.toolkit.fluxcd.io/name: app
            helm.toolkit.fluxcd.io/namespace: hooks-and-tests
          name: setup
      name: setup
      path: app/templates/hooks.yaml
    - events:
      - test
      kind: ConfigMap
      last_run:
        phase: ""
      manifest: |
        apiVersion: v1
        data: {}
        kind: ConfigMap
        metadata:
          annotations:
            helm.sh/hook: test
          labels:
            helm.toolkit.fluxcd.io/name: app
            helm.toolkit.fluxcd.io/namespace: hooks-and-tests
          name: quick
      name: quick
      path: app/templates/hooks.yaml
    - events:
      - test
      kind: ConfigMap
      last_run:
        phase: ""
      manifest: |
        apiVersion: v1
        data: {}
        kind: ConfigMap
        metadata:
          annotations:
            helm.sh/hook: test
          labels:
            helm.toolkit.fluxcd.io/name: app
            helm.toolkit.fluxcd.io/namespace: hooks-and-tests
          name: slow
      name: slow
      path: app/templates/hooks.yaml
    info:
      description: Install complete
      first_deployed: "2026-12-25T10:34:07.122747545Z"
      last_deployed: "2026-12-25T10:34:07.122747545Z"
      status: deployed
    manifest: |+
      ---
      # Source: app/templates/settings.yaml
      apiVersion: v1
      data:
        greeting: hello
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: hooks-and-tests
        name: settings

    name: app
    namespace: hooks-and-tests
    version: 1
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-25T10:33:45Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet
      namespace: hooks-and-tests
      uid: UID_0005
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/hooks-and-tests
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:33:45Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:33:45Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-25T10:33:46Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet-staging
      namespace: hooks-and-tests
      uid: UID_0006
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/hooks-and-tests
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:33:46Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:33:46Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-25T10:33:46Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: root
      namespace: hooks-and-tests
      uid: UID_0007
    spec:
      force: false
      interval: 1h
      path: ./apps
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
      targetNamespace: hooks-and-tests
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T10:34:25Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:43a4c9e25e4e0cec38210b0931c94d9a39dcc1f64e3fb40ff4f8c8d9b3415e66
        firstReconciled: "2026-12-25T10:33:58Z"
        lastReconciled: "2026-12-25T10:34:25Z"
        lastReconciledDuration: 2.569217838s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 3
      inventory:
        entries:
        - id: hooks-and-tests_app_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T10:33:46Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T10:33:47Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    app/Chart.yaml: |
      apiVersion: v2
      name: app
      version: 1.0.0
    app/templates/hooks.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: second, annotations: {helm.sh/hook: "pre-upgrade", helm.sh/hook-weight: "2"}}
      data: {}
      ---
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: third, annotations: {helm.sh/hook: "post-upgrade"}}
      data: {}
      ---
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: first, annotations: {helm.sh/hook: "pre-upgrade", helm.sh/hook-weight: "-1"}}
      data: {}
      ---
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: setup, annotations: {helm.sh/hook: "pre-install"}}
      data: {}
      ---
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: quick, annotations: {helm.sh/hook: "test"}}
      data: {}
      ---
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: slow, annotations: {helm.sh/hook: "test"}}
      data: {}
    app/templates/settings.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: settings}
      data:
        greeting: {{ .Values.greeting | default "hello" | quote }}
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata:
      creationTimestamp: "2026-12-25T10:34:00Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: hooks-and-tests
      name: hooks-and-tests-app
      namespace: hooks-and-tests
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
        lastUpdateTime: "2026-12-25T10:34:03Z"
        path: helmchart/hooks-and-tests/hooks-and-tests-app/app-1.0.0.tgz
        revision: 1.0.0
        url: http://ARTIFACT_HOST/helmchart/hooks-and-tests/hooks-and-tests-app/app-1.0.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-25T10:34:04Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T10:34:03Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: app
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_1
      url: http://ARTIFACT_HOST/helmchart/hooks-and-tests/hooks-and-tests-app/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:34:00Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:34:00Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-25T10:33:57Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: hooks-and-tests
      name: app
      namespace: hooks-and-tests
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
      uninstall:
        deletionPropagation: background
        disableWait: true
      upgrade:
        disableWait: true
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T10:34:14Z"
        message: Helm install succeeded for release hooks-and-tests/app.v1 with chart
          app@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T10:34:14Z"
        message: Helm install succeeded for release hooks-and-tests/app.v1 with chart
          app@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: hooks-and-tests/hooks-and-tests-app
      history:
      - action: install
        apiVersion: v2
        chartName: app
        chartVersion: 1.0.0
        configDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
        digest: sha256:5c001d56f1d1fc7294efa7d02b91c898237a48945d6acf03ece42c3805892e1a
        firstDeployed: "2026-12-25T10:34:07Z"
        lastDeployed: "2026-12-25T10:34:07Z"
        name: app
        namespace: hooks-and-tests
        status: deployed
        version: 1
      inventory:
        entries:
        - id: hooks-and-tests_settings__ConfigMap
          v: v1
      lastAttemptedConfigDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 8.267932429s
      lastAttemptedRevision: 1.0.0
      observedGeneration: 1
      storageNamespace: hooks-and-tests
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T10:33:57Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:uninstall":{"f:disableWait":{}},"f:upgrade":{"f:disableWait":{}}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T10:33:58Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
