# Short games, each with a fresh `ana`. The answers are worked out from the rules, not the code.
name: The corners of the virulence rule set
tokens:
  - {id: ana, stats: {constitution: 7, cleverness: 5, first_aid: 5}, health: {value: 50, max: 50}}
  - {id: other, stats: {constitution: 7, cleverness: 5, first_aid: 5}, health: {value: 50, max: 50}}
steps:
  # A tie succeeds, and the poisoned condition spans first roll to last
  - {do: affliction.expose, token: ana, affliction: virulence/slow-poison, dice: [], expect: {ana: {conditions: [], afflictions: {virulence/slow-poison: {rolls_left: 3}}}}}
  - {do: clock.advance, by: 2 hours, dice: [14], expect: {ana: {health: 50, wounds: {light: 1}, conditions: [poisoned]}}}
  - {do: clock.advance, by: 4 hours, dice: [15, 1], expect: {ana: {wounds: {light: 1, serious: 1, scratch: 1}, conditions: [], afflictions: {virulence/slow-poison: {rolls_left: 0}}}}}
  - {do: clock.advance, by: 2 hours, dice: [15], expect: {ana: {wounds: {light: 1, serious: 1, scratch: 1}}}}
  - {do: clock.advance, by: 2 hours, dice: [14], expect: {ana: {wounds: {light: 1, serious: 1}}}}
  - {do: clock.advance, by: 4 hours, dice: [2, 2], expect: {ana: {wounds: {}, afflictions: {}}}}

  # A 20 is mortal whatever the mastery, and the rolls wait
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {constitution: 20}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: virulence/viper, dice: []}
  - {do: clock.advance, by: 1 day, dice: [20], expect: {ana: {health: 50, wounds: {mortal: 1}, conditions: [down, poisoned], afflictions: {virulence/viper: {rolls_left: 5}}}}}
  - {do: history.undo, expect: {ana: {wounds: {}, conditions: []}}}

  # Full boxes push a wound up
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {constitution: 7, cleverness: 5, first_aid: 5}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: virulence/viper, dice: []}
  - {do: clock.advance, by: 1 hour, dice: [1, 1, 1, 1, 1, 2], expect: {ana: {wounds: {scratch: 4, light: 2}}}}

  # Each further dose adds 2 to the virulence
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {constitution: 7, cleverness: 5, first_aid: 5}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: virulence/viper, doses: 3, dice: []}
  - {do: clock.advance, by: 20 minutes, dice: [6, 7], expect: {ana: {wounds: {light: 1, serious: 1}}}}

  # Separate exposures run separate courses
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {constitution: 7, cleverness: 5, first_aid: 5}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: virulence/viper, dice: []}
  - {do: clock.advance, by: 5 minutes, dice: []}
  - {do: affliction.expose, token: ana, affliction: virulence/viper, dice: []}
  - {do: clock.advance, by: 10 minutes, dice: [10, 1], expect: {ana: {wounds: {light: 1, scratch: 1}}}}

  # Rest doubles only the first time to effect
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, traits: [resting], stats: {constitution: 7, cleverness: 5, first_aid: 5}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: virulence/viper, dice: []}
  - {do: clock.advance, by: 19 minutes, dice: []}
  - {do: clock.advance, by: 1 minute, dice: [2], expect: {ana: {afflictions: {virulence/viper: {rolls_left: 5}}}}}
  - {do: clock.advance, by: 10 minutes, dice: [2], expect: {ana: {wounds: {light: 2}}}}

  # Exertion halves it, for a blood-borne poison only
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, traits: [exerting], stats: {constitution: 7, cleverness: 5, first_aid: 5}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: virulence/viper, dice: []}
  - {do: clock.advance, by: 5 minutes, dice: [2]}
  - {do: clock.advance, by: 9 minutes, dice: []}
  - {do: clock.advance, by: 1 minute, dice: [2]}
  - {do: affliction.cure, token: ana, affliction: virulence/viper}
  - {do: affliction.cure, token: ana, affliction: virulence/viper}
  - {do: affliction.expose, token: ana, affliction: virulence/slow-poison, dice: []}
  - {do: clock.advance, by: 119 minutes, dice: []}

  # First aid that is a critical success ends the poisoning
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {constitution: 7, cleverness: 5, first_aid: 5}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: virulence/viper, dice: []}
  - {do: affliction.treat, token: ana, affliction: virulence/viper, treatment: first-aid, dice: [1], expect: {ana: {afflictions: {}}}}

  # First aid can be tried again until it works
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {constitution: 7, cleverness: 5, first_aid: 5}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: virulence/slow-poison, dice: []}
  - {do: affliction.treat, token: ana, affliction: virulence/slow-poison, treatment: first-aid, dice: [11]}
  - {do: affliction.treat, token: ana, affliction: virulence/slow-poison, treatment: first-aid, dice: [10]}
  - {do: affliction.treat, token: ana, affliction: virulence/slow-poison, treatment: first-aid, refused: true}
  - {do: clock.advance, by: 6 hours, dice: [15, 14, 1], expect: {ana: {wounds: {light: 1, scratch: 1}}}}

  # Botched first aid raises the damage and forbids more
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {constitution: 7, cleverness: 5, first_aid: 5}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: virulence/slow-poison, dice: []}
  - {do: affliction.treat, token: ana, affliction: virulence/slow-poison, treatment: first-aid, dice: [20]}
  - {do: affliction.treat, token: ana, affliction: virulence/slow-poison, treatment: first-aid, refused: true}
  - {do: clock.advance, by: 2 hours, dice: [14], expect: {ana: {wounds: {serious: 1}}}}

  # First aid comes before the first roll, with the helper's skill
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {constitution: 7}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: virulence/slow-poison, dice: []}
  - {do: affliction.treat, token: ana, affliction: virulence/slow-poison, treatment: first-aid, refused: true}
  - {do: affliction.treat, token: ana, affliction: virulence/slow-poison, treatment: first-aid, by: other, dice: [11]}
  - {do: clock.advance, by: 2 hours, dice: [2]}
  - {do: affliction.treat, token: ana, affliction: virulence/slow-poison, treatment: first-aid, by: other, refused: true}

  # A course with no wound ends at its last roll
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {constitution: 7, cleverness: 5, first_aid: 5}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: virulence/slow-poison, dice: []}
  - {do: affliction.treat, token: ana, affliction: virulence/slow-poison, treatment: first-aid, dice: [2]}
  - {do: clock.advance, by: 6 hours, dice: [1, 1, 1], expect: {ana: {wounds: {}, conditions: [], afflictions: {}}}}

  # Doses of lead add up on the first dose's schedule
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {constitution: 1}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: virulence/lead, doses: 3, dice: [], expect: {ana: {afflictions: {virulence/lead: {virulence: 3}}}}}
  - {do: clock.advance, by: 100 days, dice: []}
  - {do: affliction.expose, token: ana, affliction: virulence/lead, dice: [], expect: {ana: {afflictions: {virulence/lead: {virulence: 4}}}}}
  - {do: clock.advance, by: 265 days, dice: [8], expect: {ana: {wounds: {scratch: 1}, conditions: [poisoned]}}}
  - {do: clock.advance, by: 18 years, dice: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]}
  - {do: clock.advance, by: 1 year, dice: [9], expect: {ana: {wounds: {scratch: 1, light: 1}}}}
  - {do: clock.advance, by: 1 year, dice: [], expect: {ana: {conditions: [], afflictions: {virulence/lead: {rolls_left: 0}}}}}
  - {do: clock.advance, by: 19 years, dice: [2], expect: {ana: {wounds: {light: 1}}}}
