# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:0f681c5ff72f244be58924490aa959e83022c49a82a4edb8799fbee7ef2c07ad
objects:
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-29T22:35:00Z"
      labels:
        kubernetes.io/metadata.name: force-may-not-delete
      name: force-may-not-delete
      uid: UID_0001
    spec:
      finalizers:
      - kubernetes
    status:
      phase: Active
- object:
    apiVersion: v1
    data:
      a: one
    immutable: true
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-29T22:35:18Z"
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: force-may-not-delete
      name: notes
      namespace: force-may-not-delete
      uid: UID_0002
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-29T22:35:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:a":{}},"f:immutable":{},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata:
      creationTimestamp: "2026-12-29T22:35:02Z"
      name: deployer
      namespace: force-may-not-delete
      uid: UID_0003
    rules:
    - apiGroups:
      - ""
      resources:
      - configmaps
      verbs:
      - get
      - list
      - watch
      - create
      - update
      - patch
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-29T22:35:02Z","fieldsType":"FieldsV1","fieldsV1":{"f:rules":{}}}'
- object:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata:
      creationTimestamp: "2026-12-29T22:35:03Z"
      name: deployer
      namespace: force-may-not-delete
      uid: UID_0004
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: Role
      name: deployer
    subjects:
    - kind: ServiceAccount
      name: deployer
      namespace: force-may-not-delete
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-29T22:35:03Z","fieldsType":"FieldsV1","fieldsV1":{"f:roleRef":{},"f:subjects":{}}}'
- object:
    apiVersion: v1
    kind: ServiceAccount
    metadata:
      creationTimestamp: "2026-12-29T22:35:01Z"
      name: deployer
      namespace: force-may-not-delete
      uid: UID_0005
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-29T22:35:03Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet
      namespace: force-may-not-delete
      uid: UID_0006
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/force-may-not-delete
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-29T22:35:03Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-29T22:35:04Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-29T22:35:05Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet-staging
      namespace: force-may-not-delete
      uid: UID_0007
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/force-may-not-delete
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-29T22:35:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-29T22:35:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-29T22:35:05Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: root
      namespace: force-may-not-delete
      uid: UID_0008
    spec:
      force: true
      interval: 1h
      path: ./apps
      prune: true
      serviceAccountName: deployer
      sourceRef:
        kind: GitRepository
        name: fleet
      targetNamespace: force-may-not-delete
    status:
      conditions:
      - lastTransitionTime: "2026-12-29T22:35:23Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:230552f8f926c29004f70b159535c3cf872e91972bbd8088c26e4a91b6a61498
        firstReconciled: "2026-12-29T22:35:18Z"
        lastReconciled: "2026-12-29T22:35:23Z"
        lastReconciledDuration: 2.712752599s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: force-may-not-delete_notes__ConfigMap
          v: v1
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-29T22:35:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:force":{},"f:interval":{},"f:path":{},"f:prune":{},"f:serviceAccountName":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-29T22:35:06Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
