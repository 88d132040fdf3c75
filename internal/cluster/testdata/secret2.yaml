apiVersion: v1
kind: Secret
metadata:
    name: private
stringData:
    PASSWORD: ENC[AES256_GCM,data:jSO0rI/AxbkNWQ==,iv:r/3c+BMYbpLEs7YbpO4MQfuXgX4hyiACSN+1Oi7yLmQ=,tag:Hj44Lz/Tn9OkPpUh+N+ygw==,type:str]
sops:
    age:
        - enc: |
            -----BEGIN AGE ENCRYPTED FILE-----
            YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IFgyNTUxOSBwZS96Yk5SWUp3eG1IMkM4
            MEVncERVVFIvUDQ3M2tZSStzZlpuMHZMZDBVCjA1NDhpZllQSDlQNU4ySXFPNXkw
            cXQ2VnRCYjdxZnU5aVQxMTVLU0h1eGMKLS0tIDFnc00xcFYzOXhzTWg5WjZRY04x
            Q01ha0dFNUVZSElRM3E0SjgyUmE1OTAKxRjuYkMNxOGIGtq71K3UHPv6DsTXDahi
            taRtciBphY+n66O7ySooyu6A+0m+lPsNCRowDJG/4FAaOydQYBGyHw==
            -----END AGE ENCRYPTED FILE-----
          recipient: age17npcndr8svtr6mrwqyd2778f84euadmsul2tuxhz36v6qxgq9yasehd5ur
    encrypted_regex: ^(data|stringData)$
    lastmodified: "2026-12-25T09:57:06Z"
    mac: ENC[AES256_GCM,data:dJXNbNL3qe7MFj/jTt16aQhQrHSpkeATmfY3BtkE2jUCJyW/kX058KB7TaaxFt6TmJORCmBho7s3Go6On4sTsO81p2ZlJtwHHiHIeaj68r+q0cMqNNlR/mjl3qeJmTKtaN1Un4xq9qmQoYl0cUCW8+vIyTsS8Gf8XiDhpZXG1rc=,iv:oYZXB4quhG5SrQgff21oG/RBKH5+NWYvAY+Bl7qFszU=,tag:fZX48DAmN7s0xJfS2jgQlg==,type:str]
    version: 3.13.1
