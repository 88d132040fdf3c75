replicas: 1
tag: "1.0"
greeting: hello
token: ""
banner: true
hook: false
# Template text, for the tests that need a chart to misbehave.
extra: ""
enabled: true
