# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:6de383899a5a098c1310b9832df90f4f508366c45324deadf48eff2374ff3716
objects:
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-30T01:34:39Z"
      labels:
        kubernetes.io/metadata.name: resourceset-inputs
      name: resourceset-inputs
      uid: UID_0001
    spec:
      finalizers:
      - kubernetes
    status:
      phase: Active
- object:
    apiVersion: v1
    data:
      host: shop.plum-otter-4711.example.com
      level: info
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: resourceset-inputs
      creationTimestamp: "2026-12-30T01:36:02Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: resourceset-inputs
      name: app-settings
      namespace: resourceset-inputs
      uid: UID_0002
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:36:02Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:host":{},"f:level":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      id: "2475624961"
      long: many-words-many-words-many-words-many-words-many-words-many
      numbers: 1000000,0.5,3
      ports: |
        - 80
        - 443
      provider: '{"apiVersion":"fluxcd.controlplane.io/v1","kind":"ResourceSetInputProvider","name":"site.eu","namespace":"resourceset-inputs"}'
      providerID: "2888304981"
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-30T01:35:26Z"
      labels:
        resourceset.fluxcd.controlplane.io/name: apps
        resourceset.fluxcd.controlplane.io/namespace: resourceset-inputs
      name: first-shop-unicode-and-more
      namespace: resourceset-inputs
      uid: UID_0003
  owners:
  - '{"manager":"flux-operator","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:35:26Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:id":{},"f:long":{},"f:numbers":{},"f:ports":{},"f:provider":{},"f:providerID":{}},"f:metadata":{"f:labels":{"f:resourceset.fluxcd.controlplane.io/name":{},"f:resourceset.fluxcd.controlplane.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      level: info
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-30T01:35:27Z"
      labels:
        resourceset.fluxcd.controlplane.io/name: apps
        resourceset.fluxcd.controlplane.io/namespace: resourceset-inputs
      name: level
      namespace: resourceset-inputs
      uid: UID_0004
  owners:
  - '{"manager":"flux-operator","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:35:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:level":{}},"f:metadata":{"f:labels":{"f:resourceset.fluxcd.controlplane.io/name":{},"f:resourceset.fluxcd.controlplane.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      annotations:
        fluxcd.controlplane.io/reconcile: enabled
      creationTimestamp: "2026-12-30T01:35:28Z"
      labels:
        resourceset.fluxcd.controlplane.io/name: apps
        resourceset.fluxcd.controlplane.io/namespace: resourceset-inputs
      name: only-first-shop-unicode-and-more
      namespace: resourceset-inputs
      uid: UID_0005
  owners:
  - '{"manager":"flux-operator","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:35:28Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:fluxcd.controlplane.io/reconcile":{}},"f:labels":{"f:resourceset.fluxcd.controlplane.io/name":{},"f:resourceset.fluxcd.controlplane.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      address: https://remote.invalid
      ca.crt: certificate
      provider: generic
    kind: ConfigMap
    metadata:
      annotations:
        fluxcd.controlplane.io/convertKubeConfigFrom: resourceset-inputs/remote
      creationTimestamp: "2026-12-30T01:35:29Z"
      labels:
        resourceset.fluxcd.controlplane.io/name: apps
        resourceset.fluxcd.controlplane.io/namespace: resourceset-inputs
      name: remote
      namespace: resourceset-inputs
      uid: UID_0006
  owners:
  - '{"manager":"flux-operator","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:35:29Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:address":{},"f:ca.crt":{},"f:provider":{}},"f:metadata":{"f:annotations":{"f:fluxcd.controlplane.io/convertKubeConfigFrom":{}},"f:labels":{"f:resourceset.fluxcd.controlplane.io/name":{},"f:resourceset.fluxcd.controlplane.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      id: "2477132290"
      long: many-words-many-words-many-words-many-words-many-words-many
      numbers: 1000000,0.5,3
      ports: |
        []
      provider: '{"apiVersion":"fluxcd.controlplane.io/v1","kind":"ResourceSetInputProvider","name":"site.eu","namespace":"resourceset-inputs"}'
      providerID: "2888304981"
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-30T01:35:30Z"
      labels:
        resourceset.fluxcd.controlplane.io/name: apps
        resourceset.fluxcd.controlplane.io/namespace: resourceset-inputs
      name: second
      namespace: resourceset-inputs
      uid: UID_0007
  owners:
  - '{"manager":"flux-operator","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:35:30Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:id":{},"f:long":{},"f:numbers":{},"f:ports":{},"f:provider":{},"f:providerID":{}},"f:metadata":{"f:labels":{"f:resourceset.fluxcd.controlplane.io/name":{},"f:resourceset.fluxcd.controlplane.io/namespace":{}}}}}'
- object:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      creationTimestamp: "2026-12-30T01:35:42Z"
      generation: 1
      labels:
        resourceset.fluxcd.controlplane.io/name: apps
        resourceset.fluxcd.controlplane.io/namespace: resourceset-inputs
      name: worker
      namespace: resourceset-inputs
      uid: UID_0008
    spec:
      progressDeadlineSeconds: 600
      replicas: 1
      revisionHistoryLimit: 10
      selector:
        matchLabels:
          app: worker
      strategy:
        rollingUpdate:
          maxSurge: 25%
          maxUnavailable: 25%
        type: RollingUpdate
      template:
        metadata:
          annotations:
            fluxcd.controlplane.io/checksum: sha256:df3b5ecc04705e93abc72361a24c767eab399ece5b232679fe83003c180d3061
            fluxcd.controlplane.io/checksumFrom: ConfigMap/resourceset-inputs/level,
              Secret/resourceset-inputs/token
          labels:
            app: worker
        spec:
          containers:
          - image: worker:1
            imagePullPolicy: IfNotPresent
            name: worker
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
  - '{"manager":"flux-operator","operation":"Apply","apiVersion":"apps/v1","time":"2026-12-30T01:35:42Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:resourceset.fluxcd.controlplane.io/name":{},"f:resourceset.fluxcd.controlplane.io/namespace":{}}},"f:spec":{"f:selector":{},"f:strategy":{},"f:template":{"f:metadata":{"f:annotations":{"f:fluxcd.controlplane.io/checksum":{},"f:fluxcd.controlplane.io/checksumFrom":{}},"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"worker\"}":{".":{},"f:image":{},"f:name":{},"f:resources":{}}}}}}}}'
- object:
    apiVersion: v1
    data:
      DOMAIN: cGx1bS1vdHRlci00NzExLmV4YW1wbGUuY29t
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-30T01:34:39Z"
      name: private
      namespace: resourceset-inputs
      uid: UID_0009
    type: Opaque
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:34:39Z","fieldsType":"FieldsV1","fieldsV1":{"f:stringData":{"f:DOMAIN":{}}}}'
- object:
    apiVersion: v1
    data:
      value: Y2x1c3RlcnM6IFt7bmFtZTogYSwgY2x1c3Rlcjoge3NlcnZlcjogJ2h0dHBzOi8vcmVtb3RlLmludmFsaWQnLCBjZXJ0aWZpY2F0ZS1hdXRob3JpdHktZGF0YTogWTJWeWRHbG1hV05oZEdVPX19XQ==
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-30T01:34:39Z"
      name: remote
      namespace: resourceset-inputs
      uid: UID_0010
    type: Opaque
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:34:39Z","fieldsType":"FieldsV1","fieldsV1":{"f:stringData":{"f:value":{}}}}'
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-30T01:36:01Z"
      labels:
        modifiedAt: "1798594563"
        name: app
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.app.v1
      namespace: resourceset-inputs
      uid: UID_0011
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-30T01:36:03Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: app
        version: 1.0.0
      modtime: "2026-12-30T01:35:51Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnTWFwCm1ldGFkYXRhOiB7bmFtZToge3sgLlJlbGVhc2UuTmFtZSB9fS1zZXR0aW5nc30KZGF0YToge2xldmVsOiB7eyAuVmFsdWVzLmxldmVsIHwgcXVvdGUgfX0sIGhvc3Q6IHt7IC5WYWx1ZXMuaG9zdCB8IHF1b3RlIH19IH0K
        modtime: "2026-12-30T01:35:51Z"
        name: templates/settings.yaml
      values: null
    config:
      host: shop.plum-otter-4711.example.com
      level: info
    info:
      description: Install complete
      first_deployed: "2026-12-30T01:35:57.64705634Z"
      last_deployed: "2026-12-30T01:35:57.64705634Z"
      status: deployed
    manifest: |+
      ---
      # Source: app/templates/settings.yaml
      apiVersion: v1
      data:
        host: shop.plum-otter-4711.example.com
        level: info
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: resourceset-inputs
        name: app-settings

    name: app
    namespace: resourceset-inputs
    version: 1
- object:
    apiVersion: v1
    data:
      token: ZmlnLWhlcm9uLTA4MTU=
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-30T01:34:39Z"
      name: token
      namespace: resourceset-inputs
      uid: UID_0012
    type: Opaque
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:34:39Z","fieldsType":"FieldsV1","fieldsV1":{"f:stringData":{"f:token":{}}}}'
- object:
    apiVersion: v1
    kind: ServiceAccount
    metadata:
      annotations:
        fluxcd.controlplane.io/checksum: sha256:b6dd2ce71172244c086c45b6195bbbfbd13ec687ed7ed8bbdeb7e48de9302b62
        fluxcd.controlplane.io/checksumFrom: Secret/resourceset-inputs/token,ConfigMap/resourceset-inputs/remote
      creationTimestamp: "2026-12-30T01:35:42Z"
      labels:
        resourceset.fluxcd.controlplane.io/name: apps
        resourceset.fluxcd.controlplane.io/namespace: resourceset-inputs
      name: unchanged
      namespace: resourceset-inputs
      uid: UID_0013
  owners:
  - '{"manager":"flux-operator","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:35:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:fluxcd.controlplane.io/checksum":{},"f:fluxcd.controlplane.io/checksumFrom":{}},"f:labels":{"f:resourceset.fluxcd.controlplane.io/name":{},"f:resourceset.fluxcd.controlplane.io/namespace":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-30T01:34:39Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet
      namespace: resourceset-inputs
      uid: UID_0014
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/resourceset-inputs
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T01:34:39Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T01:34:40Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-30T01:34:40Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet-staging
      namespace: resourceset-inputs
      uid: UID_0015
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/resourceset-inputs
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T01:34:40Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T01:34:40Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-30T01:34:41Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: root
      namespace: resourceset-inputs
      uid: UID_0016
    spec:
      force: false
      interval: 1h
      path: ./apps
      postBuild:
        substituteFrom:
        - kind: Secret
          name: private
          optional: false
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
      targetNamespace: resourceset-inputs
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T01:36:34Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:4693ce9d902b780790f755bfe6f188e331ff462ceca4c6d604c2871681509a7d
        firstReconciled: "2026-12-30T01:35:09Z"
        lastReconciled: "2026-12-30T01:36:34Z"
        lastReconciledDuration: 24.627045778s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 3
      inventory:
        entries:
        - id: resourceset-inputs_apps_fluxcd.controlplane.io_ResourceSet
          v: v1
        - id: resourceset-inputs_log-level_fluxcd.controlplane.io_ResourceSetInputProvider
          v: v1
        - id: resourceset-inputs_site.eu_fluxcd.controlplane.io_ResourceSetInputProvider
          v: v1
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-30T01:34:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:path":{},"f:postBuild":{"f:substituteFrom":{}},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-30T01:34:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    app/Chart.yaml: |
      apiVersion: v2
      name: app
      version: 1.0.0
    app/templates/settings.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: {{ .Release.Name }}-settings}
      data: {level: {{ .Values.level | quote }}, host: {{ .Values.host | quote }} }
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata:
      creationTimestamp: "2026-12-30T01:35:46Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: resourceset-inputs
      name: resourceset-inputs-app
      namespace: resourceset-inputs
      uid: UID_0017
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
        lastUpdateTime: "2026-12-30T01:35:53Z"
        path: helmchart/resourceset-inputs/resourceset-inputs-app/app-1.0.0.tgz
        revision: 1.0.0
        url: http://ARTIFACT_HOST/helmchart/resourceset-inputs/resourceset-inputs-app/app-1.0.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-30T01:35:53Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-30T01:35:53Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: app
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_1
      url: http://ARTIFACT_HOST/helmchart/resourceset-inputs/resourceset-inputs-app/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T01:35:46Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T01:35:47Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-30T01:35:43Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        resourceset.fluxcd.controlplane.io/name: apps
        resourceset.fluxcd.controlplane.io/namespace: resourceset-inputs
      name: app
      namespace: resourceset-inputs
      uid: UID_0018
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
        host: shop.plum-otter-4711.example.com
        level: info
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T01:36:04Z"
        message: Helm install succeeded for release resourceset-inputs/app.v1 with
          chart app@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-30T01:36:04Z"
        message: Helm install succeeded for release resourceset-inputs/app.v1 with
          chart app@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: resourceset-inputs/resourceset-inputs-app
      history:
      - action: install
        apiVersion: v2
        chartName: app
        chartVersion: 1.0.0
        configDigest: sha256:160e9e8fccb8831cc074efde38bd60dc193aee7a953c22a6b5f6c6786c5990bb
        digest: sha256:8a363cfa044cead85369889cb4c0bb91e8635ae2db2d5c8352d42cb3ebfc9197
        firstDeployed: "2026-12-30T01:35:57Z"
        lastDeployed: "2026-12-30T01:35:57Z"
        name: app
        namespace: resourceset-inputs
        status: deployed
        version: 1
      inventory:
        entries:
        - id: resourceset-inputs_app-settings__ConfigMap
          v: v1
      lastAttemptedConfigDigest: sha256:160e9e8fccb8831cc074efde38bd60dc193aee7a953c22a6b5f6c6786c5990bb
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 7.827682153s
      lastAttemptedRevision: 1.0.0
      observedGeneration: 1
      storageNamespace: resourceset-inputs
  owners:
  - '{"manager":"flux-operator","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-30T01:35:43Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:resourceset.fluxcd.controlplane.io/name":{},"f:resourceset.fluxcd.controlplane.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:upgrade":{"f:disableWait":{}},"f:values":{"f:host":{},"f:level":{}}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-30T01:35:44Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: fluxcd.controlplane.io/v1
    kind: ResourceSetInputProvider
    metadata:
      creationTimestamp: "2026-12-30T01:35:07Z"
      finalizers:
      - fluxcd.controlplane.io/finalizer
      generation: 1
      labels:
        for: apps
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: resourceset-inputs
      name: log-level
      namespace: resourceset-inputs
      uid: UID_0019
    spec:
      defaultValues:
        level: info
        replicas: 1000000
      type: Static
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T01:35:10Z"
        message: Reconciliation finished in 0s
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      exportedInputs:
      - id: "2888304981"
        level: info
        replicas: 1000000
      lastExportedRevision: sha256:4ee4f5c2358d470404cb791546a47e516f1014c6ba3b18c41b3f05fe07657d60
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T01:35:07Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:for":{},"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{".":{},"f:defaultValues":{".":{},"f:level":{},"f:replicas":{}},"f:type":{}}}}'
  - '{"manager":"flux-operator","operation":"Update","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T01:35:09Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"fluxcd.controlplane.io/finalizer\"":{}}}}}'
- object:
    apiVersion: fluxcd.controlplane.io/v1
    kind: ResourceSetInputProvider
    metadata:
      creationTimestamp: "2026-12-30T01:35:09Z"
      finalizers:
      - fluxcd.controlplane.io/finalizer
      generation: 1
      labels:
        for: apps
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: resourceset-inputs
      name: site.eu
      namespace: resourceset-inputs
      uid: UID_0020
    spec:
      defaultValues:
        domain: plum-otter-4711.example.com
        ratio: 0.5
      type: Static
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T01:36:58Z"
        message: Reconciliation finished in 0s
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      exportedInputs:
      - domain: plum-otter-4711.example.com
        id: "2681211124"
        ratio: 0.5
      lastExportedRevision: sha256:e08417de3ab17d7a082409bc0a6c95b5288bcf89811bd68e108343e908baed02
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T01:35:08Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:for":{},"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{".":{},"f:defaultValues":{".":{},"f:domain":{},"f:ratio":{}},"f:type":{}}}}'
  - '{"manager":"flux-operator","operation":"Update","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T01:35:11Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"fluxcd.controlplane.io/finalizer\"":{}}}}}'
- object:
    apiVersion: fluxcd.controlplane.io/v1
    kind: ResourceSet
    metadata:
      creationTimestamp: "2026-12-30T01:35:05Z"
      finalizers:
      - fluxcd.controlplane.io/finalizer
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: resourceset-inputs
      name: apps
      namespace: resourceset-inputs
      uid: UID_0021
    spec:
      inputStrategy:
        name: Permute
      inputs:
      - name: First Shop / Ünïcode & more
        ports:
        - 80
        - 443
        shown: true
      - name: second
        ports: []
        shown: false
      inputsFrom:
      - selector:
          matchLabels:
            for: apps
      steps:
      - name: settings
        resources:
        - apiVersion: v1
          data:
            level: << inputs.log_level.level >>
          kind: ConfigMap
          metadata:
            name: level
            namespace: resourceset-inputs
        - apiVersion: v1
          data:
            provider: generic
          kind: ConfigMap
          metadata:
            annotations:
              fluxcd.controlplane.io/convertKubeConfigFrom: resourceset-inputs/remote
            name: remote
            namespace: resourceset-inputs
        resourcesTemplate: |
          apiVersion: v1
          kind: ConfigMap
          metadata:
            name: << inputs.apps.name | slugify >>
            namespace: << inputs.apps.provider.namespace >>
          data:
            id: << inputs.id | quote >>
            providerID: << inputs.log_level.id | quote >>
            provider: << inputs.site_eu.provider | toJson | quote >>
            numbers: << list inputs.log_level.replicas inputs.site_eu.ratio (add 1 2) | join "," | quote >>
            long: << repeat 9 "many words " | slugify >>
            ports: |<< inputs.apps.ports | toYaml | nindent 4 >>
          ---
          apiVersion: v1
          kind: ConfigMap
          metadata:
            name: only-<< inputs.apps.name | slugify >>
            namespace: resourceset-inputs
            annotations:
              fluxcd.controlplane.io/reconcile: << ternary "enabled" "disabled" inputs.apps.shown >>
      - name: workloads
        resources:
        - apiVersion: helm.toolkit.fluxcd.io/v2
          kind: HelmRelease
          metadata:
            name: app
            namespace: resourceset-inputs
          spec:
            chart:
              spec:
                chart: ./charts/app
                sourceRef:
                  kind: GitRepository
                  name: fleet
            install:
              disableWait: true
            interval: 1h
            upgrade:
              disableWait: true
            values:
              host: shop.<< inputs.site_eu.domain >>
              level: << inputs.log_level.level >>
        - apiVersion: apps/v1
          kind: Deployment
          metadata:
            name: worker
            namespace: resourceset-inputs
          spec:
            selector:
              matchLabels:
                app: worker
            template:
              metadata:
                annotations:
                  fluxcd.controlplane.io/checksumFrom: ConfigMap/resourceset-inputs/level,
                    Secret/resourceset-inputs/token
                labels:
                  app: worker
              spec:
                containers:
                - image: worker:1
                  name: worker
        - apiVersion: v1
          kind: ServiceAccount
          metadata:
            annotations:
              fluxcd.controlplane.io/checksumFrom: Secret/resourceset-inputs/token,ConfigMap/resourceset-inputs/remote
            name: unchanged
            namespace: resourceset-inputs
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T01:37:11Z"
        message: Reconciliation finished in 9s
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      externalChecksumRefs:
      - Secret/resourceset-inputs/token
      history:
      - digest: sha256:af39795b6cb06d733848d807c06b885fc10eae2fb0aa2682ca9dccbd424c5b63
        firstReconciled: "2026-12-30T01:35:43Z"
        lastReconciled: "2026-12-30T01:37:11Z"
        lastReconciledDuration: 9.161693554s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          inputs: "2"
          resources: "8"
          steps: "2"
        totalReconciliations: 3
      - digest: sha256:1cce347dd6de7bd706251b618b0e0b85dffca9261989465979e01099d20e64a5
        firstReconciled: "2026-12-30T01:35:14Z"
        lastReconciled: "2026-12-30T01:35:14Z"
        lastReconciledDuration: 644.509939ms
        lastReconciledStatus: BuildFailed
        totalReconciliations: 1
      inventory:
        entries:
        - id: resourceset-inputs_first-shop-unicode-and-more__ConfigMap
          v: v1
        - id: resourceset-inputs_level__ConfigMap
          v: v1
        - id: resourceset-inputs_only-first-shop-unicode-and-more__ConfigMap
          v: v1
        - id: resourceset-inputs_remote__ConfigMap
          v: v1
        - id: resourceset-inputs_second__ConfigMap
          v: v1
        - id: resourceset-inputs_unchanged__ServiceAccount
          v: v1
        - id: resourceset-inputs_worker_apps_Deployment
          v: v1
        - id: resourceset-inputs_app_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
      lastAppliedRevision: sha256:af39795b6cb06d733848d807c06b885fc10eae2fb0aa2682ca9dccbd424c5b63
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T01:35:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{".":{},"f:inputStrategy":{".":{},"f:name":{}},"f:inputs":{},"f:inputsFrom":{},"f:steps":{}}}}'
  - '{"manager":"flux-operator","operation":"Update","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T01:35:12Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"fluxcd.controlplane.io/finalizer\"":{}}}}}'
