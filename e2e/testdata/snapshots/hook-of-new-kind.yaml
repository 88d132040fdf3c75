# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:1b2f66ba4b5fb6f4f72af6369e92d6887881314d5151e89ed1bef9170449fd69
objects:
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-25T14:58:41Z"
      labels:
        kubernetes.io/metadata.name: hook-of-new-kind
      name: hook-of-new-kind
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
      creationTimestamp: "2026-12-25T14:58:42Z"
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: hook-of-new-kind
      name: other
      namespace: hook-of-new-kind
      uid: UID_0002
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T14:58:42Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-25T14:58:41Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet
      namespace: hook-of-new-kind
      uid: UID_0003
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/hook-of-new-kind
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T14:58:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T14:58:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-25T14:58:41Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet-staging
      namespace: hook-of-new-kind
      uid: UID_0004
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/hook-of-new-kind
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T14:58:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T14:58:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-25T14:58:41Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: root
      namespace: hook-of-new-kind
      uid: UID_0005
    spec:
      force: false
      interval: 1h
      path: ./apps
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
      targetNamespace: hook-of-new-kind
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T14:58:42Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:098979ff670d03a3a69b273afa72a8a00b514ec8844dd7c05b8d34479ca8445b
        firstReconciled: "2026-12-25T14:58:42Z"
        lastReconciled: "2026-12-25T14:58:42Z"
        lastReconciledDuration: 424.940266ms
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: hook-of-new-kind_other__ConfigMap
          v: v1
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T14:58:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T14:58:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
