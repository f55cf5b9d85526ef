# Short games, each with a fresh `ana`. The answers are worked out from the rules, not the code.
name: The corners of the recovery rule set
tokens:
  - {id: ana, stats: {stamina: 2, resolve: 2}, health: {value: 50, max: 50}}
  - {id: other, stats: {stamina: 2, resolve: 2}, health: {value: 50, max: 50}}
steps:
  # Meeting the exposure difficulty resists, and one short does not
  - {do: affliction.expose, token: ana, affliction: recovery/influenza, dice: [9], expect: {ana: {afflictions: {}}}}
  - {do: affliction.expose, token: ana, affliction: recovery/influenza, dice: [8], expect: {ana: {health: 50, conditions: [], afflictions: {recovery/influenza: {successes: 0}}}}}
  - {do: clock.advance, by: 86399, dice: [], expect: {ana: {health: 50}}}
  - {do: clock.advance, by: 1, dice: [9], expect: {ana: {health: 47, conditions: ["sick:moderate", fever, nausea], afflictions: {recovery/influenza: {successes: 1}}}}}
  - {do: clock.advance, by: 1 day, dice: [11], expect: {ana: {health: 44, afflictions: {recovery/influenza: {successes: 4}}}}}
  - {do: clock.advance, by: 1 day, dice: [9], expect: {ana: {health: 41, conditions: [], afflictions: {}}}}

  # A natural 1 has no successes, whatever the stats
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {stamina: 10, resolve: 10}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: recovery/common-cold, dice: [1], expect: {ana: {afflictions: {recovery/common-cold: {successes: 0}}}}}
  - {do: clock.advance, by: 1 day, dice: [1], expect: {ana: {health: 48, afflictions: {recovery/common-cold: {successes: 0}}}}}

  # Several doses roll until one fails, and a running poison is not rolled again
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {stamina: 2, resolve: 2}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: recovery/arsenic, doses: 4, dice: [15, 2], expect: {ana: {afflictions: {recovery/arsenic: {}}}}}
  - {do: affliction.expose, token: ana, affliction: recovery/arsenic, doses: 2, dice: []}
  - {do: clock.advance, by: 1 day, dice: [2], expect: {ana: {health: 47}}}

  # Cancer worsens to both caps
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, health: {value: 99, max: 99}, stats: {stamina: 2, resolve: 2}}]}
  - {do: affliction.expose, token: ana, affliction: recovery/cancer, dice: [2]}
  - {do: clock.advance, by: 8 months, dice: [8, 9, 10, 11, 12, 13, 14, 14], expect: {ana: {health: 56, conditions: ["sick:grave", slow-healing], afflictions: {recovery/cancer: {successes: 8}}}}}

  # Weakened immunity adds 2 to other entries, after the cap, and not to drugs or itself
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, health: {value: 99, max: 99}, stats: {stamina: 2, resolve: 2}}]}
  - {do: affliction.expose, token: ana, affliction: recovery/immune-deficiency, dice: [2]}
  - {do: affliction.expose, token: ana, affliction: recovery/common-cold, dice: [8], expect: {ana: {afflictions: {recovery/immune-deficiency: {}}}}}
  - {do: clock.advance, by: 2 months, dice: [2, 9], expect: {ana: {health: 93, afflictions: {recovery/immune-deficiency: {successes: 1}}}}}
  - {do: affliction.expose, token: ana, affliction: recovery/beer-or-wine, dice: [9], expect: {ana: {lacks: [intoxicated]}}}
  - {do: affliction.expose, token: ana, affliction: recovery/black-widow, dice: [9], expect: {ana: {afflictions: {recovery/immune-deficiency: {}, recovery/black-widow: {}}}}}
  - {do: affliction.cure, token: ana, affliction: recovery/black-widow}
  - {do: affliction.expose, token: ana, affliction: recovery/bleach, dice: [11], expect: {ana: {health: 89}}}
  - {do: affliction.cure, token: ana, affliction: recovery/bleach}
  - {do: affliction.expose, token: ana, affliction: recovery/painkiller-overdose, dice: [11]}
  - {do: clock.advance, by: 5 rounds, dice: [12, 13, 14, 15, 15], expect: {ana: {health: 60, afflictions: {recovery/immune-deficiency: {}, recovery/painkiller-overdose: {successes: 5}}}}}

  # Leprosy adds one condition an interval
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {stamina: 2, resolve: 2}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: recovery/leprosy, dice: [2]}
  - {do: clock.advance, by: 1 month, dice: [2], expect: {ana: {health: 50, conditions: [disfigured]}}}
  - {do: clock.advance, by: 1 month, dice: [2], expect: {ana: {conditions: [disfigured, numbed]}}}
  - {do: clock.advance, by: 1 month, dice: [2], expect: {ana: {conditions: [disfigured, numbed]}}}

  # Only a botched recovery roll necrotizes an infected injury
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {stamina: 2, resolve: 2}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: recovery/infected-injury, dice: [1]}
  - {do: clock.advance, by: 1 day, dice: [2], expect: {ana: {conditions: ["sick:moderate", fever]}}}
  - {do: clock.advance, by: 1 day, dice: [1], expect: {ana: {conditions: ["sick:moderate", fever, necrotized-wound]}}}
  - {do: clock.advance, by: 1 day, dice: [9], expect: {ana: {has: [necrotized-wound]}}}
  - {do: clock.advance, by: 1 day, dice: [20], expect: {ana: {conditions: []}}}

  # Chloroform and tear gas act at once
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {stamina: 2, resolve: 2}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: recovery/chloroform, dice: [2], expect: {ana: {conditions: [unconscious]}}}
  - {do: clock.advance, by: 1 round, dice: [19], expect: {ana: {conditions: []}}}
  - {do: affliction.expose, token: ana, affliction: recovery/tear-gas, dice: [2], expect: {ana: {conditions: [stunned, blinded]}}}
  - {do: clock.advance, by: 1 round, dice: [13], expect: {ana: {conditions: []}}}

  # Kolokol-1 lasts 10 rounds less both stats
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {stamina: 2, resolve: 2}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: recovery/kolokol-1, dice: [13], expect: {ana: {conditions: [unconscious]}}}
  - {do: clock.advance, by: 3 rounds, dice: []}
  - {do: affliction.expose, token: ana, affliction: recovery/kolokol-1, dice: []}
  - {do: clock.advance, by: 17, dice: [], expect: {ana: {conditions: [unconscious]}}}
  - {do: clock.advance, by: 1, dice: [], expect: {ana: {conditions: [], afflictions: {}}}}

  # Kolokol-1 lasts at least a round
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {stamina: 6, resolve: 6}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: recovery/kolokol-1, dice: [2], expect: {ana: {conditions: [unconscious]}}}
  - {do: clock.advance, by: 1 round, dice: [], expect: {ana: {conditions: []}}}

  # Bleach rolls for every dose and stays until cured
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {stamina: 2, resolve: 2}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: recovery/bleach, doses: 3, dice: [2, 10, 9], expect: {ana: {health: 42, conditions: ["poisoned:grave"], afflictions: {recovery/bleach: {}}}}}
  - {do: affliction.expose, token: ana, affliction: recovery/bleach, dice: [2], expect: {ana: {health: 38}}}
  - {do: clock.advance, by: 1 year, dice: [], expect: {ana: {conditions: ["poisoned:grave"]}}}
  - {do: affliction.cure, token: ana, affliction: recovery/bleach, expect: {ana: {health: 38, conditions: [], afflictions: {}}}}

  # The dose of bleach that downs a token skips the remaining rolls
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, health: {value: 4, max: 4}, stats: {stamina: 2, resolve: 2}}]}
  - {do: affliction.expose, token: ana, affliction: recovery/bleach, doses: 3, dice: [2], expect: {ana: {health: 0, conditions: [down, "poisoned:grave"]}}}

  # Ammonia gives back what it took when it knocks out
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, health: {value: 5, max: 9}, stats: {stamina: 2, resolve: 2}}]}
  - {do: affliction.expose, token: ana, affliction: recovery/ammonia, dice: [2]}
  - {do: clock.advance, by: 3 rounds, dice: [2, 2], expect: {ana: {health: 5, conditions: [unconscious]}}}
  - {do: clock.advance, by: 59, dice: [], expect: {ana: {conditions: [unconscious]}}}
  - {do: clock.advance, by: 1, dice: [], expect: {ana: {conditions: [], afflictions: {}}}}

  # A minute after ammonia's knockout is not an affliction
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, health: {value: 2, max: 9}, stats: {stamina: 2, resolve: 2}}]}
  - {do: affliction.expose, token: ana, affliction: recovery/ammonia, dice: [2]}
  - {do: clock.advance, by: 1 round, dice: [], expect: {ana: {health: 2, conditions: [unconscious], afflictions: {}}}}

  # Grades rank, and no grade ranks lowest
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, health: {value: 99, max: 99}, stats: {stamina: 2, resolve: 2}}]}
  - {do: affliction.expose, token: ana, affliction: recovery/curare, dice: [2]}
  - {do: affliction.expose, token: ana, affliction: recovery/blue-ringed-octopus, dice: [2]}
  - {do: affliction.expose, token: ana, affliction: recovery/poison-dart-frog, dice: [2]}
  - {do: clock.advance, by: 1 round, dice: [10, 14, 15], expect: {ana: {health: 81, conditions: ["paralysis:severe", "poisoned:grave", nausea], afflictions: {recovery/curare: {successes: 1}, recovery/blue-ringed-octopus: {successes: 2}, recovery/poison-dart-frog: {successes: 3}}}}}
  - {do: affliction.cure, token: ana, affliction: recovery/poison-dart-frog, expect: {ana: {has: ["paralysis:moderate"]}}}
  - {do: affliction.cure, token: ana, affliction: recovery/blue-ringed-octopus, expect: {ana: {conditions: [paralysis, "poisoned:grave"]}}}

  # A token that is down takes no step, and resumes on the old schedule
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, health: {value: 4, max: 20}, stats: {stamina: 2, resolve: 2}}]}
  - {do: affliction.expose, token: ana, affliction: recovery/rattlesnake, dice: [2]}
  - {do: affliction.expose, token: ana, affliction: recovery/black-widow, dice: [2]}
  - {do: affliction.expose, token: ana, affliction: recovery/weed, dice: [2]}
  - {do: clock.advance, by: 150 minutes, dice: [], expect: {ana: {conditions: [down, "poisoned:grave", fever, numbed, nausea]}}}
  - {do: token.sync, tokens: [{id: ana, health: {value: 20, max: 20}}]}
  - {do: clock.advance, by: 29 minutes, dice: [], expect: {ana: {health: 20}}}
  - {do: clock.advance, by: 1 minute, dice: [10, 9], expect: {ana: {health: 14, afflictions: {recovery/rattlesnake: {successes: 1}, recovery/black-widow: {successes: 2}}}}}

  # Death stops every affliction
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {stamina: 2, resolve: 2}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: recovery/cyanide, dice: [2]}
  - {do: token.sync, tokens: [{id: ana, traits: [dead]}]}
  - {do: clock.advance, by: 1 hour, dice: [], expect: {ana: {health: 50}}}
  - {do: token.sync, tokens: [{id: ana, traits: []}]}
  - {do: clock.advance, by: 1 round, dice: [2], expect: {ana: {health: 44}}}

  # A vampire is undead, and carries disease
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, traits: [vampire], stats: {stamina: 2, resolve: 2}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: recovery/rattlesnake, dice: [], expect: {ana: {afflictions: {}}}}
  - {do: affliction.expose, token: ana, affliction: recovery/heroin, dice: [], expect: {ana: {afflictions: {}}}}
  - {do: affliction.expose, token: ana, affliction: recovery/bleach, dice: [], expect: {ana: {afflictions: {}}}}
  - {do: affliction.expose, token: ana, affliction: recovery/infected-injury, dice: [2], expect: {ana: {afflictions: {recovery/infected-injury: {contagious: true}}}}}
  - {do: clock.advance, by: 1 day, dice: [1], expect: {ana: {health: 50, conditions: []}}}
  - {do: clock.advance, by: 1 day, dice: [13], expect: {ana: {afflictions: {}}}}

  # Immunity to poison covers venom
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, traits: ["immune:poison", "immune:recovery/rabies"], stats: {stamina: 2, resolve: 2}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: recovery/arsenic, dice: []}
  - {do: affliction.expose, token: ana, affliction: recovery/rattlesnake, dice: []}
  - {do: affliction.expose, token: ana, affliction: recovery/rabies, dice: [], expect: {ana: {afflictions: {}}}}
  - {do: affliction.expose, token: ana, affliction: recovery/malaria, dice: [2], expect: {ana: {afflictions: {recovery/malaria: {}}}}}

  # A mask stops gas and vapour only
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, traits: [gas-mask], stats: {stamina: 2, resolve: 2}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: recovery/tear-gas, dice: []}
  - {do: affliction.expose, token: ana, affliction: recovery/chloroform, dice: []}
  - {do: affliction.expose, token: ana, affliction: recovery/cyanide, vector: gas, dice: [], expect: {ana: {afflictions: {}}}}
  - {do: affliction.expose, token: ana, affliction: recovery/cyanide, vector: consumed, dice: [2], expect: {ana: {afflictions: {recovery/cyanide: {}}}}}

  # The breathless ignore gas, and gloves stop contact
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, traits: [breathless, gloved], stats: {stamina: 2, resolve: 2}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: recovery/mustard-gas, dice: []}
  - {do: affliction.expose, token: ana, affliction: recovery/poison-dart-frog, vector: contact, dice: [], expect: {ana: {afflictions: {}}}}
  - {do: affliction.expose, token: ana, affliction: recovery/poison-dart-frog, vector: injected, dice: [2], expect: {ana: {afflictions: {recovery/poison-dart-frog: {}}}}}

  # Armour stops a blade, and not a bite
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, traits: [armoured], stats: {stamina: 2, resolve: 2}, health: {value: 50, max: 50}}]}
  - {do: weapon.coat, token: other, weapon: blade, affliction: recovery/curare}
  - {do: weapon.hit, token: other, weapon: blade, target: ana, dice: [], expect: {ana: {afflictions: {}}}}
  - {do: affliction.expose, token: ana, affliction: recovery/rattlesnake, dice: [2], expect: {ana: {afflictions: {recovery/rattlesnake: {}}}}}

  # Gloves do not stop a blade, and hits count down
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, traits: [gloved], stats: {stamina: 2, resolve: 2}, health: {value: 50, max: 50}}]}
  - {do: weapon.coat, token: other, weapon: blade, affliction: recovery/arsenic, refused: true}
  - {do: weapon.coat, token: other, weapon: blade, affliction: recovery/poison-dart-frog, hits: 2}
  - {do: weapon.hit, token: other, weapon: blade, target: ana, dice: [20]}
  - {do: weapon.hit, token: other, weapon: blade, target: ana, dice: [20]}
  - {do: weapon.hit, token: other, weapon: blade, target: ana, dice: []}

  # A missing stat refuses the exposure
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {stamina: 2}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: recovery/arsenic, refused: true, dice: [2]}

  # A wrong list of dice changes nothing
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {stamina: 2, resolve: 2}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: recovery/arsenic, refused: true, dice: []}
  - {do: affliction.expose, token: ana, affliction: recovery/arsenic, refused: true, dice: [2, 2]}
  - {do: affliction.expose, token: ana, affliction: recovery/arsenic, refused: true, dice: [21]}
  - {do: affliction.expose, token: ana, affliction: recovery/arsenic, refused: true, dice: [0], expect: {ana: {afflictions: {}}}}

  # A family of drugs has one timer, under the latest failed dose
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {stamina: 2, resolve: 2}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: recovery/mushrooms, dice: [2]}
  - {do: clock.advance, by: 2 hours, dice: []}
  - {do: affliction.expose, token: ana, affliction: recovery/lsd, dice: [20], expect: {ana: {afflictions: {recovery/mushrooms: {}}}}}
  - {do: affliction.expose, token: ana, affliction: recovery/peyote, dice: [2], expect: {ana: {afflictions: {recovery/peyote: {}}}}}
  - {do: clock.advance, by: 359 minutes, dice: [], expect: {ana: {conditions: [hallucinating]}}}
  - {do: clock.advance, by: 1 minute, dice: [], expect: {ana: {conditions: [], afflictions: {}}}}

  # A shorter drug never shortens the family's timer
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {stamina: 2, resolve: 2}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: recovery/meth, dice: [2]}
  - {do: affliction.expose, token: ana, affliction: recovery/speed, dice: [1], expect: {ana: {conditions: [high-stimulant], afflictions: {recovery/speed: {}}}}}
  - {do: clock.advance, by: 479 minutes, dice: [], expect: {ana: {conditions: [high-stimulant]}}}
  - {do: clock.advance, by: 1 minute, dice: [], expect: {ana: {conditions: []}}}

  # Drinks of different kinds add up, and a botch at 14 addicts
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {stamina: 2, resolve: 2}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: recovery/beer-or-wine, dice: [1], expect: {ana: {conditions: [intoxicated]}}}
  - {do: clock.advance, by: 30 minutes, dice: []}
  - {do: affliction.expose, token: ana, affliction: recovery/liquor, dice: [1], expect: {ana: {conditions: [intoxicated, addicted]}}}
  - {do: clock.advance, by: 89 minutes, dice: [], expect: {ana: {has: [intoxicated]}}}
  - {do: clock.advance, by: 1 minute, dice: [], expect: {ana: {conditions: [addicted], afflictions: {}}}}
  - {do: clock.advance, by: 1 year, dice: [], expect: {ana: {conditions: [addicted]}}}
  - {do: affliction.cure, token: ana, affliction: recovery/liquor, expect: {ana: {conditions: []}}}

  # Every drug lasts an hour at least
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {stamina: 6, resolve: 6}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: recovery/heroin, dice: [2]}
  - {do: clock.advance, by: 59 minutes, dice: [], expect: {ana: {has: [high-narcotic]}}}
  - {do: clock.advance, by: 1 minute, dice: [], expect: {ana: {conditions: []}}}

  # Medical help halves what is left, once
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {stamina: 2, resolve: 2}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: recovery/heroin, dice: [2]}
  - {do: affliction.expose, token: ana, affliction: recovery/weed, dice: [2]}
  - {do: affliction.treat, token: ana, affliction: recovery/weed, treatment: medical-help, refused: true}
  - {do: clock.advance, by: 2 hours, dice: []}
  - {do: affliction.treat, token: ana, affliction: recovery/heroin, treatment: medical-help}
  - {do: affliction.treat, token: ana, affliction: recovery/heroin, treatment: medical-help, refused: true}
  - {do: clock.advance, by: 59 minutes, dice: [], expect: {ana: {has: [high-narcotic]}}}
  - {do: clock.advance, by: 1 minute, dice: [], expect: {ana: {conditions: []}}}

  # Undo takes back a cure, a skip and an exposure
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {stamina: 2, resolve: 2}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: recovery/malaria, dice: [2]}
  - {do: clock.advance, by: 1 day, dice: [9]}
  - {do: affliction.cure, token: ana, affliction: recovery/malaria}
  - {do: history.undo, expect: {ana: {health: 47, afflictions: {recovery/malaria: {successes: 1}}}}}
  - {do: history.undo, expect: {ana: {health: 50, conditions: []}}}
  - {do: history.undo, expect: {ana: {afflictions: {}}}}

  # A skip can halt when a token goes down
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, health: {value: 8, max: 8}, stats: {stamina: 2, resolve: 2}}]}
  - {do: affliction.expose, token: ana, affliction: recovery/rattlesnake, dice: [2]}
  - {do: affliction.expose, token: ana, affliction: recovery/mushrooms, dice: [2]}
  - {do: clock.advance, by: 1 day, stop: down, dice: [2], expect: {ana: {health: 0, has: [hallucinating, down]}}}
