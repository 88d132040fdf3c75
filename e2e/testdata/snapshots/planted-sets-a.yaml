# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:ccbf9c106409b8177611634defbfc1acc6614ce2f6cc2bcdeda76532ac8f18ff
objects:
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-30T07:17:07Z"
      labels:
        kubernetes.io/metadata.name: planted-sets-a
      name: planted-sets-a
      uid: UID_0001
    spec:
      finalizers:
      - kubernetes
    status:
      phase: Active
- object:
    apiVersion: v1
    binaryData:
      file: MGY4YjNjNmU5NQ==
    data:
      entry: 0f8b3c6e95
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-30T07:17:07Z"
      name: by-hand
      namespace: planted-sets-a
      uid: UID_0002
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-30T07:17:07Z","fieldsType":"FieldsV1","fieldsV1":{"f:binaryData":{"f:file":{}},"f:data":{"f:entry":{}}}}'
- object:
    apiVersion: v1
    data:
      entry: x6d1f83b0ae
      level: info
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-30T07:17:15Z"
      labels:
        resourceset.fluxcd.controlplane.io/name: own
        resourceset.fluxcd.controlplane.io/namespace: planted-sets-a
      name: own
      namespace: planted-sets-a
      uid: UID_0003
  owners:
  - '{"manager":"flux-operator","operation":"Apply","apiVersion":"v1","time":"2026-12-30T07:17:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:entry":{},"f:level":{}},"f:metadata":{"f:labels":{"f:resourceset.fluxcd.controlplane.io/name":{},"f:resourceset.fluxcd.controlplane.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      entry: x6d1f83b0ae
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-30T07:17:15Z"
      labels:
        resourceset.fluxcd.controlplane.io/name: reader
        resourceset.fluxcd.controlplane.io/namespace: planted-sets-a
      name: reader
      namespace: planted-sets-a
      uid: UID_0004
  owners:
  - '{"manager":"flux-operator","operation":"Apply","apiVersion":"v1","time":"2026-12-30T07:17:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:entry":{}},"f:metadata":{"f:labels":{"f:resourceset.fluxcd.controlplane.io/name":{},"f:resourceset.fluxcd.controlplane.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      entry: YzkyZTU3YTRkMQ==
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-30T07:17:07Z"
      name: copied
      namespace: planted-sets-a
      uid: UID_0005
    type: Opaque
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-30T07:17:07Z","fieldsType":"FieldsV1","fieldsV1":{"f:stringData":{"f:entry":{}}}}'
- object:
    apiVersion: v1
    data:
      TOKEN: NmQxZjgzYjBhZQ==
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-30T07:17:07Z"
      name: variables
      namespace: planted-sets-a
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
      namespace: planted-sets-a
      uid: UID_0007
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/planted-sets-a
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
      namespace: planted-sets-a
      uid: UID_0008
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/planted-sets-a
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
      namespace: planted-sets-a
      uid: UID_0009
    spec:
      force: false
      interval: 1h
      path: ./cluster
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
      targetNamespace: planted-sets-a
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T07:17:17Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:962ac947b05c73116ee7d3c1b52707daaed83759fa7a5757ef429bacd763be8a
        firstReconciled: "2026-12-30T07:17:10Z"
        lastReconciled: "2026-12-30T07:17:17Z"
        lastReconciledDuration: 1.411065798s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: planted-sets-a_sets_kustomize.toolkit.fluxcd.io_Kustomization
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
      creationTimestamp: "2026-12-30T07:17:10Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: planted-sets-a
      name: sets
      namespace: planted-sets-a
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
      targetNamespace: planted-sets-a
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T07:17:19Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:3b7ac74268f892b0e64ef05b7aa9960b350e41259f795a47b752dd621a8bff12
        firstReconciled: "2026-12-30T07:17:14Z"
        lastReconciled: "2026-12-30T07:17:19Z"
        lastReconciledDuration: 3.0942804s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: planted-sets-a_own_fluxcd.controlplane.io_ResourceSet
          v: v1
        - id: planted-sets-a_reader_fluxcd.controlplane.io_ResourceSet
          v: v1
        - id: planted-sets-a_given_fluxcd.controlplane.io_ResourceSetInputProvider
          v: v1
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-30T07:17:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:postBuild":{"f:substituteFrom":{}},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-30T07:17:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: fluxcd.controlplane.io/v1
    kind: ResourceSetInputProvider
    metadata:
      creationTimestamp: "2026-12-30T07:17:07Z"
      finalizers:
      - fluxcd.controlplane.io/finalizer
      generation: 1
      name: by-hand
      namespace: planted-sets-a
      uid: UID_0011
    spec:
      defaultValues:
        token: 0f8b3c6e95
      type: Static
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T07:17:20Z"
        message: Reconciliation finished in 1ms
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      exportedInputs:
      - id: "3191474740"
        token: 0f8b3c6e95
      lastExportedRevision: sha256:00e4fc4d3d700f524f920e519ea3e201ef506df02c51e1cb2322553e47dcbe9e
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
        kustomize.toolkit.fluxcd.io/namespace: planted-sets-a
      name: given
      namespace: planted-sets-a
      uid: UID_0012
    spec:
      defaultValues:
        token: 6d1f83b0ae
      type: Static
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T07:17:15Z"
        message: Reconciliation finished in 0s
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      exportedInputs:
      - id: "3039562168"
        token: 6d1f83b0ae
      lastExportedRevision: sha256:7eb698b0a4b7450491e5ef6b4ee86ea8b2989feda8673471bd7d1f188d3a07cf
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
      namespace: planted-sets-a
      uid: UID_0013
    spec:
      inputs:
      - token: 0f8b3c6e95
      resourcesTemplate: '# nothing'
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T07:17:20Z"
        message: Reconciliation finished in 205ms
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
        firstReconciled: "2026-12-30T07:17:08Z"
        lastReconciled: "2026-12-30T07:17:20Z"
        lastReconciledDuration: 204.848451ms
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
        kustomize.toolkit.fluxcd.io/namespace: planted-sets-a
      name: own
      namespace: planted-sets-a
      uid: UID_0014
    spec:
      inputs:
      - level: info
        token: 6d1f83b0ae
      resources:
      - apiVersion: v1
        data:
          entry: x<< inputs.token >>
          level: << inputs.level >>
        kind: ConfigMap
        metadata:
          name: own
          namespace: planted-sets-a
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T07:17:21Z"
        message: Reconciliation finished in 394ms
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:136852e274b05806231871c3f0e554083c18963fb59df1ab7067c3ce7312a16a
        firstReconciled: "2026-12-30T07:17:15Z"
        lastReconciled: "2026-12-30T07:17:21Z"
        lastReconciledDuration: 394.446682ms
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          inputs: "1"
          resources: "1"
        totalReconciliations: 2
      inventory:
        entries:
        - id: planted-sets-a_own__ConfigMap
          v: v1
      lastAppliedRevision: sha256:136852e274b05806231871c3f0e554083c18963fb59df1ab7067c3ce7312a16a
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
        kustomize.toolkit.fluxcd.io/namespace: planted-sets-a
      name: reader
      namespace: planted-sets-a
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
          namespace: planted-sets-a
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T07:17:21Z"
        message: Reconciliation finished in 415ms
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:520110626e1ebc649af1baa933cefb0fb1caf06d328c82a9b802053db0661aa2
        firstReconciled: "2026-12-30T07:17:15Z"
        lastReconciled: "2026-12-30T07:17:21Z"
        lastReconciledDuration: 415.480347ms
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          inputs: "1"
          resources: "1"
        totalReconciliations: 2
      inventory:
        entries:
        - id: planted-sets-a_reader__ConfigMap
          v: v1
      lastAppliedRevision: sha256:520110626e1ebc649af1baa933cefb0fb1caf06d328c82a9b802053db0661aa2
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T07:17:14Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{".":{},"f:inputsFrom":{},"f:resources":{}}}}'
  - '{"manager":"flux-operator","operation":"Update","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T07:17:14Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"fluxcd.controlplane.io/finalizer\"":{}}}}}'
