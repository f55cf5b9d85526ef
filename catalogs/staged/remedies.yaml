# yaml-language-server: $schema=../../schemas/catalog.json

treatments:
  - id: treat-poison
    name: Treat Poison
    meaning: A Medicine check that helps with the next save against a poison.
    needs: [medicine]
    single: true

  - id: treat-disease
    name: Treat Disease
    meaning: Eight hours of care, and a Medicine check that helps with the next save against a disease.
    needs: [medicine]
    single: true

  - id: cleanse-affliction
    name: Cleanse Affliction
    meaning: Lowers an affliction's stage once. From 3rd rank it also tries to counteract.
    needs: [spellcasting]
    single: true
    ranked: true
    restricted: true

  - id: counteract
    name: Counteract
    meaning: A spell or an item tries to remove one affliction.
    needs: [spellcasting]
    single: true
    ranked: true
    restricted: true

  - id: retch
    name: Retch
    meaning: A Fortitude save to be less sickened.
    needs: [fortitude]

  - id: lesser-antidote
    name: Lesser antidote
    meaning: +2 to Fortitude saves against poison, for 6 hours.
    remedy: true
    grants: staged/lesser-antidote

  - id: lesser-antiplague
    name: Lesser antiplague
    meaning: +2 to Fortitude saves against disease, for 24 hours.
    remedy: true
    grants: staged/lesser-antiplague

entries:
  - id: staged/lesser-antidote
    name: Lesser antidote
    kind: remedy
    lasts: 6 hours
    item_bonus: {fortitude-poison: 2}

  - id: staged/lesser-antiplague
    name: Lesser antiplague
    kind: remedy
    lasts: 24 hours
    item_bonus: {fortitude-disease: 2}
