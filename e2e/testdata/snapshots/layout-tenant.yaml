# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:7775266b251c7ff5bc051c554d62f134f0a47158b50f8fccf3c1691190f5bf59
objects:
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-25T10:29:15Z"
      labels:
        kubernetes.io/metadata.name: layout-tenant
      name: layout-tenant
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
      creationTimestamp: "2026-12-25T10:29:30Z"
      labels:
        kubernetes.io/metadata.name: layout-tenant--team
        kustomize.toolkit.fluxcd.io/name: tenants
        kustomize.toolkit.fluxcd.io/namespace: layout-tenant
      name: layout-tenant--team
      uid: UID_0002
    spec:
      finalizers:
      - kubernetes
    status:
      phase: Active
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:29:30Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{}}}'
- object:
    apiVersion: v1
    data:
      host: old.example.com
      level: info
      version: 1.0.0
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: layout-tenant--team
      creationTimestamp: "2026-12-25T10:29:47Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: layout-tenant--team
      name: app-settings
      namespace: layout-tenant--team
      uid: UID_0003
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:29:47Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:host":{},"f:level":{},"f:version":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: RoleBinding
    metadata:
      creationTimestamp: "2026-12-25T10:29:31Z"
      labels:
        kustomize.toolkit.fluxcd.io/name: tenants
        kustomize.toolkit.fluxcd.io/namespace: layout-tenant
      name: team
      namespace: layout-tenant--team
      uid: UID_0004
    roleRef:
      apiGroup: rbac.authorization.k8s.io
      kind: ClusterRole
      name: cluster-admin
    subjects:
    - kind: ServiceAccount
      name: team
      namespace: layout-tenant--team
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"rbac.authorization.k8s.io/v1","time":"2026-12-25T10:29:31Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:roleRef":{},"f:subjects":{}}}'
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:29:46Z"
      labels:
        modifiedAt: "1798194587"
        name: app
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.app.v1
      namespace: layout-tenant--team
      uid: UID_0005
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-25T10:29:47Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: app
        version: 1.0.0
      modtime: "1970-01-01T00:00:00Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnTWFwCm1ldGFkYXRhOgogIG5hbWU6IHt7IC5SZWxlYXNlLk5hbWUgfX0tc2V0dGluZ3MKZGF0YToKICBob3N0OiB7eyAuVmFsdWVzLmhvc3QgfX0KICBsZXZlbDoge3sgLlZhbHVlcy5sZXZlbCB9fQogIHZlcnNpb246IHt7IC5DaGFydC5WZXJzaW9uIH19Cg==
        modtime: "1970-01-01T00:00:00Z"
        name: templates/settings.yaml
      values:
        host: localhost
        level: info
    config:
      host: old.example.com
    info:
      description: Install complete
      first_deployed: "2026-12-25T10:29:42.85814031Z"
      last_deployed: "2026-12-25T10:29:42.85814031Z"
      status: deployed
    manifest: |+
      ---
      # Source: app/templates/settings.yaml
      apiVersion: v1
      data:
        host: old.example.com
        level: info
        version: 1.0.0
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: layout-tenant--team
        name: app-settings

    name: app
    namespace: layout-tenant--team
    version: 1
- object:
    apiVersion: v1
    kind: ServiceAccount
    metadata:
      creationTimestamp: "2026-12-25T10:29:31Z"
      labels:
        kustomize.toolkit.fluxcd.io/name: tenants
        kustomize.toolkit.fluxcd.io/namespace: layout-tenant
      name: team
      namespace: layout-tenant--team
      uid: UID_0006
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:29:31Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-25T10:29:32Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: tenants
        kustomize.toolkit.fluxcd.io/namespace: layout-tenant
      name: team
      namespace: layout-tenant--team
      uid: UID_0007
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/layout-tenant
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:29:32Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:29:32Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-25T10:29:15Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet
      namespace: layout-tenant
      uid: UID_0008
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/layout-tenant
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:29:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:29:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-25T10:29:15Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet-staging
      namespace: layout-tenant
      uid: UID_0009
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/layout-tenant
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:29:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:29:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-25T10:29:31Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: tenants
        kustomize.toolkit.fluxcd.io/namespace: layout-tenant
      name: team
      namespace: layout-tenant--team
      uid: UID_0010
    spec:
      force: false
      interval: 1h
      path: ./team/production
      prune: true
      serviceAccountName: team
      sourceRef:
        kind: GitRepository
        name: team
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T10:30:01Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:e2a4053370bcc27f8224b6ce65811165d9dbb3a4db664976fbb6556284c576e8
        firstReconciled: "2026-12-25T10:29:38Z"
        lastReconciled: "2026-12-25T10:30:01Z"
        lastReconciledDuration: 5.230797885s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 3
      inventory:
        entries:
        - id: layout-tenant--team_app_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
        - id: layout-tenant--team_charts_source.toolkit.fluxcd.io_HelmRepository
          v: v1
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T10:29:31Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:serviceAccountName":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T10:29:32Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-25T10:29:15Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: root
      namespace: layout-tenant
      uid: UID_0011
    spec:
      force: false
      interval: 1h
      path: ./clusters/production
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T10:30:00Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:cf003955100af30c2e8a8b18001be88b94ff07dc1b9e0ff9e8abab1cd6485155
        firstReconciled: "2026-12-25T10:29:24Z"
        lastReconciled: "2026-12-25T10:30:00Z"
        lastReconciledDuration: 4.464405004s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 3
      inventory:
        entries:
        - id: layout-tenant_tenants_kustomize.toolkit.fluxcd.io_Kustomization
          v: v1
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T10:29:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T10:29:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-25T10:29:24Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: layout-tenant
      name: tenants
      namespace: layout-tenant
      uid: UID_0012
    spec:
      force: false
      interval: 1h
      path: ./tenants/production
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T10:29:59Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:09c23b7d30696949aff2104b8a71ce7054e48f295f65c8caef6d15ee07611458
        firstReconciled: "2026-12-25T10:29:32Z"
        lastReconciled: "2026-12-25T10:29:59Z"
        lastReconciledDuration: 2.873457931s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 3
      inventory:
        entries:
        - id: _layout-tenant--team__Namespace
          v: v1
        - id: layout-tenant--team_team__ServiceAccount
          v: v1
        - id: layout-tenant--team_team_rbac.authorization.k8s.io_RoleBinding
          v: v1
        - id: layout-tenant--team_team_kustomize.toolkit.fluxcd.io_Kustomization
          v: v1
        - id: layout-tenant--team_team_source.toolkit.fluxcd.io_GitRepository
          v: v1
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T10:29:24Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T10:29:24Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmRepository
    metadata:
      creationTimestamp: "2026-12-25T10:29:38Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: team
        kustomize.toolkit.fluxcd.io/namespace: layout-tenant--team
      name: charts
      namespace: layout-tenant--team
      uid: UID_0013
    spec:
      interval: 1h
      provider: generic
      url: http://LAB_HOST/helm/layout-tenant
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:29:38Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:29:38Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    app/Chart.yaml: |
      apiVersion: v2
      name: app
      version: 1.0.0
    app/templates/settings.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: {{ .Release.Name }}-settings
      data:
        host: {{ .Values.host }}
        level: {{ .Values.level }}
        version: {{ .Chart.Version }}
    app/values.yaml: |
      host: localhost
      level: info
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata:
      creationTimestamp: "2026-12-25T10:29:39Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: layout-tenant--team
      name: layout-tenant--team-app
      namespace: layout-tenant--team
      uid: UID_0014
    spec:
      chart: app
      interval: 1h0m0s
      reconcileStrategy: ChartVersion
      sourceRef:
        kind: HelmRepository
        name: charts
      version: '*'
    status:
      artifact:
        lastUpdateTime: "2026-12-25T10:29:40Z"
        path: helmchart/layout-tenant--team/layout-tenant--team-app/app-1.0.0.tgz
        revision: 1.0.0
        url: http://ARTIFACT_HOST/helmchart/layout-tenant--team/layout-tenant--team-app/app-1.0.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-25T10:29:40Z"
        message: pulled 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPullSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T10:29:40Z"
        message: pulled 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPullSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: app
      observedGeneration: 1
      observedSourceArtifactRevision: sha256:908fa0178af2238b157067fd231499e08ac7fec966205ae324072b8c738e6755
      url: http://ARTIFACT_HOST/helmchart/layout-tenant--team/layout-tenant--team-app/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:29:39Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:29:39Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-25T10:29:38Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: team
        kustomize.toolkit.fluxcd.io/namespace: layout-tenant--team
      name: app
      namespace: layout-tenant--team
      uid: UID_0015
    spec:
      chart:
        spec:
          chart: app
          reconcileStrategy: ChartVersion
          sourceRef:
            kind: HelmRepository
            name: charts
          version: '*'
      install:
        disableWait: true
      interval: 1h
      serviceAccountName: team
      upgrade:
        disableWait: true
      values:
        host: old.example.com
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T10:29:47Z"
        message: Helm install succeeded for release layout-tenant--team/app.v1 with
          chart app@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T10:29:47Z"
        message: Helm install succeeded for release layout-tenant--team/app.v1 with
          chart app@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: layout-tenant--team/layout-tenant--team-app
      history:
      - action: install
        apiVersion: v2
        chartName: app
        chartVersion: 1.0.0
        configDigest: sha256:f6fab43d9ffb95bede5d3459bbbd90ef525189e1af3cf8f956532951529ced17
        digest: sha256:f06be11e1fd331f53fcd8798b1a046e095d831cc8bbd0dabfbfdd5fe4cce6205
        firstDeployed: "2026-12-25T10:29:42Z"
        lastDeployed: "2026-12-25T10:29:42Z"
        name: app
        namespace: layout-tenant--team
        status: deployed
        version: 1
      inventory:
        entries:
        - id: layout-tenant--team_app-settings__ConfigMap
          v: v1
      lastAttemptedConfigDigest: sha256:f6fab43d9ffb95bede5d3459bbbd90ef525189e1af3cf8f956532951529ced17
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 5.120093115s
      lastAttemptedRevision: 1.0.0
      observedGeneration: 1
      storageNamespace: layout-tenant--team
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T10:29:38Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:serviceAccountName":{},"f:upgrade":{"f:disableWait":{}},"f:values":{"f:host":{}}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T10:29:38Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
