# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:ee26def673870085995de0a0392d385a5788ce4eb4cfab28889255eaa0b773a1
objects:
- object:
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata:
      creationTimestamp: "2026-12-31T07:17:00Z"
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: web
        kustomize.toolkit.fluxcd.io/namespace: planted-b
      name: widgets.planted-b.example.com
      uid: UID_0001
    spec:
      conversion:
        strategy: None
      group: planted-b.example.com
      names:
        kind: Widget
        listKind: WidgetList
        plural: widgets
        singular: widget
      scope: Namespaced
      versions:
      - name: v1
        schema:
          openAPIV3Schema:
            properties:
              spec:
                properties:
                  entry:
                    maxLength: 64
                    type: string
                  size:
                    type: integer
                type: object
            type: object
        served: true
        storage: true
    status:
      acceptedNames:
        kind: Widget
        listKind: WidgetList
        plural: widgets
        singular: widget
      conditions:
      - lastTransitionTime: "2026-12-31T07:17:00Z"
        message: no conflicts found
        reason: NoConflicts
        status: "True"
        type: NamesAccepted
      - lastTransitionTime: "2026-12-31T07:17:00Z"
        message: the initial names have been accepted
        reason: InitialNamesAccepted
        status: "True"
        type: Established
      storedVersions:
      - v1
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"apiextensions.k8s.io/v1","time":"2026-12-31T07:17:00Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:group":{},"f:names":{"f:kind":{},"f:plural":{}},"f:scope":{},"f:versions":{}}}}'
  - '{"manager":"kube-apiserver","operation":"Update","apiVersion":"apiextensions.k8s.io/v1","time":"2026-12-31T07:17:00Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:acceptedNames":{"f:kind":{},"f:listKind":{},"f:plural":{},"f:singular":{}},"f:conditions":{"k:{\"type\":\"Established\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"NamesAccepted\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}}}},"subresource":"status"}'
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-31T07:16:48Z"
      labels:
        kubernetes.io/metadata.name: planted-b
      name: planted-b
      uid: UID_0002
    spec:
      finalizers:
      - kubernetes
    status:
      phase: Active
- object:
    apiVersion: v1
    data:
      entry: 1e93fa6b70
      release: app
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: planted-b
      creationTimestamp: "2026-12-31T07:17:10Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: planted-b
      name: app-extra
      namespace: planted-b
      uid: UID_0003
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-31T07:17:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:entry":{},"f:release":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      target: s3.numbat-log-hill.example
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-31T07:16:58Z"
      labels:
        kustomize.toolkit.fluxcd.io/name: backup
        kustomize.toolkit.fluxcd.io/namespace: planted-b
        kustomize.toolkit.fluxcd.io/ssa: IfNotPresent
      name: backup-dst
      namespace: planted-b
      uid: UID_0004
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-31T07:16:58Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:target":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{},"f:kustomize.toolkit.fluxcd.io/ssa":{}}}}}'
- object:
    apiVersion: v1
    data:
      entry: 0be59d7f2a
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-31T07:16:49Z"
      name: by-hand
      namespace: planted-b
      uid: UID_0005
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-31T07:16:49Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:entry":{}}}}'
- object:
    apiVersion: v1
    data:
      config.yaml: |
        level: info
        mail: 69bf4c71e3
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-31T07:17:03Z"
      labels:
        kustomize.toolkit.fluxcd.io/name: web
        kustomize.toolkit.fluxcd.io/namespace: planted-b
      name: site-numbat-log-hill-example
      namespace: planted-b
      uid: UID_0006
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-31T07:17:03Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:config.yaml":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: planted-b
      creationTimestamp: "2026-12-31T07:17:10Z"
      generation: 1
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.sh/chart: app-1.0.0
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: planted-b
      name: app
      namespace: planted-b
      uid: UID_0007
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
          annotations:
            checksum: f72cf384b175f928f0259b267bff58f2268748696230930c695028e1d0d9d0b4
          labels:
            app: app
        spec:
          containers:
          - args:
            - hass.numbat-log-hill.example
            - localhost
            env:
            - name: GREETING
              value: hello
            - name: DB_PASSWORD
              value: pangolin-scales
            - name: DSN
              value: postgres://app:tapir-trail@db/app
            - name: FROM_SOPS
              value: 2d07c9e5a8
            - name: FROM_VALUES
              value: 1e93fa6b70
            - name: FROM_VARIABLE
              value: b6e2d8405c
            image: registry.example.com/app:1
            imagePullPolicy: IfNotPresent
            name: main
            resources:
              limits:
                memory: 64Mi
            terminationMessagePath: /dev/termination-log
            terminationMessagePolicy: File
          dnsPolicy: ClusterFirst
          restartPolicy: Always
          schedulerName: default-scheduler
          securityContext: {}
          terminationGracePeriodSeconds: 30
    status: {}
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"apps/v1","time":"2026-12-31T07:17:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.sh/chart":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:replicas":{},"f:selector":{},"f:template":{"f:metadata":{"f:annotations":{"f:checksum":{}},"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:args":{},"f:env":{"k:{\"name\":\"DB_PASSWORD\"}":{".":{},"f:name":{},"f:value":{}},"k:{\"name\":\"DSN\"}":{".":{},"f:name":{},"f:value":{}},"k:{\"name\":\"FROM_SOPS\"}":{".":{},"f:name":{},"f:value":{}},"k:{\"name\":\"FROM_VALUES\"}":{".":{},"f:name":{},"f:value":{}},"k:{\"name\":\"FROM_VARIABLE\"}":{".":{},"f:name":{},"f:value":{}},"k:{\"name\":\"GREETING\"}":{".":{},"f:name":{},"f:value":{}}},"f:image":{},"f:name":{},"f:resources":{"f:limits":{"f:memory":{}}}}}}}}}}'
- object:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      annotations:
        meta.helm.sh/release-name: mailer
        meta.helm.sh/release-namespace: planted-b
      creationTimestamp: "2026-12-31T07:17:06Z"
      generation: 1
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.sh/chart: home-service-1.0.0
        helm.toolkit.fluxcd.io/name: mailer
        helm.toolkit.fluxcd.io/namespace: planted-b
      name: mailer
      namespace: planted-b
      uid: UID_0008
    spec:
      progressDeadlineSeconds: 600
      replicas: 1
      revisionHistoryLimit: 10
      selector:
        matchLabels:
          app: mailer
      strategy:
        rollingUpdate:
          maxSurge: 25%
          maxUnavailable: 25%
        type: RollingUpdate
      template:
        metadata:
          annotations:
            checksum: 345ec2a3d3dec42f949529e033563f2bb0e59c1ec7b90e452131c2190e273b91
          labels:
            app: mailer
        spec:
          containers:
          - env:
            - name: GREETING
              value: hello
            - name: FROM_SOPS
              value: 69bf4c71e3
            image: registry.example.com/app:1
            imagePullPolicy: IfNotPresent
            name: main
            resources:
              limits:
                memory: 64Mi
            terminationMessagePath: /dev/termination-log
            terminationMessagePolicy: File
          dnsPolicy: ClusterFirst
          restartPolicy: Always
          schedulerName: default-scheduler
          securityContext: {}
          terminationGracePeriodSeconds: 30
    status: {}
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"apps/v1","time":"2026-12-31T07:17:06Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.sh/chart":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:replicas":{},"f:selector":{},"f:template":{"f:metadata":{"f:annotations":{"f:checksum":{}},"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:args":{},"f:env":{"k:{\"name\":\"FROM_SOPS\"}":{".":{},"f:name":{},"f:value":{}},"k:{\"name\":\"GREETING\"}":{".":{},"f:name":{},"f:value":{}}},"f:image":{},"f:name":{},"f:resources":{"f:limits":{"f:memory":{}}}}}}}}}}'
- object:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      annotations:
        meta.helm.sh/release-name: open
        meta.helm.sh/release-namespace: planted-b
      creationTimestamp: "2026-12-31T07:17:05Z"
      generation: 1
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.sh/chart: home-service-1.0.0
        helm.toolkit.fluxcd.io/name: open
        helm.toolkit.fluxcd.io/namespace: planted-b
      name: open
      namespace: planted-b
      uid: UID_0009
    spec:
      progressDeadlineSeconds: 600
      replicas: 1
      revisionHistoryLimit: 10
      selector:
        matchLabels:
          app: open
      strategy:
        rollingUpdate:
          maxSurge: 25%
          maxUnavailable: 25%
        type: RollingUpdate
      template:
        metadata:
          annotations:
            checksum: 44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a
          labels:
            app: open
        spec:
          containers:
          - env:
            - name: GREETING
              value: hello
            image: registry.example.com/app:1
            imagePullPolicy: IfNotPresent
            name: main
            resources:
              limits:
                memory: 128Mi
            terminationMessagePath: /dev/termination-log
            terminationMessagePolicy: File
          dnsPolicy: ClusterFirst
          restartPolicy: Always
          schedulerName: default-scheduler
          securityContext: {}
          terminationGracePeriodSeconds: 30
    status: {}
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"apps/v1","time":"2026-12-31T07:17:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.sh/chart":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:replicas":{},"f:selector":{},"f:template":{"f:metadata":{"f:annotations":{"f:checksum":{}},"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:args":{},"f:env":{"k:{\"name\":\"GREETING\"}":{".":{},"f:name":{},"f:value":{}}},"f:image":{},"f:name":{},"f:resources":{"f:limits":{"f:memory":{}}}}}}}}}}'
- object:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      annotations:
        meta.helm.sh/release-name: pinned
        meta.helm.sh/release-namespace: planted-b
      creationTimestamp: "2026-12-31T07:17:06Z"
      generation: 1
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.sh/chart: home-service-7.4.28
        helm.toolkit.fluxcd.io/name: pinned
        helm.toolkit.fluxcd.io/namespace: planted-b
      name: pinned
      namespace: planted-b
      uid: UID_0010
    spec:
      progressDeadlineSeconds: 600
      replicas: 1
      revisionHistoryLimit: 10
      selector:
        matchLabels:
          app: pinned
      strategy:
        rollingUpdate:
          maxSurge: 25%
          maxUnavailable: 25%
        type: RollingUpdate
      template:
        metadata:
          annotations:
            checksum: 44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a
          labels:
            app: pinned
        spec:
          containers:
          - env:
            - name: GREETING
              value: hello
            image: registry.example.com/app:7.4.28
            imagePullPolicy: IfNotPresent
            name: main
            resources:
              limits:
                memory: 64Mi
            terminationMessagePath: /dev/termination-log
            terminationMessagePolicy: File
          dnsPolicy: ClusterFirst
          restartPolicy: Always
          schedulerName: default-scheduler
          securityContext: {}
          terminationGracePeriodSeconds: 30
    status: {}
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"apps/v1","time":"2026-12-31T07:17:06Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.sh/chart":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:replicas":{},"f:selector":{},"f:template":{"f:metadata":{"f:annotations":{"f:checksum":{}},"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:args":{},"f:env":{"k:{\"name\":\"GREETING\"}":{".":{},"f:name":{},"f:value":{}}},"f:image":{},"f:name":{},"f:resources":{"f:limits":{"f:memory":{}}}}}}}}}}'
- object:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      creationTimestamp: "2026-12-31T07:17:04Z"
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: web
        kustomize.toolkit.fluxcd.io/namespace: planted-b
      name: plain
      namespace: planted-b
      uid: UID_0011
    spec:
      progressDeadlineSeconds: 600
      replicas: 1
      revisionHistoryLimit: 10
      selector:
        matchLabels:
          app: plain
      strategy:
        rollingUpdate:
          maxSurge: 25%
          maxUnavailable: 25%
        type: RollingUpdate
      template:
        metadata:
          labels:
            app: plain
        spec:
          containers:
          - env:
            - name: FROM_VARIABLE
              value: b6e2d8405c
            - name: LOGIN
              value: https://shop.numbat-log-hill.example/login
            - name: SMTP_PASSWORD
              value: pangolin-scales
            image: registry.example.com/plain:1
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
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"apps/v1","time":"2026-12-31T07:17:04Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:selector":{},"f:strategy":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:env":{"k:{\"name\":\"FROM_VARIABLE\"}":{".":{},"f:name":{},"f:value":{}},"k:{\"name\":\"LOGIN\"}":{".":{},"f:name":{},"f:value":{}},"k:{\"name\":\"SMTP_PASSWORD\"}":{".":{},"f:name":{},"f:value":{}}},"f:image":{},"f:name":{},"f:resources":{}}}}}}}}'
- object:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      annotations:
        meta.helm.sh/release-name: worker
        meta.helm.sh/release-namespace: planted-b
      creationTimestamp: "2026-12-31T07:17:07Z"
      generation: 1
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.sh/chart: home-service-1.0.0
        helm.toolkit.fluxcd.io/name: worker
        helm.toolkit.fluxcd.io/namespace: planted-b
      name: worker
      namespace: planted-b
      uid: UID_0012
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
            checksum: ca44fa049f2c928f620c17d25526e205dd51b543035cfd88ac80a1a0a3d8f8e5
          labels:
            app: worker
        spec:
          containers:
          - env:
            - name: GREETING
              value: hello
            - name: FROM_SOPS
              value: 2d07c9e5a8
            image: registry.example.com/app:1
            imagePullPolicy: IfNotPresent
            name: main
            resources:
              limits:
                memory: 64Mi
            terminationMessagePath: /dev/termination-log
            terminationMessagePolicy: File
          dnsPolicy: ClusterFirst
          restartPolicy: Always
          schedulerName: default-scheduler
          securityContext: {}
          terminationGracePeriodSeconds: 30
    status: {}
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"apps/v1","time":"2026-12-31T07:17:07Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.sh/chart":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:replicas":{},"f:selector":{},"f:template":{"f:metadata":{"f:annotations":{"f:checksum":{}},"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:args":{},"f:env":{"k:{\"name\":\"FROM_SOPS\"}":{".":{},"f:name":{},"f:value":{}},"k:{\"name\":\"GREETING\"}":{".":{},"f:name":{},"f:value":{}}},"f:image":{},"f:name":{},"f:resources":{"f:limits":{"f:memory":{}}}}}}}}}}'
- object:
    apiVersion: v1
    data:
      test.agekey: QUdFLVNFQ1JFVC1LRVktMTBUQ01UNU0zWThNOEwyWkRXSkxONFFDOVVHUFpTOFJOWEZXWjZZV0pHUDdESFNXODMzN1NHVERYVDQ=
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-31T07:16:49Z"
      name: age
      namespace: planted-b
      uid: UID_0013
    type: Opaque
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-31T07:16:49Z","fieldsType":"FieldsV1","fieldsV1":{"f:stringData":{"f:test.agekey":{}}}}'
- object:
    apiVersion: v1
    data:
      copy: ZjRjODNiMmEwNg==
    kind: Secret
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: planted-b
      creationTimestamp: "2026-12-31T07:17:10Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: planted-b
      name: app
      namespace: planted-b
      uid: UID_0014
    type: Opaque
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-31T07:17:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:copy":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      entry: ZjRjODNiMmEwNg==
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-31T07:16:48Z"
      name: looked-up
      namespace: planted-b
      uid: UID_0015
    type: Opaque
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-31T07:16:48Z","fieldsType":"FieldsV1","fieldsV1":{"f:stringData":{"f:entry":{}}}}'
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-31T07:17:09Z"
      labels:
        modifiedAt: "1798701430"
        name: app
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.app.v1
      namespace: planted-b
      uid: UID_0016
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-31T07:17:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        appVersion: "1"
        name: app
        version: 1.0.0
      modtime: "2026-12-31T07:17:08Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogYXBwcy92MQpraW5kOiBEZXBsb3ltZW50Cm1ldGFkYXRhOgogIG5hbWU6IHt7IC5SZWxlYXNlLk5hbWUgfX0KICBsYWJlbHM6IHtoZWxtLnNoL2NoYXJ0OiB7eyAuQ2hhcnQuTmFtZSB9fS17eyAuQ2hhcnQuVmVyc2lvbiB9fX0Kc3BlYzoKICByZXBsaWNhczoge3sgLlZhbHVlcy5yZXBsaWNhcyB9fQogIHNlbGVjdG9yOiB7bWF0Y2hMYWJlbHM6IHthcHA6IHt7IC5SZWxlYXNlLk5hbWUgfX19fQogIHRlbXBsYXRlOgogICAgbWV0YWRhdGE6CiAgICAgIGxhYmVsczoge2FwcDoge3sgLlJlbGVhc2UuTmFtZSB9fX0KICAgICAgYW5ub3RhdGlvbnM6IHtjaGVja3N1bToge3sgLlZhbHVlcy5lbnYgfCB0b0pzb24gfCBzaGEyNTZzdW0gfX19CiAgICBzcGVjOgogICAgICBjb250YWluZXJzOgogICAgICAtIG5hbWU6IG1haW4KICAgICAgICBpbWFnZTogcmVnaXN0cnkuZXhhbXBsZS5jb20vYXBwOnt7IC5WYWx1ZXMudGFnIHwgZGVmYXVsdCAuQ2hhcnQuQXBwVmVyc2lvbiB9fQogICAgICAgIGFyZ3M6IHt7IHRvSnNvbiAuVmFsdWVzLmhvc3RzIH19CiAgICAgICAgcmVzb3VyY2VzOiB7bGltaXRzOiB7bWVtb3J5OiB7eyAuVmFsdWVzLm1lbW9yeSB9fX19CiAgICAgICAgZW52OgogICAgICAgIC0ge25hbWU6IEdSRUVUSU5HLCB2YWx1ZToge3sgLlZhbHVlcy5ncmVldGluZyB9fX0KICAgICAgICB7ey0gcmFuZ2UgJG5hbWUsICR2YWx1ZSA6PSAuVmFsdWVzLmVudiB9fQogICAgICAgIC0ge25hbWU6IHt7ICRuYW1lIH19LCB2YWx1ZToge3sgcXVvdGUgJHZhbHVlIH19fQogICAgICAgIHt7LSBlbmQgfX0K
        modtime: "2026-12-31T07:17:08Z"
        name: templates/deployment.yaml
      - data: YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnTWFwCm1ldGFkYXRhOiB7bmFtZToge3sgLlJlbGVhc2UuTmFtZSB9fS1leHRyYX0KZGF0YToKICBlbnRyeToge3sgLlZhbHVlcy5lbnYuRlJPTV9WQUxVRVMgfCBxdW90ZSB9fQogIHt7LSB0cGwgLlZhbHVlcy5leHRyYSAuIHwgbmluZGVudCAyIH19Ci0tLQphcGlWZXJzaW9uOiB2MQpraW5kOiBTZWNyZXQKbWV0YWRhdGE6IHtuYW1lOiB7eyAuUmVsZWFzZS5OYW1lIH19fQpkYXRhOiB7Y29weToge3sgKGxvb2t1cCAidjEiICJTZWNyZXQiIC5SZWxlYXNlLk5hbWVzcGFjZSAibG9va2VkLXVwIikuZGF0YS5lbnRyeSB9fX0K
        modtime: "2026-12-31T07:17:08Z"
        name: templates/extra.yaml
      - data: e3stIGlmIGVxIC5SZWxlYXNlLk5hbWUgImFwcCIgfX0Ke2FwaVZlcnNpb246IHBsYW50ZWQtYi5leGFtcGxlLmNvbS92MSwga2luZDogV2lkZ2V0LCBtZXRhZGF0YToge25hbWU6IGNoYXJ0ZWR9LCBzcGVjOiB7ZW50cnk6IHt7IC5WYWx1ZXMuZW52LkZST01fVkFSSUFCTEUgfCBxdW90ZSB9fSwgc2l6ZTogMX19Cnt7LSBlbmQgfX0K
        modtime: "2026-12-31T07:17:08Z"
        name: templates/widget.yaml
      values:
        env: {}
        extra: ""
        greeting: hello
        hosts: []
        memory: 64Mi
        replicas: 1
        tag: ""
    config:
      env:
        DB_PASSWORD: pangolin-scales
        DSN: postgres://app:tapir-trail@db/app
        FROM_SOPS: 2d07c9e5a8
        FROM_VALUES: 1e93fa6b70
        FROM_VARIABLE: b6e2d8405c
      extra: 'release: {{ .Release.Name }}'
      greeting: hello
      hosts:
      - hass.numbat-log-hill.example
      - localhost
    info:
      description: Install complete
      first_deployed: "2026-12-31T07:17:08.607542907Z"
      last_deployed: "2026-12-31T07:17:08.607542907Z"
      status: deployed
    manifest: |+
      ---
      # Source: app/templates/extra.yaml
      apiVersion: v1
      data:
        copy: ZjRjODNiMmEwNg==
      kind: Secret
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: planted-b
        name: app

      ---
      # Source: app/templates/extra.yaml
      apiVersion: v1
      data:
        entry: 1e93fa6b70
        release: app
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: planted-b
        name: app-extra

      ---
      # Source: app/templates/deployment.yaml
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        labels:
          helm.sh/chart: app-1.0.0
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: planted-b
        name: app
      spec:
        replicas: 1
        selector:
          matchLabels:
            app: app
        template:
          metadata:
            annotations:
              checksum: f72cf384b175f928f0259b267bff58f2268748696230930c695028e1d0d9d0b4
            labels:
              app: app
          spec:
            containers:
            - args:
              - hass.numbat-log-hill.example
              - localhost
              env:
              - name: GREETING
                value: hello
              - name: DB_PASSWORD
                value: pangolin-scales
              - name: DSN
                value: postgres://app:tapir-trail@db/app
              - name: FROM_SOPS
                value: 2d07c9e5a8
              - name: FROM_VALUES
                value: 1e93fa6b70
              - name: FROM_VARIABLE
                value: b6e2d8405c
              image: registry.example.com/app:1
              name: main
              resources:
                limits:
                  memory: 64Mi

      ---
      # Source: app/templates/widget.yaml
      apiVersion: planted-b.example.com/v1
      kind: Widget
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: planted-b
        name: charted
      spec:
        entry: b6e2d8405c
        size: 1

    name: app
    namespace: planted-b
    version: 1
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-31T07:17:06Z"
      labels:
        modifiedAt: "1798701426"
        name: mailer
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.mailer.v1
      namespace: planted-b
      uid: UID_0017
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-31T07:17:06Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        appVersion: "1"
        name: home-service
        version: 1.0.0
      modtime: "1970-01-01T00:00:00Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogYXBwcy92MQpraW5kOiBEZXBsb3ltZW50Cm1ldGFkYXRhOgogIG5hbWU6IHt7IC5SZWxlYXNlLk5hbWUgfX0KICBsYWJlbHM6IHtoZWxtLnNoL2NoYXJ0OiB7eyAuQ2hhcnQuTmFtZSB9fS17eyAuQ2hhcnQuVmVyc2lvbiB9fX0Kc3BlYzoKICByZXBsaWNhczoge3sgLlZhbHVlcy5yZXBsaWNhcyB9fQogIHNlbGVjdG9yOiB7bWF0Y2hMYWJlbHM6IHthcHA6IHt7IC5SZWxlYXNlLk5hbWUgfX19fQogIHRlbXBsYXRlOgogICAgbWV0YWRhdGE6CiAgICAgIGxhYmVsczoge2FwcDoge3sgLlJlbGVhc2UuTmFtZSB9fX0KICAgICAgYW5ub3RhdGlvbnM6IHtjaGVja3N1bToge3sgLlZhbHVlcy5lbnYgfCB0b0pzb24gfCBzaGEyNTZzdW0gfX19CiAgICBzcGVjOgogICAgICBjb250YWluZXJzOgogICAgICAtIG5hbWU6IG1haW4KICAgICAgICBpbWFnZTogcmVnaXN0cnkuZXhhbXBsZS5jb20vYXBwOnt7IC5WYWx1ZXMudGFnIHwgZGVmYXVsdCAuQ2hhcnQuQXBwVmVyc2lvbiB9fQogICAgICAgIGFyZ3M6IHt7IHRvSnNvbiAuVmFsdWVzLmhvc3RzIH19CiAgICAgICAgcmVzb3VyY2VzOiB7bGltaXRzOiB7bWVtb3J5OiB7eyAuVmFsdWVzLm1lbW9yeSB9fX19CiAgICAgICAgZW52OgogICAgICAgIC0ge25hbWU6IEdSRUVUSU5HLCB2YWx1ZToge3sgLlZhbHVlcy5ncmVldGluZyB9fX0KICAgICAgICB7ey0gcmFuZ2UgJG5hbWUsICR2YWx1ZSA6PSAuVmFsdWVzLmVudiB9fQogICAgICAgIC0ge25hbWU6IHt7ICRuYW1lIH19LCB2YWx1ZToge3sgcXVvdGUgJHZhbHVlIH19fQogICAgICAgIHt7LSBlbmQgfX0K
        modtime: "1970-01-01T00:00:00Z"
        name: templates/deployment.yaml
      values:
        env: {}
        extra: ""
        greeting: hello
        hosts: []
        memory: 64Mi
        replicas: 1
        tag: ""
    config:
      env:
        FROM_SOPS: 69bf4c71e3
    info:
      description: Install complete
      first_deployed: "2026-12-31T07:17:05.40985608Z"
      last_deployed: "2026-12-31T07:17:05.40985608Z"
      status: deployed
    manifest: |+
      ---
      # Source: home-service/templates/deployment.yaml
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        labels:
          helm.sh/chart: home-service-1.0.0
          helm.toolkit.fluxcd.io/name: mailer
          helm.toolkit.fluxcd.io/namespace: planted-b
        name: mailer
      spec:
        replicas: 1
        selector:
          matchLabels:
            app: mailer
        template:
          metadata:
            annotations:
              checksum: 345ec2a3d3dec42f949529e033563f2bb0e59c1ec7b90e452131c2190e273b91
            labels:
              app: mailer
          spec:
            containers:
            - args: []
              env:
              - name: GREETING
                value: hello
              - name: FROM_SOPS
                value: 69bf4c71e3
              image: registry.example.com/app:1
              name: main
              resources:
                limits:
                  memory: 64Mi

    name: mailer
    namespace: planted-b
    version: 1
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-31T07:17:05Z"
      labels:
        modifiedAt: "1798701425"
        name: open
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.open.v1
      namespace: planted-b
      uid: UID_0018
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-31T07:17:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        appVersion: "1"
        name: home-service
        version: 1.0.0
      modtime: "1970-01-01T00:00:00Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogYXBwcy92MQpraW5kOiBEZXBsb3ltZW50Cm1ldGFkYXRhOgogIG5hbWU6IHt7IC5SZWxlYXNlLk5hbWUgfX0KICBsYWJlbHM6IHtoZWxtLnNoL2NoYXJ0OiB7eyAuQ2hhcnQuTmFtZSB9fS17eyAuQ2hhcnQuVmVyc2lvbiB9fX0Kc3BlYzoKICByZXBsaWNhczoge3sgLlZhbHVlcy5yZXBsaWNhcyB9fQogIHNlbGVjdG9yOiB7bWF0Y2hMYWJlbHM6IHthcHA6IHt7IC5SZWxlYXNlLk5hbWUgfX19fQogIHRlbXBsYXRlOgogICAgbWV0YWRhdGE6CiAgICAgIGxhYmVsczoge2FwcDoge3sgLlJlbGVhc2UuTmFtZSB9fX0KICAgICAgYW5ub3RhdGlvbnM6IHtjaGVja3N1bToge3sgLlZhbHVlcy5lbnYgfCB0b0pzb24gfCBzaGEyNTZzdW0gfX19CiAgICBzcGVjOgogICAgICBjb250YWluZXJzOgogICAgICAtIG5hbWU6IG1haW4KICAgICAgICBpbWFnZTogcmVnaXN0cnkuZXhhbXBsZS5jb20vYXBwOnt7IC5WYWx1ZXMudGFnIHwgZGVmYXVsdCAuQ2hhcnQuQXBwVmVyc2lvbiB9fQogICAgICAgIGFyZ3M6IHt7IHRvSnNvbiAuVmFsdWVzLmhvc3RzIH19CiAgICAgICAgcmVzb3VyY2VzOiB7bGltaXRzOiB7bWVtb3J5OiB7eyAuVmFsdWVzLm1lbW9yeSB9fX19CiAgICAgICAgZW52OgogICAgICAgIC0ge25hbWU6IEdSRUVUSU5HLCB2YWx1ZToge3sgLlZhbHVlcy5ncmVldGluZyB9fX0KICAgICAgICB7ey0gcmFuZ2UgJG5hbWUsICR2YWx1ZSA6PSAuVmFsdWVzLmVudiB9fQogICAgICAgIC0ge25hbWU6IHt7ICRuYW1lIH19LCB2YWx1ZToge3sgcXVvdGUgJHZhbHVlIH19fQogICAgICAgIHt7LSBlbmQgfX0K
        modtime: "1970-01-01T00:00:00Z"
        name: templates/deployment.yaml
      values:
        env: {}
        extra: ""
        greeting: hello
        hosts: []
        memory: 64Mi
        replicas: 1
        tag: ""
    config:
      memory: 128Mi
    info:
      description: Install complete
      first_deployed: "2026-12-31T07:17:05.265452894Z"
      last_deployed: "2026-12-31T07:17:05.265452894Z"
      status: deployed
    manifest: |+
      ---
      # Source: home-service/templates/deployment.yaml
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        labels:
          helm.sh/chart: home-service-1.0.0
          helm.toolkit.fluxcd.io/name: open
          helm.toolkit.fluxcd.io/namespace: planted-b
        name: open
      spec:
        replicas: 1
        selector:
          matchLabels:
            app: open
        template:
          metadata:
            annotations:
              checksum: 44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a
            labels:
              app: open
          spec:
            containers:
            - args: []
              env:
              - name: GREETING
                value: hello
              image: registry.example.com/app:1
              name: main
              resources:
                limits:
                  memory: 128Mi

    name: open
    namespace: planted-b
    version: 1
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-31T07:17:06Z"
      labels:
        modifiedAt: "1798701426"
        name: pinned
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.pinned.v1
      namespace: planted-b
      uid: UID_0019
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-31T07:17:06Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        appVersion: 7.4.28
        name: home-service
        version: 7.4.28
      modtime: "1970-01-01T00:00:00Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogYXBwcy92MQpraW5kOiBEZXBsb3ltZW50Cm1ldGFkYXRhOgogIG5hbWU6IHt7IC5SZWxlYXNlLk5hbWUgfX0KICBsYWJlbHM6IHtoZWxtLnNoL2NoYXJ0OiB7eyAuQ2hhcnQuTmFtZSB9fS17eyAuQ2hhcnQuVmVyc2lvbiB9fX0Kc3BlYzoKICByZXBsaWNhczoge3sgLlZhbHVlcy5yZXBsaWNhcyB9fQogIHNlbGVjdG9yOiB7bWF0Y2hMYWJlbHM6IHthcHA6IHt7IC5SZWxlYXNlLk5hbWUgfX19fQogIHRlbXBsYXRlOgogICAgbWV0YWRhdGE6CiAgICAgIGxhYmVsczoge2FwcDoge3sgLlJlbGVhc2UuTmFtZSB9fX0KICAgICAgYW5ub3RhdGlvbnM6IHtjaGVja3N1bToge3sgLlZhbHVlcy5lbnYgfCB0b0pzb24gfCBzaGEyNTZzdW0gfX19CiAgICBzcGVjOgogICAgICBjb250YWluZXJzOgogICAgICAtIG5hbWU6IG1haW4KICAgICAgICBpbWFnZTogcmVnaXN0cnkuZXhhbXBsZS5jb20vYXBwOnt7IC5WYWx1ZXMudGFnIHwgZGVmYXVsdCAuQ2hhcnQuQXBwVmVyc2lvbiB9fQogICAgICAgIGFyZ3M6IHt7IHRvSnNvbiAuVmFsdWVzLmhvc3RzIH19CiAgICAgICAgcmVzb3VyY2VzOiB7bGltaXRzOiB7bWVtb3J5OiB7eyAuVmFsdWVzLm1lbW9yeSB9fX19CiAgICAgICAgZW52OgogICAgICAgIC0ge25hbWU6IEdSRUVUSU5HLCB2YWx1ZToge3sgLlZhbHVlcy5ncmVldGluZyB9fX0KICAgICAgICB7ey0gcmFuZ2UgJG5hbWUsICR2YWx1ZSA6PSAuVmFsdWVzLmVudiB9fQogICAgICAgIC0ge25hbWU6IHt7ICRuYW1lIH19LCB2YWx1ZToge3sgcXVvdGUgJHZhbHVlIH19fQogICAgICAgIHt7LSBlbmQgfX0K
        modtime: "1970-01-01T00:00:00Z"
        name: templates/deployment.yaml
      values:
        env: {}
        extra: ""
        greeting: hello
        hosts: []
        memory: 64Mi
        replicas: 1
        tag: ""
    config:
      replicas: 1
    info:
      description: Install complete
      first_deployed: "2026-12-31T07:17:05.928113845Z"
      last_deployed: "2026-12-31T07:17:05.928113845Z"
      status: deployed
    manifest: |+
      ---
      # Source: home-service/templates/deployment.yaml
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        labels:
          helm.sh/chart: home-service-7.4.28
          helm.toolkit.fluxcd.io/name: pinned
          helm.toolkit.fluxcd.io/namespace: planted-b
        name: pinned
      spec:
        replicas: 1
        selector:
          matchLabels:
            app: pinned
        template:
          metadata:
            annotations:
              checksum: 44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a
            labels:
              app: pinned
          spec:
            containers:
            - args: []
              env:
              - name: GREETING
                value: hello
              image: registry.example.com/app:7.4.28
              name: main
              resources:
                limits:
                  memory: 64Mi

    name: pinned
    namespace: planted-b
    version: 1
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-31T07:17:04Z"
      labels:
        modifiedAt: "1798701424"
        name: tagged
        owner: helm
        status: failed
        version: "1"
      name: sh.helm.release.v1.tagged.v1
      namespace: planted-b
      uid: UID_0020
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-31T07:17:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        appVersion: 7.4.28
        name: home-service
        version: 7.4.28+0f34112334e1
      modtime: "1970-01-01T00:00:00Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogYXBwcy92MQpraW5kOiBEZXBsb3ltZW50Cm1ldGFkYXRhOgogIG5hbWU6IHt7IC5SZWxlYXNlLk5hbWUgfX0KICBsYWJlbHM6IHtoZWxtLnNoL2NoYXJ0OiB7eyAuQ2hhcnQuTmFtZSB9fS17eyAuQ2hhcnQuVmVyc2lvbiB9fX0Kc3BlYzoKICByZXBsaWNhczoge3sgLlZhbHVlcy5yZXBsaWNhcyB9fQogIHNlbGVjdG9yOiB7bWF0Y2hMYWJlbHM6IHthcHA6IHt7IC5SZWxlYXNlLk5hbWUgfX19fQogIHRlbXBsYXRlOgogICAgbWV0YWRhdGE6CiAgICAgIGxhYmVsczoge2FwcDoge3sgLlJlbGVhc2UuTmFtZSB9fX0KICAgICAgYW5ub3RhdGlvbnM6IHtjaGVja3N1bToge3sgLlZhbHVlcy5lbnYgfCB0b0pzb24gfCBzaGEyNTZzdW0gfX19CiAgICBzcGVjOgogICAgICBjb250YWluZXJzOgogICAgICAtIG5hbWU6IG1haW4KICAgICAgICBpbWFnZTogcmVnaXN0cnkuZXhhbXBsZS5jb20vYXBwOnt7IC5WYWx1ZXMudGFnIHwgZGVmYXVsdCAuQ2hhcnQuQXBwVmVyc2lvbiB9fQogICAgICAgIGFyZ3M6IHt7IHRvSnNvbiAuVmFsdWVzLmhvc3RzIH19CiAgICAgICAgcmVzb3VyY2VzOiB7bGltaXRzOiB7bWVtb3J5OiB7eyAuVmFsdWVzLm1lbW9yeSB9fX19CiAgICAgICAgZW52OgogICAgICAgIC0ge25hbWU6IEdSRUVUSU5HLCB2YWx1ZToge3sgLlZhbHVlcy5ncmVldGluZyB9fX0KICAgICAgICB7ey0gcmFuZ2UgJG5hbWUsICR2YWx1ZSA6PSAuVmFsdWVzLmVudiB9fQogICAgICAgIC0ge25hbWU6IHt7ICRuYW1lIH19LCB2YWx1ZToge3sgcXVvdGUgJHZhbHVlIH19fQogICAgICAgIHt7LSBlbmQgfX0K
        modtime: "1970-01-01T00:00:00Z"
        name: templates/deployment.yaml
      values:
        env: {}
        extra: ""
        greeting: hello
        hosts: []
        memory: 64Mi
        replicas: 1
        tag: ""
    config:
      replicas: 1
    info:
      description: 'Release "tagged" failed: server-side apply failed for object planted-b/tagged
        apps/v1, Kind=Deployment: Deployment.apps "tagged" is invalid: metadata.labels:
        Invalid value: "home-service-7.4.28+0f34112334e1": a valid label must be an
        empty string or consist of alphanumeric characters, ''-'', ''_'' or ''.'',
        and must start and end with an alphanumeric character (e.g. ''MyValue'',  or
        ''my_value'',  or ''12345'', regex used for validation is ''(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?'')'
      first_deployed: "2026-12-31T07:17:04.004902252Z"
      last_deployed: "2026-12-31T07:17:04.004902252Z"
      status: failed
    manifest: |+
      ---
      # Source: home-service/templates/deployment.yaml
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        labels:
          helm.sh/chart: home-service-7.4.28+0f34112334e1
          helm.toolkit.fluxcd.io/name: tagged
          helm.toolkit.fluxcd.io/namespace: planted-b
        name: tagged
      spec:
        replicas: 1
        selector:
          matchLabels:
            app: tagged
        template:
          metadata:
            annotations:
              checksum: 44136fa355b3678a1146ad16f7e8649e94fb4fc21fe77e8310c060f61caaff8a
            labels:
              app: tagged
          spec:
            containers:
            - args: []
              env:
              - name: GREETING
                value: hello
              image: registry.example.com/app:7.4.28
              name: main
              resources:
                limits:
                  memory: 64Mi

    name: tagged
    namespace: planted-b
    version: 1
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-31T07:17:07Z"
      labels:
        modifiedAt: "1798701427"
        name: worker
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.worker.v1
      namespace: planted-b
      uid: UID_0021
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-31T07:17:07Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        appVersion: "1"
        name: home-service
        version: 1.0.0
      modtime: "1970-01-01T00:00:00Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogYXBwcy92MQpraW5kOiBEZXBsb3ltZW50Cm1ldGFkYXRhOgogIG5hbWU6IHt7IC5SZWxlYXNlLk5hbWUgfX0KICBsYWJlbHM6IHtoZWxtLnNoL2NoYXJ0OiB7eyAuQ2hhcnQuTmFtZSB9fS17eyAuQ2hhcnQuVmVyc2lvbiB9fX0Kc3BlYzoKICByZXBsaWNhczoge3sgLlZhbHVlcy5yZXBsaWNhcyB9fQogIHNlbGVjdG9yOiB7bWF0Y2hMYWJlbHM6IHthcHA6IHt7IC5SZWxlYXNlLk5hbWUgfX19fQogIHRlbXBsYXRlOgogICAgbWV0YWRhdGE6CiAgICAgIGxhYmVsczoge2FwcDoge3sgLlJlbGVhc2UuTmFtZSB9fX0KICAgICAgYW5ub3RhdGlvbnM6IHtjaGVja3N1bToge3sgLlZhbHVlcy5lbnYgfCB0b0pzb24gfCBzaGEyNTZzdW0gfX19CiAgICBzcGVjOgogICAgICBjb250YWluZXJzOgogICAgICAtIG5hbWU6IG1haW4KICAgICAgICBpbWFnZTogcmVnaXN0cnkuZXhhbXBsZS5jb20vYXBwOnt7IC5WYWx1ZXMudGFnIHwgZGVmYXVsdCAuQ2hhcnQuQXBwVmVyc2lvbiB9fQogICAgICAgIGFyZ3M6IHt7IHRvSnNvbiAuVmFsdWVzLmhvc3RzIH19CiAgICAgICAgcmVzb3VyY2VzOiB7bGltaXRzOiB7bWVtb3J5OiB7eyAuVmFsdWVzLm1lbW9yeSB9fX19CiAgICAgICAgZW52OgogICAgICAgIC0ge25hbWU6IEdSRUVUSU5HLCB2YWx1ZToge3sgLlZhbHVlcy5ncmVldGluZyB9fX0KICAgICAgICB7ey0gcmFuZ2UgJG5hbWUsICR2YWx1ZSA6PSAuVmFsdWVzLmVudiB9fQogICAgICAgIC0ge25hbWU6IHt7ICRuYW1lIH19LCB2YWx1ZToge3sgcXVvdGUgJHZhbHVlIH19fQogICAgICAgIHt7LSBlbmQgfX0K
        modtime: "1970-01-01T00:00:00Z"
        name: templates/deployment.yaml
      values:
        env: {}
        extra: ""
        greeting: hello
        hosts: []
        memory: 64Mi
        replicas: 1
        tag: ""
    config:
      env:
        FROM_SOPS: 2d07c9e5a8
    info:
      description: Install complete
      first_deployed: "2026-12-31T07:17:07.068985937Z"
      last_deployed: "2026-12-31T07:17:07.068985937Z"
      status: deployed
    manifest: |+
      ---
      # Source: home-service/templates/deployment.yaml
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        labels:
          helm.sh/chart: home-service-1.0.0
          helm.toolkit.fluxcd.io/name: worker
          helm.toolkit.fluxcd.io/namespace: planted-b
        name: worker
      spec:
        replicas: 1
        selector:
          matchLabels:
            app: worker
        template:
          metadata:
            annotations:
              checksum: ca44fa049f2c928f620c17d25526e205dd51b543035cfd88ac80a1a0a3d8f8e5
            labels:
              app: worker
          spec:
            containers:
            - args: []
              env:
              - name: GREETING
                value: hello
              - name: FROM_SOPS
                value: 2d07c9e5a8
              image: registry.example.com/app:1
              name: main
              resources:
                limits:
                  memory: 64Mi

    name: worker
    namespace: planted-b
    version: 1
- object:
    apiVersion: v1
    data:
      values.yaml: ZW52OiB7RlJPTV9WQUxVRVM6ICIxZTkzZmE2YjcwIn0=
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-31T07:16:48Z"
      name: values
      namespace: planted-b
      uid: UID_0022
    type: Opaque
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-31T07:16:48Z","fieldsType":"FieldsV1","fieldsV1":{"f:stringData":{"f:values.yaml":{}}}}'
- object:
    apiVersion: v1
    data:
      DB_USER: aG9tZS1zZXJ2aWNl
      DOMAIN: bnVtYmF0LWxvZy1oaWxsLmV4YW1wbGU=
      INTERVAL: NTNt
      TOKEN: YjZlMmQ4NDA1Yw==
      VERSION: Ny40LjI4
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-31T07:16:48Z"
      name: variables
      namespace: planted-b
      uid: UID_0023
    type: Opaque
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-31T07:16:48Z","fieldsType":"FieldsV1","fieldsV1":{"f:stringData":{"f:DB_USER":{},"f:DOMAIN":{},"f:INTERVAL":{},"f:TOKEN":{},"f:VERSION":{}}}}'
- object:
    apiVersion: v1
    data:
      API_KEY: MmQwN2M5ZTVhOA==
      MAIL: NjliZjRjNzFlMw==
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-31T07:16:56Z"
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: planted-b
      name: vault
      namespace: planted-b
      uid: UID_0024
    type: Opaque
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-31T07:16:56Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:API_KEY":{},"f:MAIL":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: planted-b.example.com/v1
    kind: Widget
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: planted-b
      creationTimestamp: "2026-12-31T07:17:10Z"
      generation: 1
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: planted-b
      name: charted
      namespace: planted-b
      uid: UID_0025
    spec:
      entry: b6e2d8405c
      size: 1
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"planted-b.example.com/v1","time":"2026-12-31T07:17:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:entry":{},"f:size":{}}}}'
- object:
    apiVersion: planted-b.example.com/v1
    kind: Widget
    metadata:
      creationTimestamp: "2026-12-31T07:17:04Z"
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: web
        kustomize.toolkit.fluxcd.io/namespace: planted-b
      name: edited
      namespace: planted-b
      uid: UID_0026
    spec:
      size: 2
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"planted-b.example.com/v1","time":"2026-12-31T07:17:04Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:size":{}}}}'
- object:
    apiVersion: planted-b.example.com/v1
    kind: Widget
    metadata:
      creationTimestamp: "2026-12-31T07:17:04Z"
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: web
        kustomize.toolkit.fluxcd.io/namespace: planted-b
      name: filled
      namespace: planted-b
      uid: UID_0027
    spec:
      entry: b6e2d8405c
      size: 1
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"planted-b.example.com/v1","time":"2026-12-31T07:17:04Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:entry":{},"f:size":{}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-31T07:16:49Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet
      namespace: planted-b
      uid: UID_0028
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/planted-b
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T07:16:49Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T07:16:49Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-31T07:16:49Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet-staging
      namespace: planted-b
      uid: UID_0029
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/planted-b
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T07:16:49Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T07:16:49Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-31T07:16:56Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: planted-b
      name: backup
      namespace: planted-b
      uid: UID_0030
    spec:
      decryption:
        provider: sops
        secretRef:
          name: age
      force: false
      interval: 1h
      path: ./apps/backup
      postBuild:
        substitute:
          APP: backup
        substituteFrom:
        - kind: Secret
          name: variables
          optional: false
        - kind: Secret
          name: vault
          optional: false
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
      targetNamespace: planted-b
    status:
      conditions:
      - lastTransitionTime: "2026-12-31T07:17:12Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:10ee2ecf8e3efc7fe4699803067f8c530d0414382a4c4870a07a40dd3eb902b2
        firstReconciled: "2026-12-31T07:16:58Z"
        lastReconciled: "2026-12-31T07:17:12Z"
        lastReconciledDuration: 1.167116376s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: planted-b_backup-dst__ConfigMap
          v: v1
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-31T07:16:56Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:decryption":{"f:provider":{},"f:secretRef":{"f:name":{}}},"f:interval":{},"f:path":{},"f:postBuild":{"f:substitute":{"f:APP":{}},"f:substituteFrom":{}},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-31T07:16:56Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-31T07:16:56Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: planted-b
      name: jobs
      namespace: planted-b
      uid: UID_0031
    spec:
      decryption:
        provider: sops
        secretRef:
          name: age
      force: false
      interval: 1h
      path: ./apps/jobs
      postBuild:
        substitute:
          APP: jobs
        substituteFrom:
        - kind: Secret
          name: variables
          optional: false
        - kind: Secret
          name: vault
          optional: false
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
      targetNamespace: planted-b
    status:
      conditions:
      - lastTransitionTime: "2026-12-31T07:17:14Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:e87eea5cb774f25592c8479206a9a49552943e1baa3c7747289a4ef1b69f4d72
        firstReconciled: "2026-12-31T07:17:00Z"
        lastReconciled: "2026-12-31T07:17:14Z"
        lastReconciledDuration: 3.318087098s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: planted-b_mailer_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
        - id: planted-b_open_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
        - id: planted-b_pinned_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
        - id: planted-b_tagged_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
        - id: planted-b_worker_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
        - id: planted-b_tagged_source.toolkit.fluxcd.io_OCIRepository
          v: v1
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-31T07:16:56Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:decryption":{"f:provider":{},"f:secretRef":{"f:name":{}}},"f:interval":{},"f:path":{},"f:postBuild":{"f:substitute":{"f:APP":{}},"f:substituteFrom":{}},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-31T07:16:56Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-31T07:16:49Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: root
      namespace: planted-b
      uid: UID_0032
    spec:
      decryption:
        provider: sops
        secretRef:
          name: age
      force: false
      interval: 1h
      patches:
      - patch: |
          apiVersion: kustomize.toolkit.fluxcd.io/v1
          kind: Kustomization
          metadata: {name: any}
          spec:
            decryption: {provider: sops, secretRef: {name: age}}
            postBuild: {substituteFrom: [{kind: Secret, name: variables}, {kind: Secret, name: vault}]}
        target:
          kind: Kustomization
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
      targetNamespace: planted-b
    status:
      conditions:
      - lastTransitionTime: "2026-12-31T07:17:13Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:0a5a5c32003a838f702463e360daf263303c507938534e0722f1e63408f3f313
        firstReconciled: "2026-12-31T07:16:57Z"
        lastReconciled: "2026-12-31T07:17:13Z"
        lastReconciledDuration: 2.335565559s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: planted-b_vault__Secret
          v: v1
        - id: planted-b_backup_kustomize.toolkit.fluxcd.io_Kustomization
          v: v1
        - id: planted-b_jobs_kustomize.toolkit.fluxcd.io_Kustomization
          v: v1
        - id: planted-b_web_kustomize.toolkit.fluxcd.io_Kustomization
          v: v1
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-31T07:16:49Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:decryption":{"f:provider":{},"f:secretRef":{"f:name":{}}},"f:interval":{},"f:patches":{},"f:path":{},"f:postBuild":{"f:substituteFrom":{}},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-31T07:16:49Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-31T07:16:57Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: planted-b
      name: web
      namespace: planted-b
      uid: UID_0033
    spec:
      decryption:
        provider: sops
        secretRef:
          name: age
      force: false
      interval: 1h
      path: ./apps/web
      postBuild:
        substitute:
          APP: web
        substituteFrom:
        - kind: Secret
          name: variables
          optional: false
        - kind: Secret
          name: vault
          optional: false
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
      targetNamespace: planted-b
    status:
      conditions:
      - lastTransitionTime: "2026-12-31T07:17:15Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:5f0dafef1e518a88587faee44169fe10f33a1b8ca118f902495db8d636ca2e46
        firstReconciled: "2026-12-31T07:17:04Z"
        lastReconciled: "2026-12-31T07:17:15Z"
        lastReconciledDuration: 3.4585123s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: _widgets.planted-b.example.com_apiextensions.k8s.io_CustomResourceDefinition
          v: v1
        - id: planted-b_site-numbat-log-hill-example__ConfigMap
          v: v1
        - id: planted-b_plain_apps_Deployment
          v: v1
        - id: planted-b_app_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
        - id: planted-b_edited_planted-b.example.com_Widget
          v: v1
        - id: planted-b_filled_planted-b.example.com_Widget
          v: v1
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-31T07:16:57Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:decryption":{"f:provider":{},"f:secretRef":{"f:name":{}}},"f:interval":{},"f:path":{},"f:postBuild":{"f:substitute":{"f:APP":{}},"f:substituteFrom":{}},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-31T07:16:57Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: OCIRepository
    metadata:
      creationTimestamp: "2026-12-31T07:17:00Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: jobs
        kustomize.toolkit.fluxcd.io/namespace: planted-b
      name: tagged
      namespace: planted-b
      uid: UID_0034
    spec:
      insecure: true
      interval: 1h
      provider: generic
      ref:
        tag: 7.4.28
      timeout: 60s
      url: oci://LAB_HOST/planted-b/home-service
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T07:17:00Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:insecure":{},"f:interval":{},"f:ref":{"f:tag":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T07:17:00Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmRepository
    metadata:
      creationTimestamp: "2026-12-31T07:16:49Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: charts
      namespace: planted-b
      uid: UID_0035
    spec:
      interval: 1h
      provider: generic
      url: http://LAB_HOST/helm/planted-b
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T07:16:49Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T07:16:49Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    app/Chart.yaml: |
      apiVersion: v2
      appVersion: "1"
      name: app
      version: 1.0.0
    app/templates/deployment.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: {{ .Release.Name }}
        labels: {helm.sh/chart: {{ .Chart.Name }}-{{ .Chart.Version }}}
      spec:
        replicas: {{ .Values.replicas }}
        selector: {matchLabels: {app: {{ .Release.Name }}}}
        template:
          metadata:
            labels: {app: {{ .Release.Name }}}
            annotations: {checksum: {{ .Values.env | toJson | sha256sum }}}
          spec:
            containers:
            - name: main
              image: registry.example.com/app:{{ .Values.tag | default .Chart.AppVersion }}
              args: {{ toJson .Values.hosts }}
              resources: {limits: {memory: {{ .Values.memory }}}}
              env:
              - {name: GREETING, value: {{ .Values.greeting }}}
              {{- range $name, $value := .Values.env }}
              - {name: {{ $name }}, value: {{ quote $value }}}
              {{- end }}
    app/templates/extra.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: {{ .Release.Name }}-extra}
      data:
        entry: {{ .Values.env.FROM_VALUES | quote }}
        {{- tpl .Values.extra . | nindent 2 }}
      ---
      apiVersion: v1
      kind: Secret
      metadata: {name: {{ .Release.Name }}}
      data: {copy: {{ (lookup "v1" "Secret" .Release.Namespace "looked-up").data.entry }}}
    app/templates/widget.yaml: |
      {{- if eq .Release.Name "app" }}
      {apiVersion: planted-b.example.com/v1, kind: Widget, metadata: {name: charted}, spec: {entry: {{ .Values.env.FROM_VARIABLE | quote }}, size: 1}}
      {{- end }}
    app/values.yaml: |
      {replicas: 1, tag: "", memory: 64Mi, greeting: hello, hosts: [], env: {}, extra: ""}
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata:
      creationTimestamp: "2026-12-31T07:17:06Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: planted-b
      name: planted-b-app
      namespace: planted-b
      uid: UID_0036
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
        lastUpdateTime: "2026-12-31T07:17:08Z"
        path: helmchart/planted-b/planted-b-app/app-1.0.0.tgz
        revision: 1.0.0
        url: http://ARTIFACT_HOST/helmchart/planted-b/planted-b-app/app-1.0.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-31T07:17:08Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T07:17:08Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: app
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_1
      url: http://ARTIFACT_HOST/helmchart/planted-b/planted-b-app/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T07:17:06Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T07:17:07Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    home-service/Chart.yaml: |
      {apiVersion: v2, name: home-service, version: 1.0.0, appVersion: "1"}
    home-service/templates/deployment.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: {{ .Release.Name }}
        labels: {helm.sh/chart: {{ .Chart.Name }}-{{ .Chart.Version }}}
      spec:
        replicas: {{ .Values.replicas }}
        selector: {matchLabels: {app: {{ .Release.Name }}}}
        template:
          metadata:
            labels: {app: {{ .Release.Name }}}
            annotations: {checksum: {{ .Values.env | toJson | sha256sum }}}
          spec:
            containers:
            - name: main
              image: registry.example.com/app:{{ .Values.tag | default .Chart.AppVersion }}
              args: {{ toJson .Values.hosts }}
              resources: {limits: {memory: {{ .Values.memory }}}}
              env:
              - {name: GREETING, value: {{ .Values.greeting }}}
              {{- range $name, $value := .Values.env }}
              - {name: {{ $name }}, value: {{ quote $value }}}
              {{- end }}
    home-service/values.yaml: |
      {replicas: 1, tag: "", memory: 64Mi, greeting: hello, hosts: [], env: {}, extra: ""}
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata:
      creationTimestamp: "2026-12-31T07:17:01Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: mailer
        helm.toolkit.fluxcd.io/namespace: planted-b
      name: planted-b-mailer
      namespace: planted-b
      uid: UID_0037
    spec:
      chart: home-service
      interval: 1h0m0s
      reconcileStrategy: ChartVersion
      sourceRef:
        kind: HelmRepository
        name: charts
      version: 1.0.0
    status:
      artifact:
        lastUpdateTime: "2026-12-31T07:17:04Z"
        path: helmchart/planted-b/planted-b-mailer/home-service-1.0.0.tgz
        revision: 1.0.0
        url: http://ARTIFACT_HOST/helmchart/planted-b/planted-b-mailer/home-service-1.0.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-31T07:17:04Z"
        message: pulled 'home-service' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPullSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T07:17:04Z"
        message: pulled 'home-service' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPullSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: home-service
      observedGeneration: 1
      observedSourceArtifactRevision: sha256:99fdcd916a4f1b56e5f9080ecd77b976cdcc555f619b4b6c48f33d98a1219b74
      url: http://ARTIFACT_HOST/helmchart/planted-b/planted-b-mailer/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T07:17:01Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T07:17:01Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    home-service/Chart.yaml: |
      {apiVersion: v2, name: home-service, version: 1.0.0, appVersion: "1"}
    home-service/templates/deployment.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: {{ .Release.Name }}
        labels: {helm.sh/chart: {{ .Chart.Name }}-{{ .Chart.Version }}}
      spec:
        replicas: {{ .Values.replicas }}
        selector: {matchLabels: {app: {{ .Release.Name }}}}
        template:
          metadata:
            labels: {app: {{ .Release.Name }}}
            annotations: {checksum: {{ .Values.env | toJson | sha256sum }}}
          spec:
            containers:
            - name: main
              image: registry.example.com/app:{{ .Values.tag | default .Chart.AppVersion }}
              args: {{ toJson .Values.hosts }}
              resources: {limits: {memory: {{ .Values.memory }}}}
              env:
              - {name: GREETING, value: {{ .Values.greeting }}}
              {{- range $name, $value := .Values.env }}
              - {name: {{ $name }}, value: {{ quote $value }}}
              {{- end }}
    home-service/values.yaml: |
      {replicas: 1, tag: "", memory: 64Mi, greeting: hello, hosts: [], env: {}, extra: ""}
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata:
      creationTimestamp: "2026-12-31T07:17:01Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: open
        helm.toolkit.fluxcd.io/namespace: planted-b
      name: planted-b-open
      namespace: planted-b
      uid: UID_0038
    spec:
      chart: home-service
      interval: 1h0m0s
      reconcileStrategy: ChartVersion
      sourceRef:
        kind: HelmRepository
        name: charts
      version: 1.0.0
    status:
      artifact:
        lastUpdateTime: "2026-12-31T07:17:04Z"
        path: helmchart/planted-b/planted-b-open/home-service-1.0.0.tgz
        revision: 1.0.0
        url: http://ARTIFACT_HOST/helmchart/planted-b/planted-b-open/home-service-1.0.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-31T07:17:04Z"
        message: pulled 'home-service' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPullSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T07:17:04Z"
        message: pulled 'home-service' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPullSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: home-service
      observedGeneration: 1
      observedSourceArtifactRevision: sha256:99fdcd916a4f1b56e5f9080ecd77b976cdcc555f619b4b6c48f33d98a1219b74
      url: http://ARTIFACT_HOST/helmchart/planted-b/planted-b-open/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T07:17:01Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T07:17:01Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    home-service/Chart.yaml: |
      {apiVersion: v2, name: home-service, version: 7.4.28, appVersion: "7.4.28"}
    home-service/templates/deployment.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: {{ .Release.Name }}
        labels: {helm.sh/chart: {{ .Chart.Name }}-{{ .Chart.Version }}}
      spec:
        replicas: {{ .Values.replicas }}
        selector: {matchLabels: {app: {{ .Release.Name }}}}
        template:
          metadata:
            labels: {app: {{ .Release.Name }}}
            annotations: {checksum: {{ .Values.env | toJson | sha256sum }}}
          spec:
            containers:
            - name: main
              image: registry.example.com/app:{{ .Values.tag | default .Chart.AppVersion }}
              args: {{ toJson .Values.hosts }}
              resources: {limits: {memory: {{ .Values.memory }}}}
              env:
              - {name: GREETING, value: {{ .Values.greeting }}}
              {{- range $name, $value := .Values.env }}
              - {name: {{ $name }}, value: {{ quote $value }}}
              {{- end }}
    home-service/values.yaml: |
      {replicas: 1, tag: "", memory: 64Mi, greeting: hello, hosts: [], env: {}, extra: ""}
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata:
      creationTimestamp: "2026-12-31T07:17:01Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: pinned
        helm.toolkit.fluxcd.io/namespace: planted-b
      name: planted-b-pinned
      namespace: planted-b
      uid: UID_0039
    spec:
      chart: home-service
      interval: 53m0s
      reconcileStrategy: ChartVersion
      sourceRef:
        kind: HelmRepository
        name: charts
      version: 7.4.28
    status:
      artifact:
        lastUpdateTime: "2026-12-31T07:17:04Z"
        path: helmchart/planted-b/planted-b-pinned/home-service-7.4.28.tgz
        revision: 7.4.28
        url: http://ARTIFACT_HOST/helmchart/planted-b/planted-b-pinned/home-service-7.4.28.tgz
      conditions:
      - lastTransitionTime: "2026-12-31T07:17:04Z"
        message: pulled 'home-service' chart with version '7.4.28'
        observedGeneration: 1
        reason: ChartPullSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T07:17:04Z"
        message: pulled 'home-service' chart with version '7.4.28'
        observedGeneration: 1
        reason: ChartPullSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: home-service
      observedGeneration: 1
      observedSourceArtifactRevision: sha256:99fdcd916a4f1b56e5f9080ecd77b976cdcc555f619b4b6c48f33d98a1219b74
      url: http://ARTIFACT_HOST/helmchart/planted-b/planted-b-pinned/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T07:17:01Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T07:17:01Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    home-service/Chart.yaml: |
      {apiVersion: v2, name: home-service, version: 1.0.0, appVersion: "1"}
    home-service/templates/deployment.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: {{ .Release.Name }}
        labels: {helm.sh/chart: {{ .Chart.Name }}-{{ .Chart.Version }}}
      spec:
        replicas: {{ .Values.replicas }}
        selector: {matchLabels: {app: {{ .Release.Name }}}}
        template:
          metadata:
            labels: {app: {{ .Release.Name }}}
            annotations: {checksum: {{ .Values.env | toJson | sha256sum }}}
          spec:
            containers:
            - name: main
              image: registry.example.com/app:{{ .Values.tag | default .Chart.AppVersion }}
              args: {{ toJson .Values.hosts }}
              resources: {limits: {memory: {{ .Values.memory }}}}
              env:
              - {name: GREETING, value: {{ .Values.greeting }}}
              {{- range $name, $value := .Values.env }}
              - {name: {{ $name }}, value: {{ quote $value }}}
              {{- end }}
    home-service/values.yaml: |
      {replicas: 1, tag: "", memory: 64Mi, greeting: hello, hosts: [], env: {}, extra: ""}
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata:
      creationTimestamp: "2026-12-31T07:17:02Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: worker
        helm.toolkit.fluxcd.io/namespace: planted-b
      name: planted-b-worker
      namespace: planted-b
      uid: UID_0040
    spec:
      chart: home-service
      interval: 1h0m0s
      reconcileStrategy: ChartVersion
      sourceRef:
        kind: HelmRepository
        name: charts
      version: 1.0.0
    status:
      artifact:
        lastUpdateTime: "2026-12-31T07:17:04Z"
        path: helmchart/planted-b/planted-b-worker/home-service-1.0.0.tgz
        revision: 1.0.0
        url: http://ARTIFACT_HOST/helmchart/planted-b/planted-b-worker/home-service-1.0.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-31T07:17:05Z"
        message: pulled 'home-service' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPullSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T07:17:04Z"
        message: pulled 'home-service' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPullSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: home-service
      observedGeneration: 1
      observedSourceArtifactRevision: sha256:99fdcd916a4f1b56e5f9080ecd77b976cdcc555f619b4b6c48f33d98a1219b74
      url: http://ARTIFACT_HOST/helmchart/planted-b/planted-b-worker/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T07:17:02Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T07:17:02Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-31T07:17:04Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: web
        kustomize.toolkit.fluxcd.io/namespace: planted-b
      name: app
      namespace: planted-b
      uid: UID_0041
    spec:
      chart:
        spec:
          chart: ./chart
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
      values:
        env:
          DB_PASSWORD: pangolin-scales
          DSN: postgres://app:tapir-trail@db/app
          FROM_SOPS: 2d07c9e5a8
          FROM_VARIABLE: b6e2d8405c
        extra: 'release: {{ .Release.Name }}'
        greeting: hello
        hosts:
        - hass.numbat-log-hill.example
        - localhost
      valuesFrom:
      - kind: Secret
        name: values
    status:
      conditions:
      - lastTransitionTime: "2026-12-31T07:17:10Z"
        message: Helm install succeeded for release planted-b/app.v1 with chart app@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T07:17:10Z"
        message: Helm install succeeded for release planted-b/app.v1 with chart app@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: planted-b/planted-b-app
      history:
      - action: install
        apiVersion: v2
        appVersion: "1"
        chartName: app
        chartVersion: 1.0.0
        configDigest: sha256:8b378bc337c72f439be5baa1887a5e09cf77e9476b43b912a1b8449e099056ff
        digest: sha256:1c548d8bbd2783ba6764fb95835ab2c79154e29112b036a18b643350f20f0f44
        firstDeployed: "2026-12-31T07:17:08Z"
        lastDeployed: "2026-12-31T07:17:08Z"
        name: app
        namespace: planted-b
        status: deployed
        version: 1
      inventory:
        entries:
        - id: planted-b_app__Secret
          v: v1
        - id: planted-b_app-extra__ConfigMap
          v: v1
        - id: planted-b_app_apps_Deployment
          v: v1
        - id: planted-b_charted_planted-b.example.com_Widget
          v: v1
      lastAttemptedConfigDigest: sha256:8b378bc337c72f439be5baa1887a5e09cf77e9476b43b912a1b8449e099056ff
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 2.11223887s
      lastAttemptedRevision: 1.0.0
      observedGeneration: 1
      storageNamespace: planted-b
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-31T07:17:04Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:uninstall":{"f:disableWait":{}},"f:upgrade":{"f:disableWait":{}},"f:values":{"f:env":{".":{},"f:DB_PASSWORD":{},"f:DSN":{},"f:FROM_SOPS":{},"f:FROM_VARIABLE":{}},"f:extra":{},"f:greeting":{},"f:hosts":{}},"f:valuesFrom":{}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-31T07:17:04Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-31T07:17:00Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: jobs
        kustomize.toolkit.fluxcd.io/namespace: planted-b
      name: mailer
      namespace: planted-b
      uid: UID_0042
    spec:
      chart:
        spec:
          chart: home-service
          reconcileStrategy: ChartVersion
          sourceRef:
            kind: HelmRepository
            name: charts
          version: 1.0.0
      install:
        disableWait: true
      interval: 1h
      uninstall:
        deletionPropagation: background
        disableWait: true
      upgrade:
        disableWait: true
      values:
        env:
          FROM_SOPS: 69bf4c71e3
    status:
      conditions:
      - lastTransitionTime: "2026-12-31T07:17:06Z"
        message: Helm install succeeded for release planted-b/mailer.v1 with chart
          home-service@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T07:17:06Z"
        message: Helm install succeeded for release planted-b/mailer.v1 with chart
          home-service@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: planted-b/planted-b-mailer
      history:
      - action: install
        apiVersion: v2
        appVersion: "1"
        chartName: home-service
        chartVersion: 1.0.0
        configDigest: sha256:d5b5fcb3a4b3eb4c5d37cca1ab5ca41f89a6ac4ccea4c473b7987ed652e29d50
        digest: sha256:aa04a997424bc8597448506f738c41e7f2f17e1611b15b822ee9e887b434c652
        firstDeployed: "2026-12-31T07:17:05Z"
        lastDeployed: "2026-12-31T07:17:05Z"
        name: mailer
        namespace: planted-b
        status: deployed
        version: 1
      inventory:
        entries:
        - id: planted-b_mailer_apps_Deployment
          v: v1
      lastAttemptedConfigDigest: sha256:d5b5fcb3a4b3eb4c5d37cca1ab5ca41f89a6ac4ccea4c473b7987ed652e29d50
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 1.581473413s
      lastAttemptedRevision: 1.0.0
      observedGeneration: 1
      storageNamespace: planted-b
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-31T07:17:00Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:uninstall":{"f:disableWait":{}},"f:upgrade":{"f:disableWait":{}},"f:values":{"f:env":{".":{},"f:FROM_SOPS":{}}}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-31T07:17:00Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-31T07:17:00Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: jobs
        kustomize.toolkit.fluxcd.io/namespace: planted-b
      name: open
      namespace: planted-b
      uid: UID_0043
    spec:
      chart:
        spec:
          chart: home-service
          reconcileStrategy: ChartVersion
          sourceRef:
            kind: HelmRepository
            name: charts
          version: 1.0.0
      install:
        disableWait: true
      interval: 1h
      uninstall:
        deletionPropagation: background
        disableWait: true
      upgrade:
        disableWait: true
      values:
        memory: 128Mi
    status:
      conditions:
      - lastTransitionTime: "2026-12-31T07:17:06Z"
        message: Helm install succeeded for release planted-b/open.v1 with chart home-service@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T07:17:06Z"
        message: Helm install succeeded for release planted-b/open.v1 with chart home-service@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: planted-b/planted-b-open
      history:
      - action: install
        apiVersion: v2
        appVersion: "1"
        chartName: home-service
        chartVersion: 1.0.0
        configDigest: sha256:c84c8b8388503ab4d5e7fe0455d637166cc110240ad3735a1689910edaf46568
        digest: sha256:fb3eab3271539be12da6ca7b39af8e047a20057e7f30c10365f6e2f301617dec
        firstDeployed: "2026-12-31T07:17:05Z"
        lastDeployed: "2026-12-31T07:17:05Z"
        name: open
        namespace: planted-b
        status: deployed
        version: 1
      inventory:
        entries:
        - id: planted-b_open_apps_Deployment
          v: v1
      lastAttemptedConfigDigest: sha256:c84c8b8388503ab4d5e7fe0455d637166cc110240ad3735a1689910edaf46568
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 1.156004187s
      lastAttemptedRevision: 1.0.0
      observedGeneration: 1
      storageNamespace: planted-b
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-31T07:17:00Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:uninstall":{"f:disableWait":{}},"f:upgrade":{"f:disableWait":{}},"f:values":{"f:memory":{}}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-31T07:17:00Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-31T07:17:00Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: jobs
        kustomize.toolkit.fluxcd.io/namespace: planted-b
      name: pinned
      namespace: planted-b
      uid: UID_0044
    spec:
      chart:
        spec:
          chart: home-service
          reconcileStrategy: ChartVersion
          sourceRef:
            kind: HelmRepository
            name: charts
          version: 7.4.28
      install:
        disableWait: true
      interval: 53m
      uninstall:
        deletionPropagation: background
        disableWait: true
      upgrade:
        disableWait: true
      values:
        replicas: 1
    status:
      conditions:
      - lastTransitionTime: "2026-12-31T07:17:07Z"
        message: Helm install succeeded for release planted-b/pinned.v1 with chart
          home-service@7.4.28
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T07:17:07Z"
        message: Helm install succeeded for release planted-b/pinned.v1 with chart
          home-service@7.4.28
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: planted-b/planted-b-pinned
      history:
      - action: install
        apiVersion: v2
        appVersion: 7.4.28
        chartName: home-service
        chartVersion: 7.4.28
        configDigest: sha256:64c510504df97ba5ad76d9dab24c7550b4b53a6d31adc47a75e6efbe8851ae8c
        digest: sha256:c1f4743e9fd665a66bab3fd143ee0935a97af387f7e7ab55dae7bb51c8192655
        firstDeployed: "2026-12-31T07:17:05Z"
        lastDeployed: "2026-12-31T07:17:05Z"
        name: pinned
        namespace: planted-b
        status: deployed
        version: 1
      inventory:
        entries:
        - id: planted-b_pinned_apps_Deployment
          v: v1
      lastAttemptedConfigDigest: sha256:64c510504df97ba5ad76d9dab24c7550b4b53a6d31adc47a75e6efbe8851ae8c
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 1.439321677s
      lastAttemptedRevision: 7.4.28
      observedGeneration: 1
      storageNamespace: planted-b
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-31T07:17:00Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:uninstall":{"f:disableWait":{}},"f:upgrade":{"f:disableWait":{}},"f:values":{"f:replicas":{}}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-31T07:17:00Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-31T07:17:00Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: jobs
        kustomize.toolkit.fluxcd.io/namespace: planted-b
      name: tagged
      namespace: planted-b
      uid: UID_0045
    spec:
      chartRef:
        kind: OCIRepository
        name: tagged
      install:
        disableWait: true
      interval: 1h
      upgrade:
        disableWait: true
      values:
        replicas: 1
    status:
      conditions:
      - lastTransitionTime: "2026-12-31T07:17:19Z"
        message: Failed to install after 1 attempt(s)
        observedGeneration: 1
        reason: RetriesExceeded
        status: "True"
        type: Stalled
      - lastTransitionTime: "2026-12-31T07:17:05Z"
        message: 'Helm install failed for release planted-b/tagged with chart home-service@7.4.28+0f34112334e1:
          server-side apply failed for object planted-b/tagged apps/v1, Kind=Deployment:
          Deployment.apps "tagged" is invalid: metadata.labels: Invalid value: "home-service-7.4.28+0f34112334e1":
          a valid label must be an empty string or consist of alphanumeric characters,
          ''-'', ''_'' or ''.'', and must start and end with an alphanumeric character
          (e.g. ''MyValue'',  or ''my_value'',  or ''12345'', regex used for validation
          is ''(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?'')'
        observedGeneration: 1
        reason: InstallFailed
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-31T07:17:05Z"
        message: 'Helm install failed for release planted-b/tagged with chart home-service@7.4.28+0f34112334e1:
          server-side apply failed for object planted-b/tagged apps/v1, Kind=Deployment:
          Deployment.apps "tagged" is invalid: metadata.labels: Invalid value: "home-service-7.4.28+0f34112334e1":
          a valid label must be an empty string or consist of alphanumeric characters,
          ''-'', ''_'' or ''.'', and must start and end with an alphanumeric character
          (e.g. ''MyValue'',  or ''my_value'',  or ''12345'', regex used for validation
          is ''(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?'')'
        observedGeneration: 1
        reason: InstallFailed
        status: "False"
        type: Released
      failures: 1
      history:
      - action: install
        apiVersion: v2
        appVersion: 7.4.28
        chartName: home-service
        chartVersion: 7.4.28+0f34112334e1
        configDigest: sha256:64c510504df97ba5ad76d9dab24c7550b4b53a6d31adc47a75e6efbe8851ae8c
        digest: sha256:3e7abf6e70ce5c6fd61fb92151e254f5182e36594d22cf048f5574f85dfe2c54
        firstDeployed: "2026-12-31T07:17:04Z"
        lastDeployed: "2026-12-31T07:17:04Z"
        name: tagged
        namespace: planted-b
        ociDigest: sha256:0f34112334e14e51fb63535f84cf5b7c393612f74bd01cbaf478b1ba06bba901
        status: failed
        version: 1
      installFailures: 1
      inventory:
        entries:
        - id: planted-b_tagged_apps_Deployment
          v: v1
      lastAttemptedConfigDigest: sha256:64c510504df97ba5ad76d9dab24c7550b4b53a6d31adc47a75e6efbe8851ae8c
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 1.781351752s
      lastAttemptedRevision: 7.4.28+0f34112334e1
      lastAttemptedRevisionDigest: sha256:0f34112334e14e51fb63535f84cf5b7c393612f74bd01cbaf478b1ba06bba901
      observedGeneration: 1
      storageNamespace: planted-b
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-31T07:17:00Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chartRef":{"f:kind":{},"f:name":{}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:upgrade":{"f:disableWait":{}},"f:values":{"f:replicas":{}}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-31T07:17:00Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-31T07:17:00Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: jobs
        kustomize.toolkit.fluxcd.io/namespace: planted-b
      name: worker
      namespace: planted-b
      uid: UID_0046
    spec:
      chart:
        spec:
          chart: home-service
          reconcileStrategy: ChartVersion
          sourceRef:
            kind: HelmRepository
            name: charts
          version: 1.0.0
      install:
        disableWait: true
      interval: 1h
      uninstall:
        deletionPropagation: background
        disableWait: true
      upgrade:
        disableWait: true
      values:
        env:
          FROM_SOPS: 2d07c9e5a8
    status:
      conditions:
      - lastTransitionTime: "2026-12-31T07:17:07Z"
        message: Helm install succeeded for release planted-b/worker.v1 with chart
          home-service@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T07:17:07Z"
        message: Helm install succeeded for release planted-b/worker.v1 with chart
          home-service@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: planted-b/planted-b-worker
      history:
      - action: install
        apiVersion: v2
        appVersion: "1"
        chartName: home-service
        chartVersion: 1.0.0
        configDigest: sha256:4b0967735c0a7aad3c52e8d130480e063e7c0bfe05fc3bcf1c0449647f6236e7
        digest: sha256:e347a5cbdf610df321bffbd16c7e35e63ad974027edc32a1c1f88508200f7df5
        firstDeployed: "2026-12-31T07:17:07Z"
        lastDeployed: "2026-12-31T07:17:07Z"
        name: worker
        namespace: planted-b
        status: deployed
        version: 1
      inventory:
        entries:
        - id: planted-b_worker_apps_Deployment
          v: v1
      lastAttemptedConfigDigest: sha256:4b0967735c0a7aad3c52e8d130480e063e7c0bfe05fc3bcf1c0449647f6236e7
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 1.057733136s
      lastAttemptedRevision: 1.0.0
      observedGeneration: 1
      storageNamespace: planted-b
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-31T07:17:00Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:uninstall":{"f:disableWait":{}},"f:upgrade":{"f:disableWait":{}},"f:values":{"f:env":{".":{},"f:FROM_SOPS":{}}}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-31T07:17:00Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
