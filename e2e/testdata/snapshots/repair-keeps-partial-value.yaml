# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:adb5ad3227e71212f066e08e9524ea003f7f8200d7e2c71fdb47e5285adbe7c4
objects:
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-31T07:16:48Z"
      labels:
        kubernetes.io/metadata.name: repair-keeps-partial-value
      name: repair-keeps-partial-value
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
        meta.helm.sh/release-namespace: repair-keeps-partial-value
      creationTimestamp: "2026-12-31T07:16:59Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: repair-keeps-partial-value
      name: host
      namespace: repair-keeps-partial-value
      uid: UID_0002
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-31T07:16:59Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:host":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      motd: one two three
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: repair-keeps-partial-value
      creationTimestamp: "2026-12-31T07:16:59Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: repair-keeps-partial-value
      name: settings
      namespace: repair-keeps-partial-value
      uid: UID_0003
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-31T07:17:09Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:motd":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: repair-keeps-partial-value
      creationTimestamp: "2026-12-31T07:16:59Z"
      generation: 1
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: repair-keeps-partial-value
      name: web
      namespace: repair-keeps-partial-value
      uid: UID_0004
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
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"apps/v1","time":"2026-12-31T07:16:59Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:selector":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:name":{}}}}}}}}'
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-31T07:16:58Z"
      labels:
        modifiedAt: "1798701419"
        name: app
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.app.v1
      namespace: repair-keeps-partial-value
      uid: UID_0005
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-31T07:16:59Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: app
        version: 1.0.0
      modtime: "2026-12-31T07:16:57Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: e2FwaVZlcnNpb246IHYxLCBraW5kOiBDb25maWdNYXAsIG1ldGFkYXRhOiB7bmFtZTogaG9zdH0sIGRhdGE6IHtob3N0OiB7eyAuVmFsdWVzLmhvc3QgfX0gfX0K
        modtime: "2026-12-31T07:16:57Z"
        name: templates/host.yaml
      - data: e2FwaVZlcnNpb246IHYxLCBraW5kOiBDb25maWdNYXAsIG1ldGFkYXRhOiB7bmFtZTogc2V0dGluZ3N9LCBkYXRhOiB7bW90ZDoge3sgLlZhbHVlcy5tb3RkIH19IH19Cg==
        modtime: "2026-12-31T07:16:57Z"
        name: templates/settings.yaml
      - data: YXBpVmVyc2lvbjogYXBwcy92MQpraW5kOiBEZXBsb3ltZW50Cm1ldGFkYXRhOiB7bmFtZTogd2VifQpzcGVjOgogIHNlbGVjdG9yOiB7bWF0Y2hMYWJlbHM6IHthcHA6IHt7IC5WYWx1ZXMuc2VsZWN0b3IgfX0gfX0KICB0ZW1wbGF0ZToKICAgIG1ldGFkYXRhOiB7bGFiZWxzOiB7YXBwOiB7eyAuVmFsdWVzLnNlbGVjdG9yIH19IH19CiAgICBzcGVjOiB7Y29udGFpbmVyczogW3tuYW1lOiBtYWluLCBpbWFnZTogInJlZ2lzdHJ5LmV4YW1wbGUuY29tL3dlYjoxLjAifV19Cg==
        modtime: "2026-12-31T07:16:57Z"
        name: templates/web.yaml
      values: null
    config:
      host: heron.example.com
      motd: hello
      selector: web
    info:
      description: Install complete
      first_deployed: "2026-12-31T07:16:57.926655297Z"
      last_deployed: "2026-12-31T07:16:57.926655297Z"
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
          helm.toolkit.fluxcd.io/namespace: repair-keeps-partial-value
        name: host

      ---
      # Source: app/templates/settings.yaml
      apiVersion: v1
      data:
        motd: hello
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: repair-keeps-partial-value
        name: settings

      ---
      # Source: app/templates/web.yaml
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: repair-keeps-partial-value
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
    namespace: repair-keeps-partial-value
    version: 1
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-31T07:17:09Z"
      labels:
        modifiedAt: "1798701419"
        name: app
        owner: helm
        status: failed
        version: "2"
      name: sh.helm.release.v1.app.v2
      namespace: repair-keeps-partial-value
      uid: UID_0006
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-31T07:17:09Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: app
        version: 1.0.0
      modtime: "2026-12-31T07:16:57Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: e2FwaVZlcnNpb246IHYxLCBraW5kOiBDb25maWdNYXAsIG1ldGFkYXRhOiB7bmFtZTogaG9zdH0sIGRhdGE6IHtob3N0OiB7eyAuVmFsdWVzLmhvc3QgfX0gfX0K
        modtime: "2026-12-31T07:16:57Z"
        name: templates/host.yaml
      - data: e2FwaVZlcnNpb246IHYxLCBraW5kOiBDb25maWdNYXAsIG1ldGFkYXRhOiB7bmFtZTogc2V0dGluZ3N9LCBkYXRhOiB7bW90ZDoge3sgLlZhbHVlcy5tb3RkIH19IH19Cg==
        modtime: "2026-12-31T07:16:57Z"
        name: templates/settings.yaml
      - data: YXBpVmVyc2lvbjogYXBwcy92MQpraW5kOiBEZXBsb3ltZW50Cm1ldGFkYXRhOiB7bmFtZTogd2VifQpzcGVjOgogIHNlbGVjdG9yOiB7bWF0Y2hMYWJlbHM6IHthcHA6IHt7IC5WYWx1ZXMuc2VsZWN0b3IgfX0gfX0KICB0ZW1wbGF0ZToKICAgIG1ldGFkYXRhOiB7bGFiZWxzOiB7YXBwOiB7eyAuVmFsdWVzLnNlbGVjdG9yIH19IH19CiAgICBzcGVjOiB7Y29udGFpbmVyczogW3tuYW1lOiBtYWluLCBpbWFnZTogInJlZ2lzdHJ5LmV4YW1wbGUuY29tL3dlYjoxLjAifV19Cg==
        modtime: "2026-12-31T07:16:57Z"
        name: templates/web.yaml
      values: null
    config:
      host: heron.example.com
      motd: one two three
      selector: other
    info:
      description: 'Upgrade "app" failed: server-side apply failed for object repair-keeps-partial-value/web
        apps/v1, Kind=Deployment: Deployment.apps "web" is invalid: spec.selector:
        Invalid value: {"matchLabels":{"app":"other"}}: field is immutable'
      first_deployed: "2026-12-31T07:16:57.926655297Z"
      last_deployed: "2026-12-31T07:17:07.961093235Z"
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
          helm.toolkit.fluxcd.io/namespace: repair-keeps-partial-value
        name: host

      ---
      # Source: app/templates/settings.yaml
      apiVersion: v1
      data:
        motd: one two three
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: repair-keeps-partial-value
        name: settings

      ---
      # Source: app/templates/web.yaml
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: repair-keeps-partial-value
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
    namespace: repair-keeps-partial-value
    version: 2
- object:
    apiVersion: v1
    data:
      DOMAIN: aGVyb24uZXhhbXBsZS5jb20=
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-31T07:16:48Z"
      name: variables
      namespace: repair-keeps-partial-value
      uid: UID_0007
    type: Opaque
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-31T07:16:48Z","fieldsType":"FieldsV1","fieldsV1":{"f:stringData":{"f:DOMAIN":{}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-31T07:16:48Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet
      namespace: repair-keeps-partial-value
      uid: UID_0008
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/repair-keeps-partial-value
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
      namespace: repair-keeps-partial-value
      uid: UID_0009
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/repair-keeps-partial-value
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T07:16:48Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T07:16:49Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-31T07:16:49Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: root
      namespace: repair-keeps-partial-value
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
      targetNamespace: repair-keeps-partial-value
    status:
      conditions:
      - lastTransitionTime: "2026-12-31T07:17:11Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_2'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:422c5870ef143cc2a0bd75acfa7086f84ffde10afe314af8f3e5dd5e5b311b50
        firstReconciled: "2026-12-31T07:17:07Z"
        lastReconciled: "2026-12-31T07:17:11Z"
        lastReconciledDuration: 640.14555ms
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_2
        totalReconciliations: 2
      - digest: sha256:ffed7c6c70eef2ccec9e1bd29227ecefde41908d01ce939dbfb854e2294a4392
        firstReconciled: "2026-12-31T07:16:54Z"
        lastReconciled: "2026-12-31T07:17:01Z"
        lastReconciledDuration: 659.36766ms
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: repair-keeps-partial-value_app_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
      lastAppliedRevision: main@sha1:MAIN_COMMIT_2
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_2
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-31T07:16:49Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:path":{},"f:postBuild":{"f:substituteFrom":{}},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-31T07:16:49Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    app/Chart.yaml: |
      apiVersion: v2
      name: app
      version: 1.0.0
    app/templates/host.yaml: |
      {apiVersion: v1, kind: ConfigMap, metadata: {name: host}, data: {host: {{ .Values.host }} }}
    app/templates/settings.yaml: |
      {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {motd: {{ .Values.motd }} }}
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
      creationTimestamp: "2026-12-31T07:16:55Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: repair-keeps-partial-value
      name: repair-keeps-partial-value-app
      namespace: repair-keeps-partial-value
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
        lastUpdateTime: "2026-12-31T07:16:56Z"
        path: helmchart/repair-keeps-partial-value/repair-keeps-partial-value-app/app-1.0.0.tgz
        revision: 1.0.0
        url: http://ARTIFACT_HOST/helmchart/repair-keeps-partial-value/repair-keeps-partial-value-app/app-1.0.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-31T07:16:57Z"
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
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_2
      url: http://ARTIFACT_HOST/helmchart/repair-keeps-partial-value/repair-keeps-partial-value-app/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T07:16:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T07:16:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-31T07:16:53Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 2
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: repair-keeps-partial-value
      name: app
      namespace: repair-keeps-partial-value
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
      upgrade:
        disableWait: true
      values:
        host: heron.example.com
        motd: one two three
        selector: other
    status:
      conditions:
      - lastTransitionTime: "2026-12-31T07:17:14Z"
        message: Failed to upgrade after 1 attempt(s)
        observedGeneration: 2
        reason: RetriesExceeded
        status: "True"
        type: Stalled
      - lastTransitionTime: "2026-12-31T07:17:09Z"
        message: 'Helm upgrade failed for release repair-keeps-partial-value/app with
          chart app@1.0.0: server-side apply failed for object repair-keeps-partial-value/web
          apps/v1, Kind=Deployment: Deployment.apps "web" is invalid: spec.selector:
          Invalid value: {"matchLabels":{"app":"other"}}: field is immutable'
        observedGeneration: 2
        reason: UpgradeFailed
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-31T07:17:09Z"
        message: 'Helm upgrade failed for release repair-keeps-partial-value/app with
          chart app@1.0.0: server-side apply failed for object repair-keeps-partial-value/web
          apps/v1, Kind=Deployment: Deployment.apps "web" is invalid: spec.selector:
          Invalid value: {"matchLabels":{"app":"other"}}: field is immutable'
        observedGeneration: 2
        reason: UpgradeFailed
        status: "False"
        type: Released
      failures: 1
      helmChart: repair-keeps-partial-value/repair-keeps-partial-value-app
      history:
      - action: upgrade
        apiVersion: v2
        chartName: app
        chartVersion: 1.0.0
        configDigest: sha256:42dcffbc0bae59db371f52afcf95e7fabbdae747f8609c57c0d369d66441123e
        digest: sha256:5bc557cc7f82aafb8afe332de92e38e111c3229f9d54fe16f95c0ddccb22ee5b
        firstDeployed: "2026-12-31T07:16:57Z"
        lastDeployed: "2026-12-31T07:17:07Z"
        name: app
        namespace: repair-keeps-partial-value
        status: failed
        version: 2
      - apiVersion: v2
        chartName: app
        chartVersion: 1.0.0
        configDigest: sha256:709d83f164c1316b493126f37bf651ee5f6b7443af095b11c4eec15a579590d7
        digest: sha256:7a6d1aedcb7b2f58a65c621b939cd2804ab62348f7881bea67c83975267b480d
        firstDeployed: "2026-12-31T07:16:57Z"
        lastDeployed: "2026-12-31T07:16:57Z"
        name: app
        namespace: repair-keeps-partial-value
        status: deployed
        version: 1
      inventory:
        entries:
        - id: repair-keeps-partial-value_host__ConfigMap
          v: v1
        - id: repair-keeps-partial-value_settings__ConfigMap
          v: v1
        - id: repair-keeps-partial-value_web_apps_Deployment
          v: v1
      lastAttemptedConfigDigest: sha256:42dcffbc0bae59db371f52afcf95e7fabbdae747f8609c57c0d369d66441123e
      lastAttemptedGeneration: 2
      lastAttemptedReleaseAction: upgrade
      lastAttemptedReleaseActionDuration: 2.180723744s
      lastAttemptedRevision: 1.0.0
      observedGeneration: 2
      storageNamespace: repair-keeps-partial-value
      upgradeFailures: 1
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-31T07:17:07Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:upgrade":{"f:disableWait":{}},"f:values":{"f:host":{},"f:motd":{},"f:selector":{}}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-31T07:16:54Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
