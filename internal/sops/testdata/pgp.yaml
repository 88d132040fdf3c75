password: ENC[AES256_GCM,data:zrR/aP1UIVTsGTU=,iv:2j98taF4qCorZx6UjO/x3hVQM8seMbKpCNK95OCWvMg=,tag:UWocgw9BGyKBM32Bcmc2eQ==,type:str]
sops:
    lastmodified: "2026-12-30T01:09:13Z"
    mac: ENC[AES256_GCM,data:TD3kzotMlTprBHrKtiE/W9UhN4TuAW67R+5dHnSD9BFdYeHZ8u9seC+RQuhFv9auYpq4MIp5T1aPvtJj0cljrU1PZLGl+61wj1osA4Uys8dnivhrHfxusNkwMyVmwj35VRcnPAtI1trWkP9JQioVRr1xwQRyC3kvk/bq/ERvp9o=,iv:NJ9VqzUpK4Rfsb0oJozXMVWx1QMdFXBwYduVlWhu8jg=,tag:XFy+wS76zik0YkwYOqvbGA==,type:str]
    pgp:
        - created_at: "2026-12-30T01:09:13Z"
          enc: |-
            -----BEGIN PGP MESSAGE-----

            hF4DUO0bGCA8BSsSAQdA/1uTmCNBBfbx0Yce+Ns28DT9pKTWyBCcV2HOKvjyzBcw
            TnRGXLlE1qrDPzNOynkn7Yie4UicugrN4MuC2hL22Dq8GyDExhLKzZ9xwu3vO9JU
            0lwBMZ/9PeBa3Vgo9I1OHe4qRm5h+ZlH0VXbQks4x+7AwSGLo0LeVPfpUAwDL0pb
            luaMG//BuDEuD7PsIyGN7ZtZZ8l/9NLF1cgCrJZ8jzULCpPKAiNM7iUcol+AoQ==
            =+spl
            -----END PGP MESSAGE-----
          fp: 5EFDCBB55381B8ACE3A50FDD299A07D6596DA52A
    unencrypted_suffix: _unencrypted
    version: 3.13.1
