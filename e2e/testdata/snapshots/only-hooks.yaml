# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:581af20a9d93e7309a7c51bb3773908ad436acfd73bbf16cecd0d31c58bb0686
objects:
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-25T09:38:00Z"
      labels:
        kubernetes.io/metadata.name: only-hooks
      name: only-hooks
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
        helm.sh/hook: pre-install,pre-upgrade
      creationTimestamp: "2026-12-25T09:38:03Z"
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: only-hooks
      name: migrate
      namespace: only-hooks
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
          - image: registry.example.com/migrate:v1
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
      completionTime: "2026-12-25T09:38:03Z"
      conditions:
      - lastProbeTime: null
        lastTransitionTime: "2026-12-25T09:38:03Z"
        reason: CompletionsReached
        status: "True"
        type: SuccessCriteriaMet
      - lastProbeTime: null
        lastTransitionTime: "2026-12-25T09:38:03Z"
        reason: CompletionsReached
        status: "True"
        type: Complete
      startTime: "2026-12-25T09:38:03Z"
      succeeded: 1
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"batch/v1","time":"2026-12-25T09:38:03Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:helm.sh/hook":{}},"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:template":{"f:spec":{"f:containers":{"k:{\"name\":\"migrate\"}":{".":{},"f:image":{},"f:name":{}}},"f:restartPolicy":{}}}}}}'
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T09:38:03Z"
      labels:
        modifiedAt: "1798191488"
        name: app
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.app.v1
      namespace: only-hooks
      uid: UID_0003
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-25T09:38:08Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: app
        version: 1.0.0
      modtime: "2026-12-25T09:38:03Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogYmF0Y2gvdjEKa2luZDogSm9iCm1ldGFkYXRhOgogIG5hbWU6IG1pZ3JhdGUKICBhbm5vdGF0aW9uczoKICAgIGhlbG0uc2gvaG9vazogcHJlLWluc3RhbGwscHJlLXVwZ3JhZGUKc3BlYzoKICB0ZW1wbGF0ZToKICAgIHNwZWM6CiAgICAgIHJlc3RhcnRQb2xpY3k6IE5ldmVyCiAgICAgIGNvbnRhaW5lcnM6CiAgICAgIC0gbmFtZTogbWlncmF0ZQogICAgICAgIGltYWdlOiByZWdpc3RyeS5leGFtcGxlLmNvbS9taWdyYXRlOnt7IC5WYWx1ZXMuc2NoZW1hIH19Cg==
        modtime: "2026-12-25T09:38:03Z"
        name: templates/migrate.yaml
      values: null
    config:
      schema: v1
    hooks:
    - delete_policies:
      - before-hook-creation
      events:
      - pre-install
      - pre-upgrade
      kind: Job
      last_run:
        completed_at: "2026-12-25T09:38:08.661778567Z"
        phase: Succeeded
        started_at: "2026-12-25T09:38:03.58673537Z"
      manifest: |
        apiVersion: batch/v1
        kind: Job
        metadata:
          annotations:
            helm.sh/hook: pre-install,pre-upgrade
          labels:
            helm.toolkit.fluxcd.io/name: app
            helm.toolkit.fluxcd.io/namespace: only-hooks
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
      first_deployed: "2026-12-25T09:38:03.421292924Z"
      last_deployed: "2026-12-25T09:38:03.421292924Z"
      status: deployed
    name: app
    namespace: only-hooks
    version: 1
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-25T09:38:00Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet
      namespace: only-hooks
      uid: UID_0004
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/only-hooks
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T09:38:00Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T09:38:00Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-25T09:38:00Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet-staging
      namespace: only-hooks
      uid: UID_0005
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/only-hooks
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T09:38:00Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T09:38:00Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-25T09:38:00Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: root
      namespace: only-hooks
      uid: UID_0006
    spec:
      force: false
      interval: 1h
      path: ./apps
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
      targetNamespace: only-hooks
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T09:38:10Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:c3a111fd62146808cd3740ac30e4efd9537853a0b56c7e8dd5fde0d83ad8087e
        firstReconciled: "2026-12-25T09:38:01Z"
        lastReconciled: "2026-12-25T09:38:10Z"
        lastReconciledDuration: 642.806369ms
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: only-hooks_app_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T09:38:00Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T09:38:00Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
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
          helm.sh/hook: pre-install,pre-upgrade
      spec:
        template:
          spec:
            restartPolicy: Never
            containers:
            - name: migrate
              image: registry.example.com/migrate:{{ .Values.schema }}
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata:
      creationTimestamp: "2026-12-25T09:38:02Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: only-hooks
      name: only-hooks-app
      namespace: only-hooks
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
        lastUpdateTime: "2026-12-25T09:38:02Z"
        path: helmchart/only-hooks/only-hooks-app/app-1.0.0.tgz
        revision: 1.0.0
        url: http://ARTIFACT_HOST/helmchart/only-hooks/only-hooks-app/app-1.0.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-25T09:38:03Z"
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
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_1
      url: http://ARTIFACT_HOST/helmchart/only-hooks/only-hooks-app/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T09:38:02Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T09:38:02Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-25T09:38:01Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: only-hooks
      name: app
      namespace: only-hooks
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
        schema: v1
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T09:38:08Z"
        message: Helm install succeeded for release only-hooks/app.v1 with chart app@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T09:38:08Z"
        message: Helm install succeeded for release only-hooks/app.v1 with chart app@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: only-hooks/only-hooks-app
      history:
      - action: install
        apiVersion: v2
        chartName: app
        chartVersion: 1.0.0
        configDigest: sha256:8f25ca23862d0ead82562c0618f4f53ac1f334f806d974ef99a2cc770caff34e
        digest: sha256:ebdbfab3a95b587d4c001871d8e31c92c85906ebb5863885951647a42fa1d78d
        firstDeployed: "2026-12-25T09:38:03Z"
        lastDeployed: "2026-12-25T09:38:03Z"
        name: app
        namespace: only-hooks
        status: deployed
        version: 1
      inventory:
        entries: []
      lastAttemptedConfigDigest: sha256:8f25ca23862d0ead82562c0618f4f53ac1f334f806d974ef99a2cc770caff34e
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 5.361591472s
      lastAttemptedRevision: 1.0.0
      observedGeneration: 1
      storageNamespace: only-hooks
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T09:38:01Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:upgrade":{"f:disableWait":{}},"f:values":{"f:schema":{}}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T09:38:01Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
