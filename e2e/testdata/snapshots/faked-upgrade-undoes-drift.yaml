# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:385d70fb6c4ed4c0a6a2032667f70ba3f1b33491d954bf0f8b882706c8d6cdc7
objects:
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-31T13:08:29Z"
      labels:
        kubernetes.io/metadata.name: faked-upgrade-undoes-drift
      name: faked-upgrade-undoes-drift
      uid: UID_0001
    spec:
      finalizers:
      - kubernetes
    status:
      phase: Active
- object:
    apiVersion: v1
    data:
      host: heron.example.com
      level: debug
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: faked-upgrade-undoes-drift
      creationTimestamp: "2026-12-31T13:08:35Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/driftDetection: disabled
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: faked-upgrade-undoes-drift
      name: exempt
      namespace: faked-upgrade-undoes-drift
      uid: UID_0002
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-31T13:08:35Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:host":{},"f:level":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/driftDetection":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      host: heron.example.com
      level: debug
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: faked-upgrade-undoes-drift
      creationTimestamp: "2026-12-31T13:08:35Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: faked-upgrade-undoes-drift
      name: settings
      namespace: faked-upgrade-undoes-drift
      uid: UID_0003
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-31T13:08:35Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:host":{},"f:level":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-31T13:08:35Z"
      labels:
        modifiedAt: "1798722515"
        name: app
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.app.v1
      namespace: faked-upgrade-undoes-drift
      uid: UID_0004
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-31T13:08:35Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: app
        version: 1.0.0
      modtime: "2026-12-31T13:08:35Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnTWFwCm1ldGFkYXRhOiB7bmFtZTogZXhlbXB0LCBsYWJlbHM6IHtoZWxtLnRvb2xraXQuZmx1eGNkLmlvL2RyaWZ0RGV0ZWN0aW9uOiBkaXNhYmxlZH19CmRhdGE6IHtob3N0OiB7eyAuVmFsdWVzLmhvc3QgfX0sIGxldmVsOiBkZWJ1Z30K
        modtime: "2026-12-31T13:08:35Z"
        name: templates/exempt.yaml
      - data: e2FwaVZlcnNpb246IHYxLCBraW5kOiBDb25maWdNYXAsIG1ldGFkYXRhOiB7bmFtZTogc2V0dGluZ3N9LCBkYXRhOiB7aG9zdDoge3sgLlZhbHVlcy5ob3N0IH19LCBsZXZlbDogZGVidWd9fQo=
        modtime: "2026-12-31T13:08:35Z"
        name: templates/settings.yaml
      values: null
    config:
      host: heron.example.com
    info:
      description: Install complete
      first_deployed: "2026-12-31T13:08:35.228123318Z"
      last_deployed: "2026-12-31T13:08:35.228123318Z"
      status: deployed
    manifest: |+
      ---
      # Source: app/templates/exempt.yaml
      apiVersion: v1
      data:
        host: heron.example.com
        level: debug
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/driftDetection: disabled
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: faked-upgrade-undoes-drift
        name: exempt

      ---
      # Source: app/templates/settings.yaml
      apiVersion: v1
      data:
        host: heron.example.com
        level: debug
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: faked-upgrade-undoes-drift
        name: settings

    name: app
    namespace: faked-upgrade-undoes-drift
    version: 1
- object:
    apiVersion: v1
    data:
      DOMAIN: aGVyb24uZXhhbXBsZS5jb20=
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-31T13:08:29Z"
      name: variables
      namespace: faked-upgrade-undoes-drift
      uid: UID_0005
    type: Opaque
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-31T13:08:29Z","fieldsType":"FieldsV1","fieldsV1":{"f:stringData":{"f:DOMAIN":{}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-31T13:08:29Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet
      namespace: faked-upgrade-undoes-drift
      uid: UID_0006
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/faked-upgrade-undoes-drift
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T13:08:29Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T13:08:29Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-31T13:08:29Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet-staging
      namespace: faked-upgrade-undoes-drift
      uid: UID_0007
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/faked-upgrade-undoes-drift
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T13:08:29Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T13:08:29Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-31T13:08:31Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: faked-upgrade-undoes-drift
      name: child
      namespace: faked-upgrade-undoes-drift
      uid: UID_0008
    spec:
      force: false
      interval: 1h
      path: ./child
      postBuild:
        substituteFrom:
        - kind: Secret
          name: variables
          optional: false
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
      targetNamespace: faked-upgrade-undoes-drift
    status:
      conditions:
      - lastTransitionTime: "2026-12-31T13:08:36Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:6661db5041bdfb1840d79b2c5b8a399e47e04a7964c775603cfcce2dec5dafc7
        firstReconciled: "2026-12-31T13:08:32Z"
        lastReconciled: "2026-12-31T13:08:36Z"
        lastReconciledDuration: 484.721739ms
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: faked-upgrade-undoes-drift_app_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-31T13:08:31Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:interval":{},"f:path":{},"f:postBuild":{"f:substituteFrom":{}},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-31T13:08:31Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-31T13:08:29Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: root
      namespace: faked-upgrade-undoes-drift
      uid: UID_0009
    spec:
      force: false
      interval: 1h
      path: ./apps
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
      targetNamespace: faked-upgrade-undoes-drift
    status:
      conditions:
      - lastTransitionTime: "2026-12-31T13:08:36Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:33ae26080aa1266323409649795dfa6e16a177bf987877e8988d6838540b02e4
        firstReconciled: "2026-12-31T13:08:31Z"
        lastReconciled: "2026-12-31T13:08:36Z"
        lastReconciledDuration: 426.368643ms
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: faked-upgrade-undoes-drift_child_kustomize.toolkit.fluxcd.io_Kustomization
          v: v1
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-31T13:08:29Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-31T13:08:29Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    app/Chart.yaml: |
      apiVersion: v2
      name: app
      version: 1.0.0
    app/templates/exempt.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: exempt, labels: {helm.toolkit.fluxcd.io/driftDetection: disabled}}
      data: {host: {{ .Values.host }}, level: debug}
    app/templates/settings.yaml: |
      {apiVersion: v1, kind: ConfigMap, metadata: {name: settings}, data: {host: {{ .Values.host }}, level: debug}}
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata:
      creationTimestamp: "2026-12-31T13:08:33Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: faked-upgrade-undoes-drift
      name: faked-upgrade-undoes-drift-app
      namespace: faked-upgrade-undoes-drift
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
        lastUpdateTime: "2026-12-31T13:08:34Z"
        path: helmchart/faked-upgrade-undoes-drift/faked-upgrade-undoes-drift-app/app-1.0.0.tgz
        revision: 1.0.0
        url: http://ARTIFACT_HOST/helmchart/faked-upgrade-undoes-drift/faked-upgrade-undoes-drift-app/app-1.0.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-31T13:08:34Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T13:08:34Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: app
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_1
      url: http://ARTIFACT_HOST/helmchart/faked-upgrade-undoes-drift/faked-upgrade-undoes-drift-app/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T13:08:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-31T13:08:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-31T13:08:32Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: child
        kustomize.toolkit.fluxcd.io/namespace: faked-upgrade-undoes-drift
      name: app
      namespace: faked-upgrade-undoes-drift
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
      driftDetection:
        ignore:
        - paths:
          - /data/level
          target:
            name: settings
        mode: warn
      install:
        disableWait: true
      interval: 1h
      upgrade:
        disableWait: true
      values:
        host: heron.example.com
    status:
      conditions:
      - lastTransitionTime: "2026-12-31T13:08:35Z"
        message: Helm install succeeded for release faked-upgrade-undoes-drift/app.v1
          with chart app@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-31T13:08:36Z"
        message: No drift detected against the cluster state
        observedGeneration: 1
        reason: NoDriftDetected
        status: "False"
        type: Drifted
      - lastTransitionTime: "2026-12-31T13:08:35Z"
        message: Helm install succeeded for release faked-upgrade-undoes-drift/app.v1
          with chart app@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: faked-upgrade-undoes-drift/faked-upgrade-undoes-drift-app
      history:
      - action: install
        apiVersion: v2
        chartName: app
        chartVersion: 1.0.0
        configDigest: sha256:e7488d4cda3a2f8059001f8104fb570c1ca5fb6aad2aedbe84599cef9757bc28
        digest: sha256:dba041aef9f950749b65934b6153c07a18a6603eb242e4faa928751ebddf4cd0
        firstDeployed: "2026-12-31T13:08:35Z"
        lastDeployed: "2026-12-31T13:08:35Z"
        name: app
        namespace: faked-upgrade-undoes-drift
        status: deployed
        version: 1
      inventory:
        entries:
        - id: faked-upgrade-undoes-drift_exempt__ConfigMap
          v: v1
        - id: faked-upgrade-undoes-drift_settings__ConfigMap
          v: v1
      lastAttemptedConfigDigest: sha256:e7488d4cda3a2f8059001f8104fb570c1ca5fb6aad2aedbe84599cef9757bc28
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 714.069058ms
      lastAttemptedRevision: 1.0.0
      observedGeneration: 1
      storageNamespace: faked-upgrade-undoes-drift
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-31T13:08:32Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:driftDetection":{"f:ignore":{},"f:mode":{}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:upgrade":{"f:disableWait":{}},"f:values":{"f:host":{}}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-31T13:08:32Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
