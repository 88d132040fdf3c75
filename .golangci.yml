version: "2"
run:
  timeout: 20m
linters:
  default: standard
  enable: [bodyclose, copyloopvar, errorlint, misspell, nolintlint, unconvert, usestdlibvars]
  settings:
    errcheck:
      # Nothing useful can follow a failed write to a terminal or a test server's client.
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
  exclusions:
    rules:
      # These list the planner's steps, and name the value that each one takes.
      - path: internal/planner/(run|branch|template)\.go
        text: QF1008
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
