# yaml-language-server: $schema=../.schemas/scenario.json

name: An adder's bite hurts after an hour
tokens:
  - {id: ana, stats: {stamina: 2, resolve: 2}, health: {value: 7, max: 7}}
steps:
  - do: affliction.expose
    token: ana
    affliction: recovery/PACK-adder
    dice: [3]  # 7 against 12: it takes hold
  - do: clock.advance
    by: 1 hour
    dice: [9]  # 13 against 12: two successes
    expect:
      ana: {health: 5, has: [poisoned], afflictions: {recovery/PACK-adder: {successes: 2}}}
