#ENC[AES256_GCM,data:P8/AgeNhZMDdRYKN8Q==,iv:yB8lvCwxPqVLi0owgOa8nOVhQqi/VtMbYtwadEOYuV0=,tag:6EnzaDJMEI9/fUIDeuczjA==,type:comment]
db:
    #ENC[AES256_GCM,data:0VVN50fDCeUGvooc,iv:qui43GCTf4JrqS4ttbvWnGj4JfXC2Z42WMQyfvhHxUQ=,tag:v/8ToDdAt+AxXkTX+5fpMA==,type:comment]
    user: ENC[AES256_GCM,data:D/r6H06ln/hrVuk=,iv:wvuc1f0IelKsd1Y3+sU8aRyxaDHjo7P1O5Jv4cM5rSU=,tag:Qf1DtzDA0OEFtunBlgBtKA==,type:str]
    port: ENC[AES256_GCM,data:NMZiWQ==,iv:cHDuln1sDrIpkvrZH+50rY4Tk545G1D6dRmKZxmtoQI=,tag:cX44CgH5YPGizyYPg1evrQ==,type:int]
    ratio: ENC[AES256_GCM,data:/2I2YA==,iv:JFNmtrePRKBattcKPp0jG1QvtA2y70AQPkHJu6OMVGM=,tag:2SHn6tTGtnqDlaDPVZI4/Q==,type:float]
    tls: ENC[AES256_GCM,data:8a6Vuw==,iv:/mNHJD7l5ikVqFgooWabr20AzXzrcYfYTivlKxvnnKY=,tag:i3GgLs0cYJ5lgkYvmjEw3Q==,type:bool]
    empty: ""
    nothing: null
    quoted: ENC[AES256_GCM,data:82AV5g==,iv:ulVfadJq8Zx3HSln8/ZWCDJ9/eQMXywn4BabKZAWgpM=,tag:hKU3vpO13/Hf25VOpoNPwQ==,type:str]
    "yes": ENC[AES256_GCM,data:yr0=,iv:fMMPvtMYY4V+DUaxwjuG3LoilCz5Jj9BVgoae7PkaBc=,tag:wd/WFiaPOH0ykxwg8/EY1Q==,type:str]
    since: ENC[AES256_GCM,data:dT1K0pgkryUUZHISlE/sGKmmlh4=,iv:IOoSNuN7PZUzZs1YCZdm9oHHo/CeBfM3IUjRb8JNwB4=,tag:L3SHJ2+oMeEZvtTNAGSZ2A==,type:time]
    certificate: ENC[AES256_GCM,data:QlDDjVrbAgJ6C9eoMGPuQI1fEm4EqEM=,iv:+zd4kqYlq9MsgM2fuub8frIf2Bo+882FtuRKZHxaWQM=,tag:Wql4GspcuTomOK3kJSbpsg==,type:str]
hosts:
    - ENC[AES256_GCM,data:FRE9Qnw/tI+AMCMfyA==,iv:BNCWRZSzHCPFkUReWNCBWo5EDyY0xO+WyBQmVS/GoIU=,tag:6crJb/4VSCELEilS9QoquA==,type:comment]
    - ENC[AES256_GCM,data:HkyoC1G/Y8tiUORnPA==,iv:wW0bI1ts2QhuB6J7YWvpH5X/N0Vc4zOs3mbp/+atPMw=,tag:VfDoVEfythUnver7Qx38RQ==,type:str]
    - name: ENC[AES256_GCM,data:qg==,iv:RfasIeSacbQMjmr0yop1D9+Bg1BD6CcuMgKigxp8AvU=,tag:dhFxtBBqseoiL15DgaTgvQ==,type:str]
      weight: ENC[AES256_GCM,data:fA==,iv:yZGPj9muM5JnFN8QJeBYAK8qMXA3WbQDUqkEhYn4TQs=,tag:ARUV0ncPKJSnYkDRbZrSSg==,type:int]
none: []
note_unencrypted: public
sops:
    age:
        - enc: |
            -----BEGIN AGE ENCRYPTED FILE-----
            YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IFgyNTUxOSBTVFVMVzJ0YXFNbHAzZ3VZ
            eGhPU2xiRVgvQ0xTTVJSa2F6eTgxMkxqbFdFClVOQnVqYlV2VjEwZlZZWCtjVk94
            OFFpVGg5QW1mTXV1TDIySHdkeHNJVU0KLS0tIFpDOTBaYVlBSmF5MGRqWHI3c2Q4
            Z2hVc2c2Vi9MTVI1VmdlYnFCQ1FKN1kKmi9KYZdDacc5D9t055BNDQFom7BDaVBd
            oB8DJPXU4OwWoVrsqOrp0OP9Nw4youq3VNfw9UtNv7gdaDfHFOM65Q==
            -----END AGE ENCRYPTED FILE-----
          recipient: age17npcndr8svtr6mrwqyd2778f84euadmsul2tuxhz36v6qxgq9yasehd5ur
    lastmodified: "2026-12-25T09:57:06Z"
    mac: ENC[AES256_GCM,data:sxxk+dloz7wWTVub9V7YM+XigZiItOW78xsri4d9F+Cy/HqK/1SVX11rcsau2AmX9fhU49SllxYXUVCQl/lNJxjCo7OHqyYNINPBSXG+X7WXNMZmZu/GnovUYH5H/yd4ppP8XUz34OF9ECFIKS5TeoKY98H1PNrwx/LpKMspaqI=,iv:wrpAErHsiSnwj2rlvErKZ4p/d0DePK3jWoFwZR1gFMA=,tag:vx38zMWOTfW9fGah0kjTRQ==,type:str]
    unencrypted_suffix: _unencrypted
    version: 3.13.1
---
second: ENC[AES256_GCM,data:HemIn9Tp/w==,iv:2mbEoPDjNXjI76HsN0DT4iiWGXeeLmdcJt7vrox5Z74=,tag:Ffe5r4l/imab8wuExmug0w==,type:str]
sops:
    age:
        - enc: |
            -----BEGIN AGE ENCRYPTED FILE-----
            YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IFgyNTUxOSBTVFVMVzJ0YXFNbHAzZ3VZ
            eGhPU2xiRVgvQ0xTTVJSa2F6eTgxMkxqbFdFClVOQnVqYlV2VjEwZlZZWCtjVk94
            OFFpVGg5QW1mTXV1TDIySHdkeHNJVU0KLS0tIFpDOTBaYVlBSmF5MGRqWHI3c2Q4
            Z2hVc2c2Vi9MTVI1VmdlYnFCQ1FKN1kKmi9KYZdDacc5D9t055BNDQFom7BDaVBd
            oB8DJPXU4OwWoVrsqOrp0OP9Nw4youq3VNfw9UtNv7gdaDfHFOM65Q==
            -----END AGE ENCRYPTED FILE-----
          recipient: age17npcndr8svtr6mrwqyd2778f84euadmsul2tuxhz36v6qxgq9yasehd5ur
    lastmodified: "2026-12-25T09:57:06Z"
    mac: ENC[AES256_GCM,data:sxxk+dloz7wWTVub9V7YM+XigZiItOW78xsri4d9F+Cy/HqK/1SVX11rcsau2AmX9fhU49SllxYXUVCQl/lNJxjCo7OHqyYNINPBSXG+X7WXNMZmZu/GnovUYH5H/yd4ppP8XUz34OF9ECFIKS5TeoKY98H1PNrwx/LpKMspaqI=,iv:wrpAErHsiSnwj2rlvErKZ4p/d0DePK3jWoFwZR1gFMA=,tag:vx38zMWOTfW9fGah0kjTRQ==,type:str]
    unencrypted_suffix: _unencrypted
    version: 3.13.1
