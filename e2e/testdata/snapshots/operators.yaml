# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:ef390eee56534273a7847e779a49392c1e49e6b22550678cd1193eb446a7b128
objects:
- object:
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata:
      creationTimestamp: "2026-12-30T01:21:04Z"
      generation: 1
      name: externalsecrets.external-secrets.io
      uid: UID_0001
    spec:
      conversion:
        strategy: None
      group: external-secrets.io
      names:
        kind: ExternalSecret
        listKind: ExternalSecretList
        plural: externalsecrets
        singular: externalsecret
      scope: Namespaced
      versions:
      - name: v1
        schema:
          openAPIV3Schema:
            type: object
            x-kubernetes-preserve-unknown-fields: true
        served: true
        storage: true
    status:
      acceptedNames:
        kind: ExternalSecret
        listKind: ExternalSecretList
        plural: externalsecrets
        singular: externalsecret
      conditions:
      - lastTransitionTime: "2026-12-30T01:21:04Z"
        message: no conflicts found
        reason: NoConflicts
        status: "True"
        type: NamesAccepted
      - lastTransitionTime: "2026-12-30T01:21:04Z"
        message: the initial names have been accepted
        reason: InitialNamesAccepted
        status: "True"
        type: Established
      storedVersions:
      - v1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"apiextensions.k8s.io/v1","time":"2026-12-30T01:21:04Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:group":{},"f:names":{"f:kind":{},"f:plural":{}},"f:scope":{},"f:versions":{}}}}'
  - '{"manager":"kube-apiserver","operation":"Update","apiVersion":"apiextensions.k8s.io/v1","time":"2026-12-30T01:21:04Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:acceptedNames":{"f:kind":{},"f:listKind":{},"f:plural":{},"f:singular":{}},"f:conditions":{"k:{\"type\":\"Established\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"NamesAccepted\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}}}},"subresource":"status"}'
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-30T01:21:04Z"
      labels:
        kubernetes.io/metadata.name: operators
      name: operators
      uid: UID_0002
    spec:
      finalizers:
      - kubernetes
    status:
      phase: Active
- object:
    apiVersion: v1
    data:
      host: app.hidden-wren.example.org
      level: info
      login: hidden-lynx-4471
      team: shop
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: operators
      creationTimestamp: "2026-12-30T01:21:14Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: operators
      name: app
      namespace: operators
      uid: UID_0003
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:21:14Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:host":{},"f:level":{},"f:login":{},"f:team":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      host: worker.hidden-wren.example.org
      level: info
      login: ""
      team: shop
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: worker
        meta.helm.sh/release-namespace: operators
      creationTimestamp: "2026-12-30T01:21:13Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: worker
        helm.toolkit.fluxcd.io/namespace: operators
      name: worker
      namespace: operators
      uid: UID_0004
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:21:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:host":{},"f:level":{},"f:login":{},"f:team":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: external-secrets.io/v1
    kind: ExternalSecret
    metadata:
      creationTimestamp: "2026-12-30T01:21:10Z"
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: apps
        kustomize.toolkit.fluxcd.io/namespace: operators
      name: db
      namespace: operators
      uid: UID_0005
    spec:
      data:
      - remoteRef:
          key: shop/db
        secretKey: password
      secretStoreRef:
        name: vault
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"external-secrets.io/v1","time":"2026-12-30T01:21:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{".":{},"f:data":{},"f:secretStoreRef":{".":{},"f:name":{}}}}}'
- object:
    apiVersion: v1
    data:
      password: aGlkZGVuLWx5bngtNDQ3MQ==
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-30T01:21:04Z"
      name: db
      namespace: operators
      uid: UID_0006
    type: Opaque
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:21:04Z","fieldsType":"FieldsV1","fieldsV1":{"f:stringData":{"f:password":{}}}}'
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-30T01:21:14Z"
      labels:
        modifiedAt: "1798593675"
        name: app
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.app.v1
      namespace: operators
      uid: UID_0007
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-30T01:21:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: service
        version: 1.0.0
      modtime: "1970-01-01T00:00:00Z"
      schema: eyJyZXF1aXJlZCI6IFsiaG9zdCJdfQo=
      schemamodtime: "1970-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnTWFwCm1ldGFkYXRhOiB7bmFtZTogInt7IC5SZWxlYXNlLk5hbWUgfX0ifQpkYXRhOiB7aG9zdDogInt7IC5WYWx1ZXMuaG9zdCB9fSIsIHRlYW06ICJ7eyAuVmFsdWVzLnRlYW0gfX0iLCBsb2dpbjogInt7IC5WYWx1ZXMucGFzc3dvcmQgfX0iLCBsZXZlbDogaW5mb30K
        modtime: "1970-01-01T00:00:00Z"
        name: templates/settings.yaml
      values: null
    config:
      host: app.hidden-wren.example.org
      password: hidden-lynx-4471
      team: shop
    info:
      description: Install complete
      first_deployed: "2026-12-30T01:21:14.083646599Z"
      last_deployed: "2026-12-30T01:21:14.083646599Z"
      status: deployed
    manifest: |+
      ---
      # Source: service/templates/settings.yaml
      apiVersion: v1
      data:
        host: app.hidden-wren.example.org
        level: info
        login: hidden-lynx-4471
        team: shop
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: operators
        name: app

    name: app
    namespace: operators
    version: 1
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-30T01:21:13Z"
      labels:
        modifiedAt: "1798593673"
        name: worker
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.worker.v1
      namespace: operators
      uid: UID_0008
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-30T01:21:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: service
        version: 1.0.0+adbd20ef74f6
      modtime: "1970-01-01T00:00:00Z"
      schema: eyJyZXF1aXJlZCI6IFsiaG9zdCJdfQo=
      schemamodtime: "1970-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnTWFwCm1ldGFkYXRhOiB7bmFtZTogInt7IC5SZWxlYXNlLk5hbWUgfX0ifQpkYXRhOiB7aG9zdDogInt7IC5WYWx1ZXMuaG9zdCB9fSIsIHRlYW06ICJ7eyAuVmFsdWVzLnRlYW0gfX0iLCBsb2dpbjogInt7IC5WYWx1ZXMucGFzc3dvcmQgfX0iLCBsZXZlbDogaW5mb30K
        modtime: "1970-01-01T00:00:00Z"
        name: templates/settings.yaml
      values: null
    config:
      host: worker.hidden-wren.example.org
      team: shop
    info:
      description: Install complete
      first_deployed: "2026-12-30T01:21:12.941582471Z"
      last_deployed: "2026-12-30T01:21:12.941582471Z"
      status: deployed
    manifest: |+
      ---
      # Source: service/templates/settings.yaml
      apiVersion: v1
      data:
        host: worker.hidden-wren.example.org
        level: info
        login: ""
        team: shop
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: worker
          helm.toolkit.fluxcd.io/namespace: operators
        name: worker

    name: worker
    namespace: operators
    version: 1
- object:
    apiVersion: v1
    data:
      DOMAIN: aGlkZGVuLXdyZW4uZXhhbXBsZS5vcmc=
      NETWORK: MS4w
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-30T01:21:04Z"
      name: variables
      namespace: operators
      uid: UID_0009
    type: Opaque
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:21:04Z","fieldsType":"FieldsV1","fieldsV1":{"f:stringData":{"f:DOMAIN":{},"f:NETWORK":{}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-30T01:21:04Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet
      namespace: operators
      uid: UID_0010
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/operators
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T01:21:04Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T01:21:04Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-30T01:21:04Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet-staging
      namespace: operators
      uid: UID_0011
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/operators
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T01:21:04Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T01:21:04Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-30T01:21:08Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: operators
      name: apps
      namespace: operators
      uid: UID_0012
    spec:
      force: false
      interval: 1h
      path: ./apps
      postBuild:
        substitute:
          TEAM: shop
        substituteFrom:
        - kind: Secret
          name: variables
          optional: false
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
      targetNamespace: operators
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T01:21:18Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:6633a6ae124d6827658809cfe62313ccd8500601b44e174e052e2899fa30c0e4
        firstReconciled: "2026-12-30T01:21:11Z"
        lastReconciled: "2026-12-30T01:21:18Z"
        lastReconciledDuration: 3.089844182s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: operators_db_external-secrets.io_ExternalSecret
          v: v1
        - id: operators_app_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
        - id: operators_worker_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-30T01:21:08Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:postBuild":{"f:substitute":{"f:TEAM":{}},"f:substituteFrom":{}},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-30T01:21:08Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-30T01:21:04Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: root
      namespace: operators
      uid: UID_0013
    spec:
      force: false
      interval: 1h
      path: ./cluster
      postBuild:
        substituteFrom:
        - kind: Secret
          name: variables
          optional: false
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
      targetNamespace: operators
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T01:21:19Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:8b197260a672eb97e0b58683ef8f62f43aa8ee00b467178e5734780376807410
        firstReconciled: "2026-12-30T01:21:08Z"
        lastReconciled: "2026-12-30T01:21:19Z"
        lastReconciledDuration: 3.139958202s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: operators_apps_kustomize.toolkit.fluxcd.io_Kustomization
          v: v1
        - id: operators_sources_kustomize.toolkit.fluxcd.io_Kustomization
          v: v1
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-30T01:21:04Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:path":{},"f:postBuild":{"f:substituteFrom":{}},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-30T01:21:04Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-30T01:21:08Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: operators
      name: sources
      namespace: operators
      uid: UID_0014
    spec:
      force: false
      interval: 1h
      path: ./sources
      postBuild:
        substituteFrom:
        - kind: Secret
          name: variables
          optional: false
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
      targetNamespace: operators
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T01:21:18Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:3770f59d5f7453a1d31955da7f4fcbed48ebd40d0d99610a35eb6f1ea3b08aa0
        firstReconciled: "2026-12-30T01:21:10Z"
        lastReconciled: "2026-12-30T01:21:18Z"
        lastReconciledDuration: 2.966374608s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: operators_charts_source.toolkit.fluxcd.io_HelmRepository
          v: v1
        - id: operators_service_source.toolkit.fluxcd.io_OCIRepository
          v: v1
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-30T01:21:08Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:postBuild":{"f:substituteFrom":{}},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-30T01:21:08Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: OCIRepository
    metadata:
      creationTimestamp: "2026-12-30T01:21:10Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: sources
        kustomize.toolkit.fluxcd.io/namespace: operators
      name: service
      namespace: operators
      uid: UID_0015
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
      url: oci://LAB_HOST/operators/service
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T01:21:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:insecure":{},"f:interval":{},"f:layerSelector":{"f:mediaType":{},"f:operation":{}},"f:ref":{"f:tag":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T01:21:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmRepository
    metadata:
      creationTimestamp: "2026-12-30T01:21:10Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: sources
        kustomize.toolkit.fluxcd.io/namespace: operators
      name: charts
      namespace: operators
      uid: UID_0016
    spec:
      interval: 1h
      provider: generic
      url: http://LAB_HOST/helm/operators
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T01:21:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T01:21:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    service/Chart.yaml: |
      {apiVersion: v2, name: service, version: 1.0.0}
    service/templates/settings.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: "{{ .Release.Name }}"}
      data: {host: "{{ .Values.host }}", team: "{{ .Values.team }}", login: "{{ .Values.password }}", level: info}
    service/values.schema.json: |
      {"required": ["host"]}
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata:
      creationTimestamp: "2026-12-30T01:21:12Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: operators
      name: operators-app
      namespace: operators
      uid: UID_0017
    spec:
      chart: service
      interval: 1h0m0s
      reconcileStrategy: ChartVersion
      sourceRef:
        kind: HelmRepository
        name: charts
      version: 1.0.0
    status:
      artifact:
        lastUpdateTime: "2026-12-30T01:21:13Z"
        path: helmchart/operators/operators-app/service-1.0.0.tgz
        revision: 1.0.0
        url: http://ARTIFACT_HOST/helmchart/operators/operators-app/service-1.0.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-30T01:21:13Z"
        message: pulled 'service' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPullSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-30T01:21:13Z"
        message: pulled 'service' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPullSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: service
      observedGeneration: 1
      observedSourceArtifactRevision: sha256:c68d3af1ea200c3a5ab3a9d1a33053f11f3ec20763873e0a89d9fa57743b5aa3
      url: http://ARTIFACT_HOST/helmchart/operators/operators-app/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T01:21:12Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T01:21:12Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-30T01:21:11Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: apps
        kustomize.toolkit.fluxcd.io/namespace: operators
      name: app
      namespace: operators
      uid: UID_0018
    spec:
      chart:
        spec:
          chart: service
          reconcileStrategy: ChartVersion
          sourceRef:
            kind: HelmRepository
            name: charts
          version: 1.0.0
      interval: 1h
      values:
        host: app.hidden-wren.example.org
        team: shop
      valuesFrom:
      - kind: Secret
        name: db
        targetPath: password
        valuesKey: password
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T01:21:15Z"
        message: Helm install succeeded for release operators/app.v1 with chart service@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-30T01:21:15Z"
        message: Helm install succeeded for release operators/app.v1 with chart service@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: operators/operators-app
      history:
      - action: install
        apiVersion: v2
        chartName: service
        chartVersion: 1.0.0
        configDigest: sha256:57a72b814cfdcc958a2ab2620ac543254c0fb5f470bcde48454f8e5309a81931
        digest: sha256:fed31c1d0e763f5ad09254543475ad3d61dec923bea89c2eceb2541054a1def2
        firstDeployed: "2026-12-30T01:21:14Z"
        lastDeployed: "2026-12-30T01:21:14Z"
        name: app
        namespace: operators
        status: deployed
        version: 1
      inventory:
        entries:
        - id: operators_app__ConfigMap
          v: v1
      lastAttemptedConfigDigest: sha256:57a72b814cfdcc958a2ab2620ac543254c0fb5f470bcde48454f8e5309a81931
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 1.132459812s
      lastAttemptedRevision: 1.0.0
      observedGeneration: 1
      storageNamespace: operators
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-30T01:21:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}},"f:interval":{},"f:values":{"f:host":{},"f:team":{}},"f:valuesFrom":{}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-30T01:21:11Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-30T01:21:11Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: apps
        kustomize.toolkit.fluxcd.io/namespace: operators
      name: worker
      namespace: operators
      uid: UID_0019
    spec:
      chartRef:
        kind: OCIRepository
        name: service
      interval: 1h
      values:
        host: worker.hidden-wren.example.org
        team: shop
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T01:21:14Z"
        message: Helm install succeeded for release operators/worker.v1 with chart
          service@1.0.0+adbd20ef74f6
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-30T01:21:13Z"
        message: Helm install succeeded for release operators/worker.v1 with chart
          service@1.0.0+adbd20ef74f6
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      history:
      - action: install
        apiVersion: v2
        chartName: service
        chartVersion: 1.0.0+adbd20ef74f6
        configDigest: sha256:df4b8d989f076d9a3eaabfaaf25d87c9e592a315d8ea7f280ae9e32bef9ebb29
        digest: sha256:ccde0a189c22b48cb8dfb9fe6024b679a537f8851160078d761b3d10fa55c888
        firstDeployed: "2026-12-30T01:21:12Z"
        lastDeployed: "2026-12-30T01:21:12Z"
        name: worker
        namespace: operators
        ociDigest: sha256:adbd20ef74f6f6d72a756113362a2219b1955c4f28b3bf5409ad141a176e1576
        status: deployed
        version: 1
      inventory:
        entries:
        - id: operators_worker__ConfigMap
          v: v1
      lastAttemptedConfigDigest: sha256:df4b8d989f076d9a3eaabfaaf25d87c9e592a315d8ea7f280ae9e32bef9ebb29
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 1.089913361s
      lastAttemptedRevision: 1.0.0+adbd20ef74f6
      lastAttemptedRevisionDigest: sha256:adbd20ef74f6f6d72a756113362a2219b1955c4f28b3bf5409ad141a176e1576
      observedGeneration: 1
      storageNamespace: operators
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-30T01:21:11Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chartRef":{"f:kind":{},"f:name":{}},"f:interval":{},"f:values":{"f:host":{},"f:team":{}}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-30T01:21:11Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
