password: ENC[AES256_GCM,data:bwZ45T7qs7KRDpo=,iv:pnip1Bl2AOwMILZJFn5UGNfR9ikAJm0n8/UQSXdGxlY=,tag:LCT4g7v4Ep/xDkjjr7Y4jw==,type:str]
sops:
    key_groups:
        - age:
            - enc: |
                -----BEGIN AGE ENCRYPTED FILE-----
                YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IFgyNTUxOSBWRHp4RHB0WnkxZGMxSm5m
                NHgwMDRTcFNKWUtZK3hOYmE0a3JyQldpMzJVCkE5dGlRRkR6NjQ4ZHYxZWdGeVJQ
                K2V2aUhkdXY2NlZTakJtMGlvdGRDcnMKLS0tIGh5Rk1ma21ZOElXV1BTUVdiOHNl
                bVBiaG9tYWxKR0FGMUp5THNyR2VsckUKjq5B/nKuX1HfuLbKn6BwYUXJ1FEkdoK/
                91LJRNoEDO8tMCz3Q8ROLw0qELo+zChfhFQBcnQ2YhVrVIMvc5fcKzw=
                -----END AGE ENCRYPTED FILE-----
              recipient: age1fh7gxpqv0k36ey5asuek8gk94kja07uw4g5vt7chavhh7tcv6cus0l5tlu
          hc_vault: []
        - age: []
          hc_vault: []
          pgp:
            - created_at: "2026-12-30T01:09:13Z"
              enc: |-
                -----BEGIN PGP MESSAGE-----

                hF4DUO0bGCA8BSsSAQdAkJopfbIBRnFutCTKPwHsGJQWOfVtBAtp8oLaZdUvVAUw
                cMZLQHyQC5Thf++/Rx7mg7UsegVknCHW161g28vk5Bk2c1u9r9vVvhNw0CMf3dPt
                0l8BnPJzqHF+tDF/WFwzCia4ePAN7e0DO9hYHSFOmFGPznhwRQXMFN5nTUuSWEjb
                J+zbtFy9I02S4Ub6ngFwFa73jTt//Pf1HdSktXxiCRLWuVDEwaqmiF9O97uhwQFE
                oA==
                =OTOD
                -----END PGP MESSAGE-----
              fp: 5EFDCBB55381B8ACE3A50FDD299A07D6596DA52A
        - age:
            - enc: |
                -----BEGIN AGE ENCRYPTED FILE-----
                YWdlLWVuY3J5cHRpb24ub3JnL3YxCi0+IFgyNTUxOSBBYVZicWt5TU9laUhpWG9h
                S3kzclMzeFg2WXhhalgza0NYanNBRklJOTBnCkVZNktMTHNJc2lOOGRsOVVxa2hs
                d0dZanRTS2kzbUNkRVU5elB5cTBBNDAKLS0tIEJBL1Vrc0dTZ2l5bTJHSmVKenJM
                UDA2eC9PVXlJd0VraTVmQXdyT1FjZ1kKcFHVJx1dVM3HGjskKb9y60vecFCpsLpy
                nblnA1Mky6YZNZRNAsdmNs1oxDuXXUv/XXwJonv/DPMekdBwHSdypXs=
                -----END AGE ENCRYPTED FILE-----
              recipient: age17npcndr8svtr6mrwqyd2778f84euadmsul2tuxhz36v6qxgq9yasehd5ur
          hc_vault: []
    lastmodified: "2026-12-30T01:09:14Z"
    mac: ENC[AES256_GCM,data:sDKWKWsr5su/NzHM2hu1VZL/TXnyOyX1zgLbuVTQzb2DTw79AFkWCv6ejGvKDvbJja7UgeaT+rSguCHWR2triU6Ij6tfPWCrGV4DsaLeEsR0zQ3D1R62p922FcbcCofS8+mMC3EBXWL6urAmWNoOrkjCypeBk1xOtG4On/jTyGo=,iv:k5slLsIAY8DoYgqvrfh8zVJoGgI20Pvw4LS267eaKAs=,tag:MGMmdbU/lQLxaxP0a+n7hQ==,type:str]
    shamir_threshold: 2
    unencrypted_suffix: _unencrypted
    version: 3.13.1
