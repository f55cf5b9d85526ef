# yaml-language-server: $schema=../../schemas/catalog.json
# An `original` entry is our own.

entries:
  - id: virulence/viper
    name: Viper venom
    flavour: Keep the victim still, and act fast.
    kind: venom
    vectors: [injected]
    blood_borne: true
    time_to_effect: 10 minutes
    duration: 1 hour
    virulence: 14
    damage: serious
    treatments: {antivenom: {virulence: 6}}  # ours

  - id: virulence/lead
    name: Lead
    flavour: A year of drinking from the old pipes is one dose.
    kind: poison
    vectors: [consumed]
    cumulative: true
    time_to_effect: 1 year
    duration: 20 years
    virulence: 1
    damage: light
    recovery_period: 20 years

  - id: virulence/slow-poison
    name: Slow poison
    flavour: The poisoner is far away by the time it tells.
    kind: poison
    vectors: [consumed]
    time_to_effect: 2 hours
    duration: 6 hours
    virulence: 10  # ours
    damage: serious
    treatments: {antidote: {damage: 1}}  # ours

  - id: virulence/heirs-patience
    name: Heir's patience
    original: true
    flavour: A pinch in the evening broth, week after week.
    kind: poison
    vectors: [consumed]
    access: restricted
    cumulative: true
    time_to_effect: 1 week
    duration: 10 weeks
    virulence: 3
    damage: light
    treatments: {antidote: {virulence: 6}}

  - id: virulence/tasters-root
    name: Taster's root
    original: true
    flavour: Kings take a little every month, and fear it less each time.
    kind: poison
    vectors: [consumed]
    access: rare
    habituating: true
    time_to_effect: 30 minutes
    duration: 90 minutes
    virulence: 12
    damage: light
    extra_dose: 3
    treatments: {antidote: {rolls: 2}}

  - id: virulence/hornet
    name: Red hornet venom
    original: true
    flavour: The first sting is nothing. Beware of the tenth.
    kind: venom
    vectors: [injected]
    allergenic: true
    blood_borne: true
    time_to_effect: 2 minutes
    duration: 4 minutes
    virulence: 4
    damage: scratch
    recovery_period: 1 hour

  - id: virulence/weeping-pollen
    name: Weeping pollen
    original: true
    flavour: Harvest hands last three seasons in those fields.
    kind: poison
    vectors: [gas]
    access: common
    allergenic: 1
    time_to_effect: 20 minutes
    duration: 1 hour
    virulence: 2
    damage: scratch

  - id: virulence/scholars-ink
    name: Scholar's ink
    original: true
    flavour: It waits on the corner of a page, for a reader who licks a thumb.
    kind: poison
    vectors: [contact, consumed]
    access: restricted
    time_to_effect: 1 hour
    duration: 4 hours
    virulence: 15
    damage: serious
    recovery_period: 1 day
    treatments: {antidote: {damage: 1, virulence: 3}}

  - id: virulence/widows-kiss
    name: Widow's kiss
    original: true
    flavour: Worn over a coat of wax, and given with affection.
    kind: poison
    vectors: [contact]
    access: restricted
    time_to_effect: 6 hours
    duration: 6 hours
    virulence: 18
    damage: mortal
    treatments: {cleansing-rite: {damage: 2}}

  - id: virulence/duellists-oil
    name: Duellist's oil
    original: true
    flavour: It must be put on just before the bout.
    kind: poison
    vectors: [injected]
    access: rare
    hits: 2
    dries: 10 minutes
    blood_borne: true
    time_to_effect: 2 rounds
    duration: 6 rounds
    virulence: 11
    damage: light
    recovery_period: 1 day

  - id: virulence/tomb-dust
    name: Tomb dust
    original: true
    flavour: It rises when the seal is broken. A priest does more good than a doctor.
    kind: poison
    vectors: [gas]
    access: rare
    time_to_effect: 1 day
    duration: 1 week
    virulence: 9
    damage: light
    recovery_period: 3 days
    treatments: {cleansing-rite: {rolls: 7}}

  - id: virulence/reef-cone
    name: Reef cone venom
    original: true
    flavour: A lovely shell, and a careless diver.
    kind: venom
    vectors: [injected]
    access: rare
    blood_borne: true
    time_to_effect: 5 minutes
    duration: 15 minutes
    virulence: 20
    damage: serious
    extra_dose: 0
    recovery_period: 12 hours
    treatments: {antivenom: {virulence: 8}}

  - id: virulence/sleepers-sponge
    name: Sleeper's sponge
    original: true
    flavour: A surgeon's friend, in a steady hand.
    kind: poison
    vectors: [vapour]
    access: common
    habituating: 2
    time_to_effect: 1 minute
    duration: 3 minutes
    virulence: 8
    damage: scratch
    extra_dose: 4
    recovery_period: 1 hour
