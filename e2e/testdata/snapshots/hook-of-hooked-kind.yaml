# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:a65bc9367b3efde79a62370547ca3266096b4e3fd255f56da90a78993e67e024
objects:
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-25T14:59:13Z"
      labels:
        kubernetes.io/metadata.name: hook-of-hooked-kind
      name: hook-of-hooked-kind
      uid: UID_0001
    spec:
      finalizers:
      - kubernetes
    status:
      phase: Active
- object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-25T14:59:13Z"
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: hook-of-hooked-kind
      name: other
      namespace: hook-of-hooked-kind
      uid: UID_0002
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T14:59:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-25T14:59:13Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet
      namespace: hook-of-hooked-kind
      uid: UID_0003
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/hook-of-hooked-kind
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T14:59:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T14:59:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-25T14:59:13Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet-staging
      namespace: hook-of-hooked-kind
      uid: UID_0004
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/hook-of-hooked-kind
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T14:59:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T14:59:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-25T14:59:13Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: root
      namespace: hook-of-hooked-kind
      uid: UID_0005
    spec:
      force: false
      interval: 1h
      path: ./apps
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
      targetNamespace: hook-of-hooked-kind
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T14:59:14Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:263458fe71a1b5895583b27cca0b880a1a6126a41c6b657786edf44e207904ca
        firstReconciled: "2026-12-25T14:59:13Z"
        lastReconciled: "2026-12-25T14:59:14Z"
        lastReconciledDuration: 312.189989ms
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: hook-of-hooked-kind_other__ConfigMap
          v: v1
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T14:59:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T14:59:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
