# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:48b6600ea620802c7587992e88f91e41255e08119ee06d9f8d06d1172560efe4
objects:
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-25T09:37:58Z"
      labels:
        kubernetes.io/metadata.name: last-upgrade-failed
      name: last-upgrade-failed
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
        meta.helm.sh/release-namespace: last-upgrade-failed
      creationTimestamp: "2026-12-25T09:38:02Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: last-upgrade-failed
      name: settings
      namespace: last-upgrade-failed
      uid: UID_0002
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T09:38:02Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:memory":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: batch/v1
    kind: Job
    metadata:
      annotations:
        helm.sh/hook: pre-upgrade
        lab.releasepreview.dev/outcome: fail
      creationTimestamp: "2026-12-25T09:38:06Z"
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: last-upgrade-failed
      name: migrate
      namespace: last-upgrade-failed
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
            name: migrate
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
        lastTransitionTime: "2026-12-25T09:38:06Z"
        reason: BackoffLimitExceeded
        status: "True"
        type: FailureTarget
      - lastProbeTime: null
        lastTransitionTime: "2026-12-25T09:38:06Z"
        reason: BackoffLimitExceeded
        status: "True"
        type: Failed
      failed: 1
      startTime: "2026-12-25T09:38:06Z"
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"batch/v1","time":"2026-12-25T09:38:06Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:helm.sh/hook":{},"f:lab.releasepreview.dev/outcome":{}},"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:template":{"f:spec":{"f:containers":{"k:{\"name\":\"migrate\"}":{".":{},"f:image":{},"f:name":{}}},"f:restartPolicy":{}}}}}}'
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T09:38:02Z"
      labels:
        modifiedAt: "1798191482"
        name: app
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.app.v1
      namespace: last-upgrade-failed
      uid: UID_0004
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-25T09:38:02Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: app
        version: 1.0.0
      modtime: "2026-12-25T09:38:02Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogYmF0Y2gvdjEKa2luZDogSm9iCm1ldGFkYXRhOgogIG5hbWU6IG1pZ3JhdGUKICBhbm5vdGF0aW9uczoKICAgIGhlbG0uc2gvaG9vazogcHJlLXVwZ3JhZGUKICAgIGxhYi5yZWxlYXNlcHJldmlldy5kZXYvb3V0Y29tZToge3sgZXEgLlZhbHVlcy5zY2hlbWEgImJyb2tlbiIgfCB0ZXJuYXJ5ICJmYWlsIiAiY29tcGxldGUiIH19CnNwZWM6CiAgdGVtcGxhdGU6CiAgICBzcGVjOgogICAgICByZXN0YXJ0UG9saWN5OiBOZXZlcgogICAgICBjb250YWluZXJzOgogICAgICAtIG5hbWU6IG1pZ3JhdGUKICAgICAgICBpbWFnZTogcmVnaXN0cnkuZXhhbXBsZS5jb20vbWlncmF0ZTp7eyAuVmFsdWVzLnNjaGVtYSB9fQo=
        modtime: "2026-12-25T09:38:02Z"
        name: templates/migrate.yaml
      - data: YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnTWFwCm1ldGFkYXRhOgogIG5hbWU6IHNldHRpbmdzCmRhdGE6CiAgbWVtb3J5OiB7eyByZXF1aXJlZCAibWVtb3J5IGlzIHJlcXVpcmVkIiAuVmFsdWVzLm1lbW9yeSB8IHF1b3RlIH19Cg==
        modtime: "2026-12-25T09:38:02Z"
        name: templates/settings.yaml
      values: null
    config:
      memory: 256Mi
      schema: v1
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
            helm.toolkit.fluxcd.io/namespace: last-upgrade-failed
          name: migrate
        spec:
          template:
            spec:
              containers:
              - image: registry.example.com/migrate:v1
                name: migrate
              restartPolicy: Never
      name: migrate
      path: app/templates/migrate.yaml
    info:
      description: Install complete
      first_deployed: "2026-12-25T09:38:02.405013866Z"
      last_deployed: "2026-12-25T09:38:02.405013866Z"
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
          helm.toolkit.fluxcd.io/namespace: last-upgrade-failed
        name: settings

    name: app
    namespace: last-upgrade-failed
    version: 1
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T09:38:06Z"
      labels:
        modifiedAt: "1798191482"
        name: app
        owner: helm
        status: failed
        version: "2"
      name: sh.helm.release.v1.app.v2
      namespace: last-upgrade-failed
      uid: UID_0005
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-25T09:38:06Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: app
        version: 1.0.0
      modtime: "2026-12-25T09:38:02Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogYmF0Y2gvdjEKa2luZDogSm9iCm1ldGFkYXRhOgogIG5hbWU6IG1pZ3JhdGUKICBhbm5vdGF0aW9uczoKICAgIGhlbG0uc2gvaG9vazogcHJlLXVwZ3JhZGUKICAgIGxhYi5yZWxlYXNlcHJldmlldy5kZXYvb3V0Y29tZToge3sgZXEgLlZhbHVlcy5zY2hlbWEgImJyb2tlbiIgfCB0ZXJuYXJ5ICJmYWlsIiAiY29tcGxldGUiIH19CnNwZWM6CiAgdGVtcGxhdGU6CiAgICBzcGVjOgogICAgICByZXN0YXJ0UG9saWN5OiBOZXZlcgogICAgICBjb250YWluZXJzOgogICAgICAtIG5hbWU6IG1pZ3JhdGUKICAgICAgICBpbWFnZTogcmVnaXN0cnkuZXhhbXBsZS5jb20vbWlncmF0ZTp7eyAuVmFsdWVzLnNjaGVtYSB9fQo=
        modtime: "2026-12-25T09:38:02Z"
        name: templates/migrate.yaml
      - data: YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnTWFwCm1ldGFkYXRhOgogIG5hbWU6IHNldHRpbmdzCmRhdGE6CiAgbWVtb3J5OiB7eyByZXF1aXJlZCAibWVtb3J5IGlzIHJlcXVpcmVkIiAuVmFsdWVzLm1lbW9yeSB8IHF1b3RlIH19Cg==
        modtime: "2026-12-25T09:38:02Z"
        name: templates/settings.yaml
      values: null
    config:
      memory: 512Mi
      schema: broken
    hooks:
    - delete_policies:
      - before-hook-creation
      events:
      - pre-upgrade
      kind: Job
      last_run:
        completed_at: "2026-12-25T09:38:06.576036778Z"
        phase: Failed
        started_at: "2026-12-25T09:38:06.433916497Z"
      manifest: |
        apiVersion: batch/v1
        kind: Job
        metadata:
          annotations:
            helm.sh/hook: pre-upgrade
            lab.releasepreview.dev/outcome: fail
          labels:
            helm.toolkit.fluxcd.io/name: app
            helm.toolkit.fluxcd.io/namespace: last-upgrade-failed
          name: migrate
        spec:
          template:
            spec:
              containers:
              - image: registry.example.com/migrate:broken
                name: migrate
              restartPolicy: Never
      name: migrate
      path: app/templates/migrate.yaml
    info:
      description: 'Upgrade "app" failed: pre-upgrade hooks failed: failed early due
        to stalled resources: [Job/last-upgrade-failed/migrate status: ''Failed'']'
      first_deployed: "2026-12-25T09:38:02.405013866Z"
      last_deployed: "2026-12-25T09:38:06.201201836Z"
      status: failed
    manifest: |+
      ---
      # Source: app/templates/settings.yaml
      apiVersion: v1
      data:
        memory: 512Mi
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: last-upgrade-failed
        name: settings

    name: app
    namespace: last-upgrade-failed
    version: 2
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-25T09:37:59Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet
      namespace: last-upgrade-failed
      uid: UID_0006
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/last-upgrade-failed
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T09:37:59Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T09:37:59Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-25T09:37:59Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet-staging
      namespace: last-upgrade-failed
      uid: UID_0007
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/last-upgrade-failed
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T09:37:59Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T09:37:59Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-25T09:37:59Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: root
      namespace: last-upgrade-failed
      uid: UID_0008
    spec:
      force: false
      interval: 1h
      path: ./apps
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
      targetNamespace: last-upgrade-failed
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T09:38:07Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_2'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:b9084dbcc4fbe2d3b5de36fb3e20bf8a0e09afd6abbc056dd12f4a6eef3899e5
        firstReconciled: "2026-12-25T09:38:06Z"
        lastReconciled: "2026-12-25T09:38:07Z"
        lastReconciledDuration: 426.435223ms
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_2
        totalReconciliations: 2
      - digest: sha256:6ff6b5412aa21f9eff89d24cd19d2ab40cb99ac1692c402c69b4dbff52194932
        firstReconciled: "2026-12-25T09:38:00Z"
        lastReconciled: "2026-12-25T09:38:03Z"
        lastReconciledDuration: 537.2952ms
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: last-upgrade-failed_app_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
      lastAppliedRevision: main@sha1:MAIN_COMMIT_2
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_2
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T09:37:59Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T09:37:59Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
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
        annotations:
          helm.sh/hook: pre-upgrade
          lab.releasepreview.dev/outcome: {{ eq .Values.schema "broken" | ternary "fail" "complete" }}
      spec:
        template:
          spec:
            restartPolicy: Never
            containers:
            - name: migrate
              image: registry.example.com/migrate:{{ .Values.schema }}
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
      creationTimestamp: "2026-12-25T09:38:01Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: last-upgrade-failed
      name: last-upgrade-failed-app
      namespace: last-upgrade-failed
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
        lastUpdateTime: "2026-12-25T09:38:02Z"
        path: helmchart/last-upgrade-failed/last-upgrade-failed-app/app-1.0.0.tgz
        revision: 1.0.0
        url: http://ARTIFACT_HOST/helmchart/last-upgrade-failed/last-upgrade-failed-app/app-1.0.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-25T09:38:02Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T09:38:02Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: app
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_2
      url: http://ARTIFACT_HOST/helmchart/last-upgrade-failed/last-upgrade-failed-app/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T09:38:01Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T09:38:01Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-25T09:38:00Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 2
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: last-upgrade-failed
      name: app
      namespace: last-upgrade-failed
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
        memory: 512Mi
        schema: broken
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T09:38:07Z"
        message: Failed to upgrade after 1 attempt(s)
        observedGeneration: 2
        reason: RetriesExceeded
        status: "True"
        type: Stalled
      - lastTransitionTime: "2026-12-25T09:38:06Z"
        message: 'Helm upgrade failed for release last-upgrade-failed/app with chart
          app@1.0.0: pre-upgrade hooks failed: failed early due to stalled resources:
          [Job/last-upgrade-failed/migrate status: ''Failed'']'
        observedGeneration: 2
        reason: UpgradeFailed
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T09:38:06Z"
        message: 'Helm upgrade failed for release last-upgrade-failed/app with chart
          app@1.0.0: pre-upgrade hooks failed: failed early due to stalled resources:
          [Job/last-upgrade-failed/migrate status: ''Failed'']'
        observedGeneration: 2
        reason: UpgradeFailed
        status: "False"
        type: Released
      failures: 1
      helmChart: last-upgrade-failed/last-upgrade-failed-app
      history:
      - action: upgrade
        apiVersion: v2
        chartName: app
        chartVersion: 1.0.0
        configDigest: sha256:3969eeea2ac1e27ad677b90d4272f2bb2fe1343898207b0436d12d5eba90a4f5
        digest: sha256:55edec4d12c716e9580ae9c0eea19d16a81c041d1d208e121001a9f465b7ceed
        firstDeployed: "2026-12-25T09:38:02Z"
        lastDeployed: "2026-12-25T09:38:06Z"
        name: app
        namespace: last-upgrade-failed
        status: failed
        version: 2
      - action: install
        apiVersion: v2
        chartName: app
        chartVersion: 1.0.0
        configDigest: sha256:f149dbf3ecaeefa7c8fc334f2b7d5ab489c0aba6b04fd2e989c12a7df5ee8641
        digest: sha256:2f5b25aa071711bbb46c5563c0a3e5b0dcf497cfde5744972d9f3931600a7631
        firstDeployed: "2026-12-25T09:38:02Z"
        lastDeployed: "2026-12-25T09:38:02Z"
        name: app
        namespace: last-upgrade-failed
        status: deployed
        version: 1
      inventory:
        entries:
        - id: last-upgrade-failed_settings__ConfigMap
          v: v1
      lastAttemptedConfigDigest: sha256:3969eeea2ac1e27ad677b90d4272f2bb2fe1343898207b0436d12d5eba90a4f5
      lastAttemptedGeneration: 2
      lastAttemptedReleaseAction: upgrade
      lastAttemptedReleaseActionDuration: 449.566714ms
      lastAttemptedRevision: 1.0.0
      observedGeneration: 2
      storageNamespace: last-upgrade-failed
      upgradeFailures: 1
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T09:38:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:upgrade":{"f:disableWait":{}},"f:values":{"f:memory":{},"f:schema":{}}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T09:38:00Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
