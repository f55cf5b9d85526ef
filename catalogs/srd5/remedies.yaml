# yaml-language-server: $schema=../../schemas/catalog.json
# Restated from SRD 5.1 and SRD 5.2, under CC BY 4.0. ATTRIBUTION.md in this folder has the credits.

treatments:
  - id: antitoxin
    name: Antitoxin
    meaning: Advantage on saves to avoid or end being poisoned, for an hour.
    remedy: true
    grants: srd5/antitoxin

  - id: antitoxin-2014
    name: Antitoxin (2014)
    meaning: Advantage on saves against poison, for an hour.
    remedy: true
    grants: srd5/antitoxin-2014

  - id: lesser-restoration
    name: Lesser Restoration
    meaning: Ends one affliction that poisons or blinds.
    single: true
    restricted: true

  - id: lesser-restoration-2014
    name: Lesser Restoration (2014)
    meaning: Ends one disease, or one affliction that poisons or blinds.
    single: true
    restricted: true

  - id: protection-from-poison
    name: Protection from Poison
    meaning: Ends being poisoned, and guards against poison for an hour.
    grants: srd5/protection-from-poison
    restricted: true

  - id: protection-from-poison-2014
    name: Protection from Poison (2014)
    meaning: Ends one poison, and guards against poison for an hour.
    single: true
    grants: srd5/protection-from-poison
    restricted: true

  - id: heal
    name: Heal
    meaning: Ends all that Lesser Restoration could. The healing itself is up to the table.
    restricted: true

  - id: eye-ointment
    name: Eye ointment
    meaning: A herbalist's remedy for Sight Rot.
    remedy: true

  - id: recuperate
    name: Recuperation
    meaning: After three days of rest, a save for a day's advantage against a contagion.
    restricted: true

  - id: shake-awake
    name: Shake awake
    meaning: Wakes the victim of some sleeping poisons.

entries:
  - id: srd5/antitoxin
    name: Antitoxin
    kind: remedy
    lasts: 1 hour
    gives: ["advantage:poisoned"]

  - id: srd5/antitoxin-2014
    name: Antitoxin (2014)
    kind: remedy
    edition: 2014
    lasts: 1 hour
    gives: ["advantage:poison"]
    useless_to: [undead, construct]

  - id: srd5/protection-from-poison
    name: Protection from Poison
    kind: remedy
    lasts: 1 hour
    gives: ["advantage:poisoned", "resistant:poison"]
