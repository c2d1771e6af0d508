version: "2"
run:
  build-tags: [e2e]
linters:
  default: standard
  enable: [bodyclose, depguard, errorlint, gocognit, gocritic, misspell, nilerr, revive, unconvert, unparam]
  settings:
    gocognit:
      min-complexity: 32
    misspell:
      locale: UK
      ignore-rules: [color, colors, center, dialog, dialogs, initialize, serialize]
    depguard:
      rules:
        headless:
          files: ["**/engine/**", "**/cmd/quartet-cli/**"]
          deny:
            - { pkg: github.com/hajimehoshi/ebiten, desc: the rules and the console need no window }
            - { pkg: github.com/ebitengine, desc: the rules and the console need no window }
            - { pkg: quartet/scenes, desc: the rules and the console need no window }
            - { pkg: quartet/sounds, desc: the rules and the console need no window }
        # No game imports another.
        triangles:
          files: ["**/engine/triangles/**", "**/triangleboard/**"]
          deny:
            - pkg: quartet/engine/mines
            - pkg: quartet/scenes/internal/minefield
            - pkg: quartet/engine/boxes
            - pkg: quartet/scenes/internal/boxtable
            - pkg: quartet/engine/rps
            - pkg: quartet/scenes/internal/rpsduel
        mines:
          files: ["**/engine/mines/**", "**/minefield/**"]
          deny:
            - pkg: quartet/engine/triangles
            - pkg: quartet/scenes/internal/triangleboard
            - pkg: quartet/engine/boxes
            - pkg: quartet/scenes/internal/boxtable
            - pkg: quartet/engine/rps
            - pkg: quartet/scenes/internal/rpsduel
        boxes:
          files: ["**/engine/boxes/**", "**/boxtable/**"]
          deny:
            - pkg: quartet/engine/triangles
            - pkg: quartet/scenes/internal/triangleboard
            - pkg: quartet/engine/mines
            - pkg: quartet/scenes/internal/minefield
            - pkg: quartet/engine/rps
            - pkg: quartet/scenes/internal/rpsduel
        rps:
          files: ["**/engine/rps/**", "**/rpsduel/**"]
          deny:
            - pkg: quartet/engine/triangles
            - pkg: quartet/scenes/internal/triangleboard
            - pkg: quartet/engine/mines
            - pkg: quartet/scenes/internal/minefield
            - pkg: quartet/engine/boxes
            - pkg: quartet/scenes/internal/boxtable
  exclusions:
    presets: [std-error-handling]
    rules:
      # What is exported outside internal/ is a promise, and is documented. Inside, a plain name may stand alone.
      - path: internal/
        linters: [revive]
        text: "^exported:"
      # These errors are shown as they are, as sentences.
      - path: scenes/internal/platform/
        text: "ST1005|error-strings"
formatters:
  enable: [gofmt]
