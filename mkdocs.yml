# `make docs` gathers the pages, and the files that they link to, in build/manual.
site_name: evenmatch
docs_dir: build/manual
site_dir: build/site
strict: true

theme:
  font: false  # so that a page loads nothing from another site
  features: [content.code.copy, navigation.sections, navigation.footer]

markdown_extensions:
  - pymdownx.superfences
  - toc:
      permalink: true

plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [src]
          options:
            heading_level: 3
            show_root_heading: true
            show_root_full_path: false
            show_bases: false
            show_source: false
            show_labels: false
            show_overloads: false
            separate_signature: true
            show_signature_annotations: true
            filters: ["!^_"]

validation:
  anchors: warn
  omitted_files: warn

nav:
  - Start: README.md
  - Which kind of game do you have?:
      - One dial: docs/guides/dial.md
      - Action in real time: docs/guides/action.md
      - A campaign: docs/guides/campaign.md
      - A bank of items: docs/guides/items.md
      - Topics: docs/guides/topics.md
      - Several knobs: docs/guides/knobs.md
      - A real-time rival: docs/guides/rival.md
      - An AI that you already have: docs/guides/ai.md
      - A study: docs/guides/study.md
  - Results: docs/results.md
  - In depth:
      - Controllers: docs/difficulty.md
      - Populations: docs/population.md
      - Logs: docs/logs.md
      - Which band keeps players?: docs/retention.md
      - Opponents: docs/opponents.md
      - Your own game: docs/own-game.md
      - Training: docs/training.md
      - Handicaps: docs/handicap.md
      - Studies: docs/studies.md
  - Shipping:
      - A web game: docs/guides/web.md
      - A Godot game: docs/guides/godot.md
      - A Unity game: docs/guides/unity.md
      - Kits and ONNX: docs/engines.md
      - The link: docs/link.md
      - The service: docs/service.md
      - Your game on the service: docs/games.md
      - The dashboard and A/B tests: docs/dashboard.md
  - Our games and the papers:
      - Playing: docs/playing.md
      - The fight: docs/fight.md
      - The memory game: docs/memory-game.md
      - The papers: docs/papers.md
  - Reference:
      - Python: docs/reference.md
      - The commands, from Python: docs/api.md
      - Examples: examples/README.md
      - Glossary: docs/glossary.md
      - Formats: docs/formats.md
      - Changelog: CHANGELOG.md
      - Architecture: docs/architecture.md
