# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:164b0ff6aaa6609e445bef85abce558a892412a672f3101392190aadf4f8a474
objects:
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-25T10:41:18Z"
      labels:
        kubernetes.io/metadata.name: out-of-retries
      name: out-of-retries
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
        meta.helm.sh/release-namespace: out-of-retries
      creationTimestamp: "2026-12-25T10:42:00Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: out-of-retries
      name: settings
      namespace: out-of-retries
      uid: UID_0002
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:42:00Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:greeting":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: batch/v1
    kind: Job
    metadata:
      annotations:
        helm.sh/hook: pre-upgrade
        lab.releasepreview.dev/outcome: fail
      creationTimestamp: "2026-12-25T10:43:21Z"
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: out-of-retries
      name: migrate
      namespace: out-of-retries
      uid: UID_0003
    spec:
      backoffLimit: 6
      completionMode: NonIndexed
      completions: 1
      manualSelector: false
      parallelism: 1
      podReplacementPolicy: TerminatingOrFailed
      selector:
        matchLabels:
          batch.kubernetes.io/controller-uid: UID_0003
      suspend: false
      template:
        metadata:
          labels:
            batch.kubernetes.io/controller-uid: UID_0003
            batch.kubernetes.io/job-name: migrate
            controller-uid: UID_0003
            job-name: migrate
        spec:
          containers:
          - image: registry.example.com/migrate:broken
            imagePullPolicy: IfNotPresent
            name: main
            resources: {}
            terminationMessagePath: /dev/termination-log
            terminationMessagePolicy: File
          dnsPolicy: ClusterFirst
          restartPolicy: Never
          schedulerName: default-scheduler
          securityContext: {}
          terminationGracePeriodSeconds: 30
    status:
      conditions:
      - lastProbeTime: null
        lastTransitionTime: "2026-12-25T10:43:22Z"
        reason: BackoffLimitExceeded
        status: "True"
        type: FailureTarget
      - lastProbeTime: null
        lastTransitionTime: "2026-12-25T10:43:22Z"
        reason: BackoffLimitExceeded
        status: "True"
        type: Failed
      failed: 1
      startTime: "2026-12-25T10:43:22Z"
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"batch/v1","time":"2026-12-25T10:43:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:helm.sh/hook":{},"f:lab.releasepreview.dev/outcome":{}},"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:template":{"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:name":{}}},"f:restartPolicy":{}}}}}}'
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:41:58Z"
      labels:
        modifiedAt: "1798195320"
        name: app
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.app.v1
      namespace: out-of-retries
      uid: UID_0004
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-25T10:42:00Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: app
        version: 1.0.0
      modtime: "2026-12-25T10:41:49Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogYmF0Y2gvdjEKa2luZDogSm9iCm1ldGFkYXRhOgogIG5hbWU6IG1pZ3JhdGUKICBhbm5vdGF0aW9uczoge2hlbG0uc2gvaG9vazogInByZS11cGdyYWRlIiwgbGFiLnJlbGVhc2VwcmV2aWV3LmRldi9vdXRjb21lOiB7eyBlcSAodG9TdHJpbmcgLlZhbHVlcy50YWcpICJicm9rZW4iIHwgdGVybmFyeSAiZmFpbCIgImNvbXBsZXRlIiB9fSB9CnNwZWM6CiAgdGVtcGxhdGU6CiAgICBzcGVjOgogICAgICByZXN0YXJ0UG9saWN5OiBOZXZlcgogICAgICBjb250YWluZXJzOgogICAgICAtIG5hbWU6IG1haW4KICAgICAgICBpbWFnZTogcmVnaXN0cnkuZXhhbXBsZS5jb20vbWlncmF0ZTp7eyAuVmFsdWVzLnRhZyB8IGRlZmF1bHQgInYxIiB9fQo=
        modtime: "2026-12-25T10:41:49Z"
        name: templates/migrate.yaml
      - data: YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnTWFwCm1ldGFkYXRhOiB7bmFtZTogc2V0dGluZ3N9CmRhdGE6CiAgZ3JlZXRpbmc6IHt7IC5WYWx1ZXMuZ3JlZXRpbmcgfCBkZWZhdWx0ICJoZWxsbyIgfCBxdW90ZSB9fQo=
        modtime: "2026-12-25T10:41:49Z"
        name: templates/settings.yaml
      values: null
    hooks:
    - events:
      - pre-upgrade
      kind: Job
      last_run:
        phase: ""
      manifest: |
        apiVersion: batch/v1
        kind: Job
        metadata:
          annotations:
            helm.sh/hook: pre-upgrade
            lab.releasepreview.dev/outcome: complete
          labels:
            helm.toolkit.fluxcd.io/name: app
            helm.toolkit.fluxcd.io/namespace: out-of-retries
          name: migrate
        spec:
          template:
            spec:
              containers:
              - image: registry.example.com/migrate:v1
                name: main
              restartPolicy: Never
      name: migrate
      path: app/templates/migrate.yaml
    info:
      description: Install complete
      first_deployed: "2026-12-25T10:41:56.809794442Z"
      last_deployed: "2026-12-25T10:41:56.809794442Z"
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
          helm.toolkit.fluxcd.io/namespace: out-of-retries
        name: settings

    name: app
    namespace: out-of-retries
    version: 1
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:43:18Z"
      labels:
        modifiedAt: "1798195320"
        name: app
        owner: helm
        status: failed
        version: "2"
      name: sh.helm.release.v1.app.v2
      namespace: out-of-retries
      uid: UID_0005
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-25T10:43:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: app
        version: 1.0.0
      modtime: "2026-12-25T10:41:49Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogYmF0Y2gvdjEKa2luZDogSm9iCm1ldGFkYXRhOgogIG5hbWU6IG1pZ3JhdGUKICBhbm5vdGF0aW9uczoge2hlbG0uc2gvaG9vazogInByZS11cGdyYWRlIiwgbGFiLnJlbGVhc2VwcmV2aWV3LmRldi9vdXRjb21lOiB7eyBlcSAodG9TdHJpbmcgLlZhbHVlcy50YWcpICJicm9rZW4iIHwgdGVybmFyeSAiZmFpbCIgImNvbXBsZXRlIiB9fSB9CnNwZWM6CiAgdGVtcGxhdGU6CiAgICBzcGVjOgogICAgICByZXN0YXJ0UG9saWN5OiBOZXZlcgogICAgICBjb250YWluZXJzOgogICAgICAtIG5hbWU6IG1haW4KICAgICAgICBpbWFnZTogcmVnaXN0cnkuZXhhbXBsZS5jb20vbWlncmF0ZTp7eyAuVmFsdWVzLnRhZyB8IGRlZmF1bHQgInYxIiB9fQo=
        modtime: "2026-12-25T10:41:49Z"
        name: templates/migrate.yaml
      - data: YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnTWFwCm1ldGFkYXRhOiB7bmFtZTogc2V0dGluZ3N9CmRhdGE6CiAgZ3JlZXRpbmc6IHt7IC5WYWx1ZXMuZ3JlZXRpbmcgfCBkZWZhdWx0ICJoZWxsbyIgfCBxdW90ZSB9fQo=
        modtime: "2026-12-25T10:41:49Z"
        name: templates/settings.yaml
      values: null
    config:
      tag: broken
    hooks:
    - delete_policies:
      - before-hook-creation
      events:
      - pre-upgrade
      kind: Job
      last_run:
        completed_at: "2026-12-25T10:43:22.87164587Z"
        phase: Failed
        started_at: "2026-12-25T10:43:20.191595725Z"
      manifest: |
        apiVersion: batch/v1
        kind: Job
        metadata:
          annotations:
            helm.sh/hook: pre-upgrade
            lab.releasepreview.dev/outcome: fail
          labels:
            helm.toolkit.fluxcd.io/name: app
            helm.toolkit.fluxcd.io/namespace: out-of-retries
          name: migrate
        spec:
          template:
            spec:
              containers:
              - image: registry.example.com/migrate:broken
                name: main
              restartPolicy: Never
      name: migrate
      path: app/templates/migrate.yaml
    info:
      description: 'Upgrade "app" failed: pre-upgrade hooks failed: failed early due
        to stalled resources: [Job/out-of-retries/migrate status: ''Failed'']'
      first_deployed: "2026-12-25T10:41:56.809794442Z"
      last_deployed: "2026-12-25T10:43:14.237120921Z"
      status: failed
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
          helm.toolkit.fluxcd.io/namespace: out-of-retries
        name: settings

    name: app
    namespace: out-of-retries
    version: 2
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-25T10:41:18Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet
      namespace: out-of-retries
      uid: UID_0006
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/out-of-retries
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:41:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:41:19Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-25T10:41:19Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet-staging
      namespace: out-of-retries
      uid: UID_0007
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/out-of-retries
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:41:19Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:41:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-25T10:41:20Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: root
      namespace: out-of-retries
      uid: UID_0008
    spec:
      force: false
      interval: 1h
      path: ./apps
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
      targetNamespace: out-of-retries
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T10:43:48Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_2'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:62d07d1fa6d1c6dff5892991662c3a5a57d1c533a278f718fe757a2e034c2188
        firstReconciled: "2026-12-25T10:43:06Z"
        lastReconciled: "2026-12-25T10:43:48Z"
        lastReconciledDuration: 4.728136205s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_2
        totalReconciliations: 3
      - digest: sha256:a062bce34ef238ff74b6d6ccc3110859d1b735792725d7d852eab8bd563b1463
        firstReconciled: "2026-12-25T10:41:40Z"
        lastReconciled: "2026-12-25T10:42:28Z"
        lastReconciledDuration: 5.499265266s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 3
      inventory:
        entries:
        - id: out-of-retries_app_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
      lastAppliedRevision: main@sha1:MAIN_COMMIT_2
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_2
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T10:41:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T10:41:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    app/Chart.yaml: |
      apiVersion: v2
      name: app
      version: 1.0.0
    app/templates/migrate.yaml: |
      apiVersion: batch/v1
      kind: Job
      metadata:
        name: migrate
        annotations: {helm.sh/hook: "pre-upgrade", lab.releasepreview.dev/outcome: {{ eq (toString .Values.tag) "broken" | ternary "fail" "complete" }} }
      spec:
        template:
          spec:
            restartPolicy: Never
            containers:
            - name: main
              image: registry.example.com/migrate:{{ .Values.tag | default "v1" }}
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
      creationTimestamp: "2026-12-25T10:41:43Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: out-of-retries
      name: out-of-retries-app
      namespace: out-of-retries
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
        lastUpdateTime: "2026-12-25T10:41:50Z"
        path: helmchart/out-of-retries/out-of-retries-app/app-1.0.0.tgz
        revision: 1.0.0
        url: http://ARTIFACT_HOST/helmchart/out-of-retries/out-of-retries-app/app-1.0.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-25T10:41:51Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T10:41:50Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: app
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_2
      url: http://ARTIFACT_HOST/helmchart/out-of-retries/out-of-retries-app/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:41:43Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:41:44Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-25T10:41:40Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 2
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: out-of-retries
      name: app
      namespace: out-of-retries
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
      uninstall:
        deletionPropagation: background
        disableWait: true
      upgrade:
        disableWait: true
      values:
        tag: broken
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T10:43:59Z"
        message: Failed to upgrade after 1 attempt(s)
        observedGeneration: 2
        reason: RetriesExceeded
        status: "True"
        type: Stalled
      - lastTransitionTime: "2026-12-25T10:43:24Z"
        message: 'Helm upgrade failed for release out-of-retries/app with chart app@1.0.0:
          pre-upgrade hooks failed: failed early due to stalled resources: [Job/out-of-retries/migrate
          status: ''Failed'']'
        observedGeneration: 2
        reason: UpgradeFailed
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T10:43:24Z"
        message: 'Helm upgrade failed for release out-of-retries/app with chart app@1.0.0:
          pre-upgrade hooks failed: failed early due to stalled resources: [Job/out-of-retries/migrate
          status: ''Failed'']'
        observedGeneration: 2
        reason: UpgradeFailed
        status: "False"
        type: Released
      failures: 1
      helmChart: out-of-retries/out-of-retries-app
      history:
      - action: upgrade
        apiVersion: v2
        chartName: app
        chartVersion: 1.0.0
        configDigest: sha256:afa0fadf25577eda72ddd1a54a7bb724773e3700c5009e458bb759aa6945928e
        digest: sha256:1d5a87b83df3125e8ea00a5226cb53bb4d492f175b69416979cd3c0977ef4dfb
        firstDeployed: "2026-12-25T10:41:56Z"
        lastDeployed: "2026-12-25T10:43:14Z"
        name: app
        namespace: out-of-retries
        status: failed
        version: 2
      - action: install
        apiVersion: v2
        chartName: app
        chartVersion: 1.0.0
        configDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
        digest: sha256:b6d8b91c2d5d93ab4f0cd4f315cb469fb8d43dc766433750c794ab80cf0126d6
        firstDeployed: "2026-12-25T10:41:56Z"
        lastDeployed: "2026-12-25T10:41:56Z"
        name: app
        namespace: out-of-retries
        status: deployed
        version: 1
      inventory:
        entries:
        - id: out-of-retries_settings__ConfigMap
          v: v1
      lastAttemptedConfigDigest: sha256:afa0fadf25577eda72ddd1a54a7bb724773e3700c5009e458bb759aa6945928e
      lastAttemptedGeneration: 2
      lastAttemptedReleaseAction: upgrade
      lastAttemptedReleaseActionDuration: 11.265554828s
      lastAttemptedRevision: 1.0.0
      observedGeneration: 2
      storageNamespace: out-of-retries
      upgradeFailures: 1
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T10:43:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:uninstall":{"f:disableWait":{}},"f:upgrade":{"f:disableWait":{}},"f:values":{"f:tag":{}}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T10:41:40Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
