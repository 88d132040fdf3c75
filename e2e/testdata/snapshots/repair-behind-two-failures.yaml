# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:ba33b893f72f5c5f439b464310e7347bbc67211c8948029c06d12241abbae7db
objects:
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-31T08:38:36Z"
      labels:
        kubernetes.io/metadata.name: repair-behind-two-failures
      name: repair-behind-two-failures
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
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: repair-behind-two-failures
      creationTimestamp: "2026-12-31T08:38:40Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: repair-behind-two-failures
      name: host
      namespace: repair-behind-two-failures
      uid: UID_0002
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-31T08:38:40Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:host":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: repair-behind-two-failures
      creationTimestamp: "2026-12-31T08:38:40Z"
      generation: 1
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: repair-behind-two-failures
      name: web
      namespace: repair-behind-two-failures
      uid: UID_0003
    spec:
      progressDeadlineSeconds: 600
      replicas: 1
      revisionHistoryLimit: 10
      selector:
        matchLabels:
          app: web
      strategy:
        rollingUpdate:
          maxSurge: 25%
          maxUnavailable: 25%
        type: RollingUpdate
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - image: registry.example.com/web:1.0
            imagePullPolicy: IfNotPresent
            name: main
            resources: {}
            terminationMessagePath: /dev/termination-log
            terminationMessagePolicy: File
          dnsPolicy: ClusterFirst
          restartPolicy: Always
          schedulerName: default-scheduler
          securityContext: {}
          terminationGracePeriodSeconds: 30
    status: {}
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"apps/v1","time":"2026-12-31T08:38:40Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:selector":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:name":{}}}}}}}}'
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-31T08:38:40Z"
      labels:
        modifiedAt: "1798706320"
        name: app
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.app.v1
      namespace: repair-behind-two-failures
      uid: UID_0004
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-31T08:38:40Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: app
        version: 1.0.0
      modtime: "2026-12-31T08:38:39Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: e2FwaVZlcnNpb246IHYxLCBraW5kOiBDb25maWdNYXAsIG1ldGFkYXRhOiB7bmFtZTogaG9zdH0sIGRhdGE6IHtob3N0OiB7eyAuVmFsdWVzLmhvc3QgfX0gfX0K
        modtime: "2026-12-31T08:38:39Z"
        name: templates/host.yaml
      - data: YXBpVmVyc2lvbjogYXBwcy92MQpraW5kOiBEZXBsb3ltZW50Cm1ldGFkYXRhOiB7bmFtZTogd2VifQpzcGVjOgogIHNlbGVjdG9yOiB7bWF0Y2hMYWJlbHM6IHthcHA6IHt7IC5WYWx1ZXMuc2VsZWN0b3IgfX0gfX0KICB0ZW1wbGF0ZToKICAgIG1ldGFkYXRhOiB7bGFiZWxzOiB7YXBwOiB7eyAuVmFsdWVzLnNlbGVjdG9yIH19IH19CiAgICBzcGVjOiB7Y29udGFpbmVyczogW3tuYW1lOiBtYWluLCBpbWFnZTogInJlZ2lzdHJ5LmV4YW1wbGUuY29tL3dlYjoxLjAifV19Cg==
        modtime: "2026-12-31T08:38:39Z"
        name: templates/web.yaml
      values: null
    config:
      host: heron.example.com
      selector: web
    info:
      description: Install complete
      first_deployed: "2026-12-31T08:38:39.699329951Z"
      last_deployed: "2026-12-31T08:38:39.699329951Z"
      status: deployed
    manifest: |+
      ---
      # Source: app/templates/host.yaml
      apiVersion: v1
      data:
        host: heron.example.com
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: repair-behind-two-failures
        name: host

      ---
      # Source: app/templates/web.yaml
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: repair-behind-two-failures
        name: web
      spec:
        selector:
          matchLabels:
            app: web
        template:
          metadata:
            labels:
              app: web
          spec:
            containers:
            - image: registry.example.com/web:1.0
              name: main

    name: app
    namespace: repair-behind-two-failures
    version: 1
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-31T08:38:44Z"
      labels:
        modifiedAt: "1798706320"
        name: app
        owner: helm
        status: failed
        version: "2"
      name: sh.helm.release.v1.app.v2
      namespace: repair-behind-two-failures
      uid: UID_0005
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-31T08:38:44Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: app
        version: 1.0.0
      modtime: "2026-12-31T08:38:39Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: e2FwaVZlcnNpb246IHYxLCBraW5kOiBDb25maWdNYXAsIG1ldGFkYXRhOiB7bmFtZTogaG9zdH0sIGRhdGE6IHtob3N0OiB7eyAuVmFsdWVzLmhvc3QgfX0gfX0K
        modtime: "2026-12-31T08:38:39Z"
        name: templates/host.yaml
      - data: YXBpVmVyc2lvbjogYXBwcy92MQpraW5kOiBEZXBsb3ltZW50Cm1ldGFkYXRhOiB7bmFtZTogd2VifQpzcGVjOgogIHNlbGVjdG9yOiB7bWF0Y2hMYWJlbHM6IHthcHA6IHt7IC5WYWx1ZXMuc2VsZWN0b3IgfX0gfX0KICB0ZW1wbGF0ZToKICAgIG1ldGFkYXRhOiB7bGFiZWxzOiB7YXBwOiB7eyAuVmFsdWVzLnNlbGVjdG9yIH19IH19CiAgICBzcGVjOiB7Y29udGFpbmVyczogW3tuYW1lOiBtYWluLCBpbWFnZTogInJlZ2lzdHJ5LmV4YW1wbGUuY29tL3dlYjoxLjAifV19Cg==
        modtime: "2026-12-31T08:38:39Z"
        name: templates/web.yaml
      values: null
    config:
      host: heron.example.com
      selector: other
    info:
      description: 'Upgrade "app" failed: server-side apply failed for object repair-behind-two-failures/web
        apps/v1, Kind=Deployment: Deployment.apps "web" is invalid: spec.selector:
        Invalid value: {"matchLabels":{"app":"other"}}: field is immutable'
      first_deployed: "2026-12-31T08:38:39.699329951Z"
      last_deployed: "2026-12-31T08:38:43.416094381Z"
      status: failed
    manifest: |+
      ---
      # Source: app/templates/host.yaml
      apiVersion: v1
      data:
        host: heron.example.com
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: repair-behind-two-failures
        name: host

      ---
      # Source: app/templates/web.yaml
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: repair-behind-two-failures
        name: web
      spec:
        selector:
          matchLabels:
            app: other
        template:
          metadata:
            labels:
              app: other
          spec:
            containers:
            - image: registry.example.com/web:1.0
              name: main

    name: app
    namespace: repair-behind-two-failures
    version: 2
- object:
    apiVersion: v1
    data:
      DOMAIN: aGVyb24uZXhhbXBsZS5jb20=
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-31T08:38:36Z"
      name: variables
      namespace: repair-behind-two-failures
      uid: UID_0006
    type: Opaque
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-31T08:38:36Z","fieldsType":"FieldsV1","fieldsV1":{"f:stringData":{"f:DOMAIN":{}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-31T08:38:36Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet
      namespace: repair-behind-two-failures
      uid: UID_0007
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/repair-behind-two-failures
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T08:38:36Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T08:38:36Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-31T08:38:36Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet-staging
      namespace: repair-behind-two-failures
      uid: UID_0008
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/repair-behind-two-failures
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T08:38:36Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T08:38:36Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-31T08:38:36Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: root
      namespace: repair-behind-two-failures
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
      targetNamespace: repair-behind-two-failures
    status:
      conditions:
      - lastTransitionTime: "2026-12-31T08:38:47Z"
        message: Detecting drift for revision main@sha1:MAIN_COMMIT_3
          with a timeout of 59m30s
        observedGeneration: 1
        reason: ProgressingWithRetry
        status: "True"
        type: Reconciling
      - lastTransitionTime: "2026-12-31T08:38:47Z"
        message: |
          Gadget/repair-behind-two-failures/main dry-run failed: no matches for kind "Gadget" in version "repair-behind-two-failures.fleets.example.com/v1"
        observedGeneration: 1
        reason: ReconciliationFailed
        status: "False"
        type: Ready
      history:
      - digest: sha256:6f5d3eb9fbf68ece65fd39391e3f00afb8311522b8bb545cc1935c2feef45cbf
        firstReconciled: "2026-12-31T08:38:46Z"
        lastReconciled: "2026-12-31T08:38:47Z"
        lastReconciledDuration: 726.440418ms
        lastReconciledStatus: ReconciliationFailed
        metadata:
          revision: main@sha1:MAIN_COMMIT_3
        totalReconciliations: 2
      - digest: sha256:fa1fa3a24a30865d9de234e59921e95d0a6323fa322ed6b251d6af2dab745307
        firstReconciled: "2026-12-31T08:38:43Z"
        lastReconciled: "2026-12-31T08:38:45Z"
        lastReconciledDuration: 368.403038ms
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_2
        totalReconciliations: 2
      - digest: sha256:1eb002908a033dde30f4f0e7d88a4ea67af329a94cc9910fde9163a0405b7cff
        firstReconciled: "2026-12-31T08:38:37Z"
        lastReconciled: "2026-12-31T08:38:41Z"
        lastReconciledDuration: 386.663754ms
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: repair-behind-two-failures_app_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
      lastAppliedRevision: main@sha1:MAIN_COMMIT_2
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_3
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-31T08:38:36Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:path":{},"f:postBuild":{"f:substituteFrom":{}},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-31T08:38:36Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    app/Chart.yaml: |
      apiVersion: v2
      name: app
      version: 1.0.0
    app/templates/host.yaml: |
      {apiVersion: v1, kind: ConfigMap, metadata: {name: host}, data: {host: {{ .Values.host }} }}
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
      creationTimestamp: "2026-12-31T08:38:38Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: repair-behind-two-failures
      name: repair-behind-two-failures-app
      namespace: repair-behind-two-failures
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
        lastUpdateTime: "2026-12-31T08:38:39Z"
        path: helmchart/repair-behind-two-failures/repair-behind-two-failures-app/app-1.0.0.tgz
        revision: 1.0.0
        url: http://ARTIFACT_HOST/helmchart/repair-behind-two-failures/repair-behind-two-failures-app/app-1.0.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-31T08:38:39Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T08:38:39Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: app
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_3
      url: http://ARTIFACT_HOST/helmchart/repair-behind-two-failures/repair-behind-two-failures-app/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T08:38:38Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T08:38:38Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-31T08:38:37Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 2
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: repair-behind-two-failures
      name: app
      namespace: repair-behind-two-failures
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
        selector: other
    status:
      conditions:
      - lastTransitionTime: "2026-12-31T08:38:49Z"
        message: Failed to upgrade after 1 attempt(s)
        observedGeneration: 2
        reason: RetriesExceeded
        status: "True"
        type: Stalled
      - lastTransitionTime: "2026-12-31T08:38:44Z"
        message: 'Helm upgrade failed for release repair-behind-two-failures/app with
          chart app@1.0.0: server-side apply failed for object repair-behind-two-failures/web
          apps/v1, Kind=Deployment: Deployment.apps "web" is invalid: spec.selector:
          Invalid value: {"matchLabels":{"app":"other"}}: field is immutable'
        observedGeneration: 2
        reason: UpgradeFailed
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-31T08:38:44Z"
        message: 'Helm upgrade failed for release repair-behind-two-failures/app with
          chart app@1.0.0: server-side apply failed for object repair-behind-two-failures/web
          apps/v1, Kind=Deployment: Deployment.apps "web" is invalid: spec.selector:
          Invalid value: {"matchLabels":{"app":"other"}}: field is immutable'
        observedGeneration: 2
        reason: UpgradeFailed
        status: "False"
        type: Released
      failures: 1
      helmChart: repair-behind-two-failures/repair-behind-two-failures-app
      history:
      - action: upgrade
        apiVersion: v2
        chartName: app
        chartVersion: 1.0.0
        configDigest: sha256:1c756a29e963281eab9dc6980e8b69ddab7f8a373da8865c985bc92484c11635
        digest: sha256:57b83e178b8aaff7d4dbad765e03f5a8472796186983895a71270d9d1e7e1d14
        firstDeployed: "2026-12-31T08:38:39Z"
        lastDeployed: "2026-12-31T08:38:43Z"
        name: app
        namespace: repair-behind-two-failures
        status: failed
        version: 2
      - apiVersion: v2
        chartName: app
        chartVersion: 1.0.0
        configDigest: sha256:f2fe7c2e1d13133ab4b6b3cf17d0dd29330cc1d2028a9eab3f4e0d20bb31cc98
        digest: sha256:d44d6b9c0cd448a8ced6da09f49f03134a120ad65a6c6bdf857a62f76d32b5b5
        firstDeployed: "2026-12-31T08:38:39Z"
        lastDeployed: "2026-12-31T08:38:39Z"
        name: app
        namespace: repair-behind-two-failures
        status: deployed
        version: 1
      inventory:
        entries:
        - id: repair-behind-two-failures_host__ConfigMap
          v: v1
        - id: repair-behind-two-failures_web_apps_Deployment
          v: v1
      lastAttemptedConfigDigest: sha256:1c756a29e963281eab9dc6980e8b69ddab7f8a373da8865c985bc92484c11635
      lastAttemptedGeneration: 2
      lastAttemptedReleaseAction: upgrade
      lastAttemptedReleaseActionDuration: 1.147586161s
      lastAttemptedRevision: 1.0.0
      observedGeneration: 2
      storageNamespace: repair-behind-two-failures
      upgradeFailures: 1
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-31T08:38:43Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:upgrade":{"f:disableWait":{}},"f:values":{"f:host":{},"f:selector":{}}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-31T08:38:37Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
