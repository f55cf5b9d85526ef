# yaml-language-server: $schema=../schemas/catalog.json
# Icons are named as at https://lucide.dev/icons. Grades go from mildest to worst.

conditions:
  - id: down
    name: Down
    icon: skull
    meaning: Out of the fight until healed.

  - id: addicted
    name: Addicted
    icon: link
    meaning: Needs the drug, and will go a long way to get it.

  - id: blinded
    name: Blinded
    icon: eye-off
    meaning: Can't see.

  - id: confused
    name: Confused
    icon: circle-question-mark
    meaning: Struggles to think straight or follow a plan.

  - id: disfigured
    name: Disfigured
    icon: venetian-mask
    meaning: Marked in a way that others notice and shy from.

  - id: disoriented
    name: Disoriented
    icon: compass
    meaning: Has lost all sense of direction and balance.

  - id: drugged
    name: Drugged
    icon: pill
    meaning: Dulled, slow and easily led.

  - id: extreme-pain
    name: Extreme pain
    icon: zap
    meaning: -1 to all actions, but not to exposure or recovery rolls.

  - id: fever
    name: Fever
    icon: thermometer
    meaning: Burning hot, and shivering.

  - id: forgetful
    name: Forgetful
    icon: eraser
    meaning: Will remember little of this.

  - id: hallucinating
    name: Hallucinating
    icon: sparkles
    meaning: Sees and hears things that are not there.

  - id: high-marijuana
    name: High (marijuana)
    icon: cannabis
    meaning: Relaxed, hungry and easily distracted.

  - id: high-narcotic
    name: High (narcotic)
    icon: cloud-moon
    meaning: Drowsy, content and far from pain.

  - id: high-stimulant
    name: High (stimulant)
    icon: rocket
    meaning: Restless, talkative and too sure of everything.

  - id: insane
    name: Insane
    icon: brain
    meaning: Acts on fears and urges that make no sense to others.

  - id: intoxicated
    name: Intoxicated
    icon: wine
    meaning: Clumsy, loud and short of judgement.

  - id: lethargy
    name: Lethargy
    icon: battery-low
    meaning: Too weary to do much of anything.

  - id: nausea
    name: Nausea
    icon: waves
    meaning: Queasy, and struggling to keep food down.

  - id: necrotized-wound
    name: Necrotized wound
    icon: bandage
    meaning: The flesh around a wound is dying.

  - id: numbed
    name: Numbed
    icon: hand
    meaning: Has little sense of touch or pain.

  - id: paralysis
    name: Paralysis
    icon: lock
    meaning: The muscles won't obey. The worse the grade, the less can move.
    grades: [moderate, severe]

  - id: poisoned
    name: Poisoned
    icon: flask-conical
    meaning: Poison is at work in the body.
    grades: [moderate, grave]

  - id: sick
    name: Sick
    icon: biohazard
    meaning: Weak with disease.
    grades: [moderate, grave]

  - id: slow-healing
    name: Slow healing
    icon: hourglass
    meaning: Healing takes twice as long.

  - id: stunned
    name: Stunned
    icon: loader
    meaning: Too dazed to act. Where it has a value, that is the actions lost.
    grades: [1, 2, 3, 4, 5, 6, 7, 8]

  - id: unconscious
    name: Unconscious
    icon: moon
    meaning: Unaware of everything, and unable to act.

  - id: weakened-immunity
    name: Weakened immunity
    icon: shield-off
    meaning: Rolls against every other disease, poison or venom are 2 harder.
    difficulty: {disease: 2, poison: 2, venom: 2}

  - id: winded
    name: Winded
    icon: wind
    meaning: Short of breath, and can't keep up any effort.

  - id: paralyzed
    name: Paralyzed
    icon: lock
    meaning: Can't move or act.

  - id: deafened
    name: Deafened
    icon: ear-off
    meaning: Can't hear.

  - id: protected
    name: Protected
    icon: shield-check
    meaning: A remedy is helping against poison or disease.
