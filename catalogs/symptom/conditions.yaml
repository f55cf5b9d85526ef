# yaml-language-server: $schema=../../schemas/catalog.json
# The conditions that only this rule set gives. The two amnesias keep the meanings of its text.

conditions:
  - id: anterograde-amnesia
    name: Anterograde amnesia
    icon: book-x
    meaning: Has no memory of their own past.

  - id: retrograde-amnesia
    name: Retrograde amnesia
    icon: eraser
    meaning: Will not remember any of this.

  - id: sudden-amnesia
    name: Sudden amnesia
    icon: map-pin-off
    meaning: Has forgotten where they are.

  - id: cardiac-arrest
    name: Cardiac arrest
    icon: heart-off
    meaning: Loses 1 BLD a round until resuscitated.

  - id: pulmonary-arrest
    name: Pulmonary arrest
    icon: activity
    meaning: Takes 1 END damage a round until resuscitated.

  - id: coma
    name: Coma
    icon: bed
    meaning: Unconscious, and can't be woken.

  - id: delusions
    name: Delusions
    icon: drama
    meaning: Holds a false belief without any doubt.

  - id: dysphoria
    name: Dysphoria
    icon: cloud-rain
    meaning: Too miserable to start anything.

  - id: euphoria
    name: Euphoria
    icon: sun
    meaning: Too blissful to start anything.

  - id: hallucinations
    name: Hallucinations
    icon: sparkles
    meaning: Can't tell unreal things from real ones.

  - id: obfuscating-hallucinations
    name: Obfuscating hallucinations
    icon: cloud-fog
    meaning: Can't see, hear or feel what is real.

  - id: headache
    name: Headache
    icon: hammer
    meaning: Every roll takes a penalty of as much as the save was failed by.

  - id: insomnia
    name: Insomnia
    icon: moon-star
    meaning: As after a night awake, -3 to AWR, CHM, INL and END.

  - id: panic
    name: Panic
    icon: siren
    meaning: Flees by any means.

  - id: erratic
    name: Erratic
    icon: shuffle
    meaning: Acts at random, even against their own interest.

  - id: seizures
    name: Seizures
    icon: audio-waveform
    meaning: Convulsing, with pooled END spent.

  - id: shock
    name: Shock
    icon: heart-pulse
    meaning: END is 0 and other stats are halved. Loses 1 BLD a minute until resuscitated.

  - id: stupor
    name: Stupor
    icon: circle-dashed
    meaning: INL and WIL are 0.

  - id: vomiting
    name: Vomiting
    icon: droplets
    meaning: Anything else attempted is at -20, but saves are not.

  - id: craving
    name: Craving
    icon: magnet
    meaning: Seeks the drug, and takes it at once on finding it. Saves each hour to give up.

  - id: immobile
    name: Immobile
    icon: anchor
    meaning: SPD is 0 or less, so can't stand or walk.
    at_zero: spd

  - id: suffocating
    name: Suffocating
    icon: bubbles
    meaning: Can't breathe. Loses 1 pooled END a round, and then BLD.

  - id: distracting-pain
    name: Distracting pain
    icon: flame
    meaning: Hurts too much to concentrate, until the wound is treated or a week has passed.

  - id: crippled
    name: Crippled
    icon: bone
    meaning: A hand or foot is ruined, or a whole limb is disabled.
    grades: [extremity, limb]

  - id: hypothermia
    name: Hypothermia
    icon: snowflake
    meaning: All stats are halved, and each further failed save costs 1 BLD.

  - id: heat-exhaustion
    name: Heat exhaustion
    icon: thermometer-sun
    meaning: All stats are halved, and each further failed save costs 1 BLD.

  - id: starving
    name: Starving
    icon: utensils-crossed
    meaning: Loses half a BLD and 4 END every two days.

  - id: dehydrated
    name: Dehydrated
    icon: droplet-off
    meaning: Loses half a BLD a day.

  - id: sleep-deprived
    name: Sleep-deprived
    icon: coffee
    meaning: -3 to AWR, CHM, INL and END for each day awake.

  - id: cancer
    name: Cancer
    icon: ribbon
    meaning: A growth has taken hold.

  - id: cataracts
    name: Cataracts
    icon: glasses
    meaning: Sight is clouding over.

  - id: swollen
    name: Swollen
    icon: circle-dot
    meaning: Red, puffy skin.

  - id: trembling
    name: Trembling
    icon: vibrate
    meaning: The hands won't keep still.
