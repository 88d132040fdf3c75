# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:9e8b17f423fd48b3480f086cf950e80d324223d25ebbba0cec69762a51c3a33d
objects:
- object:
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata:
      creationTimestamp: "2026-12-31T07:17:00Z"
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: web
        kustomize.toolkit.fluxcd.io/namespace: planted-a
      name: widgets.planted-a.example.com
      uid: UID_0001
    spec:
      conversion:
        strategy: None
      group: planted-a.example.com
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
        kubernetes.io/metadata.name: planted-a
      name: planted-a
      uid: UID_0002
    spec:
      finalizers:
      - kubernetes
    status:
      phase: Active
- object:
    apiVersion: v1
    data:
      entry: c47be01d92
      release: app
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: planted-a
      creationTimestamp: "2026-12-31T07:17:10Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: planted-a
      name: app-extra
      namespace: planted-a
      uid: UID_0003
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-31T07:17:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:entry":{},"f:release":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      target: s3.quokka-den.example
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-31T07:16:58Z"
      labels:
        kustomize.toolkit.fluxcd.io/name: backup
        kustomize.toolkit.fluxcd.io/namespace: planted-a
        kustomize.toolkit.fluxcd.io/ssa: IfNotPresent
      name: backup-dst
      namespace: planted-a
      uid: UID_0004
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-31T07:16:58Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:target":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{},"f:kustomize.toolkit.fluxcd.io/ssa":{}}}}}'
- object:
    apiVersion: v1
    data:
      entry: a81c6f34d0
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-31T07:16:49Z"
      name: by-hand
      namespace: planted-a
      uid: UID_0005
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-31T07:16:49Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:entry":{}}}}'
- object:
    apiVersion: v1
    data:
      config.yaml: |
        level: info
        mail: e5d2068abf
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-31T07:17:03Z"
      labels:
        kustomize.toolkit.fluxcd.io/name: web
        kustomize.toolkit.fluxcd.io/namespace: planted-a
      name: site-quokka-den-example
      namespace: planted-a
      uid: UID_0006
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-31T07:17:03Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:config.yaml":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: planted-a
      creationTimestamp: "2026-12-31T07:17:10Z"
      generation: 1
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.sh/chart: app-1.0.0
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: planted-a
      name: app
      namespace: planted-a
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
            checksum: 85e86d866cf47b8f9e7464a5c70c1d6a0961e620d8a07616b1a7fd949c24bd9a
          labels:
            app: app
        spec:
          containers:
          - args:
            - hass.quokka-den.example
            - localhost
            env:
            - name: GREETING
              value: hello
            - name: DB_PASSWORD
              value: marmot-burrow
            - name: DSN
              value: postgres://app:stoat-ermine@db/app
            - name: FROM_SOPS
              value: 7be41f0c93
            - name: FROM_VALUES
              value: c47be01d92
            - name: FROM_VARIABLE
              value: 3f9a07c1be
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
        meta.helm.sh/release-namespace: planted-a
      creationTimestamp: "2026-12-31T07:17:05Z"
      generation: 1
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.sh/chart: home-service-1.0.0
        helm.toolkit.fluxcd.io/name: mailer
        helm.toolkit.fluxcd.io/namespace: planted-a
      name: mailer
      namespace: planted-a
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
            checksum: 10bed36c9c98c01bc97f29b17c0560b5fa7193741390caf02698ab88bad317bf
          labels:
            app: mailer
        spec:
          containers:
          - env:
            - name: GREETING
              value: hello
            - name: FROM_SOPS
              value: e5d2068abf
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
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"apps/v1","time":"2026-12-31T07:17:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.sh/chart":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:replicas":{},"f:selector":{},"f:template":{"f:metadata":{"f:annotations":{"f:checksum":{}},"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:args":{},"f:env":{"k:{\"name\":\"FROM_SOPS\"}":{".":{},"f:name":{},"f:value":{}},"k:{\"name\":\"GREETING\"}":{".":{},"f:name":{},"f:value":{}}},"f:image":{},"f:name":{},"f:resources":{"f:limits":{"f:memory":{}}}}}}}}}}'
- object:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      annotations:
        meta.helm.sh/release-name: open
        meta.helm.sh/release-namespace: planted-a
      creationTimestamp: "2026-12-31T07:17:05Z"
      generation: 1
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.sh/chart: home-service-1.0.0
        helm.toolkit.fluxcd.io/name: open
        helm.toolkit.fluxcd.io/namespace: planted-a
      name: open
      namespace: planted-a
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
        meta.helm.sh/release-namespace: planted-a
      creationTimestamp: "2026-12-31T07:17:07Z"
      generation: 1
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.sh/chart: home-service-7.3.19
        helm.toolkit.fluxcd.io/name: pinned
        helm.toolkit.fluxcd.io/namespace: planted-a
      name: pinned
      namespace: planted-a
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
            image: registry.example.com/app:7.3.19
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
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"apps/v1","time":"2026-12-31T07:17:07Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.sh/chart":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:replicas":{},"f:selector":{},"f:template":{"f:metadata":{"f:annotations":{"f:checksum":{}},"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:args":{},"f:env":{"k:{\"name\":\"GREETING\"}":{".":{},"f:name":{},"f:value":{}}},"f:image":{},"f:name":{},"f:resources":{"f:limits":{"f:memory":{}}}}}}}}}}'
- object:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      creationTimestamp: "2026-12-31T07:17:03Z"
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: web
        kustomize.toolkit.fluxcd.io/namespace: planted-a
      name: plain
      namespace: planted-a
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
              value: 3f9a07c1be
            - name: LOGIN
              value: https://shop.quokka-den.example/login
            - name: SMTP_PASSWORD
              value: marmot-burrow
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
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"apps/v1","time":"2026-12-31T07:17:03Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:selector":{},"f:strategy":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:env":{"k:{\"name\":\"FROM_VARIABLE\"}":{".":{},"f:name":{},"f:value":{}},"k:{\"name\":\"LOGIN\"}":{".":{},"f:name":{},"f:value":{}},"k:{\"name\":\"SMTP_PASSWORD\"}":{".":{},"f:name":{},"f:value":{}}},"f:image":{},"f:name":{},"f:resources":{}}}}}}}}'
- object:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      annotations:
        meta.helm.sh/release-name: worker
        meta.helm.sh/release-namespace: planted-a
      creationTimestamp: "2026-12-31T07:17:06Z"
      generation: 1
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.sh/chart: home-service-1.0.0
        helm.toolkit.fluxcd.io/name: worker
        helm.toolkit.fluxcd.io/namespace: planted-a
      name: worker
      namespace: planted-a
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
            checksum: 9cd296e0875cc56aa15877ae8067d853e2213d2a5e500bd5ed01c34c1612ee6e
          labels:
            app: worker
        spec:
          containers:
          - env:
            - name: GREETING
              value: hello
            - name: FROM_SOPS
              value: 7be41f0c93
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
    apiVersion: v1
    data:
      test.agekey: QUdFLVNFQ1JFVC1LRVktMTBUQ01UNU0zWThNOEwyWkRXSkxONFFDOVVHUFpTOFJOWEZXWjZZV0pHUDdESFNXODMzN1NHVERYVDQ=
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-31T07:16:49Z"
      name: age
      namespace: planted-a
      uid: UID_0013
    type: Opaque
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-31T07:16:49Z","fieldsType":"FieldsV1","fieldsV1":{"f:stringData":{"f:test.agekey":{}}}}'
- object:
    apiVersion: v1
    data:
      copy: OTBhZDVlM2Y3Yg==
    kind: Secret
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: planted-a
      creationTimestamp: "2026-12-31T07:17:10Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: planted-a
      name: app
      namespace: planted-a
      uid: UID_0014
    type: Opaque
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-31T07:17:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:copy":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      entry: OTBhZDVlM2Y3Yg==
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-31T07:16:49Z"
      name: looked-up
      namespace: planted-a
      uid: UID_0015
    type: Opaque
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-31T07:16:49Z","fieldsType":"FieldsV1","fieldsV1":{"f:stringData":{"f:entry":{}}}}'
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-31T07:17:10Z"
      labels:
        modifiedAt: "1798701430"
        name: app
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.app.v1
      namespace: planted-a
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
      - data: e3stIGlmIGVxIC5SZWxlYXNlLk5hbWUgImFwcCIgfX0Ke2FwaVZlcnNpb246IHBsYW50ZWQtYS5leGFtcGxlLmNvbS92MSwga2luZDogV2lkZ2V0LCBtZXRhZGF0YToge25hbWU6IGNoYXJ0ZWR9LCBzcGVjOiB7ZW50cnk6IHt7IC5WYWx1ZXMuZW52LkZST01fVkFSSUFCTEUgfCBxdW90ZSB9fSwgc2l6ZTogMX19Cnt7LSBlbmQgfX0K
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
        DB_PASSWORD: marmot-burrow
        DSN: postgres://app:stoat-ermine@db/app
        FROM_SOPS: 7be41f0c93
        FROM_VALUES: c47be01d92
        FROM_VARIABLE: 3f9a07c1be
      extra: 'release: {{ .Release.Name }}'
      greeting: hello
      hosts:
      - hass.quokka-den.example
      - localhost
    info:
      description: Install complete
      first_deployed: "2026-12-31T07:17:08.985132658Z"
      last_deployed: "2026-12-31T07:17:08.985132658Z"
      status: deployed
    manifest: |+
      ---
      # Source: app/templates/extra.yaml
      apiVersion: v1
      data:
        copy: OTBhZDVlM2Y3Yg==
      kind: Secret
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: planted-a
        name: app

      ---
      # Source: app/templates/extra.yaml
      apiVersion: v1
      data:
        entry: c47be01d92
        release: app
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: planted-a
        name: app-extra

      ---
      # Source: app/templates/deployment.yaml
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        labels:
          helm.sh/chart: app-1.0.0
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: planted-a
        name: app
      spec:
        replicas: 1
        selector:
          matchLabels:
            app: app
        template:
          metadata:
            annotations:
              checksum: 85e86d866cf47b8f9e7464a5c70c1d6a0961e620d8a07616b1a7fd949c24bd9a
            labels:
              app: app
          spec:
            containers:
            - args:
              - hass.quokka-den.example
              - localhost
              env:
              - name: GREETING
                value: hello
              - name: DB_PASSWORD
                value: marmot-burrow
              - name: DSN
                value: postgres://app:stoat-ermine@db/app
              - name: FROM_SOPS
                value: 7be41f0c93
              - name: FROM_VALUES
                value: c47be01d92
              - name: FROM_VARIABLE
                value: 3f9a07c1be
              image: registry.example.com/app:1
              name: main
              resources:
                limits:
                  memory: 64Mi

      ---
      # Source: app/templates/widget.yaml
      apiVersion: planted-a.example.com/v1
      kind: Widget
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: planted-a
        name: charted
      spec:
        entry: 3f9a07c1be
        size: 1

    name: app
    namespace: planted-a
    version: 1
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-31T07:17:05Z"
      labels:
        modifiedAt: "1798701425"
        name: mailer
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.mailer.v1
      namespace: planted-a
      uid: UID_0017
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
      env:
        FROM_SOPS: e5d2068abf
    info:
      description: Install complete
      first_deployed: "2026-12-31T07:17:05.054871194Z"
      last_deployed: "2026-12-31T07:17:05.054871194Z"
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
          helm.toolkit.fluxcd.io/namespace: planted-a
        name: mailer
      spec:
        replicas: 1
        selector:
          matchLabels:
            app: mailer
        template:
          metadata:
            annotations:
              checksum: 10bed36c9c98c01bc97f29b17c0560b5fa7193741390caf02698ab88bad317bf
            labels:
              app: mailer
          spec:
            containers:
            - args: []
              env:
              - name: GREETING
                value: hello
              - name: FROM_SOPS
                value: e5d2068abf
              image: registry.example.com/app:1
              name: main
              resources:
                limits:
                  memory: 64Mi

    name: mailer
    namespace: planted-a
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
      namespace: planted-a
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
      first_deployed: "2026-12-31T07:17:05.278366104Z"
      last_deployed: "2026-12-31T07:17:05.278366104Z"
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
          helm.toolkit.fluxcd.io/namespace: planted-a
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
    namespace: planted-a
    version: 1
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-31T07:17:06Z"
      labels:
        modifiedAt: "1798701427"
        name: pinned
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.pinned.v1
      namespace: planted-a
      uid: UID_0019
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
        appVersion: 7.3.19
        name: home-service
        version: 7.3.19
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
      first_deployed: "2026-12-31T07:17:06.318491689Z"
      last_deployed: "2026-12-31T07:17:06.318491689Z"
      status: deployed
    manifest: |+
      ---
      # Source: home-service/templates/deployment.yaml
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        labels:
          helm.sh/chart: home-service-7.3.19
          helm.toolkit.fluxcd.io/name: pinned
          helm.toolkit.fluxcd.io/namespace: planted-a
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
              image: registry.example.com/app:7.3.19
              name: main
              resources:
                limits:
                  memory: 64Mi

    name: pinned
    namespace: planted-a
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
      namespace: planted-a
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
        appVersion: 7.3.19
        name: home-service
        version: 7.3.19+1535776c3cd3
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
      description: 'Release "tagged" failed: server-side apply failed for object planted-a/tagged
        apps/v1, Kind=Deployment: Deployment.apps "tagged" is invalid: metadata.labels:
        Invalid value: "home-service-7.3.19+1535776c3cd3": a valid label must be an
        empty string or consist of alphanumeric characters, ''-'', ''_'' or ''.'',
        and must start and end with an alphanumeric character (e.g. ''MyValue'',  or
        ''my_value'',  or ''12345'', regex used for validation is ''(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?'')'
      first_deployed: "2026-12-31T07:17:04.094515829Z"
      last_deployed: "2026-12-31T07:17:04.094515829Z"
      status: failed
    manifest: |+
      ---
      # Source: home-service/templates/deployment.yaml
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        labels:
          helm.sh/chart: home-service-7.3.19+1535776c3cd3
          helm.toolkit.fluxcd.io/name: tagged
          helm.toolkit.fluxcd.io/namespace: planted-a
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
              image: registry.example.com/app:7.3.19
              name: main
              resources:
                limits:
                  memory: 64Mi

    name: tagged
    namespace: planted-a
    version: 1
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-31T07:17:06Z"
      labels:
        modifiedAt: "1798701426"
        name: worker
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.worker.v1
      namespace: planted-a
      uid: UID_0021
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
        FROM_SOPS: 7be41f0c93
    info:
      description: Install complete
      first_deployed: "2026-12-31T07:17:05.457931203Z"
      last_deployed: "2026-12-31T07:17:05.457931203Z"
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
          helm.toolkit.fluxcd.io/namespace: planted-a
        name: worker
      spec:
        replicas: 1
        selector:
          matchLabels:
            app: worker
        template:
          metadata:
            annotations:
              checksum: 9cd296e0875cc56aa15877ae8067d853e2213d2a5e500bd5ed01c34c1612ee6e
            labels:
              app: worker
          spec:
            containers:
            - args: []
              env:
              - name: GREETING
                value: hello
              - name: FROM_SOPS
                value: 7be41f0c93
              image: registry.example.com/app:1
              name: main
              resources:
                limits:
                  memory: 64Mi

    name: worker
    namespace: planted-a
    version: 1
- object:
    apiVersion: v1
    data:
      values.yaml: ZW52OiB7RlJPTV9WQUxVRVM6ICJjNDdiZTAxZDkyIn0=
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-31T07:16:48Z"
      name: values
      namespace: planted-a
      uid: UID_0022
    type: Opaque
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-31T07:16:48Z","fieldsType":"FieldsV1","fieldsV1":{"f:stringData":{"f:values.yaml":{}}}}'
- object:
    apiVersion: v1
    data:
      DB_USER: aG9tZS1zZXJ2aWNl
      DOMAIN: cXVva2thLWRlbi5leGFtcGxl
      INTERVAL: Mzdt
      TOKEN: M2Y5YTA3YzFiZQ==
      VERSION: Ny4zLjE5
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-31T07:16:48Z"
      name: variables
      namespace: planted-a
      uid: UID_0023
    type: Opaque
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-31T07:16:48Z","fieldsType":"FieldsV1","fieldsV1":{"f:stringData":{"f:DB_USER":{},"f:DOMAIN":{},"f:INTERVAL":{},"f:TOKEN":{},"f:VERSION":{}}}}'
- object:
    apiVersion: v1
    data:
      API_KEY: N2JlNDFmMGM5Mw==
      MAIL: ZTVkMjA2OGFiZg==
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-31T07:16:56Z"
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: planted-a
      name: vault
      namespace: planted-a
      uid: UID_0024
    type: Opaque
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-31T07:16:56Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:API_KEY":{},"f:MAIL":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: planted-a.example.com/v1
    kind: Widget
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: planted-a
      creationTimestamp: "2026-12-31T07:17:10Z"
      generation: 1
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: planted-a
      name: charted
      namespace: planted-a
      uid: UID_0025
    spec:
      entry: 3f9a07c1be
      size: 1
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"planted-a.example.com/v1","time":"2026-12-31T07:17:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:entry":{},"f:size":{}}}}'
- object:
    apiVersion: planted-a.example.com/v1
    kind: Widget
    metadata:
      creationTimestamp: "2026-12-31T07:17:04Z"
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: web
        kustomize.toolkit.fluxcd.io/namespace: planted-a
      name: edited
      namespace: planted-a
      uid: UID_0026
    spec:
      size: 2
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"planted-a.example.com/v1","time":"2026-12-31T07:17:04Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:size":{}}}}'
- object:
    apiVersion: planted-a.example.com/v1
    kind: Widget
    metadata:
      creationTimestamp: "2026-12-31T07:17:04Z"
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: web
        kustomize.toolkit.fluxcd.io/namespace: planted-a
      name: filled
      namespace: planted-a
      uid: UID_0027
    spec:
      entry: 3f9a07c1be
      size: 1
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"planted-a.example.com/v1","time":"2026-12-31T07:17:04Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:entry":{},"f:size":{}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-31T07:16:49Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet
      namespace: planted-a
      uid: UID_0028
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/planted-a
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
      namespace: planted-a
      uid: UID_0029
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/planted-a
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
        kustomize.toolkit.fluxcd.io/namespace: planted-a
      name: backup
      namespace: planted-a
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
      targetNamespace: planted-a
    status:
      conditions:
      - lastTransitionTime: "2026-12-31T07:17:13Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:a8770ee95b431b4a3abdf6588103174a8d3e72df9b2c98137f89be2e9f32bed9
        firstReconciled: "2026-12-31T07:16:59Z"
        lastReconciled: "2026-12-31T07:17:13Z"
        lastReconciledDuration: 2.065752201s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: planted-a_backup-dst__ConfigMap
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
        kustomize.toolkit.fluxcd.io/namespace: planted-a
      name: jobs
      namespace: planted-a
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
      targetNamespace: planted-a
    status:
      conditions:
      - lastTransitionTime: "2026-12-31T07:17:15Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:6bd1d344f8e61eb29ca4ec2d80290e449fed0fe9fff48ca6dd62a80a0dade131
        firstReconciled: "2026-12-31T07:17:00Z"
        lastReconciled: "2026-12-31T07:17:15Z"
        lastReconciledDuration: 3.247329629s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: planted-a_mailer_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
        - id: planted-a_open_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
        - id: planted-a_pinned_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
        - id: planted-a_tagged_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
        - id: planted-a_worker_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
        - id: planted-a_tagged_source.toolkit.fluxcd.io_OCIRepository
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
      namespace: planted-a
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
      targetNamespace: planted-a
    status:
      conditions:
      - lastTransitionTime: "2026-12-31T07:17:14Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:54f45d69b6d1880bf308b6670ad70b9ebfcf4030454ac28afce3f8af2cce6d76
        firstReconciled: "2026-12-31T07:16:57Z"
        lastReconciled: "2026-12-31T07:17:14Z"
        lastReconciledDuration: 2.49353953s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: planted-a_vault__Secret
          v: v1
        - id: planted-a_backup_kustomize.toolkit.fluxcd.io_Kustomization
          v: v1
        - id: planted-a_jobs_kustomize.toolkit.fluxcd.io_Kustomization
          v: v1
        - id: planted-a_web_kustomize.toolkit.fluxcd.io_Kustomization
          v: v1
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-31T07:16:49Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:decryption":{"f:provider":{},"f:secretRef":{"f:name":{}}},"f:interval":{},"f:patches":{},"f:path":{},"f:postBuild":{"f:substituteFrom":{}},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-31T07:16:50Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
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
        kustomize.toolkit.fluxcd.io/namespace: planted-a
      name: web
      namespace: planted-a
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
      targetNamespace: planted-a
    status:
      conditions:
      - lastTransitionTime: "2026-12-31T07:17:16Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:864acfadfdec941a688bb918fca0ce6aafad44e67b0ee8c0455131843136bbc9
        firstReconciled: "2026-12-31T07:17:04Z"
        lastReconciled: "2026-12-31T07:17:16Z"
        lastReconciledDuration: 2.969339129s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: _widgets.planted-a.example.com_apiextensions.k8s.io_CustomResourceDefinition
          v: v1
        - id: planted-a_site-quokka-den-example__ConfigMap
          v: v1
        - id: planted-a_plain_apps_Deployment
          v: v1
        - id: planted-a_app_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
        - id: planted-a_edited_planted-a.example.com_Widget
          v: v1
        - id: planted-a_filled_planted-a.example.com_Widget
          v: v1
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-31T07:16:56Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:decryption":{"f:provider":{},"f:secretRef":{"f:name":{}}},"f:interval":{},"f:path":{},"f:postBuild":{"f:substitute":{"f:APP":{}},"f:substituteFrom":{}},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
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
        kustomize.toolkit.fluxcd.io/namespace: planted-a
      name: tagged
      namespace: planted-a
      uid: UID_0034
    spec:
      insecure: true
      interval: 1h
      provider: generic
      ref:
        tag: 7.3.19
      timeout: 60s
      url: oci://LAB_HOST/planted-a/home-service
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
      namespace: planted-a
      uid: UID_0035
    spec:
      interval: 1h
      provider: generic
      url: http://LAB_HOST/helm/planted-a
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
      {apiVersion: planted-a.example.com/v1, kind: Widget, metadata: {name: charted}, spec: {entry: {{ .Values.env.FROM_VARIABLE | quote }}, size: 1}}
      {{- end }}
    app/values.yaml: |
      {replicas: 1, tag: "", memory: 64Mi, greeting: hello, hosts: [], env: {}, extra: ""}
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata:
      creationTimestamp: "2026-12-31T07:17:07Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: planted-a
      name: planted-a-app
      namespace: planted-a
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
        path: helmchart/planted-a/planted-a-app/app-1.0.0.tgz
        revision: 1.0.0
        url: http://ARTIFACT_HOST/helmchart/planted-a/planted-a-app/app-1.0.0.tgz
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
      url: http://ARTIFACT_HOST/helmchart/planted-a/planted-a-app/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T07:17:07Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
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
        helm.toolkit.fluxcd.io/namespace: planted-a
      name: planted-a-mailer
      namespace: planted-a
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
        lastUpdateTime: "2026-12-31T07:17:03Z"
        path: helmchart/planted-a/planted-a-mailer/home-service-1.0.0.tgz
        revision: 1.0.0
        url: http://ARTIFACT_HOST/helmchart/planted-a/planted-a-mailer/home-service-1.0.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-31T07:17:03Z"
        message: pulled 'home-service' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPullSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T07:17:03Z"
        message: pulled 'home-service' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPullSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: home-service
      observedGeneration: 1
      observedSourceArtifactRevision: sha256:a0a2029d78e1a984ef95f46213137c0ebffed09d6e4084cc91a790fec9a22459
      url: http://ARTIFACT_HOST/helmchart/planted-a/planted-a-mailer/latest.tar.gz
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
        helm.toolkit.fluxcd.io/namespace: planted-a
      name: planted-a-open
      namespace: planted-a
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
        lastUpdateTime: "2026-12-31T07:17:03Z"
        path: helmchart/planted-a/planted-a-open/home-service-1.0.0.tgz
        revision: 1.0.0
        url: http://ARTIFACT_HOST/helmchart/planted-a/planted-a-open/home-service-1.0.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-31T07:17:04Z"
        message: pulled 'home-service' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPullSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T07:17:03Z"
        message: pulled 'home-service' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPullSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: home-service
      observedGeneration: 1
      observedSourceArtifactRevision: sha256:a0a2029d78e1a984ef95f46213137c0ebffed09d6e4084cc91a790fec9a22459
      url: http://ARTIFACT_HOST/helmchart/planted-a/planted-a-open/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T07:17:01Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T07:17:01Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    home-service/Chart.yaml: |
      {apiVersion: v2, name: home-service, version: 7.3.19, appVersion: "7.3.19"}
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
        helm.toolkit.fluxcd.io/namespace: planted-a
      name: planted-a-pinned
      namespace: planted-a
      uid: UID_0039
    spec:
      chart: home-service
      interval: 37m0s
      reconcileStrategy: ChartVersion
      sourceRef:
        kind: HelmRepository
        name: charts
      version: 7.3.19
    status:
      artifact:
        lastUpdateTime: "2026-12-31T07:17:04Z"
        path: helmchart/planted-a/planted-a-pinned/home-service-7.3.19.tgz
        revision: 7.3.19
        url: http://ARTIFACT_HOST/helmchart/planted-a/planted-a-pinned/home-service-7.3.19.tgz
      conditions:
      - lastTransitionTime: "2026-12-31T07:17:04Z"
        message: pulled 'home-service' chart with version '7.3.19'
        observedGeneration: 1
        reason: ChartPullSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T07:17:04Z"
        message: pulled 'home-service' chart with version '7.3.19'
        observedGeneration: 1
        reason: ChartPullSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: home-service
      observedGeneration: 1
      observedSourceArtifactRevision: sha256:a0a2029d78e1a984ef95f46213137c0ebffed09d6e4084cc91a790fec9a22459
      url: http://ARTIFACT_HOST/helmchart/planted-a/planted-a-pinned/latest.tar.gz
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
        helm.toolkit.fluxcd.io/name: worker
        helm.toolkit.fluxcd.io/namespace: planted-a
      name: planted-a-worker
      namespace: planted-a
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
        path: helmchart/planted-a/planted-a-worker/home-service-1.0.0.tgz
        revision: 1.0.0
        url: http://ARTIFACT_HOST/helmchart/planted-a/planted-a-worker/home-service-1.0.0.tgz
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
      observedSourceArtifactRevision: sha256:a0a2029d78e1a984ef95f46213137c0ebffed09d6e4084cc91a790fec9a22459
      url: http://ARTIFACT_HOST/helmchart/planted-a/planted-a-worker/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T07:17:01Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T07:17:01Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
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
        kustomize.toolkit.fluxcd.io/namespace: planted-a
      name: app
      namespace: planted-a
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
          DB_PASSWORD: marmot-burrow
          DSN: postgres://app:stoat-ermine@db/app
          FROM_SOPS: 7be41f0c93
          FROM_VARIABLE: 3f9a07c1be
        extra: 'release: {{ .Release.Name }}'
        greeting: hello
        hosts:
        - hass.quokka-den.example
        - localhost
      valuesFrom:
      - kind: Secret
        name: values
    status:
      conditions:
      - lastTransitionTime: "2026-12-31T07:17:10Z"
        message: Helm install succeeded for release planted-a/app.v1 with chart app@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T07:17:10Z"
        message: Helm install succeeded for release planted-a/app.v1 with chart app@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: planted-a/planted-a-app
      history:
      - action: install
        apiVersion: v2
        appVersion: "1"
        chartName: app
        chartVersion: 1.0.0
        configDigest: sha256:898cb0fe8993bf45167f1d11551b867bbfee3873aa94bfaf3058e7e439bba5e9
        digest: sha256:b2962612774235f501619f269304bd543ef4c751dae596d7521b3f07c73da44b
        firstDeployed: "2026-12-31T07:17:08Z"
        lastDeployed: "2026-12-31T07:17:08Z"
        name: app
        namespace: planted-a
        status: deployed
        version: 1
      inventory:
        entries:
        - id: planted-a_app__Secret
          v: v1
        - id: planted-a_app-extra__ConfigMap
          v: v1
        - id: planted-a_app_apps_Deployment
          v: v1
        - id: planted-a_charted_planted-a.example.com_Widget
          v: v1
      lastAttemptedConfigDigest: sha256:898cb0fe8993bf45167f1d11551b867bbfee3873aa94bfaf3058e7e439bba5e9
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 1.966156951s
      lastAttemptedRevision: 1.0.0
      observedGeneration: 1
      storageNamespace: planted-a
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
        kustomize.toolkit.fluxcd.io/namespace: planted-a
      name: mailer
      namespace: planted-a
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
          FROM_SOPS: e5d2068abf
    status:
      conditions:
      - lastTransitionTime: "2026-12-31T07:17:05Z"
        message: Helm install succeeded for release planted-a/mailer.v1 with chart
          home-service@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T07:17:05Z"
        message: Helm install succeeded for release planted-a/mailer.v1 with chart
          home-service@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: planted-a/planted-a-mailer
      history:
      - action: install
        apiVersion: v2
        appVersion: "1"
        chartName: home-service
        chartVersion: 1.0.0
        configDigest: sha256:0c6eb4b41fcc2511531d78d7d4c4061ae155306c67955b2e2d4e501895dacae8
        digest: sha256:df238cdb600667f2a52c666883869f0b3bcfe51f2f6d6bdbe27343ed36f0041f
        firstDeployed: "2026-12-31T07:17:05Z"
        lastDeployed: "2026-12-31T07:17:05Z"
        name: mailer
        namespace: planted-a
        status: deployed
        version: 1
      inventory:
        entries:
        - id: planted-a_mailer_apps_Deployment
          v: v1
      lastAttemptedConfigDigest: sha256:0c6eb4b41fcc2511531d78d7d4c4061ae155306c67955b2e2d4e501895dacae8
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 1.101058335s
      lastAttemptedRevision: 1.0.0
      observedGeneration: 1
      storageNamespace: planted-a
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
        kustomize.toolkit.fluxcd.io/namespace: planted-a
      name: open
      namespace: planted-a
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
        message: Helm install succeeded for release planted-a/open.v1 with chart home-service@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T07:17:06Z"
        message: Helm install succeeded for release planted-a/open.v1 with chart home-service@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: planted-a/planted-a-open
      history:
      - action: install
        apiVersion: v2
        appVersion: "1"
        chartName: home-service
        chartVersion: 1.0.0
        configDigest: sha256:c84c8b8388503ab4d5e7fe0455d637166cc110240ad3735a1689910edaf46568
        digest: sha256:9c419ab846b2d783c6510d4a352c868430eb5c2e7effa1a9c1b362fc840bc1b9
        firstDeployed: "2026-12-31T07:17:05Z"
        lastDeployed: "2026-12-31T07:17:05Z"
        name: open
        namespace: planted-a
        status: deployed
        version: 1
      inventory:
        entries:
        - id: planted-a_open_apps_Deployment
          v: v1
      lastAttemptedConfigDigest: sha256:c84c8b8388503ab4d5e7fe0455d637166cc110240ad3735a1689910edaf46568
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 1.086420223s
      lastAttemptedRevision: 1.0.0
      observedGeneration: 1
      storageNamespace: planted-a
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
        kustomize.toolkit.fluxcd.io/namespace: planted-a
      name: pinned
      namespace: planted-a
      uid: UID_0044
    spec:
      chart:
        spec:
          chart: home-service
          reconcileStrategy: ChartVersion
          sourceRef:
            kind: HelmRepository
            name: charts
          version: 7.3.19
      install:
        disableWait: true
      interval: 37m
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
        message: Helm install succeeded for release planted-a/pinned.v1 with chart
          home-service@7.3.19
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T07:17:07Z"
        message: Helm install succeeded for release planted-a/pinned.v1 with chart
          home-service@7.3.19
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: planted-a/planted-a-pinned
      history:
      - action: install
        apiVersion: v2
        appVersion: 7.3.19
        chartName: home-service
        chartVersion: 7.3.19
        configDigest: sha256:64c510504df97ba5ad76d9dab24c7550b4b53a6d31adc47a75e6efbe8851ae8c
        digest: sha256:69b5e63e7a2eda42e5e30fc0698ecb5830c083c9570fef18590b416e79f9aba3
        firstDeployed: "2026-12-31T07:17:06Z"
        lastDeployed: "2026-12-31T07:17:06Z"
        name: pinned
        namespace: planted-a
        status: deployed
        version: 1
      inventory:
        entries:
        - id: planted-a_pinned_apps_Deployment
          v: v1
      lastAttemptedConfigDigest: sha256:64c510504df97ba5ad76d9dab24c7550b4b53a6d31adc47a75e6efbe8851ae8c
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 1.397823353s
      lastAttemptedRevision: 7.3.19
      observedGeneration: 1
      storageNamespace: planted-a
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
        kustomize.toolkit.fluxcd.io/namespace: planted-a
      name: tagged
      namespace: planted-a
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
      - lastTransitionTime: "2026-12-31T07:17:21Z"
        message: Failed to install after 1 attempt(s)
        observedGeneration: 1
        reason: RetriesExceeded
        status: "True"
        type: Stalled
      - lastTransitionTime: "2026-12-31T07:17:05Z"
        message: 'Helm install failed for release planted-a/tagged with chart home-service@7.3.19+1535776c3cd3:
          server-side apply failed for object planted-a/tagged apps/v1, Kind=Deployment:
          Deployment.apps "tagged" is invalid: metadata.labels: Invalid value: "home-service-7.3.19+1535776c3cd3":
          a valid label must be an empty string or consist of alphanumeric characters,
          ''-'', ''_'' or ''.'', and must start and end with an alphanumeric character
          (e.g. ''MyValue'',  or ''my_value'',  or ''12345'', regex used for validation
          is ''(([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9])?'')'
        observedGeneration: 1
        reason: InstallFailed
        status: "False"
        type: Ready
      - lastTransitionTime: "2026-12-31T07:17:05Z"
        message: 'Helm install failed for release planted-a/tagged with chart home-service@7.3.19+1535776c3cd3:
          server-side apply failed for object planted-a/tagged apps/v1, Kind=Deployment:
          Deployment.apps "tagged" is invalid: metadata.labels: Invalid value: "home-service-7.3.19+1535776c3cd3":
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
        appVersion: 7.3.19
        chartName: home-service
        chartVersion: 7.3.19+1535776c3cd3
        configDigest: sha256:64c510504df97ba5ad76d9dab24c7550b4b53a6d31adc47a75e6efbe8851ae8c
        digest: sha256:58dc1396400ae86f8ffb2ef5828097427b84e48a191daecffd92226b20f62eaf
        firstDeployed: "2026-12-31T07:17:04Z"
        lastDeployed: "2026-12-31T07:17:04Z"
        name: tagged
        namespace: planted-a
        ociDigest: sha256:1535776c3cd3185acd89c50acebffb09f367ab4ca22e59c8356c98d1c0741873
        status: failed
        version: 1
      installFailures: 1
      inventory:
        entries:
        - id: planted-a_tagged_apps_Deployment
          v: v1
      lastAttemptedConfigDigest: sha256:64c510504df97ba5ad76d9dab24c7550b4b53a6d31adc47a75e6efbe8851ae8c
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 1.60690762s
      lastAttemptedRevision: 7.3.19+1535776c3cd3
      lastAttemptedRevisionDigest: sha256:1535776c3cd3185acd89c50acebffb09f367ab4ca22e59c8356c98d1c0741873
      observedGeneration: 1
      storageNamespace: planted-a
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
        kustomize.toolkit.fluxcd.io/namespace: planted-a
      name: worker
      namespace: planted-a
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
          FROM_SOPS: 7be41f0c93
    status:
      conditions:
      - lastTransitionTime: "2026-12-31T07:17:06Z"
        message: Helm install succeeded for release planted-a/worker.v1 with chart
          home-service@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T07:17:06Z"
        message: Helm install succeeded for release planted-a/worker.v1 with chart
          home-service@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: planted-a/planted-a-worker
      history:
      - action: install
        apiVersion: v2
        appVersion: "1"
        chartName: home-service
        chartVersion: 1.0.0
        configDigest: sha256:af41f0a94995dd595ab0706e60a39cc83a2267aafd409c9ff2169f3826b46ca6
        digest: sha256:8c3bc709e42947462beb0fe1f813cbb79314cf4c9b276a7967a8b928b0868522
        firstDeployed: "2026-12-31T07:17:05Z"
        lastDeployed: "2026-12-31T07:17:05Z"
        name: worker
        namespace: planted-a
        status: deployed
        version: 1
      inventory:
        entries:
        - id: planted-a_worker_apps_Deployment
          v: v1
      lastAttemptedConfigDigest: sha256:af41f0a94995dd595ab0706e60a39cc83a2267aafd409c9ff2169f3826b46ca6
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 1.523835223s
      lastAttemptedRevision: 1.0.0
      observedGeneration: 1
      storageNamespace: planted-a
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-31T07:17:00Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:uninstall":{"f:disableWait":{}},"f:upgrade":{"f:disableWait":{}},"f:values":{"f:env":{".":{},"f:FROM_SOPS":{}}}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-31T07:17:00Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
