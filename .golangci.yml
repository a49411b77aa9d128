version: "2"

linters:
  default: standard
  enable:
    - copyloopvar
    - errorlint
    - gocritic
    - intrange
    - misspell
    - nolintlint
    - revive
    - unconvert
    - usestdlibvars
    - wastedassign
  settings:
    misspell:
      locale: UK
    nolintlint:
      require-explanation: true
      require-specific: true
    staticcheck:
      # Error messages are whole sentences, shown to people as they stand.
      checks: [all, -ST1005]
  exclusions:
    presets:
      - std-error-handling
    rules:
      - linters: [revive]
        text: "^error-strings:"

formatters:
  enable:
    - gofmt

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
