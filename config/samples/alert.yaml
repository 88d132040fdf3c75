# Sends previews to Slack with an unpatched Flux, as events about the staging source.
apiVersion: notification.toolkit.fluxcd.io/v1beta3
kind: Provider
metadata:
  name: previews
  namespace: flux-system
spec:
  type: slack
  channel: releases
  secretRef:
    name: slack-webhook
---
apiVersion: notification.toolkit.fluxcd.io/v1beta3
kind: Alert
metadata:
  name: previews
  namespace: flux-system
spec:
  providerRef:
    name: previews
  eventSources:
  - kind: GitRepository
    name: fleet-staging
  # source-controller's own message on each push.
  exclusionList: ['^stored artifact']
