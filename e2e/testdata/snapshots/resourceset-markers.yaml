# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:175381288449a94883b32440573690001a922a7429842ec30e56fc611688fee0
objects:
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-30T01:34:39Z"
      labels:
        kubernetes.io/metadata.name: resourceset-markers
      name: resourceset-markers
      uid: UID_0001
    spec:
      finalizers:
      - kubernetes
    status:
      phase: Active
- object:
    apiVersion: v1
    data:
      other: stays
      v: old
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-30T01:34:39Z"
      name: by-hand
      namespace: resourceset-markers
      uid: UID_0002
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:34:39Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:other":{},"f:v":{}}}}'
- object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-30T01:35:11Z"
      labels:
        resourceset.fluxcd.controlplane.io/name: markers
        resourceset.fluxcd.controlplane.io/namespace: resourceset-markers
      name: dropped
      namespace: resourceset-markers
      uid: UID_0003
  owners:
  - '{"manager":"flux-operator","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:35:11Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:resourceset.fluxcd.controlplane.io/name":{},"f:resourceset.fluxcd.controlplane.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      v: same
      w: old
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-30T01:35:12Z"
      labels:
        resourceset.fluxcd.controlplane.io/name: markers
        resourceset.fluxcd.controlplane.io/namespace: resourceset-markers
      name: edited
      namespace: resourceset-markers
      uid: UID_0004
  owners:
  - '{"manager":"flux-operator","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:35:12Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:v":{},"f:w":{}},"f:metadata":{"f:labels":{"f:resourceset.fluxcd.controlplane.io/name":{},"f:resourceset.fluxcd.controlplane.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-30T01:35:17Z"
      labels:
        resourceset.fluxcd.controlplane.io/name: emptied
        resourceset.fluxcd.controlplane.io/namespace: resourceset-markers
      name: emptied
      namespace: resourceset-markers
      uid: UID_0005
  owners:
  - '{"manager":"flux-operator","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:35:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:resourceset.fluxcd.controlplane.io/name":{},"f:resourceset.fluxcd.controlplane.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-30T01:35:16Z"
      labels:
        resourceset.fluxcd.controlplane.io/name: selecting
        resourceset.fluxcd.controlplane.io/namespace: resourceset-markers
      name: for-old
      namespace: resourceset-markers
      uid: UID_0006
  owners:
  - '{"manager":"flux-operator","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:35:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:resourceset.fluxcd.controlplane.io/name":{},"f:resourceset.fluxcd.controlplane.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      v: old
    immutable: true
    kind: ConfigMap
    metadata:
      annotations:
        fluxcd.controlplane.io/force: enabled
      creationTimestamp: "2026-12-30T01:35:13Z"
      labels:
        resourceset.fluxcd.controlplane.io/name: markers
        resourceset.fluxcd.controlplane.io/namespace: resourceset-markers
      name: forced
      namespace: resourceset-markers
      uid: UID_0007
  owners:
  - '{"manager":"flux-operator","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:35:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:v":{}},"f:immutable":{},"f:metadata":{"f:annotations":{"f:fluxcd.controlplane.io/force":{}},"f:labels":{"f:resourceset.fluxcd.controlplane.io/name":{},"f:resourceset.fluxcd.controlplane.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      annotations:
        fluxcd.controlplane.io/prune: disabled
      creationTimestamp: "2026-12-30T01:35:14Z"
      labels:
        resourceset.fluxcd.controlplane.io/name: markers
        resourceset.fluxcd.controlplane.io/namespace: resourceset-markers
      name: kept
      namespace: resourceset-markers
      uid: UID_0008
  owners:
  - '{"manager":"flux-operator","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:35:14Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:fluxcd.controlplane.io/prune":{}},"f:labels":{"f:resourceset.fluxcd.controlplane.io/name":{},"f:resourceset.fluxcd.controlplane.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      v: old
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-30T01:35:07Z"
      labels:
        resourceset.fluxcd.controlplane.io/name: paused
        resourceset.fluxcd.controlplane.io/namespace: resourceset-markers
      name: paused
      namespace: resourceset-markers
      uid: UID_0009
  owners:
  - '{"manager":"flux-operator","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:35:07Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:v":{}},"f:metadata":{"f:labels":{"f:resourceset.fluxcd.controlplane.io/name":{},"f:resourceset.fluxcd.controlplane.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-30T01:35:08Z"
      labels:
        resourceset.fluxcd.controlplane.io/name: removed
        resourceset.fluxcd.controlplane.io/namespace: resourceset-markers
      name: removed
      namespace: resourceset-markers
      uid: UID_0010
  owners:
  - '{"manager":"flux-operator","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:35:08Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:resourceset.fluxcd.controlplane.io/name":{},"f:resourceset.fluxcd.controlplane.io/namespace":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-30T01:34:39Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet
      namespace: resourceset-markers
      uid: UID_0011
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/resourceset-markers
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T01:34:39Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T01:34:39Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-30T01:34:39Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet-staging
      namespace: resourceset-markers
      uid: UID_0012
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/resourceset-markers
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T01:34:39Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T01:34:39Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-30T01:34:39Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: root
      namespace: resourceset-markers
      uid: UID_0013
    spec:
      force: false
      interval: 1h
      path: ./apps
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
      targetNamespace: resourceset-markers
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T01:35:35Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:5bfed9cec2d29f4694e37ac750609b7286a7d1bec5724f101359117019deaf28
        firstReconciled: "2026-12-30T01:35:06Z"
        lastReconciled: "2026-12-30T01:35:35Z"
        lastReconciledDuration: 11.413574669s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: resourceset-markers_emptied_fluxcd.controlplane.io_ResourceSet
          v: v1
        - id: resourceset-markers_markers_fluxcd.controlplane.io_ResourceSet
          v: v1
        - id: resourceset-markers_paused_fluxcd.controlplane.io_ResourceSet
          v: v1
        - id: resourceset-markers_removed_fluxcd.controlplane.io_ResourceSet
          v: v1
        - id: resourceset-markers_selecting_fluxcd.controlplane.io_ResourceSet
          v: v1
        - id: resourceset-markers_old_fluxcd.controlplane.io_ResourceSetInputProvider
          v: v1
        - id: resourceset-markers_relabelled_fluxcd.controlplane.io_ResourceSetInputProvider
          v: v1
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-30T01:34:39Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-30T01:34:40Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: fluxcd.controlplane.io/v1
    kind: ResourceSetInputProvider
    metadata:
      creationTimestamp: "2026-12-30T01:35:05Z"
      finalizers:
      - fluxcd.controlplane.io/finalizer
      generation: 1
      labels:
        for: apps
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: resourceset-markers
      name: old
      namespace: resourceset-markers
      uid: UID_0014
    spec:
      defaultValues:
        name: old
      type: Static
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T01:35:46Z"
        message: Reconciliation finished in 0s
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      exportedInputs:
      - id: "3163818518"
        name: old
      lastExportedRevision: sha256:7c244bfe3411f46d340fcbbc2f690eb5fd975dc98dc5e21d7fbd2da1baf716f9
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T01:35:04Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:for":{},"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{".":{},"f:defaultValues":{".":{},"f:name":{}},"f:type":{}}}}'
  - '{"manager":"flux-operator","operation":"Update","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T01:35:06Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"fluxcd.controlplane.io/finalizer\"":{}}}}}'
- object:
    apiVersion: fluxcd.controlplane.io/v1
    kind: ResourceSetInputProvider
    metadata:
      creationTimestamp: "2026-12-30T01:35:06Z"
      finalizers:
      - fluxcd.controlplane.io/finalizer
      generation: 1
      labels:
        for: nothing
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: resourceset-markers
      name: relabelled
      namespace: resourceset-markers
      uid: UID_0015
    spec:
      defaultValues:
        name: relabelled
      type: Static
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T01:35:11Z"
        message: Reconciliation finished in 0s
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      exportedInputs:
      - id: "3238332986"
        name: relabelled
      lastExportedRevision: sha256:25a4ffd35d952f493368027425cbafd41e1e2e5248be41e1b7b3c700b2de35e8
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T01:35:06Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:for":{},"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{".":{},"f:defaultValues":{".":{},"f:name":{}},"f:type":{}}}}'
  - '{"manager":"flux-operator","operation":"Update","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T01:35:08Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"fluxcd.controlplane.io/finalizer\"":{}}}}}'
- object:
    apiVersion: fluxcd.controlplane.io/v1
    kind: ResourceSet
    metadata:
      creationTimestamp: "2026-12-30T01:35:00Z"
      finalizers:
      - fluxcd.controlplane.io/finalizer
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: resourceset-markers
      name: emptied
      namespace: resourceset-markers
      uid: UID_0016
    spec:
      inputsFrom:
      - selector:
          matchLabels:
            for: nothing
      resources:
      - apiVersion: v1
        kind: ConfigMap
        metadata:
          name: emptied
          namespace: resourceset-markers
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T01:35:52Z"
        message: Reconciliation finished in 2s
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:4597bb95d894d2248bacbd49c79b32cd630749cce0727fbab682633a1accb1ac
        firstReconciled: "2026-12-30T01:35:18Z"
        lastReconciled: "2026-12-30T01:35:52Z"
        lastReconciledDuration: 2.419586182s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          inputs: "1"
          resources: "1"
        totalReconciliations: 2
      - digest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
        firstReconciled: "2026-12-30T01:35:03Z"
        lastReconciled: "2026-12-30T01:35:10Z"
        lastReconciledDuration: 2.841802499s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          inputs: "0"
          resources: "0"
        totalReconciliations: 2
      inventory:
        entries:
        - id: resourceset-markers_emptied__ConfigMap
          v: v1
      lastAppliedRevision: sha256:4597bb95d894d2248bacbd49c79b32cd630749cce0727fbab682633a1accb1ac
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T01:34:59Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{".":{},"f:inputsFrom":{},"f:resources":{}}}}'
  - '{"manager":"flux-operator","operation":"Update","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T01:35:01Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"fluxcd.controlplane.io/finalizer\"":{}}}}}'
- object:
    apiVersion: fluxcd.controlplane.io/v1
    kind: ResourceSet
    metadata:
      creationTimestamp: "2026-12-30T01:35:01Z"
      finalizers:
      - fluxcd.controlplane.io/finalizer
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: resourceset-markers
      name: markers
      namespace: resourceset-markers
      uid: UID_0017
    spec:
      resources:
      - apiVersion: v1
        data:
          v: old
        immutable: true
        kind: ConfigMap
        metadata:
          annotations:
            fluxcd.controlplane.io/force: enabled
          name: forced
          namespace: resourceset-markers
      - apiVersion: v1
        kind: ConfigMap
        metadata:
          annotations:
            fluxcd.controlplane.io/prune: disabled
          name: kept
          namespace: resourceset-markers
      - apiVersion: v1
        kind: ConfigMap
        metadata:
          name: dropped
          namespace: resourceset-markers
      - apiVersion: v1
        data:
          v: same
          w: old
        kind: ConfigMap
        metadata:
          name: edited
          namespace: resourceset-markers
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T01:35:56Z"
        message: Reconciliation finished in 6s
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:b21d7b9d2dd8d04a4a63c78da376e134d7b4e92e7167dda316f045d7fca300bb
        firstReconciled: "2026-12-30T01:35:15Z"
        lastReconciled: "2026-12-30T01:35:56Z"
        lastReconciledDuration: 6.064094431s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          inputs: "0"
          resources: "4"
        totalReconciliations: 2
      inventory:
        entries:
        - id: resourceset-markers_dropped__ConfigMap
          v: v1
        - id: resourceset-markers_edited__ConfigMap
          v: v1
        - id: resourceset-markers_forced__ConfigMap
          v: v1
        - id: resourceset-markers_kept__ConfigMap
          v: v1
      lastAppliedRevision: sha256:b21d7b9d2dd8d04a4a63c78da376e134d7b4e92e7167dda316f045d7fca300bb
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T01:35:01Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{".":{},"f:resources":{}}}}'
  - '{"manager":"flux-operator","operation":"Update","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T01:35:02Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"fluxcd.controlplane.io/finalizer\"":{}}}}}'
- object:
    apiVersion: fluxcd.controlplane.io/v1
    kind: ResourceSet
    metadata:
      annotations:
        fluxcd.controlplane.io/reconcile: enabled
      creationTimestamp: "2026-12-30T01:35:01Z"
      finalizers:
      - fluxcd.controlplane.io/finalizer
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: resourceset-markers
      name: paused
      namespace: resourceset-markers
      uid: UID_0018
    spec:
      resources:
      - apiVersion: v1
        data:
          v: old
        kind: ConfigMap
        metadata:
          name: paused
          namespace: resourceset-markers
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T01:35:54Z"
        message: Reconciliation finished in 3s
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:9e9a33e157effbe4f139d3229edf118ea5cbf6620a781e86a873a3475de95aa1
        firstReconciled: "2026-12-30T01:35:08Z"
        lastReconciled: "2026-12-30T01:35:54Z"
        lastReconciledDuration: 3.149354673s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          inputs: "0"
          resources: "1"
        totalReconciliations: 2
      inventory:
        entries:
        - id: resourceset-markers_paused__ConfigMap
          v: v1
      lastAppliedRevision: sha256:9e9a33e157effbe4f139d3229edf118ea5cbf6620a781e86a873a3475de95aa1
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T01:35:01Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:fluxcd.controlplane.io/reconcile":{}},"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{".":{},"f:resources":{}}}}'
  - '{"manager":"flux-operator","operation":"Update","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T01:35:03Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"fluxcd.controlplane.io/finalizer\"":{}}}}}'
- object:
    apiVersion: fluxcd.controlplane.io/v1
    kind: ResourceSet
    metadata:
      creationTimestamp: "2026-12-30T01:35:02Z"
      finalizers:
      - fluxcd.controlplane.io/finalizer
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: resourceset-markers
      name: removed
      namespace: resourceset-markers
      uid: UID_0019
    spec:
      resources:
      - apiVersion: v1
        kind: ConfigMap
        metadata:
          name: removed
          namespace: resourceset-markers
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T01:35:55Z"
        message: Reconciliation finished in 3s
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:875581651bce561316adaff85bc26f21a16c95325ca097f2890c13e929a5174e
        firstReconciled: "2026-12-30T01:35:09Z"
        lastReconciled: "2026-12-30T01:35:55Z"
        lastReconciledDuration: 3.296805155s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          inputs: "0"
          resources: "1"
        totalReconciliations: 2
      inventory:
        entries:
        - id: resourceset-markers_removed__ConfigMap
          v: v1
      lastAppliedRevision: sha256:875581651bce561316adaff85bc26f21a16c95325ca097f2890c13e929a5174e
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T01:35:02Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{".":{},"f:resources":{}}}}'
  - '{"manager":"flux-operator","operation":"Update","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T01:35:03Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"fluxcd.controlplane.io/finalizer\"":{}}}}}'
- object:
    apiVersion: fluxcd.controlplane.io/v1
    kind: ResourceSet
    metadata:
      creationTimestamp: "2026-12-30T01:35:03Z"
      finalizers:
      - fluxcd.controlplane.io/finalizer
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: resourceset-markers
      name: selecting
      namespace: resourceset-markers
      uid: UID_0020
    spec:
      inputsFrom:
      - selector:
          matchLabels:
            for: apps
      resources:
      - apiVersion: v1
        kind: ConfigMap
        metadata:
          name: for-<< inputs.name >>
          namespace: resourceset-markers
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T01:35:57Z"
        message: Reconciliation finished in 3s
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:6b1b45d3d7dc00285c55e3103090d93bd72c5c523aa61e7f8355b5e41cf16e0a
        firstReconciled: "2026-12-30T01:35:16Z"
        lastReconciled: "2026-12-30T01:35:57Z"
        lastReconciledDuration: 2.753880426s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          inputs: "1"
          resources: "1"
        totalReconciliations: 2
      - digest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
        firstReconciled: "2026-12-30T01:35:07Z"
        lastReconciled: "2026-12-30T01:35:07Z"
        lastReconciledDuration: 123.039093ms
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          inputs: "0"
          resources: "0"
        totalReconciliations: 1
      inventory:
        entries:
        - id: resourceset-markers_for-old__ConfigMap
          v: v1
      lastAppliedRevision: sha256:6b1b45d3d7dc00285c55e3103090d93bd72c5c523aa61e7f8355b5e41cf16e0a
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T01:35:03Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{".":{},"f:inputsFrom":{},"f:resources":{}}}}'
  - '{"manager":"flux-operator","operation":"Update","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T01:35:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"fluxcd.controlplane.io/finalizer\"":{}}}}}'
