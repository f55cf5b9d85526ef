# yaml-language-server: $schema=../../schemas/catalog.json
# These are all our own. Bring in a published affliction from its stat block.

entries:
  - id: staged/cellar-crawler
    name: Cellar crawler venom
    original: true
    flavour: Mind the damp corners.
    kind: poison
    level: 1
    vectors: [injury]
    dc: 17
    max_duration: 6 rounds
    stages:
      - damage: [{dice: 1d4, type: poison}]
        duration: 1 round
      - damage: [{dice: 1d4, type: poison}]
        conditions: [fatigued]
        duration: 1 round
      - damage: [{dice: 1d4, type: poison}]
        conditions: ["clumsy:1", fatigued]
        duration: 1 round

  - id: staged/ashvein
    name: Ashvein
    original: true
    flavour: Grey lines spread from the wound, and will not be argued with.
    kind: poison
    level: 7
    traits: [virulent]
    vectors: [injury]
    access: rare
    dc: 24
    max_duration: 6 rounds
    stages:
      - damage: [{dice: 2d6, type: poison}]
        conditions: ["enfeebled:1"]
        duration: 1 round
      - damage: [{dice: 3d6, type: poison}]
        conditions: ["enfeebled:2"]
        duration: 1 round
      - damage: [{dice: 4d6, type: poison}]
        conditions: ["enfeebled:2", "drained:1"]
        duration: 1 round

  - id: staged/widows-nettle
    name: Widow's nettle
    original: true
    flavour: The cut is small, and it won't stop bleeding.
    kind: poison
    level: 4
    vectors: [injury]
    dc: 20
    max_duration: 4 rounds
    stages:
      - damage: [{dice: 1d6, type: poison}]
        duration: 1 round
      - damage: [{dice: 1d6, type: poison}, {dice: 1d4, type: bleed, persistent: true}]
        duration: 1 round

  - id: staged/dowagers-drops
    name: Dowager's drops
    original: true
    flavour: Served with the soup, and felt with the cheese.
    kind: poison
    level: 2
    vectors: [ingested]
    access: restricted
    dc: 18
    onset: 20 minutes
    max_duration: 8 minutes
    cannot_reduce: [sickened]
    stages:
      - damage: [{dice: 1d6, type: poison}]
        conditions: ["sickened:1"]
        duration: 2 minutes
      - damage: [{dice: 1d8, type: poison}]
        conditions: ["sickened:2"]
        duration: 2 minutes
      - damage: [{dice: 2d6, type: poison}]
        conditions: ["sickened:3"]
        duration: 2 minutes

  - id: staged/lullaby-resin
    name: Lullaby resin
    original: true
    flavour: It works best on the young and the junior.
    kind: poison
    level: 3
    traits: [incapacitation, sleep]
    vectors: [contact]
    dc: 19
    onset: 1 minute
    max_duration: 4 hours
    stages:
      - conditions: ["slowed:1"]
        duration: 1 minute
      - conditions: [unconscious]
        duration: 1d4 hours

  - id: staged/gallows-mist
    name: Gallows mist
    original: true
    flavour: Each breath brings back a worse memory.
    kind: poison
    level: 5
    traits: [fear, mental]
    vectors: [inhaled]
    save: will
    dc: 21
    max_duration: 6 rounds
    stages:
      - damage: [{dice: 1d6, type: mental}]
        conditions: ["frightened:1"]
        duration: 1 round
      - damage: [{dice: 2d6, type: mental}]
        conditions: ["frightened:3"]
        timed: [{condition: fleeing, lasts: 1 round}]
        duration: 1 round

  - id: staged/quarry-fish
    name: Quarry-fish spine
    original: true
    flavour: The foot goes heavy, and then the leg.
    kind: venom
    level: 9
    vectors: [injury]
    dc: 27
    max_duration: 6 rounds
    stages:
      - damage: [{dice: 3d6, type: poison}]
        conditions: ["slowed:1"]
        duration: 1 round
      - damage: [{dice: 3d6, type: poison}]
        conditions: ["slowed:2"]
        duration: 1 round
      - damage: [{dice: 4d6, type: poison}]
        conditions: [paralyzed]
        duration: 1 round

  - id: staged/fen-shakes
    name: Fen shakes
    original: true
    flavour: Every bargeman has had it twice.
    kind: disease
    level: 1
    dc: 15
    onset: 1d4 days
    stages:
      - conditions: ["sickened:1"]
        duration: 1 day
      - conditions: ["sickened:1", fatigued]
        duration: 1 day
      - conditions: ["enfeebled:2", fatigued]
        duration: 1 day

  - id: staged/millers-rattle
    name: Miller's rattle
    original: true
    flavour: A dry cough that goes round the village.
    kind: disease
    level: 3
    contagious: true
    vectors: [inhaled]
    dc: 18
    stages:
      - duration: 1 day
      - conditions: ["enfeebled:1"]
        duration: 1 day
      - conditions: ["enfeebled:2", "slowed:1"]
        duration: 2 days

  - id: staged/barrow-wasting
    name: Barrow wasting
    original: true
    flavour: Those who rob the old kings grow thin.
    kind: disease
    level: 8
    traits: [virulent]
    dc: 25
    onset: 1 day
    stages:
      - damage: [{dice: 2d6, type: void}]
        conditions: ["drained:1"]
        duration: 1 day
      - damage: [{dice: 4d6, type: void}]
        conditions: ["drained:2"]
        duration: 1 day
      - damage: [{dice: 6d6, type: void}]
        conditions: ["drained:3", "doomed:1"]
        duration: 1 day
      - notes: [The victim dies.]

  - id: staged/oathbreakers-tongue
    name: Oathbreaker's tongue
    original: true
    flavour: The words come out in the wrong order.
    kind: curse
    level: 6
    save: will
    dc: 22
    stages:
      - conditions: ["stupefied:1"]
        duration: 1 week
      - conditions: ["stupefied:2"]
        notes: [The victim can't speak their own name.]
        duration: 1 week

  - id: staged/sailors-courage
    name: Sailor's courage
    original: true
    flavour: It is cheap for a reason.
    kind: drug
    level: 0
    vectors: [ingested]
    dc: 13
    onset: 10 minutes
    max_duration: 3 hours
    stages:
      - conditions: [off-guard]
        duration: 30 minutes
      - conditions: [off-guard, "clumsy:1"]
        duration: 30 minutes
      - conditions: ["clumsy:2", "stupefied:1", "sickened:1"]
        duration: 1 hour
