apiVersion: v1
kind: Secret
metadata:
    name: private
stringData:
    PASSWORD: ENC[AES256_GCM,data:FjIu1pu7WHw=,iv:tgAeQh2zRM7lqla4VgIKgCWRbL76/shQCP0l035YsqY=,tag:akNQiL4QYI31yQqLtjVEPw==,type:str]
sops:
    age:
        - enc: |
            -----BEGIN AGE ENCRYPTED FILE-----
            YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IFgyNTUxOSA0OGI3NTQ1YW5RSW9rd2tI
            R2hnd09aeDhzajFISXBTVEM4eDlQYk41aGhZCk1nQzd6d3ZicjZsUzE2Y0RmdUF2
            TXhxOW0vdG9HNWZlM01lOXJXMkFGNjQKLS0tIG5IdStEaGZvWVdjdzNMSnBaWnBu
            aDdkZzd1dkk2b2tGRThZdkhFWjhHWG8KSIIfeKykKDZxFFVt2jDfodRr4yTj702X
            1smXGmS+7tw+zNbQv4uhPN7rg0vJtrh/Ya97aN05NMJ0sKtNgfvaHw==
            -----END AGE ENCRYPTED FILE-----
          recipient: age1fh7gxpqv0k36ey5asuek8gk94kja07uw4g5vt7chavhh7tcv6cus0l5tlu
    encrypted_regex: ^(data|stringData)$
    lastmodified: "2026-12-25T09:57:06Z"
    mac: ENC[AES256_GCM,data:l0v2ur7YivKuciKPPzT0dSriZgZW271VvDjb73MMc7FjlcpN6MUHMiwn+vGXj6YrD1voo6U/UZh9i2MikKLdDQhC51cX+0IPIs+OhMAxxT1EzZzm/Uc8J6eE3qJt2rjZeEeTic09w+T6cglP5AQYtnd+OglBWnE3CwfUnzj+yHw=,iv:Kp2U1Bs5CGhYz0egNoNtZiWJal9LILCChPMrQnBL1bs=,tag:ezRHT7HNXrUWq8rJvPWimw==,type:str]
    version: 3.13.1
