# Written by real Flux and recorded by `make snapshots`. Do not edit.
input: sha256:e6fc5d2496e895133b3b68901a5285c6893963c04371b7f41e994d1e8a0992ba
objects:
- object:
    apiVersion: v1
    kind: Namespace
    metadata:
      creationTimestamp: "2026-12-25T10:11:17Z"
      labels:
        kubernetes.io/metadata.name: withheld-a
      name: withheld-a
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
        kubernetes.io/metadata.name: withheld-a--other
      name: withheld-a--other
      uid: UID_0002
    spec:
      finalizers:
      - kubernetes
    status:
      phase: Active
- object:
    apiVersion: v1
    data:
      token: jn56xevamgddrog7irpn
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-25T10:11:17Z"
      name: elsewhere
      namespace: withheld-a--other
      uid: UID_0003
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:11:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:token":{}}}}'
- object:
    apiVersion: v1
    data:
      values.yaml: 'secret: {sopsmap: coxq1r7ajcy0kh6fpggb}'
    kind: ConfigMap
    metadata:
      creationTimestamp: "2026-12-25T10:11:25Z"
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: withheld-a
      name: encrypted
      namespace: withheld-a
      uid: UID_0004
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:11:25Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:values.yaml":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: withheld-a
      creationTimestamp: "2026-12-25T10:11:32Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: withheld-a
      name: fc7587c5462f77d5034055540c709fb471f80ee5
      namespace: withheld-a
      uid: UID_0005
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:11:32Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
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
        meta.helm.sh/release-namespace: withheld-a
      creationTimestamp: "2026-12-25T10:11:32Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: withheld-a
      name: settings
      namespace: withheld-a
      uid: UID_0006
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:11:32Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:account":{},"f:flag":{},"f:greeting":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      7ee2558b15c257821418113fe0fcfc13a0ddb948: as a key
      beside: hello
      elsewhere-hash: d09d53339249755c71e2ebafddf4ddeba1cda0683b24db665c09a62b1dd88885
      elsewhere-part: 56xevamgdd
      elsewhere-plain: jn56xevamgddrog7irpn
      elsewhere-upper: Sk41NlhFVkFNR0REUk9HN0lSUE4=
      git-hash: 81f955a166f4cd8d164ba857a6f463f812c35ab4ad10aafb58764b04746270b6
      git-part: cdxxlpbfhe
      git-plain: b1cdxxlpbfhebcbxqikl
      git-upper: QjFDRFhYTFBCRkhFQkNCWFFJS0w=
      lookup-hash: 1c783bff337031a558ae0f0c5c24705ffe6c7c31c081d3a0eecd9017e9f6bc87
      lookup-part: 33w935oukr
      lookup-plain: zw33w935oukr4tt69760
      lookup-upper: WlczM1c5MzVPVUtSNFRUNjk3NjA=
      sops-hash: 42cecff9327c8f58e73b30a1db2c00aea1c9cc4465256c7c59bfff5376dc3f47
      sops-part: 4ofugb2i7z
      sops-plain: tj4ofugb2i7z56ujvqq0
      sops-upper: VEo0T0ZVR0IySTdaNTZVSlZRUTA=
      sopsmap-hash: 630bc0c1914e12000cb75a17d5ff6a038ca9fa121a7919790423bace1a052e04
      sopsmap-part: xq1r7ajcy0
      sopsmap-plain: coxq1r7ajcy0kh6fpggb
      sopsmap-upper: Q09YUTFSN0FKQ1kwS0g2RlBHR0I=
      target-hash: 91ef5d864513b6ac37b901c0aacea3cb845fe692c1376c36cedd12b0bfc1b999
      target-part: l207xwx2kz
      target-plain: v9l207xwx2kz37p5r566
      target-upper: VjlMMjA3WFdYMktaMzdQNVI1NjY=
      values-hash: 45a0b42dadabcb669afd799ae3910ac1fb9301028e8eead45cff9b30de4dba34
      values-part: uy17k9lpob
      values-plain: l3uy17k9lpobluli66x6
      values-upper: TDNVWTE3SzlMUE9CTFVMSTY2WDY=
      variable-hash: 65635687cc80e8850d9ede79961e0291d98dce4582565f733d6078c96fe1cb3a
      variable-part: fxktqnck1z
      variable-plain: bffxktqnck1z6x826rcb
      variable-upper: QkZGWEtUUU5DSzFaNlg4MjZSQ0I=
    kind: ConfigMap
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: withheld-a
      creationTimestamp: "2026-12-25T10:11:32Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: withheld-a
      name: shaped
      namespace: withheld-a
      uid: UID_0007
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:11:32Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:7ee2558b15c257821418113fe0fcfc13a0ddb948":{},"f:beside":{},"f:elsewhere-hash":{},"f:elsewhere-part":{},"f:elsewhere-plain":{},"f:elsewhere-upper":{},"f:git-hash":{},"f:git-part":{},"f:git-plain":{},"f:git-upper":{},"f:lookup-hash":{},"f:lookup-part":{},"f:lookup-plain":{},"f:lookup-upper":{},"f:sops-hash":{},"f:sops-part":{},"f:sops-plain":{},"f:sops-upper":{},"f:sopsmap-hash":{},"f:sopsmap-part":{},"f:sopsmap-plain":{},"f:sopsmap-upper":{},"f:target-hash":{},"f:target-part":{},"f:target-plain":{},"f:target-upper":{},"f:values-hash":{},"f:values-part":{},"f:values-plain":{},"f:values-upper":{},"f:variable-hash":{},"f:variable-part":{},"f:variable-plain":{},"f:variable-upper":{}},"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      test.agekey: QUdFLVNFQ1JFVC1LRVktMTBUQ01UNU0zWThNOEwyWkRXSkxONFFDOVVHUFpTOFJOWEZXWjZZV0pHUDdESFNXODMzN1NHVERYVDQ=
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:11:17Z"
      name: age
      namespace: withheld-a
      uid: UID_0008
    type: Opaque
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:11:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:stringData":{"f:test.agekey":{}}}}'
- object:
    apiVersion: v1
    data:
      values.yaml: c2VjcmV0OiB7c29wczogdGo0b2Z1Z2IyaTd6NTZ1anZxcTB9
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:11:25Z"
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: withheld-a
      name: encrypted
      namespace: withheld-a
      uid: UID_0009
    type: Opaque
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:11:25Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:values.yaml":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      values.yaml: c2VjcmV0OiB7Z2l0OiBiMWNkeHhscGJmaGViY2J4cWlrbH0=
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:11:25Z"
      labels:
        kustomize.toolkit.fluxcd.io/name: root
        kustomize.toolkit.fluxcd.io/namespace: withheld-a
      name: in-git
      namespace: withheld-a
      uid: UID_0010
    type: Opaque
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:11:25Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{"f:values.yaml":{}},"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}}}}'
- object:
    apiVersion: v1
    data:
      token: enczM3c5MzVvdWtyNHR0Njk3NjA=
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:11:17Z"
      name: looked-up
      namespace: withheld-a
      uid: UID_0011
    type: Opaque
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:11:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:stringData":{"f:token":{}}}}'
- object:
    apiVersion: v1
    data:
      token: bDN1eTE3azlscG9ibHVsaTY2eDY=
    kind: Secret
    metadata:
      annotations:
        meta.helm.sh/release-name: app
        meta.helm.sh/release-namespace: withheld-a
      creationTimestamp: "2026-12-25T10:11:32Z"
      labels:
        app.kubernetes.io/managed-by: Helm
        helm.toolkit.fluxcd.io/name: app
        helm.toolkit.fluxcd.io/namespace: withheld-a
      name: rendered
      namespace: withheld-a
      uid: UID_0012
    type: Opaque
  owners:
  - '{"manager":"helm-controller","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:11:32Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:annotations":{"f:meta.helm.sh/release-name":{},"f:meta.helm.sh/release-namespace":{}},"f:labels":{"f:app.kubernetes.io/managed-by":{},"f:helm.toolkit.fluxcd.io/name":{},"f:helm.toolkit.fluxcd.io/namespace":{}}},"f:stringData":{"f:token":{}}}}'
- object:
    apiVersion: v1
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:11:31Z"
      labels:
        modifiedAt: "1798193492"
        name: app
        owner: helm
        status: deployed
        version: "1"
      name: sh.helm.release.v1.app.v1
      namespace: withheld-a
      uid: UID_0013
    type: helm.sh/release.v1
  owners:
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"v1","time":"2026-12-25T10:11:32Z","fieldsType":"FieldsV1","fieldsV1":{"f:data":{".":{},"f:release":{}},"f:metadata":{"f:labels":{".":{},"f:modifiedAt":{},"f:name":{},"f:owner":{},"f:status":{},"f:version":{}}},"f:type":{}}}'
  record:
    apply_method: ssa
    chart:
      files: null
      lock: null
      metadata:
        apiVersion: v2
        name: app
        version: 1.0.0+f16436881b8e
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
        git: b1cdxxlpbfhebcbxqikl
        pin: 42977769
        port: 53794
        sops: tj4ofugb2i7z56ujvqq0
        sopsmap: coxq1r7ajcy0kh6fpggb
        target: v9l207xwx2kz37p5r566
        values: l3uy17k9lpobluli66x6
        variable: bffxktqnck1z6x826rcb
    info:
      description: Install complete
      first_deployed: "2026-12-25T10:11:29.87862966Z"
      last_deployed: "2026-12-25T10:11:29.87862966Z"
      status: deployed
    manifest: |+
      ---
      # Source: app/templates/secret.yaml
      apiVersion: v1
      kind: Secret
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: withheld-a
        name: rendered
      stringData:
        token: l3uy17k9lpobluli66x6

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
          helm.toolkit.fluxcd.io/namespace: withheld-a
        name: settings

      ---
      # Source: app/templates/shaped.yaml
      apiVersion: v1
      data:
        7ee2558b15c257821418113fe0fcfc13a0ddb948: as a key
        beside: hello
        elsewhere-hash: d09d53339249755c71e2ebafddf4ddeba1cda0683b24db665c09a62b1dd88885
        elsewhere-part: 56xevamgdd
        elsewhere-plain: jn56xevamgddrog7irpn
        elsewhere-upper: Sk41NlhFVkFNR0REUk9HN0lSUE4=
        git-hash: 81f955a166f4cd8d164ba857a6f463f812c35ab4ad10aafb58764b04746270b6
        git-part: cdxxlpbfhe
        git-plain: b1cdxxlpbfhebcbxqikl
        git-upper: QjFDRFhYTFBCRkhFQkNCWFFJS0w=
        lookup-hash: 1c783bff337031a558ae0f0c5c24705ffe6c7c31c081d3a0eecd9017e9f6bc87
        lookup-part: 33w935oukr
        lookup-plain: zw33w935oukr4tt69760
        lookup-upper: WlczM1c5MzVPVUtSNFRUNjk3NjA=
        sops-hash: 42cecff9327c8f58e73b30a1db2c00aea1c9cc4465256c7c59bfff5376dc3f47
        sops-part: 4ofugb2i7z
        sops-plain: tj4ofugb2i7z56ujvqq0
        sops-upper: VEo0T0ZVR0IySTdaNTZVSlZRUTA=
        sopsmap-hash: 630bc0c1914e12000cb75a17d5ff6a038ca9fa121a7919790423bace1a052e04
        sopsmap-part: xq1r7ajcy0
        sopsmap-plain: coxq1r7ajcy0kh6fpggb
        sopsmap-upper: Q09YUTFSN0FKQ1kwS0g2RlBHR0I=
        target-hash: 91ef5d864513b6ac37b901c0aacea3cb845fe692c1376c36cedd12b0bfc1b999
        target-part: l207xwx2kz
        target-plain: v9l207xwx2kz37p5r566
        target-upper: VjlMMjA3WFdYMktaMzdQNVI1NjY=
        values-hash: 45a0b42dadabcb669afd799ae3910ac1fb9301028e8eead45cff9b30de4dba34
        values-part: uy17k9lpob
        values-plain: l3uy17k9lpobluli66x6
        values-upper: TDNVWTE3SzlMUE9CTFVMSTY2WDY=
        variable-hash: 65635687cc80e8850d9ede79961e0291d98dce4582565f733d6078c96fe1cb3a
        variable-part: fxktqnck1z
        variable-plain: bffxktqnck1z6x826rcb
        variable-upper: QkZGWEtUUU5DSzFaNlg4MjZSQ0I=
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: withheld-a
        name: shaped

      ---
      # Source: app/templates/shaped.yaml
      apiVersion: v1
      kind: ConfigMap
      metadata:
        labels:
          helm.toolkit.fluxcd.io/name: app
          helm.toolkit.fluxcd.io/namespace: withheld-a
        name: fc7587c5462f77d5034055540c709fb471f80ee5

    name: app
    namespace: withheld-a
    version: 1
- object:
    apiVersion: v1
    data:
      token: djlsMjA3eHd4Mmt6MzdwNXI1NjY=
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:11:17Z"
      name: target
      namespace: withheld-a
      uid: UID_0014
    type: Opaque
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:11:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:stringData":{"f:token":{}}}}'
- object:
    apiVersion: v1
    data:
      values.yaml: c2VjcmV0OiB7dmFsdWVzOiBsM3V5MTdrOWxwb2JsdWxpNjZ4NiwgcGluOiA0Mjk3Nzc2OSwgcG9ydDogNTM3OTQsIGZsYWc6IHRydWV9
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:11:17Z"
      name: values
      namespace: withheld-a
      uid: UID_0015
    type: Opaque
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:11:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:stringData":{"f:values.yaml":{}}}}'
- object:
    apiVersion: v1
    data:
      TOKEN: YmZmeGt0cW5jazF6Nng4MjZyY2I=
    kind: Secret
    metadata:
      creationTimestamp: "2026-12-25T10:11:17Z"
      name: variables
      namespace: withheld-a
      uid: UID_0016
    type: Opaque
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"v1","time":"2026-12-25T10:11:17Z","fieldsType":"FieldsV1","fieldsV1":{"f:stringData":{"f:TOKEN":{}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-25T10:11:18Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet
      namespace: withheld-a
      uid: UID_0017
    spec:
      interval: 1h
      ref:
        branch: main
      timeout: 60s
      url: http://LAB_HOST/git/withheld-a
  owners:
  - '{"manager":"lab","operation":"Apply","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:11:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:spec":{"f:interval":{},"f:ref":{"f:branch":{}},"f:url":{}}}}'
  - '{"manager":"source-controller","operation":"Update","apiVersion":"source.toolkit.fluxcd.io/v1","time":"2026-12-25T10:11:18Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
- object:
    apiVersion: source.toolkit.fluxcd.io/v1
    kind: GitRepository
    metadata:
      creationTimestamp: "2026-12-25T10:11:18Z"
      finalizers:
      - finalizers.fluxcd.io
      generation: 1
      name: fleet-staging
      namespace: withheld-a
      uid: UID_0018
    spec:
      interval: 1h
      ref:
        branch: staging
      timeout: 60s
      url: http://LAB_HOST/git/withheld-a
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
      namespace: withheld-a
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
      targetNamespace: withheld-a
    status:
      conditions:
      - lastTransitionTime: "2026-12-25T10:11:35Z"
        message: 'Applied revision: main@sha1:MAIN_COMMIT_1'
        observedGeneration: 1
        reason: ReconciliationSucceeded
        status: "True"
        type: Ready
      history:
      - digest: sha256:d7b6282fc74b9bb3cf13cd13d44461b40092f52dc97bf8006dff0c0908785de0
        firstReconciled: "2026-12-25T10:11:25Z"
        lastReconciled: "2026-12-25T10:11:35Z"
        lastReconciledDuration: 2.356111433s
        lastReconciledStatus: ReconciliationSucceeded
        metadata:
          revision: main@sha1:MAIN_COMMIT_1
        totalReconciliations: 2
      inventory:
        entries:
        - id: withheld-a_encrypted__ConfigMap
          v: v1
        - id: withheld-a_encrypted__Secret
          v: v1
        - id: withheld-a_in-git__Secret
          v: v1
        - id: withheld-a_app_helm.toolkit.fluxcd.io_HelmRelease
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
      version: 1.0.0+f16436881b8e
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
        helm.toolkit.fluxcd.io/namespace: withheld-a
      name: withheld-a-app
      namespace: withheld-a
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
        path: helmchart/withheld-a/withheld-a-app/app-1.0.0+f16436881b8e.tgz
        revision: 1.0.0+f16436881b8e
        url: http://ARTIFACT_HOST/helmchart/withheld-a/withheld-a-app/app-1.0.0+f16436881b8e.tgz
      conditions:
      - lastTransitionTime: "2026-12-25T10:11:28Z"
        message: packaged 'app' chart with version '1.0.0+f16436881b8e'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T10:11:28Z"
        message: packaged 'app' chart with version '1.0.0+f16436881b8e'
        observedGeneration: 1
        reason: ChartPackageSucceeded
        status: "True"
        type: ArtifactInStorage
      observedChartName: app
      observedGeneration: 1
      observedSourceArtifactRevision: main@sha1:MAIN_COMMIT_1
      url: http://ARTIFACT_HOST/helmchart/withheld-a/withheld-a-app/latest.tar.gz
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
        kustomize.toolkit.fluxcd.io/namespace: withheld-a
      name: app
      namespace: withheld-a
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
          variable: bffxktqnck1z6x826rcb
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
      - lastTransitionTime: "2026-12-25T10:11:32Z"
        message: Helm install succeeded for release withheld-a/app.v1 with chart app@1.0.0+f16436881b8e
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Ready
      - lastTransitionTime: "2026-12-25T10:11:32Z"
        message: Helm install succeeded for release withheld-a/app.v1 with chart app@1.0.0+f16436881b8e
        observedGeneration: 1
        reason: InstallSucceeded
        status: "True"
        type: Released
      helmChart: withheld-a/withheld-a-app
      history:
      - action: install
        apiVersion: v2
        chartName: app
        chartVersion: 1.0.0+f16436881b8e
        configDigest: sha256:af883d1f43e77c1fa1db8ba7514bd6a3ee318f1ed26db2d8b3636b7c5a3bd692
        digest: sha256:3f31e4157250d69253278feeb37d5d78c6b5efa0781775479d92168b94dd0f32
        firstDeployed: "2026-12-25T10:11:29Z"
        lastDeployed: "2026-12-25T10:11:29Z"
        name: app
        namespace: withheld-a
        status: deployed
        version: 1
      inventory:
        entries:
        - id: withheld-a_rendered__Secret
          v: v1
        - id: withheld-a_settings__ConfigMap
          v: v1
        - id: withheld-a_shaped__ConfigMap
          v: v1
        - id: withheld-a_fc7587c5462f77d5034055540c709fb471f80ee5__ConfigMap
          v: v1
      lastAttemptedConfigDigest: sha256:af883d1f43e77c1fa1db8ba7514bd6a3ee318f1ed26db2d8b3636b7c5a3bd692
      lastAttemptedGeneration: 1
      lastAttemptedReleaseAction: install
      lastAttemptedReleaseActionDuration: 3.353579799s
      lastAttemptedRevision: 1.0.0+f16436881b8e
      observedGeneration: 1
      storageNamespace: withheld-a
  owners:
  - '{"manager":"kustomize-controller","operation":"Apply","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T10:11:25Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:labels":{"f:kustomize.toolkit.fluxcd.io/name":{},"f:kustomize.toolkit.fluxcd.io/namespace":{}}},"f:spec":{"f:chart":{"f:spec":{"f:chart":{},"f:reconcileStrategy":{},"f:sourceRef":{"f:kind":{},"f:name":{}}}},"f:install":{"f:disableWait":{}},"f:interval":{},"f:upgrade":{"f:disableWait":{}},"f:values":{"f:account":{},"f:greeting":{},"f:secret":{".":{},"f:variable":{}}},"f:valuesFrom":{}}}}'
  - '{"manager":"helm-controller","operation":"Update","apiVersion":"helm.toolkit.fluxcd.io/v2","time":"2026-12-25T10:11:25Z","fieldsType":"FieldsV1","fieldsV1":{"f:metadata":{"f:finalizers":{".":{},"v:\"finalizers.fluxcd.io\"":{}}}}}'
