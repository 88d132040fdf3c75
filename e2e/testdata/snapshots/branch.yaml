# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:01c1eee8363fa3a0126cd384cc8b37b6ffc304f27af539f0bdbf2a782435217d
objects:
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-25T10:20:42Z"
      labels:
        kubernetes.io/metadata.name: branch
      name: branch
      uid: UID_0001
    spec:
      finalizers:
      - kubernetes
    status:
      phase: Active
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-25T10:20:47Z"
      labels:
        kubernetes.io/metadata.name: branch--scratch
        kustomize.toolkit.fluxcd.io/name: infra
        kustomize.toolkit.fluxcd.io/namespace: branch
      name: branch--scratch
      uid: UID_0002
    spec:
      finalizers:
      - kubernetes
    status:
      phase: Active
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:20:47Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{}}}'
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-25T10:20:44Z"
      labels:
        kubernetes.io/metadata.name: branch--tenant
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: branch
      name: branch--tenant
      uid: UID_0003
    spec:
      finalizers:
      - kubernetes
    status:
      phase: Active
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:20:44Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{}}}'
- object:
    apiVersion: v1
    data:
      level: info
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: rented
        meta.helm.sh/release-namespace: branch--tenant
      creationTimestamp: "2026-12-25T10:20:51Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: rented
        helm.toolkit.fluxcd.io/namespace: branch--tenant
      name: rented
      namespace: branch--tenant
      uid: UID_0004
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:20:51Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:level":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      floor: first
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-25T10:20:46Z"
      labels:
        kustomize.toolkit.fluxcd.io/name: tenant
        kustomize.toolkit.fluxcd.io/namespace: branch--tenant
      name: rented-notes
      namespace: branch--tenant
      uid: UID_0005
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:20:46Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:floor":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      level: info
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: cart-service
        meta.helm.sh/release-namespace: branch
      creationTimestamp: "2026-12-25T10:20:49Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: cart-service
        helm.toolkit.fluxcd.io/namespace: branch
      name: cart-service
      namespace: branch
      uid: UID_0006
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:20:49Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:level":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      level: info
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: gone
        meta.helm.sh/release-namespace: branch
      creationTimestamp: "2026-12-25T10:20:49Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: gone
        helm.toolkit.fluxcd.io/namespace: branch
      name: gone
      namespace: branch
      uid: UID_0007
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:20:49Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:level":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      level: info
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: legacy
        meta.helm.sh/release-namespace: branch
      creationTimestamp: "2026-12-25T10:20:50Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: legacy
        helm.toolkit.fluxcd.io/namespace: branch
      name: legacy
      namespace: branch
      uid: UID_0008
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:20:50Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:level":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      state: old
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-25T10:20:45Z"
      labels:
        kustomize.toolkit.fluxcd.io/name: legacy
        kustomize.toolkit.fluxcd.io/namespace: branch
      name: legacy-notes
      namespace: branch
      uid: UID_0009
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:20:45Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:state":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      level: info
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: mail
        meta.helm.sh/release-namespace: branch
      creationTimestamp: "2026-12-25T10:20:50Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: mail
        helm.toolkit.fluxcd.io/namespace: branch
      name: mail-config
      namespace: branch
      uid: UID_0010
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:20:50Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:level":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      level: info
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: mover
        meta.helm.sh/release-namespace: branch
      creationTimestamp: "2026-12-25T10:20:51Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: mover
        helm.toolkit.fluxcd.io/namespace: branch
      name: mover
      namespace: branch
      uid: UID_0011
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:20:51Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:level":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      owner: infra
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-25T10:20:47Z"
      labels:
        kustomize.toolkit.fluxcd.io/name: infra
        kustomize.toolkit.fluxcd.io/namespace: branch
      name: mover-notes
      namespace: branch
      uid: UID_0012
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:20:47Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:owner":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      level: info
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: nested
        meta.helm.sh/release-namespace: branch
      creationTimestamp: "2026-12-25T10:20:52Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: nested
        helm.toolkit.fluxcd.io/namespace: branch
      name: nested
      namespace: branch
      uid: UID_0013
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:20:52Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:level":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      workers: "2"
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-25T10:20:47Z"
      labels:
        kustomize.toolkit.fluxcd.io/name: infra
        kustomize.toolkit.fluxcd.io/namespace: branch
      name: proxy-5gbt4h52mt
      namespace: branch
      uid: UID_0014
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:20:47Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:workers":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      level: warn
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: quiet
        meta.helm.sh/release-namespace: branch
      creationTimestamp: "2026-12-25T10:20:50Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: quiet
        helm.toolkit.fluxcd.io/namespace: branch
      name: quiet
      namespace: branch
      uid: UID_0015
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:21:09Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:level":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      level: info
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: search-service
        meta.helm.sh/release-namespace: branch
      creationTimestamp: "2026-12-25T10:20:50Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: search-service
        helm.toolkit.fluxcd.io/namespace: branch
      name: search-service
      namespace: branch
      uid: UID_0016
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:20:50Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:level":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      region: north
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-25T10:20:47Z"
      labels:
        kustomize.toolkit.fluxcd.io/name: infra
        kustomize.toolkit.fluxcd.io/namespace: branch
      name: settings
      namespace: branch
      uid: UID_0017
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:20:47Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:region":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      level: info
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: users-service
        meta.helm.sh/release-namespace: branch
      creationTimestamp: "2026-12-25T10:20:50Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: users-service
        helm.toolkit.fluxcd.io/namespace: branch
      name: users-service
      namespace: branch
      uid: UID_0018
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:20:50Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:level":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      creationTimestamp: "2026-12-25T10:20:47Z"
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: infra
        kustomize.toolkit.fluxcd.io/namespace: branch
      name: helm-controller
      namespace: branch
      uid: UID_0019
    spec:
      progressDeadlineSeconds: 600
      replicas: 1
      revisionHistoryLimit: 10
      selector:
        matchLabels:
          app: helm-controller
      strategy:
        rollingUpdate:
          maxSurge: 25%
          maxUnavailable: 25%
        type: RollingUpdate
      template:
        metadata:
          labels:
            app: helm-controller
        spec:
          containers:
          - image: registry.example.com/helm-controller:1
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
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"apps/v1","time":"2026-12-25T10:20:47Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:selector":{},"f:strategy":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:name":{},"f:resources":{}}}}}}}}'
- object:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      creationTimestamp: "2026-12-25T10:20:47Z"
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: infra
        kustomize.toolkit.fluxcd.io/namespace: branch
      name: proxy
      namespace: branch
      uid: UID_0020
    spec:
      progressDeadlineSeconds: 600
      replicas: 1
      revisionHistoryLimit: 10
      selector:
        matchLabels:
          app: proxy
      strategy:
        rollingUpdate:
          maxSurge: 25%
          maxUnavailable: 25%
        type: RollingUpdate
      template:
        metadata:
          labels:
            app: proxy
        spec:
          containers:
          - envFrom:
            - configMapRef:
                name: proxy-5gbt4h52mt
            image: registry.example.com/proxy:1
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
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"apps/v1","time":"2026-12-25T10:20:47Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:selector":{},"f:strategy":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:envFrom":{},"f:image":{},"f:name":{},"f:resources":{}}}}}}}}'
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:20:51Z"
      labels:
        modifiedAt: "1798194051"
        name: rented
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.rented.v1
      namespace: branch--tenant
      uid: UID_0021
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-25T10:20:51Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: service
        version: 1.0.0
      modtime: "2026-12-25T10:20:49Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnTWFwCm1ldGFkYXRhOgogIG5hbWU6IHt7IC5WYWx1ZXMuY29uZmlnTmFtZSB8IGRlZmF1bHQgLlJlbGVhc2UuTmFtZSB9fQpkYXRhOgogIGxldmVsOiB7eyAuVmFsdWVzLmxldmVsIH19Cg==
        modtime: "2026-12-25T10:20:49Z"
        name: templates/config.yaml
      values:
        level: info
    config:
      level: info
    info:
      description: Install complete
      first_deployed: "2026-12-25T10:20:50.670080253Z"
      last_deployed: "2026-12-25T10:20:50.670080253Z"
      status: deployed
    manifest: |+
      ---
      # Source: service/templates/config.yaml
      apiVersion: v1
      data:
        level: info
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: rented
          helm.toolkit.fluxcd.io/namespace: branch--tenant
        name: rented

    name: rented
    namespace: branch--tenant
    version: 1
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:20:49Z"
      labels:
        modifiedAt: "1798194049"
        name: cart-service
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.cart-service.v1
      namespace: branch
      uid: UID_0022
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-25T10:20:49Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: service
        version: 1.0.0
      modtime: "2026-12-25T10:20:48Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnTWFwCm1ldGFkYXRhOgogIG5hbWU6IHt7IC5WYWx1ZXMuY29uZmlnTmFtZSB8IGRlZmF1bHQgLlJlbGVhc2UuTmFtZSB9fQpkYXRhOgogIGxldmVsOiB7eyAuVmFsdWVzLmxldmVsIH19Cg==
        modtime: "2026-12-25T10:20:48Z"
        name: templates/config.yaml
      values:
        level: info
    config:
      level: info
    info:
      description: Install complete
      first_deployed: "2026-12-25T10:20:48.780639118Z"
      last_deployed: "2026-12-25T10:20:48.780639118Z"
      status: deployed
    manifest: |+
      ---
      # Source: service/templates/config.yaml
      apiVersion: v1
      data:
        level: info
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: cart-service
          helm.toolkit.fluxcd.io/namespace: branch
        name: cart-service

    name: cart-service
    namespace: branch
    version: 1
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:20:49Z"
      labels:
        modifiedAt: "1798194049"
        name: gone
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.gone.v1
      namespace: branch
      uid: UID_0023
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-25T10:20:49Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: service
        version: 1.0.0
      modtime: "2026-12-25T10:20:48Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnTWFwCm1ldGFkYXRhOgogIG5hbWU6IHt7IC5WYWx1ZXMuY29uZmlnTmFtZSB8IGRlZmF1bHQgLlJlbGVhc2UuTmFtZSB9fQpkYXRhOgogIGxldmVsOiB7eyAuVmFsdWVzLmxldmVsIH19Cg==
        modtime: "2026-12-25T10:20:48Z"
        name: templates/config.yaml
      values:
        level: info
    config:
      level: info
    info:
      description: Install complete
      first_deployed: "2026-12-25T10:20:48.743084536Z"
      last_deployed: "2026-12-25T10:20:48.743084536Z"
      status: deployed
    manifest: |+
      ---
      # Source: service/templates/config.yaml
      apiVersion: v1
      data:
        level: info
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: gone
          helm.toolkit.fluxcd.io/namespace: branch
        name: gone

    name: gone
    namespace: branch
    version: 1
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:20:50Z"
      labels:
        modifiedAt: "1798194050"
        name: legacy
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.legacy.v1
      namespace: branch
      uid: UID_0024
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-25T10:20:50Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: service
        version: 1.0.0
      modtime: "2026-12-25T10:20:48Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnTWFwCm1ldGFkYXRhOgogIG5hbWU6IHt7IC5WYWx1ZXMuY29uZmlnTmFtZSB8IGRlZmF1bHQgLlJlbGVhc2UuTmFtZSB9fQpkYXRhOgogIGxldmVsOiB7eyAuVmFsdWVzLmxldmVsIH19Cg==
        modtime: "2026-12-25T10:20:48Z"
        name: templates/config.yaml
      values:
        level: info
    config:
      level: info
    info:
      description: Install complete
      first_deployed: "2026-12-25T10:20:49.39624652Z"
      last_deployed: "2026-12-25T10:20:49.39624652Z"
      status: deployed
    manifest: |+
      ---
      # Source: service/templates/config.yaml
      apiVersion: v1
      data:
        level: info
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: legacy
          helm.toolkit.fluxcd.io/namespace: branch
        name: legacy

    name: legacy
    namespace: branch
    version: 1
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:20:49Z"
      labels:
        modifiedAt: "1798194050"
        name: mail
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.mail.v1
      namespace: branch
      uid: UID_0025
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-25T10:20:50Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: service
        version: 1.0.0
      modtime: "2026-12-25T10:20:48Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnTWFwCm1ldGFkYXRhOgogIG5hbWU6IHt7IC5WYWx1ZXMuY29uZmlnTmFtZSB8IGRlZmF1bHQgLlJlbGVhc2UuTmFtZSB9fQpkYXRhOgogIGxldmVsOiB7eyAuVmFsdWVzLmxldmVsIH19Cg==
        modtime: "2026-12-25T10:20:48Z"
        name: templates/config.yaml
      values:
        level: info
    config:
      configName: mail-config
    info:
      description: Install complete
      first_deployed: "2026-12-25T10:20:49.150945636Z"
      last_deployed: "2026-12-25T10:20:49.150945636Z"
      status: deployed
    manifest: |+
      ---
      # Source: service/templates/config.yaml
      apiVersion: v1
      data:
        level: info
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: mail
          helm.toolkit.fluxcd.io/namespace: branch
        name: mail-config

    name: mail
    namespace: branch
    version: 1
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:20:51Z"
      labels:
        modifiedAt: "1798194051"
        name: mover
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.mover.v1
      namespace: branch
      uid: UID_0026
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-25T10:20:51Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: service
        version: 1.0.0
      modtime: "2026-12-25T10:20:50Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnTWFwCm1ldGFkYXRhOgogIG5hbWU6IHt7IC5WYWx1ZXMuY29uZmlnTmFtZSB8IGRlZmF1bHQgLlJlbGVhc2UuTmFtZSB9fQpkYXRhOgogIGxldmVsOiB7eyAuVmFsdWVzLmxldmVsIH19Cg==
        modtime: "2026-12-25T10:20:50Z"
        name: templates/config.yaml
      values:
        level: info
    config:
      level: info
    info:
      description: Install complete
      first_deployed: "2026-12-25T10:20:50.969342974Z"
      last_deployed: "2026-12-25T10:20:50.969342974Z"
      status: deployed
    manifest: |+
      ---
      # Source: service/templates/config.yaml
      apiVersion: v1
      data:
        level: info
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: mover
          helm.toolkit.fluxcd.io/namespace: branch
        name: mover

    name: mover
    namespace: branch
    version: 1
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:20:52Z"
      labels:
        modifiedAt: "1798194052"
        name: nested
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.nested.v1
      namespace: branch
      uid: UID_0027
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-25T10:20:52Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: service
        version: 1.0.0
      modtime: "2026-12-25T10:20:51Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnTWFwCm1ldGFkYXRhOgogIG5hbWU6IHt7IC5WYWx1ZXMuY29uZmlnTmFtZSB8IGRlZmF1bHQgLlJlbGVhc2UuTmFtZSB9fQpkYXRhOgogIGxldmVsOiB7eyAuVmFsdWVzLmxldmVsIH19Cg==
        modtime: "2026-12-25T10:20:51Z"
        name: templates/config.yaml
      values:
        level: info
    config:
      level: info
    info:
      description: Install complete
      first_deployed: "2026-12-25T10:20:51.675394658Z"
      last_deployed: "2026-12-25T10:20:51.675394658Z"
      status: deployed
    manifest: |+
      ---
      # Source: service/templates/config.yaml
      apiVersion: v1
      data:
        level: info
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: nested
          helm.toolkit.fluxcd.io/namespace: branch
        name: nested

    name: nested
    namespace: branch
    version: 1
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:20:50Z"
      labels:
        modifiedAt: "1798194050"
        name: quiet
        owner: helm
        status: superseded
        version: "1"
      name: sh.helm.release.v1.quiet.v1
      namespace: branch
      uid: UID_0028
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-25T10:21:09Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: service
        version: 1.0.0
      modtime: "2026-12-25T10:20:48Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnTWFwCm1ldGFkYXRhOgogIG5hbWU6IHt7IC5WYWx1ZXMuY29uZmlnTmFtZSB8IGRlZmF1bHQgLlJlbGVhc2UuTmFtZSB9fQpkYXRhOgogIGxldmVsOiB7eyAuVmFsdWVzLmxldmVsIH19Cg==
        modtime: "2026-12-25T10:20:48Z"
        name: templates/config.yaml
      values:
        level: info
    config:
      level: info
    info:
      description: Install complete
      first_deployed: "2026-12-25T10:20:49.107149655Z"
      last_deployed: "2026-12-25T10:20:49.107149655Z"
      status: superseded
    manifest: |+
      ---
      # Source: service/templates/config.yaml
      apiVersion: v1
      data:
        level: info
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: quiet
          helm.toolkit.fluxcd.io/namespace: branch
        name: quiet

    name: quiet
    namespace: branch
    version: 1
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:21:08Z"
      labels:
        modifiedAt: "1798194050"
        name: quiet
        owner: helm
        status: deployed
        version: "2"
      name: sh.helm.release.v1.quiet.v2
      namespace: branch
      uid: UID_0029
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-25T10:21:09Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: service
        version: 1.0.0
      modtime: "2026-12-25T10:20:48Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnTWFwCm1ldGFkYXRhOgogIG5hbWU6IHt7IC5WYWx1ZXMuY29uZmlnTmFtZSB8IGRlZmF1bHQgLlJlbGVhc2UuTmFtZSB9fQpkYXRhOgogIGxldmVsOiB7eyAuVmFsdWVzLmxldmVsIH19Cg==
        modtime: "2026-12-25T10:20:48Z"
        name: templates/config.yaml
      values:
        level: info
    config:
      level: warn
    info:
      description: Upgrade complete
      first_deployed: "2026-12-25T10:20:49.107149655Z"
      last_deployed: "2026-12-25T10:21:08.166570335Z"
      status: deployed
    manifest: |+
      ---
      # Source: service/templates/config.yaml
      apiVersion: v1
      data:
        level: warn
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: quiet
          helm.toolkit.fluxcd.io/namespace: branch
        name: quiet

    name: quiet
    namespace: branch
    version: 2
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:20:50Z"
      labels:
        modifiedAt: "1798194050"
        name: search-service
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.search-service.v1
      namespace: branch
      uid: UID_0030
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-25T10:20:50Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: service
        version: 1.0.0
      modtime: "2026-12-25T10:20:48Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnTWFwCm1ldGFkYXRhOgogIG5hbWU6IHt7IC5WYWx1ZXMuY29uZmlnTmFtZSB8IGRlZmF1bHQgLlJlbGVhc2UuTmFtZSB9fQpkYXRhOgogIGxldmVsOiB7eyAuVmFsdWVzLmxldmVsIH19Cg==
        modtime: "2026-12-25T10:20:48Z"
        name: templates/config.yaml
      values:
        level: info
    config:
      level: info
    info:
      description: Install complete
      first_deployed: "2026-12-25T10:20:49.332939949Z"
      last_deployed: "2026-12-25T10:20:49.332939949Z"
      status: deployed
    manifest: |+
      ---
      # Source: service/templates/config.yaml
      apiVersion: v1
      data:
        level: info
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: search-service
          helm.toolkit.fluxcd.io/namespace: branch
        name: search-service

    name: search-service
    namespace: branch
    version: 1
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:20:50Z"
      labels:
        modifiedAt: "1798194050"
        name: users-service
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.users-service.v1
      namespace: branch
      uid: UID_0031
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-25T10:20:50Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: service
        version: 1.0.0
      modtime: "2026-12-25T10:20:48Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnTWFwCm1ldGFkYXRhOgogIG5hbWU6IHt7IC5WYWx1ZXMuY29uZmlnTmFtZSB8IGRlZmF1bHQgLlJlbGVhc2UuTmFtZSB9fQpkYXRhOgogIGxldmVsOiB7eyAuVmFsdWVzLmxldmVsIH19Cg==
        modtime: "2026-12-25T10:20:48Z"
        name: templates/config.yaml
      values:
        level: info
    config:
      level: info
    info:
      description: Install complete
      first_deployed: "2026-12-25T10:20:49.41674991Z"
      last_deployed: "2026-12-25T10:20:49.41674991Z"
      status: deployed
    manifest: |+
      ---
      # Source: service/templates/config.yaml
      apiVersion: v1
      data:
        level: info
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: users-service
          helm.toolkit.fluxcd.io/namespace: branch
        name: users-service

    name: users-service
    namespace: branch
    version: 1
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-25T10:20:42Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet
      namespace: branch
      uid: UID_0032
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/branch
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:20:42Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:20:42Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-25T10:20:42Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet-staging
      namespace: branch
      uid: UID_0033
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/branch
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:20:42Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:20:42Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-25T10:20:44Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: branch
      name: tenant
      namespace: branch--tenant
      uid: UID_0034
    spec:
      force: false
      interval: 1h
      path: ./tenant
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
        namespace: branch
      targetNamespace: branch--tenant
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T10:21:13Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_2'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:47bd092b2a35454feb5dbe345eabc86dc9416d2d64312d5432d414ea81620568
        firstReconciled: "2026-12-25T10:20:46Z"
        lastReconciled: "2026-12-25T10:21:13Z"
        lastReconciledDuration: 2.440362833s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_2
        totalReconciliations: 4
      inventory:
        entries:
        - id: branch--tenant_rented-notes__ConfigMap
          v: v1
        - id: branch--tenant_rented_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
      lastAppliedRevision: main@sha1:MAIN_COMMIT_2
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_2
      observedGeneration: 1
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T10:20:44Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{},"f:namespace":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T10:20:44Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-25T10:20:44Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: branch
      name: apps
      namespace: branch
      uid: UID_0035
    spec:
      force: false
      interval: 1h
      path: ./apps
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
        namespace: branch
      targetNamespace: branch
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T10:21:11Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_2'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:293ea75384f02ad28a9a1177c8538c42f0b3a3fcd0cc799d3c9f003e8cafd655
        firstReconciled: "2026-12-25T10:21:07Z"
        lastReconciled: "2026-12-25T10:21:11Z"
        lastReconciledDuration: 1.451570691s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_2
        totalReconciliations: 2
      - digest: sha256:5fea8a3bea51fa841d39b9d9e227f98d8e873e2e81ed55104ee737c30a67afb9
        firstReconciled: "2026-12-25T10:20:45Z"
        lastReconciled: "2026-12-25T10:20:54Z"
        lastReconciledDuration: 1.398334366s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: branch_cart-service_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
        - id: branch_gone_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
        - id: branch_mail_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
        - id: branch_quiet_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
        - id: branch_search-service_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
        - id: branch_users-service_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
      lastAppliedRevision: main@sha1:MAIN_COMMIT_2
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_2
      observedGeneration: 1
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T10:20:44Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{},"f:namespace":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T10:20:44Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-25T10:20:44Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: branch
      name: infra
      namespace: branch
      uid: UID_0036
    spec:
      dependsOn:
      - name: apps
      force: false
      interval: 1h
      path: ./infra
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
        namespace: branch
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T10:21:13Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_2'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:d1f686fd4137a69ad855a44f109b984a1ecadd5c8c19627be9e39406009daf83
        firstReconciled: "2026-12-25T10:20:47Z"
        lastReconciled: "2026-12-25T10:21:13Z"
        lastReconciledDuration: 1.130198107s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_2
        totalReconciliations: 4
      inventory:
        entries:
        - id: _branch--scratch__Namespace
          v: v1
        - id: branch_mover-notes__ConfigMap
          v: v1
        - id: branch_proxy-5gbt4h52mt__ConfigMap
          v: v1
        - id: branch_settings__ConfigMap
          v: v1
        - id: branch_helm-controller_apps_Deployment
          v: v1
        - id: branch_proxy_apps_Deployment
          v: v1
        - id: branch_mover_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
      lastAppliedRevision: main@sha1:MAIN_COMMIT_2
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_2
      observedGeneration: 1
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T10:20:44Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:dependsOn":{},"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{},"f:namespace":{}}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T10:20:44Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-25T10:20:44Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: branch
      name: legacy
      namespace: branch
      uid: UID_0037
    spec:
      force: false
      interval: 1h
      path: ./legacy
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
        namespace: branch
      targetNamespace: branch
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T10:21:12Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_2'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:a8bb3b62521700d01b160f15448a2f01764709c30b0143fdb8c33acfb5603947
        firstReconciled: "2026-12-25T10:20:45Z"
        lastReconciled: "2026-12-25T10:21:12Z"
        lastReconciledDuration: 1.577270721s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_2
        totalReconciliations: 4
      inventory:
        entries:
        - id: branch_legacy-notes__ConfigMap
          v: v1
        - id: branch_legacy_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
      lastAppliedRevision: main@sha1:MAIN_COMMIT_2
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_2
      observedGeneration: 1
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T10:20:44Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{},"f:namespace":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T10:20:44Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-25T10:20:42Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: root
      namespace: branch
      uid: UID_0038
    spec:
      force: false
      interval: 1h
      path: ./cluster
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
        namespace: branch
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T10:21:12Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_2'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:228545155500e6251fee2df150cb8117eeeb0918657f2b7bba9ac436cc4a1d3f
        firstReconciled: "2026-12-25T10:20:44Z"
        lastReconciled: "2026-12-25T10:21:12Z"
        lastReconciledDuration: 2.216551271s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_2
        totalReconciliations: 4
      inventory:
        entries:
        - id: _branch--tenant__Namespace
          v: v1
        - id: branch_apps_kustomize.toolkit.fluxcd.io_Kustomization
          v: v1
        - id: branch_infra_kustomize.toolkit.fluxcd.io_Kustomization
          v: v1
        - id: branch_legacy_kustomize.toolkit.fluxcd.io_Kustomization
          v: v1
        - id: branch_teams_kustomize.toolkit.fluxcd.io_Kustomization
          v: v1
        - id: branch--tenant_tenant_kustomize.toolkit.fluxcd.io_Kustomization
          v: v1
      lastAppliedRevision: main@sha1:MAIN_COMMIT_2
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_2
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T10:20:42Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{},"f:namespace":{}}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T10:20:42Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-25T10:20:46Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: teams
        kustomize.toolkit.fluxcd.io/namespace: branch
      name: team-a
      namespace: branch
      uid: UID_0039
    spec:
      force: false
      interval: 1h
      path: ./team-a
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
        namespace: branch
      targetNamespace: branch
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T10:21:12Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_2'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:590428a52321778bc93c3e7493d2e6a96d59fd5ceba36bdaeedf3526d837a49e
        firstReconciled: "2026-12-25T10:20:47Z"
        lastReconciled: "2026-12-25T10:21:12Z"
        lastReconciledDuration: 2.252795309s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_2
        totalReconciliations: 4
      inventory:
        entries:
        - id: branch_nested_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
      lastAppliedRevision: main@sha1:MAIN_COMMIT_2
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_2
      observedGeneration: 1
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T10:20:46Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{},"f:namespace":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T10:20:46Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-25T10:20:44Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: branch
      name: teams
      namespace: branch
      uid: UID_0040
    spec:
      force: false
      interval: 1h
      path: ./teams
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
        namespace: branch
      targetNamespace: branch
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T10:21:13Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_2'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:4a146aab123f172f5fd06ac63d0ffb82d7f6c3ecb76ba0147802b51e03239de2
        firstReconciled: "2026-12-25T10:20:46Z"
        lastReconciled: "2026-12-25T10:21:12Z"
        lastReconciledDuration: 2.281899076s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_2
        totalReconciliations: 4
      inventory:
        entries:
        - id: branch_team-a_kustomize.toolkit.fluxcd.io_Kustomization
          v: v1
      lastAppliedRevision: main@sha1:MAIN_COMMIT_2
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_2
      observedGeneration: 1
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T10:20:44Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{},"f:namespace":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T10:20:44Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    service/Chart.yaml: |
      apiVersion: v2
      name: service
      version: 1.0.0
    service/templates/config.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: {{ .Values.configName | default .Release.Name }}
      data:
        level: {{ .Values.level }}
    service/values.yaml: |
      level: info
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata:
      creationTimestamp: "2026-12-25T10:20:48Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: rented
        helm.toolkit.fluxcd.io/namespace: branch--tenant
      name: branch--tenant-rented
      namespace: branch
      uid: UID_0041
    spec:
      chart: ./chart
      interval: 1h0m0s
      reconcileStrategy: ChartVersion
      sourceRef:
        kind: GitRepository
        name: fleet
      version: '*'
    status:
      artifact:
        lastUpdateTime: "2026-12-25T10:20:49Z"
        path: helmchart/branch/branch--tenant-rented/service-1.0.0.tgz
        revision: 1.0.0
        url: http://ARTIFACT_HOST/helmchart/branch/branch--tenant-rented/service-1.0.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-25T10:20:49Z"
        message: packaged 'service' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T10:20:49Z"
        message: packaged 'service' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: service
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_2
      url: http://ARTIFACT_HOST/helmchart/branch/branch--tenant-rented/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:20:48Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:20:48Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    service/Chart.yaml: |
      apiVersion: v2
      name: service
      version: 1.0.0
    service/templates/config.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: {{ .Values.configName | default .Release.Name }}
      data:
        level: {{ .Values.level }}
    service/values.yaml: |
      level: info
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata:
      creationTimestamp: "2026-12-25T10:20:46Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: cart-service
        helm.toolkit.fluxcd.io/namespace: branch
      name: branch-cart-service
      namespace: branch
      uid: UID_0042
    spec:
      chart: ./chart
      interval: 1h0m0s
      reconcileStrategy: ChartVersion
      sourceRef:
        kind: GitRepository
        name: fleet
      version: '*'
    status:
      artifact:
        lastUpdateTime: "2026-12-25T10:20:47Z"
        path: helmchart/branch/branch-cart-service/service-1.0.0.tgz
        revision: 1.0.0
        url: http://ARTIFACT_HOST/helmchart/branch/branch-cart-service/service-1.0.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-25T10:20:48Z"
        message: packaged 'service' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T10:20:47Z"
        message: packaged 'service' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: service
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_2
      url: http://ARTIFACT_HOST/helmchart/branch/branch-cart-service/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:20:46Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:20:46Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    service/Chart.yaml: |
      apiVersion: v2
      name: service
      version: 1.0.0
    service/templates/config.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: {{ .Values.configName | default .Release.Name }}
      data:
        level: {{ .Values.level }}
    service/values.yaml: |
      level: info
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata:
      creationTimestamp: "2026-12-25T10:20:46Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: gone
        helm.toolkit.fluxcd.io/namespace: branch
      name: branch-gone
      namespace: branch
      uid: UID_0043
    spec:
      chart: ./chart
      interval: 1h0m0s
      reconcileStrategy: ChartVersion
      sourceRef:
        kind: GitRepository
        name: fleet
      version: '*'
    status:
      artifact:
        lastUpdateTime: "2026-12-25T10:20:47Z"
        path: helmchart/branch/branch-gone/service-1.0.0.tgz
        revision: 1.0.0
        url: http://ARTIFACT_HOST/helmchart/branch/branch-gone/service-1.0.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-25T10:20:48Z"
        message: packaged 'service' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T10:20:47Z"
        message: packaged 'service' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: service
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_2
      url: http://ARTIFACT_HOST/helmchart/branch/branch-gone/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:20:46Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:20:46Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    service/Chart.yaml: |
      apiVersion: v2
      name: service
      version: 1.0.0
    service/templates/config.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: {{ .Values.configName | default .Release.Name }}
      data:
        level: {{ .Values.level }}
    service/values.yaml: |
      level: info
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata:
      creationTimestamp: "2026-12-25T10:20:46Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: legacy
        helm.toolkit.fluxcd.io/namespace: branch
      name: branch-legacy
      namespace: branch
      uid: UID_0044
    spec:
      chart: ./chart
      interval: 1h0m0s
      reconcileStrategy: ChartVersion
      sourceRef:
        kind: GitRepository
        name: fleet
      version: '*'
    status:
      artifact:
        lastUpdateTime: "2026-12-25T10:20:48Z"
        path: helmchart/branch/branch-legacy/service-1.0.0.tgz
        revision: 1.0.0
        url: http://ARTIFACT_HOST/helmchart/branch/branch-legacy/service-1.0.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-25T10:20:48Z"
        message: packaged 'service' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T10:20:48Z"
        message: packaged 'service' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: service
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_2
      url: http://ARTIFACT_HOST/helmchart/branch/branch-legacy/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:20:46Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:20:47Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    service/Chart.yaml: |
      apiVersion: v2
      name: service
      version: 1.0.0
    service/templates/config.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: {{ .Values.configName | default .Release.Name }}
      data:
        level: {{ .Values.level }}
    service/values.yaml: |
      level: info
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata:
      creationTimestamp: "2026-12-25T10:20:46Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: mail
        helm.toolkit.fluxcd.io/namespace: branch
      name: branch-mail
      namespace: branch
      uid: UID_0045
    spec:
      chart: ./chart
      interval: 1h0m0s
      reconcileStrategy: ChartVersion
      sourceRef:
        kind: GitRepository
        name: fleet
      version: '*'
    status:
      artifact:
        lastUpdateTime: "2026-12-25T10:20:48Z"
        path: helmchart/branch/branch-mail/service-1.0.0.tgz
        revision: 1.0.0
        url: http://ARTIFACT_HOST/helmchart/branch/branch-mail/service-1.0.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-25T10:20:48Z"
        message: packaged 'service' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T10:20:48Z"
        message: packaged 'service' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: service
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_2
      url: http://ARTIFACT_HOST/helmchart/branch/branch-mail/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:20:46Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:20:46Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    service/Chart.yaml: |
      apiVersion: v2
      name: service
      version: 1.0.0
    service/templates/config.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: {{ .Values.configName | default .Release.Name }}
      data:
        level: {{ .Values.level }}
    service/values.yaml: |
      level: info
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata:
      creationTimestamp: "2026-12-25T10:20:48Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: mover
        helm.toolkit.fluxcd.io/namespace: branch
      name: branch-mover
      namespace: branch
      uid: UID_0046
    spec:
      chart: ./chart
      interval: 1h0m0s
      reconcileStrategy: ChartVersion
      sourceRef:
        kind: GitRepository
        name: fleet
      version: '*'
    status:
      artifact:
        lastUpdateTime: "2026-12-25T10:20:49Z"
        path: helmchart/branch/branch-mover/service-1.0.0.tgz
        revision: 1.0.0
        url: http://ARTIFACT_HOST/helmchart/branch/branch-mover/service-1.0.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-25T10:20:49Z"
        message: packaged 'service' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T10:20:49Z"
        message: packaged 'service' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: service
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_2
      url: http://ARTIFACT_HOST/helmchart/branch/branch-mover/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:20:48Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:20:48Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    service/Chart.yaml: |
      apiVersion: v2
      name: service
      version: 1.0.0
    service/templates/config.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: {{ .Values.configName | default .Release.Name }}
      data:
        level: {{ .Values.level }}
    service/values.yaml: |
      level: info
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata:
      creationTimestamp: "2026-12-25T10:20:49Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: nested
        helm.toolkit.fluxcd.io/namespace: branch
      name: branch-nested
      namespace: branch
      uid: UID_0047
    spec:
      chart: ./chart
      interval: 1h0m0s
      reconcileStrategy: ChartVersion
      sourceRef:
        kind: GitRepository
        name: fleet
      version: '*'
    status:
      artifact:
        lastUpdateTime: "2026-12-25T10:20:50Z"
        path: helmchart/branch/branch-nested/service-1.0.0.tgz
        revision: 1.0.0
        url: http://ARTIFACT_HOST/helmchart/branch/branch-nested/service-1.0.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-25T10:20:50Z"
        message: packaged 'service' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T10:20:50Z"
        message: packaged 'service' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: service
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_2
      url: http://ARTIFACT_HOST/helmchart/branch/branch-nested/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:20:49Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:20:49Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    service/Chart.yaml: |
      apiVersion: v2
      name: service
      version: 1.0.0
    service/templates/config.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: {{ .Values.configName | default .Release.Name }}
      data:
        level: {{ .Values.level }}
    service/values.yaml: |
      level: info
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata:
      creationTimestamp: "2026-12-25T10:20:46Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: quiet
        helm.toolkit.fluxcd.io/namespace: branch
      name: branch-quiet
      namespace: branch
      uid: UID_0048
    spec:
      chart: ./chart
      interval: 1h0m0s
      reconcileStrategy: ChartVersion
      sourceRef:
        kind: GitRepository
        name: fleet
      version: '*'
    status:
      artifact:
        lastUpdateTime: "2026-12-25T10:20:48Z"
        path: helmchart/branch/branch-quiet/service-1.0.0.tgz
        revision: 1.0.0
        url: http://ARTIFACT_HOST/helmchart/branch/branch-quiet/service-1.0.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-25T10:20:48Z"
        message: packaged 'service' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T10:20:48Z"
        message: packaged 'service' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: service
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_2
      url: http://ARTIFACT_HOST/helmchart/branch/branch-quiet/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:20:46Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:20:46Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    service/Chart.yaml: |
      apiVersion: v2
      name: service
      version: 1.0.0
    service/templates/config.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: {{ .Values.configName | default .Release.Name }}
      data:
        level: {{ .Values.level }}
    service/values.yaml: |
      level: info
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata:
      creationTimestamp: "2026-12-25T10:20:46Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: search-service
        helm.toolkit.fluxcd.io/namespace: branch
      name: branch-search-service
      namespace: branch
      uid: UID_0049
    spec:
      chart: ./chart
      interval: 1h0m0s
      reconcileStrategy: ChartVersion
      sourceRef:
        kind: GitRepository
        name: fleet
      version: '*'
    status:
      artifact:
        lastUpdateTime: "2026-12-25T10:20:48Z"
        path: helmchart/branch/branch-search-service/service-1.0.0.tgz
        revision: 1.0.0
        url: http://ARTIFACT_HOST/helmchart/branch/branch-search-service/service-1.0.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-25T10:20:48Z"
        message: packaged 'service' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T10:20:48Z"
        message: packaged 'service' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: service
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_2
      url: http://ARTIFACT_HOST/helmchart/branch/branch-search-service/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:20:46Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:20:46Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    service/Chart.yaml: |
      apiVersion: v2
      name: service
      version: 1.0.0
    service/templates/config.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: {{ .Values.configName | default .Release.Name }}
      data:
        level: {{ .Values.level }}
    service/values.yaml: |
      level: info
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata:
      creationTimestamp: "2026-12-25T10:20:46Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: users-service
        helm.toolkit.fluxcd.io/namespace: branch
      name: branch-users-service
      namespace: branch
      uid: UID_0050
    spec:
      chart: ./chart
      interval: 1h0m0s
      reconcileStrategy: ChartVersion
      sourceRef:
        kind: GitRepository
        name: fleet
      version: '*'
    status:
      artifact:
        lastUpdateTime: "2026-12-25T10:20:48Z"
        path: helmchart/branch/branch-users-service/service-1.0.0.tgz
        revision: 1.0.0
        url: http://ARTIFACT_HOST/helmchart/branch/branch-users-service/service-1.0.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-25T10:20:48Z"
        message: packaged 'service' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T10:20:48Z"
        message: packaged 'service' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: service
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_2
      url: http://ARTIFACT_HOST/helmchart/branch/branch-users-service/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:20:46Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:20:47Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-25T10:20:46Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: tenant
        kustomize.toolkit.fluxcd.io/namespace: branch--tenant
      name: rented
      namespace: branch--tenant
      uid: UID_0051
    spec:
      chart:
        spec:
          chart: ./chart
          reconcileStrategy: ChartVersion
          sourceRef:
            kind: GitRepository
            name: fleet
            namespace: branch
          version: '*'
      install:
        disableWait: true
      interval: 1h
      upgrade:
        disableWait: true
      values:
        level: info
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T10:20:51Z"
        message: Helm install succeeded for release branch--tenant/rented.v1 with
          chart service@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T10:20:51Z"
        message: Helm install succeeded for release branch--tenant/rented.v1 with
          chart service@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: branch/branch--tenant-rented
      history:
      - action: install
        apiVersion: v2
        chartName: service
        chartVersion: 1.0.0
        configDigest: sha256:bc4974a5282d4ab456e4715fc8e35964b0862a5a98ef2eda7583859fc016c727
        digest: sha256:2c13be69538ee14173cd72b1f2ec97b0e23bbf2efd026e44ec6225e141e26701
        firstDeployed: "2026-12-25T10:20:50Z"
        lastDeployed: "2026-12-25T10:20:50Z"
        name: rented
        namespace: branch--tenant
        status: deployed
        version: 1
      inventory:
        entries:
        - id: branch--tenant_rented__ConfigMap
          v: v1
      lastAttemptedConfigDigest: sha256:bc4974a5282d4ab456e4715fc8e35964b0862a5a98ef2eda7583859fc016c727
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 1.237467674s
      lastAttemptedRevision: 1.0.0
      observedGeneration: 1
      storageNamespace: branch--tenant
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T10:20:46Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{},"f:namespace":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:upgrade":{"f:disableWait":{}},"f:values":{"f:level":{}}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T10:20:47Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-25T10:20:45Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: apps
        kustomize.toolkit.fluxcd.io/namespace: branch
      name: cart-service
      namespace: branch
      uid: UID_0052
    spec:
      chart:
        spec:
          chart: ./chart
          reconcileStrategy: ChartVersion
          sourceRef:
            kind: GitRepository
            name: fleet
            namespace: branch
          version: '*'
      install:
        disableWait: true
      interval: 1h
      upgrade:
        disableWait: true
      values:
        level: info
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T10:20:49Z"
        message: Helm install succeeded for release branch/cart-service.v1 with chart
          service@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T10:20:49Z"
        message: Helm install succeeded for release branch/cart-service.v1 with chart
          service@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: branch/branch-cart-service
      history:
      - action: install
        apiVersion: v2
        chartName: service
        chartVersion: 1.0.0
        configDigest: sha256:bc4974a5282d4ab456e4715fc8e35964b0862a5a98ef2eda7583859fc016c727
        digest: sha256:2ba38c780b44b6d2285b3b8ab2c33e1748414db3cfc640cf224e3abd64217398
        firstDeployed: "2026-12-25T10:20:48Z"
        lastDeployed: "2026-12-25T10:20:48Z"
        name: cart-service
        namespace: branch
        status: deployed
        version: 1
      inventory:
        entries:
        - id: branch_cart-service__ConfigMap
          v: v1
      lastAttemptedConfigDigest: sha256:bc4974a5282d4ab456e4715fc8e35964b0862a5a98ef2eda7583859fc016c727
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 1.397983997s
      lastAttemptedRevision: 1.0.0
      observedGeneration: 1
      storageNamespace: branch
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T10:20:45Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{},"f:namespace":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:upgrade":{"f:disableWait":{}},"f:values":{"f:level":{}}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T10:20:45Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-25T10:20:45Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: apps
        kustomize.toolkit.fluxcd.io/namespace: branch
      name: gone
      namespace: branch
      uid: UID_0053
    spec:
      chart:
        spec:
          chart: ./chart
          reconcileStrategy: ChartVersion
          sourceRef:
            kind: GitRepository
            name: fleet
            namespace: branch
          version: '*'
      install:
        disableWait: true
      interval: 1h
      upgrade:
        disableWait: true
      values:
        level: info
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T10:20:49Z"
        message: Helm install succeeded for release branch/gone.v1 with chart service@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T10:20:49Z"
        message: Helm install succeeded for release branch/gone.v1 with chart service@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: branch/branch-gone
      history:
      - action: install
        apiVersion: v2
        chartName: service
        chartVersion: 1.0.0
        configDigest: sha256:bc4974a5282d4ab456e4715fc8e35964b0862a5a98ef2eda7583859fc016c727
        digest: sha256:4d35e2747bd792c86893b5fd9534fbbd36a8c1f68291ef6ca42cc36059ecd84b
        firstDeployed: "2026-12-25T10:20:48Z"
        lastDeployed: "2026-12-25T10:20:48Z"
        name: gone
        namespace: branch
        status: deployed
        version: 1
      inventory:
        entries:
        - id: branch_gone__ConfigMap
          v: v1
      lastAttemptedConfigDigest: sha256:bc4974a5282d4ab456e4715fc8e35964b0862a5a98ef2eda7583859fc016c727
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 1.131706437s
      lastAttemptedRevision: 1.0.0
      observedGeneration: 1
      storageNamespace: branch
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T10:20:45Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{},"f:namespace":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:upgrade":{"f:disableWait":{}},"f:values":{"f:level":{}}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T10:20:45Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-25T10:20:45Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: legacy
        kustomize.toolkit.fluxcd.io/namespace: branch
      name: legacy
      namespace: branch
      uid: UID_0054
    spec:
      chart:
        spec:
          chart: ./chart
          reconcileStrategy: ChartVersion
          sourceRef:
            kind: GitRepository
            name: fleet
            namespace: branch
          version: '*'
      install:
        disableWait: true
      interval: 1h
      upgrade:
        disableWait: true
      values:
        level: info
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T10:20:50Z"
        message: Helm install succeeded for release branch/legacy.v1 with chart service@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T10:20:50Z"
        message: Helm install succeeded for release branch/legacy.v1 with chart service@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: branch/branch-legacy
      history:
      - action: install
        apiVersion: v2
        chartName: service
        chartVersion: 1.0.0
        configDigest: sha256:bc4974a5282d4ab456e4715fc8e35964b0862a5a98ef2eda7583859fc016c727
        digest: sha256:16b0190b170506c8785a8da9520b0d4bd2758e2f1f8d1ba8b1ec6efd21d03737
        firstDeployed: "2026-12-25T10:20:49Z"
        lastDeployed: "2026-12-25T10:20:49Z"
        name: legacy
        namespace: branch
        status: deployed
        version: 1
      inventory:
        entries:
        - id: branch_legacy__ConfigMap
          v: v1
      lastAttemptedConfigDigest: sha256:bc4974a5282d4ab456e4715fc8e35964b0862a5a98ef2eda7583859fc016c727
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 1.59128642s
      lastAttemptedRevision: 1.0.0
      observedGeneration: 1
      storageNamespace: branch
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T10:20:45Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{},"f:namespace":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:upgrade":{"f:disableWait":{}},"f:values":{"f:level":{}}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T10:20:45Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-25T10:20:45Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: apps
        kustomize.toolkit.fluxcd.io/namespace: branch
      name: mail
      namespace: branch
      uid: UID_0055
    spec:
      chart:
        spec:
          chart: ./chart
          reconcileStrategy: ChartVersion
          sourceRef:
            kind: GitRepository
            name: fleet
            namespace: branch
          version: '*'
      install:
        disableWait: true
      interval: 1h
      upgrade:
        disableWait: true
      values:
        configName: mail-config
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T10:20:50Z"
        message: Helm install succeeded for release branch/mail.v1 with chart service@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T10:20:50Z"
        message: Helm install succeeded for release branch/mail.v1 with chart service@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: branch/branch-mail
      history:
      - action: install
        apiVersion: v2
        chartName: service
        chartVersion: 1.0.0
        configDigest: sha256:12d94c285ddf8148491b74011f24dfbc1a5e5da4903faa6f32a55830bbd5a924
        digest: sha256:c6ac69c4580085674282ca7cb8d2ec3f05bac23ee45c512cc8c642074d36fef2
        firstDeployed: "2026-12-25T10:20:49Z"
        lastDeployed: "2026-12-25T10:20:49Z"
        name: mail
        namespace: branch
        status: deployed
        version: 1
      inventory:
        entries:
        - id: branch_mail-config__ConfigMap
          v: v1
      lastAttemptedConfigDigest: sha256:12d94c285ddf8148491b74011f24dfbc1a5e5da4903faa6f32a55830bbd5a924
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 1.171026351s
      lastAttemptedRevision: 1.0.0
      observedGeneration: 1
      storageNamespace: branch
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T10:20:45Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{},"f:namespace":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:upgrade":{"f:disableWait":{}},"f:values":{"f:configName":{}}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T10:20:45Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-25T10:20:47Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: infra
        kustomize.toolkit.fluxcd.io/namespace: branch
      name: mover
      namespace: branch
      uid: UID_0056
    spec:
      chart:
        spec:
          chart: ./chart
          reconcileStrategy: ChartVersion
          sourceRef:
            kind: GitRepository
            name: fleet
            namespace: branch
          version: '*'
      install:
        disableWait: true
      interval: 1h
      upgrade:
        disableWait: true
      values:
        level: info
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T10:20:51Z"
        message: Helm install succeeded for release branch/mover.v1 with chart service@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T10:20:51Z"
        message: Helm install succeeded for release branch/mover.v1 with chart service@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: branch/branch-mover
      history:
      - action: install
        apiVersion: v2
        chartName: service
        chartVersion: 1.0.0
        configDigest: sha256:bc4974a5282d4ab456e4715fc8e35964b0862a5a98ef2eda7583859fc016c727
        digest: sha256:986d0c60212cbda05c551b57c5d6ff9041c8bedbe23326caa10e8338276e4624
        firstDeployed: "2026-12-25T10:20:50Z"
        lastDeployed: "2026-12-25T10:20:50Z"
        name: mover
        namespace: branch
        status: deployed
        version: 1
      inventory:
        entries:
        - id: branch_mover__ConfigMap
          v: v1
      lastAttemptedConfigDigest: sha256:bc4974a5282d4ab456e4715fc8e35964b0862a5a98ef2eda7583859fc016c727
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 1.00506986s
      lastAttemptedRevision: 1.0.0
      observedGeneration: 1
      storageNamespace: branch
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T10:20:47Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{},"f:namespace":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:upgrade":{"f:disableWait":{}},"f:values":{"f:level":{}}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T10:20:47Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-25T10:20:47Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: team-a
        kustomize.toolkit.fluxcd.io/namespace: branch
      name: nested
      namespace: branch
      uid: UID_0057
    spec:
      chart:
        spec:
          chart: ./chart
          reconcileStrategy: ChartVersion
          sourceRef:
            kind: GitRepository
            name: fleet
            namespace: branch
          version: '*'
      install:
        disableWait: true
      interval: 1h
      upgrade:
        disableWait: true
      values:
        level: info
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T10:20:52Z"
        message: Helm install succeeded for release branch/nested.v1 with chart service@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T10:20:52Z"
        message: Helm install succeeded for release branch/nested.v1 with chart service@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: branch/branch-nested
      history:
      - action: install
        apiVersion: v2
        chartName: service
        chartVersion: 1.0.0
        configDigest: sha256:bc4974a5282d4ab456e4715fc8e35964b0862a5a98ef2eda7583859fc016c727
        digest: sha256:369273707e7c073007c034082cdd289abde762977fd9a1a1ccc0675d8894774c
        firstDeployed: "2026-12-25T10:20:51Z"
        lastDeployed: "2026-12-25T10:20:51Z"
        name: nested
        namespace: branch
        status: deployed
        version: 1
      inventory:
        entries:
        - id: branch_nested__ConfigMap
          v: v1
      lastAttemptedConfigDigest: sha256:bc4974a5282d4ab456e4715fc8e35964b0862a5a98ef2eda7583859fc016c727
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 735.982208ms
      lastAttemptedRevision: 1.0.0
      observedGeneration: 1
      storageNamespace: branch
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T10:20:47Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{},"f:namespace":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:upgrade":{"f:disableWait":{}},"f:values":{"f:level":{}}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T10:20:47Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-25T10:20:45Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 2
      labels:
        kustomize.toolkit.fluxcd.io/name: apps
        kustomize.toolkit.fluxcd.io/namespace: branch
      name: quiet
      namespace: branch
      uid: UID_0058
    spec:
      chart:
        spec:
          chart: ./chart
          reconcileStrategy: ChartVersion
          sourceRef:
            kind: GitRepository
            name: fleet
            namespace: branch
          version: '*'
      install:
        disableWait: true
      interval: 1h
      upgrade:
        disableWait: true
      values:
        level: warn
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T10:21:09Z"
        message: Helm upgrade succeeded for release branch/quiet.v2 with chart service@1.0.0
        observedGeneration: 2
        reason: UpgradeSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T10:21:09Z"
        message: Helm upgrade succeeded for release branch/quiet.v2 with chart service@1.0.0
        observedGeneration: 2
        reason: UpgradeSucceeded
        status: "True"
        type: Released
      helmChart: branch/branch-quiet
      history:
      - action: upgrade
        apiVersion: v2
        chartName: service
        chartVersion: 1.0.0
        configDigest: sha256:0c2a4a9e3eb80fb85d4b7302f68ed2c4c51c8bc54ea46c3ea25477fbbeddc7ce
        digest: sha256:f21306922b6f3b4514d10d080065fe8770a817742a426a51f683d8b6227aff69
        firstDeployed: "2026-12-25T10:20:49Z"
        lastDeployed: "2026-12-25T10:21:08Z"
        name: quiet
        namespace: branch
        status: deployed
        version: 2
      - apiVersion: v2
        chartName: service
        chartVersion: 1.0.0
        configDigest: sha256:bc4974a5282d4ab456e4715fc8e35964b0862a5a98ef2eda7583859fc016c727
        digest: sha256:3387561b76fed61916d3efc6ad57c555164edd3cf879cc795e8c3b6acc748f7b
        firstDeployed: "2026-12-25T10:20:49Z"
        lastDeployed: "2026-12-25T10:20:49Z"
        name: quiet
        namespace: branch
        status: superseded
        version: 1
      inventory:
        entries:
        - id: branch_quiet__ConfigMap
          v: v1
      lastAttemptedConfigDigest: sha256:0c2a4a9e3eb80fb85d4b7302f68ed2c4c51c8bc54ea46c3ea25477fbbeddc7ce
      lastAttemptedGeneration: 2
      lastAttemptedReleaseAction: upgrade
      lastAttemptedReleaseActionDuration: 1.326895089s
      lastAttemptedRevision: 1.0.0
      observedGeneration: 2
      storageNamespace: branch
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T10:21:07Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{},"f:namespace":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:upgrade":{"f:disableWait":{}},"f:values":{"f:level":{}}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T10:20:45Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-25T10:20:45Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: apps
        kustomize.toolkit.fluxcd.io/namespace: branch
      name: search-service
      namespace: branch
      uid: UID_0059
    spec:
      chart:
        spec:
          chart: ./chart
          reconcileStrategy: ChartVersion
          sourceRef:
            kind: GitRepository
            name: fleet
            namespace: branch
          version: '*'
      install:
        disableWait: true
      interval: 1h
      upgrade:
        disableWait: true
      values:
        level: info
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T10:20:50Z"
        message: Helm install succeeded for release branch/search-service.v1 with
          chart service@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T10:20:50Z"
        message: Helm install succeeded for release branch/search-service.v1 with
          chart service@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: branch/branch-search-service
      history:
      - action: install
        apiVersion: v2
        chartName: service
        chartVersion: 1.0.0
        configDigest: sha256:bc4974a5282d4ab456e4715fc8e35964b0862a5a98ef2eda7583859fc016c727
        digest: sha256:51e097d1e6a88dfd80712b0f7d241917e9940db29a2a0371c5f99fae572920da
        firstDeployed: "2026-12-25T10:20:49Z"
        lastDeployed: "2026-12-25T10:20:49Z"
        name: search-service
        namespace: branch
        status: deployed
        version: 1
      inventory:
        entries:
        - id: branch_search-service__ConfigMap
          v: v1
      lastAttemptedConfigDigest: sha256:bc4974a5282d4ab456e4715fc8e35964b0862a5a98ef2eda7583859fc016c727
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 1.46893862s
      lastAttemptedRevision: 1.0.0
      observedGeneration: 1
      storageNamespace: branch
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T10:20:45Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{},"f:namespace":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:upgrade":{"f:disableWait":{}},"f:values":{"f:level":{}}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T10:20:45Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-25T10:20:45Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: apps
        kustomize.toolkit.fluxcd.io/namespace: branch
      name: users-service
      namespace: branch
      uid: UID_0060
    spec:
      chart:
        spec:
          chart: ./chart
          reconcileStrategy: ChartVersion
          sourceRef:
            kind: GitRepository
            name: fleet
            namespace: branch
          version: '*'
      install:
        disableWait: true
      interval: 1h
      upgrade:
        disableWait: true
      values:
        level: info
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T10:20:50Z"
        message: Helm install succeeded for release branch/users-service.v1 with chart
          service@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T10:20:50Z"
        message: Helm install succeeded for release branch/users-service.v1 with chart
          service@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: branch/branch-users-service
      history:
      - action: install
        apiVersion: v2
        chartName: service
        chartVersion: 1.0.0
        configDigest: sha256:bc4974a5282d4ab456e4715fc8e35964b0862a5a98ef2eda7583859fc016c727
        digest: sha256:0d98b614f38692604c353a281b7ae9b0f4f9edbfd5ae2e498f98dc271823ff9f
        firstDeployed: "2026-12-25T10:20:49Z"
        lastDeployed: "2026-12-25T10:20:49Z"
        name: users-service
        namespace: branch
        status: deployed
        version: 1
      inventory:
        entries:
        - id: branch_users-service__ConfigMap
          v: v1
      lastAttemptedConfigDigest: sha256:bc4974a5282d4ab456e4715fc8e35964b0862a5a98ef2eda7583859fc016c727
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 1.582906703s
      lastAttemptedRevision: 1.0.0
      observedGeneration: 1
      storageNamespace: branch
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T10:20:45Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{},"f:namespace":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:upgrade":{"f:disableWait":{}},"f:values":{"f:level":{}}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T10:20:45Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
