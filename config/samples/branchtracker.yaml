# Previews every open pull request. The Secret's key is password or bearerToken.
apiVersion: releasepreview.dev/v1alpha1
kind: BranchTracker
metadata:
  name: fleet
  namespace: flux-system
spec:
  productionSourceRef: {kind: GitRepository, name: flux-system}
  pullRequests:
    provider: github
    secretRef: {name: forge-token}
