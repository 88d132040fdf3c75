# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:c8032287b623e55d8d15666ea22b798f2e5fe40cc2970e5723dd8f1fef7fcb42
objects:
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-25T09:37:34Z"
      labels:
        kubernetes.io/metadata.name: oci-chart
      name: oci-chart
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
        meta.helm.sh/release-namespace: oci-chart
      creationTimestamp: "2026-12-25T09:37:37Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: oci-chart
      name: app-settings
      namespace: oci-chart
      uid: UID_0002
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T09:37:37Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:greeting":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: oci-chart
      creationTimestamp: "2026-12-25T09:37:37Z"
      generation: 1
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.sh/chart: app-1.0.0_a4cb7f955401
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: oci-chart
      name: app
      namespace: oci-chart
      uid: UID_0003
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
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"apps/v1","time":"2026-12-25T09:37:37Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.sh/chart":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:replicas":{},"f:selector":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"app\"}":{".":{},"f:image":{},"f:name":{},"f:resources":{"f:requests":{"f:cpu":{}}}}}}}}}}'
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T09:37:37Z"
      labels:
        modifiedAt: "1798191457"
        name: app
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.app.v1
      namespace: oci-chart
      uid: UID_0004
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-25T09:37:37Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        appVersion: 1.0.0
        name: app
        version: 1.0.0+a4cb7f955401
      modtime: "1970-01-01T00:00:00Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogYXBwcy92MQpraW5kOiBEZXBsb3ltZW50Cm1ldGFkYXRhOgogIG5hbWU6IHt7IC5SZWxlYXNlLk5hbWUgfX0KICBsYWJlbHM6CiAgICBoZWxtLnNoL2NoYXJ0OiB7eyBwcmludGYgIiVzLSVzIiAuQ2hhcnQuTmFtZSAuQ2hhcnQuVmVyc2lvbiB8IHJlcGxhY2UgIisiICJfIiB9fQpzcGVjOgogIHJlcGxpY2FzOiB7eyAuVmFsdWVzLnJlcGxpY2FzIH19CiAgc2VsZWN0b3I6CiAgICBtYXRjaExhYmVsczoKICAgICAgYXBwOiB7eyAuVmFsdWVzLnNlbGVjdG9yIHwgZGVmYXVsdCAiYXBwIiB9fQogIHRlbXBsYXRlOgogICAgbWV0YWRhdGE6CiAgICAgIGxhYmVsczoKICAgICAgICBhcHA6IHt7IC5WYWx1ZXMuc2VsZWN0b3IgfCBkZWZhdWx0ICJhcHAiIH19CiAgICBzcGVjOgogICAgICBjb250YWluZXJzOgogICAgICAtIG5hbWU6IGFwcAogICAgICAgIGltYWdlOiB7eyAuVmFsdWVzLmltYWdlLnJlcG9zaXRvcnkgfX06e3sgLlZhbHVlcy5pbWFnZS50YWcgfX0KICAgICAgICByZXNvdXJjZXM6IHt7IHRvSnNvbiAuVmFsdWVzLnJlc291cmNlcyB9fQogICAgICAgIHt7LSB3aXRoIC5WYWx1ZXMuZW52IH19CiAgICAgICAgZW52OgogICAgICAgIHt7LSByYW5nZSAkbmFtZSwgJHZhbHVlIDo9IC4gfX0KICAgICAgICAtIG5hbWU6IHt7ICRuYW1lIH19CiAgICAgICAgICB2YWx1ZToge3sgcXVvdGUgJHZhbHVlIH19CiAgICAgICAge3stIGVuZCB9fQogICAgICAgIHt7LSBlbmQgfX0K
        modtime: "1970-01-01T00:00:00Z"
        name: templates/deployment.yaml
      - data: YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnTWFwCm1ldGFkYXRhOgogIG5hbWU6IHt7IC5SZWxlYXNlLk5hbWUgfX0tc2V0dGluZ3MKZGF0YToKICBncmVldGluZzoge3sgcXVvdGUgLlZhbHVlcy5ncmVldGluZyB9fQo=
        modtime: "1970-01-01T00:00:00Z"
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
      first_deployed: "2026-12-25T09:37:37.275195578Z"
      last_deployed: "2026-12-25T09:37:37.275195578Z"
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
          helm.toolkit.fluxcd.io/namespace: oci-chart
        name: app-settings

      ---
      # Source: app/templates/deployment.yaml
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        labels:
          helm.sh/chart: app-1.0.0_a4cb7f955401
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: oci-chart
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
    namespace: oci-chart
    version: 1
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-25T09:37:34Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet
      namespace: oci-chart
      uid: UID_0005
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/oci-chart
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T09:37:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T09:37:35Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-25T09:37:35Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet-staging
      namespace: oci-chart
      uid: UID_0006
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/oci-chart
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T09:37:35Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T09:37:35Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-25T09:37:35Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: root
      namespace: oci-chart
      uid: UID_0007
    spec:
      force: false
      interval: 1h
      path: ./apps
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
      targetNamespace: oci-chart
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T09:37:38Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:9ec164fb89b8319543338399d47adfef43f7974ddc418afcf002db55be8f35ca
        firstReconciled: "2026-12-25T09:37:35Z"
        lastReconciled: "2026-12-25T09:37:38Z"
        lastReconciledDuration: 222.09672ms
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: oci-chart_app_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
        - id: oci-chart_app_source.toolkit.fluxcd.io_OCIRepository
          v: v1
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T09:37:35Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T09:37:35Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: OCIRepository
    metadata:
      creationTimestamp: "2026-12-25T09:37:35Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: oci-chart
      name: app
      namespace: oci-chart
      uid: UID_0008
    spec:
      insecure: true
      interval: 1h
      layerSelector:
        mediaType: application/vnd.cncf.helm.chart.content.v1.tar+gzip
        operation: copy
      provider: generic
      ref:
        tag: 1.0.0
      timeout: 60s
      url: oci://LAB_HOST/oci-chart/app
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T09:37:35Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:insecure":{},"f:interval":{},"f:layerSelector":{"f:mediaType":{},"f:operation":{}},"f:ref":{"f:tag":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T09:37:36Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-25T09:37:35Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: oci-chart
      name: app
      namespace: oci-chart
      uid: UID_0009
    spec:
      chartRef:
        kind: OCIRepository
        name: app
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
      - lastTransitionTime: "2026-12-25T09:37:37Z"
        message: Helm install succeeded for release oci-chart/app.v1 with chart app@1.0.0+a4cb7f955401
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T09:37:37Z"
        message: Helm install succeeded for release oci-chart/app.v1 with chart app@1.0.0+a4cb7f955401
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      history:
      - action: install
        apiVersion: v2
        appVersion: 1.0.0
        chartName: app
        chartVersion: 1.0.0+a4cb7f955401
        configDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
        digest: sha256:1b76a50b2ac4162d6133ec62629c3528bd6a649ae5aa060421e3b1faab4214d7
        firstDeployed: "2026-12-25T09:37:37Z"
        lastDeployed: "2026-12-25T09:37:37Z"
        name: app
        namespace: oci-chart
        ociDigest: sha256:a4cb7f955401a0775b7a31b4d52cb3234535cecc6174a34604967ce3f2d73e38
        status: deployed
        version: 1
      inventory:
        entries:
        - id: oci-chart_app-settings__ConfigMap
          v: v1
        - id: oci-chart_app_apps_Deployment
          v: v1
      lastAttemptedConfigDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 326.009709ms
      lastAttemptedRevision: 1.0.0+a4cb7f955401
      lastAttemptedRevisionDigest: sha256:a4cb7f955401a0775b7a31b4d52cb3234535cecc6174a34604967ce3f2d73e38
      observedGeneration: 1
      storageNamespace: oci-chart
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T09:37:35Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chartRef":{"f:kind":{},"f:name":{}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:uninstall":{"f:disableWait":{}},"f:upgrade":{"f:disableWait":{}}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T09:37:35Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
