# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:ef877e39f1aadd9a998224104f0b7441dbcc9194f7679c10caab1a176152a8f6
objects:
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-25T10:20:42Z"
      labels:
        kubernetes.io/metadata.name: branch-secrets
      name: branch-secrets
      uid: UID_0001
    spec:
      finalizers:
      - kubernetes
    status:
      phase: Active
- object:
    apiVersion: v1
    data:
      level: tok-zebra-5518q
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: branch-secrets
      creationTimestamp: "2026-12-25T10:20:47Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: branch-secrets
      name: app
      namespace: branch-secrets
      uid: UID_0002
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:20:47Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:level":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      note: visible-old
      token: TOK-ZEBRA-5518Q
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-25T10:20:44Z"
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: branch-secrets
      name: dropped
      namespace: branch-secrets
      uid: UID_0003
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:20:44Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:note":{},"f:token":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      kind: site
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-25T10:20:44Z"
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: branch-secrets
      name: site-hush-quokka-example
      namespace: branch-secrets
      uid: UID_0004
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:20:44Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:kind":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: apps/v1
    kind: Deployment
    metadata:
      creationTimestamp: "2026-12-25T10:20:44Z"
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: branch-secrets
      name: web
      namespace: branch-secrets
      uid: UID_0005
    spec:
      progressDeadlineSeconds: 600
      replicas: 1
      revisionHistoryLimit: 10
      selector:
        matchLabels:
          app: web
      strategy:
        rollingUpdate:
          maxSurge: 25%
          maxUnavailable: 25%
        type: RollingUpdate
      template:
        metadata:
          labels:
            app: web
        spec:
          containers:
          - env:
            - name: TOKEN
              value: tok-zebra-5518q
            - name: SHORT
              value: -zebr-TOK-ZEBRA-5518Q
            envFrom:
            - secretRef:
                name: generated-bcm259g4m9
            image: registry.example.com/web:1
            imagePullPolicy: IfNotPresent
            name: main
            resources: {}
            terminationMessagePath: /dev/termination-log
            terminationMessagePolicy: File
          dnsPolicy: ClusterFirst
          restartPolicy: Always
          schedulerName: default-scheduler
          securityContext: {}
          terminationGracePeriodSeconds: 30
    status: {}
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"apps/v1","time":"2026-12-25T10:20:44Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:selector":{},"f:strategy":{},"f:template":{"f:metadata":{"f:labels":{"f:app":{}}},"f:spec":{"f:containers":{"k:{\"name\":\"main\"}":{".":{},"f:env":{"k:{\"name\":\"SHORT\"}":{".":{},"f:name":{},"f:value":{}},"k:{\"name\":\"TOKEN\"}":{".":{},"f:name":{},"f:value":{}}},"f:envFrom":{},"f:image":{},"f:name":{},"f:resources":{}}}}}}}}'
- object:
    apiVersion: v1
    data:
      key: Z2VuZXJhdGVkLW9sZC0zMzA3
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:20:44Z"
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: branch-secrets
      name: generated-bcm259g4m9
      namespace: branch-secrets
      uid: UID_0006
    type: Opaque
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:20:44Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:key":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:type":{}}}'
- object:
    apiVersion: v1
    data:
      test.agekey: QUdFLVNFQ1JFVC1LRVktMVlFTEpQVDc3N1pLUjBRS1AzSldVWjJQRTJGRVNQSlFZUTc0SE1HWUZHTldaNzlXMDAyNFNDMzdLTFc=
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:20:42Z"
      name: keys
      namespace: branch-secrets
      uid: UID_0007
    type: Opaque
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:20:42Z","fieldsType":"FieldsV1","fieldsV1":{"f:stringData":{"f:test.agekey":{}}}}'
- object:
    apiVersion: v1
    data:
      password: c2VhbGVkLW9sZC03NzMxeA==
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:20:44Z"
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: branch-secrets
      name: sealed
      namespace: branch-secrets
      uid: UID_0008
    type: Opaque
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:20:44Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:password":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:20:47Z"
      labels:
        modifiedAt: "1798194047"
        name: app
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.app.v1
      namespace: branch-secrets
      uid: UID_0009
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-25T10:20:47Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: service
        version: 1.0.0
      modtime: "2026-12-25T10:20:46Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnTWFwCm1ldGFkYXRhOgogIG5hbWU6IHt7IC5WYWx1ZXMuY29uZmlnTmFtZSB8IGRlZmF1bHQgLlJlbGVhc2UuTmFtZSB9fQpkYXRhOgogIGxldmVsOiB7eyAuVmFsdWVzLmxldmVsIH19Cg==
        modtime: "2026-12-25T10:20:46Z"
        name: templates/config.yaml
      values:
        level: info
    config:
      level: tok-zebra-5518q
    info:
      description: Install complete
      first_deployed: "2026-12-25T10:20:47.315923237Z"
      last_deployed: "2026-12-25T10:20:47.315923237Z"
      status: deployed
    manifest: |+
      ---
      # Source: service/templates/config.yaml
      apiVersion: v1
      data:
        level: tok-zebra-5518q
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: branch-secrets
        name: app

    name: app
    namespace: branch-secrets
    version: 1
- object:
    apiVersion: v1
    data:
      DOMAIN: aHVzaC5xdW9ra2EuZXhhbXBsZQ==
      TOKEN: dG9rLXplYnJhLTU1MThx
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:20:42Z"
      name: variables
      namespace: branch-secrets
      uid: UID_0010
    type: Opaque
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:20:42Z","fieldsType":"FieldsV1","fieldsV1":{"f:stringData":{"f:DOMAIN":{},"f:TOKEN":{}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-25T10:20:42Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet
      namespace: branch-secrets
      uid: UID_0011
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/branch-secrets
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:20:42Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:20:42Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-25T10:20:42Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet-staging
      namespace: branch-secrets
      uid: UID_0012
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/branch-secrets
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:20:42Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:20:42Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-25T10:20:42Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: root
      namespace: branch-secrets
      uid: UID_0013
    spec:
      decryption:
        provider: sops
        secretRef:
          name: keys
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
        namespace: branch-secrets
      targetNamespace: branch-secrets
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T10:20:49Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:f622cd1a1eff33485ce0166bc29e258b9aeb5b335607fb40d5a6399bc928836f
        firstReconciled: "2026-12-25T10:20:44Z"
        lastReconciled: "2026-12-25T10:20:49Z"
        lastReconciledDuration: 867.419036ms
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: branch-secrets_dropped__ConfigMap
          v: v1
        - id: branch-secrets_site-hush-quokka-example__ConfigMap
          v: v1
        - id: branch-secrets_generated-bcm259g4m9__Secret
          v: v1
        - id: branch-secrets_sealed__Secret
          v: v1
        - id: branch-secrets_web_apps_Deployment
          v: v1
        - id: branch-secrets_app_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T10:20:42Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:decryption":{"f:provider":{},"f:secretRef":{"f:name":{}}},"f:interval":{},"f:path":{},"f:postBuild":{"f:substituteFrom":{}},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{},"f:namespace":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T10:20:42Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    service/Chart.yaml: |
      apiVersion: v2
      name: service
      version: 1.0.0
    service/templates/config.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: {{ .Values.configName | default .Release.Name }}
      data:
        level: {{ .Values.level }}
    service/values.yaml: |
      level: info
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata:
      creationTimestamp: "2026-12-25T10:20:45Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: branch-secrets
      name: branch-secrets-app
      namespace: branch-secrets
      uid: UID_0014
    spec:
      chart: ./chart
      interval: 1h0m0s
      reconcileStrategy: ChartVersion
      sourceRef:
        kind: GitRepository
        name: fleet
      version: '*'
    status:
      artifact:
        lastUpdateTime: "2026-12-25T10:20:46Z"
        path: helmchart/branch-secrets/branch-secrets-app/service-1.0.0.tgz
        revision: 1.0.0
        url: http://ARTIFACT_HOST/helmchart/branch-secrets/branch-secrets-app/service-1.0.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-25T10:20:46Z"
        message: packaged 'service' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T10:20:46Z"
        message: packaged 'service' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: service
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_1
      url: http://ARTIFACT_HOST/helmchart/branch-secrets/branch-secrets-app/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:20:45Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:20:45Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-25T10:20:44Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: branch-secrets
      name: app
      namespace: branch-secrets
      uid: UID_0015
    spec:
      chart:
        spec:
          chart: ./chart
          reconcileStrategy: ChartVersion
          sourceRef:
            kind: GitRepository
            name: fleet
            namespace: branch-secrets
          version: '*'
      install:
        disableWait: true
      interval: 1h
      upgrade:
        disableWait: true
      values:
        level: tok-zebra-5518q
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T10:20:48Z"
        message: Helm install succeeded for release branch-secrets/app.v1 with chart
          service@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T10:20:48Z"
        message: Helm install succeeded for release branch-secrets/app.v1 with chart
          service@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: branch-secrets/branch-secrets-app
      history:
      - action: install
        apiVersion: v2
        chartName: service
        chartVersion: 1.0.0
        configDigest: sha256:0cd2d651f64b9009948eda41a6544f92959b2182d19c0c814bc26ed469f62222
        digest: sha256:02ffed5eaf66d1a5c9435583211e0922402787894edea2b14c64354b4f6213f4
        firstDeployed: "2026-12-25T10:20:47Z"
        lastDeployed: "2026-12-25T10:20:47Z"
        name: app
        namespace: branch-secrets
        status: deployed
        version: 1
      inventory:
        entries:
        - id: branch-secrets_app__ConfigMap
          v: v1
      lastAttemptedConfigDigest: sha256:0cd2d651f64b9009948eda41a6544f92959b2182d19c0c814bc26ed469f62222
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 896.478201ms
      lastAttemptedRevision: 1.0.0
      observedGeneration: 1
      storageNamespace: branch-secrets
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T10:20:44Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{},"f:namespace":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:upgrade":{"f:disableWait":{}},"f:values":{"f:level":{}}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T10:20:44Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
