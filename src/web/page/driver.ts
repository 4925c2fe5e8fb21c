// Gives the engine a timer and time to solve, and passes on what it answers.

import type { Engine } from "./engine";
import type { Request, View } from "./types";

/** The longest that solving keeps a tap waiting, in milliseconds. */
const slice = 6;

export class Driver {
  private readonly waiting: Request[] = [];
  private readonly slices = new MessageChannel();
  private isBusy = false;
  private isSolving = false;
  private timer = 0;

  constructor(
    private readonly engine: Engine,
    private readonly show: (view: View) => void,
  ) {
    // Unlike a timer, a message is not delayed.
    this.slices.port1.onmessage = (): void => this.solveSlice();
  }

  /** Showing one answer may cause a request, which then waits its turn. */
  send(request: Request): View | undefined {
    if (!this.isBusy) return this.publish(this.engine.send(request));
    this.waiting.push(request);
    return undefined;
  }

  private publish(first: View): View {
    this.isBusy = true;
    try {
      this.follow(first);
      for (let next = this.waiting.shift(); next; next = this.waiting.shift())
        this.follow(this.engine.send(next));
    } finally {
      this.isBusy = false;
    }
    return first;
  }

  private follow(view: View): void {
    clearTimeout(this.timer);
    if (view.wakeIn !== undefined)
      this.timer = setTimeout(() => this.send({ do: "advance" }), view.wakeIn);
    if (view.wantsSolve && !this.isSolving) {
      this.isSolving = true;
      this.slices.port2.postMessage(null);
    }
    this.show(view);
  }

  private solveSlice(): void {
    const end = performance.now() + slice;
    let view = this.engine.solve();
    // The count ends it where the clock is coarse, as in a browser that resists fingerprinting.
    for (let count = 0; !view && count < 50 && performance.now() < end; count++)
      view = this.engine.solve();
    this.isSolving = !view;
    if (view) this.publish(view);
    else this.slices.port2.postMessage(null);
  }
}
