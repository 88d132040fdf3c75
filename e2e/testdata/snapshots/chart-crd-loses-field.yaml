# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:558363f31a2151f015b7900c8771f40a4a644ce1406d6fa055f087b7286cb394
objects:
- object:
    apiVersion: apiextensions.k8s.io/v1
    kind: CustomResourceDefinition
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: chart-crd-loses-field
      creationTimestamp: "2026-12-29T22:32:35Z"
      generation: 1
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: chart-crd-loses-field
      name: gadgets.chart-crd-loses-field.fleets.example.com
      uid: UID_0001
    spec:
      conversion:
        strategy: None
      group: chart-crd-loses-field.fleets.example.com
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
                  tier:
                    type: string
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
      - lastTransitionTime: "2026-12-29T22:32:35Z"
        message: no conflicts found
        reason: NoConflicts
        status: "True"
        type: NamesAccepted
      - lastTransitionTime: "2026-12-29T22:32:36Z"
        message: the initial names have been accepted
        reason: InitialNamesAccepted
        status: "True"
        type: Established
      storedVersions:
      - v1
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"apiextensions.k8s.io/v1","time":"2026-12-29T22:32:35Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:group":{},"f:names":{"f:kind":{},"f:plural":{}},"f:scope":{},"f:versions":{}}}}'
  - '{"manager":"kube-apiserver","operation":"Update","apiVersion":"apiextensions.k8s.io/v1","time":"2026-12-29T22:32:36Z","fieldsType":"FieldsV1","fieldsV1":{"f:status":{"f:acceptedNames":{"f:kind":{},"f:listKind":{},"f:plural":{},"f:singular":{}},"f:conditions":{"k:{\"type\":\"Established\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}},"k:{\"type\":\"NamesAccepted\"}":{".":{},"f:lastTransitionTime":{},"f:message":{},"f:reason":{},"f:status":{},"f:type":{}}}}},"subresource":"status"}'
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-29T22:31:55Z"
      labels:
        kubernetes.io/metadata.name: chart-crd-loses-field
      name: chart-crd-loses-field
      uid: UID_0002
    spec:
      finalizers:
      - kubernetes
    status:
      phase: Active
- object:
    apiVersion: chart-crd-loses-field.fleets.example.com/v1
    kind: Gadget
    metadata:
      creationTimestamp: "2026-12-29T22:33:12Z"
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: users
        kustomize.toolkit.fluxcd.io/namespace: chart-crd-loses-field
      name: main
      namespace: chart-crd-loses-field
      uid: UID_0003
    spec:
      size: 1
      tier: gold
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"chart-crd-loses-field.fleets.example.com/v1","time":"2026-12-29T22:33:12Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:size":{},"f:tier":{}}}}'
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-29T22:32:33Z"
      labels:
        modifiedAt: "1798583555"
        name: app
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.app.v1
      namespace: chart-crd-loses-field
      uid: UID_0004
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-29T22:32:35Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: app
        version: 1.0.0
      modtime: "2026-12-29T22:32:21Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogYXBpZXh0ZW5zaW9ucy5rOHMuaW8vdjEKa2luZDogQ3VzdG9tUmVzb3VyY2VEZWZpbml0aW9uCm1ldGFkYXRhOiB7bmFtZTogZ2FkZ2V0cy5jaGFydC1jcmQtbG9zZXMtZmllbGQuZmxlZXRzLmV4YW1wbGUuY29tfQpzcGVjOgogIGdyb3VwOiBjaGFydC1jcmQtbG9zZXMtZmllbGQuZmxlZXRzLmV4YW1wbGUuY29tCiAgc2NvcGU6IE5hbWVzcGFjZWQKICBuYW1lczoge2tpbmQ6IEdhZGdldCwgcGx1cmFsOiBnYWRnZXRzfQogIHZlcnNpb25zOgogIC0gbmFtZTogdjEKICAgIHNlcnZlZDogdHJ1ZQogICAgc3RvcmFnZTogdHJ1ZQogICAgc2NoZW1hOgogICAgICBvcGVuQVBJVjNTY2hlbWE6CiAgICAgICAgdHlwZTogb2JqZWN0CiAgICAgICAgcHJvcGVydGllczoKICAgICAgICAgIHNwZWM6IHt0eXBlOiBvYmplY3QsIHByb3BlcnRpZXM6IHtzaXplOiB7dHlwZTogaW50ZWdlcn0sIHRpZXI6IHt0eXBlOiBzdHJpbmd9fX0K
        modtime: "2026-12-29T22:32:21Z"
        name: templates/crd.yaml
      values: null
    info:
      description: Install complete
      first_deployed: "2026-12-29T22:32:31.903453214Z"
      last_deployed: "2026-12-29T22:32:31.903453214Z"
      status: deployed
    manifest: |+
      ---
      # Source: app/templates/crd.yaml
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: chart-crd-loses-field
        name: gadgets.chart-crd-loses-field.fleets.example.com
      spec:
        group: chart-crd-loses-field.fleets.example.com
        names:
          kind: Gadget
          plural: gadgets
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
                    tier:
                      type: string
                  type: object
              type: object
          served: true
          storage: true

    name: app
    namespace: chart-crd-loses-field
    version: 1
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-29T22:31:55Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet
      namespace: chart-crd-loses-field
      uid: UID_0005
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/chart-crd-loses-field
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-29T22:31:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-29T22:31:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-29T22:31:55Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet-staging
      namespace: chart-crd-loses-field
      uid: UID_0006
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/chart-crd-loses-field
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-29T22:31:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-29T22:31:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-29T22:32:06Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: chart-crd-loses-field
      name: kinds
      namespace: chart-crd-loses-field
      uid: UID_0007
    spec:
      force: false
      interval: 1h
      path: ./kinds
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
      targetNamespace: chart-crd-loses-field
    status:
      conditions:
      - lastTransitionTime: "2026-12-29T22:33:42Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:a19f756bab8fcddc406281b00d4c9af94f103b7d23a69ff8a562aa3280bfefc2
        firstReconciled: "2026-12-29T22:32:12Z"
        lastReconciled: "2026-12-29T22:33:41Z"
        lastReconciledDuration: 7.589413867s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 3
      inventory:
        entries:
        - id: chart-crd-loses-field_app_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-29T22:32:06Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-29T22:32:06Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-29T22:31:55Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: root
      namespace: chart-crd-loses-field
      uid: UID_0008
    spec:
      force: false
      interval: 1h
      path: ./apps
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
      targetNamespace: chart-crd-loses-field
    status:
      conditions:
      - lastTransitionTime: "2026-12-29T22:33:46Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:2c3e467334ce708a93831a4bc9885772b2b3ee05757e5587e96682ba9e6b0b70
        firstReconciled: "2026-12-29T22:32:06Z"
        lastReconciled: "2026-12-29T22:33:46Z"
        lastReconciledDuration: 11.286324359s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 3
      inventory:
        entries:
        - id: chart-crd-loses-field_kinds_kustomize.toolkit.fluxcd.io_Kustomization
          v: v1
        - id: chart-crd-loses-field_users_kustomize.toolkit.fluxcd.io_Kustomization
          v: v1
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-29T22:31:55Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-29T22:31:56Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-29T22:32:06Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: chart-crd-loses-field
      name: users
      namespace: chart-crd-loses-field
      uid: UID_0009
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
      targetNamespace: chart-crd-loses-field
    status:
      conditions:
      - lastTransitionTime: "2026-12-29T22:34:09Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:57be6269575c4f3e0679cc56402e736167f6f00e9a0fd5a5bca2af0497fe38bd
        firstReconciled: "2026-12-29T22:33:12Z"
        lastReconciled: "2026-12-29T22:34:09Z"
        lastReconciledDuration: 17.769293016s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      - digest: sha256:57be6269575c4f3e0679cc56402e736167f6f00e9a0fd5a5bca2af0497fe38bd
        firstReconciled: "2026-12-29T22:32:30Z"
        lastReconciled: "2026-12-29T22:32:30Z"
        lastReconciledDuration: 14.584857371s
        lastReconciledStatus: ReconciliationFailed
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 1
      inventory:
        entries:
        - id: chart-crd-loses-field_main_chart-crd-loses-field.fleets.example.com_Gadget
          v: v1
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-29T22:32:06Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:dependsOn":{},"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-29T22:32:06Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    app/Chart.yaml: |
      apiVersion: v2
      name: app
      version: 1.0.0
    app/templates/crd.yaml: |
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata: {name: gadgets.chart-crd-loses-field.fleets.example.com}
      spec:
        group: chart-crd-loses-field.fleets.example.com
        scope: Namespaced
        names: {kind: Gadget, plural: gadgets}
        versions:
        - name: v1
          served: true
          storage: true
          schema:
            openAPIV3Schema:
              type: object
              properties:
                spec: {type: object, properties: {size: {type: integer}, tier: {type: string}}}
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata:
      creationTimestamp: "2026-12-29T22:32:15Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: chart-crd-loses-field
      name: chart-crd-loses-field-app
      namespace: chart-crd-loses-field
      uid: UID_0010
    spec:
      chart: ./charts/app
      interval: 1h0m0s
      reconcileStrategy: ChartVersion
      sourceRef:
        kind: GitRepository
        name: fleet
      version: '*'
    status:
      artifact:
        lastUpdateTime: "2026-12-29T22:32:22Z"
        path: helmchart/chart-crd-loses-field/chart-crd-loses-field-app/app-1.0.0.tgz
        revision: 1.0.0
        url: http://ARTIFACT_HOST/helmchart/chart-crd-loses-field/chart-crd-loses-field-app/app-1.0.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-29T22:32:23Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-29T22:32:22Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: app
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_1
      url: http://ARTIFACT_HOST/helmchart/chart-crd-loses-field/chart-crd-loses-field-app/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-29T22:32:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-29T22:32:16Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-29T22:32:12Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: kinds
        kustomize.toolkit.fluxcd.io/namespace: chart-crd-loses-field
      name: app
      namespace: chart-crd-loses-field
      uid: UID_0011
    spec:
      chart:
        spec:
          chart: ./charts/app
          reconcileStrategy: ChartVersion
          sourceRef:
            kind: GitRepository
            name: fleet
          version: '*'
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
      - lastTransitionTime: "2026-12-29T22:32:36Z"
        message: Helm install succeeded for release chart-crd-loses-field/app.v1 with
          chart app@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-29T22:32:36Z"
        message: Helm install succeeded for release chart-crd-loses-field/app.v1 with
          chart app@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: chart-crd-loses-field/chart-crd-loses-field-app
      history:
      - action: install
        apiVersion: v2
        chartName: app
        chartVersion: 1.0.0
        configDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
        digest: sha256:60b45446d4ea60e523245e1bb12b2da0e25c7f2a6f17a1c1e1aef2af0b5f9c71
        firstDeployed: "2026-12-29T22:32:31Z"
        lastDeployed: "2026-12-29T22:32:31Z"
        name: app
        namespace: chart-crd-loses-field
        status: deployed
        version: 1
      inventory:
        entries:
        - id: _gadgets.chart-crd-loses-field.fleets.example.com_apiextensions.k8s.io_CustomResourceDefinition
          v: v1
      lastAttemptedConfigDigest: sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 8.370974378s
      lastAttemptedRevision: 1.0.0
      observedGeneration: 1
      storageNamespace: chart-crd-loses-field
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-29T22:32:12Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:uninstall":{"f:disableWait":{}},"f:upgrade":{"f:disableWait":{}}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-29T22:32:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
