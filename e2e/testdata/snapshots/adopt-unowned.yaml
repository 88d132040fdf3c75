# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:d6e2420dd110299c8571450ccd026eb39555cd6f1159ec1854c4a021ede35fc0
objects:
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-25T09:37:17Z"
      labels:
        kubernetes.io/metadata.name: adopt-unowned
      name: adopt-unowned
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
        meta.helm.sh/release-namespace: adopt-unowned
      creationTimestamp: "2026-12-25T09:37:24Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: adopt-unowned
      name: app-settings
      namespace: adopt-unowned
      uid: UID_0002
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T09:37:24Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:greeting":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      owner: nobody
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-25T09:37:18Z"
      name: extra
      namespace: adopt-unowned
      uid: UID_0003
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-25T09:37:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:owner":{}}}}'
- object:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: adopt-unowned
      creationTimestamp: "2026-12-25T09:37:24Z"
      generation: 1
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.sh/chart: app-1.0.0
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: adopt-unowned
      name: app
      namespace: adopt-unowned
      uid: UID_0004
    spec:
      progressDeadlineSeconds: 600
      replicas: 1
      revisionHistoryLimit: 10
      selector:
        matchLabels:
          app: app
      strategy:
        rollingUpdate:
          maxSurge: 25%
          maxUnavailable: 25%
        type: RollingUpdate
      template:
        metadata:
          labels:
            app: app
        spec:
          containers:
          - image: registry.example.com/app:1.0.0
            imagePullPolicy: IfNotPresent
            name: app
            resources:
              requests:
                cpu: 500m
            terminationMessagePath: /dev/termination-log
            terminationMessagePolicy: File
          dnsPolicy: ClusterFirst
          restartPolicy: Always
          schedulerName: default-scheduler
          securityContext: {}
          terminationGracePeriodSeconds: 30
    status: {}
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"apps/v1","time":"2026-12-25T09:37:24Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.sh/chart":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:replicas":{},"f:selector":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"app\"}":{".":{},"f:image":{},"f:name":{},"f:resources":{"f:requests":{"f:cpu":{}}}}}}}}}}'
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T09:37:24Z"
      labels:
        modifiedAt: "1798191444"
        name: app
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.app.v1
      namespace: adopt-unowned
      uid: UID_0005
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-25T09:37:24Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        appVersion: 1.0.0
        name: app
        version: 1.0.0
      modtime: "2026-12-25T09:37:22Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogYXBwcy92MQpraW5kOiBEZXBsb3ltZW50Cm1ldGFkYXRhOgogIG5hbWU6IHt7IC5SZWxlYXNlLk5hbWUgfX0KICBsYWJlbHM6CiAgICBoZWxtLnNoL2NoYXJ0OiB7eyBwcmludGYgIiVzLSVzIiAuQ2hhcnQuTmFtZSAuQ2hhcnQuVmVyc2lvbiB8IHJlcGxhY2UgIisiICJfIiB9fQpzcGVjOgogIHJlcGxpY2FzOiB7eyAuVmFsdWVzLnJlcGxpY2FzIH19CiAgc2VsZWN0b3I6CiAgICBtYXRjaExhYmVsczoKICAgICAgYXBwOiB7eyAuVmFsdWVzLnNlbGVjdG9yIHwgZGVmYXVsdCAiYXBwIiB9fQogIHRlbXBsYXRlOgogICAgbWV0YWRhdGE6CiAgICAgIGxhYmVsczoKICAgICAgICBhcHA6IHt7IC5WYWx1ZXMuc2VsZWN0b3IgfCBkZWZhdWx0ICJhcHAiIH19CiAgICBzcGVjOgogICAgICBjb250YWluZXJzOgogICAgICAtIG5hbWU6IGFwcAogICAgICAgIGltYWdlOiB7eyAuVmFsdWVzLmltYWdlLnJlcG9zaXRvcnkgfX06e3sgLlZhbHVlcy5pbWFnZS50YWcgfX0KICAgICAgICByZXNvdXJjZXM6IHt7IHRvSnNvbiAuVmFsdWVzLnJlc291cmNlcyB9fQogICAgICAgIHt7LSB3aXRoIC5WYWx1ZXMuZW52IH19CiAgICAgICAgZW52OgogICAgICAgIHt7LSByYW5nZSAkbmFtZSwgJHZhbHVlIDo9IC4gfX0KICAgICAgICAtIG5hbWU6IHt7ICRuYW1lIH19CiAgICAgICAgICB2YWx1ZToge3sgcXVvdGUgJHZhbHVlIH19CiAgICAgICAge3stIGVuZCB9fQogICAgICAgIHt7LSBlbmQgfX0K
        modtime: "2026-12-25T09:37:22Z"
        name: templates/deployment.yaml
      - data: e3stIGlmIC5WYWx1ZXMuZXh0cmEgfX0KYXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnTWFwCm1ldGFkYXRhOgogIG5hbWU6IGV4dHJhCmRhdGE6CiAgb3duZXI6IGFwcAp7ey0gZW5kIH19Cg==
        modtime: "2026-12-25T09:37:22Z"
        name: templates/extra.yaml
      - data: YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnTWFwCm1ldGFkYXRhOgogIG5hbWU6IHt7IC5SZWxlYXNlLk5hbWUgfX0tc2V0dGluZ3MKZGF0YToKICBncmVldGluZzoge3sgcXVvdGUgLlZhbHVlcy5ncmVldGluZyB9fQo=
        modtime: "2026-12-25T09:37:22Z"
        name: templates/settings.yaml
      values:
        env: {}
        greeting: hello
        image:
          repository: registry.example.com/app
          tag: 1.0.0
        replicas: 1
        resources:
          requests:
            cpu: 500m
    info:
      description: Install complete
      first_deployed: "2026-12-25T09:37:23.640454856Z"
      last_deployed: "2026-12-25T09:37:23.640454856Z"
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
          helm.toolkit.fluxcd.io/namespace: adopt-unowned
        name: app-settings

      ---
      # Source: app/templates/deployment.yaml
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        labels:
          helm.sh/chart: app-1.0.0
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: adopt-unowned
        name: app
      spec:
        replicas: 1
        selector:
          matchLabels:
            app: app
        template:
          metadata:
            labels:
              app: app
          spec:
            containers:
            - image: registry.example.com/app:1.0.0
              name: app
              resources:
                requests:
                  cpu: 500m

    name: app
    namespace: adopt-unowned
    version: 1
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-25T09:37:17Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet
      namespace: adopt-unowned
      uid: UID_0006
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/adopt-unowned
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T09:37:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T09:37:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-25T09:37:18Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet-staging
      namespace: adopt-unowned
      uid: UID_0007
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/adopt-unowned
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T09:37:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T09:37:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-25T09:37:18Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: root
      namespace: adopt-unowned
      uid: UID_0008
    spec:
      force: false
      interval: 1h
      path: ./apps
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
      targetNamespace: adopt-unowned
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T09:37:25Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:9c187d7bc4487babab806ebe14e7b08338b3660e1ca5a70064e67198dd4049dd
        firstReconciled: "2026-12-25T09:37:20Z"
        lastReconciled: "2026-12-25T09:37:25Z"
        lastReconciledDuration: 392.375038ms
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 3
      inventory:
        entries:
        - id: adopt-unowned_app_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T09:37:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T09:37:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    app/Chart.yaml: |
      apiVersion: v2
      appVersion: 1.0.0
      name: app
      version: 1.0.0
    app/templates/deployment.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: {{ .Release.Name }}
        labels:
          helm.sh/chart: {{ printf "%s-%s" .Chart.Name .Chart.Version | replace "+" "_" }}
      spec:
        replicas: {{ .Values.replicas }}
        selector:
          matchLabels:
            app: {{ .Values.selector | default "app" }}
        template:
          metadata:
            labels:
              app: {{ .Values.selector | default "app" }}
          spec:
            containers:
            - name: app
              image: {{ .Values.image.repository }}:{{ .Values.image.tag }}
              resources: {{ toJson .Values.resources }}
              {{- with .Values.env }}
              env:
              {{- range $name, $value := . }}
              - name: {{ $name }}
                value: {{ quote $value }}
              {{- end }}
              {{- end }}
    app/templates/extra.yaml: |
      {{- if .Values.extra }}
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: extra
      data:
        owner: app
      {{- end }}
    app/templates/settings.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: {{ .Release.Name }}-settings
      data:
        greeting: {{ quote .Values.greeting }}
    app/values.yaml: |
      replicas: 1
      image:
        repository: registry.example.com/app
        tag: 1.0.0
      resources:
        requests:
          cpu: 500m
      env: {}
      greeting: hello
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata:
      creationTimestamp: "2026-12-25T09:37:21Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: adopt-unowned
      name: adopt-unowned-app
      namespace: adopt-unowned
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
        lastUpdateTime: "2026-12-25T09:37:22Z"
        path: helmchart/adopt-unowned/adopt-unowned-app/app-1.0.0.tgz
        revision: 1.0.0
        url: http://ARTIFACT_HOST/helmchart/adopt-unowned/adopt-unowned-app/app-1.0.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-25T09:37:22Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T09:37:22Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: app
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_1
      url: http://ARTIFACT_HOST/helmchart/adopt-unowned/adopt-unowned-app/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T09:37:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T09:37:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-25T09:37:20Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: adopt-unowned
      name: app
      namespace: adopt-unowned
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
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T09:37:24Z"
        message: Helm install succeeded for release adopt-unowned/app.v1 with chart
          app@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T09:37:24Z"
        message: Helm install succeeded for release adopt-unowned/app.v1 with chart
          app@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: adopt-unowned/adopt-unowned-app
      history:
      - action: install
        apiVersion: v2
        appVersion: 1.0.0
        chartName: app
        chartVersion: 1.0.0
        configDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
        digest: sha256:8ca2114816ac6666c43e74d987428770b3e9db986856681b9a393a49b848e17b
        firstDeployed: "2026-12-25T09:37:23Z"
        lastDeployed: "2026-12-25T09:37:23Z"
        name: app
        namespace: adopt-unowned
        status: deployed
        version: 1
      inventory:
        entries:
        - id: adopt-unowned_app-settings__ConfigMap
          v: v1
        - id: adopt-unowned_app_apps_Deployment
          v: v1
      lastAttemptedConfigDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 917.695041ms
      lastAttemptedRevision: 1.0.0
      observedGeneration: 1
      storageNamespace: adopt-unowned
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T09:37:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:uninstall":{"f:disableWait":{}},"f:upgrade":{"f:disableWait":{}}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T09:37:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
