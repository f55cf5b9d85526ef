# Short games, each with a fresh `ana`. The answers are worked out from the rules, not the code.
name: The corners of the srd5 rule set
tokens:
  - {id: ana, health: {value: 200, max: 200}, stats: {con_save: 0}}
  - {id: other, stats: {con_save: 0}, health: {value: 50, max: 50}}
steps:
  # The instant poisons of both editions
  - {do: affliction.expose, token: ana, affliction: srd5/wyvern-poison, dice: [14, 1, 1, 1, 1, 1, 1, 1], expect: {ana: {health: 197}}}
  - {do: affliction.expose, token: ana, affliction: srd5/wyvern-poison-2014, dice: [14, 1, 1, 1, 1, 1, 1, 1], expect: {ana: {health: 190}}}
  - {do: affliction.expose, token: ana, affliction: srd5/purple-worm-poison, dice: [20, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], expect: {ana: {health: 180}}}
  - {do: affliction.expose, token: ana, affliction: srd5/purple-worm-poison-2014, dice: [19, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1], expect: {ana: {health: 174, afflictions: {}}}}

  # Advantage rolls two dice, and resistance halves after the save
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, traits: ["advantage:poison", "resistant:poison"], stats: {con_save: 0}, health: {value: 50, max: 50}}]}
  - {do: clock.advance, to: 2592000}  # a midnight
  - {do: affliction.expose, token: ana, affliction: srd5/serpent-venom, dice: [2, 11, 5, 5, 5], expect: {ana: {health: 47}}}
  - {do: affliction.expose, token: ana, affliction: srd5/serpent-venom, dice: [2, 10, 5, 5, 5], expect: {ana: {health: 40}}}
  - {do: affliction.expose, token: ana, affliction: srd5/sewer-plague, dice: [11], expect: {ana: {afflictions: {}}}}

  # A second dose deals its damage and restarts the duration
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {con_save: 0}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: srd5/assassins-blood, dice: [10, 7], expect: {ana: {health: 47, conditions: []}}}
  - {do: affliction.expose, token: ana, affliction: srd5/assassins-blood, dice: [9, 7], expect: {ana: {health: 40, conditions: [poisoned]}}}
  - {do: clock.advance, by: 12 hours, dice: []}
  - {do: affliction.expose, token: ana, affliction: srd5/assassins-blood, dice: [9, 1], expect: {ana: {health: 39}}}
  - {do: clock.advance, by: 23 hours, dice: []}
  - {do: affliction.expose, token: ana, affliction: srd5/assassins-blood, dice: [10, 2], expect: {ana: {health: 38, conditions: [poisoned]}}}
  - {do: clock.advance, by: 1 hour, dice: [], expect: {ana: {conditions: [], afflictions: {}}}}

  # Crawler mucus ends on a success, or after a minute
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {con_save: 0}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: srd5/crawler-mucus, dice: [12], expect: {ana: {conditions: [poisoned, paralyzed]}}}
  - {do: clock.advance, by: 2 rounds, dice: [12, 13], expect: {ana: {conditions: []}}}
  - {do: affliction.expose, token: ana, affliction: srd5/crawler-mucus, dice: [12]}
  - {do: clock.advance, by: 9 rounds, dice: [2, 2, 2, 2, 2, 2, 2, 2, 2], expect: {ana: {has: [paralyzed]}}}
  - {do: clock.advance, by: 1 round, dice: [], expect: {ana: {conditions: []}}}

  # Missing by 5 knocks out, and damage wakes
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {con_save: 0}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: srd5/spiders-sting, dice: [9], expect: {ana: {conditions: [poisoned]}}}
  - {do: affliction.expose, token: ana, affliction: srd5/spiders-sting, dice: [8], expect: {ana: {conditions: [poisoned, unconscious]}}}
  - {do: affliction.expose, token: ana, affliction: srd5/serpent-venom, dice: [20, 2, 2, 2], expect: {ana: {conditions: [poisoned]}}}
  - {do: clock.advance, by: 1 hour, dice: [], expect: {ana: {conditions: []}}}
  - {do: affliction.expose, token: ana, affliction: srd5/drow-poison, dice: [8], expect: {ana: {conditions: [poisoned, unconscious]}}}

  # Damage on the sheet wakes a sleeper
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {con_save: 0}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: srd5/oil-of-taggit, dice: [12], expect: {ana: {conditions: [poisoned, unconscious]}}}
  - {do: token.sync, tokens: [{id: ana, health: {value: 45, max: 50}}], expect: {ana: {conditions: [poisoned]}}}
  - {do: clock.advance, by: 24 hours, dice: [], expect: {ana: {conditions: []}}}
  - {do: affliction.expose, token: ana, affliction: srd5/essence-of-ether, dice: [14], expect: {ana: {conditions: [poisoned, unconscious]}}}
  - {do: clock.advance, by: 479 minutes, dice: [], expect: {ana: {has: [unconscious]}}}
  - {do: clock.advance, by: 1 minute, dice: [], expect: {ana: {conditions: []}}}

  # Malice, truth serum and both torpors
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {con_save: 0}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: srd5/malice, dice: [14], expect: {ana: {conditions: [poisoned, blinded]}}}
  - {do: affliction.expose, token: ana, affliction: srd5/truth-serum, dice: [10]}
  - {do: clock.advance, by: 1 hour, dice: [], expect: {ana: {conditions: []}}}
  - {do: affliction.expose, token: ana, affliction: srd5/torpor-2014, dice: [14, 1, 1, 1, 2], expect: {ana: {conditions: [poisoned, incapacitated]}}}
  - {do: clock.advance, by: 5 hours, dice: [], expect: {ana: {conditions: []}}}
  - {do: affliction.expose, token: ana, affliction: srd5/torpor, dice: [14, 1, 1, 1, 1], expect: {ana: {has: [poisoned], lacks: [incapacitated]}}}

  # Midnight tears wait for midnight
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {con_save: 0}, health: {value: 50, max: 50}}]}
  - {do: clock.advance, to: 18144000}  # a midnight
  - {do: clock.advance, by: 20 hours, dice: []}
  - {do: affliction.expose, token: ana, affliction: srd5/midnight-tears, dice: [], expect: {ana: {conditions: [], afflictions: {srd5/midnight-tears: {}}}}}
  - {do: clock.advance, by: 239 minutes, dice: []}
  - {do: clock.advance, by: 1 minute, dice: [17, 1, 1, 1, 1, 1, 1, 1, 1, 1], expect: {ana: {health: 46, afflictions: {}}}}
  - {do: affliction.expose, token: ana, affliction: srd5/midnight-tears, dice: []}
  - {do: clock.advance, by: 23 hours, dice: []}
  - {do: clock.advance, by: 1 hour, dice: [16, 1, 1, 1, 1, 1, 1, 1, 1, 1], expect: {ana: {health: 37}}}

  # Each dose of midnight tears is saved against at midnight
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {con_save: 0}, health: {value: 50, max: 50}}]}
  - {do: clock.advance, to: 20736000}  # a midnight
  - {do: affliction.expose, token: ana, affliction: srd5/midnight-tears, dice: []}
  - {do: affliction.expose, token: ana, affliction: srd5/midnight-tears, dice: []}
  - {do: clock.advance, by: 1 day, dice: [17, 1, 1, 1, 1, 1, 1, 1, 1, 1, 16, 1, 1, 1, 1, 1, 1, 1, 1, 1], expect: {ana: {health: 37, afflictions: {}}}}

  # Pale tincture needs seven successes
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {con_save: 0}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: srd5/pale-tincture, dice: [15, 3], expect: {ana: {health: 47, conditions: [poisoned]}}}
  - {do: clock.advance, by: 7 days, dice: [16, 15, 2, 16, 16, 16, 16, 16], expect: {ana: {health: 45, conditions: [poisoned]}}}
  - {do: clock.advance, by: 1 day, dice: [16], expect: {ana: {conditions: []}}}

  # A token at 0 goes on rolling
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, health: {value: 3, max: 9}, stats: {con_save: 0}}]}
  - {do: affliction.expose, token: ana, affliction: srd5/burnt-othur-fumes, dice: [2, 1, 1, 1], expect: {ana: {conditions: [down]}}}
  - {do: clock.advance, by: 4 rounds, dice: [2, 6, 13, 13, 13], expect: {ana: {afflictions: {}}}}

  # The potions of poison
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {con_save: 0}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: srd5/potion-of-poison, dice: [1, 1, 1, 1, 12], expect: {ana: {health: 46, conditions: [poisoned]}}}
  - {do: clock.advance, by: 1 hour, dice: [], expect: {ana: {conditions: []}}}
  - {do: affliction.expose, token: ana, affliction: srd5/potion-of-poison-2014, dice: [1, 1, 1, 13], expect: {ana: {health: 43, conditions: []}}}
  - {do: affliction.expose, token: ana, affliction: srd5/potion-of-poison-2014, dice: [1, 1, 1, 12], expect: {ana: {health: 40, conditions: [poisoned]}}}
  - {do: clock.advance, by: 1 round, dice: [2, 2, 2, 13], expect: {ana: {health: 34}}}
  - {do: clock.advance, by: 2 rounds, dice: [2, 2, 13, 2, 13], expect: {ana: {health: 28, conditions: []}}}

  # Basic poison in both editions
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {con_save: 0}, health: {value: 50, max: 50}}]}
  - {do: weapon.coat, token: other, weapon: blade, affliction: srd5/basic-poison}
  - {do: weapon.hit, token: other, weapon: blade, target: ana, dice: [3], expect: {ana: {health: 47}}}
  - {do: weapon.hit, token: other, weapon: blade, target: ana, dice: []}
  - {do: weapon.coat, token: other, weapon: blade, affliction: srd5/basic-poison-2014}
  - {do: weapon.hit, token: other, weapon: blade, target: ana, dice: [10]}
  - {do: weapon.hit, token: other, weapon: blade, target: ana, dice: [9, 2], expect: {ana: {health: 45}}}
  - {do: weapon.hit, token: other, weapon: blade, target: ana, dice: [9, 2]}
  - {do: weapon.hit, token: other, weapon: blade, target: ana, dice: [9, 2], expect: {ana: {health: 41}}}
  - {do: clock.advance, by: 1 minute, dice: []}
  - {do: weapon.hit, token: other, weapon: blade, target: ana, dice: []}
  - {do: weapon.coat, token: other, weapon: blade, affliction: srd5/basic-poison}
  - {do: clock.advance, by: 1 minute, dice: []}
  - {do: weapon.hit, token: other, weapon: blade, target: ana, dice: []}

  # A hit that does not wound keeps an injury poison
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {con_save: 0}, health: {value: 50, max: 50}}]}
  - {do: weapon.coat, token: other, weapon: blade, affliction: srd5/serpent-venom}
  - {do: weapon.hit, token: other, weapon: blade, target: ana, wounded: false, dice: []}
  - {do: weapon.hit, token: other, weapon: blade, target: ana, outcome: miss, dice: []}
  - {do: weapon.hit, token: other, weapon: blade, target: ana, dice: [2, 1, 1, 1], expect: {ana: {health: 47}}}
  - {do: weapon.hit, token: other, weapon: blade, target: ana, dice: []}
  - {do: weapon.coat, token: other, weapon: blade, affliction: srd5/assassins-blood, refused: true}

  # Sewer plague saves at dawn, with exhaustion's penalty
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {con_save: 0}, health: {value: 50, max: 50}}]}
  - {do: clock.advance, to: 36288000}  # a midnight
  - {do: affliction.expose, token: ana, affliction: srd5/sewer-plague, dice: [10, 1], expect: {ana: {conditions: []}}}
  - {do: clock.advance, by: 1 day, dice: [], expect: {ana: {has: ["exhaustion:1"]}}}
  - {do: clock.advance, by: 12 hours, dice: [12], expect: {ana: {has: ["exhaustion:2"]}}}
  - {do: clock.advance, by: 1 day, dice: [15], expect: {ana: {has: ["exhaustion:1"]}}}
  - {do: clock.advance, by: 1 day, dice: [13], expect: {ana: {conditions: [], afflictions: {}}}}

  # The 2014 sewer plague saves after rests, with disadvantage from level 3
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {con_save: 0}, health: {value: 50, max: 50}}]}
  - {do: clock.advance, to: 38880000}  # a midnight
  - {do: affliction.expose, token: ana, affliction: srd5/sewer-plague-2014, dice: [10, 1]}
  - {do: clock.advance, by: 3 days, dice: [], expect: {ana: {has: ["exhaustion:1"]}}}
  - {do: clock.advance, by: 2 days, rests: true, dice: [10, 10], expect: {ana: {has: ["exhaustion:3"]}}}
  - {do: clock.advance, by: 1 day, rests: true, dice: [20, 11], expect: {ana: {has: ["exhaustion:2"]}}}
  - {do: clock.advance, by: 2 days, rests: true, dice: [11, 11], expect: {ana: {conditions: [], afflictions: {}}}}

  # Cackle fever has fits, and three successes give immunity
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {con_save: 0}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: srd5/cackle-fever, dice: [9, 1]}
  - {do: clock.advance, by: 1 day, dice: [], expect: {ana: {conditions: ["exhaustion:1"]}}}
  - {do: affliction.expose, token: ana, affliction: srd5/serpent-venom, dice: [20, 2, 2, 2, 14, 4], expect: {ana: {health: 43, has: [incapacitated]}}}
  - {do: clock.advance, by: 2 rounds, dice: [14, 15], expect: {ana: {lacks: [incapacitated]}}}
  - {do: clock.advance, by: 4 days, rests: true, dice: [15, 14, 15, 15], expect: {ana: {conditions: [], afflictions: {}}}}
  - {do: affliction.expose, token: ana, affliction: srd5/cackle-fever, dice: [], expect: {ana: {afflictions: {}}}}

  # The 2014 cackle fever incubates in hours and its DC falls
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {con_save: 0}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: srd5/cackle-fever-2014, dice: [9, 2]}
  - {do: clock.advance, by: 2 hours, dice: [], expect: {ana: {conditions: ["exhaustion:1"]}}}
  - {do: clock.advance, by: 3 days, rests: true, dice: [13, 6, 7, 6, 1, 1], expect: {ana: {afflictions: {}}}}

  # Sight rot in both editions
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {con_save: 0}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: srd5/sight-rot, dice: [14], expect: {ana: {has: [blinded]}}}
  - {do: clock.advance, by: 1 week, dice: [], expect: {ana: {has: [blinded]}}}
  - {do: affliction.cure, token: ana, affliction: srd5/sight-rot}
  - {do: affliction.expose, token: ana, affliction: srd5/sight-rot-2014, dice: [14], expect: {ana: {conditions: []}}}
  - {do: clock.advance, by: 1 day, dice: []}
  - {do: clock.advance, by: 3 days, rests: true, dice: [], expect: {ana: {lacks: [blinded]}}}
  - {do: clock.advance, by: 1 day, rests: true, dice: [], expect: {ana: {has: [blinded]}}}
