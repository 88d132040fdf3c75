# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:10d4dc58035ea504e95d228270727b6b14b74f122d27204d0973880fe880fb59
objects:
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-30T02:13:01Z"
      labels:
        kubernetes.io/metadata.name: provided
      name: provided
      uid: UID_0001
    spec:
      finalizers:
      - kubernetes
    status:
      phase: Active
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-30T02:13:01Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet
      namespace: provided
      uid: UID_0002
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/provided
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T02:13:01Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T02:13:02Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-30T02:13:02Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet-staging
      namespace: provided
      uid: UID_0003
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/provided
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T02:13:02Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T02:13:02Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-30T02:13:02Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: root
      namespace: provided
      uid: UID_0004
    spec:
      force: false
      interval: 1h
      path: ./apps
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
      targetNamespace: provided
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T02:13:18Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:26b97373445ec16e8b6d9c463a92631c1c5a473aef59c6942a4edb146fa18ae0
        firstReconciled: "2026-12-30T02:13:12Z"
        lastReconciled: "2026-12-30T02:13:18Z"
        lastReconciledDuration: 3.872964664s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: provided_tagged_fluxcd.controlplane.io_ResourceSet
          v: v1
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-30T02:13:02Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-30T02:13:02Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: fluxcd.controlplane.io/v1
    kind: ResourceSetInputProvider
    metadata:
      annotations:
        fluxcd.controlplane.io/reconcile: disabled
      creationTimestamp: "2026-12-30T02:13:01Z"
      finalizers:
      - fluxcd.controlplane.io/finalizer
      generation: 1
      name: tags
      namespace: provided
      uid: UID_0005
    spec:
      type: OCIArtifactTag
      url: oci://LAB_HOST/provided/app
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T02:13:01Z"
        message: Initialized with reconciliation suspended
        observedGeneration: 1
        reason: ReconciliationDisabled
        status: "True"
        type: Ready
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T02:13:01Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:fluxcd.controlplane.io/reconcile":{}}},"f:spec":{".":{},"f:type":{},"f:url":{}}}}'
  - '{"manager":"flux-operator","operation":"Update","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T02:13:02Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"fluxcd.controlplane.io/finalizer\"":{}}}}}'
- object:
    apiVersion: fluxcd.controlplane.io/v1
    kind: ResourceSet
    metadata:
      creationTimestamp: "2026-12-30T02:13:12Z"
      finalizers:
      - fluxcd.controlplane.io/finalizer
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: provided
      name: tagged
      namespace: provided
      uid: UID_0006
    spec:
      inputsFrom:
      - name: tags
      resourcesTemplate: '# nothing yet'
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T02:13:19Z"
        message: Reconciliation finished in 277ms
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
        firstReconciled: "2026-12-30T02:13:13Z"
        lastReconciled: "2026-12-30T02:13:19Z"
        lastReconciledDuration: 277.150221ms
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          inputs: "0"
          resources: "0"
        totalReconciliations: 2
      inventory:
        entries: []
      lastAppliedRevision: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T02:13:12Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{".":{},"f:inputsFrom":{},"f:resourcesTemplate":{}}}}'
  - '{"manager":"flux-operator","operation":"Update","apiVersion":"fluxcd.controlplane.io/v1","time":"2026-12-30T02:13:12Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"fluxcd.controlplane.io/finalizer\"":{}}}}}'
