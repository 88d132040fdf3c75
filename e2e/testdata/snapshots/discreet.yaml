# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:b24c200b9ba11525d77fd1cfa26fc747e8095f5774514365231d368da7595651
objects:
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-25T10:11:17Z"
      labels:
        kubernetes.io/metadata.name: discreet
      name: discreet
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
        kubernetes.io/metadata.name: discreet--other
      name: discreet--other
      uid: UID_0002
    spec:
      finalizers:
      - kubernetes
    status:
      phase: Active
- object:
    apiVersion: v1
    data:
      token: wzkk6oam89oz6ww3r9ay
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-25T10:11:17Z"
      name: elsewhere
      namespace: discreet--other
      uid: UID_0003
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:11:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:token":{}}}}'
- object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: discreet
      creationTimestamp: "2026-12-25T10:11:33Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: discreet
      name: 23b1d51370a8e203f502234f9ec5b7d08e9d4ab5
      namespace: discreet
      uid: UID_0004
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:11:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      values.yaml: 'secret: {sopsmap: h72o7bzu1dtindteettk}'
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-25T10:11:25Z"
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: discreet
      name: encrypted
      namespace: discreet
      uid: UID_0005
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:11:25Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:values.yaml":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      account: MFRWG33VNZ2C233OMU======
      flag: "true"
      greeting: hello
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: discreet
      creationTimestamp: "2026-12-25T10:11:33Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: discreet
      name: settings
      namespace: discreet
      uid: UID_0006
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:11:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:account":{},"f:flag":{},"f:greeting":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      8f516665776a6eb5611d9d53d8554d4f5593e881: as a key
      beside: hello
      elsewhere-hash: a81b7550364eac9af791e8e5b594583f71ac6d01ddd29fb220c4ea4e8f0c9e97
      elsewhere-part: kk6oam89oz
      elsewhere-plain: wzkk6oam89oz6ww3r9ay
      elsewhere-upper: V1pLSzZPQU04OU9aNldXM1I5QVk=
      git-hash: 63cbee31e49429b67e310c1abe4d4ab90fadba67f461c9a1d0e6d7b3024ddab0
      git-part: i79n1d4x9m
      git-plain: z6i79n1d4x9m605w0wa8
      git-upper: WjZJNzlOMUQ0WDlNNjA1VzBXQTg=
      lookup-hash: aafbc84bb6e9a13358b6ef8ee906f542466ca9dbcd0f018e4d31424610ab942b
      lookup-part: 0lx9xf26gk
      lookup-plain: xz0lx9xf26gk7zx5b4ct
      lookup-upper: WFowTFg5WEYyNkdLN1pYNUI0Q1Q=
      sops-hash: a9cd1ca4ed4fff62bd83ac2bbac94b20fe1b8cd39519344b1415c11eec77e368
      sops-part: wsekkq7krs
      sops-plain: dlwsekkq7krs3u54hbty
      sops-upper: RExXU0VLS1E3S1JTM1U1NEhCVFk=
      sopsmap-hash: 0038982179ce83415ee52d9b58058b61a2bcabba297a1045eb2a9b85fef90467
      sopsmap-part: 2o7bzu1dti
      sopsmap-plain: h72o7bzu1dtindteettk
      sopsmap-upper: SDcyTzdCWlUxRFRJTkRURUVUVEs=
      target-hash: 97ed6b80d83dd8f7b975b1f461f72bec66d7008960acd4e16104c31ae5371107
      target-part: 9glshv616m
      target-plain: a09glshv616mts56zc4p
      target-upper: QTA5R0xTSFY2MTZNVFM1NlpDNFA=
      values-hash: f43580ea5f24134312c938c856dde49b1745e0433435fe5e2e003780a79aa396
      values-part: b8ayn1b7o2
      values-plain: abb8ayn1b7o259owoo3s
      values-upper: QUJCOEFZTjFCN08yNTlPV09PM1M=
      variable-hash: f592f6a2b266e935cb08cbe6cc7befe42b465648dad441787169c70e8d9ca754
      variable-part: qh524yng5b
      variable-plain: eeqh524yng5by1a2rogu
      variable-upper: RUVRSDUyNFlORzVCWTFBMlJPR1U=
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: discreet
      creationTimestamp: "2026-12-25T10:11:33Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: discreet
      name: shaped
      namespace: discreet
      uid: UID_0007
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:11:33Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:8f516665776a6eb5611d9d53d8554d4f5593e881":{},"f:beside":{},"f:elsewhere-hash":{},"f:elsewhere-part":{},"f:elsewhere-plain":{},"f:elsewhere-upper":{},"f:git-hash":{},"f:git-part":{},"f:git-plain":{},"f:git-upper":{},"f:lookup-hash":{},"f:lookup-part":{},"f:lookup-plain":{},"f:lookup-upper":{},"f:sops-hash":{},"f:sops-part":{},"f:sops-plain":{},"f:sops-upper":{},"f:sopsmap-hash":{},"f:sopsmap-part":{},"f:sopsmap-plain":{},"f:sopsmap-upper":{},"f:target-hash":{},"f:target-part":{},"f:target-plain":{},"f:target-upper":{},"f:values-hash":{},"f:values-part":{},"f:values-plain":{},"f:values-upper":{},"f:variable-hash":{},"f:variable-part":{},"f:variable-plain":{},"f:variable-upper":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      test.agekey: QUdFLVNFQ1JFVC1LRVktMTBUQ01UNU0zWThNOEwyWkRXSkxONFFDOVVHUFpTOFJOWEZXWjZZV0pHUDdESFNXODMzN1NHVERYVDQ=
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:11:17Z"
      name: age
      namespace: discreet
      uid: UID_0008
    type: Opaque
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:11:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:stringData":{"f:test.agekey":{}}}}'
- object:
    apiVersion: v1
    data:
      values.yaml: c2VjcmV0OiB7c29wczogZGx3c2Vra3E3a3JzM3U1NGhidHl9
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:11:25Z"
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: discreet
      name: encrypted
      namespace: discreet
      uid: UID_0009
    type: Opaque
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:11:25Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:values.yaml":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      values.yaml: c2VjcmV0OiB7Z2l0OiB6Nmk3OW4xZDR4OW02MDV3MHdhOH0=
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:11:25Z"
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: discreet
      name: in-git
      namespace: discreet
      uid: UID_0010
    type: Opaque
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:11:25Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:values.yaml":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      token: eHowbHg5eGYyNmdrN3p4NWI0Y3Q=
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:11:17Z"
      name: looked-up
      namespace: discreet
      uid: UID_0011
    type: Opaque
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:11:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:stringData":{"f:token":{}}}}'
- object:
    apiVersion: v1
    data:
      token: YWJiOGF5bjFiN28yNTlvd29vM3M=
    kind: Secret
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: discreet
      creationTimestamp: "2026-12-25T10:11:32Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: discreet
      name: rendered
      namespace: discreet
      uid: UID_0012
    type: Opaque
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:11:32Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:stringData":{"f:token":{}}}}'
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:11:32Z"
      labels:
        modifiedAt: "1798193493"
        name: app
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.app.v1
      namespace: discreet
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
        version: 1.0.0+3aab488cac80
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
        flag: true
        git: z6i79n1d4x9m605w0wa8
        pin: 46818579
        port: 54135
        sops: dlwsekkq7krs3u54hbty
        sopsmap: h72o7bzu1dtindteettk
        target: a09glshv616mts56zc4p
        values: abb8ayn1b7o259owoo3s
        variable: eeqh524yng5by1a2rogu
    info:
      description: Install complete
      first_deployed: "2026-12-25T10:11:30.114068495Z"
      last_deployed: "2026-12-25T10:11:30.114068495Z"
      status: deployed
    manifest: |+
      ---
      # Source: app/templates/secret.yaml
      apiVersion: v1
      kind: Secret
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: discreet
        name: rendered
      stringData:
        token: abb8ayn1b7o259owoo3s

      ---
      # Source: app/templates/settings.yaml
      apiVersion: v1
      data:
        account: MFRWG33VNZ2C233OMU======
        flag: "true"
        greeting: hello
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: discreet
        name: settings

      ---
      # Source: app/templates/shaped.yaml
      apiVersion: v1
      data:
        8f516665776a6eb5611d9d53d8554d4f5593e881: as a key
        beside: hello
        elsewhere-hash: a81b7550364eac9af791e8e5b594583f71ac6d01ddd29fb220c4ea4e8f0c9e97
        elsewhere-part: kk6oam89oz
        elsewhere-plain: wzkk6oam89oz6ww3r9ay
        elsewhere-upper: V1pLSzZPQU04OU9aNldXM1I5QVk=
        git-hash: 63cbee31e49429b67e310c1abe4d4ab90fadba67f461c9a1d0e6d7b3024ddab0
        git-part: i79n1d4x9m
        git-plain: z6i79n1d4x9m605w0wa8
        git-upper: WjZJNzlOMUQ0WDlNNjA1VzBXQTg=
        lookup-hash: aafbc84bb6e9a13358b6ef8ee906f542466ca9dbcd0f018e4d31424610ab942b
        lookup-part: 0lx9xf26gk
        lookup-plain: xz0lx9xf26gk7zx5b4ct
        lookup-upper: WFowTFg5WEYyNkdLN1pYNUI0Q1Q=
        sops-hash: a9cd1ca4ed4fff62bd83ac2bbac94b20fe1b8cd39519344b1415c11eec77e368
        sops-part: wsekkq7krs
        sops-plain: dlwsekkq7krs3u54hbty
        sops-upper: RExXU0VLS1E3S1JTM1U1NEhCVFk=
        sopsmap-hash: 0038982179ce83415ee52d9b58058b61a2bcabba297a1045eb2a9b85fef90467
        sopsmap-part: 2o7bzu1dti
        sopsmap-plain: h72o7bzu1dtindteettk
        sopsmap-upper: SDcyTzdCWlUxRFRJTkRURUVUVEs=
        target-hash: 97ed6b80d83dd8f7b975b1f461f72bec66d7008960acd4e16104c31ae5371107
        target-part: 9glshv616m
        target-plain: a09glshv616mts56zc4p
        target-upper: QTA5R0xTSFY2MTZNVFM1NlpDNFA=
        values-hash: f43580ea5f24134312c938c856dde49b1745e0433435fe5e2e003780a79aa396
        values-part: b8ayn1b7o2
        values-plain: abb8ayn1b7o259owoo3s
        values-upper: QUJCOEFZTjFCN08yNTlPV09PM1M=
        variable-hash: f592f6a2b266e935cb08cbe6cc7befe42b465648dad441787169c70e8d9ca754
        variable-part: qh524yng5b
        variable-plain: eeqh524yng5by1a2rogu
        variable-upper: RUVRSDUyNFlORzVCWTFBMlJPR1U=
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: discreet
        name: shaped

      ---
      # Source: app/templates/shaped.yaml
      apiVersion: v1
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: discreet
        name: 23b1d51370a8e203f502234f9ec5b7d08e9d4ab5

    name: app
    namespace: discreet
    version: 1
- object:
    apiVersion: v1
    data:
      token: YTA5Z2xzaHY2MTZtdHM1NnpjNHA=
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:11:17Z"
      name: target
      namespace: discreet
      uid: UID_0014
    type: Opaque
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:11:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:stringData":{"f:token":{}}}}'
- object:
    apiVersion: v1
    data:
      values.yaml: c2VjcmV0OiB7dmFsdWVzOiBhYmI4YXluMWI3bzI1OW93b28zcywgcGluOiA0NjgxODU3OSwgcG9ydDogNTQxMzUsIGZsYWc6IHRydWV9
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:11:17Z"
      name: values
      namespace: discreet
      uid: UID_0015
    type: Opaque
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:11:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:stringData":{"f:values.yaml":{}}}}'
- object:
    apiVersion: v1
    data:
      TOKEN: ZWVxaDUyNHluZzVieTFhMnJvZ3U=
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:11:17Z"
      name: variables
      namespace: discreet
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
      namespace: discreet
      uid: UID_0017
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/discreet
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:11:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:11:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-25T10:11:17Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet-staging
      namespace: discreet
      uid: UID_0018
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/discreet
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:11:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:11:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: kustomize.toolkit.fluxcd.io/v1
    kind: Kustomization
    metadata:
      creationTimestamp: "2026-12-25T10:11:17Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: root
      namespace: discreet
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
      targetNamespace: discreet
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T10:11:36Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:e277f6ede277dd910dfd68a9771020e899edb0433ea4813abd261490a1eb0024
        firstReconciled: "2026-12-25T10:11:25Z"
        lastReconciled: "2026-12-25T10:11:36Z"
        lastReconciledDuration: 2.263130603s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: discreet_encrypted__ConfigMap
          v: v1
        - id: discreet_encrypted__Secret
          v: v1
        - id: discreet_in-git__Secret
          v: v1
        - id: discreet_app_helm.toolkit.fluxcd.io_HelmRelease
          v: v2
      lastAppliedRevision: main@sha1:MAIN_COMMIT_1
      lastAttemptedRevision: main@sha1:MAIN_COMMIT_1
      observedGeneration: 1
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T10:11:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:decryption":{"f:provider":{},"f:secretRef":{"f:name":{}}},"f:interval":{},"f:path":{},"f:postBuild":{"f:substituteFrom":{}},"f:prune":{},"f:sourceRef":{"f:kind":{},"f:name":{}},"f:targetNamespace":{}}}}'
  - '{"manager":"gotk-kustomize-controller","operation":"Update","apiVersion":"kustomize.toolkit.fluxcd.io/v1","time":"2026-12-25T10:11:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- chart:
    app/Chart.yaml: |
      apiVersion: v2
      name: app
      version: 1.0.0+3aab488cac80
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
        helm.toolkit.fluxcd.io/namespace: discreet
      name: discreet-app
      namespace: discreet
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
        path: helmchart/discreet/discreet-app/app-1.0.0+3aab488cac80.tgz
        revision: 1.0.0+3aab488cac80
        url: http://ARTIFACT_HOST/helmchart/discreet/discreet-app/app-1.0.0+3aab488cac80.tgz
      conditions:
      - lastTransitionTime: "2026-12-25T10:11:29Z"
        message: packaged 'app' chart with version '1.0.0+3aab488cac80'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T10:11:28Z"
        message: packaged 'app' chart with version '1.0.0+3aab488cac80'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: app
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_1
      url: http://ARTIFACT_HOST/helmchart/discreet/discreet-app/latest.tar.gz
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
        kustomize.toolkit.fluxcd.io/namespace: discreet
      name: app
      namespace: discreet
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
          variable: eeqh524yng5by1a2rogu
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
        message: Helm install succeeded for release discreet/app.v1 with chart app@1.0.0+3aab488cac80
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T10:11:33Z"
        message: Helm install succeeded for release discreet/app.v1 with chart app@1.0.0+3aab488cac80
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: discreet/discreet-app
      history:
      - action: install
        apiVersion: v2
        chartName: app
        chartVersion: 1.0.0+3aab488cac80
        configDigest: sha256:1ae4780681acee6207e43ab0563b3a00b22290ccd3b983bb933599dfbfc41f8e
        digest: sha256:d1e8f574512353e528446590f3fb448fd649fc31de464e06fa06622f692ce87b
        firstDeployed: "2026-12-25T10:11:30Z"
        lastDeployed: "2026-12-25T10:11:30Z"
        name: app
        namespace: discreet
        status: deployed
        version: 1
      inventory:
        entries:
        - id: discreet_rendered__Secret
          v: v1
        - id: discreet_settings__ConfigMap
          v: v1
        - id: discreet_shaped__ConfigMap
          v: v1
        - id: discreet_23b1d51370a8e203f502234f9ec5b7d08e9d4ab5__ConfigMap
          v: v1
      lastAttemptedConfigDigest: sha256:1ae4780681acee6207e43ab0563b3a00b22290ccd3b983bb933599dfbfc41f8e
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 3.209169679s
      lastAttemptedRevision: 1.0.0+3aab488cac80
      observedGeneration: 1
      storageNamespace: discreet
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T10:11:25Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:upgrade":{"f:disableWait":{}},"f:values":{"f:account":{},"f:greeting":{},"f:secret":{".":{},"f:variable":{}}},"f:valuesFrom":{}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T10:11:25Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
