# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:15556d6fc62af79e126b095cd3479ca1773a39cdfd0a291b1654c5928d1941e9
objects:
- object:
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata:
      creationTimestamp: "2026-12-29T23:14:01Z"
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: infra
        kustomize.toolkit.fluxcd.io/namespace: random-1003-0
      name: widgets.random-1003-0.fleets.example.com
      uid: UID_0001
    spec:
      conversion:
        strategy: None
      group: random-1003-0.fleets.example.com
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
                  colour:
                    default: grey
                    type: string
                  extra:
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  limit:
                    maximum: 100
                    type: integer
                  parts:
                    items:
                      properties:
                        name:
                          type: string
                        size:
                          default: 1
                          type: integer
                      required:
                      - name
                      type: object
                    type: array
                    x-kubernetes-list-map-keys:
                    - name
                    x-kubernetes-list-type: map
                  tags:
                    items:
                      type: string
                    type: array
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
      - lastTransitionTime: "2026-12-29T23:14:01Z"
        message: no conflicts found
        reason: NoConflicts
        status: "True"
        type: NamesAccepted
      - lastTransitionTime: "2026-12-29T23:14:01Z"
        message: the initial names have been accepted
        reason: InitialNamesAccepted
        status: "True"
        type: Established
      storedVersions:
      - v1
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"apiextensions.k8s.io/v1","time":"2026-12-29T23:14:01Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:group":{},"f:names":{"f:kind":{},"f:plural":{}},"f:scope":{},"f:versions":{}}}}'
  - '{"manager":"kube-apiserver","operation":"Update","apiVersion":"apiextensions.k8s.io/v1","time":"2026-12-29T23:14:01Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:acceptedNames":{"f:kind":{},"f:listKind":{},"f:plural":{},"f:singular":{}},"f:conditions":{"k:{\"type\":\"Established\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"NamesAccepted\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}}}},"subresource":"status"}'
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-29T23:13:37Z"
      labels:
        kubernetes.io/metadata.name: random-1003-0
      name: random-1003-0
      uid: UID_0002
    spec:
      finalizers:
      - kubernetes
    status:
      phase: Active
- object:
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata:
      creationTimestamp: "2026-12-29T23:13:38Z"
      generation: 1
      name: random-1003-0
      uid: UID_0003
    spec:
      failurePolicy: Fail
      matchConstraints:
        matchPolicy: Equivalent
        namespaceSelector:
          matchLabels:
            kubernetes.io/metadata.name: random-1003-0
        objectSelector: {}
        resourceRules:
        - apiGroups:
          - apps
          apiVersions:
          - v1
          operations:
          - CREATE
          - UPDATE
          resources:
          - deployments
          - daemonsets
          - statefulsets
          scope: '*'
      validations:
      - expression: object.spec.template.spec.containers.all(c, !c.image.endsWith(':banned'))
    status: {}
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"admissionregistration.k8s.io/v1","time":"2026-12-29T23:13:38Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:matchConstraints":{},"f:validations":{}}}}'
- object:
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicyBinding
    metadata:
      creationTimestamp: "2026-12-29T23:13:38Z"
      generation: 1
      name: random-1003-0
      uid: UID_0004
    spec:
      policyName: random-1003-0
      validationActions:
      - Deny
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"admissionregistration.k8s.io/v1","time":"2026-12-29T23:13:38Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:policyName":{},"f:validationActions":{"v:\"Deny\"":{}}}}}'
- object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-29T23:14:21Z"
      labels:
        kustomize.toolkit.fluxcd.io/name: apps
        kustomize.toolkit.fluxcd.io/namespace: random-1003-0
      name: notes
      namespace: random-1003-0
      uid: UID_0005
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-29T23:14:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      mode: fast
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: random-1003-0
      creationTimestamp: "2026-12-29T23:14:33Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        example.com/owner: x
        helm.sh/chart: app-1.0.0
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: random-1003-0
      name: settings
      namespace: random-1003-0
      uid: UID_0006
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-29T23:14:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:mode":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:example.com/owner":{},"f:helm.sh/chart":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      values.yaml: |
        labels: {"example.com/owner":"x"}
        replicas: 3
        resources: {"requests":{"cpu":0.5,"memory":"1024Mi"}}
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-29T23:14:21Z"
      labels:
        kustomize.toolkit.fluxcd.io/name: apps
        kustomize.toolkit.fluxcd.io/namespace: random-1003-0
      name: values
      namespace: random-1003-0
      uid: UID_0007
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-29T23:14:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:values.yaml":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      OWNER: ann
      REPLICAS: "1"
      VERSION: v2
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-29T23:13:49Z"
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: random-1003-0
      name: variables
      namespace: random-1003-0
      uid: UID_0008
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-29T23:13:49Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:OWNER":{},"f:REPLICAS":{},"f:VERSION":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: batch/v1
    kind: CronJob
    metadata:
      creationTimestamp: "2026-12-29T23:14:21Z"
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: apps
        kustomize.toolkit.fluxcd.io/namespace: random-1003-0
      name: nightly
      namespace: random-1003-0
      uid: UID_0009
    spec:
      concurrencyPolicy: Forbid
      failedJobsHistoryLimit: 1
      jobTemplate:
        metadata: {}
        spec:
          template:
            metadata: {}
            spec:
              containers:
              - image: registry.example.com/nightly
                imagePullPolicy: Always
                name: main
                resources: {}
                terminationMessagePath: /dev/termination-log
                terminationMessagePolicy: File
              dnsPolicy: ClusterFirst
              restartPolicy: Never
              schedulerName: default-scheduler
              securityContext: {}
              terminationGracePeriodSeconds: 30
      schedule: 0 1 * * *
      successfulJobsHistoryLimit: 3
      suspend: false
    status: {}
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"batch/v1","time":"2026-12-29T23:14:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:concurrencyPolicy":{},"f:jobTemplate":{"f:metadata":{},"f:spec":{"f:template":{"f:metadata":{},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:name":{},"f:resources":{}}},"f:restartPolicy":{}}}}},"f:schedule":{}}}}'
- object:
    apiVersion: apps/v1
    kind: DaemonSet
    metadata:
      annotations:
        deprecated.daemonset.template.generation: "1"
      creationTimestamp: "2026-12-29T23:14:14Z"
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: edge
        kustomize.toolkit.fluxcd.io/namespace: random-1003-0
      name: agent
      namespace: random-1003-0
      uid: UID_0010
    spec:
      revisionHistoryLimit: 10
      selector:
        matchLabels:
          app: main
      template:
        metadata:
          labels:
            app: main
        spec:
          containers:
          - env:
            - name: A
              value: "1"
            image: registry.example.com/agent:latest
            imagePullPolicy: Always
            name: main
            resources: {}
            terminationMessagePath: /dev/termination-log
            terminationMessagePolicy: File
          dnsPolicy: ClusterFirst
          restartPolicy: Always
          schedulerName: default-scheduler
          securityContext: {}
          terminationGracePeriodSeconds: 30
      updateStrategy:
        rollingUpdate:
          maxSurge: 0
          maxUnavailable: 1
        type: RollingUpdate
    status:
      currentNumberScheduled: 0
      desiredNumberScheduled: 0
      numberMisscheduled: 0
      numberReady: 0
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"apps/v1","time":"2026-12-29T23:14:14Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:selector":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:env":{"k:{\"name\":\"A\"}":{".":{},"f:name":{},"f:value":{}}},"f:image":{},"f:name":{},"f:resources":{}}}}},"f:updateStrategy":{}}}}'
- object:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      creationTimestamp: "2026-12-29T23:14:03Z"
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: infra
        kustomize.toolkit.fluxcd.io/namespace: random-1003-0
      name: api
      namespace: random-1003-0
      uid: UID_0011
    spec:
      progressDeadlineSeconds: 600
      replicas: 3
      revisionHistoryLimit: 10
      selector:
        matchLabels:
          app: main
      strategy:
        rollingUpdate:
          maxSurge: 1
          maxUnavailable: 25%
        type: RollingUpdate
      template:
        metadata:
          labels:
            app: main
        spec:
          containers:
          - image: registry.example.com/api:1.1
            imagePullPolicy: IfNotPresent
            name: main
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
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"apps/v1","time":"2026-12-29T23:14:03Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:replicas":{},"f:selector":{},"f:strategy":{"f:rollingUpdate":{"f:maxSurge":{}}},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:name":{},"f:resources":{"f:requests":{"f:cpu":{}}}}}}}}}}'
- object:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: random-1003-0
      creationTimestamp: "2026-12-29T23:14:34Z"
      generation: 1
      labels:
        app.kubernetes.io/managed-by: Helm
        example.com/owner: x
        helm.sh/chart: app-1.0.0
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: random-1003-0
      name: web
      namespace: random-1003-0
      uid: UID_0012
    spec:
      progressDeadlineSeconds: 600
      replicas: 3
      revisionHistoryLimit: 10
      selector:
        matchLabels:
          app: web
      strategy:
        type: Recreate
      template:
        metadata:
          annotations:
            checksum: 819cceaa52adb92b320363b3cad8e884d97a27d14150bbf2d6167880717b9a89
          labels:
            app: web
        spec:
          containers:
          - env:
            - name: A
              value: "1"
            image: registry.example.com/web:1.0
            imagePullPolicy: IfNotPresent
            name: web
            resources:
              requests:
                cpu: 500m
                memory: 1Gi
            terminationMessagePath: /dev/termination-log
            terminationMessagePolicy: File
            volumeMounts:
            - mountPath: /srv
              name: files
          dnsPolicy: ClusterFirst
          restartPolicy: Always
          schedulerName: default-scheduler
          securityContext: {}
          terminationGracePeriodSeconds: 30
          volumes:
          - emptyDir: {}
            name: files
    status: {}
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"apps/v1","time":"2026-12-29T23:14:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:example.com/owner":{},"f:helm.sh/chart":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:replicas":{},"f:selector":{},"f:strategy":{"f:type":{}},"f:template":{"f:metadata":{"f:annotations":{"f:checksum":{}},"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"web\"}":{".":{},"f:env":{"k:{\"name\":\"A\"}":{".":{},"f:name":{},"f:value":{}}},"f:image":{},"f:name":{},"f:resources":{"f:requests":{"f:cpu":{},"f:memory":{}}},"f:volumeMounts":{"k:{\"mountPath\":\"/srv\"}":{".":{},"f:mountPath":{},"f:name":{}}}}},"f:volumes":{"k:{\"name\":\"files\"}":{".":{},"f:emptyDir":{},"f:name":{}}}}}}}}'
- object:
    apiVersion: networking.k8s.io/v1
    kind: Ingress
    metadata:
      creationTimestamp: "2026-12-29T23:14:03Z"
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: infra
        kustomize.toolkit.fluxcd.io/namespace: random-1003-0
      name: site
      namespace: random-1003-0
      uid: UID_0013
    spec:
      rules:
      - host: shop.example.com
        http:
          paths:
          - backend:
              service:
                name: front
                port:
                  name: http
            path: /
            pathType: Prefix
    status:
      loadBalancer: {}
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"networking.k8s.io/v1","time":"2026-12-29T23:14:03Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:rules":{}}}}'
- object:
    apiVersion: batch/v1
    kind: Job
    metadata:
      creationTimestamp: "2026-12-29T23:14:03Z"
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: infra
        kustomize.toolkit.fluxcd.io/namespace: random-1003-0
      name: seed
      namespace: random-1003-0
      uid: UID_0014
    spec:
      backoffLimit: 6
      completionMode: NonIndexed
      completions: 1
      manualSelector: false
      parallelism: 1
      podReplacementPolicy: TerminatingOrFailed
      selector:
        matchLabels:
          batch.kubernetes.io/controller-uid: UID_0014
      suspend: false
      template:
        metadata:
          labels:
            batch.kubernetes.io/controller-uid: UID_0014
            batch.kubernetes.io/job-name: seed
            controller-uid: UID_0014
            job-name: seed
        spec:
          containers:
          - image: registry.example.com/seed:1.0
            imagePullPolicy: IfNotPresent
            name: main
            resources: {}
            terminationMessagePath: /dev/termination-log
            terminationMessagePolicy: File
          dnsPolicy: ClusterFirst
          restartPolicy: Never
          schedulerName: default-scheduler
          securityContext: {}
          terminationGracePeriodSeconds: 30
    status:
      completionTime: "2026-12-29T23:14:03Z"
      conditions:
      - lastProbeTime: null
        lastTransitionTime: "2026-12-29T23:14:03Z"
        reason: CompletionsReached
        status: "True"
        type: SuccessCriteriaMet
      - lastProbeTime: null
        lastTransitionTime: "2026-12-29T23:14:03Z"
        reason: CompletionsReached
        status: "True"
        type: Complete
      startTime: "2026-12-29T23:14:03Z"
      succeeded: 1
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"batch/v1","time":"2026-12-29T23:14:03Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:template":{"f:metadata":{},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:image":{},"f:name":{},"f:resources":{}}},"f:restartPolicy":{}}}}}}'
- object:
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata:
      creationTimestamp: "2026-12-29T23:14:14Z"
      labels:
        kustomize.toolkit.fluxcd.io/name: edge
        kustomize.toolkit.fluxcd.io/namespace: random-1003-0
      name: files
      namespace: random-1003-0
      uid: UID_0015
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
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-29T23:14:14Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:accessModes":{},"f:resources":{"f:requests":{"f:storage":{}}}}}}'
- object:
    apiVersion: policy/v1
    kind: PodDisruptionBudget
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: random-1003-0
      creationTimestamp: "2026-12-29T23:14:33Z"
      generation: 1
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: random-1003-0
      name: web
      namespace: random-1003-0
      uid: UID_0016
    spec:
      minAvailable: 1
      selector:
        matchLabels:
          app: web
    status:
      currentHealthy: 0
      desiredHealthy: 0
      disruptionsAllowed: 0
      expectedPods: 0
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"policy/v1","time":"2026-12-29T23:14:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:minAvailable":{},"f:selector":{}}}}'
- object:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata:
      creationTimestamp: "2026-12-29T23:14:13Z"
      labels:
        kustomize.toolkit.fluxcd.io/name: edge
        kustomize.toolkit.fluxcd.io/namespace: random-1003-0
      name: viewers
      namespace: random-1003-0
      uid: UID_0017
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: ClusterRole
      name: view
    subjects:
    - apiGroup: rbac.authorization.k8s.io
      kind: Group
      name: staff
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-29T23:14:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:roleRef":{},"f:subjects":{}}}'
- object:
    apiVersion: v1
    data:
      password: c2Vjb25kLW90dGVy
      user: YWRtaW4=
    kind: Secret
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: random-1003-0
      creationTimestamp: "2026-12-29T23:14:33Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: random-1003-0
      name: login
      namespace: random-1003-0
      uid: UID_0018
    type: Opaque
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-29T23:14:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:stringData":{"f:password":{},"f:user":{}}}}'
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-29T23:14:32Z"
      labels:
        modifiedAt: "1798586074"
        name: app
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.app.v1
      namespace: random-1003-0
      uid: UID_0019
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-29T23:14:35Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: app
        version: 1.0.0
      modtime: "2026-12-29T23:14:25Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogYXBwcy92MQpraW5kOiBEZXBsb3ltZW50Cm1ldGFkYXRhOgogIG5hbWU6IHdlYgogIGxhYmVsczoge3sgbWVyZ2UgKGRpY3QgImhlbG0uc2gvY2hhcnQiIChwcmludCAuQ2hhcnQuTmFtZSAiLSIgLkNoYXJ0LlZlcnNpb24gfCByZXBsYWNlICIrIiAiXyIpKSAoLlZhbHVlcy5sYWJlbHMgfCBkZWZhdWx0IGRpY3QpIHwgdG9Kc29uIH19CnNwZWM6CiAge3stIHdpdGggLlZhbHVlcy5yZXBsaWNhcyB9fQogIHJlcGxpY2FzOiB7eyAuIH19CiAge3stIGVuZCB9fQogIHN0cmF0ZWd5OiB7eyB0b0pzb24gLlZhbHVlcy5zdHJhdGVneSB9fQogIHNlbGVjdG9yOiB7bWF0Y2hMYWJlbHM6IHthcHA6IHt7IC5WYWx1ZXMuc2VsZWN0b3IgfCBkZWZhdWx0ICJ3ZWIiIH19IH19CiAgdGVtcGxhdGU6CiAgICBtZXRhZGF0YToKICAgICAgbGFiZWxzOiB7YXBwOiB7eyAuVmFsdWVzLnNlbGVjdG9yIHwgZGVmYXVsdCAid2ViIiB9fSB9CiAgICAgIGFubm90YXRpb25zOiB7Y2hlY2tzdW06IHt7IHRvSnNvbiAuVmFsdWVzLmNvbmZpZyB8IHNoYTI1NnN1bSB8IHF1b3RlIH19IH0KICAgIHNwZWM6CiAgICAgIGNvbnRhaW5lcnM6CiAgICAgIC0gbmFtZTogd2ViCiAgICAgICAgaW1hZ2U6IHJlZ2lzdHJ5LmV4YW1wbGUuY29tL3dlYjp7eyAuVmFsdWVzLnRhZyB8IGRlZmF1bHQgIjEuMCIgfX0KICAgICAgICByZXNvdXJjZXM6IHt7IHRvSnNvbiAuVmFsdWVzLnJlc291cmNlcyB9fQogICAgICAgIHt7LSB3aXRoIC5WYWx1ZXMuZW52IH19CiAgICAgICAgZW52OiB7eyB0b0pzb24gLiB9fQogICAgICAgIHt7LSBlbmQgfX0KICAgICAgICB7ey0gd2l0aCAuVmFsdWVzLnByb2JlIH19CiAgICAgICAgcmVhZGluZXNzUHJvYmU6IHt7IHRvSnNvbiAuIH19CiAgICAgICAge3stIGVuZCB9fQogICAgICAgIHZvbHVtZU1vdW50czogW3tuYW1lOiBmaWxlcywgbW91bnRQYXRoOiAvc3J2fV0KICAgICAgdm9sdW1lczogW3tuYW1lOiBmaWxlcywgZW1wdHlEaXI6IHt9fV0K
        modtime: "2026-12-29T23:14:25Z"
        name: templates/deployment.yaml
      - data: e2FwaVZlcnNpb246IHBvbGljeS92MSwga2luZDogUG9kRGlzcnVwdGlvbkJ1ZGdldCwgbWV0YWRhdGE6IHtuYW1lOiB3ZWJ9LCBzcGVjOiB7bWluQXZhaWxhYmxlOiAxLCBzZWxlY3Rvcjoge21hdGNoTGFiZWxzOiB7YXBwOiB3ZWJ9fX19Cg==
        modtime: "2026-12-29T23:14:25Z"
        name: templates/extra.yaml
      - data: YXBpVmVyc2lvbjogYmF0Y2gvdjEKa2luZDogSm9iCm1ldGFkYXRhOgogIG5hbWU6IG1pZ3JhdGUKICBhbm5vdGF0aW9uczoge2hlbG0uc2gvaG9vazogcHJlLXJvbGxiYWNrfQpzcGVjOgogIHRlbXBsYXRlOgogICAgc3BlYzoKICAgICAgcmVzdGFydFBvbGljeTogTmV2ZXIKICAgICAgY29udGFpbmVyczogW3tuYW1lOiBtaWdyYXRlLCBpbWFnZTogInJlZ2lzdHJ5LmV4YW1wbGUuY29tL21pZ3JhdGU6e3sgLlZhbHVlcy50YWcgfCBkZWZhdWx0ICIxLjAiIH19In1dCg==
        modtime: "2026-12-29T23:14:25Z"
        name: templates/hook.yaml
      - data: YXBpVmVyc2lvbjogdjEKa2luZDogU2VjcmV0Cm1ldGFkYXRhOgogIG5hbWU6IGxvZ2luCnN0cmluZ0RhdGE6IHtwYXNzd29yZDoge3sgLlZhbHVlcy5wYXNzd29yZCB8IGRlZmF1bHQgIm5vbmUiIHwgcXVvdGUgfX0sIHVzZXI6IGFkbWlufQo=
        modtime: "2026-12-29T23:14:25Z"
        name: templates/secret.yaml
      - data: YXBpVmVyc2lvbjogdjEKa2luZDogU2VydmljZQptZXRhZGF0YToKICBuYW1lOiB3ZWIKICBsYWJlbHM6IHt7IG1lcmdlIChkaWN0ICJoZWxtLnNoL2NoYXJ0IiAocHJpbnQgLkNoYXJ0Lk5hbWUgIi0iIC5DaGFydC5WZXJzaW9uIHwgcmVwbGFjZSAiKyIgIl8iKSkgKC5WYWx1ZXMubGFiZWxzIHwgZGVmYXVsdCBkaWN0KSB8IHRvSnNvbiB9fQpzcGVjOgogIHR5cGU6IHt7IC5WYWx1ZXMuc2VydmljZVR5cGUgfCBkZWZhdWx0ICJDbHVzdGVySVAiIH19CiAgc2VsZWN0b3I6IHthcHA6IHdlYn0KICBwb3J0czoKICAtIHtuYW1lOiBodHRwLCBwb3J0OiB7eyAuVmFsdWVzLnBvcnQgfCBkZWZhdWx0IDgwIH19IH0KICBzZXNzaW9uQWZmaW5pdHk6IENsaWVudElQCg==
        modtime: "2026-12-29T23:14:25Z"
        name: templates/service.yaml
      - data: YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnTWFwCm1ldGFkYXRhOgogIG5hbWU6IHNldHRpbmdzCiAgbGFiZWxzOiB7eyBtZXJnZSAoZGljdCAiaGVsbS5zaC9jaGFydCIgKHByaW50IC5DaGFydC5OYW1lICItIiAuQ2hhcnQuVmVyc2lvbiB8IHJlcGxhY2UgIisiICJfIikpICguVmFsdWVzLmxhYmVscyB8IGRlZmF1bHQgZGljdCkgfCB0b0pzb24gfX0KCmRhdGE6IHt7IHRvSnNvbiAuVmFsdWVzLmNvbmZpZyB9fQo=
        modtime: "2026-12-29T23:14:25Z"
        name: templates/settings.yaml
      - data: e3stIGlmIC5WYWx1ZXMuZGF0YWJhc2UgfX0KYXBpVmVyc2lvbjogYXBwcy92MQpraW5kOiBTdGF0ZWZ1bFNldAptZXRhZGF0YToKICBuYW1lOiBkYgogIGxhYmVsczoge3sgbWVyZ2UgKGRpY3QgImhlbG0uc2gvY2hhcnQiIChwcmludCAuQ2hhcnQuTmFtZSAiLSIgLkNoYXJ0LlZlcnNpb24gfCByZXBsYWNlICIrIiAiXyIpKSAoLlZhbHVlcy5sYWJlbHMgfCBkZWZhdWx0IGRpY3QpIHwgdG9Kc29uIH19CnNwZWM6CiAgc2VydmljZU5hbWU6IGRiCiAgcmVwbGljYXM6IHt7IC5WYWx1ZXMucmVwbGljYXMgfCBkZWZhdWx0IDEgfX0KICBzZWxlY3Rvcjoge21hdGNoTGFiZWxzOiB7YXBwOiBkYn19CiAgdGVtcGxhdGU6CiAgICBtZXRhZGF0YToge2xhYmVsczoge2FwcDogZGJ9fQogICAgc3BlYzoge2NvbnRhaW5lcnM6IFt7bmFtZTogZGIsIGltYWdlOiAicmVnaXN0cnkuZXhhbXBsZS5jb20vZGI6e3sgLlZhbHVlcy50YWcgfCBkZWZhdWx0ICJsYXRlc3QiIH19In1dfQogIHZvbHVtZUNsYWltVGVtcGxhdGVzOgogIC0gbWV0YWRhdGE6IHtuYW1lOiBkYXRhfQogICAgc3BlYzoge2FjY2Vzc01vZGVzOiBbUmVhZFdyaXRlT25jZV0sIHJlc291cmNlczoge3JlcXVlc3RzOiB7c3RvcmFnZToge3sgLlZhbHVlcy5zdG9yYWdlIHwgZGVmYXVsdCAiMUdpIiB9fSB9fX0KICBtaW5SZWFkeVNlY29uZHM6IDUKe3stIGVuZCB9fQo=
        modtime: "2026-12-29T23:14:25Z"
        name: templates/statefulset.yaml
      - data: YXBpVmVyc2lvbjogcmFuZG9tLTEwMDMtMC5mbGVldHMuZXhhbXBsZS5jb20vdjEKa2luZDogV2lkZ2V0Cm1ldGFkYXRhOgogIG5hbWU6IG1haW4KICBsYWJlbHM6IHt7IG1lcmdlIChkaWN0ICJoZWxtLnNoL2NoYXJ0IiAocHJpbnQgLkNoYXJ0Lk5hbWUgIi0iIC5DaGFydC5WZXJzaW9uIHwgcmVwbGFjZSAiKyIgIl8iKSkgKC5WYWx1ZXMubGFiZWxzIHwgZGVmYXVsdCBkaWN0KSB8IHRvSnNvbiB9fQpzcGVjOgogIGxpbWl0OiB7eyAuVmFsdWVzLmxpbWl0IHwgZGVmYXVsdCAxMCB9fQogIHBhcnRzOiBbe25hbWU6IGF9LCB7bmFtZTogYiwgc2l6ZTogMn1dCg==
        modtime: "2026-12-29T23:14:25Z"
        name: templates/widget.yaml
      values:
        database: true
        name: app
        password: second-otter
    config:
      config:
        mode: fast
      env:
      - name: A
        value: "1"
      labels:
        example.com/owner: x
      limit: 10
      name: ann
      probe: null
      replicas: 3
      resources:
        requests:
          cpu: 0.5
          memory: 1024Mi
      strategy:
        type: Recreate
    hooks:
    - events:
      - pre-rollback
      kind: Job
      last_run:
        phase: ""
      manifest: |
        apiVersion: batch/v1
        kind: Job
        metadata:
          annotations:
            helm.sh/hook: pre-rollback
          labels:
            helm.toolkit.fluxcd.io/name: app
            helm.toolkit.fluxcd.io/namespace: random-1003-0
          name: migrate
        spec:
          template:
            spec:
              containers:
              - image: registry.example.com/migrate:1.0
                name: migrate
              restartPolicy: Never
      name: migrate
      path: app/templates/hook.yaml
    info:
      description: Install complete
      first_deployed: "2026-12-29T23:14:27.036604985Z"
      last_deployed: "2026-12-29T23:14:27.036604985Z"
      status: deployed
    manifest: |+
      ---
      # Source: app/templates/extra.yaml
      apiVersion: policy/v1
      kind: PodDisruptionBudget
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: random-1003-0
        name: web
      spec:
        minAvailable: 1
        selector:
          matchLabels:
            app: web

      ---
      # Source: app/templates/secret.yaml
      apiVersion: v1
      kind: Secret
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: random-1003-0
        name: login
      stringData:
        password: second-otter
        user: admin

      ---
      # Source: app/templates/settings.yaml
      apiVersion: v1
      data:
        mode: fast
      kind: ConfigMap
      metadata:
        labels:
          example.com/owner: x
          helm.sh/chart: app-1.0.0
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: random-1003-0
        name: settings

      ---
      # Source: app/templates/service.yaml
      apiVersion: v1
      kind: Service
      metadata:
        labels:
          example.com/owner: x
          helm.sh/chart: app-1.0.0
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: random-1003-0
        name: web
      spec:
        ports:
        - name: http
          port: 80
        selector:
          app: web
        sessionAffinity: ClientIP
        type: ClusterIP

      ---
      # Source: app/templates/deployment.yaml
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        labels:
          example.com/owner: x
          helm.sh/chart: app-1.0.0
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: random-1003-0
        name: web
      spec:
        replicas: 3
        selector:
          matchLabels:
            app: web
        strategy:
          type: Recreate
        template:
          metadata:
            annotations:
              checksum: 819cceaa52adb92b320363b3cad8e884d97a27d14150bbf2d6167880717b9a89
            labels:
              app: web
          spec:
            containers:
            - env:
              - name: A
                value: "1"
              image: registry.example.com/web:1.0
              name: web
              resources:
                requests:
                  cpu: 0.5
                  memory: 1024Mi
              volumeMounts:
              - mountPath: /srv
                name: files
            volumes:
            - emptyDir: {}
              name: files

      ---
      # Source: app/templates/statefulset.yaml
      apiVersion: apps/v1
      kind: StatefulSet
      metadata:
        labels:
          example.com/owner: x
          helm.sh/chart: app-1.0.0
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: random-1003-0
        name: db
      spec:
        minReadySeconds: 5
        replicas: 3
        selector:
          matchLabels:
            app: db
        serviceName: db
        template:
          metadata:
            labels:
              app: db
          spec:
            containers:
            - image: registry.example.com/db:latest
              name: db
        volumeClaimTemplates:
        - metadata:
            name: data
          spec:
            accessModes:
            - ReadWriteOnce
            resources:
              requests:
                storage: 1Gi

      ---
      # Source: app/templates/widget.yaml
      apiVersion: random-1003-0.fleets.example.com/v1
      kind: Widget
      metadata:
        labels:
          example.com/owner: x
          helm.sh/chart: app-1.0.0
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: random-1003-0
        name: main
      spec:
        limit: 10
        parts:
        - name: a
        - name: b
          size: 2

    name: app
    namespace: random-1003-0
    version: 1
- object:
    apiVersion: v1
    data:
      a: c2Vjb25kLWhlcm9u
      b: dGhpcmQtaGVyb24=
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-29T23:14:03Z"
      labels:
        kustomize.toolkit.fluxcd.io/name: team
        kustomize.toolkit.fluxcd.io/namespace: random-1003-0
      name: token
      namespace: random-1003-0
      uid: UID_0020
    type: Opaque
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-29T23:14:03Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:a":{},"f:b":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:type":{}}}'
- object:
    apiVersion: v1
    data:
      DOMAIN: aGVyb24uZXhhbXBsZS5jb20=
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-29T23:13:37Z"
      name: variables
      namespace: random-1003-0
      uid: UID_0021
    type: Opaque
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-29T23:13:37Z","fieldsType":"FieldsV1","fieldsV1":{"f:stringData":{"f:DOMAIN":{}}}}'
- object:
    apiVersion: v1
    kind: Service
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: random-1003-0
      creationTimestamp: "2026-12-29T23:14:33Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        example.com/owner: x
        helm.sh/chart: app-1.0.0
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: random-1003-0
      name: web
      namespace: random-1003-0
      uid: UID_0022
    spec:
      clusterIP: 10.96.101.123
      clusterIPs:
      - 10.96.101.123
      internalTrafficPolicy: Cluster
      ipFamilies:
      - IPv4
      ipFamilyPolicy: SingleStack
      ports:
      - name: http
        port: 80
        protocol: TCP
        targetPort: 80
      selector:
        app: web
      sessionAffinity: ClientIP
      sessionAffinityConfig:
        clientIP:
          timeoutSeconds: 10800
      type: ClusterIP
    status:
      loadBalancer: {}
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-29T23:14:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:example.com/owner":{},"f:helm.sh/chart":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:ports":{"k:{\"port\":80,\"protocol\":\"TCP\"}":{".":{},"f:name":{},"f:port":{}}},"f:selector":{},"f:sessionAffinity":{},"f:type":{}}}}'
- object:
    apiVersion: apps/v1
    kind: StatefulSet
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: random-1003-0
      creationTimestamp: "2026-12-29T23:14:34Z"
      generation: 1
      labels:
        app.kubernetes.io/managed-by: Helm
        example.com/owner: x
        helm.sh/chart: app-1.0.0
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: random-1003-0
      name: db
      namespace: random-1003-0
      uid: UID_0023
    spec:
      minReadySeconds: 5
      persistentVolumeClaimRetentionPolicy:
        whenDeleted: Retain
        whenScaled: Retain
      podManagementPolicy: OrderedReady
      replicas: 3
      revisionHistoryLimit: 10
      selector:
        matchLabels:
          app: db
      serviceName: db
      template:
        metadata:
          labels:
            app: db
        spec:
          containers:
          - image: registry.example.com/db:latest
            imagePullPolicy: Always
            name: db
            resources: {}
            terminationMessagePath: /dev/termination-log
            terminationMessagePolicy: File
          dnsPolicy: ClusterFirst
          restartPolicy: Always
          schedulerName: default-scheduler
          securityContext: {}
          terminationGracePeriodSeconds: 30
      updateStrategy:
        rollingUpdate:
          partition: 0
        type: RollingUpdate
      volumeClaimTemplates:
      - apiVersion: v1
        kind: PersistentVolumeClaim
        metadata:
          name: data
        spec:
          accessModes:
          - ReadWriteOnce
          resources:
            requests:
              storage: 1Gi
          volumeMode: Filesystem
        status:
          phase: Pending
    status:
      availableReplicas: 0
      replicas: 0
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"apps/v1","time":"2026-12-29T23:14:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:example.com/owner":{},"f:helm.sh/chart":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:minReadySeconds":{},"f:replicas":{},"f:selector":{},"f:serviceName":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"db\"}":{".":{},"f:image":{},"f:name":{}}}}},"f:volumeClaimTemplates":{}}}}'
- object:
    apiVersion: random-1003-0.fleets.example.com/v1
    kind: Widget
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: random-1003-0
      creationTimestamp: "2026-12-29T23:14:34Z"
      generation: 1
      labels:
        app.kubernetes.io/managed-by: Helm
        example.com/owner: x
        helm.sh/chart: app-1.0.0
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: random-1003-0
      name: main
      namespace: random-1003-0
      uid: UID_0024
    spec:
      colour: grey
      limit: 10
      parts:
      - name: a
        size: 1
      - name: b
        size: 2
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"random-1003-0.fleets.example.com/v1","time":"2026-12-29T23:14:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:example.com/owner":{},"f:helm.sh/chart":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:limit":{},"f:parts":{"k:{\"name\":\"a\"}":{".":{},"f:name":{}},"k:{\"name\":\"b\"}":{".":{},"f:name":{},"f:size":{}}}}}}'
- object:
    apiVersion: random-1003-0.fleets.example.com/v1
    kind: Widget
    metadata:
      creationTimestamp: "2026-12-29T23:14:21Z"
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: apps
        kustomize.toolkit.fluxcd.io/namespace: random-1003-0
      name: spare
      namespace: random-1003-0
      uid: UID_0025
    spec:
      colour: grey
      limit: 1
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"random-1003-0.fleets.example.com/v1","time":"2026-12-29T23:14:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:limit":{}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-29T23:13:38Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet
      namespace: random-1003-0
      uid: UID_0026
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/random-1003-0
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-29T23:13:38Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-29T23:13:38Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-29T23:13:38Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet-staging
      namespace: random-1003-0
      uid: UID_0027
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/random-1003-0
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-29T23:13:38Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-29T23:13:38Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-29T23:13:50Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: random-1003-0
      name: apps
      namespace: random-1003-0
      uid: UID_0028
    spec:
      dependsOn:
      - name: infra
      force: false
      interval: 1h
      path: ./apps
      postBuild:
        substituteFrom:
        - kind: ConfigMap
          name: variables
          optional: false
        - kind: Secret
          name: variables
          optional: false
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
    status:
      conditions:
      - lastTransitionTime: "2026-12-29T23:14:58Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:a6964a0b1f61b0e438d15730425b988d4da9e78679e61cd5446a171710b081da
        firstReconciled: "2026-12-29T23:14:21Z"
        lastReconciled: "2026-12-29T23:14:58Z"
        lastReconciledDuration: 3.79820898s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: random-1003-0_notes__ConfigMap
          v: v1
        - id: random-1003-0_values__ConfigMap
          v: v1
        - id: random-1003-0_nightly_batch_CronJob
          v: v1
        - id: random-1003-0_app_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
        - id: random-1003-0_spare_random-1003-0.fleets.example.com_Widget
          v: v1
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-29T23:13:50Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:dependsOn":{},"f:interval":{},"f:path":{},"f:postBuild":{"f:substituteFrom":{}},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-29T23:13:50Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-29T23:14:03Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: team
        kustomize.toolkit.fluxcd.io/namespace: random-1003-0
      name: edge
      namespace: random-1003-0
      uid: UID_0029
    spec:
      force: false
      interval: 1h
      path: ./edge
      postBuild:
        substituteFrom:
        - kind: ConfigMap
          name: variables
          optional: false
        - kind: Secret
          name: variables
          optional: false
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
    status:
      conditions:
      - lastTransitionTime: "2026-12-29T23:14:44Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:9e03f2a91df2182ed1b695761a5697748a5ead407342c70110e54d6bbab09249
        firstReconciled: "2026-12-29T23:14:14Z"
        lastReconciled: "2026-12-29T23:14:44Z"
        lastReconciledDuration: 5.01583495s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: random-1003-0_viewers_rbac.authorization.k8s.io_RoleBinding
          v: v1
        - id: random-1003-0_files__PersistentVolumeClaim
          v: v1
        - id: random-1003-0_agent_apps_DaemonSet
          v: v1
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-29T23:14:03Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:postBuild":{"f:substituteFrom":{}},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-29T23:14:03Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-29T23:13:50Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: random-1003-0
      name: infra
      namespace: random-1003-0
      uid: UID_0030
    spec:
      force: false
      interval: 1h
      path: ./infra
      postBuild:
        substituteFrom:
        - kind: ConfigMap
          name: variables
          optional: false
        - kind: Secret
          name: variables
          optional: false
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
    status:
      conditions:
      - lastTransitionTime: "2026-12-29T23:14:46Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:0549152013b326b43e9e381a7340a7a26ed3cf902e0f312ade32d2830d5a5550
        firstReconciled: "2026-12-29T23:14:03Z"
        lastReconciled: "2026-12-29T23:14:46Z"
        lastReconciledDuration: 6.958665528s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: _widgets.random-1003-0.fleets.example.com_apiextensions.k8s.io_CustomResourceDefinition
          v: v1
        - id: random-1003-0_api_apps_Deployment
          v: v1
        - id: random-1003-0_seed_batch_Job
          v: v1
        - id: random-1003-0_site_networking.k8s.io_Ingress
          v: v1
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-29T23:13:50Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:postBuild":{"f:substituteFrom":{}},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-29T23:13:50Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-29T23:13:38Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: root
      namespace: random-1003-0
      uid: UID_0031
    spec:
      force: false
      interval: 1h
      path: ./root
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
    status:
      conditions:
      - lastTransitionTime: "2026-12-29T23:14:48Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:b3cb3a1fa6014e50b6c411093aa7216fdb4bbdbb2c7f5084719d128eab27dd19
        firstReconciled: "2026-12-29T23:13:50Z"
        lastReconciled: "2026-12-29T23:14:48Z"
        lastReconciledDuration: 8.036630287s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: random-1003-0_variables__ConfigMap
          v: v1
        - id: random-1003-0_apps_kustomize.toolkit.fluxcd.io_Kustomization
          v: v1
        - id: random-1003-0_infra_kustomize.toolkit.fluxcd.io_Kustomization
          v: v1
        - id: random-1003-0_team_kustomize.toolkit.fluxcd.io_Kustomization
          v: v1
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-29T23:13:38Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-29T23:13:38Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-29T23:13:50Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: random-1003-0
      name: team
      namespace: random-1003-0
      uid: UID_0032
    spec:
      force: false
      interval: 1h
      path: ./team
      postBuild:
        substituteFrom:
        - kind: ConfigMap
          name: variables
          optional: false
        - kind: Secret
          name: variables
          optional: false
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
    status:
      conditions:
      - lastTransitionTime: "2026-12-29T23:14:54Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:3a98c4a934335617f12a8e0b7ab2f7d825a349075358a4fed00ac89215857846
        firstReconciled: "2026-12-29T23:14:03Z"
        lastReconciled: "2026-12-29T23:14:54Z"
        lastReconciledDuration: 13.172896033s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: random-1003-0_token__Secret
          v: v1
        - id: random-1003-0_edge_kustomize.toolkit.fluxcd.io_Kustomization
          v: v1
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-29T23:13:50Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:postBuild":{"f:substituteFrom":{}},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-29T23:13:50Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    app/Chart.yaml: |
      apiVersion: v2
      name: app
      version: 1.0.0
    app/templates/deployment.yaml: |
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        name: web
        labels: {{ merge (dict "helm.sh/chart" (print .Chart.Name "-" .Chart.Version | replace "+" "_")) (.Values.labels | default dict) | toJson }}
      spec:
        {{- with .Values.replicas }}
        replicas: {{ . }}
        {{- end }}
        strategy: {{ toJson .Values.strategy }}
        selector: {matchLabels: {app: {{ .Values.selector | default "web" }} }}
        template:
          metadata:
            labels: {app: {{ .Values.selector | default "web" }} }
            annotations: {checksum: {{ toJson .Values.config | sha256sum | quote }} }
          spec:
            containers:
            - name: web
              image: registry.example.com/web:{{ .Values.tag | default "1.0" }}
              resources: {{ toJson .Values.resources }}
              {{- with .Values.env }}
              env: {{ toJson . }}
              {{- end }}
              {{- with .Values.probe }}
              readinessProbe: {{ toJson . }}
              {{- end }}
              volumeMounts: [{name: files, mountPath: /srv}]
            volumes: [{name: files, emptyDir: {}}]
    app/templates/extra.yaml: |
      {apiVersion: policy/v1, kind: PodDisruptionBudget, metadata: {name: web}, spec: {minAvailable: 1, selector: {matchLabels: {app: web}}}}
    app/templates/hook.yaml: |
      apiVersion: batch/v1
      kind: Job
      metadata:
        name: migrate
        annotations: {helm.sh/hook: pre-rollback}
      spec:
        template:
          spec:
            restartPolicy: Never
            containers: [{name: migrate, image: "registry.example.com/migrate:{{ .Values.tag | default "1.0" }}"}]
    app/templates/secret.yaml: |
      apiVersion: v1
      kind: Secret
      metadata:
        name: login
      stringData: {password: {{ .Values.password | default "none" | quote }}, user: admin}
    app/templates/service.yaml: |
      apiVersion: v1
      kind: Service
      metadata:
        name: web
        labels: {{ merge (dict "helm.sh/chart" (print .Chart.Name "-" .Chart.Version | replace "+" "_")) (.Values.labels | default dict) | toJson }}
      spec:
        type: {{ .Values.serviceType | default "ClusterIP" }}
        selector: {app: web}
        ports:
        - {name: http, port: {{ .Values.port | default 80 }} }
        sessionAffinity: ClientIP
    app/templates/settings.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: settings
        labels: {{ merge (dict "helm.sh/chart" (print .Chart.Name "-" .Chart.Version | replace "+" "_")) (.Values.labels | default dict) | toJson }}

      data: {{ toJson .Values.config }}
    app/templates/statefulset.yaml: |
      {{- if .Values.database }}
      apiVersion: apps/v1
      kind: StatefulSet
      metadata:
        name: db
        labels: {{ merge (dict "helm.sh/chart" (print .Chart.Name "-" .Chart.Version | replace "+" "_")) (.Values.labels | default dict) | toJson }}
      spec:
        serviceName: db
        replicas: {{ .Values.replicas | default 1 }}
        selector: {matchLabels: {app: db}}
        template:
          metadata: {labels: {app: db}}
          spec: {containers: [{name: db, image: "registry.example.com/db:{{ .Values.tag | default "latest" }}"}]}
        volumeClaimTemplates:
        - metadata: {name: data}
          spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: {{ .Values.storage | default "1Gi" }} }}}
        minReadySeconds: 5
      {{- end }}
    app/templates/widget.yaml: |
      apiVersion: random-1003-0.fleets.example.com/v1
      kind: Widget
      metadata:
        name: main
        labels: {{ merge (dict "helm.sh/chart" (print .Chart.Name "-" .Chart.Version | replace "+" "_")) (.Values.labels | default dict) | toJson }}
      spec:
        limit: {{ .Values.limit | default 10 }}
        parts: [{name: a}, {name: b, size: 2}]
    app/values.yaml: |
      name: app
      database: true
      password: "second-otter"
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata:
      creationTimestamp: "2026-12-29T23:14:23Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: random-1003-0
      name: random-1003-0-app
      namespace: random-1003-0
      uid: UID_0033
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
        lastUpdateTime: "2026-12-29T23:14:25Z"
        path: helmchart/random-1003-0/random-1003-0-app/app-1.0.0.tgz
        revision: 1.0.0
        url: http://ARTIFACT_HOST/helmchart/random-1003-0/random-1003-0-app/app-1.0.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-29T23:14:25Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-29T23:14:25Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: app
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_1
      url: http://ARTIFACT_HOST/helmchart/random-1003-0/random-1003-0-app/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-29T23:14:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-29T23:14:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-29T23:14:21Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: apps
        kustomize.toolkit.fluxcd.io/namespace: random-1003-0
      name: app
      namespace: random-1003-0
      uid: UID_0034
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
      uninstall:
        deletionPropagation: background
        disableWait: true
      upgrade:
        disableWait: true
      values:
        config:
          mode: fast
        env:
        - name: A
          value: "1"
        limit: 10
        name: ann
        probe: null
        strategy:
          type: Recreate
      valuesFrom:
      - kind: ConfigMap
        name: values
    status:
      conditions:
      - lastTransitionTime: "2026-12-29T23:14:35Z"
        message: Helm install succeeded for release random-1003-0/app.v1 with chart
          app@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-29T23:14:35Z"
        message: Helm install succeeded for release random-1003-0/app.v1 with chart
          app@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: random-1003-0/random-1003-0-app
      history:
      - action: install
        apiVersion: v2
        chartName: app
        chartVersion: 1.0.0
        configDigest: sha256:a1cce4bac64fc00e7060fd0fd5dcf9b2f820c7cbd0d551685a454161af4192d2
        digest: sha256:8cff90154d614a60f8ac4d7f2662c1f2ed3d3b1a30488d733958125b2889dc46
        firstDeployed: "2026-12-29T23:14:27Z"
        lastDeployed: "2026-12-29T23:14:27Z"
        name: app
        namespace: random-1003-0
        status: deployed
        version: 1
      inventory:
        entries:
        - id: random-1003-0_web_policy_PodDisruptionBudget
          v: v1
        - id: random-1003-0_login__Secret
          v: v1
        - id: random-1003-0_settings__ConfigMap
          v: v1
        - id: random-1003-0_web__Service
          v: v1
        - id: random-1003-0_web_apps_Deployment
          v: v1
        - id: random-1003-0_db_apps_StatefulSet
          v: v1
        - id: random-1003-0_main_random-1003-0.fleets.example.com_Widget
          v: v1
      lastAttemptedConfigDigest: sha256:a1cce4bac64fc00e7060fd0fd5dcf9b2f820c7cbd0d551685a454161af4192d2
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 8.449189587s
      lastAttemptedRevision: 1.0.0
      observedGeneration: 1
      storageNamespace: random-1003-0
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-29T23:14:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:uninstall":{"f:disableWait":{}},"f:upgrade":{"f:disableWait":{}},"f:values":{"f:config":{".":{},"f:mode":{}},"f:env":{},"f:limit":{},"f:name":{},"f:probe":{},"f:strategy":{".":{},"f:type":{}}},"f:valuesFrom":{}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-29T23:14:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
