apiVersion: v2
name: releasepreview
description: Previews what Flux will do to HelmReleases when a branch is merged.
home: https://github.com/releasepreview/releasepreview
# `make dist` sets these two.
version: 0.0.0
appVersion: dev
