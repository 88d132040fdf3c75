apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata:
    name: app
spec:
    values:
        password: ENC[AES256_GCM,data:oFW9UeqYaV9skg==,iv:QvGHK7Mcuw21x2YKygw06M9F5860k+/Cr1x+hjxf0eo=,tag:beKP+nqiyHvdp6VDj8o5rw==,type:str]
        pin: ENC[AES256_GCM,data:/NYpmw==,iv:aWUfLQAds9JHcWuS98GkScOsHK4C4GtIyNGAu0kz0Gg=,tag:Tfssb0msMdYIzDHoBLOMxA==,type:int]
sops:
    age:
        - enc: |
            -----BEGIN AGE ENCRYPTED FILE-----
            YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IFgyNTUxOSBQTDc1WGo2MjQyUzBGcDlt
            ZmwvaHJtYkFxQm5lWFFJd0kzNDl0OVlBcVRzCmNxbHBYL2ZaY2EyVUtIOWVEU2Fm
            T3IwMVVielprOW52S2NwV01xaHlmc28KLS0tIGdMVlc1MGI3L1lxOElaMW12Yy9h
            SzJncktjUFgvUElqSVJyWmgxcDdsUkEKT+q6AybYQLiA+T50qjqi9WV1DymBoJl4
            HgVbVQ8gMMTKliJAjv56Sre/Ekfv484cHtZpJ3kCZDRiHz66bPjqbg==
            -----END AGE ENCRYPTED FILE-----
          recipient: age17npcndr8svtr6mrwqyd2778f84euadmsul2tuxhz36v6qxgq9yasehd5ur
    encrypted_regex: ^values$
    lastmodified: "2026-12-25T09:57:06Z"
    mac: ENC[AES256_GCM,data:e+YKY8lX5gL3gZvUHfQ6y+N2JN95NOC2rSNKXhcMlqc3qowBllopXImKU79EnF1Vo3NBd1ZIuNr4ipRgXeq1wR/U0MRinLwkKFHQOwo3c0EF2mjVVyJIEuoL1Z7RoVXmSwMoxyqKI8mSAS0jv3ImzR0HDfCJZc5yhEqKbltlBgQ=,iv:fy+LU08YFQ3g2lfD8Qyl1oaTVc8ngayAmTtKVQd4+lw=,tag:+MZFnFRaIPvepXVq7P+USw==,type:str]
    version: 3.13.1
