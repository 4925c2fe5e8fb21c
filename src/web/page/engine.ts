// The engine in WebAssembly.

import { Module } from "./module";
import type { Card, Constants, Content, Queries, Request, View } from "./types";

/** A card that has not changed is null. */
type Reply = Omit<View, "cards"> & { cards: (Card | null)[] };

export class Engine {
  constants!: Constants;
  private cards: Card[] = [];
  private readonly module = new Module<{ plain(): number; sound(effect: number): number }>();

  constructor(private readonly content: Content) {}

  /** Before anything else. */
  async open(compiled: WebAssembly.Module, handsIn = false): Promise<void> {
    const decks = (): void => this.module.write(JSON.stringify(this.content.decks));
    await this.module.open(compiled, { decks });
    const { offersGames, start } = this.content;
    this.constants = this.call({ do: "open", offersGames, start, handsIn });
  }

  send(request: Request): View {
    return this.completed(this.call(request));
  }

  /** Solves a little. Null until it is done. */
  solve(): View | null {
    const answer = this.call<Reply | null>({ do: "solve" });
    return answer && this.completed(answer);
  }

  /** A question that changes nothing. */
  ask<Kind extends keyof Queries>(kind: Kind, details?: Queries[Kind][0]): Queries[Kind][1] {
    return this.call({ do: kind, ...details });
  }

  /** Equal for texts that a player would take for the same. */
  plain(text: string): string {
    this.module.write(text);
    return this.module.outputText(this.module.exports.plain());
  }

  sound(effect: number): Float32Array<ArrayBuffer> {
    return new Float32Array(this.module.output(this.module.exports.sound(effect)));
  }

  private completed(answer: Reply): View {
    this.cards = answer.cards.map((card, place) => card ?? (this.cards[place] as Card));
    return { ...answer, cards: this.cards };
  }

  private call<Value>(request: { do: string; [detail: string]: unknown } | Request): Value {
    const times = { now: Math.round(performance.now()), date: Date.now() };
    // Finding the time zone is slow the first time, and little goes by the day.
    const needsDay = this.content.start.homework || request.do === "menu";
    const minutesAhead = needsDay ? -new Date().getTimezoneOffset() : 0;
    return this.module.call({ ...request, ...times, minutesAhead });
  }
}
