# Previews everything that merging staging would change: each affected release, and the plain objects.
apiVersion: releasepreview.dev/v1alpha1
kind: BranchPreview
metadata:
  name: staging
  namespace: flux-system
spec:
  sourceRef:
    kind: GitRepository
    name: fleet-staging
