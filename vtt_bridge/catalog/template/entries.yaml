# yaml-language-server: $schema=.schemas/catalog.json

entries:
  # The part of an id before the / names the rule set, which decides the other fields.
  - id: recovery/PACK-adder
    name: Marsh adder venom
    kind: venom
    vectors: [injected]
    exposure: 12
    interval: 1 hour
    recovery: 12
    target: 5
    damage: 2
    conditions: ["poisoned:moderate"]

  # An entry that extends another states only what differs.
  - id: recovery/PACK-king-adder
    extends: recovery/PACK-adder
    name: King adder venom
    damage: 4
