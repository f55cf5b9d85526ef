# yaml-language-server: $schema=../../schemas/catalog.json
# Diseases have no fixed vector: the GM decides what exposes.

entries:
  - id: recovery/anthrax
    name: Anthrax
    flavour: A black sore, and then the sickness goes inward.
    kind: disease
    exposure: 14
    interval: 1 day
    recovery: 14
    target: 10
    damage: 4
    conditions: ["sick:moderate", nausea, necrotized-wound]

  - id: recovery/bubonic-plague
    name: Bubonic plague
    flavour: It empties streets in a week.
    kind: disease
    contagious: true
    exposure: 17
    interval: 1 day
    recovery: 17
    target: 10
    damage: 7
    conditions: ["sick:grave", fever]

  - id: recovery/cancer
    name: Cancer
    flavour: Slow at first, and worse with every month.
    kind: disease
    exposure: 12
    interval: 1 month
    recovery: 12..18
    target: 30
    damage: 2..8
    conditions: ["sick:grave", slow-healing]
    special: [worsens]

  - id: recovery/common-cold
    name: Common cold
    flavour: A few miserable days.
    kind: disease
    contagious: true
    exposure: 12
    interval: 1 day
    recovery: 12
    target: 5
    damage: 2
    conditions: ["sick:moderate"]

  - id: recovery/ebola
    name: Ebola
    flavour: Few who catch it last long enough to fight it off.
    kind: disease
    contagious: true
    exposure: 18
    interval: 1 day
    recovery: 18
    target: 20
    damage: 8
    conditions: ["sick:grave", fever, nausea]

  - id: recovery/immune-deficiency
    name: Immune deficiency
    flavour: It opens the door to every other sickness.
    kind: disease
    exposure: 13
    interval: 1 month
    recovery: 13
    target: 20
    damage: 3
    conditions: ["sick:moderate", weakened-immunity]

  - id: recovery/infected-injury
    name: Infected injury
    flavour: The cut that nobody cleaned.
    kind: disease
    exposure: 13
    interval: 1 day
    recovery: 13
    target: 5
    damage: 3
    conditions: ["sick:moderate", fever]
    botch_adds: necrotized-wound

  - id: recovery/influenza
    name: Influenza
    flavour: Aches, chills and a week in bed.
    kind: disease
    contagious: true
    exposure: 13
    interval: 1 day
    recovery: 13
    target: 5
    damage: 3
    conditions: ["sick:moderate", fever, nausea]

  - id: recovery/leprosy
    name: Leprosy
    flavour: It takes the looks first, and then the feeling.
    kind: disease
    contagious: true
    exposure: 14
    interval: 1 month
    recovery: 14
    target: 20
    conditions: [disfigured, numbed]
    special: [one-condition-per-interval]

  - id: recovery/malaria
    name: Malaria
    flavour: The fever of marshes and river towns.
    kind: disease
    exposure: 13
    interval: 1 day
    recovery: 13
    target: 10
    damage: 3
    conditions: ["sick:grave", fever]

  - id: recovery/pneumonia
    name: Pneumonia
    flavour: Every breath is work.
    kind: disease
    contagious: true
    exposure: 13
    interval: 1 day
    recovery: 13
    target: 10
    damage: 3
    conditions: ["sick:grave", winded, fever]

  - id: recovery/necrotizing-fasciitis
    name: Necrotizing fasciitis
    flavour: A small wound that keeps on growing.
    kind: disease
    exposure: 13
    interval: 1 day
    recovery: 13
    target: 10
    damage: 3
    conditions: ["sick:grave", fever, necrotized-wound]

  - id: recovery/rabies
    name: Rabies
    flavour: A bite, and then a madness.
    kind: disease
    contagious: true
    exposure: 14
    interval: 1 day
    recovery: 14
    target: 20
    damage: 4
    conditions: ["sick:grave", insane]

  - id: recovery/smallpox
    name: Smallpox
    flavour: Those who live are marked for life.
    kind: disease
    contagious: true
    exposure: 16
    interval: 1 day
    recovery: 16
    target: 20
    damage: 6
    conditions: ["sick:grave", fever, nausea, disfigured]
