apiVersion: v2
name: service
description: A web service with the objects and settings that an in-house chart usually has.
version: 1.0.0
appVersion: 1.0.0
