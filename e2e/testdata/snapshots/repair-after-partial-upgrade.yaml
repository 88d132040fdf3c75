# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:65e8333689ae42f8a0885a478d49cb833a34eff4417ad3df8c00617aed2e3333
objects:
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-31T04:44:10Z"
      labels:
        kubernetes.io/metadata.name: repair-after-partial-upgrade
      name: repair-after-partial-upgrade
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
      level: debug
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: repair-after-partial-upgrade
        note: common
      creationTimestamp: "2026-12-31T04:44:14Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: repair-after-partial-upgrade
      name: settings
      namespace: repair-after-partial-upgrade
      uid: UID_0002
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-31T04:44:19Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:host":{},"f:level":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{},"f:note":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: repair-after-partial-upgrade
      creationTimestamp: "2026-12-31T04:44:14Z"
      generation: 1
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: repair-after-partial-upgrade
      name: web
      namespace: repair-after-partial-upgrade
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
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"apps/v1","time":"2026-12-31T04:44:14Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:selector":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:name":{}}}}}}}}'
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-31T04:44:14Z"
      labels:
        modifiedAt: "1798692254"
        name: app
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.app.v1
      namespace: repair-after-partial-upgrade
      uid: UID_0004
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-31T04:44:14Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: app
        version: 1.0.0
      modtime: "2026-12-31T04:44:14Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: e2FwaVZlcnNpb246IHYxLCBraW5kOiBDb25maWdNYXAsIG1ldGFkYXRhOiB7bmFtZTogc2V0dGluZ3N9LCBkYXRhOiB7aG9zdDoge3sgLlZhbHVlcy5ob3N0IH19LCBsZXZlbDoge3sgLlZhbHVlcy5sZXZlbCB9fSB9fQo=
        modtime: "2026-12-31T04:44:14Z"
        name: templates/settings.yaml
      - data: YXBpVmVyc2lvbjogYXBwcy92MQpraW5kOiBEZXBsb3ltZW50Cm1ldGFkYXRhOiB7bmFtZTogd2VifQpzcGVjOgogIHNlbGVjdG9yOiB7bWF0Y2hMYWJlbHM6IHthcHA6IHt7IC5WYWx1ZXMuc2VsZWN0b3IgfX0gfX0KICB0ZW1wbGF0ZToKICAgIG1ldGFkYXRhOiB7bGFiZWxzOiB7YXBwOiB7eyAuVmFsdWVzLnNlbGVjdG9yIH19IH19CiAgICBzcGVjOiB7Y29udGFpbmVyczogW3tuYW1lOiBtYWluLCBpbWFnZTogInJlZ2lzdHJ5LmV4YW1wbGUuY29tL3dlYjoxLjAifV19Cg==
        modtime: "2026-12-31T04:44:14Z"
        name: templates/web.yaml
      values: null
    config:
      host: heron.example.com
      level: debug
      selector: web
    info:
      description: Install complete
      first_deployed: "2026-12-31T04:44:14.015219097Z"
      last_deployed: "2026-12-31T04:44:14.015219097Z"
      status: deployed
    manifest: |+
      ---
      # Source: app/templates/settings.yaml
      apiVersion: v1
      data:
        host: heron.example.com
        level: debug
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: repair-after-partial-upgrade
        name: settings

      ---
      # Source: app/templates/web.yaml
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: repair-after-partial-upgrade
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
    namespace: repair-after-partial-upgrade
    version: 1
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-31T04:44:19Z"
      labels:
        modifiedAt: "1798692254"
        name: app
        owner: helm
        status: failed
        version: "2"
      name: sh.helm.release.v1.app.v2
      namespace: repair-after-partial-upgrade
      uid: UID_0005
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-31T04:44:19Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: app
        version: 1.0.0
      modtime: "2026-12-31T04:44:14Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: e2FwaVZlcnNpb246IHYxLCBraW5kOiBDb25maWdNYXAsIG1ldGFkYXRhOiB7bmFtZTogc2V0dGluZ3N9LCBkYXRhOiB7aG9zdDoge3sgLlZhbHVlcy5ob3N0IH19LCBsZXZlbDoge3sgLlZhbHVlcy5sZXZlbCB9fSB9fQo=
        modtime: "2026-12-31T04:44:14Z"
        name: templates/settings.yaml
      - data: YXBpVmVyc2lvbjogYXBwcy92MQpraW5kOiBEZXBsb3ltZW50Cm1ldGFkYXRhOiB7bmFtZTogd2VifQpzcGVjOgogIHNlbGVjdG9yOiB7bWF0Y2hMYWJlbHM6IHthcHA6IHt7IC5WYWx1ZXMuc2VsZWN0b3IgfX0gfX0KICB0ZW1wbGF0ZToKICAgIG1ldGFkYXRhOiB7bGFiZWxzOiB7YXBwOiB7eyAuVmFsdWVzLnNlbGVjdG9yIH19IH19CiAgICBzcGVjOiB7Y29udGFpbmVyczogW3tuYW1lOiBtYWluLCBpbWFnZTogInJlZ2lzdHJ5LmV4YW1wbGUuY29tL3dlYjoxLjAifV19Cg==
        modtime: "2026-12-31T04:44:14Z"
        name: templates/web.yaml
      values: null
    config:
      host: heron.example.com
      level: debug
      selector: other
    info:
      description: 'Upgrade "app" failed: server-side apply failed for object repair-after-partial-upgrade/web
        apps/v1, Kind=Deployment: Deployment.apps "web" is invalid: spec.selector:
        Invalid value: {"matchLabels":{"app":"other"}}: field is immutable'
      first_deployed: "2026-12-31T04:44:14.015219097Z"
      last_deployed: "2026-12-31T04:44:18.277071109Z"
      status: failed
    manifest: |+
      ---
      # Source: app/templates/settings.yaml
      apiVersion: v1
      data:
        host: heron.example.com
        level: debug
      kind: ConfigMap
      metadata:
        annotations:
          note: common
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: repair-after-partial-upgrade
        name: settings

      ---
      # Source: app/templates/web.yaml
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        annotations:
          note: common
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: repair-after-partial-upgrade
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
    namespace: repair-after-partial-upgrade
    version: 2
- object:
    apiVersion: v1
    data:
      DOMAIN: aGVyb24uZXhhbXBsZS5jb20=
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-31T04:44:10Z"
      name: variables
      namespace: repair-after-partial-upgrade
      uid: UID_0006
    type: Opaque
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-31T04:44:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:stringData":{"f:DOMAIN":{}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-31T04:44:10Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet
      namespace: repair-after-partial-upgrade
      uid: UID_0007
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/repair-after-partial-upgrade
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T04:44:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T04:44:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-31T04:44:10Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet-staging
      namespace: repair-after-partial-upgrade
      uid: UID_0008
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/repair-after-partial-upgrade
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T04:44:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T04:44:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-31T04:44:10Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: root
      namespace: repair-after-partial-upgrade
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
      targetNamespace: repair-after-partial-upgrade
    status:
      conditions:
      - lastTransitionTime: "2026-12-31T04:44:20Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_2'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:fb286f3cc7426475440e0cd3b8fb9b533932935d755433c18e510a71413ef8e8
        firstReconciled: "2026-12-31T04:44:17Z"
        lastReconciled: "2026-12-31T04:44:20Z"
        lastReconciledDuration: 252.870907ms
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_2
        totalReconciliations: 3
      - digest: sha256:1bcc7f717d9ac1e46fb677820ee7aa90581f2d16f89db7347f2a6130866162cd
        firstReconciled: "2026-12-31T04:44:11Z"
        lastReconciled: "2026-12-31T04:44:15Z"
        lastReconciledDuration: 282.055845ms
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: repair-after-partial-upgrade_app_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
      lastAppliedRevision: main@sha1:MAIN_COMMIT_2
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_2
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-31T04:44:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:path":{},"f:postBuild":{"f:substituteFrom":{}},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-31T04:44:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    app/Chart.yaml: |
      apiVersion: v2
      name: app
      version: 1.0.0
    app/templates/settings.yaml: |
      {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {host: {{ .Values.host }}, level: {{ .Values.level }} }}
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
      creationTimestamp: "2026-12-31T04:44:12Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: repair-after-partial-upgrade
      name: repair-after-partial-upgrade-app
      namespace: repair-after-partial-upgrade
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
        lastUpdateTime: "2026-12-31T04:44:13Z"
        path: helmchart/repair-after-partial-upgrade/repair-after-partial-upgrade-app/app-1.0.0.tgz
        revision: 1.0.0
        url: http://ARTIFACT_HOST/helmchart/repair-after-partial-upgrade/repair-after-partial-upgrade-app/app-1.0.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-31T04:44:13Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T04:44:13Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: app
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_2
      url: http://ARTIFACT_HOST/helmchart/repair-after-partial-upgrade/repair-after-partial-upgrade-app/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T04:44:12Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T04:44:12Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-31T04:44:11Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 2
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: repair-after-partial-upgrade
      name: app
      namespace: repair-after-partial-upgrade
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
      commonMetadata:
        annotations:
          note: common
      install:
        disableWait: true
      interval: 1h
      upgrade:
        disableWait: true
      values:
        host: heron.example.com
        level: debug
        selector: other
    status:
      conditions:
      - lastTransitionTime: "2026-12-31T04:44:21Z"
        message: Failed to upgrade after 1 attempt(s)
        observedGeneration: 2
        reason: RetriesExceeded
        status: "True"
        type: Stalled
      - lastTransitionTime: "2026-12-31T04:44:19Z"
        message: 'Helm upgrade failed for release repair-after-partial-upgrade/app
          with chart app@1.0.0: server-side apply failed for object repair-after-partial-upgrade/web
          apps/v1, Kind=Deployment: Deployment.apps "web" is invalid: spec.selector:
          Invalid value: {"matchLabels":{"app":"other"}}: field is immutable'
        observedGeneration: 2
        reason: UpgradeFailed
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-31T04:44:19Z"
        message: 'Helm upgrade failed for release repair-after-partial-upgrade/app
          with chart app@1.0.0: server-side apply failed for object repair-after-partial-upgrade/web
          apps/v1, Kind=Deployment: Deployment.apps "web" is invalid: spec.selector:
          Invalid value: {"matchLabels":{"app":"other"}}: field is immutable'
        observedGeneration: 2
        reason: UpgradeFailed
        status: "False"
        type: Released
      failures: 1
      helmChart: repair-after-partial-upgrade/repair-after-partial-upgrade-app
      history:
      - action: upgrade
        apiVersion: v2
        chartName: app
        chartVersion: 1.0.0
        configDigest: sha256:20d83fc8abea1d7c0c9cba8243d3cee4386bad20bb44a27b46133aebf1cd48cd
        digest: sha256:d1413a2c519692e3cb3d9b7949346bfa7e7548201be0e310170cdf9f2055a17a
        firstDeployed: "2026-12-31T04:44:14Z"
        lastDeployed: "2026-12-31T04:44:18Z"
        name: app
        namespace: repair-after-partial-upgrade
        status: failed
        version: 2
      - apiVersion: v2
        chartName: app
        chartVersion: 1.0.0
        configDigest: sha256:59ea3e3c74e9af76ba33deb698b77798415b9656d8ade565547d0c6f926f1f3e
        digest: sha256:3afaa4fead26b86f00e8c3a486d0852186763dec5e038c1fcdf40f32d54f310e
        firstDeployed: "2026-12-31T04:44:14Z"
        lastDeployed: "2026-12-31T04:44:14Z"
        name: app
        namespace: repair-after-partial-upgrade
        status: deployed
        version: 1
      inventory:
        entries:
        - id: repair-after-partial-upgrade_settings__ConfigMap
          v: v1
        - id: repair-after-partial-upgrade_web_apps_Deployment
          v: v1
      lastAttemptedConfigDigest: sha256:20d83fc8abea1d7c0c9cba8243d3cee4386bad20bb44a27b46133aebf1cd48cd
      lastAttemptedGeneration: 2
      lastAttemptedReleaseAction: upgrade
      lastAttemptedReleaseActionDuration: 1.449391407s
      lastAttemptedRevision: 1.0.0
      observedCommonMetadataDigest: sha256:32c3713730825fe3704153003bb84a152e6edad8fc6adfbbdd6df3a65446ce28
      observedGeneration: 2
      storageNamespace: repair-after-partial-upgrade
      upgradeFailures: 1
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-31T04:44:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:commonMetadata":{"f:annotations":{"f:note":{}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:upgrade":{"f:disableWait":{}},"f:values":{"f:host":{},"f:level":{},"f:selector":{}}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-31T04:44:11Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
