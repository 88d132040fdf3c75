# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:b5ffa8142070132d5856cd56ec2c93355339ee52550c58e9ef5a5d9df8d09a06
objects:
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-31T13:11:14Z"
      labels:
        kubernetes.io/metadata.name: move-with-marker
      name: move-with-marker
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
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-31T13:11:17Z"
      labels:
        kustomize.toolkit.fluxcd.io/name: first
        kustomize.toolkit.fluxcd.io/namespace: move-with-marker
      name: disabled
      namespace: move-with-marker
      uid: UID_0002
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-31T13:11:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:a":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      a: one
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-31T13:11:17Z"
      labels:
        kustomize.toolkit.fluxcd.io/name: first
        kustomize.toolkit.fluxcd.io/namespace: move-with-marker
      name: ignored
      namespace: move-with-marker
      uid: UID_0003
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-31T13:11:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:a":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      a: one
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-31T13:11:16Z"
      labels:
        kustomize.toolkit.fluxcd.io/name: second
        kustomize.toolkit.fluxcd.io/namespace: move-with-marker
      name: other
      namespace: move-with-marker
      uid: UID_0004
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-31T13:11:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:a":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      a: one
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-31T13:11:17Z"
      labels:
        kustomize.toolkit.fluxcd.io/name: first
        kustomize.toolkit.fluxcd.io/namespace: move-with-marker
      name: seeded
      namespace: move-with-marker
      uid: UID_0005
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-31T13:11:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:a":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      a: one
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-31T13:11:17Z"
      labels:
        kustomize.toolkit.fluxcd.io/name: first
        kustomize.toolkit.fluxcd.io/namespace: move-with-marker
      name: stays
      namespace: move-with-marker
      uid: UID_0006
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-31T13:11:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:a":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-31T13:11:14Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet
      namespace: move-with-marker
      uid: UID_0007
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/move-with-marker
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T13:11:14Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T13:11:14Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-31T13:11:14Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet-staging
      namespace: move-with-marker
      uid: UID_0008
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/move-with-marker
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T13:11:14Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T13:11:14Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-31T13:11:15Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: move-with-marker
      name: first
      namespace: move-with-marker
      uid: UID_0009
    spec:
      dependsOn:
      - name: second
      force: false
      interval: 1h
      path: ./first
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
      targetNamespace: move-with-marker
    status:
      conditions:
      - lastTransitionTime: "2026-12-31T13:11:18Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:ef4c4ecb4b0b10f9809b24eaeec46f178c2cf3782333e6ef92a07e6d2e4b0b11
        firstReconciled: "2026-12-31T13:11:17Z"
        lastReconciled: "2026-12-31T13:11:18Z"
        lastReconciledDuration: 227.559852ms
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: move-with-marker_disabled__ConfigMap
          v: v1
        - id: move-with-marker_ignored__ConfigMap
          v: v1
        - id: move-with-marker_seeded__ConfigMap
          v: v1
        - id: move-with-marker_stays__ConfigMap
          v: v1
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-31T13:11:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:dependsOn":{},"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-31T13:11:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-31T13:11:14Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: root
      namespace: move-with-marker
      uid: UID_0010
    spec:
      force: false
      interval: 1h
      path: ./apps
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
      targetNamespace: move-with-marker
    status:
      conditions:
      - lastTransitionTime: "2026-12-31T13:11:18Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:598e216d0d0c8967a8c31f25393f2d531c9a27830a0c6f63b54ab227c347885c
        firstReconciled: "2026-12-31T13:11:15Z"
        lastReconciled: "2026-12-31T13:11:18Z"
        lastReconciledDuration: 293.870189ms
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: move-with-marker_first_kustomize.toolkit.fluxcd.io_Kustomization
          v: v1
        - id: move-with-marker_second_kustomize.toolkit.fluxcd.io_Kustomization
          v: v1
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-31T13:11:14Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-31T13:11:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-31T13:11:15Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: move-with-marker
      name: second
      namespace: move-with-marker
      uid: UID_0011
    spec:
      force: false
      interval: 1h
      path: ./second
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
      targetNamespace: move-with-marker
    status:
      conditions:
      - lastTransitionTime: "2026-12-31T13:11:18Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:aefe0f0186fe97582218d4b714a52f0cde92811f95a87d07ff53046e3c755c3b
        firstReconciled: "2026-12-31T13:11:16Z"
        lastReconciled: "2026-12-31T13:11:18Z"
        lastReconciledDuration: 277.478563ms
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: move-with-marker_other__ConfigMap
          v: v1
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-31T13:11:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-31T13:11:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
