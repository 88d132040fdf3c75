# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:c3525e6314b4371fb17b87640cb84b170fe768ae77b98f0f79dfe24d96a5dbdb
objects:
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-31T11:03:27Z"
      labels:
        kubernetes.io/metadata.name: faked-failure-stays
      name: faked-failure-stays
      uid: UID_0001
    spec:
      finalizers:
      - kubernetes
    status:
      phase: Active
- object:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: faked-failure-stays
      creationTimestamp: "2026-12-31T11:03:30Z"
      generation: 1
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: faked-failure-stays
      name: web
      namespace: faked-failure-stays
      uid: UID_0002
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
            tenant: plum-otter-4711
        spec:
          containers:
          - image: registry.example.com/web:1.0
            imagePullPolicy: IfNotPresent
            name: web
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
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"apps/v1","time":"2026-12-31T11:03:30Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:selector":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{},"f:tenant":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"web\"}":{".":{},"f:image":{},"f:name":{}}}}}}}}'
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-31T11:03:30Z"
      labels:
        modifiedAt: "1798715010"
        name: app
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.app.v1
      namespace: faked-failure-stays
      uid: UID_0003
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-31T11:03:30Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: app
        version: 1.0.0
      modtime: "2026-12-31T11:03:30Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogYXBwcy92MQpraW5kOiBEZXBsb3ltZW50Cm1ldGFkYXRhOiB7bmFtZTogd2VifQpzcGVjOgogIHNlbGVjdG9yOiB7bWF0Y2hMYWJlbHM6IHthcHA6IHdlYn19CiAgdGVtcGxhdGU6CiAgICBtZXRhZGF0YToge2xhYmVsczoge2FwcDogd2ViLCB0ZW5hbnQ6IHt7IC5WYWx1ZXMudGVuYW50IH19IH19CiAgICBzcGVjOiB7Y29udGFpbmVyczogW3tuYW1lOiB3ZWIsIGltYWdlOiAicmVnaXN0cnkuZXhhbXBsZS5jb20vd2ViOjEuMCJ9XX0K
        modtime: "2026-12-31T11:03:30Z"
        name: templates/web.yaml
      values: null
    config:
      tenant: plum-otter-4711
    info:
      description: Install complete
      first_deployed: "2026-12-31T11:03:30.205653473Z"
      last_deployed: "2026-12-31T11:03:30.205653473Z"
      status: deployed
    manifest: |+
      ---
      # Source: app/templates/web.yaml
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: faked-failure-stays
        name: web
      spec:
        selector:
          matchLabels:
            app: web
        template:
          metadata:
            labels:
              app: web
              tenant: plum-otter-4711
          spec:
            containers:
            - image: registry.example.com/web:1.0
              name: web

    name: app
    namespace: faked-failure-stays
    version: 1
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-31T11:03:32Z"
      labels:
        modifiedAt: "1798715010"
        name: app
        owner: helm
        status: failed
        version: "2"
      name: sh.helm.release.v1.app.v2
      namespace: faked-failure-stays
      uid: UID_0004
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-31T11:03:32Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: app
        version: 1.1.0
      modtime: "2026-12-31T11:03:32Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogYXBwcy92MQpraW5kOiBEZXBsb3ltZW50Cm1ldGFkYXRhOiB7bmFtZTogd2VifQpzcGVjOgogIHN0cmF0ZWd5OiB7dHlwZTogUmVjcmVhdGV9CiAgc2VsZWN0b3I6IHttYXRjaExhYmVsczoge2FwcDogd2VifX0KICB0ZW1wbGF0ZToKICAgIG1ldGFkYXRhOiB7bGFiZWxzOiB7YXBwOiB3ZWIsIHRlbmFudDoge3sgLlZhbHVlcy50ZW5hbnQgfX0gfX0KICAgIHNwZWM6IHtjb250YWluZXJzOiBbe25hbWU6IHdlYiwgaW1hZ2U6ICJyZWdpc3RyeS5leGFtcGxlLmNvbS93ZWI6MS4wIn1dfQo=
        modtime: "2026-12-31T11:03:32Z"
        name: templates/web.yaml
      values: null
    config:
      tenant: plum-otter-4711
    info:
      description: 'Upgrade "app" failed: server-side apply failed for object faked-failure-stays/web
        apps/v1, Kind=Deployment: Deployment.apps "web" is invalid: spec.strategy.rollingUpdate:
        Forbidden: may not be specified when strategy `type` is ''Recreate'''
      first_deployed: "2026-12-31T11:03:30.205653473Z"
      last_deployed: "2026-12-31T11:03:32.469636792Z"
      status: failed
    manifest: |+
      ---
      # Source: app/templates/web.yaml
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: faked-failure-stays
        name: web
      spec:
        selector:
          matchLabels:
            app: web
        strategy:
          type: Recreate
        template:
          metadata:
            labels:
              app: web
              tenant: plum-otter-4711
          spec:
            containers:
            - image: registry.example.com/web:1.0
              name: web

    name: app
    namespace: faked-failure-stays
    version: 2
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-31T11:03:36Z"
      labels:
        modifiedAt: "1798715010"
        name: app
        owner: helm
        status: failed
        version: "3"
      name: sh.helm.release.v1.app.v3
      namespace: faked-failure-stays
      uid: UID_0005
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-31T11:03:36Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: app
        version: 1.1.0
      modtime: "2026-12-31T11:03:32Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogYXBwcy92MQpraW5kOiBEZXBsb3ltZW50Cm1ldGFkYXRhOiB7bmFtZTogd2VifQpzcGVjOgogIHN0cmF0ZWd5OiB7dHlwZTogUmVjcmVhdGV9CiAgc2VsZWN0b3I6IHttYXRjaExhYmVsczoge2FwcDogd2VifX0KICB0ZW1wbGF0ZToKICAgIG1ldGFkYXRhOiB7bGFiZWxzOiB7YXBwOiB3ZWIsIHRlbmFudDoge3sgLlZhbHVlcy50ZW5hbnQgfX0gfX0KICAgIHNwZWM6IHtjb250YWluZXJzOiBbe25hbWU6IHdlYiwgaW1hZ2U6ICJyZWdpc3RyeS5leGFtcGxlLmNvbS93ZWI6MS4wIn1dfQo=
        modtime: "2026-12-31T11:03:32Z"
        name: templates/web.yaml
      values: null
    config:
      tenant: pear-heron-9052
    info:
      description: 'Upgrade "app" failed: server-side apply failed for object faked-failure-stays/web
        apps/v1, Kind=Deployment: Deployment.apps "web" is invalid: spec.strategy.rollingUpdate:
        Forbidden: may not be specified when strategy `type` is ''Recreate'''
      first_deployed: "2026-12-31T11:03:30.205653473Z"
      last_deployed: "2026-12-31T11:03:36.221495203Z"
      status: failed
    manifest: |+
      ---
      # Source: app/templates/web.yaml
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: faked-failure-stays
        name: web
      spec:
        selector:
          matchLabels:
            app: web
        strategy:
          type: Recreate
        template:
          metadata:
            labels:
              app: web
              tenant: pear-heron-9052
          spec:
            containers:
            - image: registry.example.com/web:1.0
              name: web

    name: app
    namespace: faked-failure-stays
    version: 3
- object:
    apiVersion: v1
    data:
      TENANT: cGVhci1oZXJvbi05MDUy
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-31T11:03:27Z"
      name: variables
      namespace: faked-failure-stays
      uid: UID_0006
    type: Opaque
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-31T11:03:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:stringData":{"f:TENANT":{}}}}'
  - '{"manager":"kubectl-edit","operation":"Update","apiVersion":"v1","time":"2026-12-31T11:03:35Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:TENANT":{}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-31T11:03:27Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet
      namespace: faked-failure-stays
      uid: UID_0007
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/faked-failure-stays
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T11:03:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T11:03:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-31T11:03:27Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet-staging
      namespace: faked-failure-stays
      uid: UID_0008
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/faked-failure-stays
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T11:03:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T11:03:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-31T11:03:27Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: root
      namespace: faked-failure-stays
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
      targetNamespace: faked-failure-stays
    status:
      conditions:
      - lastTransitionTime: "2026-12-31T11:03:37Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_2'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:d667f79ef45d3d9518a52d2a63c4272c5ec1fa946aa575bcec3307bd3716dc15
        firstReconciled: "2026-12-31T11:03:35Z"
        lastReconciled: "2026-12-31T11:03:37Z"
        lastReconciledDuration: 191.359962ms
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_2
        totalReconciliations: 2
      - digest: sha256:70f88de6f5820cf70fc6bad4881f171551d98b1a8e7e16c4c9235e12b43adfe8
        firstReconciled: "2026-12-31T11:03:28Z"
        lastReconciled: "2026-12-31T11:03:34Z"
        lastReconciledDuration: 195.113401ms
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_2
        totalReconciliations: 5
      inventory:
        entries:
        - id: faked-failure-stays_app_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
      lastAppliedRevision: main@sha1:MAIN_COMMIT_2
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_2
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-31T11:03:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:path":{},"f:postBuild":{"f:substituteFrom":{}},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-31T11:03:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    app/Chart.yaml: |
      apiVersion: v2
      name: app
      version: 1.1.0
    app/templates/web.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata: {name: web}
      spec:
        strategy: {type: Recreate}
        selector: {matchLabels: {app: web}}
        template:
          metadata: {labels: {app: web, tenant: {{ .Values.tenant }} }}
          spec: {containers: [{name: web, image: "registry.example.com/web:1.0"}]}
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata:
      creationTimestamp: "2026-12-31T11:03:29Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: faked-failure-stays
      name: faked-failure-stays-app
      namespace: faked-failure-stays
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
        lastUpdateTime: "2026-12-31T11:03:31Z"
        path: helmchart/faked-failure-stays/faked-failure-stays-app/app-1.1.0.tgz
        revision: 1.1.0
        url: http://ARTIFACT_HOST/helmchart/faked-failure-stays/faked-failure-stays-app/app-1.1.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-31T11:03:31Z"
        message: packaged 'app' chart with version '1.1.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T11:03:31Z"
        message: packaged 'app' chart with version '1.1.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: app
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_2
      url: http://ARTIFACT_HOST/helmchart/faked-failure-stays/faked-failure-stays-app/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T11:03:29Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T11:03:29Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-31T11:03:28Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 2
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: faked-failure-stays
      name: app
      namespace: faked-failure-stays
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
        tenant: pear-heron-9052
    status:
      conditions:
      - lastTransitionTime: "2026-12-31T11:03:37Z"
        message: Failed to upgrade after 1 attempt(s)
        observedGeneration: 2
        reason: RetriesExceeded
        status: "True"
        type: Stalled
      - lastTransitionTime: "2026-12-31T11:03:36Z"
        message: 'Helm upgrade failed for release faked-failure-stays/app with chart
          app@1.1.0: server-side apply failed for object faked-failure-stays/web apps/v1,
          Kind=Deployment: Deployment.apps "web" is invalid: spec.strategy.rollingUpdate:
          Forbidden: may not be specified when strategy `type` is ''Recreate'''
        observedGeneration: 2
        reason: UpgradeFailed
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-31T11:03:32Z"
        message: 'Helm upgrade failed for release faked-failure-stays/app with chart
          app@1.1.0: server-side apply failed for object faked-failure-stays/web apps/v1,
          Kind=Deployment: Deployment.apps "web" is invalid: spec.strategy.rollingUpdate:
          Forbidden: may not be specified when strategy `type` is ''Recreate'''
        observedGeneration: 2
        reason: UpgradeFailed
        status: "False"
        type: Released
      failures: 1
      helmChart: faked-failure-stays/faked-failure-stays-app
      history:
      - action: upgrade
        apiVersion: v2
        chartName: app
        chartVersion: 1.1.0
        configDigest: sha256:58cbafb07dbaec8ae21613345d29076bddc5d277c08037c7b25fe8945bc40e01
        digest: sha256:9c8b94c6a088b776946a902c4692986f18321a07d1db89d80b141ea4c18b2f42
        firstDeployed: "2026-12-31T11:03:30Z"
        lastDeployed: "2026-12-31T11:03:36Z"
        name: app
        namespace: faked-failure-stays
        status: failed
        version: 3
      - action: upgrade
        apiVersion: v2
        chartName: app
        chartVersion: 1.1.0
        configDigest: sha256:bbda6898f36a27e87671dbc007cff34fa3878077400fddd27f23caacff3b3e8a
        digest: sha256:1aaafe9ef7c1f87db47d64622dc9b6e746bc0cb0d64b6fc4e61c0a0dafeb9afb
        firstDeployed: "2026-12-31T11:03:30Z"
        lastDeployed: "2026-12-31T11:03:32Z"
        name: app
        namespace: faked-failure-stays
        status: failed
        version: 2
      - apiVersion: v2
        chartName: app
        chartVersion: 1.0.0
        configDigest: sha256:bbda6898f36a27e87671dbc007cff34fa3878077400fddd27f23caacff3b3e8a
        digest: sha256:91b203d8c4642ffda7c6801ccfc14e233d6816cd48eecbf741b35092b77a63a6
        firstDeployed: "2026-12-31T11:03:30Z"
        lastDeployed: "2026-12-31T11:03:30Z"
        name: app
        namespace: faked-failure-stays
        status: deployed
        version: 1
      inventory:
        entries:
        - id: faked-failure-stays_web_apps_Deployment
          v: v1
      lastAttemptedConfigDigest: sha256:58cbafb07dbaec8ae21613345d29076bddc5d277c08037c7b25fe8945bc40e01
      lastAttemptedGeneration: 2
      lastAttemptedReleaseAction: upgrade
      lastAttemptedReleaseActionDuration: 475.700475ms
      lastAttemptedRevision: 1.1.0
      observedGeneration: 2
      storageNamespace: faked-failure-stays
      upgradeFailures: 1
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-31T11:03:35Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:upgrade":{"f:disableWait":{}},"f:values":{"f:tenant":{}}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-31T11:03:28Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
