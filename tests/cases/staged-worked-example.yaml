name: Two bites in one round, and three saves to be rid of them (the worked example)
tokens:
  - {id: fighter, stats: {fortitude: 5}, health: {value: 30, max: 30}}
steps:
  - do: affliction.expose
    token: fighter
    affliction: staged/cellar-crawler
    dice: [7, 1]  # 12 against 17
    expect:
      fighter: {health: 29, conditions: [], afflictions: {staged/cellar-crawler: {stage: 1}}}
  - do: affliction.expose
    token: fighter
    affliction: staged/cellar-crawler
    dice: [2, 2]  # 7 is a critical failure
    expect:
      fighter: {health: 27, conditions: ["clumsy:1", fatigued], afflictions: {staged/cellar-crawler: {stage: 3}}}
  - do: clock.advance
    by: 1 round
    dice: [12, 3]  # 16, with -1 for fatigued
    expect:
      fighter: {health: 24, afflictions: {staged/cellar-crawler: {stage: 3}}}
  - do: clock.advance
    by: 1 round
    dice: [13, 4]  # 17
    expect:
      fighter: {health: 20, conditions: [fatigued], afflictions: {staged/cellar-crawler: {stage: 2}}}
  - {do: token.sync, tokens: [{id: fighter, stats: {fortitude: 9}}]}
  - do: clock.advance
    by: 1 round
    dice: [19]  # 27
    expect:
      fighter: {health: 20, conditions: [fatigued], afflictions: {}}
