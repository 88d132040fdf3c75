# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:0e7e208822a05918430197464124ba87f86dbbc80ad61d90ecb3329b24c8ae5e
objects:
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-30T01:50:02Z"
      labels:
        kubernetes.io/metadata.name: resourceset-fails
      name: resourceset-fails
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
      creationTimestamp: "2026-12-30T01:50:03Z"
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: resourceset-fails
      name: awaited
      namespace: resourceset-fails
      uid: UID_0002
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:50:03Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      v: old
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-30T01:50:03Z"
      labels:
        resourceset.fluxcd.controlplane.io/name: stepped
        resourceset.fluxcd.controlplane.io/namespace: resourceset-fails
      name: early
      namespace: resourceset-fails
      uid: UID_0003
  owners:
  - '{"manager":"flux-operator","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:50:03Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:v":{}},"f:metadata":{"f:labels":{"f:resourceset.fluxcd.controlplane.io/name":{},"f:resourceset.fluxcd.controlplane.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      v: old
    immutable: true
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-30T01:50:04Z"
      labels:
        resourceset.fluxcd.controlplane.io/name: stepped
        resourceset.fluxcd.controlplane.io/namespace: resourceset-fails
      name: frozen
      namespace: resourceset-fails
      uid: UID_0004
  owners:
  - '{"manager":"flux-operator","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:50:04Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:v":{}},"f:immutable":{},"f:metadata":{"f:labels":{"f:resourceset.fluxcd.controlplane.io/name":{},"f:resourceset.fluxcd.controlplane.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      v: old
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-30T01:50:04Z"
      labels:
        resourceset.fluxcd.controlplane.io/name: stepped
        resourceset.fluxcd.controlplane.io/namespace: resourceset-fails
      name: late
      namespace: resourceset-fails
      uid: UID_0005
  owners:
  - '{"manager":"flux-operator","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:50:04Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:v":{}},"f:metadata":{"f:labels":{"f:resourceset.fluxcd.controlplane.io/name":{},"f:resourceset.fluxcd.controlplane.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      v: old
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-30T01:50:03Z"
      labels:
        resourceset.fluxcd.controlplane.io/name: misspelt
        resourceset.fluxcd.controlplane.io/namespace: resourceset-fails
      name: misspelt
      namespace: resourceset-fails
      uid: UID_0006
  owners:
  - '{"manager":"flux-operator","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:50:03Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:v":{}},"f:metadata":{"f:labels":{"f:resourceset.fluxcd.controlplane.io/name":{},"f:resourceset.fluxcd.controlplane.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-30T01:50:04Z"
      labels:
        resourceset.fluxcd.controlplane.io/name: orphaned
        resourceset.fluxcd.controlplane.io/namespace: resourceset-fails
      name: orphaned
      namespace: resourceset-fails
      uid: UID_0007
  owners:
  - '{"manager":"flux-operator","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:50:04Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:resourceset.fluxcd.controlplane.io/name":{},"f:resourceset.fluxcd.controlplane.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-30T01:50:04Z"
      labels:
        resourceset.fluxcd.controlplane.io/name: tenant
        resourceset.fluxcd.controlplane.io/namespace: resourceset-fails
      name: tenant
      namespace: resourceset-fails
      uid: UID_0008
  owners:
  - '{"manager":"flux-operator","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:50:04Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:resourceset.fluxcd.controlplane.io/name":{},"f:resourceset.fluxcd.controlplane.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      v: old
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-30T01:50:04Z"
      labels:
        resourceset.fluxcd.controlplane.io/name: waiting
        resourceset.fluxcd.controlplane.io/namespace: resourceset-fails
      name: waiting
      namespace: resourceset-fails
      uid: UID_0009
  owners:
  - '{"manager":"flux-operator","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:50:04Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:v":{}},"f:metadata":{"f:labels":{"f:resourceset.fluxcd.controlplane.io/name":{},"f:resourceset.fluxcd.controlplane.io/namespace":{}}}}}'
- object:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata:
      creationTimestamp: "2026-12-30T01:50:02Z"
      name: tenant
      namespace: resourceset-fails
      uid: UID_0010
    rules:
    - apiGroups:
      - ""
      resources:
      - configmaps
      verbs:
      - '*'
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-30T01:50:02Z","fieldsType":"FieldsV1","fieldsV1":{"f:rules":{}}}'
- object:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata:
      creationTimestamp: "2026-12-30T01:50:02Z"
      name: tenant
      namespace: resourceset-fails
      uid: UID_0011
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: Role
      name: tenant
    subjects:
    - kind: ServiceAccount
      name: tenant
      namespace: resourceset-fails
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-30T01:50:02Z","fieldsType":"FieldsV1","fieldsV1":{"f:roleRef":{},"f:subjects":{}}}'
- object:
    apiVersion: v1
    kind: ServiceAccount
    metadata:
      creationTimestamp: "2026-12-30T01:50:02Z"
      name: tenant
      namespace: resourceset-fails
      uid: UID_0012
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-30T01:50:02Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet
      namespace: resourceset-fails
      uid: UID_0013
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/resourceset-fails
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T01:50:02Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T01:50:02Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-30T01:50:02Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet-staging
      namespace: resourceset-fails
      uid: UID_0014
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/resourceset-fails
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T01:50:02Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T01:50:02Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-30T01:50:02Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: root
      namespace: resourceset-fails
      uid: UID_0015
    spec:
      force: false
      interval: 1h
      path: ./apps
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
      targetNamespace: resourceset-fails
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T01:50:05Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:243627485e626435adab3d9f85418f3194a1c2109dc8c648b13a45525ddb84f9
        firstReconciled: "2026-12-30T01:50:03Z"
        lastReconciled: "2026-12-30T01:50:05Z"
        lastReconciledDuration: 608.859111ms
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: resourceset-fails_awaited__ConfigMap
          v: v1
        - id: resourceset-fails_misspelt_fluxcd.controlplane.io_ResourceSet
          v: v1
        - id: resourceset-fails_orphaned_fluxcd.controlplane.io_ResourceSet
          v: v1
        - id: resourceset-fails_stepped_fluxcd.controlplane.io_ResourceSet
          v: v1
        - id: resourceset-fails_tenant_fluxcd.controlplane.io_ResourceSet
          v: v1
        - id: resourceset-fails_waiting_fluxcd.controlplane.io_ResourceSet
          v: v1
        - id: resourceset-fails_old_fluxcd.controlplane.io_ResourceSetInputProvider
          v: v1
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-30T01:50:02Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-30T01:50:02Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: fluxcd.controlplane.io/v1
    kind: ResourceSetInputProvider
    metadata:
      creationTimestamp: "2026-12-30T01:50:03Z"
      finalizers:
      - fluxcd.controlplane.io/finalizer
      generation: 1
      labels:
        for: apps
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: resourceset-fails
      name: old
      namespace: resourceset-fails
      uid: UID_0016
    spec:
      defaultValues:
        name: old
      type: Static
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T01:50:03Z"
        message: Reconciliation finished in 0s
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      exportedInputs:
      - id: "3093104943"
        name: old
      lastExportedRevision: sha256:a27cdf116177c2fc3c9ef45f329166c30cca77b96b00e08998d12358232aa036
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T01:50:03Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:for":{},"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{".":{},"f:defaultValues":{".":{},"f:name":{}},"f:type":{}}}}'
  - '{"manager":"flux-operator","operation":"Update","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T01:50:03Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"fluxcd.controlplane.io/finalizer\"":{}}}}}'
- object:
    apiVersion: fluxcd.controlplane.io/v1
    kind: ResourceSet
    metadata:
      creationTimestamp: "2026-12-30T01:50:03Z"
      finalizers:
      - fluxcd.controlplane.io/finalizer
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: resourceset-fails
      name: misspelt
      namespace: resourceset-fails
      uid: UID_0017
    spec:
      inputs:
      - size: old
      resources:
      - apiVersion: v1
        data:
          v: << inputs.size >>
        kind: ConfigMap
        metadata:
          name: misspelt
          namespace: resourceset-fails
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T01:50:06Z"
        message: Reconciliation finished in 266ms
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:d9c23e0bd43b1be26c313caef05e0279b39f00a7811760a740f4cc7f80af5204
        firstReconciled: "2026-12-30T01:50:03Z"
        lastReconciled: "2026-12-30T01:50:06Z"
        lastReconciledDuration: 265.888979ms
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          inputs: "1"
          resources: "1"
        totalReconciliations: 2
      inventory:
        entries:
        - id: resourceset-fails_misspelt__ConfigMap
          v: v1
      lastAppliedRevision: sha256:d9c23e0bd43b1be26c313caef05e0279b39f00a7811760a740f4cc7f80af5204
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T01:50:03Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{".":{},"f:inputs":{},"f:resources":{}}}}'
  - '{"manager":"flux-operator","operation":"Update","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T01:50:03Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"fluxcd.controlplane.io/finalizer\"":{}}}}}'
- object:
    apiVersion: fluxcd.controlplane.io/v1
    kind: ResourceSet
    metadata:
      creationTimestamp: "2026-12-30T01:50:03Z"
      finalizers:
      - fluxcd.controlplane.io/finalizer
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: resourceset-fails
      name: orphaned
      namespace: resourceset-fails
      uid: UID_0018
    spec:
      inputsFrom:
      - name: old
      resources:
      - apiVersion: v1
        kind: ConfigMap
        metadata:
          name: orphaned
          namespace: resourceset-fails
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T01:50:06Z"
        message: Reconciliation finished in 243ms
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:2008b5069b56e70793cb31eabef63f56c07663da6903415fad60ac7295938a96
        firstReconciled: "2026-12-30T01:50:04Z"
        lastReconciled: "2026-12-30T01:50:06Z"
        lastReconciledDuration: 242.862635ms
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          inputs: "1"
          resources: "1"
        totalReconciliations: 2
      - digest: sha256:f43440aa3b0e9a8dee6b1715435e7588ee98578d9995ddb98ee25e975bc30b7c
        firstReconciled: "2026-12-30T01:50:03Z"
        lastReconciled: "2026-12-30T01:50:03Z"
        lastReconciledDuration: 3.752562ms
        lastReconciledStatus: BuildFailed
        totalReconciliations: 1
      inventory:
        entries:
        - id: resourceset-fails_orphaned__ConfigMap
          v: v1
      lastAppliedRevision: sha256:2008b5069b56e70793cb31eabef63f56c07663da6903415fad60ac7295938a96
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T01:50:03Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{".":{},"f:inputsFrom":{},"f:resources":{}}}}'
  - '{"manager":"flux-operator","operation":"Update","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T01:50:03Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"fluxcd.controlplane.io/finalizer\"":{}}}}}'
- object:
    apiVersion: fluxcd.controlplane.io/v1
    kind: ResourceSet
    metadata:
      creationTimestamp: "2026-12-30T01:50:03Z"
      finalizers:
      - fluxcd.controlplane.io/finalizer
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: resourceset-fails
      name: stepped
      namespace: resourceset-fails
      uid: UID_0019
    spec:
      steps:
      - name: first
        resources:
        - apiVersion: v1
          data:
            v: old
          kind: ConfigMap
          metadata:
            name: early
            namespace: resourceset-fails
      - name: second
        resources:
        - apiVersion: v1
          data:
            v: old
          immutable: true
          kind: ConfigMap
          metadata:
            name: frozen
            namespace: resourceset-fails
      - name: third
        resources:
        - apiVersion: v1
          data:
            v: old
          kind: ConfigMap
          metadata:
            name: late
            namespace: resourceset-fails
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T01:50:06Z"
        message: Reconciliation finished in 399ms
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:4092478c9ff5001f476e681278616e0b0891dc49ffdc785ff251ab35faf34595
        firstReconciled: "2026-12-30T01:50:04Z"
        lastReconciled: "2026-12-30T01:50:06Z"
        lastReconciledDuration: 398.742653ms
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          inputs: "0"
          resources: "3"
          steps: "3"
        totalReconciliations: 2
      inventory:
        entries:
        - id: resourceset-fails_early__ConfigMap
          v: v1
        - id: resourceset-fails_frozen__ConfigMap
          v: v1
        - id: resourceset-fails_late__ConfigMap
          v: v1
      lastAppliedRevision: sha256:4092478c9ff5001f476e681278616e0b0891dc49ffdc785ff251ab35faf34595
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T01:50:03Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{".":{},"f:steps":{}}}}'
  - '{"manager":"flux-operator","operation":"Update","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T01:50:03Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"fluxcd.controlplane.io/finalizer\"":{}}}}}'
- object:
    apiVersion: fluxcd.controlplane.io/v1
    kind: ResourceSet
    metadata:
      creationTimestamp: "2026-12-30T01:50:03Z"
      finalizers:
      - fluxcd.controlplane.io/finalizer
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: resourceset-fails
      name: tenant
      namespace: resourceset-fails
      uid: UID_0020
    spec:
      resources:
      - apiVersion: v1
        kind: ConfigMap
        metadata:
          name: tenant
          namespace: resourceset-fails
      serviceAccountName: tenant
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T01:50:06Z"
        message: Reconciliation finished in 255ms
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:240d17b99d5475779971f5630b2dd403b55c59239fdd9c369cae314e50610a44
        firstReconciled: "2026-12-30T01:50:04Z"
        lastReconciled: "2026-12-30T01:50:06Z"
        lastReconciledDuration: 254.913251ms
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          inputs: "0"
          resources: "1"
        totalReconciliations: 2
      inventory:
        entries:
        - id: resourceset-fails_tenant__ConfigMap
          v: v1
      lastAppliedRevision: sha256:240d17b99d5475779971f5630b2dd403b55c59239fdd9c369cae314e50610a44
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T01:50:03Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{".":{},"f:resources":{},"f:serviceAccountName":{}}}}'
  - '{"manager":"flux-operator","operation":"Update","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T01:50:03Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"fluxcd.controlplane.io/finalizer\"":{}}}}}'
- object:
    apiVersion: fluxcd.controlplane.io/v1
    kind: ResourceSet
    metadata:
      creationTimestamp: "2026-12-30T01:50:03Z"
      finalizers:
      - fluxcd.controlplane.io/finalizer
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: resourceset-fails
      name: waiting
      namespace: resourceset-fails
      uid: UID_0021
    spec:
      dependsOn:
      - apiVersion: v1
        kind: ConfigMap
        name: awaited
        namespace: resourceset-fails
      - apiVersion: fluxcd.controlplane.io/v1
        kind: ResourceSetInputProvider
        name: old
        namespace: resourceset-fails
      resources:
      - apiVersion: v1
        data:
          v: old
        kind: ConfigMap
        metadata:
          name: waiting
          namespace: resourceset-fails
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T01:50:06Z"
        message: Reconciliation finished in 56ms
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:c9f1f3407d8c65b3a14c6d6dc19fc11e48885c5575da681dd6e0de8bfea9ba7d
        firstReconciled: "2026-12-30T01:50:04Z"
        lastReconciled: "2026-12-30T01:50:06Z"
        lastReconciledDuration: 55.808512ms
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          inputs: "0"
          resources: "1"
        totalReconciliations: 2
      inventory:
        entries:
        - id: resourceset-fails_waiting__ConfigMap
          v: v1
      lastAppliedRevision: sha256:c9f1f3407d8c65b3a14c6d6dc19fc11e48885c5575da681dd6e0de8bfea9ba7d
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T01:50:03Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{".":{},"f:dependsOn":{},"f:resources":{}}}}'
  - '{"manager":"flux-operator","operation":"Update","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T01:50:03Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"fluxcd.controlplane.io/finalizer\"":{}}}}}'
