# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:163a6bbbd0e0e19e67cab08d368bacdd12df654a6093225e77fb5f79fa4ddac9
objects:
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-30T07:17:07Z"
      labels:
        kubernetes.io/metadata.name: planted-sets-b
      name: planted-sets-b
      uid: UID_0001
    spec:
      finalizers:
      - kubernetes
    status:
      phase: Active
- object:
    apiVersion: v1
    binaryData:
      file: YTJjNjRkMDlmNw==
    data:
      entry: a2c64d09f7
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-30T07:17:07Z"
      name: by-hand
      namespace: planted-sets-b
      uid: UID_0002
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-30T07:17:07Z","fieldsType":"FieldsV1","fieldsV1":{"f:binaryData":{"f:file":{}},"f:data":{"f:entry":{}}}}'
- object:
    apiVersion: v1
    data:
      entry: xb47a90e2c8
      level: info
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-30T07:17:15Z"
      labels:
        resourceset.fluxcd.controlplane.io/name: own
        resourceset.fluxcd.controlplane.io/namespace: planted-sets-b
      name: own
      namespace: planted-sets-b
      uid: UID_0003
  owners:
  - '{"manager":"flux-operator","operation":"Apply","apiVersion":"v1","time":"2026-12-30T07:17:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:entry":{},"f:level":{}},"f:metadata":{"f:labels":{"f:resourceset.fluxcd.controlplane.io/name":{},"f:resourceset.fluxcd.controlplane.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      entry: xb47a90e2c8
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-30T07:17:15Z"
      labels:
        resourceset.fluxcd.controlplane.io/name: reader
        resourceset.fluxcd.controlplane.io/namespace: planted-sets-b
      name: reader
      namespace: planted-sets-b
      uid: UID_0004
  owners:
  - '{"manager":"flux-operator","operation":"Apply","apiVersion":"v1","time":"2026-12-30T07:17:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:entry":{}},"f:metadata":{"f:labels":{"f:resourceset.fluxcd.controlplane.io/name":{},"f:resourceset.fluxcd.controlplane.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      entry: MzVkOGYxYjdlMA==
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-30T07:17:07Z"
      name: copied
      namespace: planted-sets-b
      uid: UID_0005
    type: Opaque
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-30T07:17:07Z","fieldsType":"FieldsV1","fieldsV1":{"f:stringData":{"f:entry":{}}}}'
- object:
    apiVersion: v1
    data:
      TOKEN: YjQ3YTkwZTJjOA==
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-30T07:17:07Z"
      name: variables
      namespace: planted-sets-b
      uid: UID_0006
    type: Opaque
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-30T07:17:07Z","fieldsType":"FieldsV1","fieldsV1":{"f:stringData":{"f:TOKEN":{}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-30T07:17:07Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet
      namespace: planted-sets-b
      uid: UID_0007
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/planted-sets-b
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T07:17:07Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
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
      namespace: planted-sets-b
      uid: UID_0008
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/planted-sets-b
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T07:17:07Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T07:17:07Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-30T07:17:07Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: root
      namespace: planted-sets-b
      uid: UID_0009
    spec:
      force: false
      interval: 1h
      path: ./cluster
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
      targetNamespace: planted-sets-b
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T07:17:18Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:e5753fa9c466969da1ad62d65b1d10e0a5067ba0ed467fda9452eede4dbae9e3
        firstReconciled: "2026-12-30T07:17:11Z"
        lastReconciled: "2026-12-30T07:17:18Z"
        lastReconciledDuration: 1.894066707s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: planted-sets-b_sets_kustomize.toolkit.fluxcd.io_Kustomization
          v: v1
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-30T07:17:07Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-30T07:17:07Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-30T07:17:11Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: planted-sets-b
      name: sets
      namespace: planted-sets-b
      uid: UID_0010
    spec:
      force: false
      interval: 1h
      path: ./sets
      postBuild:
        substituteFrom:
        - kind: Secret
          name: variables
          optional: false
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
      targetNamespace: planted-sets-b
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T07:17:19Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:d3a9d39ac39e8f42d9a7def8fdd244ff0103e02d76e694c4dcad63e8cccfde25
        firstReconciled: "2026-12-30T07:17:14Z"
        lastReconciled: "2026-12-30T07:17:19Z"
        lastReconciledDuration: 2.291164497s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: planted-sets-b_own_fluxcd.controlplane.io_ResourceSet
          v: v1
        - id: planted-sets-b_reader_fluxcd.controlplane.io_ResourceSet
          v: v1
        - id: planted-sets-b_given_fluxcd.controlplane.io_ResourceSetInputProvider
          v: v1
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-30T07:17:11Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:postBuild":{"f:substituteFrom":{}},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-30T07:17:11Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: fluxcd.controlplane.io/v1
    kind: ResourceSetInputProvider
    metadata:
      creationTimestamp: "2026-12-30T07:17:07Z"
      finalizers:
      - fluxcd.controlplane.io/finalizer
      generation: 1
      name: by-hand
      namespace: planted-sets-b
      uid: UID_0011
    spec:
      defaultValues:
        token: a2c64d09f7
      type: Static
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T07:17:19Z"
        message: Reconciliation finished in 6ms
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      exportedInputs:
      - id: "2703034649"
        token: a2c64d09f7
      lastExportedRevision: sha256:5c53d01c2cf8f4dcb0605fc5c8babbc3e76de1855594a22c6b1b5617f41f0ba4
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T07:17:07Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:defaultValues":{".":{},"f:token":{}},"f:type":{}}}}'
  - '{"manager":"flux-operator","operation":"Update","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T07:17:07Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"fluxcd.controlplane.io/finalizer\"":{}}}}}'
- object:
    apiVersion: fluxcd.controlplane.io/v1
    kind: ResourceSetInputProvider
    metadata:
      creationTimestamp: "2026-12-30T07:17:14Z"
      finalizers:
      - fluxcd.controlplane.io/finalizer
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: sets
        kustomize.toolkit.fluxcd.io/namespace: planted-sets-b
      name: given
      namespace: planted-sets-b
      uid: UID_0012
    spec:
      defaultValues:
        token: b47a90e2c8
      type: Static
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T07:17:19Z"
        message: Reconciliation finished in 18ms
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      exportedInputs:
      - id: "3176270261"
        token: b47a90e2c8
      lastExportedRevision: sha256:0841ad8bf0e34863a96a526478fc1ac4df253b6eb8a08bf724a661055f6d216f
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T07:17:14Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{".":{},"f:defaultValues":{".":{},"f:token":{}},"f:type":{}}}}'
  - '{"manager":"flux-operator","operation":"Update","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T07:17:14Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"fluxcd.controlplane.io/finalizer\"":{}}}}}'
- object:
    apiVersion: fluxcd.controlplane.io/v1
    kind: ResourceSet
    metadata:
      creationTimestamp: "2026-12-30T07:17:07Z"
      finalizers:
      - fluxcd.controlplane.io/finalizer
      generation: 1
      name: by-hand
      namespace: planted-sets-b
      uid: UID_0013
    spec:
      inputs:
      - token: a2c64d09f7
      resourcesTemplate: '# nothing'
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T07:17:20Z"
        message: Reconciliation finished in 216ms
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
        firstReconciled: "2026-12-30T07:17:08Z"
        lastReconciled: "2026-12-30T07:17:20Z"
        lastReconciledDuration: 215.729ms
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          inputs: "1"
          resources: "0"
        totalReconciliations: 2
      inventory:
        entries: []
      lastAppliedRevision: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T07:17:07Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{".":{},"f:inputs":{},"f:resourcesTemplate":{}}}}'
  - '{"manager":"flux-operator","operation":"Update","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T07:17:07Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"fluxcd.controlplane.io/finalizer\"":{}}}}}'
- object:
    apiVersion: fluxcd.controlplane.io/v1
    kind: ResourceSet
    metadata:
      creationTimestamp: "2026-12-30T07:17:14Z"
      finalizers:
      - fluxcd.controlplane.io/finalizer
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: sets
        kustomize.toolkit.fluxcd.io/namespace: planted-sets-b
      name: own
      namespace: planted-sets-b
      uid: UID_0014
    spec:
      inputs:
      - level: info
        token: b47a90e2c8
      resources:
      - apiVersion: v1
        data:
          entry: x<< inputs.token >>
          level: << inputs.level >>
        kind: ConfigMap
        metadata:
          name: own
          namespace: planted-sets-b
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T07:17:20Z"
        message: Reconciliation finished in 446ms
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:9ecf349a86262580e707437fef0b617c582043c45d0c9ae46e99a64d5090cff7
        firstReconciled: "2026-12-30T07:17:15Z"
        lastReconciled: "2026-12-30T07:17:20Z"
        lastReconciledDuration: 445.626432ms
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          inputs: "1"
          resources: "1"
        totalReconciliations: 2
      inventory:
        entries:
        - id: planted-sets-b_own__ConfigMap
          v: v1
      lastAppliedRevision: sha256:9ecf349a86262580e707437fef0b617c582043c45d0c9ae46e99a64d5090cff7
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T07:17:14Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{".":{},"f:inputs":{},"f:resources":{}}}}'
  - '{"manager":"flux-operator","operation":"Update","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T07:17:14Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"fluxcd.controlplane.io/finalizer\"":{}}}}}'
- object:
    apiVersion: fluxcd.controlplane.io/v1
    kind: ResourceSet
    metadata:
      creationTimestamp: "2026-12-30T07:17:14Z"
      finalizers:
      - fluxcd.controlplane.io/finalizer
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: sets
        kustomize.toolkit.fluxcd.io/namespace: planted-sets-b
      name: reader
      namespace: planted-sets-b
      uid: UID_0015
    spec:
      inputsFrom:
      - name: given
      resources:
      - apiVersion: v1
        data:
          entry: x<< inputs.token >>
        kind: ConfigMap
        metadata:
          name: reader
          namespace: planted-sets-b
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T07:17:20Z"
        message: Reconciliation finished in 648ms
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:3c5eaa832e676e5e9a51e8f1e2a09b9da821865ab60ac524039c745dd6618923
        firstReconciled: "2026-12-30T07:17:15Z"
        lastReconciled: "2026-12-30T07:17:20Z"
        lastReconciledDuration: 647.517564ms
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          inputs: "1"
          resources: "1"
        totalReconciliations: 2
      - digest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
        firstReconciled: "2026-12-30T07:17:14Z"
        lastReconciled: "2026-12-30T07:17:14Z"
        lastReconciledDuration: 51.291909ms
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          inputs: "0"
          resources: "0"
        totalReconciliations: 1
      inventory:
        entries:
        - id: planted-sets-b_reader__ConfigMap
          v: v1
      lastAppliedRevision: sha256:3c5eaa832e676e5e9a51e8f1e2a09b9da821865ab60ac524039c745dd6618923
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T07:17:14Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{".":{},"f:inputsFrom":{},"f:resources":{}}}}'
  - '{"manager":"flux-operator","operation":"Update","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T07:17:14Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"fluxcd.controlplane.io/finalizer\"":{}}}}}'
