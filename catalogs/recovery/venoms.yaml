# yaml-language-server: $schema=../../schemas/catalog.json
# A venom can coat a weapon, or be a creature's own bite or sting.

entries:
  - id: recovery/bark-scorpion
    name: Bark scorpion venom
    flavour: Shake out your boots.
    kind: venom
    vectors: [injected]
    access: rare
    exposure: 13
    interval: 1 hour
    recovery: 13
    target: 5
    damage: 3
    conditions: ["poisoned:moderate"]

  - id: recovery/black-mamba
    name: Black mamba venom
    flavour: There are minutes to find help, not hours.
    kind: venom
    vectors: [injected]
    access: rare
    exposure: 16
    interval: 10 minutes
    recovery: 16
    target: 5
    damage: 6
    conditions: ["poisoned:grave"]

  - id: recovery/black-widow
    name: Black widow venom
    flavour: A pinprick in the woodpile.
    kind: venom
    vectors: [injected]
    access: rare
    exposure: 12
    interval: 1 hour
    recovery: 12
    target: 5
    damage: 2
    conditions: ["poisoned:moderate", fever]

  - id: recovery/blue-ringed-octopus
    name: Blue-ringed octopus venom
    flavour: The prettiest thing in the rock pool.
    kind: venom
    vectors: [injected]
    access: rare
    exposure: 17
    interval: 1 round
    recovery: 17
    target: 5
    damage: 7
    conditions: ["poisoned:grave", "paralysis:moderate", nausea]

  - id: recovery/box-jellyfish
    name: Box jellyfish venom
    flavour: The swimmer may not reach the shore.
    kind: venom
    vectors: [injected]
    access: rare
    exposure: 18
    interval: 1 round
    recovery: 18
    target: 5
    damage: 8
    conditions: ["poisoned:grave", nausea]

  - id: recovery/brown-recluse
    name: Brown recluse venom
    flavour: A bite that will not close.
    kind: venom
    vectors: [injected]
    access: rare
    exposure: 12
    interval: 1 hour
    recovery: 12
    target: 5
    damage: 2
    conditions: ["poisoned:moderate", necrotized-wound]

  - id: recovery/coral-snake
    name: Coral snake venom
    flavour: Bright bands, and a spreading numbness.
    kind: venom
    vectors: [injected]
    access: rare
    exposure: 16
    interval: 10 minutes
    recovery: 16
    target: 5
    damage: 6
    conditions: ["poisoned:grave", numbed, nausea]

  - id: recovery/cottonmouth
    name: Cottonmouth venom
    flavour: A white mouth gaping in the swamp.
    kind: venom
    vectors: [injected]
    access: rare
    exposure: 13
    interval: 1 hour
    recovery: 13
    target: 5
    damage: 3
    conditions: ["poisoned:grave"]

  - id: recovery/funnel-web-spider
    name: Funnel-web spider venom
    flavour: Pain that drives out thought.
    kind: venom
    vectors: [injected]
    access: rare
    exposure: 13
    interval: 1 hour
    recovery: 13
    target: 5
    damage: 3
    conditions: ["poisoned:moderate", confused, extreme-pain]

  - id: recovery/king-cobra
    name: King cobra venom
    flavour: A heavy sleep creeps up the limbs.
    kind: venom
    vectors: [injected]
    access: rare
    exposure: 16
    interval: 10 minutes
    recovery: 16
    target: 5
    damage: 6
    conditions: ["poisoned:grave", paralysis, confused, lethargy]

  - id: recovery/poison-dart-frog
    name: Poison dart frog venom
    flavour: A touch is enough.
    kind: venom
    vectors: [injected, contact]
    access: rare
    exposure: 17
    interval: 1 round
    recovery: 17
    target: 5
    damage: 7
    conditions: ["poisoned:grave", "paralysis:severe"]

  - id: recovery/pufferfish
    name: Pufferfish venom
    flavour: A delicacy with a reputation.
    kind: venom
    vectors: [injected]
    access: rare
    exposure: 15
    interval: 1 hour
    recovery: 15
    target: 5
    damage: 5
    conditions: ["poisoned:grave", nausea]

  - id: recovery/rattlesnake
    name: Rattlesnake venom
    flavour: It did warn you.
    kind: venom
    vectors: [injected]
    access: rare
    exposure: 14
    interval: 1 hour
    recovery: 14
    target: 5
    damage: 4
    conditions: ["poisoned:grave", fever, numbed, nausea]
