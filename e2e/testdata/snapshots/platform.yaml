# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:db9c2c56a8739b7b77049553a8c0c87a662ac82ede048e531235b012998f4ea9
objects:
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-25T10:30:33Z"
      labels:
        kubernetes.io/metadata.name: platform
      name: platform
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
      creationTimestamp: "2026-12-25T10:30:37Z"
      labels:
        kubernetes.io/metadata.name: platform--reports
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: platform
      name: platform--reports
      uid: UID_0002
    spec:
      finalizers:
      - kubernetes
    status:
      phase: Active
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:30:37Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{}}}'
- object:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      annotations:
        meta.helm.sh/release-name: billing-api
        meta.helm.sh/release-namespace: platform
      creationTimestamp: "2026-12-25T10:30:45Z"
      generation: 1
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: billing-api
        helm.toolkit.fluxcd.io/namespace: platform
      name: billing-api
      namespace: platform
      uid: UID_0003
    spec:
      progressDeadlineSeconds: 600
      replicas: 1
      revisionHistoryLimit: 10
      selector:
        matchLabels:
          app: billing-api
      strategy:
        rollingUpdate:
          maxSurge: 25%
          maxUnavailable: 25%
        type: RollingUpdate
      template:
        metadata:
          labels:
            app: billing-api
        spec:
          containers:
          - image: registry.example.com/platform/billing-api:1.0.0
            imagePullPolicy: IfNotPresent
            name: main
            resources:
              limits:
                memory: 256Mi
            terminationMessagePath: /dev/termination-log
            terminationMessagePolicy: File
          dnsPolicy: ClusterFirst
          restartPolicy: Always
          schedulerName: default-scheduler
          securityContext: {}
          terminationGracePeriodSeconds: 30
    status: {}
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"apps/v1","time":"2026-12-25T10:30:45Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:selector":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:name":{},"f:resources":{"f:limits":{"f:memory":{}}}}}}}}}}'
- object:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      annotations:
        meta.helm.sh/release-name: cart-api
        meta.helm.sh/release-namespace: platform
      creationTimestamp: "2026-12-25T10:30:45Z"
      generation: 1
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: cart-api
        helm.toolkit.fluxcd.io/namespace: platform
      name: cart-api
      namespace: platform
      uid: UID_0004
    spec:
      progressDeadlineSeconds: 600
      replicas: 1
      revisionHistoryLimit: 10
      selector:
        matchLabels:
          app: cart-api
      strategy:
        rollingUpdate:
          maxSurge: 25%
          maxUnavailable: 25%
        type: RollingUpdate
      template:
        metadata:
          labels:
            app: cart-api
        spec:
          containers:
          - image: registry.example.com/platform/cart-api:1.0.0
            imagePullPolicy: IfNotPresent
            name: main
            resources:
              limits:
                memory: 256Mi
            terminationMessagePath: /dev/termination-log
            terminationMessagePolicy: File
          dnsPolicy: ClusterFirst
          restartPolicy: Always
          schedulerName: default-scheduler
          securityContext: {}
          terminationGracePeriodSeconds: 30
    status: {}
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"apps/v1","time":"2026-12-25T10:30:45Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:selector":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:name":{},"f:resources":{"f:limits":{"f:memory":{}}}}}}}}}}'
- object:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      annotations:
        meta.helm.sh/release-name: gateway
        meta.helm.sh/release-namespace: platform
      creationTimestamp: "2026-12-25T10:30:45Z"
      generation: 1
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: gateway
        helm.toolkit.fluxcd.io/namespace: platform
      name: gateway
      namespace: platform
      uid: UID_0005
    spec:
      progressDeadlineSeconds: 600
      replicas: 1
      revisionHistoryLimit: 10
      selector:
        matchLabels:
          app: gateway
      strategy:
        rollingUpdate:
          maxSurge: 25%
          maxUnavailable: 25%
        type: RollingUpdate
      template:
        metadata:
          labels:
            app: gateway
        spec:
          containers:
          - image: registry.example.com/platform/gateway:1.0.0
            imagePullPolicy: IfNotPresent
            name: main
            resources:
              limits:
                memory: 1Gi
            terminationMessagePath: /dev/termination-log
            terminationMessagePolicy: File
          dnsPolicy: ClusterFirst
          restartPolicy: Always
          schedulerName: default-scheduler
          securityContext: {}
          terminationGracePeriodSeconds: 30
    status: {}
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"apps/v1","time":"2026-12-25T10:30:45Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:selector":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:name":{},"f:resources":{"f:limits":{"f:memory":{}}}}}}}}}}'
- object:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      annotations:
        meta.helm.sh/release-name: orders-api
        meta.helm.sh/release-namespace: platform
      creationTimestamp: "2026-12-25T10:30:45Z"
      generation: 1
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: orders-api
        helm.toolkit.fluxcd.io/namespace: platform
      name: orders-api
      namespace: platform
      uid: UID_0006
    spec:
      progressDeadlineSeconds: 600
      replicas: 1
      revisionHistoryLimit: 10
      selector:
        matchLabels:
          app: orders-api
      strategy:
        rollingUpdate:
          maxSurge: 25%
          maxUnavailable: 25%
        type: RollingUpdate
      template:
        metadata:
          labels:
            app: orders-api
        spec:
          containers:
          - image: registry.example.com/platform/orders-api:1.0.0
            imagePullPolicy: IfNotPresent
            name: main
            resources:
              limits:
                memory: 256Mi
            terminationMessagePath: /dev/termination-log
            terminationMessagePolicy: File
          dnsPolicy: ClusterFirst
          restartPolicy: Always
          schedulerName: default-scheduler
          securityContext: {}
          terminationGracePeriodSeconds: 30
    status: {}
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"apps/v1","time":"2026-12-25T10:30:45Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:selector":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:name":{},"f:resources":{"f:limits":{"f:memory":{}}}}}}}}}}'
- object:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      annotations:
        meta.helm.sh/release-name: search-api
        meta.helm.sh/release-namespace: platform
      creationTimestamp: "2026-12-25T10:30:46Z"
      generation: 1
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: search-api
        helm.toolkit.fluxcd.io/namespace: platform
      name: search-api
      namespace: platform
      uid: UID_0007
    spec:
      progressDeadlineSeconds: 600
      replicas: 1
      revisionHistoryLimit: 10
      selector:
        matchLabels:
          app: search-api
      strategy:
        rollingUpdate:
          maxSurge: 25%
          maxUnavailable: 25%
        type: RollingUpdate
      template:
        metadata:
          labels:
            app: search-api
        spec:
          containers:
          - image: registry.example.com/platform/search-api:1.0.0
            imagePullPolicy: IfNotPresent
            name: main
            resources:
              limits:
                memory: 256Mi
            terminationMessagePath: /dev/termination-log
            terminationMessagePolicy: File
          dnsPolicy: ClusterFirst
          restartPolicy: Always
          schedulerName: default-scheduler
          securityContext: {}
          terminationGracePeriodSeconds: 30
    status: {}
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"apps/v1","time":"2026-12-25T10:30:46Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:selector":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:name":{},"f:resources":{"f:limits":{"f:memory":{}}}}}}}}}}'
- object:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      creationTimestamp: "2026-12-25T10:30:37Z"
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: platform
      name: archive
      namespace: platform--reports
      uid: UID_0008
    spec:
      accessModes:
      - ReadWriteOnce
      resources:
        requests:
          storage: 50Gi
      volumeMode: Filesystem
    status:
      phase: Pending
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:30:37Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{"f:storage":{}}}}}}'
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:30:45Z"
      labels:
        modifiedAt: "1798194645"
        name: billing-api
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.billing-api.v1
      namespace: platform
      uid: UID_0009
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-25T10:30:45Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: service
        version: 3.1.0
      modtime: "2026-12-25T10:30:41Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogYXBwcy92MQpraW5kOiBEZXBsb3ltZW50Cm1ldGFkYXRhOgogIG5hbWU6IHt7IC5SZWxlYXNlLk5hbWUgfX0Kc3BlYzoKICBzZWxlY3RvcjoKICAgIG1hdGNoTGFiZWxzOgogICAgICBhcHA6IHt7IC5SZWxlYXNlLk5hbWUgfX0KICB0ZW1wbGF0ZToKICAgIG1ldGFkYXRhOgogICAgICBsYWJlbHM6CiAgICAgICAgYXBwOiB7eyAuUmVsZWFzZS5OYW1lIH19CiAgICBzcGVjOgogICAgICBjb250YWluZXJzOgogICAgICAtIG5hbWU6IG1haW4KICAgICAgICBpbWFnZTogcmVnaXN0cnkuZXhhbXBsZS5jb20vcGxhdGZvcm0ve3sgLlJlbGVhc2UuTmFtZSB9fToxLjAuMAogICAgICAgIHJlc291cmNlczoKICAgICAgICAgIGxpbWl0czoKICAgICAgICAgICAgbWVtb3J5OiB7eyAuVmFsdWVzLm1lbW9yeSB9fQo=
        modtime: "2026-12-25T10:30:41Z"
        name: templates/deployment.yaml
      values:
        memory: 128Mi
    config:
      memory: 256Mi
    info:
      description: Install complete
      first_deployed: "2026-12-25T10:30:44.030649321Z"
      last_deployed: "2026-12-25T10:30:44.030649321Z"
      status: deployed
    manifest: |+
      ---
      # Source: service/templates/deployment.yaml
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: billing-api
          helm.toolkit.fluxcd.io/namespace: platform
        name: billing-api
      spec:
        selector:
          matchLabels:
            app: billing-api
        template:
          metadata:
            labels:
              app: billing-api
          spec:
            containers:
            - image: registry.example.com/platform/billing-api:1.0.0
              name: main
              resources:
                limits:
                  memory: 256Mi

    name: billing-api
    namespace: platform
    version: 1
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:30:44Z"
      labels:
        modifiedAt: "1798194645"
        name: cart-api
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.cart-api.v1
      namespace: platform
      uid: UID_0010
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-25T10:30:45Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: service
        version: 3.1.0
      modtime: "2026-12-25T10:30:41Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogYXBwcy92MQpraW5kOiBEZXBsb3ltZW50Cm1ldGFkYXRhOgogIG5hbWU6IHt7IC5SZWxlYXNlLk5hbWUgfX0Kc3BlYzoKICBzZWxlY3RvcjoKICAgIG1hdGNoTGFiZWxzOgogICAgICBhcHA6IHt7IC5SZWxlYXNlLk5hbWUgfX0KICB0ZW1wbGF0ZToKICAgIG1ldGFkYXRhOgogICAgICBsYWJlbHM6CiAgICAgICAgYXBwOiB7eyAuUmVsZWFzZS5OYW1lIH19CiAgICBzcGVjOgogICAgICBjb250YWluZXJzOgogICAgICAtIG5hbWU6IG1haW4KICAgICAgICBpbWFnZTogcmVnaXN0cnkuZXhhbXBsZS5jb20vcGxhdGZvcm0ve3sgLlJlbGVhc2UuTmFtZSB9fToxLjAuMAogICAgICAgIHJlc291cmNlczoKICAgICAgICAgIGxpbWl0czoKICAgICAgICAgICAgbWVtb3J5OiB7eyAuVmFsdWVzLm1lbW9yeSB9fQo=
        modtime: "2026-12-25T10:30:41Z"
        name: templates/deployment.yaml
      values:
        memory: 128Mi
    config:
      memory: 256Mi
    info:
      description: Install complete
      first_deployed: "2026-12-25T10:30:43.675901889Z"
      last_deployed: "2026-12-25T10:30:43.675901889Z"
      status: deployed
    manifest: |+
      ---
      # Source: service/templates/deployment.yaml
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: cart-api
          helm.toolkit.fluxcd.io/namespace: platform
        name: cart-api
      spec:
        selector:
          matchLabels:
            app: cart-api
        template:
          metadata:
            labels:
              app: cart-api
          spec:
            containers:
            - image: registry.example.com/platform/cart-api:1.0.0
              name: main
              resources:
                limits:
                  memory: 256Mi

    name: cart-api
    namespace: platform
    version: 1
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:30:45Z"
      labels:
        modifiedAt: "1798194646"
        name: gateway
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.gateway.v1
      namespace: platform
      uid: UID_0011
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-25T10:30:46Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: service
        version: 3.1.0
      modtime: "2026-12-25T10:30:41Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogYXBwcy92MQpraW5kOiBEZXBsb3ltZW50Cm1ldGFkYXRhOgogIG5hbWU6IHt7IC5SZWxlYXNlLk5hbWUgfX0Kc3BlYzoKICBzZWxlY3RvcjoKICAgIG1hdGNoTGFiZWxzOgogICAgICBhcHA6IHt7IC5SZWxlYXNlLk5hbWUgfX0KICB0ZW1wbGF0ZToKICAgIG1ldGFkYXRhOgogICAgICBsYWJlbHM6CiAgICAgICAgYXBwOiB7eyAuUmVsZWFzZS5OYW1lIH19CiAgICBzcGVjOgogICAgICBjb250YWluZXJzOgogICAgICAtIG5hbWU6IG1haW4KICAgICAgICBpbWFnZTogcmVnaXN0cnkuZXhhbXBsZS5jb20vcGxhdGZvcm0ve3sgLlJlbGVhc2UuTmFtZSB9fToxLjAuMAogICAgICAgIHJlc291cmNlczoKICAgICAgICAgIGxpbWl0czoKICAgICAgICAgICAgbWVtb3J5OiB7eyAuVmFsdWVzLm1lbW9yeSB9fQo=
        modtime: "2026-12-25T10:30:41Z"
        name: templates/deployment.yaml
      values:
        memory: 128Mi
    config:
      memory: 1Gi
    info:
      description: Install complete
      first_deployed: "2026-12-25T10:30:44.317134676Z"
      last_deployed: "2026-12-25T10:30:44.317134676Z"
      status: deployed
    manifest: |+
      ---
      # Source: service/templates/deployment.yaml
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: gateway
          helm.toolkit.fluxcd.io/namespace: platform
        name: gateway
      spec:
        selector:
          matchLabels:
            app: gateway
        template:
          metadata:
            labels:
              app: gateway
          spec:
            containers:
            - image: registry.example.com/platform/gateway:1.0.0
              name: main
              resources:
                limits:
                  memory: 1Gi

    name: gateway
    namespace: platform
    version: 1
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:30:45Z"
      labels:
        modifiedAt: "1798194645"
        name: orders-api
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.orders-api.v1
      namespace: platform
      uid: UID_0012
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-25T10:30:45Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: service
        version: 3.1.0
      modtime: "2026-12-25T10:30:41Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogYXBwcy92MQpraW5kOiBEZXBsb3ltZW50Cm1ldGFkYXRhOgogIG5hbWU6IHt7IC5SZWxlYXNlLk5hbWUgfX0Kc3BlYzoKICBzZWxlY3RvcjoKICAgIG1hdGNoTGFiZWxzOgogICAgICBhcHA6IHt7IC5SZWxlYXNlLk5hbWUgfX0KICB0ZW1wbGF0ZToKICAgIG1ldGFkYXRhOgogICAgICBsYWJlbHM6CiAgICAgICAgYXBwOiB7eyAuUmVsZWFzZS5OYW1lIH19CiAgICBzcGVjOgogICAgICBjb250YWluZXJzOgogICAgICAtIG5hbWU6IG1haW4KICAgICAgICBpbWFnZTogcmVnaXN0cnkuZXhhbXBsZS5jb20vcGxhdGZvcm0ve3sgLlJlbGVhc2UuTmFtZSB9fToxLjAuMAogICAgICAgIHJlc291cmNlczoKICAgICAgICAgIGxpbWl0czoKICAgICAgICAgICAgbWVtb3J5OiB7eyAuVmFsdWVzLm1lbW9yeSB9fQo=
        modtime: "2026-12-25T10:30:41Z"
        name: templates/deployment.yaml
      values:
        memory: 128Mi
    config:
      memory: 256Mi
    info:
      description: Install complete
      first_deployed: "2026-12-25T10:30:43.914808315Z"
      last_deployed: "2026-12-25T10:30:43.914808315Z"
      status: deployed
    manifest: |+
      ---
      # Source: service/templates/deployment.yaml
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: orders-api
          helm.toolkit.fluxcd.io/namespace: platform
        name: orders-api
      spec:
        selector:
          matchLabels:
            app: orders-api
        template:
          metadata:
            labels:
              app: orders-api
          spec:
            containers:
            - image: registry.example.com/platform/orders-api:1.0.0
              name: main
              resources:
                limits:
                  memory: 256Mi

    name: orders-api
    namespace: platform
    version: 1
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:30:45Z"
      labels:
        modifiedAt: "1798194646"
        name: search-api
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.search-api.v1
      namespace: platform
      uid: UID_0013
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-25T10:30:46Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: service
        version: 3.1.0
      modtime: "2026-12-25T10:30:42Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogYXBwcy92MQpraW5kOiBEZXBsb3ltZW50Cm1ldGFkYXRhOgogIG5hbWU6IHt7IC5SZWxlYXNlLk5hbWUgfX0Kc3BlYzoKICBzZWxlY3RvcjoKICAgIG1hdGNoTGFiZWxzOgogICAgICBhcHA6IHt7IC5SZWxlYXNlLk5hbWUgfX0KICB0ZW1wbGF0ZToKICAgIG1ldGFkYXRhOgogICAgICBsYWJlbHM6CiAgICAgICAgYXBwOiB7eyAuUmVsZWFzZS5OYW1lIH19CiAgICBzcGVjOgogICAgICBjb250YWluZXJzOgogICAgICAtIG5hbWU6IG1haW4KICAgICAgICBpbWFnZTogcmVnaXN0cnkuZXhhbXBsZS5jb20vcGxhdGZvcm0ve3sgLlJlbGVhc2UuTmFtZSB9fToxLjAuMAogICAgICAgIHJlc291cmNlczoKICAgICAgICAgIGxpbWl0czoKICAgICAgICAgICAgbWVtb3J5OiB7eyAuVmFsdWVzLm1lbW9yeSB9fQo=
        modtime: "2026-12-25T10:30:42Z"
        name: templates/deployment.yaml
      values:
        memory: 128Mi
    config:
      memory: 256Mi
    info:
      description: Install complete
      first_deployed: "2026-12-25T10:30:44.933445226Z"
      last_deployed: "2026-12-25T10:30:44.933445226Z"
      status: deployed
    manifest: |+
      ---
      # Source: service/templates/deployment.yaml
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: search-api
          helm.toolkit.fluxcd.io/namespace: platform
        name: search-api
      spec:
        selector:
          matchLabels:
            app: search-api
        template:
          metadata:
            labels:
              app: search-api
          spec:
            containers:
            - image: registry.example.com/platform/search-api:1.0.0
              name: main
              resources:
                limits:
                  memory: 256Mi

    name: search-api
    namespace: platform
    version: 1
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-25T10:30:33Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet
      namespace: platform
      uid: UID_0014
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/platform
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:30:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:30:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-25T10:30:33Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet-staging
      namespace: platform
      uid: UID_0015
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/platform
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:30:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:30:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-25T10:30:33Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: root
      namespace: platform
      uid: UID_0016
    spec:
      force: false
      interval: 1h
      path: ./apps
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
        namespace: platform
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T10:30:50Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:0de03a0d26eb99dce37098245f1d5692dc6baf91b5556a5c05cefca7a615c32b
        firstReconciled: "2026-12-25T10:30:37Z"
        lastReconciled: "2026-12-25T10:30:50Z"
        lastReconciledDuration: 2.088168465s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: _platform--reports__Namespace
          v: v1
        - id: platform--reports_archive__PersistentVolumeClaim
          v: v1
        - id: platform_billing-api_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
        - id: platform_cart-api_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
        - id: platform_gateway_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
        - id: platform_orders-api_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
        - id: platform_search-api_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T10:30:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{},"f:namespace":{}}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T10:30:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    service/Chart.yaml: |
      apiVersion: v2
      name: service
      version: 3.1.0
    service/templates/deployment.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: {{ .Release.Name }}
      spec:
        selector:
          matchLabels:
            app: {{ .Release.Name }}
        template:
          metadata:
            labels:
              app: {{ .Release.Name }}
          spec:
            containers:
            - name: main
              image: registry.example.com/platform/{{ .Release.Name }}:1.0.0
              resources:
                limits:
                  memory: {{ .Values.memory }}
    service/values.yaml: |
      memory: 128Mi
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata:
      creationTimestamp: "2026-12-25T10:30:38Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: billing-api
        helm.toolkit.fluxcd.io/namespace: platform
      name: platform-billing-api
      namespace: platform
      uid: UID_0017
    spec:
      chart: ./charts/service
      interval: 1h0m0s
      reconcileStrategy: ChartVersion
      sourceRef:
        kind: GitRepository
        name: fleet
      version: '*'
    status:
      artifact:
        lastUpdateTime: "2026-12-25T10:30:41Z"
        path: helmchart/platform/platform-billing-api/service-3.1.0.tgz
        revision: 3.1.0
        url: http://ARTIFACT_HOST/helmchart/platform/platform-billing-api/service-3.1.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-25T10:30:41Z"
        message: packaged 'service' chart with version '3.1.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T10:30:41Z"
        message: packaged 'service' chart with version '3.1.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: service
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_1
      url: http://ARTIFACT_HOST/helmchart/platform/platform-billing-api/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:30:38Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:30:38Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    service/Chart.yaml: |
      apiVersion: v2
      name: service
      version: 3.1.0
    service/templates/deployment.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: {{ .Release.Name }}
      spec:
        selector:
          matchLabels:
            app: {{ .Release.Name }}
        template:
          metadata:
            labels:
              app: {{ .Release.Name }}
          spec:
            containers:
            - name: main
              image: registry.example.com/platform/{{ .Release.Name }}:1.0.0
              resources:
                limits:
                  memory: {{ .Values.memory }}
    service/values.yaml: |
      memory: 128Mi
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata:
      creationTimestamp: "2026-12-25T10:30:38Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: cart-api
        helm.toolkit.fluxcd.io/namespace: platform
      name: platform-cart-api
      namespace: platform
      uid: UID_0018
    spec:
      chart: ./charts/service
      interval: 1h0m0s
      reconcileStrategy: ChartVersion
      sourceRef:
        kind: GitRepository
        name: fleet
      version: '*'
    status:
      artifact:
        lastUpdateTime: "2026-12-25T10:30:41Z"
        path: helmchart/platform/platform-cart-api/service-3.1.0.tgz
        revision: 3.1.0
        url: http://ARTIFACT_HOST/helmchart/platform/platform-cart-api/service-3.1.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-25T10:30:41Z"
        message: packaged 'service' chart with version '3.1.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T10:30:41Z"
        message: packaged 'service' chart with version '3.1.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: service
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_1
      url: http://ARTIFACT_HOST/helmchart/platform/platform-cart-api/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:30:38Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:30:38Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    service/Chart.yaml: |
      apiVersion: v2
      name: service
      version: 3.1.0
    service/templates/deployment.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: {{ .Release.Name }}
      spec:
        selector:
          matchLabels:
            app: {{ .Release.Name }}
        template:
          metadata:
            labels:
              app: {{ .Release.Name }}
          spec:
            containers:
            - name: main
              image: registry.example.com/platform/{{ .Release.Name }}:1.0.0
              resources:
                limits:
                  memory: {{ .Values.memory }}
    service/values.yaml: |
      memory: 128Mi
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata:
      creationTimestamp: "2026-12-25T10:30:38Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: gateway
        helm.toolkit.fluxcd.io/namespace: platform
      name: platform-gateway
      namespace: platform
      uid: UID_0019
    spec:
      chart: ./charts/service
      interval: 1h0m0s
      reconcileStrategy: ChartVersion
      sourceRef:
        kind: GitRepository
        name: fleet
      version: '*'
    status:
      artifact:
        lastUpdateTime: "2026-12-25T10:30:41Z"
        path: helmchart/platform/platform-gateway/service-3.1.0.tgz
        revision: 3.1.0
        url: http://ARTIFACT_HOST/helmchart/platform/platform-gateway/service-3.1.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-25T10:30:41Z"
        message: packaged 'service' chart with version '3.1.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T10:30:41Z"
        message: packaged 'service' chart with version '3.1.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: service
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_1
      url: http://ARTIFACT_HOST/helmchart/platform/platform-gateway/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:30:38Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:30:39Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    service/Chart.yaml: |
      apiVersion: v2
      name: service
      version: 3.1.0
    service/templates/deployment.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: {{ .Release.Name }}
      spec:
        selector:
          matchLabels:
            app: {{ .Release.Name }}
        template:
          metadata:
            labels:
              app: {{ .Release.Name }}
          spec:
            containers:
            - name: main
              image: registry.example.com/platform/{{ .Release.Name }}:1.0.0
              resources:
                limits:
                  memory: {{ .Values.memory }}
    service/values.yaml: |
      memory: 128Mi
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata:
      creationTimestamp: "2026-12-25T10:30:39Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: orders-api
        helm.toolkit.fluxcd.io/namespace: platform
      name: platform-orders-api
      namespace: platform
      uid: UID_0020
    spec:
      chart: ./charts/service
      interval: 1h0m0s
      reconcileStrategy: ChartVersion
      sourceRef:
        kind: GitRepository
        name: fleet
      version: '*'
    status:
      artifact:
        lastUpdateTime: "2026-12-25T10:30:42Z"
        path: helmchart/platform/platform-orders-api/service-3.1.0.tgz
        revision: 3.1.0
        url: http://ARTIFACT_HOST/helmchart/platform/platform-orders-api/service-3.1.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-25T10:30:42Z"
        message: packaged 'service' chart with version '3.1.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T10:30:42Z"
        message: packaged 'service' chart with version '3.1.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: service
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_1
      url: http://ARTIFACT_HOST/helmchart/platform/platform-orders-api/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:30:39Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:30:39Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    service/Chart.yaml: |
      apiVersion: v2
      name: service
      version: 3.1.0
    service/templates/deployment.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: {{ .Release.Name }}
      spec:
        selector:
          matchLabels:
            app: {{ .Release.Name }}
        template:
          metadata:
            labels:
              app: {{ .Release.Name }}
          spec:
            containers:
            - name: main
              image: registry.example.com/platform/{{ .Release.Name }}:1.0.0
              resources:
                limits:
                  memory: {{ .Values.memory }}
    service/values.yaml: |
      memory: 128Mi
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata:
      creationTimestamp: "2026-12-25T10:30:39Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: search-api
        helm.toolkit.fluxcd.io/namespace: platform
      name: platform-search-api
      namespace: platform
      uid: UID_0021
    spec:
      chart: ./charts/service
      interval: 1h0m0s
      reconcileStrategy: ChartVersion
      sourceRef:
        kind: GitRepository
        name: fleet
      version: '*'
    status:
      artifact:
        lastUpdateTime: "2026-12-25T10:30:42Z"
        path: helmchart/platform/platform-search-api/service-3.1.0.tgz
        revision: 3.1.0
        url: http://ARTIFACT_HOST/helmchart/platform/platform-search-api/service-3.1.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-25T10:30:42Z"
        message: packaged 'service' chart with version '3.1.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T10:30:42Z"
        message: packaged 'service' chart with version '3.1.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: service
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_1
      url: http://ARTIFACT_HOST/helmchart/platform/platform-search-api/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:30:39Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:30:39Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-25T10:30:37Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: platform
      name: billing-api
      namespace: platform
      uid: UID_0022
    spec:
      chart:
        spec:
          chart: ./charts/service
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
        memory: 256Mi
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T10:30:46Z"
        message: Helm install succeeded for release platform/billing-api.v1 with chart
          service@3.1.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T10:30:46Z"
        message: Helm install succeeded for release platform/billing-api.v1 with chart
          service@3.1.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: platform/platform-billing-api
      history:
      - action: install
        apiVersion: v2
        chartName: service
        chartVersion: 3.1.0
        configDigest: sha256:5a35e560874ffe18fb95c71614dd102bbaa079a9ac695b426b228ea375dc3d65
        digest: sha256:4ae124c25f7fe88f7e8605b561165dece11885de0e8bfe9079988922cb2651f2
        firstDeployed: "2026-12-25T10:30:44Z"
        lastDeployed: "2026-12-25T10:30:44Z"
        name: billing-api
        namespace: platform
        status: deployed
        version: 1
      inventory:
        entries:
        - id: platform_billing-api_apps_Deployment
          v: v1
      lastAttemptedConfigDigest: sha256:5a35e560874ffe18fb95c71614dd102bbaa079a9ac695b426b228ea375dc3d65
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 2.618852077s
      lastAttemptedRevision: 3.1.0
      observedGeneration: 1
      storageNamespace: platform
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T10:30:37Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:upgrade":{"f:disableWait":{}},"f:values":{"f:memory":{}}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T10:30:37Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-25T10:30:37Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: platform
      name: cart-api
      namespace: platform
      uid: UID_0023
    spec:
      chart:
        spec:
          chart: ./charts/service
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
        memory: 256Mi
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T10:30:46Z"
        message: Helm install succeeded for release platform/cart-api.v1 with chart
          service@3.1.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T10:30:46Z"
        message: Helm install succeeded for release platform/cart-api.v1 with chart
          service@3.1.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: platform/platform-cart-api
      history:
      - action: install
        apiVersion: v2
        chartName: service
        chartVersion: 3.1.0
        configDigest: sha256:5a35e560874ffe18fb95c71614dd102bbaa079a9ac695b426b228ea375dc3d65
        digest: sha256:c02c7b042e06421c6ee55d7e229e85bd568c154b414f6a7b11cdbb6566412c51
        firstDeployed: "2026-12-25T10:30:43Z"
        lastDeployed: "2026-12-25T10:30:43Z"
        name: cart-api
        namespace: platform
        status: deployed
        version: 1
      inventory:
        entries:
        - id: platform_cart-api_apps_Deployment
          v: v1
      lastAttemptedConfigDigest: sha256:5a35e560874ffe18fb95c71614dd102bbaa079a9ac695b426b228ea375dc3d65
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 2.843584382s
      lastAttemptedRevision: 3.1.0
      observedGeneration: 1
      storageNamespace: platform
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T10:30:37Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:upgrade":{"f:disableWait":{}},"f:values":{"f:memory":{}}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T10:30:37Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-25T10:30:37Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: platform
      name: gateway
      namespace: platform
      uid: UID_0024
    spec:
      chart:
        spec:
          chart: ./charts/service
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
        memory: 1Gi
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T10:30:46Z"
        message: Helm install succeeded for release platform/gateway.v1 with chart
          service@3.1.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T10:30:46Z"
        message: Helm install succeeded for release platform/gateway.v1 with chart
          service@3.1.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: platform/platform-gateway
      history:
      - action: install
        apiVersion: v2
        chartName: service
        chartVersion: 3.1.0
        configDigest: sha256:bc3edf644d54730a3c25f679673b416de77d691225939622ebc0a5be788fb916
        digest: sha256:f195b6e874e21a4e66362572b509caf7fea42112a434d33c29c988699a9ac37b
        firstDeployed: "2026-12-25T10:30:44Z"
        lastDeployed: "2026-12-25T10:30:44Z"
        name: gateway
        namespace: platform
        status: deployed
        version: 1
      inventory:
        entries:
        - id: platform_gateway_apps_Deployment
          v: v1
      lastAttemptedConfigDigest: sha256:bc3edf644d54730a3c25f679673b416de77d691225939622ebc0a5be788fb916
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 2.860150521s
      lastAttemptedRevision: 3.1.0
      observedGeneration: 1
      storageNamespace: platform
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T10:30:37Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:upgrade":{"f:disableWait":{}},"f:values":{"f:memory":{}}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T10:30:37Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-25T10:30:37Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: platform
      name: orders-api
      namespace: platform
      uid: UID_0025
    spec:
      chart:
        spec:
          chart: ./charts/service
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
        memory: 256Mi
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T10:30:46Z"
        message: Helm install succeeded for release platform/orders-api.v1 with chart
          service@3.1.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T10:30:46Z"
        message: Helm install succeeded for release platform/orders-api.v1 with chart
          service@3.1.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: platform/platform-orders-api
      history:
      - action: install
        apiVersion: v2
        chartName: service
        chartVersion: 3.1.0
        configDigest: sha256:5a35e560874ffe18fb95c71614dd102bbaa079a9ac695b426b228ea375dc3d65
        digest: sha256:c43507bd7d6742489b7250887768a6caea0b3af54f7c9776117d2a55025f1616
        firstDeployed: "2026-12-25T10:30:43Z"
        lastDeployed: "2026-12-25T10:30:43Z"
        name: orders-api
        namespace: platform
        status: deployed
        version: 1
      inventory:
        entries:
        - id: platform_orders-api_apps_Deployment
          v: v1
      lastAttemptedConfigDigest: sha256:5a35e560874ffe18fb95c71614dd102bbaa079a9ac695b426b228ea375dc3d65
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 2.660341198s
      lastAttemptedRevision: 3.1.0
      observedGeneration: 1
      storageNamespace: platform
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T10:30:37Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:upgrade":{"f:disableWait":{}},"f:values":{"f:memory":{}}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T10:30:37Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-25T10:30:37Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: platform
      name: search-api
      namespace: platform
      uid: UID_0026
    spec:
      chart:
        spec:
          chart: ./charts/service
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
        memory: 256Mi
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T10:30:46Z"
        message: Helm install succeeded for release platform/search-api.v1 with chart
          service@3.1.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T10:30:46Z"
        message: Helm install succeeded for release platform/search-api.v1 with chart
          service@3.1.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: platform/platform-search-api
      history:
      - action: install
        apiVersion: v2
        chartName: service
        chartVersion: 3.1.0
        configDigest: sha256:5a35e560874ffe18fb95c71614dd102bbaa079a9ac695b426b228ea375dc3d65
        digest: sha256:4b0ba46c20f1f9558795ce99d98977285c1bccfae3609ddea441bb4eb61b5efa
        firstDeployed: "2026-12-25T10:30:44Z"
        lastDeployed: "2026-12-25T10:30:44Z"
        name: search-api
        namespace: platform
        status: deployed
        version: 1
      inventory:
        entries:
        - id: platform_search-api_apps_Deployment
          v: v1
      lastAttemptedConfigDigest: sha256:5a35e560874ffe18fb95c71614dd102bbaa079a9ac695b426b228ea375dc3d65
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 2.592302283s
      lastAttemptedRevision: 3.1.0
      observedGeneration: 1
      storageNamespace: platform
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T10:30:37Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:upgrade":{"f:disableWait":{}},"f:values":{"f:memory":{}}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T10:30:37Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
