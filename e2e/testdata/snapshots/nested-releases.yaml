# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:2c351579bc924233ab568de8711e53e1dc27fee0172dfc4eb12a0d12e7d3200c
objects:
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-30T01:34:32Z"
      labels:
        kubernetes.io/metadata.name: nested-releases
      name: nested-releases
      uid: UID_0001
    spec:
      finalizers:
      - kubernetes
    status:
      phase: Active
- object:
    apiVersion: v1
    data:
      host: a
      level: info
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: nested-releases
      creationTimestamp: "2026-12-30T01:35:40Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: nested-releases
      name: app-settings
      namespace: nested-releases
      uid: UID_0002
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:35:40Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:host":{},"f:level":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      values.yaml: |-
        host: a
        level: info
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: top
        meta.helm.sh/release-namespace: nested-releases
      creationTimestamp: "2026-12-30T01:35:13Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: top
        helm.toolkit.fluxcd.io/namespace: nested-releases
      name: app-values
      namespace: nested-releases
      uid: UID_0003
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:35:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:values.yaml":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      host: c
      level: info
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: old
        meta.helm.sh/release-namespace: nested-releases
      creationTimestamp: "2026-12-30T01:35:41Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: old
        helm.toolkit.fluxcd.io/namespace: nested-releases
      name: old-settings
      namespace: nested-releases
      uid: UID_0004
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:35:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:host":{},"f:level":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      values.yaml: |-
        host: c
        level: info
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: top
        meta.helm.sh/release-namespace: nested-releases
      creationTimestamp: "2026-12-30T01:35:13Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: top
        helm.toolkit.fluxcd.io/namespace: nested-releases
      name: old-values
      namespace: nested-releases
      uid: UID_0005
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:35:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:values.yaml":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      host: b
      level: info
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: same
        meta.helm.sh/release-namespace: nested-releases
      creationTimestamp: "2026-12-30T01:35:40Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: same
        helm.toolkit.fluxcd.io/namespace: nested-releases
      name: same-settings
      namespace: nested-releases
      uid: UID_0006
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:35:40Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:host":{},"f:level":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      values.yaml: |-
        host: b
        level: info
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: top
        meta.helm.sh/release-namespace: nested-releases
      creationTimestamp: "2026-12-30T01:35:13Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: top
        helm.toolkit.fluxcd.io/namespace: nested-releases
      name: same-values
      namespace: nested-releases
      uid: UID_0007
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-30T01:35:13Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:values.yaml":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-30T01:35:37Z"
      labels:
        modifiedAt: "1798594541"
        name: app
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.app.v1
      namespace: nested-releases
      uid: UID_0008
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-30T01:35:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: app
        version: 1.0.0
      modtime: "2026-12-30T01:35:24Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnTWFwCm1ldGFkYXRhOiB7bmFtZToge3sgLlJlbGVhc2UuTmFtZSB9fS1zZXR0aW5nc30KZGF0YToge2xldmVsOiB7eyAuVmFsdWVzLmxldmVsIHwgcXVvdGUgfX0sIGhvc3Q6IHt7IC5WYWx1ZXMuaG9zdCB8IHF1b3RlIH19IH0K
        modtime: "2026-12-30T01:35:24Z"
        name: templates/settings.yaml
      values: null
    config:
      host: a
      level: info
    info:
      description: Install complete
      first_deployed: "2026-12-30T01:35:32.977623401Z"
      last_deployed: "2026-12-30T01:35:32.977623401Z"
      status: deployed
    manifest: |+
      ---
      # Source: app/templates/settings.yaml
      apiVersion: v1
      data:
        host: a
        level: info
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: nested-releases
        name: app-settings

    name: app
    namespace: nested-releases
    version: 1
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-30T01:35:39Z"
      labels:
        modifiedAt: "1798594542"
        name: old
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.old.v1
      namespace: nested-releases
      uid: UID_0009
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-30T01:35:42Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: app
        version: 1.0.0
      modtime: "2026-12-30T01:35:24Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnTWFwCm1ldGFkYXRhOiB7bmFtZToge3sgLlJlbGVhc2UuTmFtZSB9fS1zZXR0aW5nc30KZGF0YToge2xldmVsOiB7eyAuVmFsdWVzLmxldmVsIHwgcXVvdGUgfX0sIGhvc3Q6IHt7IC5WYWx1ZXMuaG9zdCB8IHF1b3RlIH19IH0K
        modtime: "2026-12-30T01:35:24Z"
        name: templates/settings.yaml
      values: null
    config:
      host: c
      level: info
    info:
      description: Install complete
      first_deployed: "2026-12-30T01:35:34.231632732Z"
      last_deployed: "2026-12-30T01:35:34.231632732Z"
      status: deployed
    manifest: |+
      ---
      # Source: app/templates/settings.yaml
      apiVersion: v1
      data:
        host: c
        level: info
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: old
          helm.toolkit.fluxcd.io/namespace: nested-releases
        name: old-settings

    name: old
    namespace: nested-releases
    version: 1
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-30T01:35:37Z"
      labels:
        modifiedAt: "1798594541"
        name: same
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.same.v1
      namespace: nested-releases
      uid: UID_0010
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-30T01:35:41Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: app
        version: 1.0.0
      modtime: "2026-12-30T01:35:24Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnTWFwCm1ldGFkYXRhOiB7bmFtZToge3sgLlJlbGVhc2UuTmFtZSB9fS1zZXR0aW5nc30KZGF0YToge2xldmVsOiB7eyAuVmFsdWVzLmxldmVsIHwgcXVvdGUgfX0sIGhvc3Q6IHt7IC5WYWx1ZXMuaG9zdCB8IHF1b3RlIH19IH0K
        modtime: "2026-12-30T01:35:24Z"
        name: templates/settings.yaml
      values: null
    config:
      host: b
      level: info
    info:
      description: Install complete
      first_deployed: "2026-12-30T01:35:33.336373141Z"
      last_deployed: "2026-12-30T01:35:33.336373141Z"
      status: deployed
    manifest: |+
      ---
      # Source: app/templates/settings.yaml
      apiVersion: v1
      data:
        host: b
        level: info
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: same
          helm.toolkit.fluxcd.io/namespace: nested-releases
        name: same-settings

    name: same
    namespace: nested-releases
    version: 1
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-30T01:35:11Z"
      labels:
        modifiedAt: "1798594515"
        name: top
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.top.v1
      namespace: nested-releases
      uid: UID_0011
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-30T01:35:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: umbrella
        version: 1.0.0
      modtime: "2026-12-30T01:34:49Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: e3stIHJhbmdlICRuYW1lLCAkY2hpbGQgOj0gLlZhbHVlcy5jaGlsZHJlbiB9fQotLS0KYXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnTWFwCm1ldGFkYXRhOiB7bmFtZToge3sgJG5hbWUgfX0tdmFsdWVzfQpkYXRhOiB7dmFsdWVzLnlhbWw6IHt7IHRvWWFtbCAkY2hpbGQudmFsdWVzIHwgcXVvdGUgfX0gfQotLS0KYXBpVmVyc2lvbjogaGVsbS50b29sa2l0LmZsdXhjZC5pby92MgpraW5kOiBIZWxtUmVsZWFzZQptZXRhZGF0YToge25hbWU6IHt7ICRuYW1lIH19IH0Kc3BlYzoKICBpbnRlcnZhbDogMWgKICBjaGFydDoge3NwZWM6IHtjaGFydDogLi9jaGFydHMve3sgJGNoaWxkLmNoYXJ0IH19LCBzb3VyY2VSZWY6IHtraW5kOiBHaXRSZXBvc2l0b3J5LCBuYW1lOiB7eyAkY2hpbGQuc291cmNlIHwgZGVmYXVsdCAiZmxlZXQiIH19IH19fQogIGluc3RhbGw6IHtkaXNhYmxlV2FpdDogdHJ1ZX0KICB1cGdyYWRlOiB7ZGlzYWJsZVdhaXQ6IHRydWV9CiAgdW5pbnN0YWxsOiB7ZGlzYWJsZVdhaXQ6IHRydWV9CiAgdmFsdWVzRnJvbTogW3traW5kOiBDb25maWdNYXAsIG5hbWU6IHt7ICRuYW1lIH19LXZhbHVlc31dCnt7LSBlbmQgfX0Ke3stIHdpdGggLlZhbHVlcy5mb2xkZXIgfX0KLS0tCmFwaVZlcnNpb246IGt1c3RvbWl6ZS50b29sa2l0LmZsdXhjZC5pby92MQpraW5kOiBLdXN0b21pemF0aW9uCm1ldGFkYXRhOiB7bmFtZToge3sgLiB9fSB9CnNwZWM6IHtpbnRlcnZhbDogMWgsIHBydW5lOiB0cnVlLCBwYXRoOiAuL3t7IC4gfX0sIHRhcmdldE5hbWVzcGFjZToge3sgJC5SZWxlYXNlLk5hbWVzcGFjZSB9fSwgc291cmNlUmVmOiB7a2luZDogR2l0UmVwb3NpdG9yeSwgbmFtZTogZmxlZXR9fQp7ey0gZW5kIH19Cg==
        modtime: "2026-12-30T01:34:49Z"
        name: templates/children.yaml
      values: null
    config:
      children:
        app:
          chart: app
          values:
            host: a
            level: info
        old:
          chart: app
          values:
            host: c
            level: info
        same:
          chart: app
          values:
            host: b
            level: info
    info:
      description: Install complete
      first_deployed: "2026-12-30T01:35:02.126704995Z"
      last_deployed: "2026-12-30T01:35:02.126704995Z"
      status: deployed
    manifest: |+
      ---
      # Source: umbrella/templates/children.yaml
      apiVersion: v1
      data:
        values.yaml: |-
          host: a
          level: info
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: top
          helm.toolkit.fluxcd.io/namespace: nested-releases
        name: app-values

      ---
      # Source: umbrella/templates/children.yaml
      apiVersion: v1
      data:
        values.yaml: |-
          host: c
          level: info
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: top
          helm.toolkit.fluxcd.io/namespace: nested-releases
        name: old-values

      ---
      # Source: umbrella/templates/children.yaml
      apiVersion: v1
      data:
        values.yaml: |-
          host: b
          level: info
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: top
          helm.toolkit.fluxcd.io/namespace: nested-releases
        name: same-values

      ---
      # Source: umbrella/templates/children.yaml
      apiVersion: helm.toolkit.fluxcd.io/v2
      kind: HelmRelease
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: top
          helm.toolkit.fluxcd.io/namespace: nested-releases
        name: app
      spec:
        chart:
          spec:
            chart: ./charts/app
            sourceRef:
              kind: GitRepository
              name: fleet
        install:
          disableWait: true
        interval: 1h
        uninstall:
          disableWait: true
        upgrade:
          disableWait: true
        valuesFrom:
        - kind: ConfigMap
          name: app-values

      ---
      # Source: umbrella/templates/children.yaml
      apiVersion: helm.toolkit.fluxcd.io/v2
      kind: HelmRelease
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: top
          helm.toolkit.fluxcd.io/namespace: nested-releases
        name: old
      spec:
        chart:
          spec:
            chart: ./charts/app
            sourceRef:
              kind: GitRepository
              name: fleet
        install:
          disableWait: true
        interval: 1h
        uninstall:
          disableWait: true
        upgrade:
          disableWait: true
        valuesFrom:
        - kind: ConfigMap
          name: old-values

      ---
      # Source: umbrella/templates/children.yaml
      apiVersion: helm.toolkit.fluxcd.io/v2
      kind: HelmRelease
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: top
          helm.toolkit.fluxcd.io/namespace: nested-releases
        name: same
      spec:
        chart:
          spec:
            chart: ./charts/app
            sourceRef:
              kind: GitRepository
              name: fleet
        install:
          disableWait: true
        interval: 1h
        uninstall:
          disableWait: true
        upgrade:
          disableWait: true
        valuesFrom:
        - kind: ConfigMap
          name: same-values

    name: top
    namespace: nested-releases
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
      namespace: nested-releases
      uid: UID_0012
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/nested-releases
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T01:34:32Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T01:34:32Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-30T01:34:32Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet-staging
      namespace: nested-releases
      uid: UID_0013
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/nested-releases
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T01:34:32Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T01:34:32Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-30T01:34:32Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: root
      namespace: nested-releases
      uid: UID_0014
    spec:
      force: false
      interval: 1h
      path: ./apps
      prune: true
      sourceRef:
        kind: GitRepository
        name: fleet
      targetNamespace: nested-releases
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T01:36:19Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:fe9a58571ad346b894f97470c3301428f3cce45070bbbb18b0fb942d93f61392
        firstReconciled: "2026-12-30T01:34:43Z"
        lastReconciled: "2026-12-30T01:36:18Z"
        lastReconciledDuration: 13.815651049s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 3
      inventory:
        entries:
        - id: nested-releases_top_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-30T01:34:32Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:path":{},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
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
      creationTimestamp: "2026-12-30T01:35:18Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: nested-releases
      name: nested-releases-app
      namespace: nested-releases
      uid: UID_0015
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
        lastUpdateTime: "2026-12-30T01:35:25Z"
        path: helmchart/nested-releases/nested-releases-app/app-1.0.0.tgz
        revision: 1.0.0
        url: http://ARTIFACT_HOST/helmchart/nested-releases/nested-releases-app/app-1.0.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-30T01:35:25Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-30T01:35:25Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: app
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_1
      url: http://ARTIFACT_HOST/helmchart/nested-releases/nested-releases-app/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T01:35:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T01:35:19Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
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
      creationTimestamp: "2026-12-30T01:35:18Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: old
        helm.toolkit.fluxcd.io/namespace: nested-releases
      name: nested-releases-old
      namespace: nested-releases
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
        lastUpdateTime: "2026-12-30T01:35:26Z"
        path: helmchart/nested-releases/nested-releases-old/app-1.0.0.tgz
        revision: 1.0.0
        url: http://ARTIFACT_HOST/helmchart/nested-releases/nested-releases-old/app-1.0.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-30T01:35:26Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-30T01:35:26Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: app
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_1
      url: http://ARTIFACT_HOST/helmchart/nested-releases/nested-releases-old/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T01:35:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T01:35:19Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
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
      creationTimestamp: "2026-12-30T01:35:18Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: same
        helm.toolkit.fluxcd.io/namespace: nested-releases
      name: nested-releases-same
      namespace: nested-releases
      uid: UID_0017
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
        lastUpdateTime: "2026-12-30T01:35:25Z"
        path: helmchart/nested-releases/nested-releases-same/app-1.0.0.tgz
        revision: 1.0.0
        url: http://ARTIFACT_HOST/helmchart/nested-releases/nested-releases-same/app-1.0.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-30T01:35:25Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-30T01:35:25Z"
        message: packaged 'app' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: app
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_1
      url: http://ARTIFACT_HOST/helmchart/nested-releases/nested-releases-same/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T01:35:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T01:35:19Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    umbrella/Chart.yaml: |
      apiVersion: v2
      name: umbrella
      version: 1.0.0
    umbrella/templates/children.yaml: |
      {{- range $name, $child := .Values.children }}
      ---
      apiVersion: v1
      kind: ConfigMap
      metadata: {name: {{ $name }}-values}
      data: {values.yaml: {{ toYaml $child.values | quote }} }
      ---
      apiVersion: helm.toolkit.fluxcd.io/v2
      kind: HelmRelease
      metadata: {name: {{ $name }} }
      spec:
        interval: 1h
        chart: {spec: {chart: ./charts/{{ $child.chart }}, sourceRef: {kind: GitRepository, name: {{ $child.source | default "fleet" }} }}}
        install: {disableWait: true}
        upgrade: {disableWait: true}
        uninstall: {disableWait: true}
        valuesFrom: [{kind: ConfigMap, name: {{ $name }}-values}]
      {{- end }}
      {{- with .Values.folder }}
      ---
      apiVersion: kustomize.toolkit.fluxcd.io/v1
      kind: Kustomization
      metadata: {name: {{ . }} }
      spec: {interval: 1h, prune: true, path: ./{{ . }}, targetNamespace: {{ $.Release.Namespace }}, sourceRef: {kind: GitRepository, name: fleet}}
      {{- end }}
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata:
      creationTimestamp: "2026-12-30T01:34:46Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: top
        helm.toolkit.fluxcd.io/namespace: nested-releases
      name: nested-releases-top
      namespace: nested-releases
      uid: UID_0018
    spec:
      chart: ./charts/umbrella
      interval: 1h0m0s
      reconcileStrategy: ChartVersion
      sourceRef:
        kind: GitRepository
        name: fleet
      version: '*'
    status:
      artifact:
        lastUpdateTime: "2026-12-30T01:34:52Z"
        path: helmchart/nested-releases/nested-releases-top/umbrella-1.0.0.tgz
        revision: 1.0.0
        url: http://ARTIFACT_HOST/helmchart/nested-releases/nested-releases-top/umbrella-1.0.0.tgz
      conditions:
      - lastTransitionTime: "2026-12-30T01:34:52Z"
        message: packaged 'umbrella' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-30T01:34:52Z"
        message: packaged 'umbrella' chart with version '1.0.0'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: umbrella
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_1
      url: http://ARTIFACT_HOST/helmchart/nested-releases/nested-releases-top/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T01:34:46Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-30T01:34:46Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      annotations:
        meta.helm.sh/release-name: top
        meta.helm.sh/release-namespace: nested-releases
      creationTimestamp: "2026-12-30T01:35:14Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: top
        helm.toolkit.fluxcd.io/namespace: nested-releases
      name: app
      namespace: nested-releases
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
      uninstall:
        deletionPropagation: background
        disableWait: true
      upgrade:
        disableWait: true
      valuesFrom:
      - kind: ConfigMap
        name: app-values
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T01:35:42Z"
        message: Helm install succeeded for release nested-releases/app.v1 with chart
          app@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-30T01:35:42Z"
        message: Helm install succeeded for release nested-releases/app.v1 with chart
          app@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: nested-releases/nested-releases-app
      history:
      - action: install
        apiVersion: v2
        chartName: app
        chartVersion: 1.0.0
        configDigest: sha256:4a123a5ba8fb0fc007dfd4fa96955b6b19a20dd9162d4188ad97c08f8cd6d220
        digest: sha256:971b326b8bfd160f03a808f12c4d511ac9ec0da1f064321ac210d69baba689ca
        firstDeployed: "2026-12-30T01:35:32Z"
        lastDeployed: "2026-12-30T01:35:32Z"
        name: app
        namespace: nested-releases
        status: deployed
        version: 1
      inventory:
        entries:
        - id: nested-releases_app-settings__ConfigMap
          v: v1
      lastAttemptedConfigDigest: sha256:4a123a5ba8fb0fc007dfd4fa96955b6b19a20dd9162d4188ad97c08f8cd6d220
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 10.828502877s
      lastAttemptedRevision: 1.0.0
      observedGeneration: 1
      storageNamespace: nested-releases
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-30T01:35:14Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:uninstall":{"f:disableWait":{}},"f:upgrade":{"f:disableWait":{}},"f:valuesFrom":{}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-30T01:35:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      annotations:
        meta.helm.sh/release-name: top
        meta.helm.sh/release-namespace: nested-releases
      creationTimestamp: "2026-12-30T01:35:14Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: top
        helm.toolkit.fluxcd.io/namespace: nested-releases
      name: old
      namespace: nested-releases
      uid: UID_0020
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
      valuesFrom:
      - kind: ConfigMap
        name: old-values
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T01:35:43Z"
        message: Helm install succeeded for release nested-releases/old.v1 with chart
          app@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-30T01:35:43Z"
        message: Helm install succeeded for release nested-releases/old.v1 with chart
          app@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: nested-releases/nested-releases-old
      history:
      - action: install
        apiVersion: v2
        chartName: app
        chartVersion: 1.0.0
        configDigest: sha256:f5b915f50ad3da2c4621d995c25b45e672d53f0e78442e0fab36fb63fa09cfe4
        digest: sha256:f06efdb0e1468c2e0de263a3c8c781943127a655497fe2c9ad590b854fa9a9d4
        firstDeployed: "2026-12-30T01:35:34Z"
        lastDeployed: "2026-12-30T01:35:34Z"
        name: old
        namespace: nested-releases
        status: deployed
        version: 1
      inventory:
        entries:
        - id: nested-releases_old-settings__ConfigMap
          v: v1
      lastAttemptedConfigDigest: sha256:f5b915f50ad3da2c4621d995c25b45e672d53f0e78442e0fab36fb63fa09cfe4
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 10.905785159s
      lastAttemptedRevision: 1.0.0
      observedGeneration: 1
      storageNamespace: nested-releases
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-30T01:35:14Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:uninstall":{"f:disableWait":{}},"f:upgrade":{"f:disableWait":{}},"f:valuesFrom":{}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-30T01:35:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      annotations:
        meta.helm.sh/release-name: top
        meta.helm.sh/release-namespace: nested-releases
      creationTimestamp: "2026-12-30T01:35:14Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: top
        helm.toolkit.fluxcd.io/namespace: nested-releases
      name: same
      namespace: nested-releases
      uid: UID_0021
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
      valuesFrom:
      - kind: ConfigMap
        name: same-values
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T01:35:42Z"
        message: Helm install succeeded for release nested-releases/same.v1 with chart
          app@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-30T01:35:42Z"
        message: Helm install succeeded for release nested-releases/same.v1 with chart
          app@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: nested-releases/nested-releases-same
      history:
      - action: install
        apiVersion: v2
        chartName: app
        chartVersion: 1.0.0
        configDigest: sha256:197a4b49beaa613e1be0c9d3514ae4853fe53f1cfcb912a404181e5ad3b07e65
        digest: sha256:586cdd528feac37122ba7907ff6cdcaf0d3c0e5277fdf0365c17507123d89519
        firstDeployed: "2026-12-30T01:35:33Z"
        lastDeployed: "2026-12-30T01:35:33Z"
        name: same
        namespace: nested-releases
        status: deployed
        version: 1
      inventory:
        entries:
        - id: nested-releases_same-settings__ConfigMap
          v: v1
      lastAttemptedConfigDigest: sha256:197a4b49beaa613e1be0c9d3514ae4853fe53f1cfcb912a404181e5ad3b07e65
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 10.198337857s
      lastAttemptedRevision: 1.0.0
      observedGeneration: 1
      storageNamespace: nested-releases
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-30T01:35:14Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:uninstall":{"f:disableWait":{}},"f:upgrade":{"f:disableWait":{}},"f:valuesFrom":{}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-30T01:35:15Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-30T01:34:43Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: nested-releases
      name: top
      namespace: nested-releases
      uid: UID_0022
    spec:
      chart:
        spec:
          chart: ./charts/umbrella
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
      values:
        children:
          app:
            chart: app
            values:
              host: a
              level: info
          old:
            chart: app
            values:
              host: c
              level: info
          same:
            chart: app
            values:
              host: b
              level: info
    status:
      conditions:
      - lastTransitionTime: "2026-12-30T01:35:16Z"
        message: Helm install succeeded for release nested-releases/top.v1 with chart
          umbrella@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-30T01:35:16Z"
        message: Helm install succeeded for release nested-releases/top.v1 with chart
          umbrella@1.0.0
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: nested-releases/nested-releases-top
      history:
      - action: install
        apiVersion: v2
        chartName: umbrella
        chartVersion: 1.0.0
        configDigest: sha256:14826f05bfa88534a9f963657c7fac58b4f4e60430a7c72a9e1e7b98dc48874b
        digest: sha256:125a4be9b2fb14653181b2782b2fed3678ecd8de692492c0058f6a08c8257843
        firstDeployed: "2026-12-30T01:35:02Z"
        lastDeployed: "2026-12-30T01:35:02Z"
        name: top
        namespace: nested-releases
        status: deployed
        version: 1
      inventory:
        entries:
        - id: nested-releases_app-values__ConfigMap
          v: v1
        - id: nested-releases_old-values__ConfigMap
          v: v1
        - id: nested-releases_same-values__ConfigMap
          v: v1
        - id: nested-releases_app_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
        - id: nested-releases_old_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
        - id: nested-releases_same_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
      lastAttemptedConfigDigest: sha256:14826f05bfa88534a9f963657c7fac58b4f4e60430a7c72a9e1e7b98dc48874b
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 15.360588311s
      lastAttemptedRevision: 1.0.0
      observedGeneration: 1
      storageNamespace: nested-releases
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-30T01:34:43Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:upgrade":{"f:disableWait":{}},"f:values":{"f:children":{".":{},"f:app":{".":{},"f:chart":{},"f:values":{".":{},"f:host":{},"f:level":{}}},"f:old":{".":{},"f:chart":{},"f:values":{".":{},"f:host":{},"f:level":{}}},"f:same":{".":{},"f:chart":{},"f:values":{".":{},"f:host":{},"f:level":{}}}}}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-30T01:34:43Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
