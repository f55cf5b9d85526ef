# yaml-language-server: $schema=../../schemas/catalog.json
# Restated from SRD 5.1 and SRD 5.2, under CC BY 4.0. ATTRIBUTION.md in this folder has the credits.

entries:
  - id: srd5/assassins-blood
    name: Assassin's Blood
    kind: poison
    vectors: [ingested]
    price: 150
    dc: 10
    damage: 1d12
    half: true
    conditions: [poisoned]
    lasts: 24 hours

  - id: srd5/basic-poison
    name: Basic Poison
    kind: poison
    vectors: [injury]
    price: 100
    damage: 1d4
    ammunition: 3
    dries: 1 minute

  - id: srd5/basic-poison-2014
    name: Basic Poison (2014)
    kind: poison
    edition: 2014
    vectors: [injury]
    price: 100
    dc: 10
    damage: 1d4
    reusable: true
    ammunition: 3
    dries: 1 minute

  - id: srd5/burnt-othur-fumes
    name: Burnt Othur Fumes
    kind: poison
    vectors: [inhaled]
    price: 500
    dc: 13
    damage: 3d6
    repeat: {at: start, successes: 3, damage: 1d6}

  - id: srd5/crawler-mucus
    name: Crawler Mucus
    kind: poison
    vectors: [contact]
    price: 200
    dc: 13
    conditions: [poisoned, paralyzed]
    lasts: 1 minute
    repeat: {at: end}

  - id: srd5/drow-poison
    name: Drow Poison
    kind: poison
    edition: 2014
    vectors: [injury]
    price: 200
    dc: 13
    conditions: [poisoned]
    sleep: {margin: 5, shake: true}
    lasts: 1 hour

  - id: srd5/essence-of-ether
    name: Essence of Ether
    kind: poison
    vectors: [inhaled]
    price: 300
    dc: 15
    conditions: [poisoned]
    sleep: {shake: true}
    lasts: 8 hours

  - id: srd5/malice
    name: Malice
    kind: poison
    vectors: [inhaled]
    price: 250
    dc: 15
    conditions: [poisoned, blinded]
    lasts: 1 hour

  - id: srd5/midnight-tears
    name: Midnight Tears
    kind: poison
    vectors: [ingested]
    price: 1500
    dc: 17
    dormant: midnight
    damage: 9d6
    half: true

  - id: srd5/oil-of-taggit
    name: Oil of Taggit
    kind: poison
    vectors: [contact]
    price: 400
    dc: 13
    conditions: [poisoned]
    sleep: {}
    lasts: 24 hours

  - id: srd5/pale-tincture
    name: Pale Tincture
    kind: poison
    vectors: [ingested]
    price: 250
    dc: 16
    damage: 1d6
    conditions: [poisoned]
    repeat: {every: 24 hours, successes: 7, damage: 1d6}
    unhealable: true

  - id: srd5/potion-of-poison
    name: Potion of Poison
    kind: poison
    vectors: [ingested]
    dc: 13
    damage_first: 4d6
    conditions: [poisoned]
    lasts: 1 hour

  - id: srd5/potion-of-poison-2014
    name: Potion of Poison (2014)
    kind: poison
    edition: 2014
    vectors: [ingested]
    dc: 13
    damage_first: 3d6
    conditions: [poisoned]
    recurring: 3d6
    repeat: {at: end, successes: 3}

  - id: srd5/purple-worm-poison
    name: Purple Worm Poison
    kind: poison
    vectors: [injury]
    price: 2000
    dc: 21
    damage: 10d6
    half: true

  - id: srd5/purple-worm-poison-2014
    name: Purple Worm Poison (2014)
    kind: poison
    edition: 2014
    vectors: [injury]
    price: 2000
    dc: 19
    damage: 12d6
    half: true

  - id: srd5/serpent-venom
    name: Serpent Venom
    kind: poison
    vectors: [injury]
    price: 200
    dc: 11
    damage: 3d6
    half: true

  - id: srd5/spiders-sting
    name: Spider's Sting
    kind: poison
    vectors: [injury]
    price: 200
    dc: 13
    conditions: [poisoned]
    sleep: {margin: 5, shake: true}
    lasts: 1 hour

  - id: srd5/torpor
    name: Torpor
    kind: poison
    vectors: [ingested]
    price: 600
    dc: 15
    conditions: [poisoned, speed-halved]
    lasts: 4d6 hours

  - id: srd5/torpor-2014
    name: Torpor (2014)
    kind: poison
    edition: 2014
    vectors: [ingested]
    price: 600
    dc: 15
    conditions: [poisoned, incapacitated]
    lasts: 4d6 hours

  - id: srd5/truth-serum
    name: Truth Serum
    kind: poison
    vectors: [ingested]
    price: 150
    dc: 11
    conditions: [poisoned, truthful]
    lasts: 1 hour

  - id: srd5/wyvern-poison
    name: Wyvern Poison
    kind: poison
    vectors: [injury]
    price: 1200
    dc: 14
    damage: 7d6
    half: true

  - id: srd5/wyvern-poison-2014
    name: Wyvern Poison (2014)
    kind: poison
    edition: 2014
    vectors: [injury]
    price: 1200
    dc: 15
    damage: 7d6
    half: true
