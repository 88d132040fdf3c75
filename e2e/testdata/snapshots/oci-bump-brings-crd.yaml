# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:b54b871f53bb502ab7c68cabe68a613a72dad9b89cb8c88f721c4ed75df35af8
objects:
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-29T21:41:10Z"
      labels:
        kubernetes.io/metadata.name: oci-bump-brings-crd
      name: oci-bump-brings-crd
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
      annotations:
        meta.helm.sh/release-name: operator
        meta.helm.sh/release-namespace: oci-bump-brings-crd
      creationTimestamp: "2026-12-29T21:41:15Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: operator
        helm.toolkit.fluxcd.io/namespace: oci-bump-brings-crd
      name: operator
      namespace: oci-bump-brings-crd
      uid: UID_0002
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-29T21:41:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:a":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-29T21:41:15Z"
      labels:
        modifiedAt: "1798580476"
        name: operator
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.operator.v1
      namespace: oci-bump-brings-crd
      uid: UID_0003
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-29T21:41:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: operator
        version: 1.0.0+20c17644b3ab
      modtime: "1970-01-01T00:00:00Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnTWFwCm1ldGFkYXRhOiB7bmFtZTogb3BlcmF0b3J9CmRhdGE6IHthOiBvbmV9Cg==
        modtime: "1970-01-01T00:00:00Z"
        name: templates/notes.yaml
      values: null
    info:
      description: Install complete
      first_deployed: "2026-12-29T21:41:14.399069878Z"
      last_deployed: "2026-12-29T21:41:14.399069878Z"
      status: deployed
    manifest: |+
      ---
      # Source: operator/templates/notes.yaml
      apiVersion: v1
      data:
        a: one
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: operator
          helm.toolkit.fluxcd.io/namespace: oci-bump-brings-crd
        name: operator

    name: operator
    namespace: oci-bump-brings-crd
    version: 1
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-29T21:41:10Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet
      namespace: oci-bump-brings-crd
      uid: UID_0004
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/oci-bump-brings-crd
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-29T21:41:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-29T21:41:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-29T21:41:10Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet-staging
      namespace: oci-bump-brings-crd
      uid: UID_0005
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/oci-bump-brings-crd
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-29T21:41:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-29T21:41:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-29T21:41:10Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: root
      namespace: oci-bump-brings-crd
      uid: UID_0006
    spec:
      force: false
      interval: 1h
      path: ./apps
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
      targetNamespace: oci-bump-brings-crd
    status:
      conditions:
      - lastTransitionTime: "2026-12-29T21:41:19Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:5979bd5ab8a493349bd63442fac61722a5938791aff818b067fb43d19ce7ee66
        firstReconciled: "2026-12-29T21:41:12Z"
        lastReconciled: "2026-12-29T21:41:19Z"
        lastReconciledDuration: 1.873355488s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: oci-bump-brings-crd_operator_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
        - id: oci-bump-brings-crd_operator_source.toolkit.fluxcd.io_OCIRepository
          v: v1
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-29T21:41:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-29T21:41:10Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: OCIRepository
    metadata:
      creationTimestamp: "2026-12-29T21:41:11Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: oci-bump-brings-crd
      name: operator
      namespace: oci-bump-brings-crd
      uid: UID_0007
    spec:
      insecure: true
      interval: 1h
      layerSelector:
        mediaType: application/vnd.cncf.helm.chart.content.v1.tar+gzip
        operation: copy
      provider: generic
      ref:
        tag: 1.0.0
      timeout: 60s
      url: oci://LAB_HOST/oci-bump-brings-crd/operator
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-29T21:41:11Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:insecure":{},"f:interval":{},"f:layerSelector":{"f:mediaType":{},"f:operation":{}},"f:ref":{"f:tag":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-29T21:41:12Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-29T21:41:11Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: oci-bump-brings-crd
      name: operator
      namespace: oci-bump-brings-crd
      uid: UID_0008
    spec:
      chartRef:
        kind: OCIRepository
        name: operator
      install:
        disableWait: true
      interval: 1h
      uninstall:
        deletionPropagation: background
        disableWait: true
      upgrade:
        disableWait: true
    status:
      conditions:
      - lastTransitionTime: "2026-12-29T21:41:16Z"
        message: Helm install succeeded for release oci-bump-brings-crd/operator.v1
          with chart operator@1.0.0+20c17644b3ab
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-29T21:41:16Z"
        message: Helm install succeeded for release oci-bump-brings-crd/operator.v1
          with chart operator@1.0.0+20c17644b3ab
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      history:
      - action: install
        apiVersion: v2
        chartName: operator
        chartVersion: 1.0.0+20c17644b3ab
        configDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
        digest: sha256:8fb963c2ad2cb7802ae81edead4d19b610964bc301da272dac5db9ca7768d662
        firstDeployed: "2026-12-29T21:41:14Z"
        lastDeployed: "2026-12-29T21:41:14Z"
        name: operator
        namespace: oci-bump-brings-crd
        ociDigest: sha256:20c17644b3abde3f8387075aaa8ff0dd68a8a13705438bb06fd4133972359901
        status: deployed
        version: 1
      inventory:
        entries:
        - id: oci-bump-brings-crd_operator__ConfigMap
          v: v1
      lastAttemptedConfigDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 2.284232649s
      lastAttemptedRevision: 1.0.0+20c17644b3ab
      lastAttemptedRevisionDigest: sha256:20c17644b3abde3f8387075aaa8ff0dd68a8a13705438bb06fd4133972359901
      observedGeneration: 1
      storageNamespace: oci-bump-brings-crd
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-29T21:41:11Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chartRef":{"f:kind":{},"f:name":{}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:uninstall":{"f:disableWait":{}},"f:upgrade":{"f:disableWait":{}}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-29T21:41:11Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
