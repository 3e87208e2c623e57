- id: arbiter-check
  name: arbiter check
  description: Judges game records, also those in Markdown. Needs arbiter on PATH.
  entry: arbiter check
  language: system
  files: (?i)\.(pgn|chess|toguz|tgk|aether|md|markdown)(\.gz|\.zst)?$
  require_serial: true

- id: arbiter-fmt
  name: arbiter fmt
  description: Rewrites game records in the standard spelling and layout. Needs arbiter on PATH.
  entry: arbiter fmt --write
  language: system
  files: (?i)\.(pgn|chess|toguz|tgk|aether)$
  require_serial: true
