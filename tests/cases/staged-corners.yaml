# Short games, each with a fresh `ana`. The answers are worked out from the rules, not the code.
name: The corners of the staged rule set
tokens:
  - {id: ana, stats: {fortitude: 5, will: 5, level: 3, medicine: 5, spellcasting: 5}, health: {value: 50, max: 50}}
  - {id: other, stats: {fortitude: 5, will: 5, level: 3, medicine: 5, spellcasting: 5}, health: {value: 50, max: 50}}
steps:
  # The edges of the four degrees
  - {do: affliction.expose, token: ana, affliction: staged/cellar-crawler, dice: [12], expect: {ana: {afflictions: {}}}}
  - {do: affliction.expose, token: ana, affliction: staged/cellar-crawler, dice: [3, 1], expect: {ana: {afflictions: {staged/cellar-crawler: {stage: 1}}}}}
  - {do: history.undo}
  - {do: affliction.expose, token: ana, affliction: staged/cellar-crawler, dice: [2, 1], expect: {ana: {afflictions: {staged/cellar-crawler: {stage: 2}}, conditions: [fatigued]}}}
  - {do: clock.advance, by: 1 round, dice: [12, 2], expect: {ana: {health: 47, afflictions: {staged/cellar-crawler: {stage: 3}}, conditions: [fatigued, "clumsy:1"]}}}
  - {do: clock.advance, by: 1 round, dice: [20, 3], expect: {ana: {health: 44, afflictions: {staged/cellar-crawler: {stage: 1}}, conditions: [fatigued]}}}
  - {do: clock.advance, by: 1 round, dice: [13], expect: {ana: {afflictions: {}, conditions: [fatigued]}}}
  - {do: clock.advance, by: 1 day, rests: true, dice: [], expect: {ana: {conditions: []}}}

  # The maximum duration starts after the onset, and ends it with no save
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {fortitude: 5, will: 5, level: 3, medicine: 5, spellcasting: 5}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: staged/dowagers-drops, dice: [12], expect: {ana: {health: 50, conditions: []}}}
  - {do: clock.advance, by: 10 minutes, dice: []}
  - {do: affliction.expose, token: ana, affliction: staged/dowagers-drops, dice: [12], expect: {ana: {health: 50, afflictions: {staged/dowagers-drops: {stage: 2}}}}}
  - {do: clock.advance, by: 10 minutes, dice: [8], expect: {ana: {health: 42, conditions: ["sickened:2"]}}}
  - {do: clock.advance, by: 8 minutes, dice: [15, 1, 14, 1, 14, 1, 1], expect: {ana: {health: 38, afflictions: {}, conditions: ["sickened:3"]}}}

  # A second dose starts a new interval, and leaves the maximum duration
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {fortitude: 5, will: 5, level: 3, medicine: 5, spellcasting: 5}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: staged/cellar-crawler, dice: [11, 1]}
  - {do: clock.advance, by: 3, dice: []}
  - {do: affliction.expose, token: ana, affliction: staged/cellar-crawler, dice: [11, 1]}
  - {do: clock.advance, by: 5, dice: []}
  - {do: clock.advance, by: 28, dice: [5, 1, 5, 1, 5, 1, 5, 1, 5, 1], expect: {ana: {health: 43, afflictions: {}}}}

  # A virulent poison takes two successes in a row
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {fortitude: 5, will: 5, level: 3, medicine: 5, spellcasting: 5}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: staged/ashvein, dice: [2, 1, 1, 1], expect: {ana: {afflictions: {staged/ashvein: {stage: 2}}}}}
  - {do: clock.advance, by: 1 round, dice: [19, 1, 1, 1], expect: {ana: {health: 44, afflictions: {staged/ashvein: {stage: 2}}}}}
  - {do: clock.advance, by: 1 round, dice: [19, 1, 1], expect: {ana: {afflictions: {staged/ashvein: {stage: 1}}}}}
  - {do: clock.advance, by: 1 round, dice: [19, 1, 1], expect: {ana: {afflictions: {staged/ashvein: {stage: 1}}}}}
  - {do: clock.advance, by: 1 round, dice: [20], expect: {ana: {afflictions: {}}}}

  # A higher level saves one degree better against incapacitation
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {fortitude: 5, level: 4}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: staged/lullaby-resin, dice: [13], expect: {ana: {afflictions: {}}}}
  - {do: affliction.expose, token: ana, affliction: staged/lullaby-resin, dice: [4], expect: {ana: {afflictions: {staged/lullaby-resin: {stage: 1}}}}}

  # A disease ignores a second exposure, and a drug does not
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {fortitude: 5, will: 5, level: 3, medicine: 5, spellcasting: 5}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: staged/millers-rattle, dice: [12]}
  - {do: affliction.expose, token: ana, affliction: staged/millers-rattle, dice: []}
  - {do: affliction.cure, token: ana, affliction: staged/millers-rattle}
  - {do: affliction.expose, token: ana, affliction: staged/sailors-courage, dice: [7]}
  - {do: affliction.expose, token: ana, affliction: staged/sailors-courage, dice: [7], expect: {ana: {afflictions: {staged/sailors-courage: {stage: 2}}}}}

  # Persistent damage goes on while its stage repeats
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {fortitude: 5, will: 5, level: 3, medicine: 5, spellcasting: 5}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: staged/widows-nettle, dice: [2, 1], expect: {ana: {health: 49}}}
  - {do: clock.advance, by: 1 round, dice: [10, 1, 4, 14], expect: {ana: {health: 44, conditions: [persistent-damage]}}}
  - {do: clock.advance, by: 1 round, dice: [10, 1, 3, 15], expect: {ana: {health: 40, conditions: []}}}

  # Fear that a stage brings back lasts the coming round
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {fortitude: 5, will: 5, level: 3, medicine: 5, spellcasting: 5}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: staged/gallows-mist, dice: [15, 1], expect: {ana: {conditions: ["frightened:1"]}}}
  - {do: clock.advance, by: 1 round, dice: [16, 1, 1], expect: {ana: {conditions: ["frightened:3", fleeing]}}}
  - {do: clock.advance, by: 1 round, dice: [19, 1], expect: {ana: {conditions: ["frightened:2"]}}}
  - {do: clock.advance, by: 1 round, dice: [18], expect: {ana: {conditions: ["frightened:1"], afflictions: {}}}}
  - {do: clock.advance, by: 1 round, dice: [], expect: {ana: {conditions: []}}}

  # Treat Poison helps the next save only
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {fortitude: 5, will: 5, level: 3, medicine: 5, spellcasting: 5}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: staged/cellar-crawler, dice: [11, 1]}
  - {do: affliction.treat, token: ana, affliction: staged/cellar-crawler, treatment: treat-poison, dice: [12]}
  - {do: affliction.treat, token: ana, affliction: staged/cellar-crawler, treatment: treat-poison, refused: true}
  - {do: clock.advance, by: 1 round, dice: [10], expect: {ana: {afflictions: {}}}}

  # A coating stays on a failure, and on nothing else
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {fortitude: 5, will: 5, level: 3, medicine: 5, spellcasting: 5}, health: {value: 50, max: 50}}]}
  - {do: weapon.coat, token: other, weapon: blade, affliction: staged/cellar-crawler}
  - {do: weapon.hit, token: other, weapon: blade, target: ana, outcome: miss, dice: []}
  - {do: weapon.hit, token: other, weapon: blade, target: ana, dice: [12]}
  - {do: weapon.hit, token: other, weapon: blade, target: ana, dice: []}
  - {do: weapon.coat, token: other, weapon: blade, affliction: staged/cellar-crawler}
  - {do: weapon.hit, token: other, weapon: blade, target: ana, outcome: critical-miss, dice: []}
  - {do: weapon.hit, token: other, weapon: blade, target: ana, dice: []}
  - {do: weapon.coat, token: other, weapon: blade, affliction: staged/cellar-crawler}
  - {do: weapon.hit, token: other, weapon: blade, target: ana, wounded: false, dice: []}
  - {do: weapon.hit, token: other, weapon: blade, target: ana, dice: []}
  - {do: weapon.coat, token: other, weapon: blade, affliction: staged/lullaby-resin, refused: true}
