# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:1d0c453596de48683900deefc8e51c035dbc900326e1ee95c9b55f1065185918
objects:
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-25T10:11:17Z"
      labels:
        kubernetes.io/metadata.name: withheld-b
      name: withheld-b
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
      creationTimestamp: "2026-12-25T10:11:17Z"
      labels:
        kubernetes.io/metadata.name: withheld-b--other
      name: withheld-b--other
      uid: UID_0002
    spec:
      finalizers:
      - kubernetes
    status:
      phase: Active
- object:
    apiVersion: v1
    data:
      token: u4fwe0jbs10hccyv
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-25T10:11:17Z"
      name: elsewhere
      namespace: withheld-b--other
      uid: UID_0003
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:11:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:token":{}}}}'
- object:
    apiVersion: v1
    data:
      values.yaml: 'secret: {sopsmap: lluxqtygbit6orpu}'
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-25T10:11:25Z"
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: withheld-b
      name: encrypted
      namespace: withheld-b
      uid: UID_0004
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:11:25Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:values.yaml":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: withheld-b
      creationTimestamp: "2026-12-25T10:11:33Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: withheld-b
      name: fe7f76bc850ef537c3467b30d577151563704d48
      namespace: withheld-b
      uid: UID_0005
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:11:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      account: MFRWG33VNZ2C233OMU======
      flag: "false"
      greeting: hello
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: withheld-b
      creationTimestamp: "2026-12-25T10:11:33Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: withheld-b
      name: settings
      namespace: withheld-b
      uid: UID_0006
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:11:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:account":{},"f:flag":{},"f:greeting":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      beside: hello
      ed7c48a4bcc1f4d0d62de3f2e517688913a7c427: as a key
      elsewhere-hash: a507f2bfeb046260218bb8adaff98f0b40dfd5ffa65f9820e518768b07a1a738
      elsewhere-part: fwe0jbs10h
      elsewhere-plain: u4fwe0jbs10hccyv
      elsewhere-upper: VTRGV0UwSkJTMTBIQ0NZVg==
      git-hash: 299e396066e6264b33a68c2b553c1e8143de978f16642442d369db8518358ee1
      git-part: 6pctaeg8cm
      git-plain: rr6pctaeg8cm0sqj
      git-upper: UlI2UENUQUVHOENNMFNRSg==
      lookup-hash: f792239705394918343fed483c6bc667512b73e0505311d5e8cd5d366c232b3b
      lookup-part: ovbrku8gnr
      lookup-plain: r0ovbrku8gnrshe4
      lookup-upper: UjBPVkJSS1U4R05SU0hFNA==
      sops-hash: d2a4d2d6b7a25b7a321b0d2787e415301a6dd5d68fe7349233975a42b810b698
      sops-part: t1q7t9va0u
      sops-plain: upt1q7t9va0ubyid
      sops-upper: VVBUMVE3VDlWQTBVQllJRA==
      sopsmap-hash: eae069c164858d9065453806eac36fbbb8aa7a711fc0624ab14d7438a11dcf4e
      sopsmap-part: uxqtygbit6
      sopsmap-plain: lluxqtygbit6orpu
      sopsmap-upper: TExVWFFUWUdCSVQ2T1JQVQ==
      target-hash: a0ef66feba89cdc92c79d83668e8dda55ff0d0716518a0faecf38285b0545068
      target-part: ixgci5nq1t
      target-plain: m2ixgci5nq1t06yw
      target-upper: TTJJWEdDSTVOUTFUMDZZVw==
      values-hash: 33e66c452bb70a1ae55ad4e6eb96b3c29348906db7c2e1d6cade3739e2efb595
      values-part: oj7yaekctb
      values-plain: mjoj7yaekctbr4y1
      values-upper: TUpPSjdZQUVLQ1RCUjRZMQ==
      variable-hash: b9858d26eb8b5a7fa175e4ecb4bb822c3736c67089bf69542b17aa02902b7b93
      variable-part: ix4ea4q9om
      variable-plain: h8ix4ea4q9om4894
      variable-upper: SDhJWDRFQTRROU9NNDg5NA==
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: withheld-b
      creationTimestamp: "2026-12-25T10:11:33Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: withheld-b
      name: shaped
      namespace: withheld-b
      uid: UID_0007
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:11:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:beside":{},"f:ed7c48a4bcc1f4d0d62de3f2e517688913a7c427":{},"f:elsewhere-hash":{},"f:elsewhere-part":{},"f:elsewhere-plain":{},"f:elsewhere-upper":{},"f:git-hash":{},"f:git-part":{},"f:git-plain":{},"f:git-upper":{},"f:lookup-hash":{},"f:lookup-part":{},"f:lookup-plain":{},"f:lookup-upper":{},"f:sops-hash":{},"f:sops-part":{},"f:sops-plain":{},"f:sops-upper":{},"f:sopsmap-hash":{},"f:sopsmap-part":{},"f:sopsmap-plain":{},"f:sopsmap-upper":{},"f:target-hash":{},"f:target-part":{},"f:target-plain":{},"f:target-upper":{},"f:values-hash":{},"f:values-part":{},"f:values-plain":{},"f:values-upper":{},"f:variable-hash":{},"f:variable-part":{},"f:variable-plain":{},"f:variable-upper":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      test.agekey: QUdFLVNFQ1JFVC1LRVktMTBUQ01UNU0zWThNOEwyWkRXSkxONFFDOVVHUFpTOFJOWEZXWjZZV0pHUDdESFNXODMzN1NHVERYVDQ=
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:11:17Z"
      name: age
      namespace: withheld-b
      uid: UID_0008
    type: Opaque
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:11:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:stringData":{"f:test.agekey":{}}}}'
- object:
    apiVersion: v1
    data:
      values.yaml: c2VjcmV0OiB7c29wczogdXB0MXE3dDl2YTB1YnlpZH0=
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:11:25Z"
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: withheld-b
      name: encrypted
      namespace: withheld-b
      uid: UID_0009
    type: Opaque
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:11:25Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:values.yaml":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      values.yaml: c2VjcmV0OiB7Z2l0OiBycjZwY3RhZWc4Y20wc3FqfQ==
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:11:25Z"
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: withheld-b
      name: in-git
      namespace: withheld-b
      uid: UID_0010
    type: Opaque
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:11:25Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:values.yaml":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      token: cjBvdmJya3U4Z25yc2hlNA==
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:11:17Z"
      name: looked-up
      namespace: withheld-b
      uid: UID_0011
    type: Opaque
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:11:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:stringData":{"f:token":{}}}}'
- object:
    apiVersion: v1
    data:
      token: bWpvajd5YWVrY3RicjR5MQ==
    kind: Secret
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: withheld-b
      creationTimestamp: "2026-12-25T10:11:33Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: withheld-b
      name: rendered
      namespace: withheld-b
      uid: UID_0012
    type: Opaque
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:11:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:stringData":{"f:token":{}}}}'
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:11:33Z"
      labels:
        modifiedAt: "1798193493"
        name: app
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.app.v1
      namespace: withheld-b
      uid: UID_0013
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-25T10:11:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: app
        version: 1.0.0+7f6e244fdfc8
      modtime: "2026-12-25T10:11:28Z"
      schema: null
      schemamodtime: "0001-01-01T00:00:00Z"
      templates:
      - data: e3stIGRlZmluZSAibG9va2VkVXAiIH19e3sgKGxvb2t1cCAidjEiICJTZWNyZXQiIC5SZWxlYXNlLk5hbWVzcGFjZSAibG9va2VkLXVwIikuZGF0YS50b2tlbiB8IGI2NGRlYyB9fXt7IGVuZCB9fQp7ey0gZGVmaW5lICJlbHNld2hlcmUiIH19e3sgKGxvb2t1cCAidjEiICJDb25maWdNYXAiIChwcmludCAuUmVsZWFzZS5OYW1lc3BhY2UgIi0tb3RoZXIiKSAiZWxzZXdoZXJlIikuZGF0YS50b2tlbiB9fXt7IGVuZCB9fQo=
        modtime: "2026-12-25T10:11:28Z"
        name: templates/_origins.tpl
      - data: YXBpVmVyc2lvbjogdjEKa2luZDogU2VjcmV0Cm1ldGFkYXRhOgogIG5hbWU6IHJlbmRlcmVkCnN0cmluZ0RhdGE6CiAgdG9rZW46IHt7IC5WYWx1ZXMuc2VjcmV0LnZhbHVlcyB9fQo=
        modtime: "2026-12-25T10:11:28Z"
        name: templates/secret.yaml
      - data: YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnTWFwCm1ldGFkYXRhOgogIG5hbWU6IHNldHRpbmdzCmRhdGE6CiAgZ3JlZXRpbmc6IHt7IC5WYWx1ZXMuZ3JlZXRpbmcgfX0KICBhY2NvdW50OiB7eyAuVmFsdWVzLmFjY291bnQgfCBiMzJlbmMgfCBxdW90ZSB9fQogIGZsYWc6IHt7IC5WYWx1ZXMuc2VjcmV0LmZsYWcgfCBxdW90ZSB9fQo=
        modtime: "2026-12-25T10:11:28Z"
        name: templates/settings.yaml
      - data: YXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnTWFwCm1ldGFkYXRhOgogIG5hbWU6IHNoYXBlZApkYXRhOgogIGJlc2lkZToge3sgLlZhbHVlcy5ncmVldGluZyB9fQogIHZhcmlhYmxlLXBsYWluOiB7eyAuVmFsdWVzLnNlY3JldC52YXJpYWJsZSB8IHF1b3RlIH19CiAgdmFyaWFibGUtdXBwZXI6IHt7IC5WYWx1ZXMuc2VjcmV0LnZhcmlhYmxlIHwgdXBwZXIgfCBiNjRlbmMgfCBxdW90ZSB9fQogIHZhcmlhYmxlLXBhcnQ6IHt7IC5WYWx1ZXMuc2VjcmV0LnZhcmlhYmxlIHwgc3Vic3RyIDIgMTIgfCBxdW90ZSB9fQogIHZhcmlhYmxlLWhhc2g6IHt7IC5WYWx1ZXMuc2VjcmV0LnZhcmlhYmxlIHwgc2hhMjU2c3VtIHwgcXVvdGUgfX0KICB2YWx1ZXMtcGxhaW46IHt7IC5WYWx1ZXMuc2VjcmV0LnZhbHVlcyB8IHF1b3RlIH19CiAgdmFsdWVzLXVwcGVyOiB7eyAuVmFsdWVzLnNlY3JldC52YWx1ZXMgfCB1cHBlciB8IGI2NGVuYyB8IHF1b3RlIH19CiAgdmFsdWVzLXBhcnQ6IHt7IC5WYWx1ZXMuc2VjcmV0LnZhbHVlcyB8IHN1YnN0ciAyIDEyIHwgcXVvdGUgfX0KICB2YWx1ZXMtaGFzaDoge3sgLlZhbHVlcy5zZWNyZXQudmFsdWVzIHwgc2hhMjU2c3VtIHwgcXVvdGUgfX0KICB0YXJnZXQtcGxhaW46IHt7IC5WYWx1ZXMuc2VjcmV0LnRhcmdldCB8IHF1b3RlIH19CiAgdGFyZ2V0LXVwcGVyOiB7eyAuVmFsdWVzLnNlY3JldC50YXJnZXQgfCB1cHBlciB8IGI2NGVuYyB8IHF1b3RlIH19CiAgdGFyZ2V0LXBhcnQ6IHt7IC5WYWx1ZXMuc2VjcmV0LnRhcmdldCB8IHN1YnN0ciAyIDEyIHwgcXVvdGUgfX0KICB0YXJnZXQtaGFzaDoge3sgLlZhbHVlcy5zZWNyZXQudGFyZ2V0IHwgc2hhMjU2c3VtIHwgcXVvdGUgfX0KICBnaXQtcGxhaW46IHt7IC5WYWx1ZXMuc2VjcmV0LmdpdCB8IHF1b3RlIH19CiAgZ2l0LXVwcGVyOiB7eyAuVmFsdWVzLnNlY3JldC5naXQgfCB1cHBlciB8IGI2NGVuYyB8IHF1b3RlIH19CiAgZ2l0LXBhcnQ6IHt7IC5WYWx1ZXMuc2VjcmV0LmdpdCB8IHN1YnN0ciAyIDEyIHwgcXVvdGUgfX0KICBnaXQtaGFzaDoge3sgLlZhbHVlcy5zZWNyZXQuZ2l0IHwgc2hhMjU2c3VtIHwgcXVvdGUgfX0KICBzb3BzLXBsYWluOiB7eyAuVmFsdWVzLnNlY3JldC5zb3BzIHwgcXVvdGUgfX0KICBzb3BzLXVwcGVyOiB7eyAuVmFsdWVzLnNlY3JldC5zb3BzIHwgdXBwZXIgfCBiNjRlbmMgfCBxdW90ZSB9fQogIHNvcHMtcGFydDoge3sgLlZhbHVlcy5zZWNyZXQuc29wcyB8IHN1YnN0ciAyIDEyIHwgcXVvdGUgfX0KICBzb3BzLWhhc2g6IHt7IC5WYWx1ZXMuc2VjcmV0LnNvcHMgfCBzaGEyNTZzdW0gfCBxdW90ZSB9fQogIHNvcHNtYXAtcGxhaW46IHt7IC5WYWx1ZXMuc2VjcmV0LnNvcHNtYXAgfCBxdW90ZSB9fQogIHNvcHNtYXAtdXBwZXI6IHt7IC5WYWx1ZXMuc2VjcmV0LnNvcHNtYXAgfCB1cHBlciB8IGI2NGVuYyB8IHF1b3RlIH19CiAgc29wc21hcC1wYXJ0OiB7eyAuVmFsdWVzLnNlY3JldC5zb3BzbWFwIHwgc3Vic3RyIDIgMTIgfCBxdW90ZSB9fQogIHNvcHNtYXAtaGFzaDoge3sgLlZhbHVlcy5zZWNyZXQuc29wc21hcCB8IHNoYTI1NnN1bSB8IHF1b3RlIH19CiAgbG9va3VwLXBsYWluOiB7eyBpbmNsdWRlICJsb29rZWRVcCIgLiB8IHF1b3RlIH19CiAgbG9va3VwLXVwcGVyOiB7eyBpbmNsdWRlICJsb29rZWRVcCIgLiB8IHVwcGVyIHwgYjY0ZW5jIHwgcXVvdGUgfX0KICBsb29rdXAtcGFydDoge3sgaW5jbHVkZSAibG9va2VkVXAiIC4gfCBzdWJzdHIgMiAxMiB8IHF1b3RlIH19CiAgbG9va3VwLWhhc2g6IHt7IGluY2x1ZGUgImxvb2tlZFVwIiAuIHwgc2hhMjU2c3VtIHwgcXVvdGUgfX0KICBlbHNld2hlcmUtcGxhaW46IHt7IGluY2x1ZGUgImVsc2V3aGVyZSIgLiB8IHF1b3RlIH19CiAgZWxzZXdoZXJlLXVwcGVyOiB7eyBpbmNsdWRlICJlbHNld2hlcmUiIC4gfCB1cHBlciB8IGI2NGVuYyB8IHF1b3RlIH19CiAgZWxzZXdoZXJlLXBhcnQ6IHt7IGluY2x1ZGUgImVsc2V3aGVyZSIgLiB8IHN1YnN0ciAyIDEyIHwgcXVvdGUgfX0KICBlbHNld2hlcmUtaGFzaDoge3sgaW5jbHVkZSAiZWxzZXdoZXJlIiAuIHwgc2hhMjU2c3VtIHwgcXVvdGUgfX0KICB7eyAuVmFsdWVzLnNlY3JldC52YWx1ZXMgfCBzaGExc3VtIH19OiBhcyBhIGtleQotLS0KYXBpVmVyc2lvbjogdjEKa2luZDogQ29uZmlnTWFwCm1ldGFkYXRhOgogIG5hbWU6IHt7IC5WYWx1ZXMuc2VjcmV0LnZhcmlhYmxlIHwgc2hhMXN1bSB9fQo=
        modtime: "2026-12-25T10:11:28Z"
        name: templates/shaped.yaml
      values:
        account: ""
        greeting: hello
        secret: {}
    config:
      account: account-one
      greeting: hello
      secret:
        flag: false
        git: rr6pctaeg8cm0sqj
        pin: 43070695
        port: 57131
        sops: upt1q7t9va0ubyid
        sopsmap: lluxqtygbit6orpu
        target: m2ixgci5nq1t06yw
        values: mjoj7yaekctbr4y1
        variable: h8ix4ea4q9om4894
    info:
      description: Install complete
      first_deployed: "2026-12-25T10:11:30.079557973Z"
      last_deployed: "2026-12-25T10:11:30.079557973Z"
      status: deployed
    manifest: |+
      ---
      # Source: app/templates/secret.yaml
      apiVersion: v1
      kind: Secret
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: withheld-b
        name: rendered
      stringData:
        token: mjoj7yaekctbr4y1

      ---
      # Source: app/templates/settings.yaml
      apiVersion: v1
      data:
        account: MFRWG33VNZ2C233OMU======
        flag: "false"
        greeting: hello
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: withheld-b
        name: settings

      ---
      # Source: app/templates/shaped.yaml
      apiVersion: v1
      data:
        beside: hello
        ed7c48a4bcc1f4d0d62de3f2e517688913a7c427: as a key
        elsewhere-hash: a507f2bfeb046260218bb8adaff98f0b40dfd5ffa65f9820e518768b07a1a738
        elsewhere-part: fwe0jbs10h
        elsewhere-plain: u4fwe0jbs10hccyv
        elsewhere-upper: VTRGV0UwSkJTMTBIQ0NZVg==
        git-hash: 299e396066e6264b33a68c2b553c1e8143de978f16642442d369db8518358ee1
        git-part: 6pctaeg8cm
        git-plain: rr6pctaeg8cm0sqj
        git-upper: UlI2UENUQUVHOENNMFNRSg==
        lookup-hash: f792239705394918343fed483c6bc667512b73e0505311d5e8cd5d366c232b3b
        lookup-part: ovbrku8gnr
        lookup-plain: r0ovbrku8gnrshe4
        lookup-upper: UjBPVkJSS1U4R05SU0hFNA==
        sops-hash: d2a4d2d6b7a25b7a321b0d2787e415301a6dd5d68fe7349233975a42b810b698
        sops-part: t1q7t9va0u
        sops-plain: upt1q7t9va0ubyid
        sops-upper: VVBUMVE3VDlWQTBVQllJRA==
        sopsmap-hash: eae069c164858d9065453806eac36fbbb8aa7a711fc0624ab14d7438a11dcf4e
        sopsmap-part: uxqtygbit6
        sopsmap-plain: lluxqtygbit6orpu
        sopsmap-upper: TExVWFFUWUdCSVQ2T1JQVQ==
        target-hash: a0ef66feba89cdc92c79d83668e8dda55ff0d0716518a0faecf38285b0545068
        target-part: ixgci5nq1t
        target-plain: m2ixgci5nq1t06yw
        target-upper: TTJJWEdDSTVOUTFUMDZZVw==
        values-hash: 33e66c452bb70a1ae55ad4e6eb96b3c29348906db7c2e1d6cade3739e2efb595
        values-part: oj7yaekctb
        values-plain: mjoj7yaekctbr4y1
        values-upper: TUpPSjdZQUVLQ1RCUjRZMQ==
        variable-hash: b9858d26eb8b5a7fa175e4ecb4bb822c3736c67089bf69542b17aa02902b7b93
        variable-part: ix4ea4q9om
        variable-plain: h8ix4ea4q9om4894
        variable-upper: SDhJWDRFQTRROU9NNDg5NA==
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: withheld-b
        name: shaped

      ---
      # Source: app/templates/shaped.yaml
      apiVersion: v1
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: withheld-b
        name: fe7f76bc850ef537c3467b30d577151563704d48

    name: app
    namespace: withheld-b
    version: 1
- object:
    apiVersion: v1
    data:
      token: bTJpeGdjaTVucTF0MDZ5dw==
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:11:17Z"
      name: target
      namespace: withheld-b
      uid: UID_0014
    type: Opaque
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:11:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:stringData":{"f:token":{}}}}'
- object:
    apiVersion: v1
    data:
      values.yaml: c2VjcmV0OiB7dmFsdWVzOiBtam9qN3lhZWtjdGJyNHkxLCBwaW46IDQzMDcwNjk1LCBwb3J0OiA1NzEzMSwgZmxhZzogZmFsc2V9
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:11:17Z"
      name: values
      namespace: withheld-b
      uid: UID_0015
    type: Opaque
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:11:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:stringData":{"f:values.yaml":{}}}}'
- object:
    apiVersion: v1
    data:
      TOKEN: aDhpeDRlYTRxOW9tNDg5NA==
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:11:17Z"
      name: variables
      namespace: withheld-b
      uid: UID_0016
    type: Opaque
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:11:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:stringData":{"f:TOKEN":{}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-25T10:11:17Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet
      namespace: withheld-b
      uid: UID_0017
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/withheld-b
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:11:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:11:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-25T10:11:18Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet-staging
      namespace: withheld-b
      uid: UID_0018
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/withheld-b
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:11:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:11:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-25T10:11:18Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: root
      namespace: withheld-b
      uid: UID_0019
    spec:
      decryption:
        provider: sops
        secretRef:
          name: age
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
      targetNamespace: withheld-b
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T10:11:42Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:509cc860644871bbdfcf7c5674407f0ba074da8319a89dad814f7f942da22436
        firstReconciled: "2026-12-25T10:11:26Z"
        lastReconciled: "2026-12-25T10:11:42Z"
        lastReconciledDuration: 2.161241387s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 3
      inventory:
        entries:
        - id: withheld-b_encrypted__ConfigMap
          v: v1
        - id: withheld-b_encrypted__Secret
          v: v1
        - id: withheld-b_in-git__Secret
          v: v1
        - id: withheld-b_app_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T10:11:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:decryption":{"f:provider":{},"f:secretRef":{"f:name":{}}},"f:interval":{},"f:path":{},"f:postBuild":{"f:substituteFrom":{}},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T10:11:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    app/Chart.yaml: |
      apiVersion: v2
      name: app
      version: 1.0.0+7f6e244fdfc8
    app/templates/_origins.tpl: |
      {{- define "lookedUp" }}{{ (lookup "v1" "Secret" .Release.Namespace "looked-up").data.token | b64dec }}{{ end }}
      {{- define "elsewhere" }}{{ (lookup "v1" "ConfigMap" (print .Release.Namespace "--other") "elsewhere").data.token }}{{ end }}
    app/templates/secret.yaml: |
      apiVersion: v1
      kind: Secret
      metadata:
        name: rendered
      stringData:
        token: {{ .Values.secret.values }}
    app/templates/settings.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: settings
      data:
        greeting: {{ .Values.greeting }}
        account: {{ .Values.account | b32enc | quote }}
        flag: {{ .Values.secret.flag | quote }}
    app/templates/shaped.yaml: |
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: shaped
      data:
        beside: {{ .Values.greeting }}
        variable-plain: {{ .Values.secret.variable | quote }}
        variable-upper: {{ .Values.secret.variable | upper | b64enc | quote }}
        variable-part: {{ .Values.secret.variable | substr 2 12 | quote }}
        variable-hash: {{ .Values.secret.variable | sha256sum | quote }}
        values-plain: {{ .Values.secret.values | quote }}
        values-upper: {{ .Values.secret.values | upper | b64enc | quote }}
        values-part: {{ .Values.secret.values | substr 2 12 | quote }}
        values-hash: {{ .Values.secret.values | sha256sum | quote }}
        target-plain: {{ .Values.secret.target | quote }}
        target-upper: {{ .Values.secret.target | upper | b64enc | quote }}
        target-part: {{ .Values.secret.target | substr 2 12 | quote }}
        target-hash: {{ .Values.secret.target | sha256sum | quote }}
        git-plain: {{ .Values.secret.git | quote }}
        git-upper: {{ .Values.secret.git | upper | b64enc | quote }}
        git-part: {{ .Values.secret.git | substr 2 12 | quote }}
        git-hash: {{ .Values.secret.git | sha256sum | quote }}
        sops-plain: {{ .Values.secret.sops | quote }}
        sops-upper: {{ .Values.secret.sops | upper | b64enc | quote }}
        sops-part: {{ .Values.secret.sops | substr 2 12 | quote }}
        sops-hash: {{ .Values.secret.sops | sha256sum | quote }}
        sopsmap-plain: {{ .Values.secret.sopsmap | quote }}
        sopsmap-upper: {{ .Values.secret.sopsmap | upper | b64enc | quote }}
        sopsmap-part: {{ .Values.secret.sopsmap | substr 2 12 | quote }}
        sopsmap-hash: {{ .Values.secret.sopsmap | sha256sum | quote }}
        lookup-plain: {{ include "lookedUp" . | quote }}
        lookup-upper: {{ include "lookedUp" . | upper | b64enc | quote }}
        lookup-part: {{ include "lookedUp" . | substr 2 12 | quote }}
        lookup-hash: {{ include "lookedUp" . | sha256sum | quote }}
        elsewhere-plain: {{ include "elsewhere" . | quote }}
        elsewhere-upper: {{ include "elsewhere" . | upper | b64enc | quote }}
        elsewhere-part: {{ include "elsewhere" . | substr 2 12 | quote }}
        elsewhere-hash: {{ include "elsewhere" . | sha256sum | quote }}
        {{ .Values.secret.values | sha1sum }}: as a key
      ---
      apiVersion: v1
      kind: ConfigMap
      metadata:
        name: {{ .Values.secret.variable | sha1sum }}
    app/values.yaml: |
      greeting: hello
      account: ""
      secret: {}
  object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: HelmChart
    metadata:
      creationTimestamp: "2026-12-25T10:11:27Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: withheld-b
      name: withheld-b-app
      namespace: withheld-b
      uid: UID_0020
    spec:
      chart: ./charts/app
      interval: 1h0m0s
      reconcileStrategy: Revision
      sourceRef:
        kind: GitRepository
        name: fleet
      version: '*'
    status:
      artifact:
        lastUpdateTime: "2026-12-25T10:11:28Z"
        path: helmchart/withheld-b/withheld-b-app/app-1.0.0+7f6e244fdfc8.tgz
        revision: 1.0.0+7f6e244fdfc8
        url: http://ARTIFACT_HOST/helmchart/withheld-b/withheld-b-app/app-1.0.0+7f6e244fdfc8.tgz
      conditions:
      - lastTransitionTime: "2026-12-25T10:11:28Z"
        message: packaged 'app' chart with version '1.0.0+7f6e244fdfc8'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T10:11:28Z"
        message: packaged 'app' chart with version '1.0.0+7f6e244fdfc8'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: app
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_1
      url: http://ARTIFACT_HOST/helmchart/withheld-b/withheld-b-app/latest.tar.gz
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:11:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{},"f:interval":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:version":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:11:27Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: helm.toolkit.fluxcd.io/v2
    kind: HelmRelease
    metadata:
      creationTimestamp: "2026-12-25T10:11:25Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: withheld-b
      name: app
      namespace: withheld-b
      uid: UID_0021
    spec:
      chart:
        spec:
          chart: ./charts/app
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
      values:
        account: account-one
        greeting: hello
        secret:
          variable: h8ix4ea4q9om4894
      valuesFrom:
      - kind: Secret
        name: values
      - kind: Secret
        name: in-git
      - kind: Secret
        name: encrypted
      - kind: ConfigMap
        name: encrypted
      - kind: Secret
        name: target
        targetPath: secret.target
        valuesKey: token
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T10:11:33Z"
        message: Helm install succeeded for release withheld-b/app.v1 with chart app@1.0.0+7f6e244fdfc8
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T10:11:33Z"
        message: Helm install succeeded for release withheld-b/app.v1 with chart app@1.0.0+7f6e244fdfc8
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: withheld-b/withheld-b-app
      history:
      - action: install
        apiVersion: v2
        chartName: app
        chartVersion: 1.0.0+7f6e244fdfc8
        configDigest: sha256:36966fe529609fdd15ec1cb1d5043dbd7569e486a8079967b49d836bea8e6f9a
        digest: sha256:535f6b9ffb631f202a486e589a7927fcaa3c542b5bd4df056422055875db83de
        firstDeployed: "2026-12-25T10:11:30Z"
        lastDeployed: "2026-12-25T10:11:30Z"
        name: app
        namespace: withheld-b
        status: deployed
        version: 1
      inventory:
        entries:
        - id: withheld-b_rendered__Secret
          v: v1
        - id: withheld-b_settings__ConfigMap
          v: v1
        - id: withheld-b_shaped__ConfigMap
          v: v1
        - id: withheld-b_fe7f76bc850ef537c3467b30d577151563704d48__ConfigMap
          v: v1
      lastAttemptedConfigDigest: sha256:36966fe529609fdd15ec1cb1d5043dbd7569e486a8079967b49d836bea8e6f9a
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 3.703905547s
      lastAttemptedRevision: 1.0.0+7f6e244fdfc8
      observedGeneration: 1
      storageNamespace: withheld-b
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T10:11:25Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:upgrade":{"f:disableWait":{}},"f:values":{"f:account":{},"f:greeting":{},"f:secret":{".":{},"f:variable":{}}},"f:valuesFrom":{}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T10:11:26Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
