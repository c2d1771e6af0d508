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
          files: ["**/engine/triangles/**", "**/scenes/triangles/**"]
          deny:
            - pkg: quartet/engine/mines
            - pkg: quartet/scenes/mines
            - pkg: quartet/engine/boxes
            - pkg: quartet/scenes/boxes
            - pkg: quartet/engine/rps
            - pkg: quartet/scenes/rps
            - pkg: quartet/engine/catalogue
            - pkg: quartet/scenes/app/games
        mines:
          files: ["**/engine/mines/**", "**/scenes/mines/**"]
          deny:
            - pkg: quartet/engine/triangles
            - pkg: quartet/scenes/triangles
            - pkg: quartet/engine/boxes
            - pkg: quartet/scenes/boxes
            - pkg: quartet/engine/rps
            - pkg: quartet/scenes/rps
            - pkg: quartet/engine/catalogue
            - pkg: quartet/scenes/app/games
        boxes:
          files: ["**/engine/boxes/**", "**/scenes/boxes/**"]
          deny:
            - pkg: quartet/engine/triangles
            - pkg: quartet/scenes/triangles
            - pkg: quartet/engine/mines
            - pkg: quartet/scenes/mines
            - pkg: quartet/engine/rps
            - pkg: quartet/scenes/rps
            - pkg: quartet/engine/catalogue
            - pkg: quartet/scenes/app/games
        rps:
          files: ["**/engine/rps/**", "**/scenes/rps/**"]
          deny:
            - pkg: quartet/engine/triangles
            - pkg: quartet/scenes/triangles
            - pkg: quartet/engine/mines
            - pkg: quartet/scenes/mines
            - pkg: quartet/engine/boxes
            - pkg: quartet/scenes/boxes
            - pkg: quartet/engine/catalogue
            - pkg: quartet/scenes/app/games
        # What every game is made of knows none of them.
        shared:
          files: ["**/engine/{text,timeline,kind,challenge,library,room}/**", "**/scenes/{kit,app,device}/**", "!**/scenes/app/games/**", "!$test"]
          deny:
            - pkg: quartet/engine/triangles
            - pkg: quartet/scenes/triangles
            - pkg: quartet/engine/mines
            - pkg: quartet/scenes/mines
            - pkg: quartet/engine/boxes
            - pkg: quartet/scenes/boxes
            - pkg: quartet/engine/rps
            - pkg: quartet/scenes/rps
        # The kit, and each game's board and art, cannot reach a tab or a session. A class's screens are no art.
        views:
          files: ["**/scenes/kit/**", "**/scenes/{triangles,mines,boxes,rps}/*/*.go", "!**/scenes/rps/classtable/**", "!$test"]
          deny:
            - pkg: quartet/scenes/app
            - pkg: quartet/scenes/device
            - pkg: quartet/scenes/dev/
            - pkg: quartet/engine/library
        # Scenes run in tests with no window.
        scenes:
          files: ["**/scenes/{kit,app,triangles,mines,boxes,rps}/**", "!**/scenes/kit/graph/**"] # graph measures text with Ebitengine
          deny:
            - pkg: github.com/hajimehoshi/ebiten
            - pkg: quartet/scenes/device
  exclusions:
    presets: [std-error-handling]
    rules:
      # What engine exports is documented. Elsewhere a plain name may stand alone.
      - path: (scenes|internal)/
        linters: [revive]
        text: "^exported:"
      # These errors are shown as they are, as sentences.
      - path: scenes/device/platform/
        text: "ST1005|error-strings"
formatters:
  enable: [gofmt]
