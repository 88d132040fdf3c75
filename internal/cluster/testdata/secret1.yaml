apiVersion: v1
kind: Secret
metadata:
    name: private
stringData:
    PASSWORD: ENC[AES256_GCM,data:VBCCz+M/SmMybg==,iv:C98ktCduMK6ALeWNGEu19jOOPg/FKLxeMVqoNrl+tRM=,tag:BhoBIEN7Ezwzss7WW+nkQQ==,type:str]
sops:
    age:
        - enc: |
            -----BEGIN AGE ENCRYPTED FILE-----
            YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IFgyNTUxOSB0dHVxY1V2dE14MDdTNkgw
            N1VidTBXempkcENoRWloWGdraXFCVUkxVHhrCmVvUFZrdG44ZjN5aUxyUlFmaWxU
            dzJUZGpJNERDM0RXRTRwNkk0QmsxQVEKLS0tIG56Tm1ZNWpCMG9iZktZTytrSVB5
            RlN3Rzlqc25EaGhtem9SWXlrRlNxY0kKXbwQCX/Gr9LwT7ca9/XTDh12ahAHpM9h
            RK+4NmZ8J9rEk0wgnBxLmPInprZxJ/JJBJyeSs/S2wwnEG+VtsXcVQ==
            -----END AGE ENCRYPTED FILE-----
          recipient: age17npcndr8svtr6mrwqyd2778f84euadmsul2tuxhz36v6qxgq9yasehd5ur
    encrypted_regex: ^(data|stringData)$
    lastmodified: "2026-12-25T09:57:06Z"
    mac: ENC[AES256_GCM,data:u/EJNt1qFUvKltHMNXcNksCp3FqWSMmAcnZJCSebAxLYnKXhR22cyv5PYfZLf+yTlqqz+GrudQM1vhrSsJlcc2+XapdNV+DUcAAL81U+yCHEDAs6vASjJFEf71eVlYjpUlozvnW8qqQrG7pPiehVuabWaZVfn3VkS1Of4XVpjmc=,iv:k2LQhhOBCphqYHD/h2EeIHG9sthEuqIZDpB8GRU6i4I=,tag:7T3mJEXX7lciCMCsFm+3Kw==,type:str]
    version: 3.13.1
