# yaml-language-server: $schema=../../schemas/catalog.json
# The GM gives a hazard's `amounts`. One with `every` goes on until it is switched off.

entries:
  - id: symptom/burn
    name: Burn
    flavour: Fire, acid or scalding. The open wound invites disease.
    kind: hazard
    amounts: {points: {}}
    lasts: 1 week
    symptoms:
      - {damage: points, type: burn}
      - {symptom: distracting-pain, save: [wil], difficulty: 10 * points}
      - {symptom: shock, difficulty: 5 * points}
      - {saves: {contraction: -5 * points}}
    treatments: {wound-care: {cures: true}}

  - id: symptom/ragged
    name: Ragged wound
    flavour: Teeth, claws or a saw. The open wound invites disease.
    kind: hazard
    amounts: {points: {}}
    lasts: 1 week
    symptoms:
      - {damage: points, type: bladed}
      - {saves: {contraction: -5 * points}}
    treatments: {wound-care: {cures: true}}

  - id: symptom/electricity
    name: Electricity
    flavour: It holds its victim for as long as the current runs.
    kind: hazard
    amounts: {points: {}, current: {default: 1}}
    symptoms:
      - {symptom: paralysis, save: [wil, end], difficulty: 20 * points, lasts: current rounds}
      - {symptom: unconsciousness, save: [wil, end], difficulty: 10 * points}
      - {symptom: cardiac-arrest, difficulty: 5 * points}
      - {expose: symptom/burn, amount: points // 4}

  - id: symptom/explosion
    name: Explosion
    flavour: Give any of the three. Shrapnel is usually dice, and usually pierces armour.
    kind: hazard
    amounts:
      incendiary: {default: 0, dice: true}
      concussion: {default: 0, dice: true}
      shrapnel: {default: 0, dice: true}
    symptoms:
      - {expose: symptom/burn, amount: incendiary}
      - {damage: concussion, type: blunt}
      - {damage: shrapnel, type: bladed}

  - id: symptom/falling
    name: Falling
    flavour: A storey is about 10 feet. Armour is no help.
    kind: hazard
    amounts: {storeys: {}}
    symptoms:
      - {damage: 2 * storeys, type: blunt}

  - id: symptom/dropped-object
    name: Dropped object
    flavour: Give its weight in pounds or in kilograms.
    kind: hazard
    amounts: {pounds: {default: 0}, kilograms: {default: 0}, storeys: {}}
    symptoms:
      - {damage: (pounds / 10 + kilograms / 4) * storeys, type: blunt}

  - id: symptom/skidding
    name: Skidding
    flavour: Thrown along the ground at speed. Scale it down for soft ground, and up for rocks.
    kind: hazard
    amounts: {spd: {}, ground: {default: 1}}
    symptoms:
      - {damage: spd // 20 * ground, type: bladed}
      - {damage: spd // 20 * ground, type: blunt}

  - id: symptom/crippling
    name: Crippling blow
    flavour: Half a point ruins a hand or a foot, and a whole point disables a limb.
    kind: hazard
    amounts: {points: {}}
    symptoms:
      - {damage: points, type: bladed}
      - {when: points >= 0.5, conditions: ["crippled:extremity"]}
      - {when: points >= 1, conditions: ["crippled:limb"]}

  - id: symptom/end-damage
    name: END damage
    flavour: It comes off pooled END first, and then off BLD.
    kind: hazard
    amounts: {points: {}}
    symptoms:
      - {end_damage: points}

  - id: symptom/cold
    name: Cold
    flavour: Hour by hour, the warmth goes.
    kind: hazard
    amounts: {difficulty: {default: 20}}
    every: 1 hour
    save: {against: cold, stat: end, difficulty: difficulty}
    first_failure:
      - {conditions: [hypothermia], halves: true}
    symptoms:
      - {damage: 1, type: cold}

  - id: symptom/heat
    name: Heat
    flavour: No shade, and no relief.
    kind: hazard
    amounts: {difficulty: {default: 20}}
    every: 1 hour
    save: {against: heat, stat: end, difficulty: difficulty}
    first_failure:
      - {conditions: [heat-exhaustion], halves: true}
    symptoms:
      - {damage: 1, type: heat}

  - id: symptom/hunger
    name: Hunger
    flavour: The body starts to spend itself.
    kind: hazard
    every: 2 days
    symptoms:
      - {damage: 0.5, type: hunger}
      - {conditions: [starving], stats: {end: -4 * times}}

  - id: symptom/thirst
    name: Thirst
    flavour: Cracked lips and a swollen tongue.
    kind: hazard
    every: 1 day
    symptoms:
      - {damage: 0.5, type: thirst}
      - {conditions: [dehydrated]}

  - id: symptom/sleep-deprivation
    name: Sleep deprivation
    flavour: Call for the idle save whenever the victim has nothing to do.
    kind: hazard
    every: 24 hours
    symptoms:
      - conditions: [sleep-deprived]
        stats: {awr: -3 * times, chm: -3 * times, inl: -3 * times, end: -3 * times}
      - {symptom: hallucinations, difficulty: 3 * times}
      - {symptom: delusions, difficulty: 3 * times}
    calls:
      idle:
        - {symptom: unconsciousness, difficulty: 15 * times}

  - id: symptom/suffocation
    name: Suffocation
    aliases: [drowning, choking]
    flavour: What it takes comes back once the victim can breathe.
    kind: hazard
    every: 1 round
    symptoms:
      - {suffocates: true}

  - id: symptom/radiation
    name: Radiation
    flavour: Nothing is felt until the next day.
    kind: hazard
    amounts: {points: {}}
    after: 24 hours
    symptoms:
      - {damage: points, type: radiation, for_good: true}
      - {symptom: vomiting, difficulty: 10 * points}
      - {symptom: headache, difficulty: 10 * points}
      - {stats: {end: -2 * points, inl: -1 * points, awr: -1 * points}}
      - {chance: 25 * points, after: 1 year, conditions: [cancer, cataracts]}
