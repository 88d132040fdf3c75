# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:71540403c037b08ada43209d4d8764ce02e9d29838ee84f830c3c9375ad11add
objects:
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-30T07:17:07Z"
      labels:
        kubernetes.io/metadata.name: instance
      name: instance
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
      creationTimestamp: "2026-12-30T07:17:09Z"
      labels:
        kustomize.toolkit.fluxcd.io/name: fleet
        kustomize.toolkit.fluxcd.io/namespace: instance
      name: web
      namespace: instance
      uid: UID_0002
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-30T07:17:09Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: fluxcd.controlplane.io/v1
    kind: FluxInstance
    metadata:
      creationTimestamp: "2026-12-30T07:17:09Z"
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: fleet
        kustomize.toolkit.fluxcd.io/namespace: instance
      name: flux
      namespace: instance
      uid: UID_0003
    spec:
      kustomize:
        patches:
        - patch: '- {op: replace, path: /spec/ref, value: {branch: main}}'
          target:
            kind: GitRepository
      sync:
        interval: 1h
        kind: GitRepository
        name: fleet
        path: old
        ref: refs/heads/main
        url: http://LAB_HOST/git/instance
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T07:17:09Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{".":{},"f:kustomize":{".":{},"f:patches":{}},"f:sync":{".":{},"f:interval":{},"f:kind":{},"f:name":{},"f:path":{},"f:ref":{},"f:url":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      annotations:
        kustomize.toolkit.fluxcd.io/prune: Disabled
        kustomize.toolkit.fluxcd.io/ssa: Ignore
      creationTimestamp: "2026-12-30T07:17:07Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        app.kubernetes.io/instance: instance
        app.kubernetes.io/managed-by: flux-operator
        app.kubernetes.io/part-of: flux
        fluxcd.controlplane.io/name: flux
        fluxcd.controlplane.io/namespace: instance
      name: fleet
      namespace: instance
      uid: UID_0004
    spec:
      interval: 1h0m0s
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/instance
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T07:17:07Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:kustomize.toolkit.fluxcd.io/prune":{},"f:kustomize.toolkit.fluxcd.io/ssa":{}},"f:labels":{"f:app.kubernetes.io/instance":{},"f:app.kubernetes.io/managed-by":{},"f:app.kubernetes.io/part-of":{},"f:fluxcd.controlplane.io/name":{},"f:fluxcd.controlplane.io/namespace":{}}},"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T07:17:07Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-30T07:17:07Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet-staging
      namespace: instance
      uid: UID_0005
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/instance
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T07:17:07Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T07:17:07Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      annotations:
        kustomize.toolkit.fluxcd.io/prune: Disabled
        kustomize.toolkit.fluxcd.io/ssa: Ignore
      creationTimestamp: "2026-12-30T07:17:07Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        app.kubernetes.io/instance: instance
        app.kubernetes.io/managed-by: flux-operator
        app.kubernetes.io/part-of: flux
        fluxcd.controlplane.io/name: flux
        fluxcd.controlplane.io/namespace: instance
      name: fleet
      namespace: instance
      uid: UID_0006
    spec:
      force: false
      interval: 10m0s
      path: old
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T07:17:14Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:07219a115e06ccc7665796ba1de40c6cdab63509045bb9e41c282ba42beb65de
        firstReconciled: "2026-12-30T07:17:09Z"
        lastReconciled: "2026-12-30T07:17:14Z"
        lastReconciledDuration: 1.446359265s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 3
      inventory:
        entries:
        - id: instance_web__ConfigMap
          v: v1
        - id: instance_flux_fluxcd.controlplane.io_FluxInstance
          v: v1
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-30T07:17:07Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:kustomize.toolkit.fluxcd.io/prune":{},"f:kustomize.toolkit.fluxcd.io/ssa":{}},"f:labels":{"f:app.kubernetes.io/instance":{},"f:app.kubernetes.io/managed-by":{},"f:app.kubernetes.io/part-of":{},"f:fluxcd.controlplane.io/name":{},"f:fluxcd.controlplane.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-30T07:17:07Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
