password: ENC[AES256_GCM,data:I7I7Y6zDbUcRsA==,iv:UdiOzIASNjXeNenDEEYwSTLuWdExLmxcQtN5wht/OkY=,tag:O48p2NRDYa3r3fWo27cqtQ==,type:str]
sops:
    age:
        - enc: |
            -----BEGIN AGE ENCRYPTED FILE-----
            YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IFgyNTUxOSBjR1VNNTVpTEU2OVJNM2dx
            K2FqOHgrdjNra0VkM0NoZGZEZ1czOThQY2dJCkNQNGNZcXJ6VW93YytXYThRNVM4
            SGhGcjZjcGhOUlQraXUwNTZPVVIxYlUKLS0tICtZN3N5K1RSMFBoaW1zc0psRnJz
            dDY4T05HYUkrOVlwVVUybXhoTnJKTlkKxHhnRUOBmAw/KD0OZQJyUAdXBlQoBP/g
            fj5o1ze3+rP0ySsKQVKIOG8fznSa8YVIePP2oPo8EYjWgJb8GFvcaw==
            -----END AGE ENCRYPTED FILE-----
          recipient: age17npcndr8svtr6mrwqyd2778f84euadmsul2tuxhz36v6qxgq9yasehd5ur
    lastmodified: "2026-12-25T09:57:06Z"
    mac: ENC[AES256_GCM,data:T41SrnKUB7IpZY6z6dWcag9lWVsl5X1bTgr/7wod0JHy12k0L6CdWIc3zWNyKiFo2zMZL8En7N5SkhEfs5fEv34Rg19Yx3ogdEh6XipDWFaKCrP60lUtOj0KoShuW5+5175Fc5W90D1NMFxHOPDWFd/1Vj/XEFCfxIizR8GGFEw=,iv:23pzmjQhAc1Uv7gpiTq1iusagqWWh2vU+psImd2bbM8=,tag:vopbmYh3sJ7Cgfg/ysG8jw==,type:str]
    unencrypted_suffix: _unencrypted
    version: 3.13.1
