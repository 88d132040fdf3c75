# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:f8fa29b224512807b18bac935c3f7627431a427b819095180590acfb1c5ad608
objects:
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-30T02:02:34Z"
      labels:
        kubernetes.io/metadata.name: resourceset-code
      name: resourceset-code
      uid: UID_0001
    spec:
      finalizers:
      - kubernetes
    status:
      phase: Active
- object:
    apiVersion: v1
    data:
      host: PLUM-OTTER-4711.EXAMPLE.COM
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-30T02:02:36Z"
      labels:
        resourceset.fluxcd.controlplane.io/name: apps
        resourceset.fluxcd.controlplane.io/namespace: resourceset-code
      name: same
      namespace: resourceset-code
      uid: UID_0002
  owners:
  - '{"manager":"flux-operator","operation":"Apply","apiVersion":"v1","time":"2026-12-30T02:02:36Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:host":{}},"f:metadata":{"f:labels":{"f:resourceset.fluxcd.controlplane.io/name":{},"f:resourceset.fluxcd.controlplane.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      host: plum-otter-4711.example.com
      level: info
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-30T02:02:36Z"
      labels:
        resourceset.fluxcd.controlplane.io/name: apps
        resourceset.fluxcd.controlplane.io/namespace: resourceset-code
      name: settings
      namespace: resourceset-code
      uid: UID_0003
  owners:
  - '{"manager":"flux-operator","operation":"Apply","apiVersion":"v1","time":"2026-12-30T02:02:36Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:host":{},"f:level":{}},"f:metadata":{"f:labels":{"f:resourceset.fluxcd.controlplane.io/name":{},"f:resourceset.fluxcd.controlplane.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      DOMAIN: cGx1bS1vdHRlci00NzExLmV4YW1wbGUuY29t
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-30T02:02:34Z"
      name: private
      namespace: resourceset-code
      uid: UID_0004
    type: Opaque
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-30T02:02:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:stringData":{"f:DOMAIN":{}}}}'
- object:
    apiVersion: v1
    data:
      a: cGVhci1seW54LTEyMzQ=
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-30T02:02:36Z"
      labels:
        resourceset.fluxcd.controlplane.io/name: written
        resourceset.fluxcd.controlplane.io/namespace: resourceset-code
      name: stays
      namespace: resourceset-code
      uid: UID_0005
    type: Opaque
  owners:
  - '{"manager":"flux-operator","operation":"Apply","apiVersion":"v1","time":"2026-12-30T02:02:36Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:a":{}},"f:metadata":{"f:labels":{"f:resourceset.fluxcd.controlplane.io/name":{},"f:resourceset.fluxcd.controlplane.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      token: ZmlnLWhlcm9uLTA4MTU=
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-30T02:02:34Z"
      name: token
      namespace: resourceset-code
      uid: UID_0006
    type: Opaque
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-30T02:02:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:stringData":{"f:token":{}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-30T02:02:34Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet
      namespace: resourceset-code
      uid: UID_0007
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/resourceset-code
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T02:02:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T02:02:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-30T02:02:34Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet-staging
      namespace: resourceset-code
      uid: UID_0008
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/resourceset-code
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T02:02:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T02:02:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-30T02:02:34Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: root
      namespace: resourceset-code
      uid: UID_0009
    spec:
      force: false
      interval: 1h
      path: ./apps
      postBuild:
        substituteFrom:
        - kind: Secret
          name: private
          optional: false
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
      targetNamespace: resourceset-code
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T02:02:38Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:c9b8936baabb7dd40687429a44fdb71352bab16beb64ae792410339b8587699b
        firstReconciled: "2026-12-30T02:02:36Z"
        lastReconciled: "2026-12-30T02:02:38Z"
        lastReconciledDuration: 802.221311ms
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: resourceset-code_apps_fluxcd.controlplane.io_ResourceSet
          v: v1
        - id: resourceset-code_written_fluxcd.controlplane.io_ResourceSet
          v: v1
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-30T02:02:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:path":{},"f:postBuild":{"f:substituteFrom":{}},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-30T02:02:34Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: fluxcd.controlplane.io/v1
    kind: ResourceSet
    metadata:
      creationTimestamp: "2026-12-30T02:02:36Z"
      finalizers:
      - fluxcd.controlplane.io/finalizer
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: resourceset-code
      name: apps
      namespace: resourceset-code
      uid: UID_0010
    spec:
      inputs:
      - domain: plum-otter-4711.example.com
      resources:
      - apiVersion: v1
        data:
          host: << inputs.domain >>
          level: info
        kind: ConfigMap
        metadata:
          name: settings
          namespace: resourceset-code
      - apiVersion: v1
        data:
          host: << inputs.domain | upper >>
        kind: ConfigMap
        metadata:
          name: same
          namespace: resourceset-code
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T02:02:39Z"
        message: Reconciliation finished in 270ms
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:43121052145a3e60b3c119a02f69a977d7775ac84e22f643ed0a0a421d99def3
        firstReconciled: "2026-12-30T02:02:37Z"
        lastReconciled: "2026-12-30T02:02:39Z"
        lastReconciledDuration: 270.494321ms
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          inputs: "1"
          resources: "2"
        totalReconciliations: 2
      inventory:
        entries:
        - id: resourceset-code_same__ConfigMap
          v: v1
        - id: resourceset-code_settings__ConfigMap
          v: v1
      lastAppliedRevision: sha256:43121052145a3e60b3c119a02f69a977d7775ac84e22f643ed0a0a421d99def3
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T02:02:36Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{".":{},"f:inputs":{},"f:resources":{}}}}'
  - '{"manager":"flux-operator","operation":"Update","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T02:02:36Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"fluxcd.controlplane.io/finalizer\"":{}}}}}'
- object:
    apiVersion: fluxcd.controlplane.io/v1
    kind: ResourceSet
    metadata:
      creationTimestamp: "2026-12-30T02:02:36Z"
      finalizers:
      - fluxcd.controlplane.io/finalizer
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: resourceset-code
      name: written
      namespace: resourceset-code
      uid: UID_0011
    spec:
      resources:
      - apiVersion: v1
        kind: Secret
        metadata:
          name: stays
          namespace: resourceset-code
        stringData:
          a: pear-lynx-1234
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T02:02:39Z"
        message: Reconciliation finished in 215ms
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:ca85b54b78d1677cf2fd1c457cf481a2226b61417ecd7ceaaed8268b2dfce032
        firstReconciled: "2026-12-30T02:02:36Z"
        lastReconciled: "2026-12-30T02:02:39Z"
        lastReconciledDuration: 215.06555ms
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          inputs: "0"
          resources: "1"
        totalReconciliations: 2
      inventory:
        entries:
        - id: resourceset-code_stays__Secret
          v: v1
      lastAppliedRevision: sha256:ca85b54b78d1677cf2fd1c457cf481a2226b61417ecd7ceaaed8268b2dfce032
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T02:02:36Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{".":{},"f:resources":{}}}}'
  - '{"manager":"flux-operator","operation":"Update","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T02:02:36Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"fluxcd.controlplane.io/finalizer\"":{}}}}}'
