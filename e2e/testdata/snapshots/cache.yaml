# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:112adc6e5a2c8658a1108adbca4fb889de73e88cf230361055e13a6d8dbb12de
objects:
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-25T10:36:52Z"
      labels:
        kubernetes.io/metadata.name: cache
      name: cache
      uid: UID_0001
    spec:
      finalizers:
      - kubernetes
    status:
      phase: Active
- object:
    apiVersion: v1
    data:
      zone: one
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-25T10:36:53Z"
      name: looked-up
      namespace: cache
      uid: UID_0002
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:36:53Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:zone":{}}}}'
- object:
    apiVersion: v1
    data:
      memory: 1Gi
      region: north
      widgets: absent
      zone: one
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: cache
      creationTimestamp: "2026-12-25T10:37:05Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: cache
      name: settings
      namespace: cache
      uid: UID_0003
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:37:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:memory":{},"f:region":{},"f:widgets":{},"f:zone":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      values.yaml: 'region: north'
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-25T10:36:53Z"
      name: values
      namespace: cache
      uid: UID_0004
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:36:53Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:values.yaml":{}}}}'
- object:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: Role
    metadata:
      creationTimestamp: "2026-12-25T10:36:52Z"
      name: deployer
      namespace: cache
      uid: UID_0005
    rules:
    - apiGroups:
      - ""
      resources:
      - configmaps
      - secrets
      verbs:
      - '*'
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T10:36:52Z","fieldsType":"FieldsV1","fieldsV1":{"f:rules":{}}}'
- object:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata:
      creationTimestamp: "2026-12-25T10:36:52Z"
      name: deployer
      namespace: cache
      uid: UID_0006
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: Role
      name: deployer
    subjects:
    - kind: ServiceAccount
      name: deployer
      namespace: cache
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T10:36:52Z","fieldsType":"FieldsV1","fieldsV1":{"f:roleRef":{},"f:subjects":{}}}'
- object:
    apiVersion: v1
    data:
      password: Zmlyc3QtcGFzc3dvcmQ=
    kind: Secret
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: cache
      creationTimestamp: "2026-12-25T10:37:05Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: cache
      name: login
      namespace: cache
      uid: UID_0007
    type: Opaque
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:37:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:password":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:37:05Z"
      labels:
        modifiedAt: "1798195025"
        name: app
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.app.v1
      namespace: cache
      uid: UID_0008
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-25T10:37:05Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: app
        version: 1.0.0
      modtime: "2026-12-25T10:37:01Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnTWFwCm1ldGFkYXRhOgogIG5hbWU6IHNldHRpbmdzCmRhdGE6CiAgbWVtb3J5OiB7eyAuVmFsdWVzLm1lbW9yeSB9fQogIHJlZ2lvbjoge3sgLlZhbHVlcy5yZWdpb24gfX0KICB6b25lOiB7eyAobG9va3VwICJ2MSIgIkNvbmZpZ01hcCIgLlJlbGVhc2UuTmFtZXNwYWNlICJsb29rZWQtdXAiKS5kYXRhLnpvbmUgfX0KICB3aWRnZXRzOiB7eyAuQ2FwYWJpbGl0aWVzLkFQSVZlcnNpb25zLkhhcyAiY2FjaGUuZXhhbXBsZS5jb20vdjEiIHwgdGVybmFyeSAic2VydmVkIiAiYWJzZW50IiB9fQotLS0KYXBpVmVyc2lvbjogdjEKa2luZDogU2VjcmV0Cm1ldGFkYXRhOgogIG5hbWU6IGxvZ2luCmRhdGE6CiAgcGFzc3dvcmQ6IHt7IGI2NGVuYyAuVmFsdWVzLnBhc3N3b3JkIH19Cg==
        modtime: "2026-12-25T10:37:01Z"
        name: templates/settings.yaml
      values: null
    config:
      memory: 1Gi
      password: first-password
      region: north
    info:
      description: Install complete
      first_deployed: "2026-12-25T10:37:02.703091038Z"
      last_deployed: "2026-12-25T10:37:02.703091038Z"
      status: deployed
    manifest: |+
      ---
      # Source: app/templates/settings.yaml
      apiVersion: v1
      data:
        password: Zmlyc3QtcGFzc3dvcmQ=
      kind: Secret
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: cache
        name: login

      ---
      # Source: app/templates/settings.yaml
      apiVersion: v1
      data:
        memory: 1Gi
        region: north
        widgets: absent
        zone: one
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: cache
        name: settings

    name: app
    namespace: cache
    version: 1
- object:
    apiVersion: v1
    data:
      values.yaml: cGFzc3dvcmQ6IGZpcnN0LXBhc3N3b3Jk
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:36:53Z"
      name: values
      namespace: cache
      uid: UID_0009
    type: Opaque
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:36:53Z","fieldsType":"FieldsV1","fieldsV1":{"f:stringData":{"f:values.yaml":{}}}}'
- object:
    apiVersion: v1
    kind: ServiceAccount
    metadata:
      creationTimestamp: "2026-12-25T10:36:52Z"
      name: deployer
      namespace: cache
      uid: UID_0010
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-25T10:36:52Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet
      namespace: cache
      uid: UID_0011
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/cache
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:36:52Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:36:52Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-25T10:36:52Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet-staging
      namespace: cache
      uid: UID_0012
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/cache
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:36:52Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:36:52Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-25T10:36:52Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: root
      namespace: cache
      uid: UID_0013
    spec:
      force: false
      interval: 1h
      path: ./apps
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
      targetNamespace: cache
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T10:37:09Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:22b0d8662594ae744288ad8810bc5c317687d837a3465f306564372c9026eea3
        firstReconciled: "2026-12-25T10:36:58Z"
        lastReconciled: "2026-12-25T10:37:09Z"
        lastReconciledDuration: 2.797073447s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: cache_app_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T10:36:52Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T10:36:52Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    app/Chart.yaml: |
      apiVersion: v2
      name: app
      version: 1.0.0
    app/templates/settings.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: settings
      data:
        memory: {{ .Values.memory }}
        region: {{ .Values.region }}
        zone: {{ (lookup "v1" "ConfigMap" .Release.Namespace "looked-up").data.zone }}
        widgets: {{ .Capabilities.APIVersions.Has "cache.example.com/v1" | ternary "served" "absent" }}
      ---
      apiVersion: v1
      kind: Secret
      metadata:
        name: login
      data:
        password: {{ b64enc .Values.password }}
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata:
      creationTimestamp: "2026-12-25T10:36:59Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: cache
      name: cache-app
      namespace: cache
      uid: UID_0014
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
        lastUpdateTime: "2026-12-25T10:37:01Z"
        path: helmchart/cache/cache-app/app-1.0.0.tgz
        revision: 1.0.0
        url: http://ARTIFACT_HOST/helmchart/cache/cache-app/app-1.0.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-25T10:37:01Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T10:37:01Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: app
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_1
      url: http://ARTIFACT_HOST/helmchart/cache/cache-app/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:36:59Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:36:59Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-25T10:36:58Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: cache
      name: app
      namespace: cache
      uid: UID_0015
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
      serviceAccountName: deployer
      upgrade:
        disableWait: true
      values:
        memory: 1Gi
      valuesFrom:
      - kind: ConfigMap
        name: values
      - kind: Secret
        name: values
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T10:37:05Z"
        message: Helm install succeeded for release cache/app.v1 with chart app@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T10:37:05Z"
        message: Helm install succeeded for release cache/app.v1 with chart app@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: cache/cache-app
      history:
      - action: install
        apiVersion: v2
        chartName: app
        chartVersion: 1.0.0
        configDigest: sha256:60a89af57b367dfb302cd8563c42814751782e91b3d0244c402e583bffc659f2
        digest: sha256:b3d12c225ff6d6685384aaadca58f46fc97210f0f349798a7b46f4bc5618a9c8
        firstDeployed: "2026-12-25T10:37:02Z"
        lastDeployed: "2026-12-25T10:37:02Z"
        name: app
        namespace: cache
        status: deployed
        version: 1
      inventory:
        entries:
        - id: cache_login__Secret
          v: v1
        - id: cache_settings__ConfigMap
          v: v1
      lastAttemptedConfigDigest: sha256:60a89af57b367dfb302cd8563c42814751782e91b3d0244c402e583bffc659f2
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 2.984926653s
      lastAttemptedRevision: 1.0.0
      observedGeneration: 1
      storageNamespace: cache
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T10:36:58Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:serviceAccountName":{},"f:upgrade":{"f:disableWait":{}},"f:values":{"f:memory":{}},"f:valuesFrom":{}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T10:36:58Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
