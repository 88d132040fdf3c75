# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:901efd49ddc919581dde4b413fa3bcab7dd1e247b18d85a464e0225b471c5e69
objects:
- object:
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata:
      creationTimestamp: "2026-12-29T21:39:53Z"
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: kinds
        kustomize.toolkit.fluxcd.io/namespace: crd-gains-field-apart
      name: gadgets.crd-gains-field-apart.fleets.example.com
      uid: UID_0001
    spec:
      conversion:
        strategy: None
      group: crd-gains-field-apart.fleets.example.com
      names:
        kind: Gadget
        listKind: GadgetList
        plural: gadgets
        singular: gadget
      scope: Namespaced
      versions:
      - name: v1
        schema:
          openAPIV3Schema:
            properties:
              spec:
                properties:
                  size:
                    type: integer
                type: object
            type: object
        served: true
        storage: true
    status:
      acceptedNames:
        kind: Gadget
        listKind: GadgetList
        plural: gadgets
        singular: gadget
      conditions:
      - lastTransitionTime: "2026-12-29T21:39:53Z"
        message: no conflicts found
        reason: NoConflicts
        status: "True"
        type: NamesAccepted
      - lastTransitionTime: "2026-12-29T21:39:53Z"
        message: the initial names have been accepted
        reason: InitialNamesAccepted
        status: "True"
        type: Established
      storedVersions:
      - v1
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"apiextensions.k8s.io/v1","time":"2026-12-29T21:39:53Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:group":{},"f:names":{"f:kind":{},"f:plural":{}},"f:scope":{},"f:versions":{}}}}'
  - '{"manager":"kube-apiserver","operation":"Update","apiVersion":"apiextensions.k8s.io/v1","time":"2026-12-29T21:39:53Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:acceptedNames":{"f:kind":{},"f:listKind":{},"f:plural":{},"f:singular":{}},"f:conditions":{"k:{\"type\":\"Established\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"NamesAccepted\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}}}},"subresource":"status"}'
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-29T21:39:40Z"
      labels:
        kubernetes.io/metadata.name: crd-gains-field-apart
      name: crd-gains-field-apart
      uid: UID_0002
    spec:
      finalizers:
      - kubernetes
    status:
      phase: Active
- object:
    apiVersion: crd-gains-field-apart.fleets.example.com/v1
    kind: Gadget
    metadata:
      creationTimestamp: "2026-12-29T21:39:57Z"
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: users
        kustomize.toolkit.fluxcd.io/namespace: crd-gains-field-apart
      name: main
      namespace: crd-gains-field-apart
      uid: UID_0003
    spec:
      size: 1
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"crd-gains-field-apart.fleets.example.com/v1","time":"2026-12-29T21:39:57Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:size":{}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-29T21:39:40Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet
      namespace: crd-gains-field-apart
      uid: UID_0004
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/crd-gains-field-apart
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-29T21:39:40Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-29T21:39:40Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-29T21:39:41Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet-staging
      namespace: crd-gains-field-apart
      uid: UID_0005
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/crd-gains-field-apart
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-29T21:39:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-29T21:39:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-29T21:39:48Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: crd-gains-field-apart
      name: kinds
      namespace: crd-gains-field-apart
      uid: UID_0006
    spec:
      force: false
      interval: 1h
      path: ./kinds
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
      targetNamespace: crd-gains-field-apart
    status:
      conditions:
      - lastTransitionTime: "2026-12-29T21:40:00Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:5a51133272c47ff575c3a73b12af904594450729684dc50f41f806681f526cfe
        firstReconciled: "2026-12-29T21:39:55Z"
        lastReconciled: "2026-12-29T21:40:00Z"
        lastReconciledDuration: 2.320362261s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: _gadgets.crd-gains-field-apart.fleets.example.com_apiextensions.k8s.io_CustomResourceDefinition
          v: v1
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-29T21:39:48Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-29T21:39:48Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-29T21:39:41Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: root
      namespace: crd-gains-field-apart
      uid: UID_0007
    spec:
      force: false
      interval: 1h
      path: ./apps
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
      targetNamespace: crd-gains-field-apart
    status:
      conditions:
      - lastTransitionTime: "2026-12-29T21:40:01Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:ac9f164e3d7752cc436128fdc78221297035ab4492ea57b95c2299500f76d142
        firstReconciled: "2026-12-29T21:39:48Z"
        lastReconciled: "2026-12-29T21:40:01Z"
        lastReconciledDuration: 2.930453445s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: crd-gains-field-apart_kinds_kustomize.toolkit.fluxcd.io_Kustomization
          v: v1
        - id: crd-gains-field-apart_users_kustomize.toolkit.fluxcd.io_Kustomization
          v: v1
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-29T21:39:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-29T21:39:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-29T21:39:48Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: crd-gains-field-apart
      name: users
      namespace: crd-gains-field-apart
      uid: UID_0008
    spec:
      dependsOn:
      - name: kinds
      force: false
      interval: 1h
      path: ./users
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
      targetNamespace: crd-gains-field-apart
    status:
      conditions:
      - lastTransitionTime: "2026-12-29T21:40:03Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:f50eb48a006f57bce81704ee0d81ecd6c050daf8ed384589b901b914f9257098
        firstReconciled: "2026-12-29T21:39:57Z"
        lastReconciled: "2026-12-29T21:40:03Z"
        lastReconciledDuration: 2.885799264s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: crd-gains-field-apart_main_crd-gains-field-apart.fleets.example.com_Gadget
          v: v1
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-29T21:39:48Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:dependsOn":{},"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-29T21:39:48Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
