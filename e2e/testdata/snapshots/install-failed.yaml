# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:fe977770cf8e175f4fe1007c62f74d09e19d887e9cc85ed76d15bb7eb470a1a7
objects:
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-25T10:35:50Z"
      labels:
        kubernetes.io/metadata.name: install-failed
      name: install-failed
      uid: UID_0001
    spec:
      finalizers:
      - kubernetes
    status:
      phase: Active
- object:
    apiVersion: batch/v1
    kind: Job
    metadata:
      annotations:
        helm.sh/hook: pre-install
        lab.releasepreview.dev/outcome: fail
      creationTimestamp: "2026-12-25T10:36:25Z"
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: install-failed
      name: migrate
      namespace: install-failed
      uid: UID_0002
    spec:
      backoffLimit: 6
      completionMode: NonIndexed
      completions: 1
      manualSelector: false
      parallelism: 1
      podReplacementPolicy: TerminatingOrFailed
      selector:
        matchLabels:
          batch.kubernetes.io/controller-uid: UID_0002
      suspend: false
      template:
        metadata:
          labels:
            batch.kubernetes.io/controller-uid: UID_0002
            batch.kubernetes.io/job-name: migrate
            controller-uid: UID_0002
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
        lastTransitionTime: "2026-12-25T10:36:26Z"
        reason: BackoffLimitExceeded
        status: "True"
        type: FailureTarget
      - lastProbeTime: null
        lastTransitionTime: "2026-12-25T10:36:26Z"
        reason: BackoffLimitExceeded
        status: "True"
        type: Failed
      failed: 1
      startTime: "2026-12-25T10:36:26Z"
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"batch/v1","time":"2026-12-25T10:36:25Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:helm.sh/hook":{},"f:lab.releasepreview.dev/outcome":{}},"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:template":{"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:name":{}}},"f:restartPolicy":{}}}}}}'
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:36:23Z"
      labels:
        modifiedAt: "1798194986"
        name: app
        owner: helm
        status: failed
        version: "1"
      name: sh.helm.release.v1.app.v1
      namespace: install-failed
      uid: UID_0003
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-25T10:36:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: app
        version: 1.0.0
      modtime: "2026-12-25T10:36:15Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogYmF0Y2gvdjEKa2luZDogSm9iCm1ldGFkYXRhOgogIG5hbWU6IG1pZ3JhdGUKICBhbm5vdGF0aW9uczoge2hlbG0uc2gvaG9vazogInByZS1pbnN0YWxsIiwgbGFiLnJlbGVhc2VwcmV2aWV3LmRldi9vdXRjb21lOiB7eyBlcSAodG9TdHJpbmcgLlZhbHVlcy50YWcpICJicm9rZW4iIHwgdGVybmFyeSAiZmFpbCIgImNvbXBsZXRlIiB9fSB9CnNwZWM6CiAgdGVtcGxhdGU6CiAgICBzcGVjOgogICAgICByZXN0YXJ0UG9saWN5OiBOZXZlcgogICAgICBjb250YWluZXJzOgogICAgICAtIG5hbWU6IG1haW4KICAgICAgICBpbWFnZTogcmVnaXN0cnkuZXhhbXBsZS5jb20vbWlncmF0ZTp7eyAuVmFsdWVzLnRhZyB8IGRlZmF1bHQgInYxIiB9fQo=
        modtime: "2026-12-25T10:36:15Z"
        name: templates/migrate.yaml
      - data: YXBpVmVyc2lvbjogYXBwcy92MQpraW5kOiBEZXBsb3ltZW50Cm1ldGFkYXRhOiB7bmFtZTogd2VifQpzcGVjOgogIHJlcGxpY2FzOiB7eyAuVmFsdWVzLnJlcGxpY2FzIHwgZGVmYXVsdCAxIH19CiAgc2VsZWN0b3I6IHttYXRjaExhYmVsczoge2FwcDogd2VifX0KICB0ZW1wbGF0ZToKICAgIG1ldGFkYXRhOiB7bGFiZWxzOiB7YXBwOiB3ZWJ9fQogICAgc3BlYzoKICAgICAgY29udGFpbmVyczoKICAgICAgLSBuYW1lOiB3ZWIKICAgICAgICBpbWFnZTogcmVnaXN0cnkuZXhhbXBsZS5jb20vd2ViOnt7IC5WYWx1ZXMudGFnIHwgZGVmYXVsdCAidjEiIH19Cg==
        modtime: "2026-12-25T10:36:15Z"
        name: templates/web.yaml
      values: null
    config:
      tag: broken
    hooks:
    - delete_policies:
      - before-hook-creation
      events:
      - pre-install
      kind: Job
      last_run:
        completed_at: "2026-12-25T10:36:26.689188386Z"
        phase: Failed
        started_at: "2026-12-25T10:36:24.675794276Z"
      manifest: |
        apiVersion: batch/v1
        kind: Job
        metadata:
          annotations:
            helm.sh/hook: pre-install
            lab.releasepreview.dev/outcome: fail
          labels:
            helm.toolkit.fluxcd.io/name: app
            helm.toolkit.fluxcd.io/namespace: install-failed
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
      description: 'Release "app" failed: failed pre-install: failed early due to
        stalled resources: [Job/install-failed/migrate status: ''Failed'']'
      first_deployed: "2026-12-25T10:36:21.391374017Z"
      last_deployed: "2026-12-25T10:36:21.391374017Z"
      status: failed
    manifest: |+
      ---
      # Source: app/templates/web.yaml
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: install-failed
        name: web
      spec:
        replicas: 1
        selector:
          matchLabels:
            app: web
        template:
          metadata:
            labels:
              app: web
          spec:
            containers:
            - image: registry.example.com/web:broken
              name: web

    name: app
    namespace: install-failed
    version: 1
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-25T10:35:51Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet
      namespace: install-failed
      uid: UID_0004
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/install-failed
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:35:51Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:35:51Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-25T10:35:52Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet-staging
      namespace: install-failed
      uid: UID_0005
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/install-failed
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:35:52Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:35:52Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-25T10:35:52Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: root
      namespace: install-failed
      uid: UID_0006
    spec:
      force: false
      interval: 1h
      path: ./apps
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
      targetNamespace: install-failed
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T10:36:47Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:c47b5a04fb69c1caf86625e38cb4ca95f35cf587a67ae5481bc9d1a26e6835ff
        firstReconciled: "2026-12-25T10:36:09Z"
        lastReconciled: "2026-12-25T10:36:46Z"
        lastReconciledDuration: 6.288283286s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 3
      inventory:
        entries:
        - id: install-failed_app_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T10:35:52Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T10:35:52Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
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
        annotations: {helm.sh/hook: "pre-install", lab.releasepreview.dev/outcome: {{ eq (toString .Values.tag) "broken" | ternary "fail" "complete" }} }
      spec:
        template:
          spec:
            restartPolicy: Never
            containers:
            - name: main
              image: registry.example.com/migrate:{{ .Values.tag | default "v1" }}
    app/templates/web.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web}
      spec:
        replicas: {{ .Values.replicas | default 1 }}
        selector: {matchLabels: {app: web}}
        template:
          metadata: {labels: {app: web}}
          spec:
            containers:
            - name: web
              image: registry.example.com/web:{{ .Values.tag | default "v1" }}
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata:
      creationTimestamp: "2026-12-25T10:36:12Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: install-failed
      name: install-failed-app
      namespace: install-failed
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
        lastUpdateTime: "2026-12-25T10:36:15Z"
        path: helmchart/install-failed/install-failed-app/app-1.0.0.tgz
        revision: 1.0.0
        url: http://ARTIFACT_HOST/helmchart/install-failed/install-failed-app/app-1.0.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-25T10:36:16Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T10:36:15Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: app
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_1
      url: http://ARTIFACT_HOST/helmchart/install-failed/install-failed-app/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:36:12Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:36:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-25T10:36:08Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: install-failed
      name: app
      namespace: install-failed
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
      uninstall:
        deletionPropagation: background
        disableWait: true
      upgrade:
        disableWait: true
      values:
        tag: broken
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T10:36:59Z"
        message: Failed to install after 1 attempt(s)
        observedGeneration: 1
        reason: RetriesExceeded
        status: "True"
        type: Stalled
      - lastTransitionTime: "2026-12-25T10:36:27Z"
        message: 'Helm install failed for release install-failed/app with chart app@1.0.0:
          failed pre-install: failed early due to stalled resources: [Job/install-failed/migrate
          status: ''Failed'']'
        observedGeneration: 1
        reason: InstallFailed
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-25T10:36:27Z"
        message: 'Helm install failed for release install-failed/app with chart app@1.0.0:
          failed pre-install: failed early due to stalled resources: [Job/install-failed/migrate
          status: ''Failed'']'
        observedGeneration: 1
        reason: InstallFailed
        status: "False"
        type: Released
      failures: 1
      helmChart: install-failed/install-failed-app
      history:
      - action: install
        apiVersion: v2
        chartName: app
        chartVersion: 1.0.0
        configDigest: sha256:afa0fadf25577eda72ddd1a54a7bb724773e3700c5009e458bb759aa6945928e
        digest: sha256:8829d7cffa9211256770209fdb4bdf8e3dcb5df21fce5e4f9dd5e5d7dfe471c5
        firstDeployed: "2026-12-25T10:36:21Z"
        lastDeployed: "2026-12-25T10:36:21Z"
        name: app
        namespace: install-failed
        status: failed
        version: 1
      installFailures: 1
      inventory:
        entries:
        - id: install-failed_web_apps_Deployment
          v: v1
      lastAttemptedConfigDigest: sha256:afa0fadf25577eda72ddd1a54a7bb724773e3700c5009e458bb759aa6945928e
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 7.970544309s
      lastAttemptedRevision: 1.0.0
      observedGeneration: 1
      storageNamespace: install-failed
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T10:36:08Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:uninstall":{"f:disableWait":{}},"f:upgrade":{"f:disableWait":{}},"f:values":{"f:tag":{}}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T10:36:09Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
