# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:e5afb15b37228dfba558919a26ec3f62cac7ae4738cdf21107b6a7ca20268f71
objects:
- object:
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata:
      creationTimestamp: "2026-12-25T10:24:24Z"
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: plugin
      name: gadgets.plugin.example.com
      uid: UID_0001
    spec:
      conversion:
        strategy: None
      group: plugin.example.com
      names:
        kind: Gadget
        listKind: GadgetList
        plural: gadgets
        singular: gadget
      scope: Namespaced
      versions:
      - name: v1
        schema:
          openAPIV3Schema:
            type: object
        served: true
        storage: true
    status:
      acceptedNames:
        kind: Gadget
        listKind: GadgetList
        plural: gadgets
        singular: gadget
      conditions:
      - lastTransitionTime: "2026-12-25T10:24:24Z"
        message: no conflicts found
        reason: NoConflicts
        status: "True"
        type: NamesAccepted
      - lastTransitionTime: "2026-12-25T10:24:24Z"
        message: the initial names have been accepted
        reason: InitialNamesAccepted
        status: "True"
        type: Established
      storedVersions:
      - v1
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"apiextensions.k8s.io/v1","time":"2026-12-25T10:24:24Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:group":{},"f:names":{"f:kind":{},"f:plural":{}},"f:scope":{},"f:versions":{}}}}'
  - '{"manager":"kube-apiserver","operation":"Update","apiVersion":"apiextensions.k8s.io/v1","time":"2026-12-25T10:24:24Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:acceptedNames":{"f:kind":{},"f:listKind":{},"f:plural":{},"f:singular":{}},"f:conditions":{"k:{\"type\":\"Established\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"NamesAccepted\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}}}},"subresource":"status"}'
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-25T10:24:15Z"
      labels:
        kubernetes.io/metadata.name: plugin
      name: plugin
      uid: UID_0002
    spec:
      finalizers:
      - kubernetes
    status:
      phase: Active
- object:
    apiVersion: v1
    data:
      values.yaml: |
        replicas: 2
        image:
          tag: 1.0.0
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-25T10:24:20Z"
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: plugin
      name: app-values
      namespace: plugin
      uid: UID_0003
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:24:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:values.yaml":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: plugin
      creationTimestamp: "2026-12-25T10:24:28Z"
      generation: 1
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: plugin
      name: app
      namespace: plugin
      uid: UID_0004
    spec:
      progressDeadlineSeconds: 600
      replicas: 2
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
            tenant: tenant-marmot-6120
        spec:
          containers:
          - args:
            - --verbose
            - --password=QUIET-BADGER-7731
            env:
            - name: GREETING
              value: hello
            - name: FINGERPRINT
              value: 3ab0d45856667dae3faf5255fc2c4525e645d292
            image: registry.example.com/app:1.0.0
            imagePullPolicy: IfNotPresent
            name: app
            ports:
            - containerPort: 26257
              name: database
              protocol: TCP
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
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"apps/v1","time":"2026-12-25T10:24:28Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:replicas":{},"f:selector":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{},"f:tenant":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"app\"}":{".":{},"f:args":{},"f:env":{"k:{\"name\":\"FINGERPRINT\"}":{".":{},"f:name":{},"f:value":{}},"k:{\"name\":\"GREETING\"}":{".":{},"f:name":{},"f:value":{}}},"f:image":{},"f:name":{},"f:ports":{"k:{\"containerPort\":26257,\"protocol\":\"TCP\"}":{".":{},"f:containerPort":{},"f:name":{}}}}}}}}}}'
- object:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: plugin
      creationTimestamp: "2026-12-25T10:24:27Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: plugin
      name: app-data
      namespace: plugin
      uid: UID_0005
    spec:
      accessModes:
      - ReadWriteOnce
      resources:
        requests:
          storage: 1Gi
      volumeMode: Filesystem
    status:
      phase: Pending
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:24:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{"f:storage":{}}}}}}'
- object:
    apiVersion: v1
    data:
      url: cG9zdGdyZXM6Ly9hcHA6cXVpZXQtYmFkZ2VyLTc3MzFAZGI=
    kind: Secret
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: plugin
      creationTimestamp: "2026-12-25T10:24:27Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: plugin
      name: app
      namespace: plugin
      uid: UID_0006
    type: Opaque
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:24:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:stringData":{"f:url":{}}}}'
- object:
    apiVersion: v1
    data:
      .dockerconfigjson: eyJhdXRocyI6eyJyZWdpc3RyeS5leGFtcGxlLmNvbSI6eyJwYXNzd29yZCI6InF1aWV0LWJhZGdlci03NzMxIn19fQ==
    kind: Secret
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: plugin
      creationTimestamp: "2026-12-25T10:24:27Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: plugin
      name: app-pull
      namespace: plugin
      uid: UID_0007
    type: kubernetes.io/dockerconfigjson
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:24:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:.dockerconfigjson":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:type":{}}}'
- object:
    apiVersion: v1
    data:
      values.yaml: ZGF0YWJhc2U6IHtwYXNzd29yZDogcXVpZXQtYmFkZ2VyLTc3MzEsIHBvcnQ6IDI2MjU3fQ==
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:24:20Z"
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: plugin
      name: database
      namespace: plugin
      uid: UID_0008
    type: Opaque
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:24:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:values.yaml":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:24:27Z"
      labels:
        modifiedAt: "1798194268"
        name: app
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.app.v1
      namespace: plugin
      uid: UID_0009
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-25T10:24:28Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files:
      - data: YXBpVmVyc2lvbjogYXBpZXh0ZW5zaW9ucy5rOHMuaW8vdjEKa2luZDogQ3VzdG9tUmVzb3VyY2VEZWZpbml0aW9uCm1ldGFkYXRhOgogIG5hbWU6IGdhZGdldHMucGx1Z2luLmV4YW1wbGUuY29tCnNwZWM6CiAgZ3JvdXA6IHBsdWdpbi5leGFtcGxlLmNvbQogIHNjb3BlOiBOYW1lc3BhY2VkCiAgbmFtZXM6IHtraW5kOiBHYWRnZXQsIHBsdXJhbDogZ2FkZ2V0c30KICB2ZXJzaW9uczoKICAtIG5hbWU6IHYxCiAgICBzZXJ2ZWQ6IHRydWUKICAgIHN0b3JhZ2U6IHRydWUKICAgIHNjaGVtYToKICAgICAgb3BlbkFQSVYzU2NoZW1hOiB7dHlwZTogb2JqZWN0fQo=
        modtime: "2026-12-25T10:24:23Z"
        name: crds/gadgets.yaml
      lock: null
      metadata:
        apiVersion: v2
        appVersion: 1.0.0
        name: app
        version: 1.0.0
      modtime: "2026-12-25T10:24:23Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: e3stIGlmIC5WYWx1ZXMuY2xhaW0gfX0KYXBpVmVyc2lvbjogdjEKa2luZDogUGVyc2lzdGVudFZvbHVtZUNsYWltCm1ldGFkYXRhOgogIG5hbWU6IHt7IC5SZWxlYXNlLk5hbWUgfX0tZGF0YQpzcGVjOgogIGFjY2Vzc01vZGVzOiBbUmVhZFdyaXRlT25jZV0KICByZXNvdXJjZXM6CiAgICByZXF1ZXN0czoKICAgICAgc3RvcmFnZTogMUdpCnt7LSBlbmQgfX0K
        modtime: "2026-12-25T10:24:23Z"
        name: templates/claim.yaml
      - data: YXBpVmVyc2lvbjogYXBwcy92MQpraW5kOiBEZXBsb3ltZW50Cm1ldGFkYXRhOgogIG5hbWU6IHt7IC5SZWxlYXNlLk5hbWUgfX0Kc3BlYzoKICByZXBsaWNhczoge3sgLlZhbHVlcy5yZXBsaWNhcyB9fQogIHNlbGVjdG9yOgogICAgbWF0Y2hMYWJlbHM6CiAgICAgIGFwcDoge3sgLlZhbHVlcy5zZWxlY3RvciB9fQogIHRlbXBsYXRlOgogICAgbWV0YWRhdGE6CiAgICAgIGxhYmVsczoKICAgICAgICBhcHA6IHt7IC5WYWx1ZXMuc2VsZWN0b3IgfX0KICAgICAgICB0ZW5hbnQ6IHt7IC5WYWx1ZXMudGVuYW50IH19CiAgICBzcGVjOgogICAgICBjb250YWluZXJzOgogICAgICAtIG5hbWU6IGFwcAogICAgICAgIGltYWdlOiB7eyAuVmFsdWVzLmltYWdlLnJlcG9zaXRvcnkgfX06e3sgLlZhbHVlcy5pbWFnZS50YWcgfX0KICAgICAgICBhcmdzOiBbLS12ZXJib3NlLCAiLS1wYXNzd29yZD17eyAuVmFsdWVzLmRhdGFiYXNlLnBhc3N3b3JkIHwgdXBwZXIgfX0iXQogICAgICAgIHBvcnRzOgogICAgICAgIC0gbmFtZTogZGF0YWJhc2UKICAgICAgICAgIGNvbnRhaW5lclBvcnQ6IHt7IC5WYWx1ZXMuZGF0YWJhc2UucG9ydCB9fQogICAgICAgIGVudjoKICAgICAgICAtIG5hbWU6IEdSRUVUSU5HCiAgICAgICAgICB2YWx1ZToge3sgcXVvdGUgLlZhbHVlcy5ncmVldGluZyB9fQogICAgICAgIC0gbmFtZTogRklOR0VSUFJJTlQKICAgICAgICAgIHZhbHVlOiB7eyAuVmFsdWVzLmRhdGFiYXNlLnBhc3N3b3JkIHwgc2hhMXN1bSB8IHF1b3RlIH19Cg==
        modtime: "2026-12-25T10:24:23Z"
        name: templates/deployment.yaml
      - data: YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnTWFwCm1ldGFkYXRhOgogIG5hbWU6IHt7IC5SZWxlYXNlLk5hbWUgfX0tbWlncmF0aW9uCiAgYW5ub3RhdGlvbnM6CiAgICBoZWxtLnNoL2hvb2s6IHByZS11cGdyYWRlCmRhdGE6CiAgdG86IHt7IHF1b3RlIC5WYWx1ZXMuaW1hZ2UudGFnIH19Cg==
        modtime: "2026-12-25T10:24:23Z"
        name: templates/hook.yaml
      - data: YXBpVmVyc2lvbjogdjEKa2luZDogU2VjcmV0Cm1ldGFkYXRhOgogIG5hbWU6IHt7IC5SZWxlYXNlLk5hbWUgfX0Kc3RyaW5nRGF0YToKICB1cmw6IHBvc3RncmVzOi8vYXBwOnt7IC5WYWx1ZXMuZGF0YWJhc2UucGFzc3dvcmQgfX1AZGIKLS0tCmFwaVZlcnNpb246IHYxCmtpbmQ6IFNlY3JldAptZXRhZGF0YToKICBuYW1lOiB7eyAuUmVsZWFzZS5OYW1lIH19LXB1bGwKdHlwZToga3ViZXJuZXRlcy5pby9kb2NrZXJjb25maWdqc29uCmRhdGE6CiAgLmRvY2tlcmNvbmZpZ2pzb246IHt7IGRpY3QgImF1dGhzIiAoZGljdCAicmVnaXN0cnkuZXhhbXBsZS5jb20iIChkaWN0ICJwYXNzd29yZCIgLlZhbHVlcy5kYXRhYmFzZS5wYXNzd29yZCkpIHwgdG9Kc29uIHwgYjY0ZW5jIH19Cg==
        modtime: "2026-12-25T10:24:23Z"
        name: templates/secrets.yaml
      values:
        claim: true
        database:
          password: ""
          port: 5432
        greeting: hello
        image:
          repository: registry.example.com/app
          tag: 1.0.0
        replicas: 1
        selector: app
        tenant: ""
    config:
      database:
        password: quiet-badger-7731
        port: 26257
      image:
        tag: 1.0.0
      replicas: 2
      tenant: tenant-marmot-6120
    hooks:
    - events:
      - pre-upgrade
      kind: ConfigMap
      last_run:
        phase: ""
      manifest: |
        apiVersion: v1
        data:
          to: 1.0.0
        kind: ConfigMap
        metadata:
          annotations:
            helm.sh/hook: pre-upgrade
          labels:
            helm.toolkit.fluxcd.io/name: app
            helm.toolkit.fluxcd.io/namespace: plugin
          name: app-migration
      name: app-migration
      path: app/templates/hook.yaml
    info:
      description: Install complete
      first_deployed: "2026-12-25T10:24:24.932416532Z"
      last_deployed: "2026-12-25T10:24:24.932416532Z"
      status: deployed
    manifest: |+
      ---
      # Source: app/templates/secrets.yaml
      apiVersion: v1
      kind: Secret
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: plugin
        name: app
      stringData:
        url: postgres://app:quiet-badger-7731@db

      ---
      # Source: app/templates/secrets.yaml
      apiVersion: v1
      data:
        .dockerconfigjson: eyJhdXRocyI6eyJyZWdpc3RyeS5leGFtcGxlLmNvbSI6eyJwYXNzd29yZCI6InF1aWV0LWJhZGdlci03NzMxIn19fQ==
      kind: Secret
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: plugin
        name: app-pull
      type: kubernetes.io/dockerconfigjson

      ---
      # Source: app/templates/claim.yaml
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: plugin
        name: app-data
      spec:
        accessModes:
        - ReadWriteOnce
        resources:
          requests:
            storage: 1Gi

      ---
      # Source: app/templates/deployment.yaml
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: plugin
        name: app
      spec:
        replicas: 2
        selector:
          matchLabels:
            app: app
        template:
          metadata:
            labels:
              app: app
              tenant: tenant-marmot-6120
          spec:
            containers:
            - args:
              - --verbose
              - --password=QUIET-BADGER-7731
              env:
              - name: GREETING
                value: hello
              - name: FINGERPRINT
                value: 3ab0d45856667dae3faf5255fc2c4525e645d292
              image: registry.example.com/app:1.0.0
              name: app
              ports:
              - containerPort: 26257
                name: database

    name: app
    namespace: plugin
    version: 1
- object:
    apiVersion: v1
    data:
      TENANT: dGVuYW50LW1hcm1vdC02MTIw
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:24:15Z"
      name: variables
      namespace: plugin
      uid: UID_0010
    type: Opaque
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:24:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:stringData":{"f:TENANT":{}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-25T10:24:15Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet
      namespace: plugin
      uid: UID_0011
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/plugin
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:24:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:24:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-25T10:24:15Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet-staging
      namespace: plugin
      uid: UID_0012
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/plugin
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:24:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:24:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-25T10:24:15Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: root
      namespace: plugin
      uid: UID_0013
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
      targetNamespace: plugin
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T10:24:31Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:be309cc8b462407c31ed8b048dc9899bfc8eba3282c5295d8e462e3b88cdafbf
        firstReconciled: "2026-12-25T10:24:20Z"
        lastReconciled: "2026-12-25T10:24:31Z"
        lastReconciledDuration: 2.287552824s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: plugin_app-values__ConfigMap
          v: v1
        - id: plugin_database__Secret
          v: v1
        - id: plugin_app_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T10:24:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:path":{},"f:postBuild":{"f:substituteFrom":{}},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T10:24:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    app/Chart.yaml: |
      apiVersion: v2
      appVersion: 1.0.0
      name: app
      version: 1.0.0
    app/crds/gadgets.yaml: |
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata:
        name: gadgets.plugin.example.com
      spec:
        group: plugin.example.com
        scope: Namespaced
        names: {kind: Gadget, plural: gadgets}
        versions:
        - name: v1
          served: true
          storage: true
          schema:
            openAPIV3Schema: {type: object}
    app/templates/claim.yaml: |
      {{- if .Values.claim }}
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata:
        name: {{ .Release.Name }}-data
      spec:
        accessModes: [ReadWriteOnce]
        resources:
          requests:
            storage: 1Gi
      {{- end }}
    app/templates/deployment.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: {{ .Release.Name }}
      spec:
        replicas: {{ .Values.replicas }}
        selector:
          matchLabels:
            app: {{ .Values.selector }}
        template:
          metadata:
            labels:
              app: {{ .Values.selector }}
              tenant: {{ .Values.tenant }}
          spec:
            containers:
            - name: app
              image: {{ .Values.image.repository }}:{{ .Values.image.tag }}
              args: [--verbose, "--password={{ .Values.database.password | upper }}"]
              ports:
              - name: database
                containerPort: {{ .Values.database.port }}
              env:
              - name: GREETING
                value: {{ quote .Values.greeting }}
              - name: FINGERPRINT
                value: {{ .Values.database.password | sha1sum | quote }}
    app/templates/hook.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: {{ .Release.Name }}-migration
        annotations:
          helm.sh/hook: pre-upgrade
      data:
        to: {{ quote .Values.image.tag }}
    app/templates/secrets.yaml: |
      apiVersion: v1
      kind: Secret
      metadata:
        name: {{ .Release.Name }}
      stringData:
        url: postgres://app:{{ .Values.database.password }}@db
      ---
      apiVersion: v1
      kind: Secret
      metadata:
        name: {{ .Release.Name }}-pull
      type: kubernetes.io/dockerconfigjson
      data:
        .dockerconfigjson: {{ dict "auths" (dict "registry.example.com" (dict "password" .Values.database.password)) | toJson | b64enc }}
    app/values.yaml: |
      replicas: 1
      selector: app
      image: {repository: registry.example.com/app, tag: 1.0.0}
      greeting: hello
      tenant: ""
      claim: true
      database: {password: "", port: 5432}
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata:
      creationTimestamp: "2026-12-25T10:24:21Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: plugin
      name: plugin-app
      namespace: plugin
      uid: UID_0014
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
        lastUpdateTime: "2026-12-25T10:24:23Z"
        path: helmchart/plugin/plugin-app/app-1.0.0.tgz
        revision: 1.0.0
        url: http://ARTIFACT_HOST/helmchart/plugin/plugin-app/app-1.0.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-25T10:24:23Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T10:24:23Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: app
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_1
      url: http://ARTIFACT_HOST/helmchart/plugin/plugin-app/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:24:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:24:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-25T10:24:20Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: plugin
      name: app
      namespace: plugin
      uid: UID_0015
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
        tenant: tenant-marmot-6120
      valuesFrom:
      - kind: ConfigMap
        name: app-values
      - kind: Secret
        name: database
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T10:24:28Z"
        message: Helm install succeeded for release plugin/app.v1 with chart app@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T10:24:28Z"
        message: Helm install succeeded for release plugin/app.v1 with chart app@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: plugin/plugin-app
      history:
      - action: install
        apiVersion: v2
        appVersion: 1.0.0
        chartName: app
        chartVersion: 1.0.0
        configDigest: sha256:5c84208a486030182433c26360569f68dc1c7e494ffcc356060808fdd2bc359d
        digest: sha256:5b7895a156f9387bb2289846e622febc51f5a283869d872328d39237042c149f
        firstDeployed: "2026-12-25T10:24:24Z"
        lastDeployed: "2026-12-25T10:24:24Z"
        name: app
        namespace: plugin
        status: deployed
        version: 1
      inventory:
        entries:
        - id: plugin_app__Secret
          v: v1
        - id: plugin_app-pull__Secret
          v: v1
        - id: plugin_app-data__PersistentVolumeClaim
          v: v1
        - id: plugin_app_apps_Deployment
          v: v1
        - id: _gadgets.plugin.example.com_apiextensions.k8s.io_CustomResourceDefinition
          v: v1
      lastAttemptedConfigDigest: sha256:5c84208a486030182433c26360569f68dc1c7e494ffcc356060808fdd2bc359d
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 3.917217349s
      lastAttemptedRevision: 1.0.0
      observedGeneration: 1
      storageNamespace: plugin
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T10:24:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:upgrade":{"f:disableWait":{}},"f:values":{"f:tenant":{}},"f:valuesFrom":{}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T10:24:20Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
