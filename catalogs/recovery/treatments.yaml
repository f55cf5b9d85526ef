# yaml-language-server: $schema=../../schemas/catalog.json

treatments:
  - id: medical-help
    name: Medical help
    meaning: Halves the time that a narcotic has left, once.
