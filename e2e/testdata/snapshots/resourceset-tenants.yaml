# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:2ab75e766efb2da8fc9f543e83c69a88b0b93e2328b9fa1feff76b8ea8179729
objects:
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-30T01:34:39Z"
      labels:
        kubernetes.io/metadata.name: resourceset-tenants
      name: resourceset-tenants
      uid: UID_0001
    spec:
      finalizers:
      - kubernetes
    status:
      phase: Active
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-30T01:35:13Z"
      labels:
        kubernetes.io/metadata.name: resourceset-tenants--a
        resourceset.fluxcd.controlplane.io/name: root
        resourceset.fluxcd.controlplane.io/namespace: resourceset-tenants
        team: platform
      name: resourceset-tenants--a
      uid: UID_0002
    spec:
      finalizers:
      - kubernetes
    status:
      phase: Active
  owners:
  - '{"manager":"flux-operator","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:35:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:resourceset.fluxcd.controlplane.io/name":{},"f:resourceset.fluxcd.controlplane.io/namespace":{},"f:team":{}}},"f:spec":{}}}'
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-30T01:35:14Z"
      labels:
        kubernetes.io/metadata.name: resourceset-tenants--b
        resourceset.fluxcd.controlplane.io/name: root
        resourceset.fluxcd.controlplane.io/namespace: resourceset-tenants
        team: platform
      name: resourceset-tenants--b
      uid: UID_0003
    spec:
      finalizers:
      - kubernetes
    status:
      phase: Active
  owners:
  - '{"manager":"flux-operator","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:35:14Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:resourceset.fluxcd.controlplane.io/name":{},"f:resourceset.fluxcd.controlplane.io/namespace":{},"f:team":{}}},"f:spec":{}}}'
- object:
    apiVersion: v1
    data:
      STAGE: production
    kind: ConfigMap
    metadata:
      annotations:
        fluxcd.controlplane.io/copyFrom: resourceset-tenants/runtime
      creationTimestamp: "2026-12-30T01:35:24Z"
      labels:
        resourceset.fluxcd.controlplane.io/name: root
        resourceset.fluxcd.controlplane.io/namespace: resourceset-tenants
        team: platform
      name: runtime
      namespace: resourceset-tenants--a
      uid: UID_0004
  owners:
  - '{"manager":"flux-operator","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:35:24Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:STAGE":{}},"f:metadata":{"f:annotations":{"f:fluxcd.controlplane.io/copyFrom":{}},"f:labels":{"f:resourceset.fluxcd.controlplane.io/name":{},"f:resourceset.fluxcd.controlplane.io/namespace":{},"f:team":{}}}}}'
- object:
    apiVersion: v1
    data:
      size: small
      stage: production
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-30T01:35:42Z"
      labels:
        kustomize.toolkit.fluxcd.io/name: apps
        kustomize.toolkit.fluxcd.io/namespace: resourceset-tenants--a
      name: shop
      namespace: resourceset-tenants--a
      uid: UID_0005
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:35:42Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:size":{},"f:stage":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      STAGE: production
    kind: ConfigMap
    metadata:
      annotations:
        fluxcd.controlplane.io/copyFrom: resourceset-tenants/runtime
      creationTimestamp: "2026-12-30T01:35:25Z"
      labels:
        resourceset.fluxcd.controlplane.io/name: root
        resourceset.fluxcd.controlplane.io/namespace: resourceset-tenants
        team: platform
      name: runtime
      namespace: resourceset-tenants--b
      uid: UID_0006
  owners:
  - '{"manager":"flux-operator","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:35:25Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:STAGE":{}},"f:metadata":{"f:annotations":{"f:fluxcd.controlplane.io/copyFrom":{}},"f:labels":{"f:resourceset.fluxcd.controlplane.io/name":{},"f:resourceset.fluxcd.controlplane.io/namespace":{},"f:team":{}}}}}'
- object:
    apiVersion: v1
    data:
      size: small
      stage: production
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-30T01:35:43Z"
      labels:
        kustomize.toolkit.fluxcd.io/name: apps
        kustomize.toolkit.fluxcd.io/namespace: resourceset-tenants--b
      name: shop
      namespace: resourceset-tenants--b
      uid: UID_0007
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:35:43Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:size":{},"f:stage":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      STAGE: production
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-30T01:35:01Z"
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: resourceset-tenants
      name: runtime
      namespace: resourceset-tenants
      uid: UID_0008
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:35:01Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:STAGE":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      token: cGx1bS1vdHRlci00NzEx
    kind: Secret
    metadata:
      annotations:
        fluxcd.controlplane.io/copyFrom: resourceset-tenants/registry
      creationTimestamp: "2026-12-30T01:35:26Z"
      labels:
        resourceset.fluxcd.controlplane.io/name: root
        resourceset.fluxcd.controlplane.io/namespace: resourceset-tenants
        team: platform
      name: registry
      namespace: resourceset-tenants--a
      uid: UID_0009
    type: Opaque
  owners:
  - '{"manager":"flux-operator","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:35:26Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:token":{}},"f:metadata":{"f:annotations":{"f:fluxcd.controlplane.io/copyFrom":{}},"f:labels":{"f:resourceset.fluxcd.controlplane.io/name":{},"f:resourceset.fluxcd.controlplane.io/namespace":{},"f:team":{}}},"f:type":{}}}'
- object:
    apiVersion: v1
    data:
      token: cGx1bS1vdHRlci00NzEx
    kind: Secret
    metadata:
      annotations:
        fluxcd.controlplane.io/copyFrom: resourceset-tenants/registry
      creationTimestamp: "2026-12-30T01:35:27Z"
      labels:
        resourceset.fluxcd.controlplane.io/name: root
        resourceset.fluxcd.controlplane.io/namespace: resourceset-tenants
        team: platform
      name: registry
      namespace: resourceset-tenants--b
      uid: UID_0010
    type: Opaque
  owners:
  - '{"manager":"flux-operator","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:35:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:token":{}},"f:metadata":{"f:annotations":{"f:fluxcd.controlplane.io/copyFrom":{}},"f:labels":{"f:resourceset.fluxcd.controlplane.io/name":{},"f:resourceset.fluxcd.controlplane.io/namespace":{},"f:team":{}}},"f:type":{}}}'
- object:
    apiVersion: v1
    data:
      token: cGx1bS1vdHRlci00NzEx
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-30T01:34:39Z"
      name: registry
      namespace: resourceset-tenants
      uid: UID_0011
    type: Opaque
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:34:39Z","fieldsType":"FieldsV1","fieldsV1":{"f:stringData":{"f:token":{}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-30T01:34:39Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet
      namespace: resourceset-tenants
      uid: UID_0012
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/resourceset-tenants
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
      namespace: resourceset-tenants
      uid: UID_0013
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/resourceset-tenants
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T01:34:39Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T01:34:39Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-30T01:35:28Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        resourceset.fluxcd.controlplane.io/name: root
        resourceset.fluxcd.controlplane.io/namespace: resourceset-tenants
        team: platform
      name: apps
      namespace: resourceset-tenants--a
      uid: UID_0014
    spec:
      force: false
      interval: 1h
      path: ./tenants/small
      postBuild:
        substituteFrom:
        - kind: ConfigMap
          name: runtime
          optional: false
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
        namespace: resourceset-tenants
      targetNamespace: resourceset-tenants--a
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T01:36:09Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:2821d74debaecb53f638175ba690740b1faab412201bfa92e45e53fca8872a75
        firstReconciled: "2026-12-30T01:35:43Z"
        lastReconciled: "2026-12-30T01:36:09Z"
        lastReconciledDuration: 10.722734201s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: resourceset-tenants--a_shop__ConfigMap
          v: v1
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"flux-operator","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-30T01:35:28Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:resourceset.fluxcd.controlplane.io/name":{},"f:resourceset.fluxcd.controlplane.io/namespace":{},"f:team":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:postBuild":{"f:substituteFrom":{}},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{},"f:namespace":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-30T01:35:29Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-30T01:35:29Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        resourceset.fluxcd.controlplane.io/name: root
        resourceset.fluxcd.controlplane.io/namespace: resourceset-tenants
        team: platform
      name: apps
      namespace: resourceset-tenants--b
      uid: UID_0015
    spec:
      force: false
      interval: 1h
      path: ./tenants/small
      postBuild:
        substituteFrom:
        - kind: ConfigMap
          name: runtime
          optional: false
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
        namespace: resourceset-tenants
      targetNamespace: resourceset-tenants--b
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T01:36:17Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:39979f9264685ea03e17e49b02fb55bf05aeebf1ec42758759f9ea950b05e46b
        firstReconciled: "2026-12-30T01:35:44Z"
        lastReconciled: "2026-12-30T01:36:17Z"
        lastReconciledDuration: 17.305267036s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: resourceset-tenants--b_shop__ConfigMap
          v: v1
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"flux-operator","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-30T01:35:29Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:resourceset.fluxcd.controlplane.io/name":{},"f:resourceset.fluxcd.controlplane.io/namespace":{},"f:team":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:postBuild":{"f:substituteFrom":{}},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{},"f:namespace":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-30T01:35:29Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-30T01:34:39Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: root
      namespace: resourceset-tenants
      uid: UID_0016
    spec:
      force: false
      interval: 1h
      path: ./apps
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
      targetNamespace: resourceset-tenants
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T01:36:08Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:76ff9dc8cd3727fa7789863c4f6254b9870c5eb7143975be23fa6b630bfec74f
        firstReconciled: "2026-12-30T01:35:02Z"
        lastReconciled: "2026-12-30T01:36:08Z"
        lastReconciledDuration: 10.396481171s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: resourceset-tenants_runtime__ConfigMap
          v: v1
        - id: resourceset-tenants_root_fluxcd.controlplane.io_ResourceSet
          v: v1
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-30T01:34:39Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-30T01:34:40Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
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
        kustomize.toolkit.fluxcd.io/namespace: resourceset-tenants
      name: root
      namespace: resourceset-tenants
      uid: UID_0017
    spec:
      commonMetadata:
        labels:
          team: platform
      inputs:
      - folder: small
        tenant: a
      - folder: small
        tenant: b
      resources:
      - apiVersion: v1
        kind: Namespace
        metadata:
          name: resourceset-tenants--<< inputs.tenant >>
      - apiVersion: v1
        kind: ConfigMap
        metadata:
          annotations:
            fluxcd.controlplane.io/copyFrom: resourceset-tenants/runtime
          name: runtime
          namespace: resourceset-tenants--<< inputs.tenant >>
      - apiVersion: v1
        kind: Secret
        metadata:
          annotations:
            fluxcd.controlplane.io/copyFrom: resourceset-tenants/registry
          name: registry
          namespace: resourceset-tenants--<< inputs.tenant >>
      - apiVersion: kustomize.toolkit.fluxcd.io/v1
        kind: Kustomization
        metadata:
          name: apps
          namespace: resourceset-tenants--<< inputs.tenant >>
        spec:
          interval: 1h
          path: ./tenants/<< inputs.folder >>
          postBuild:
            substituteFrom:
            - kind: ConfigMap
              name: runtime
          prune: true
          sourceRef:
            kind: GitRepository
            name: fleet
            namespace: resourceset-tenants
          targetNamespace: resourceset-tenants--<< inputs.tenant >>
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T01:36:51Z"
        message: Reconciliation finished in 17s
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:aae49bf535b620e69d0cbb96a7897fd8a78aae3addcb8733e3f1767b5c3463d7
        firstReconciled: "2026-12-30T01:35:29Z"
        lastReconciled: "2026-12-30T01:36:51Z"
        lastReconciledDuration: 16.952649057s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          inputs: "2"
          resources: "8"
        totalReconciliations: 2
      inventory:
        entries:
        - id: _resourceset-tenants--a__Namespace
          v: v1
        - id: _resourceset-tenants--b__Namespace
          v: v1
        - id: resourceset-tenants--a_runtime__ConfigMap
          v: v1
        - id: resourceset-tenants--b_runtime__ConfigMap
          v: v1
        - id: resourceset-tenants--a_registry__Secret
          v: v1
        - id: resourceset-tenants--b_registry__Secret
          v: v1
        - id: resourceset-tenants--a_apps_kustomize.toolkit.fluxcd.io_Kustomization
          v: v1
        - id: resourceset-tenants--b_apps_kustomize.toolkit.fluxcd.io_Kustomization
          v: v1
      lastAppliedRevision: sha256:aae49bf535b620e69d0cbb96a7897fd8a78aae3addcb8733e3f1767b5c3463d7
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T01:35:01Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{".":{},"f:commonMetadata":{".":{},"f:labels":{".":{},"f:team":{}}},"f:inputs":{},"f:resources":{}}}}'
  - '{"manager":"flux-operator","operation":"Update","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T01:35:03Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"fluxcd.controlplane.io/finalizer\"":{}}}}}'
