# yaml-language-server: $schema=../../schemas/catalog.json
# Restated from SRD 5.1 and SRD 5.2, under CC BY 4.0. ATTRIBUTION.md in this folder has the credits.

entries:
  - id: srd5/cackle-fever
    name: Cackle Fever
    flavour: It spreads to those who start a turn within 10 feet of a victim.
    kind: disease
    contagious: true
    victims: [humanoid]
    spares: [gnome]
    dc: 10
    incubation: 1d4 days
    conditions: ["exhaustion:1"]
    course: fits
    recovery_dc: 13
    fits: {damage: 1d10, except: psychic}
    successes: 3
    immunity: 1 year

  - id: srd5/cackle-fever-2014
    name: Cackle Fever (2014)
    flavour: Call a fit for any great stress. During one, it spreads within 10 feet.
    kind: disease
    edition: 2014
    contagious: true
    victims: [humanoid]
    spares: [gnome]
    dc: 10
    incubation: 1d4 hours
    conditions: ["exhaustion:1"]
    course: fits
    recovery_dc: 13
    fits: {damage: 1d10, spreads: true}

  - id: srd5/sewer-plague
    name: Sewer Plague
    flavour: Caught from filth, or from a carrier's bite or claws.
    kind: disease
    victims: [humanoid]
    dc: 11
    incubation: 1d4 days
    conditions: [poor-rest]
    course: exhausting
    saves_at: dawn

  - id: srd5/sewer-plague-2014
    name: Sewer Plague (2014)
    flavour: Caught from filth, or from a carrier's bite.
    kind: disease
    edition: 2014
    victims: [humanoid]
    dc: 11
    incubation: 1d4 days
    conditions: [poor-rest]
    course: exhausting

  - id: srd5/sight-rot
    name: Sight Rot
    flavour: Caught from tainted water, or by touching a victim's skin.
    kind: disease
    contagious: true
    victims: [humanoid, beast]
    dc: 15
    conditions: [blinded]
    course: suppressible

  - id: srd5/sight-rot-2014
    name: Sight Rot (2014)
    flavour: Caught from tainted water.
    kind: disease
    edition: 2014
    victims: [humanoid, beast]
    dc: 15
    incubation: 1 day
    course: blurring
