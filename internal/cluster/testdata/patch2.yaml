apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
    name: app
spec:
    values:
        password: ENC[AES256_GCM,data:l7L4OearV31HXw==,iv:EzAq870gjL6lIt22o32zK9Az9U2+QtiZdsu0vFpY24U=,tag:5MEXf7LahUnifH34+Rby/g==,type:str]
        pin: ENC[AES256_GCM,data:DdHGxw==,iv:A+V2lkqbXDcrBMR9UlxJUNb4WFcwyEFnS+QPgFCFhBs=,tag:aabbUpqJduwAb6phbvBbUw==,type:int]
sops:
    age:
        - enc: |
            -----BEGIN AGE ENCRYPTED FILE-----
            YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IFgyNTUxOSBJM0NlZGdaWENUL3lYdDZI
            dEpuOU5pRExuRGw1aEhIY0YvTUR2NGdUQkYwCnJvVGJBYWhxandUT1c4VmRTNWtV
            U2NlVGw5QXo4YXZ2azJMcjZsRDJaN1EKLS0tIFU4ZVp4cnRnZDNhNEp1RzIvcS9t
            RUtaUFJ2MnVkaVo2NXkyZXovOUdNSjgKtC/iO3c92ciSsbdkdq54Xis2Wo4TCYMX
            7vyIA8TxyQqumwxARpZXD+QItC93mo9nVqVtw1zFYLelhVV6UjFVcw==
            -----END AGE ENCRYPTED FILE-----
          recipient: age17npcndr8svtr6mrwqyd2778f84euadmsul2tuxhz36v6qxgq9yasehd5ur
    encrypted_regex: ^values$
    lastmodified: "2026-12-25T09:57:06Z"
    mac: ENC[AES256_GCM,data:WWxhbp4bZW3Jv9q5No8B6LkIbfq7NoP0hFSPrK3apjtYDvvtNOCaE6mF8fCBd0qbnyWYfLt+JkxGIoem2WcxDT4Ye0G9Ew0M7MAPxkFNDh4QM/vE3F56SaDKv7oA0ujliFAnY/3pEOMOl+Jo8eTLfVzglQVUV3I3xwGP1sLm6hg=,iv:i34sdyFD8enc7vzUQm0XYr2+VGLdpdiGIbw0ZtUJ2XY=,tag:XPlBQ/3Ni1oSOGbeSg5KLQ==,type:str]
    version: 3.13.1
