# yaml-language-server: $schema=../../schemas/catalog.json
# Symptoms are given at level 1, and multiplied by the level. An `original` entry is our own.

entries:
  - id: symptom/wound-infection
    name: Wound infection
    flavour: Red streaks creep out from the cut.
    kind: disease
    routes: {wound: 20}
    incubation: 12 hours
    progression: 20
    speed: 12 hours
    damage: 1
    symptoms:
      - {conditions: [fever], saves: {heat: -10}}
      - {symptom: vomiting, difficulty: 10}
      - {stats: {sth: -5, spd: -5}}
    treatments: {antibiotics: {bonus: 10}}

  - id: symptom/barracks-cough
    name: Barracks cough
    original: true
    flavour: One bunk on Monday, and the whole row by Friday.
    kind: disease
    contagious: true
    family: lung-fever
    routes: {air: 15, fluids: 30}
    incubation: 2 days
    progression: 18
    speed: 1 day
    symptoms:
      - {conditions: [winded], stats: {spd: -2}}
      - {symptom: headache, difficulty: 8}
      - {symptom: insomnia, difficulty: 8}
    treatments: {soothing-tea: {eases: 1}}

  - id: symptom/grey-lung
    name: Grey lung
    original: true
    flavour: The cough's deadly cousin. Old soldiers seldom catch it.
    kind: disease
    contagious: true
    family: lung-fever
    routes: {air: 20, fluids: 40}
    incubation: 1d4 days
    progression: 24
    speed: 1 day
    damage: 1
    symptoms:
      - {conditions: [fever, winded], stats: {sth: -2, spd: -2}}
      - {symptom: pulmonary-arrest, difficulty: 5}
    treatments: {antibiotics: {bonus: 8}, soothing-tea: {eases: 1}}

  - id: symptom/dancing-fever
    name: Dancing fever
    original: true
    flavour: It comes with the spoiled grain, and takes whole villages at once.
    kind: disease
    routes: {consumed: 22}
    progression: 20
    speed: 6 hours
    damage: 0.5
    symptoms:
      - {conditions: [fever], saves: {heat: -5}}
      - {symptom: delusions, difficulty: 10}
      - {symptom: seizures, difficulty: 8}
    treatments: {soothing-tea: {bonus: 2, eases: 1}}
