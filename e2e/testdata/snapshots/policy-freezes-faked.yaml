# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:4cfe5b24e94781b84d4cfc08d7e64a4886a266e091decd2e0e9990a6ae2b9d5a
objects:
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-29T23:53:25Z"
      labels:
        kubernetes.io/metadata.name: policy-freezes-faked
      name: policy-freezes-faked
      uid: UID_0001
    spec:
      finalizers:
      - kubernetes
    status:
      phase: Active
- object:
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicy
    metadata:
      creationTimestamp: "2026-12-29T23:53:25Z"
      generation: 1
      name: policy-freezes-faked
      uid: UID_0002
    spec:
      failurePolicy: Fail
      matchConstraints:
        matchPolicy: Equivalent
        namespaceSelector:
          matchLabels:
            kubernetes.io/metadata.name: policy-freezes-faked
        objectSelector: {}
        resourceRules:
        - apiGroups:
          - ""
          apiVersions:
          - v1
          operations:
          - UPDATE
          resourceNames:
          - login
          resources:
          - secrets
          scope: '*'
      validations:
      - expression: "false"
        message: It is frozen.
    status: {}
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"admissionregistration.k8s.io/v1","time":"2026-12-29T23:53:25Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:matchConstraints":{},"f:validations":{}}}}'
- object:
    apiVersion: admissionregistration.k8s.io/v1
    kind: ValidatingAdmissionPolicyBinding
    metadata:
      creationTimestamp: "2026-12-29T23:53:25Z"
      generation: 1
      name: policy-freezes-faked
      uid: UID_0003
    spec:
      policyName: policy-freezes-faked
      validationActions:
      - Deny
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"admissionregistration.k8s.io/v1","time":"2026-12-29T23:53:25Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:policyName":{},"f:validationActions":{"v:\"Deny\"":{}}}}}'
- object:
    apiVersion: v1
    data:
      token: cGx1bS1vdHRlci00NzEx
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-29T23:53:28Z"
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: policy-freezes-faked
      name: login
      namespace: policy-freezes-faked
      uid: UID_0004
    type: Opaque
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-29T23:53:28Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:token":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      TOKEN: cGx1bS1vdHRlci00NzEx
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-29T23:53:25Z"
      name: variables
      namespace: policy-freezes-faked
      uid: UID_0005
    type: Opaque
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-29T23:53:25Z","fieldsType":"FieldsV1","fieldsV1":{"f:stringData":{"f:TOKEN":{}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-29T23:53:25Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet
      namespace: policy-freezes-faked
      uid: UID_0006
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/policy-freezes-faked
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-29T23:53:25Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-29T23:53:25Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-29T23:53:25Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet-staging
      namespace: policy-freezes-faked
      uid: UID_0007
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/policy-freezes-faked
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-29T23:53:25Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-29T23:53:25Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-29T23:53:25Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: root
      namespace: policy-freezes-faked
      uid: UID_0008
    spec:
      force: false
      interval: 1h
      path: ./apps
      postBuild:
        substituteFrom:
        - kind: Secret
          name: variables
          optional: false
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
      targetNamespace: policy-freezes-faked
    status:
      conditions:
      - lastTransitionTime: "2026-12-29T23:53:30Z"
        message: Detecting drift for revision main@sha1:MAIN_COMMIT_1
          with a timeout of 59m30s
        observedGeneration: 1
        reason: ProgressingWithRetry
        status: "True"
        type: Reconciling
      - lastTransitionTime: "2026-12-29T23:53:30Z"
        message: |
          Secret/policy-freezes-faked/login dry-run failed (Invalid): secrets "login" is forbidden: ValidatingAdmissionPolicy 'policy-freezes-faked' with binding 'policy-freezes-faked' denied request: It is frozen.
        observedGeneration: 1
        reason: ReconciliationFailed
        status: "False"
        type: Ready
      history:
      - digest: sha256:18b193b19e67ba651588eb2276655da538d1fca185c010a552a720c9f32cbba4
        firstReconciled: "2026-12-29T23:53:29Z"
        lastReconciled: "2026-12-29T23:53:30Z"
        lastReconciledDuration: 577.593898ms
        lastReconciledStatus: ReconciliationFailed
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      - digest: sha256:18b193b19e67ba651588eb2276655da538d1fca185c010a552a720c9f32cbba4
        firstReconciled: "2026-12-29T23:53:28Z"
        lastReconciled: "2026-12-29T23:53:28Z"
        lastReconciledDuration: 1.319668115s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 1
      inventory:
        entries:
        - id: policy-freezes-faked_login__Secret
          v: v1
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-29T23:53:25Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:path":{},"f:postBuild":{"f:substituteFrom":{}},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-29T23:53:25Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
