# yaml-language-server: $schema=../../schemas/catalog.json
# One roll for each dose. Drugs of one family share a timer, which lasts at least an hour.

entries:
  - id: recovery/beer-or-wine
    name: Beer or wine
    flavour: One more round.
    kind: drug
    family: alcohol
    exposure: 13
    conditions: [intoxicated]
    lasts: 1 hour
    special: [time-adds-up]

  - id: recovery/liquor
    name: Liquor
    flavour: A short glass, and a long evening.
    kind: drug
    family: alcohol
    exposure: 14
    conditions: [intoxicated]
    lasts: 1 hour
    special: [time-adds-up]

  - id: recovery/high-proof-spirits
    name: High-proof spirits
    flavour: Keep it away from the candle.
    kind: drug
    family: alcohol
    exposure: 15
    conditions: [intoxicated]
    lasts: 1 hour
    special: [time-adds-up]

  - id: recovery/mushrooms
    name: Mushrooms
    flavour: The forest starts to breathe.
    kind: drug
    family: hallucinogen
    exposure: 13
    conditions: [hallucinating]
    lasts: 8 - stamina hours

  - id: recovery/peyote
    name: Peyote
    flavour: A long night of visions.
    kind: drug
    family: hallucinogen
    exposure: 14
    conditions: [hallucinating]
    lasts: 8 - stamina hours

  - id: recovery/mescaline
    name: Mescaline
    flavour: Colours with no names.
    kind: drug
    family: hallucinogen
    exposure: 15
    conditions: [hallucinating]
    lasts: 8 - stamina hours

  - id: recovery/lsd
    name: LSD
    flavour: Nothing keeps its shape.
    kind: drug
    family: hallucinogen
    exposure: 16
    conditions: [hallucinating]
    lasts: 8 - stamina hours

  - id: recovery/pot-brownies
    name: Pot brownies
    flavour: They look like any others.
    kind: drug
    family: marijuana
    exposure: 12
    conditions: [high-marijuana, forgetful]
    lasts: 1 hour

  - id: recovery/weed
    name: Weed
    flavour: Time slows, and plans drift.
    kind: drug
    family: marijuana
    exposure: 14
    conditions: [high-marijuana, forgetful]
    lasts: 1 hour

  - id: recovery/hashish
    name: Hashish
    flavour: A heavy, sweet haze.
    kind: drug
    family: marijuana
    exposure: 15
    conditions: [high-marijuana, forgetful]
    lasts: 1 hour

  - id: recovery/barbiturates
    name: Barbiturates
    flavour: The world recedes.
    kind: drug
    family: narcotic
    exposure: 14
    conditions: [high-narcotic, forgetful]
    lasts: 8 - stamina - resolve hours
    special: [medical-help-halves]

  - id: recovery/opium
    name: Opium
    flavour: Dreams in a back room.
    kind: drug
    family: narcotic
    exposure: 15
    conditions: [high-narcotic, forgetful]
    lasts: 8 - stamina - resolve hours
    special: [medical-help-halves]

  - id: recovery/morphine
    name: Morphine
    flavour: The pain is still there, but far away.
    kind: drug
    family: narcotic
    exposure: 16
    conditions: [high-narcotic, forgetful]
    lasts: 8 - stamina - resolve hours
    special: [medical-help-halves]

  - id: recovery/heroin
    name: Heroin
    flavour: Few walk away from it.
    kind: drug
    family: narcotic
    exposure: 18
    conditions: [high-narcotic, forgetful]
    lasts: 8 - stamina - resolve hours
    special: [medical-help-halves]

  - id: recovery/speed
    name: Speed
    flavour: No need for sleep tonight.
    kind: drug
    family: stimulant
    exposure: 13
    conditions: [high-stimulant]
    lasts: 1 hour

  - id: recovery/cocaine
    name: Cocaine
    flavour: An hour of certainty.
    kind: drug
    family: stimulant
    exposure: 16
    conditions: [high-stimulant]
    lasts: 1 hour

  - id: recovery/meth
    name: Meth
    flavour: Wide awake until long after dawn.
    kind: drug
    family: stimulant
    exposure: 18
    conditions: [high-stimulant]
    lasts: 12 - stamina - resolve hours
