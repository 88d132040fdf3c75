# The key with which a result's digest follows masked content. The key is this object's
# UID, which the API server draws at random, so there is nothing to generate or to commit.
apiVersion: v1
kind: Secret
metadata:
  name: preview-controller-digest-key
