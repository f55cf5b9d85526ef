# yaml-language-server: $schema=../../schemas/catalog.json
# An overdose replaces the symptoms of one dose. An `original` entry is our own.

entries:
  # The text gives opium's addiction and craving difficulties. The rest is ours.
  - id: symptom/opium
    name: Opium
    flavour: Easy to try, and hard to leave.
    kind: drug
    lasts: 4 hours
    symptoms:
      - {symptom: euphoria, difficulty: 10}
      - {stats: {awr: -2}}
    overdose:
      "2":
        - {symptom: euphoria, difficulty: 20}
        - {stats: {awr: -4}}
      "4":
        - {symptom: stupor, difficulty: 20}
        - {symptom: unconsciousness, difficulty: 20, lasts: 1 hour}
        - {stats: {awr: -8}}
      "8":
        - {symptom: coma, difficulty: 25}
        - {symptom: pulmonary-arrest, difficulty: 20}
        - {stats: {awr: -12}}
    withdrawal:
      lasts: 4 hours
      symptoms:
        - {stats: {awr: -1}}
    long_term:
      after: 30 days
      tolerance: 2
      symptoms:
        - {stats: {sth: -2, awr: -1}}
      withdrawal:
        lasts: 3 days
        symptoms:
          - {symptom: dysphoria, difficulty: 20}
          - {symptom: vomiting, difficulty: 15}
          - {stats: {awr: -2}}
    addiction: {psychological: 1, physiological: 1}
    craving: 20
    triggers: [pain, the smell of the smoke]

  - id: symptom/watchmans-leaf
    name: Watchman's leaf
    original: true
    flavour: Chewed on the walls, to see the dawn in.
    kind: drug
    lasts: 3 hours
    symptoms:
      - {stats: {awr: 2, spd: 1}}
      - {symptom: insomnia, difficulty: 12}
    overdose:
      "2":
        - {conditions: [trembling], stats: {awr: 3, agy: -2}}
        - {symptom: panic, difficulty: 15}
      "4":
        - {conditions: [trembling], stats: {agy: -4}}
        - {symptom: panic, difficulty: 25}
        - {symptom: seizures, difficulty: 15}
      "8":
        - {symptom: seizures, difficulty: 25}
        - {symptom: cardiac-arrest, difficulty: 20}
    withdrawal:
      lasts: 6 hours
      symptoms:
        - {symptom: headache, difficulty: 15}
    long_term:
      after: 2 weeks
      tolerance: 3
      symptoms:
        - {conditions: [trembling], stats: {chm: -2}}
    addiction: {physiological: 8}
    craving: 15
    triggers: [a long night watch]

  - id: symptom/dreamcap
    name: Dreamcap
    original: true
    flavour: Oracles swear by it, when they can be woken.
    kind: drug
    vectors: [consumed]
    lasts: 1d4 + 2 hours
    symptoms:
      - {symptom: hallucinations, difficulty: 22}
      - {symptom: delusions, difficulty: 12}
    overdose:
      "2":
        - {symptom: obfuscating-hallucinations, difficulty: 22}
        - {symptom: sudden-amnesia, difficulty: 18}
    addiction: {psychological: 10}
    craving: 18
    triggers: [a vivid dream]

  - id: symptom/ferrymans-wine
    name: Ferryman's wine
    original: true
    flavour: The guest wakes with a headache, and no idea where the night went.
    kind: poison
    vectors: [consumed]
    access: rare
    lasts: 8 hours
    symptoms:
      - {symptom: retrograde-amnesia, difficulty: 28}
      - {symptom: stupor, difficulty: 18}
    overdose:
      "4":
        - {symptom: anterograde-amnesia, difficulty: 28}
        - {symptom: coma, difficulty: 20}
    withdrawal:
      lasts: 4 hours
      symptoms:
        - {symptom: headache, difficulty: 18}

  - id: symptom/stillthorn
    name: Stillthorn sap
    original: true
    flavour: Poachers tip their darts with it, and carry the quarry home alive.
    kind: poison
    vectors: [injected]
    access: common
    hits: 3
    dries: 1 hour
    lasts: 2 minutes
    symptoms:
      - {conditions: [numbed]}
      - {symptom: paralysis, difficulty: 22}
    treatments: {antidote: {cures: true}}

  - id: symptom/mire-breath
    name: Mire breath
    original: true
    flavour: It pools in cellars and old barrows.
    kind: poison
    vectors: [gas]
    access: rare
    lasts: 10 minutes
    symptoms:
      - {end_damage: 2}
      - {symptom: vomiting, difficulty: 18}
      - {symptom: unconsciousness, save: [wil], difficulty: 14}

  - id: symptom/lancehead-wasp
    name: Lancehead wasp venom
    original: true
    flavour: One sting swells. A nest kills.
    kind: venom
    vectors: [injected]
    access: rare
    lasts: 6 hours
    symptoms:
      - {conditions: [swollen]}
      - {damage: 0.5}
    overdose:
      "4":
        - {conditions: [swollen], stats: {agy: -3}}
        - {damage: 1}
        - {symptom: shock, difficulty: 18}
    treatments: {antivenom: {cures: true}}
