# yaml-language-server: $schema=../schemas/catalog.json
# Each entry says which of these it allows, and what they do. A `remedy` is a thing that is spent.

treatments:
  - id: first-aid
    name: First aid
    meaning: May weaken or stop a poison, if it is given before the poison takes effect.
    needs: [first_aid, cleverness]

  - id: medical-help
    name: Medical help
    meaning: Halves the time that a narcotic has left, once.

  - id: resuscitate
    name: Resuscitation
    meaning: Ends cardiac arrest, pulmonary arrest and shock.

  - id: wound-care
    name: Wound care
    meaning: Cleans and dresses a burn or a ragged wound.

  - id: cleansing-rite
    name: Cleansing rite
    meaning: A ceremony against poisons that medicine can't reach.
    restricted: true

  - id: antibiotics
    name: Antibiotics
    meaning: Help the body to fight an infection.
    remedy: true

  - id: antidote
    name: Antidote
    meaning: Works against some poisons.
    remedy: true

  - id: antivenom
    name: Antivenom
    meaning: Works against some bites and stings.
    remedy: true

  - id: soothing-tea
    name: Soothing tea
    meaning: Eases the symptoms of some diseases.
    remedy: true
