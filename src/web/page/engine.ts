// The engine in WebAssembly.

import { foldCase, tenths, translate } from "./language";
import type { Card, Constants, Content, Queries, Request, View } from "./types";

/** A card that has not changed is null. */
type Reply = Omit<View, "cards"> & { cards: (Card | null)[] };

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  input(size: number): number;
  outputSize(): number;
  call(): number;
  plain(): number;
  sound(effect: number): number;
}

export class Engine {
  constants!: Constants;
  private cards: Card[] = [];
  private exports!: Exports;
  private readonly encoder = new TextEncoder();
  private readonly decoder = new TextDecoder("utf-8", { ignoreBOM: true });

  constructor(private readonly content: Content) {}

  /** Before anything else. */
  async open(module: WebAssembly.Module, handsIn = false): Promise<void> {
    const instance = await WebAssembly.instantiate(module, this.imports());
    this.exports = instance.exports as unknown as Exports;
    this.exports._initialize();
    const { offersGames, start } = this.content;
    this.constants = this.call({ offersGames, start, handsIn });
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
    this.write(text);
    return this.decoder.decode(this.output(this.exports.plain()));
  }

  sound(effect: number): Float32Array<ArrayBuffer> {
    return new Float32Array(this.output(this.exports.sound(effect)).slice().buffer);
  }

  private completed(answer: Reply): View {
    this.cards = answer.cards.map((card, place) => card ?? (this.cards[place] as Card));
    return { ...answer, cards: this.cards };
  }

  private call<Value>(request: object): Value {
    const times = { now: Math.round(performance.now()), date: Date.now() };
    // Finding the time zone is slow the first time, and only learning goes by the day.
    const minutesAhead = this.content.start.homework ? -new Date().getTimezoneOffset() : 0;
    this.write(JSON.stringify({ ...request, ...times, minutesAhead }));
    return JSON.parse(this.decoder.decode(this.output(this.exports.call())));
  }

  private write(text: string): void {
    const bytes = this.encoder.encode(text);
    const address = this.exports.input(bytes.length); // It may move the memory.
    new Uint8Array(this.exports.memory.buffer).set(bytes, address);
  }

  private output(address: number): Uint8Array {
    return new Uint8Array(this.exports.memory.buffer, address, this.exports.outputSize());
  }

  private text(address: number, size?: number): string {
    const bytes = new Uint8Array(this.exports.memory.buffer, address);
    return this.decoder.decode(bytes.subarray(0, size ?? bytes.indexOf(0)));
  }

  private imports(): WebAssembly.Imports {
    const random_get = (address: number, size: number): number => {
      crypto.getRandomValues(new Uint8Array(this.exports.memory.buffer, address, size));
      return 0;
    };
    const notSupported = (): number => 52;
    return {
      page: {
        translate: (context: number, source: number, count: number): void =>
          this.write(translate(this.text(context), this.text(source), count)),
        decks: (): void => this.write(JSON.stringify(this.content.decks)),
        tenths: (number: number): void => this.write(tenths(number)),
        foldCase: (text: number, size: number): void => this.write(foldCase(this.text(text, size))),
        toNfc: (text: number, size: number): void => this.write(this.text(text, size).normalize()),
      },
      // The C++ library links more of the system than the engine uses.
      wasi_snapshot_preview1: new Proxy(
        {},
        { get: (_, name) => (name === "random_get" ? random_get : notSupported) },
      ),
    };
  }
}
