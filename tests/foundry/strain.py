"""Makes races show. `STRAIN=3 pytest tests/foundry` gives other dice and slow, lagging browsers.

The number seeds the dice. Each browser's processor is throttled, and each of its sockets delays
what it sends and receives by a random time, though never out of order.
"""

import os
import random

SEED = os.environ.get("STRAIN", "")

LAG = """(() => {
  const line = (most = [5, 40, 150][Math.floor(3 * Math.random())]) => {
    let last = Promise.resolve();
    return (work) => {
      const due = new Promise((resolve) => setTimeout(resolve, most * Math.random()));
      last = Promise.all([last, due]).then(() => new Promise((done) => {
        setTimeout(() => (done(), work()));
      }));
    };
  };
  globalThis.WebSocket = class extends WebSocket {
    #up = line();
    #down = line();
    send(data) { this.#up(() => super.send(data)); }
    set onmessage(hear) { super.onmessage = (event) => this.#down(() => hear(event)); }
    set onclose(hear) { super.onclose = (event) => this.#down(() => hear(event)); }
  };
})()"""


def script():
    return SEED and LAG


def slow_down(page):
    if SEED:
        rate = {"rate": random.choice([1, 1, 2, 4])}
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", rate)
