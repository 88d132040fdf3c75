password: ENC[AES256_GCM,data:Bc6T6OZ7dxS+hQ==,iv:T+Da38n7BETrPbRuliqardZRA+E0IKBQ6CTFgT638gc=,tag:udWM3YR9aoyWRcTeUJmDAA==,type:str]
sops:
    age:
        - enc: |
            -----BEGIN AGE ENCRYPTED FILE-----
            YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IFgyNTUxOSBxNmFjczRUeFdmNlVCdy90
            K2JrU0RMUDJueUt6aHhXL3VBdkphbkVIUVFNCnZlSm1acDlabWd3SkFqem9VT3RE
            VGNFNW9NVzhFMHZQTTlub0lXZzZWN28KLS0tIDJoQXBjTitMWVY0bE42RWQyTDVJ
            T0NqWW9PeHkxKytwa0VLVmUyZlU5RkUKIJ6wq9fr1gTcraB6SKJoPVv4sSXUcalU
            irGY3A/TTNBygkXXvNPevnx+qQPGb26eKlZjt48kXHGRaVbvP6F+LA==
            -----END AGE ENCRYPTED FILE-----
          recipient: age17npcndr8svtr6mrwqyd2778f84euadmsul2tuxhz36v6qxgq9yasehd5ur
    lastmodified: "2026-12-25T09:57:06Z"
    mac: ENC[AES256_GCM,data:5U5a1JxgznkKr4xA4RgQ1b5O9rYjTxyR3g+PDfUoDghjhEhR22PmUNsCjmbvsIHTOEXGfgzLePX75jk4ip4UagfUXe3lAvCFST+Ikn5ElAWDnBxMcm3rADS84bNkK9sG2CrzEeHVIeLdSj9qPMUHFCjCPM1yHFViRH1MUhpKuyY=,iv:k9l9AzMGZcGhXK4mrIELKjxy+mmRj1jqLXboZWItXEI=,tag:t1Ejrny8wzzJVQvOAx726A==,type:str]
    unencrypted_suffix: _unencrypted
    version: 3.13.1
