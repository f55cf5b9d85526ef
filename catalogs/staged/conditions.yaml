# yaml-language-server: $schema=../../schemas/catalog.json
# A reminder of each condition. Your rulebook has the whole of it.

conditions:
  - id: clumsy
    name: Clumsy
    icon: footprints
    meaning: Its value is a penalty to all that uses Dexterity, Reflex saves included.
    grades: [1, 2, 3, 4, 5, 6, 7, 8]
    penalises: [reflex]

  - id: doomed
    name: Doomed
    icon: hourglass
    meaning: Dies sooner by its value. Falls by 1 with each night's rest.
    grades: [1, 2, 3, 4, 5, 6, 7, 8]

  - id: drained
    name: Drained
    icon: droplet
    meaning: Its value is a penalty to Fortitude, and costs hit points. Falls by 1 with each night's rest.
    grades: [1, 2, 3, 4, 5, 6, 7, 8]
    penalises: [fortitude]

  - id: enfeebled
    name: Enfeebled
    icon: dumbbell
    meaning: Its value is a penalty to all that uses Strength.
    grades: [1, 2, 3, 4, 5, 6, 7, 8]

  - id: fatigued
    name: Fatigued
    icon: battery-low
    meaning: -1 to AC and saves, until a full night's rest.
    penalises: [fortitude, reflex, will]

  - id: frightened
    name: Frightened
    icon: ghost
    meaning: Its value is a penalty to every check. Falls by 1 at the end of each turn.
    grades: [1, 2, 3, 4, 5, 6, 7, 8]
    penalises: [all]

  - id: sickened
    name: Sickened
    icon: waves
    meaning: Its value is a penalty to every check. Retching may lower it.
    grades: [1, 2, 3, 4, 5, 6, 7, 8]
    penalises: [all]

  - id: slowed
    name: Slowed
    icon: turtle
    meaning: Loses its value in actions each turn.
    grades: [1, 2, 3, 4, 5, 6, 7, 8]

  - id: stupefied
    name: Stupefied
    icon: brain-cog
    meaning: Its value is a penalty to all that uses the mind, Will saves included.
    grades: [1, 2, 3, 4, 5, 6, 7, 8]
    penalises: [will, spellcasting]

  - id: persistent-damage
    name: Persistent damage
    icon: flame
    meaning: Takes damage at the end of each turn, until a flat check of 15 ends it.

  - id: concealed
    name: Concealed
    icon: cloudy
    meaning: Hard to see, and so hard to target.

  - id: controlled
    name: Controlled
    icon: joystick
    meaning: Someone else chooses its actions.

  - id: dazzled
    name: Dazzled
    icon: sun-medium
    meaning: Everything is hard for it to see.

  - id: encumbered
    name: Encumbered
    icon: weight
    meaning: Slower and clumsier, as if overloaded.

  - id: fascinated
    name: Fascinated
    icon: focus
    meaning: Can't attend to anything else.

  - id: fleeing
    name: Fleeing
    icon: door-open
    meaning: Must spend its actions running away.

  - id: grabbed
    name: Grabbed
    icon: hand-grab
    meaning: Held in place, and easier to hit.

  - id: immobilized
    name: Immobilized
    icon: anchor
    meaning: Can't move from where it is.

  - id: off-guard
    name: Off-guard
    icon: shield-alert
    meaning: -2 to AC.

  - id: petrified
    name: Petrified
    icon: mountain
    meaning: Turned to stone.

  - id: prone
    name: Prone
    icon: arrow-down-to-line
    meaning: Lying on the ground.

  - id: quickened
    name: Quickened
    icon: fast-forward
    meaning: Has an extra action each turn.

  - id: restrained
    name: Restrained
    icon: link-2
    meaning: Bound, and can do little but struggle.

  - id: wounded
    name: Wounded
    icon: heart-crack
    meaning: Its value is added to dying, the next time that it goes down.
    grades: [1, 2, 3, 4]

  - id: invisible
    name: Invisible
    icon: circle-dashed
    meaning: Can't be seen.
