# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:ca935540e671650cb4e497a4c23b81deee6bc806829ca0ba25fe073080ffb657
objects:
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-30T01:34:32Z"
      labels:
        kubernetes.io/metadata.name: nested-by-revision
      name: nested-by-revision
      uid: UID_0001
    spec:
      finalizers:
      - kubernetes
    status:
      phase: Active
- object:
    apiVersion: v1
    data:
      host: plum-otter-4711.example.com
      level: info
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: nested-by-revision
      creationTimestamp: "2026-12-30T01:35:31Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: nested-by-revision
      name: app-settings
      namespace: nested-by-revision
      uid: UID_0002
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:35:31Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:host":{},"f:level":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      values.yaml: 'level: fixed'
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: maker
        meta.helm.sh/release-namespace: nested-by-revision
      creationTimestamp: "2026-12-30T01:35:22Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        chart: 1.0.0_dd0390a9c8a4
        helm.toolkit.fluxcd.io/name: maker
        helm.toolkit.fluxcd.io/namespace: nested-by-revision
      name: fixed
      namespace: nested-by-revision
      uid: UID_0003
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:35:22Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:values.yaml":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:chart":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      host: ivjXxKlpmAdHNyCl
      level: fixed
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: same
        meta.helm.sh/release-namespace: nested-by-revision
      creationTimestamp: "2026-12-30T01:35:36Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: same
        helm.toolkit.fluxcd.io/namespace: nested-by-revision
      name: same-settings
      namespace: nested-by-revision
      uid: UID_0004
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:35:36Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:host":{},"f:level":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      values.yaml: |
        level: info
        host: plum-otter-4711.example.com
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: maker
        meta.helm.sh/release-namespace: nested-by-revision
      creationTimestamp: "2026-12-30T01:35:22Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: maker
        helm.toolkit.fluxcd.io/namespace: nested-by-revision
      name: shared
      namespace: nested-by-revision
      uid: UID_0005
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:35:22Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:values.yaml":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      password: aXZqWHhLbHBtQWRITnlDbA==
    kind: Secret
    metadata:
      annotations:
        meta.helm.sh/release-name: maker
        meta.helm.sh/release-namespace: nested-by-revision
      creationTimestamp: "2026-12-30T01:35:21Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: maker
        helm.toolkit.fluxcd.io/namespace: nested-by-revision
      name: generated
      namespace: nested-by-revision
      uid: UID_0006
    type: Opaque
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:35:21Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:password":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      values.yaml: aG9zdDogcGx1bS1vdHRlci00NzExLmV4YW1wbGUuY29t
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-30T01:34:32Z"
      name: private
      namespace: nested-by-revision
      uid: UID_0007
    type: Opaque
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:34:32Z","fieldsType":"FieldsV1","fieldsV1":{"f:stringData":{"f:values.yaml":{}}}}'
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-30T01:35:30Z"
      labels:
        modifiedAt: "1798594532"
        name: app
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.app.v1
      namespace: nested-by-revision
      uid: UID_0008
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-30T01:35:32Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: app
        version: 1.0.0
      modtime: "2026-12-30T01:34:56Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnTWFwCm1ldGFkYXRhOiB7bmFtZToge3sgLlJlbGVhc2UuTmFtZSB9fS1zZXR0aW5nc30KZGF0YToge2xldmVsOiB7eyAuVmFsdWVzLmxldmVsIHwgcXVvdGUgfX0sIGhvc3Q6IHt7IC5WYWx1ZXMuaG9zdCB8IHF1b3RlIH19IH0K
        modtime: "2026-12-30T01:34:57Z"
        name: templates/settings.yaml
      values: null
    config:
      host: plum-otter-4711.example.com
      level: info
    info:
      description: Install complete
      first_deployed: "2026-12-30T01:35:27.165394476Z"
      last_deployed: "2026-12-30T01:35:27.165394476Z"
      status: deployed
    manifest: |+
      ---
      # Source: app/templates/settings.yaml
      apiVersion: v1
      data:
        host: plum-otter-4711.example.com
        level: info
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: nested-by-revision
        name: app-settings

    name: app
    namespace: nested-by-revision
    version: 1
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-30T01:35:18Z"
      labels:
        modifiedAt: "1798594522"
        name: maker
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.maker.v1
      namespace: nested-by-revision
      uid: UID_0009
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-30T01:35:23Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: maker
        version: 1.0.0+dd0390a9c8a4
      modtime: "2026-12-30T01:34:58Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: e3stICRvbGQgOj0gbG9va3VwICJ2MSIgIlNlY3JldCIgLlJlbGVhc2UuTmFtZXNwYWNlICJnZW5lcmF0ZWQiIH19CmFwaVZlcnNpb246IHYxCmtpbmQ6IFNlY3JldAptZXRhZGF0YToge25hbWU6IGdlbmVyYXRlZH0KZGF0YToge3Bhc3N3b3JkOiB7eyBkaWcgImRhdGEiICJwYXNzd29yZCIgKHJhbmRBbHBoYSAxNiB8IGI2NGVuYykgJG9sZCB9fSB9Ci0tLQphcGlWZXJzaW9uOiB2MQpraW5kOiBDb25maWdNYXAKbWV0YWRhdGE6IHtuYW1lOiBmaXhlZCwgbGFiZWxzOiB7Y2hhcnQ6IHt7IC5DaGFydC5WZXJzaW9uIHwgcmVwbGFjZSAiKyIgIl8iIH19IH19CmRhdGE6IHt2YWx1ZXMueWFtbDogImxldmVsOiBmaXhlZCJ9Ci0tLQphcGlWZXJzaW9uOiB2MQpraW5kOiBDb25maWdNYXAKbWV0YWRhdGE6IHtuYW1lOiBzaGFyZWR9CmRhdGE6CiAgdmFsdWVzLnlhbWw6IHwKICAgIGxldmVsOiB7eyAuVmFsdWVzLmxldmVsIH19CiAgICBob3N0OiB7eyAuVmFsdWVzLmhvc3QgfX0K
        modtime: "2026-12-30T01:34:58Z"
        name: templates/all.yaml
      values:
        level: info
    config:
      host: plum-otter-4711.example.com
    info:
      description: Install complete
      first_deployed: "2026-12-30T01:35:11.055509459Z"
      last_deployed: "2026-12-30T01:35:11.055509459Z"
      status: deployed
    manifest: |+
      ---
      # Source: maker/templates/all.yaml
      apiVersion: v1
      data:
        password: aXZqWHhLbHBtQWRITnlDbA==
      kind: Secret
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: maker
          helm.toolkit.fluxcd.io/namespace: nested-by-revision
        name: generated

      ---
      # Source: maker/templates/all.yaml
      apiVersion: v1
      data:
        values.yaml: 'level: fixed'
      kind: ConfigMap
      metadata:
        labels:
          chart: 1.0.0_dd0390a9c8a4
          helm.toolkit.fluxcd.io/name: maker
          helm.toolkit.fluxcd.io/namespace: nested-by-revision
        name: fixed

      ---
      # Source: maker/templates/all.yaml
      apiVersion: v1
      data:
        values.yaml: |
          level: info
          host: plum-otter-4711.example.com
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: maker
          helm.toolkit.fluxcd.io/namespace: nested-by-revision
        name: shared

    name: maker
    namespace: nested-by-revision
    version: 1
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-30T01:35:34Z"
      labels:
        modifiedAt: "1798594537"
        name: same
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.same.v1
      namespace: nested-by-revision
      uid: UID_0010
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-30T01:35:38Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: app
        version: 1.0.0
      modtime: "2026-12-30T01:34:59Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnTWFwCm1ldGFkYXRhOiB7bmFtZToge3sgLlJlbGVhc2UuTmFtZSB9fS1zZXR0aW5nc30KZGF0YToge2xldmVsOiB7eyAuVmFsdWVzLmxldmVsIHwgcXVvdGUgfX0sIGhvc3Q6IHt7IC5WYWx1ZXMuaG9zdCB8IHF1b3RlIH19IH0K
        modtime: "2026-12-30T01:34:59Z"
        name: templates/settings.yaml
      values: null
    config:
      host: ivjXxKlpmAdHNyCl
      level: fixed
    info:
      description: Install complete
      first_deployed: "2026-12-30T01:35:31.241631077Z"
      last_deployed: "2026-12-30T01:35:31.241631077Z"
      status: deployed
    manifest: |+
      ---
      # Source: app/templates/settings.yaml
      apiVersion: v1
      data:
        host: ivjXxKlpmAdHNyCl
        level: fixed
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: same
          helm.toolkit.fluxcd.io/namespace: nested-by-revision
        name: same-settings

    name: same
    namespace: nested-by-revision
    version: 1
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-30T01:34:32Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet
      namespace: nested-by-revision
      uid: UID_0011
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/nested-by-revision
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T01:34:32Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T01:34:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-30T01:34:33Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet-staging
      namespace: nested-by-revision
      uid: UID_0012
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/nested-by-revision
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T01:34:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T01:34:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-30T01:34:33Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: root
      namespace: nested-by-revision
      uid: UID_0013
    spec:
      force: false
      interval: 1h
      path: ./apps
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
      targetNamespace: nested-by-revision
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T01:36:13Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:6ea0b0a0e7153b9268e00bda73221ce08cdee92f3153df0d1ec5de945a2ae0ab
        firstReconciled: "2026-12-30T01:34:47Z"
        lastReconciled: "2026-12-30T01:36:13Z"
        lastReconciledDuration: 13.609944963s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 3
      inventory:
        entries:
        - id: nested-by-revision_app_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
        - id: nested-by-revision_maker_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
        - id: nested-by-revision_same_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-30T01:34:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-30T01:34:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    app/Chart.yaml: |
      apiVersion: v2
      name: app
      version: 1.0.0
    app/templates/settings.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: {{ .Release.Name }}-settings}
      data: {level: {{ .Values.level | quote }}, host: {{ .Values.host | quote }} }
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata:
      creationTimestamp: "2026-12-30T01:34:48Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: nested-by-revision
      name: nested-by-revision-app
      namespace: nested-by-revision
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
        lastUpdateTime: "2026-12-30T01:34:58Z"
        path: helmchart/nested-by-revision/nested-by-revision-app/app-1.0.0.tgz
        revision: 1.0.0
        url: http://ARTIFACT_HOST/helmchart/nested-by-revision/nested-by-revision-app/app-1.0.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-30T01:34:58Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-30T01:34:58Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: app
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_1
      url: http://ARTIFACT_HOST/helmchart/nested-by-revision/nested-by-revision-app/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T01:34:48Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T01:34:49Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    maker/Chart.yaml: |
      apiVersion: v2
      name: maker
      version: 1.0.0+dd0390a9c8a4
    maker/templates/all.yaml: |
      {{- $old := lookup "v1" "Secret" .Release.Namespace "generated" }}
      apiVersion: v1
      kind: Secret
      metadata: {name: generated}
      data: {password: {{ dig "data" "password" (randAlpha 16 | b64enc) $old }} }
      ---
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: fixed, labels: {chart: {{ .Chart.Version | replace "+" "_" }} }}
      data: {values.yaml: "level: fixed"}
      ---
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: shared}
      data:
        values.yaml: |
          level: {{ .Values.level }}
          host: {{ .Values.host }}
    maker/values.yaml: |
      level: info
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata:
      creationTimestamp: "2026-12-30T01:34:49Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: maker
        helm.toolkit.fluxcd.io/namespace: nested-by-revision
      name: nested-by-revision-maker
      namespace: nested-by-revision
      uid: UID_0015
    spec:
      chart: ./charts/maker
      interval: 1h0m0s
      reconcileStrategy: Revision
      sourceRef:
        kind: GitRepository
        name: fleet
      version: '*'
    status:
      artifact:
        lastUpdateTime: "2026-12-30T01:34:59Z"
        path: helmchart/nested-by-revision/nested-by-revision-maker/maker-1.0.0+dd0390a9c8a4.tgz
        revision: 1.0.0+dd0390a9c8a4
        url: http://ARTIFACT_HOST/helmchart/nested-by-revision/nested-by-revision-maker/maker-1.0.0+dd0390a9c8a4.tgz
      conditions:
      - lastTransitionTime: "2026-12-30T01:35:00Z"
        message: packaged 'maker' chart with version '1.0.0+dd0390a9c8a4'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-30T01:34:59Z"
        message: packaged 'maker' chart with version '1.0.0+dd0390a9c8a4'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: maker
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_1
      url: http://ARTIFACT_HOST/helmchart/nested-by-revision/nested-by-revision-maker/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T01:34:49Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T01:34:49Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    app/Chart.yaml: |
      apiVersion: v2
      name: app
      version: 1.0.0
    app/templates/settings.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: {{ .Release.Name }}-settings}
      data: {level: {{ .Values.level | quote }}, host: {{ .Values.host | quote }} }
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata:
      creationTimestamp: "2026-12-30T01:34:49Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: same
        helm.toolkit.fluxcd.io/namespace: nested-by-revision
      name: nested-by-revision-same
      namespace: nested-by-revision
      uid: UID_0016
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
        lastUpdateTime: "2026-12-30T01:35:00Z"
        path: helmchart/nested-by-revision/nested-by-revision-same/app-1.0.0.tgz
        revision: 1.0.0
        url: http://ARTIFACT_HOST/helmchart/nested-by-revision/nested-by-revision-same/app-1.0.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-30T01:35:00Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-30T01:35:00Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: app
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_1
      url: http://ARTIFACT_HOST/helmchart/nested-by-revision/nested-by-revision-same/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T01:34:49Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T01:34:50Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-30T01:34:46Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: nested-by-revision
      name: app
      namespace: nested-by-revision
      uid: UID_0017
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
      upgrade:
        disableWait: true
      valuesFrom:
      - kind: ConfigMap
        name: shared
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T01:35:33Z"
        message: Helm install succeeded for release nested-by-revision/app.v1 with
          chart app@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-30T01:35:33Z"
        message: Helm install succeeded for release nested-by-revision/app.v1 with
          chart app@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: nested-by-revision/nested-by-revision-app
      history:
      - action: install
        apiVersion: v2
        chartName: app
        chartVersion: 1.0.0
        configDigest: sha256:5169d6018ac1b0e8f7c0fbdbc82fc75b095c2aa37739d188845809154c6f571f
        digest: sha256:6d61f99b9beb0abe106333efe14a3927ee4377b094a39b0f581360dfe8822811
        firstDeployed: "2026-12-30T01:35:27Z"
        lastDeployed: "2026-12-30T01:35:27Z"
        name: app
        namespace: nested-by-revision
        status: deployed
        version: 1
      inventory:
        entries:
        - id: nested-by-revision_app-settings__ConfigMap
          v: v1
      lastAttemptedConfigDigest: sha256:5169d6018ac1b0e8f7c0fbdbc82fc75b095c2aa37739d188845809154c6f571f
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 7.924981s
      lastAttemptedRevision: 1.0.0
      observedGeneration: 1
      storageNamespace: nested-by-revision
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-30T01:34:46Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:upgrade":{"f:disableWait":{}},"f:valuesFrom":{}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-30T01:34:46Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-30T01:34:47Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: nested-by-revision
      name: maker
      namespace: nested-by-revision
      uid: UID_0018
    spec:
      chart:
        spec:
          chart: ./charts/maker
          reconcileStrategy: Revision
          sourceRef:
            kind: GitRepository
            name: fleet
          version: '*'
      install:
        disableWait: true
      interval: 1h
      upgrade:
        disableWait: true
      valuesFrom:
      - kind: Secret
        name: private
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T01:35:24Z"
        message: Helm install succeeded for release nested-by-revision/maker.v1 with
          chart maker@1.0.0+dd0390a9c8a4
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-30T01:35:24Z"
        message: Helm install succeeded for release nested-by-revision/maker.v1 with
          chart maker@1.0.0+dd0390a9c8a4
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: nested-by-revision/nested-by-revision-maker
      history:
      - action: install
        apiVersion: v2
        chartName: maker
        chartVersion: 1.0.0+dd0390a9c8a4
        configDigest: sha256:dc54eb944443dd5957e091f456c0958f7562b44bef6a6724cd7f70112cbc1363
        digest: sha256:009ad4acfe1f19c2b55c41fddfc70e3fc33d35488c6c90cb9ba0796ebeeba33c
        firstDeployed: "2026-12-30T01:35:11Z"
        lastDeployed: "2026-12-30T01:35:11Z"
        name: maker
        namespace: nested-by-revision
        status: deployed
        version: 1
      inventory:
        entries:
        - id: nested-by-revision_generated__Secret
          v: v1
        - id: nested-by-revision_fixed__ConfigMap
          v: v1
        - id: nested-by-revision_shared__ConfigMap
          v: v1
      lastAttemptedConfigDigest: sha256:dc54eb944443dd5957e091f456c0958f7562b44bef6a6724cd7f70112cbc1363
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 15.765927417s
      lastAttemptedRevision: 1.0.0+dd0390a9c8a4
      observedGeneration: 1
      storageNamespace: nested-by-revision
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-30T01:34:47Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:upgrade":{"f:disableWait":{}},"f:valuesFrom":{}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-30T01:34:47Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-30T01:34:47Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: nested-by-revision
      name: same
      namespace: nested-by-revision
      uid: UID_0019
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
      upgrade:
        disableWait: true
      valuesFrom:
      - kind: Secret
        name: generated
        targetPath: host
        valuesKey: password
      - kind: ConfigMap
        name: fixed
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T01:35:39Z"
        message: Helm install succeeded for release nested-by-revision/same.v1 with
          chart app@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-30T01:35:39Z"
        message: Helm install succeeded for release nested-by-revision/same.v1 with
          chart app@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: nested-by-revision/nested-by-revision-same
      history:
      - action: install
        apiVersion: v2
        chartName: app
        chartVersion: 1.0.0
        configDigest: sha256:a604df6e989e94decfe1952c89cc4fef4365cd73c7fb7b3dbc2771a5a2edc641
        digest: sha256:07c7fa8568db2130c8b8ec13360425ee7894fbabef8154520103d73919ec25a6
        firstDeployed: "2026-12-30T01:35:31Z"
        lastDeployed: "2026-12-30T01:35:31Z"
        name: same
        namespace: nested-by-revision
        status: deployed
        version: 1
      inventory:
        entries:
        - id: nested-by-revision_same-settings__ConfigMap
          v: v1
      lastAttemptedConfigDigest: sha256:a604df6e989e94decfe1952c89cc4fef4365cd73c7fb7b3dbc2771a5a2edc641
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 10.489196212s
      lastAttemptedRevision: 1.0.0
      observedGeneration: 1
      storageNamespace: nested-by-revision
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-30T01:34:47Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:upgrade":{"f:disableWait":{}},"f:valuesFrom":{}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-30T01:34:47Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
