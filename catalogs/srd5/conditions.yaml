# yaml-language-server: $schema=../../schemas/catalog.json
# Restated from SRD 5.1 and SRD 5.2, under CC BY 4.0. ATTRIBUTION.md in this folder has the credits.

conditions:
  - id: exhaustion
    name: Exhaustion
    icon: battery-warning
    meaning: Each level makes everything harder, and the sixth is death.
    grades: [1, 2, 3, 4, 5, 6]

  - id: incapacitated
    name: Incapacitated
    icon: ban
    meaning: Can take no actions or reactions.

  - id: speed-halved
    name: Speed halved
    icon: snail
    meaning: Moves at half speed.

  - id: truthful
    name: Truthful
    icon: message-circle-heart
    meaning: Can't tell a deliberate lie.

  - id: poor-rest
    name: Poor rest
    icon: bed-single
    meaning: Hit dice heal half as much, and a long rest restores no hit points. Play this by hand.

  - id: blurred-sight
    name: Blurred sight
    icon: scan-eye
    meaning: Its grade is a penalty to attacks, and to checks that need sight. Play this by hand.
    grades: [1, 2, 3, 4, 5]
