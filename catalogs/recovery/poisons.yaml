# yaml-language-server: $schema=../../schemas/catalog.json
# A `restricted` poison needs the GM's approval each time a player uses it.

entries:
  - id: recovery/arsenic
    name: Arsenic
    flavour: The impatient heir's favourite.
    kind: poison
    vectors: [consumed]
    access: restricted
    exposure: 13
    interval: 1 day
    recovery: 13
    target: 10
    damage: 3
    conditions: ["poisoned:moderate", confused, nausea]

  - id: recovery/belladonna
    name: Belladonna
    aliases: [deadly nightshade]
    flavour: Wide eyes and a wandering mind.
    kind: poison
    vectors: [consumed]
    access: restricted
    exposure: 15
    interval: 1 hour
    recovery: 15
    target: 10
    damage: 5
    conditions: ["poisoned:grave", confused, disoriented]

  - id: recovery/deliriant-gas
    name: Deliriant gas
    flavour: It harms nothing but the victim's grip on the world.
    kind: poison
    vectors: [gas]
    access: restricted
    exposure: 14
    interval: 1 day
    recovery: 14
    target: 5
    conditions: [drugged, insane, confused]

  - id: recovery/chloroform
    name: Chloroform
    flavour: A cloth over the face, and darkness.
    kind: poison
    vectors: [vapour]
    access: common
    exposure: 14
    interval: 1 round
    recovery: 14
    target: 10
    conditions: [unconscious]
    special: [immediate]

  - id: recovery/cyanide
    name: Cyanide
    flavour: The spy's last resort.
    kind: poison
    vectors: [consumed, gas, injected]
    access: restricted
    exposure: 16
    interval: 1 round
    recovery: 16
    target: 20
    damage: 6
    conditions: ["poisoned:grave"]

  - id: recovery/kolokol-1
    name: Kolokol-1
    flavour: A whole room falls asleep.
    kind: poison
    vectors: [gas]
    access: restricted
    exposure: 18
    conditions: [unconscious]
    lasts: 10 - stamina - resolve rounds
    special: [immediate]

  - id: recovery/mustard-gas
    name: Mustard gas
    flavour: A yellow cloud that settles in the trenches.
    kind: poison
    vectors: [gas]
    access: restricted
    exposure: 14
    interval: 1 round
    recovery: 14
    target: 10
    damage: 4
    conditions: ["poisoned:grave", winded]

  - id: recovery/phosgene
    name: Phosgene
    flavour: The victim walks away, and sickens the next day.
    kind: poison
    vectors: [gas]
    access: restricted
    exposure: 15
    interval: 1 day
    recovery: 15
    target: 10
    damage: 5
    conditions: ["poisoned:moderate", winded]

  - id: recovery/ricin
    name: Ricin
    flavour: An assassin's poison, and very hard to outlast.
    kind: poison
    vectors: [consumed, gas]
    access: restricted
    exposure: 18
    interval: 1 round
    recovery: 18
    target: 30
    damage: 8
    conditions: ["poisoned:grave"]

  - id: recovery/nerve-agent
    name: Nerve agent
    aliases: [sarin, VX]
    flavour: It can clear a building in moments.
    kind: poison
    vectors: [gas]
    access: restricted
    exposure: 18
    interval: 1 round
    recovery: 18
    target: 10
    damage: 8
    conditions: ["poisoned:grave", disoriented, nausea]

  - id: recovery/bleach
    name: Bleach
    flavour: Each mouthful burns.
    kind: poison
    vectors: [consumed, injected]
    access: common
    exposure: 14
    damage: 4
    conditions: ["poisoned:grave"]
    special: [per-dose]

  - id: recovery/ammonia
    name: Ammonia
    flavour: Choking fumes that floor a victim without killing.
    kind: poison
    vectors: [vapour]
    access: common
    exposure: 12
    interval: 1 round
    recovery: 12
    target: 5
    damage: 2
    conditions: ["sick:moderate"]
    special: [heals-on-knockout]

  - id: recovery/curare
    name: Curare
    flavour: A hunter's poison that stills the limbs.
    kind: poison
    vectors: [injected]
    access: common
    exposure: 14
    interval: 1 round
    recovery: 14
    target: 10
    damage: 4
    conditions: [paralysis, "poisoned:grave"]

  - id: recovery/tear-gas
    name: Tear gas
    flavour: It breaks up a crowd.
    kind: poison
    vectors: [gas]
    access: common
    exposure: 13
    interval: 1 round
    recovery: 13
    target: 5
    conditions: [stunned, blinded]
    special: [immediate]

  - id: recovery/painkiller-overdose
    name: Painkiller overdose
    flavour: It feels like nothing, and gets worse by the moment.
    kind: poison
    vectors: [consumed]
    access: common
    exposure: 14
    interval: 1 round
    recovery: 14..17
    target: 10
    damage: 4..7
    conditions: [drugged, "poisoned:moderate"]
    special: [worsens]

  - id: recovery/pesticide
    name: Pesticide
    flavour: A slow harm from the garden shed.
    kind: poison
    vectors: [gas, injected]
    access: common
    exposure: 11
    interval: 1 day
    recovery: 11
    target: 10
    damage: 1
    conditions: ["poisoned:moderate"]

  - id: recovery/rat-poison
    name: Rat poison
    flavour: Meant for smaller victims.
    kind: poison
    vectors: [consumed]
    access: common
    exposure: 12
    interval: 1 day
    recovery: 12
    target: 10
    damage: 2
    conditions: ["poisoned:moderate"]
