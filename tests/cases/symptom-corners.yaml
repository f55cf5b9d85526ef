# Short games, each with a fresh `ana`. The answers are worked out from the rules, not the code.
name: The corners of the symptom rule set
tokens:
  - {id: ana, stats: {agy: 10, awr: 10, chm: 10, end: 10, inl: 10, spd: 10, sth: 10, wil: 10}, health: {value: 50, max: 50}}
steps:
  # Resisting a disease does not count as beating it
  - {do: affliction.expose, token: ana, affliction: symptom/wound-infection, dice: []}
  - {do: clock.advance, by: 6 hours, dice: []}
  - {do: affliction.expose, token: ana, affliction: symptom/wound-infection, dice: []}
  - {do: clock.advance, by: 6 hours, dice: [10], expect: {ana: {afflictions: {}}}}
  - {do: affliction.expose, token: ana, affliction: symptom/wound-infection, dice: []}
  - {do: clock.advance, by: 12 hours, dice: [9, 1], expect: {ana: {health: 49, conditions: [fever], afflictions: {symptom/wound-infection: {level: 1}}}}}

  # The rise that downs a token skips its symptom saves
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, health: {value: 1, max: 4}, stats: {agy: 10, awr: 10, chm: 10, end: 10, inl: 10, spd: 10, sth: 10, wil: 10}}]}
  - {do: affliction.expose, token: ana, affliction: symptom/wound-infection, dice: []}
  - {do: clock.advance, by: 1 week, dice: [2], expect: {ana: {health: 0, conditions: [down, fever], stats: {sth: 5}, afflictions: {symptom/wound-infection: {level: 1}}}}}

  # Fever is -10 against heat, and nothing against cold
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {agy: 10, awr: 10, chm: 10, end: 10, inl: 10, spd: 10, sth: 10, wil: 10}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: symptom/wound-infection, dice: []}
  - {do: clock.advance, by: 12 hours, dice: [2, 2]}
  - {do: affliction.expose, token: ana, affliction: symptom/cold, dice: []}
  - {do: clock.advance, by: 1 hour, dice: [10], expect: {ana: {stats: {wil: 10}}}}
  - {do: affliction.cure, token: ana, affliction: symptom/cold}
  - {do: affliction.expose, token: ana, affliction: symptom/heat, dice: []}
  - {do: clock.advance, by: 1 hour, dice: [19], expect: {ana: {stats: {wil: 5, sth: 2, end: 5}}}}

  # Cold halves stats once, then wounds, and halving does not stack
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {agy: 10, awr: 10, chm: 10, end: 10, inl: 10, spd: 10, sth: 10, wil: 10}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: symptom/cold, dice: []}
  - {do: clock.advance, by: 2 hours, dice: [10, 9], expect: {ana: {health: 50, stats: {end: 5, spd: 5}}}}
  - {do: clock.advance, by: 2 hours, dice: [14, 15], expect: {ana: {health: 49}}}
  - {do: affliction.expose, token: ana, affliction: symptom/heat, dice: []}
  - {do: clock.advance, by: 1 hour, dice: [15, 2], expect: {ana: {health: 49, stats: {end: 5}}}}
  - {do: affliction.cure, token: ana, affliction: symptom/cold}
  - {do: affliction.cure, token: ana, affliction: symptom/heat, expect: {ana: {health: 49, stats: {end: 10}, afflictions: {}}}}

  # The GM can give cold a difficulty
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {agy: 10, awr: 10, chm: 10, end: 10, inl: 10, spd: 10, sth: 10, wil: 10}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: symptom/cold, amount: 15, dice: []}
  - {do: clock.advance, by: 1 hour, dice: [5], expect: {ana: {stats: {end: 10}}}}

  # A burn hurts for a week, and lets disease in
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {agy: 10, awr: 10, chm: 10, end: 10, inl: 10, spd: 10, sth: 10, wil: 10}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: symptom/burn, amount: 2, dice: [9, 1], expect: {ana: {health: 48, conditions: [distracting-pain]}}}
  - {do: affliction.expose, token: ana, affliction: symptom/wound-infection, dice: []}
  - {do: clock.advance, by: 12 hours, dice: [19, 5], expect: {ana: {afflictions: {symptom/burn: {}, symptom/wound-infection: {level: 1}}}}}
  - {do: affliction.cure, token: ana, affliction: symptom/wound-infection}
  - {do: clock.advance, by: 155 hours, dice: [], expect: {ana: {conditions: [distracting-pain]}}}
  - {do: clock.advance, by: 1 hour, dice: [], expect: {ana: {conditions: []}}}

  # Ragged wounds add up against contraction, for a week
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {agy: 10, awr: 10, chm: 10, end: 10, inl: 10, spd: 10, sth: 10, wil: 10}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: symptom/ragged, amount: 1, dice: [], expect: {ana: {health: 49}}}
  - {do: affliction.expose, token: ana, affliction: symptom/ragged, amount: 1, dice: [], expect: {ana: {health: 48}}}
  - {do: affliction.expose, token: ana, affliction: symptom/wound-infection, dice: []}
  - {do: clock.advance, by: 12 hours, dice: [19, 5], expect: {ana: {health: 47}}}
  - {do: clock.advance, by: 12 hours, dice: [10, 5], expect: {ana: {afflictions: {symptom/ragged: {}, symptom/wound-infection: {level: 1, halted: true}}}}}
  - {do: affliction.cure, token: ana, affliction: symptom/wound-infection}
  - {do: clock.advance, by: 6 days, dice: []}
  - {do: affliction.expose, token: ana, affliction: symptom/wound-infection, dice: []}
  - {do: clock.advance, by: 12 hours, dice: [10], expect: {ana: {afflictions: {}}}}

  # A burn that downs skips its saves
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, health: {value: 2, max: 4}, stats: {agy: 10, awr: 10, chm: 10, end: 10, inl: 10, spd: 10, sth: 10, wil: 10}}]}
  - {do: affliction.expose, token: ana, affliction: symptom/burn, amount: 3, dice: [], expect: {ana: {health: 0, conditions: [down]}}}

  # Shock lasts until resuscitated
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {agy: 10, awr: 10, chm: 10, end: 10, inl: 10, spd: 10, sth: 10, wil: 10}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: symptom/burn, amount: 3, dice: [20, 2], expect: {ana: {health: 47, has: [shock], stats: {end: 0, spd: 5}}}}
  - {do: clock.advance, by: 3 minutes, dice: [], expect: {ana: {health: 44}}}
  - {do: affliction.treat, token: ana, affliction: symptom/burn, treatment: resuscitate, expect: {ana: {lacks: [shock], stats: {end: 10}}}}
  - {do: clock.advance, by: 3 minutes, dice: [], expect: {ana: {health: 44}}}

  # A light shock paralyses for a round and knocks out by the margin
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {agy: 10, awr: 10, chm: 10, end: 10, inl: 10, spd: 10, sth: 10, wil: 10}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: symptom/electricity, amount: 2, dice: [15, 1, 1], expect: {ana: {health: 50, conditions: [paralysis]}}}
  - {do: clock.advance, by: 1 round, dice: [], expect: {ana: {conditions: []}}}
  - {do: affliction.expose, token: ana, affliction: symptom/electricity, amount: 3, dice: [20, 7, 5], expect: {ana: {has: [paralysis, unconscious], lacks: [cardiac-arrest]}}}
  - {do: clock.advance, by: 2 rounds, dice: [], expect: {ana: {conditions: [unconscious]}}}
  - {do: clock.advance, by: 1 round, dice: [], expect: {ana: {conditions: []}}}

  # Switching the current off does not restart the heart
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {agy: 10, awr: 10, chm: 10, end: 10, inl: 10, spd: 10, sth: 10, wil: 10}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: symptom/electricity, amount: 3, dice: [20, 20, 1], expect: {ana: {conditions: [paralysis, suffocating, cardiac-arrest]}}}
  - {do: affliction.cure, token: ana, affliction: symptom/electricity, expect: {ana: {conditions: [cardiac-arrest]}}}
  - {do: clock.advance, by: 2 rounds, dice: [], expect: {ana: {health: 48}}}
  - {do: affliction.cure, token: ana, affliction: symptom/electricity, expect: {ana: {conditions: []}}}

  # Shock outlives the cure of its burn
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {agy: 10, awr: 10, chm: 10, end: 10, inl: 10, spd: 10, sth: 10, wil: 10}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: symptom/burn, amount: 3, dice: [1, 2], expect: {ana: {conditions: [distracting-pain, shock]}}}
  - {do: affliction.cure, token: ana, affliction: symptom/burn, expect: {ana: {conditions: [shock], afflictions: {}}}}
  - {do: affliction.treat, token: ana, affliction: symptom/burn, treatment: resuscitate, expect: {ana: {conditions: []}}}

  # A heavy shock stops the heart and burns
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {agy: 10, awr: 10, chm: 10, end: 10, inl: 10, spd: 10, sth: 10, wil: 10}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: symptom/electricity, amount: 4, dice: [20, 20, 9, 1, 1], expect: {ana: {health: 49, has: [paralysis, cardiac-arrest], lacks: [unconscious, distracting-pain, shock]}}}
  - {do: clock.advance, by: 3 rounds, dice: [], expect: {ana: {health: 46, conditions: [cardiac-arrest]}}}
  - {do: affliction.treat, token: ana, affliction: symptom/electricity, treatment: resuscitate, expect: {ana: {conditions: []}}}
  - {do: clock.advance, by: 3 rounds, dice: [], expect: {ana: {health: 46}}}

  # Blasts, falls and skids
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {agy: 10, awr: 10, chm: 10, end: 10, inl: 10, spd: 10, sth: 10, wil: 10}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: symptom/explosion, amount: {incendiary: 1, concussion: 2, shrapnel: 3}, dice: [20, 20], expect: {ana: {health: 44}}}
  - {do: affliction.expose, token: ana, affliction: symptom/explosion, amount: {concussion: 2}, dice: [], expect: {ana: {health: 42}}}
  - {do: affliction.expose, token: ana, affliction: symptom/dropped-object, amount: {pounds: 9, storeys: 3}, dice: [], expect: {ana: {health: 39.5}}}
  - {do: affliction.expose, token: ana, affliction: symptom/dropped-object, amount: {pounds: 4, storeys: 1}, dice: [], expect: {ana: {health: 39.5}}}
  - {do: affliction.expose, token: ana, affliction: symptom/skidding, amount: 59, dice: [], expect: {ana: {health: 35.5}}}
  - {do: affliction.expose, token: ana, affliction: symptom/skidding, amount: 19, dice: [], expect: {ana: {health: 35.5}}}
  - {do: affliction.expose, token: ana, affliction: symptom/falling, amount: {storeys: 2}, dice: [], expect: {ana: {health: 31.5}}}
  - {do: affliction.expose, token: ana, affliction: symptom/falling, amount: 1.5, dice: [], expect: {ana: {health: 28.5}}}
  - {do: affliction.expose, token: ana, affliction: symptom/burn, amount: {points: 1}, dice: [20, 20], expect: {ana: {health: 27.5}}}

  # END damage empties the pool, then takes BLD
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {agy: 10, awr: 10, chm: 10, end: 10, inl: 10, spd: 10, sth: 10, wil: 10}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: symptom/end-damage, amount: 8, dice: [], expect: {ana: {health: 50, stats: {end: 10}}}}
  - {do: affliction.expose, token: ana, affliction: symptom/end-damage, amount: 5, dice: [], expect: {ana: {health: 47}}}
  - {do: clock.advance, by: 1 day, rests: true, dice: []}
  - {do: affliction.expose, token: ana, affliction: symptom/end-damage, amount: 10, dice: [], expect: {ana: {health: 47}}}

  # Hunger wears END down, which caps the pool
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {agy: 10, awr: 10, chm: 10, end: 10, inl: 10, spd: 10, sth: 10, wil: 10}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: symptom/hunger, dice: []}
  - {do: clock.advance, by: 47 hours, dice: [], expect: {ana: {health: 50}}}
  - {do: clock.advance, by: 49 hours, dice: [], expect: {ana: {health: 49, stats: {end: 2}}}}
  - {do: affliction.expose, token: ana, affliction: symptom/end-damage, amount: 3, dice: [], expect: {ana: {health: 48}}}
  - {do: affliction.cure, token: ana, affliction: symptom/hunger, expect: {ana: {health: 48, stats: {end: 10}}}}

  # Sleeplessness grows by the day
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {awr: 10, chm: 10, end: 10, inl: 10, wil: 1}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: symptom/sleep-deprivation, dice: []}
  - {do: clock.advance, by: 1 day, dice: [1, 2], expect: {ana: {has: [hallucinations], lacks: [delusions], stats: {awr: 7, chm: 7, inl: 7, end: 7, wil: 1}}}}
  - {do: clock.advance, by: 1 day, dice: [5, 4], expect: {ana: {has: [delusions], lacks: [hallucinations], stats: {awr: 4}}}}
  - {do: affliction.cure, token: ana, affliction: symptom/sleep-deprivation, expect: {ana: {conditions: [], stats: {awr: 10}}}}

  # Suffocation gives back BLD first, even to a token that is down
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, health: {value: 3, max: 3}, stats: {agy: 10, awr: 10, chm: 10, end: 10, inl: 10, spd: 10, sth: 10, wil: 10}}]}
  - {do: affliction.expose, token: ana, affliction: symptom/suffocation, dice: []}
  - {do: clock.advance, by: 10 rounds, dice: [], expect: {ana: {health: 3}}}
  - {do: clock.advance, by: 10 rounds, dice: [], expect: {ana: {health: 0, has: [down]}}}
  - {do: affliction.cure, token: ana, affliction: symptom/suffocation}
  - {do: clock.advance, by: 1 round, dice: [], expect: {ana: {health: 1, lacks: [down]}}}
  - {do: clock.advance, by: 4 rounds, dice: [], expect: {ana: {health: 3}}}
  - {do: affliction.expose, token: ana, affliction: symptom/end-damage, amount: 3, dice: [], expect: {ana: {health: 2}}}

  # Radiation develops over a day
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {agy: 10, awr: 10, chm: 10, end: 10, inl: 10, spd: 10, sth: 10, wil: 10}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: symptom/radiation, amount: 2, dice: [], expect: {ana: {health: 50, stats: {end: 10}}}}
  - {do: clock.advance, by: 23 hours, dice: []}
  - {do: clock.advance, by: 1 hour, dice: [9, 10, 51], expect: {ana: {health: 48, conditions: [vomiting], stats: {end: 6, inl: 8, awr: 8}}}}

  # A headache is a penalty to every later roll
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {agy: 10, awr: 10, chm: 10, end: 10, inl: 10, spd: 10, sth: 10, wil: 10}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: symptom/radiation, amount: 2, dice: []}
  - {do: clock.advance, by: 1 day, dice: [20, 5, 99], expect: {ana: {conditions: [headache]}}}
  - {do: affliction.expose, token: ana, affliction: symptom/burn, amount: 1, dice: [4, 20], expect: {ana: {has: [distracting-pain]}}}

  # Opium lasts four hours, and withdrawal four more
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {wil: 5, end: 8, awr: 10}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: symptom/opium, dice: [4], expect: {ana: {conditions: [euphoria], stats: {awr: 8}}}}
  - {do: clock.advance, by: 4 hours, dice: [], expect: {ana: {conditions: [], stats: {awr: 9}}}}
  - {do: clock.advance, by: 4 hours, dice: [], expect: {ana: {stats: {awr: 10}}}}
  - {do: clock.advance, by: 16 hours, dice: [1, 1], expect: {ana: {conditions: [], afflictions: {}}}}

  # Two addictions crave apart, and the body's stops after 20 days
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {wil: 0, end: 0, awr: 10}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: symptom/opium, dice: [10]}
  - {do: clock.advance, by: 1 day, dice: [1, 1, 20, 20], expect: {ana: {conditions: [addicted]}}}
  - {do: clock.advance, by: 14 days, dice: [20, 20, 20, 20, 20, 20]}
  - {do: clock.advance, by: 16 days, dice: [20], expect: {ana: {conditions: [addicted]}}}

  # Giving up keeps the gap, and a relapse resets it
  - {do: token.remove, token: ana}
  - {do: token.sync, tokens: [{id: ana, stats: {wil: 0, end: 8, awr: 10}, health: {value: 50, max: 50}}]}
  - {do: affliction.expose, token: ana, affliction: symptom/opium, dice: [10]}
  - {do: clock.advance, by: 1 day, dice: [1, 1, 20]}
  - {do: clock.advance, by: 2 days, dice: [19], expect: {ana: {has: [craving]}}}
  - {do: clock.advance, by: 1 hour, dice: [20], expect: {ana: {lacks: [craving]}}}
  - {do: clock.advance, by: 47 hours, dice: []}
  - {do: clock.advance, by: 1 hour, dice: [19], expect: {ana: {has: [craving]}}}
  - {do: affliction.expose, token: ana, affliction: symptom/opium, dice: [10], expect: {ana: {conditions: [addicted]}}}
  - {do: clock.advance, by: 23 hours, dice: []}
  - {do: clock.advance, by: 1 hour, dice: [1, 20]}
  - {do: clock.advance, by: 47 hours, dice: []}
  - {do: clock.advance, by: 1 hour, dice: [20]}
