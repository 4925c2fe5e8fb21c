// The engine in WebAssembly, and the forms of what passes to and from src/web/binding.

import type { Content } from "./assets";
import { plain, tenths, translate } from "./language";

export interface Extent {
  width: number;
  height: number;
}

/** A playing card, a picture with its name or with words, words, or with none of those a sound. */
export interface Face {
  code?: string;
  text?: string;
  picture?: string;
  showsText?: boolean;
  hasSound?: boolean;
  language?: string;
}

/** The name of a sound, or else words to read aloud. */
export interface Utterance {
  sound: string;
  text: string;
  language: string;
}

export interface Card {
  status: "down" | "open" | "matched" | "empty" | "waiting";
  name: string;
  face?: Face;
  /** Only where backs are not all alike. The number 0 is none. */
  back?: { number: number; isSecond: boolean; description: string };
  partner?: number;
  owner?: number;
}

export interface Player {
  kind: string;
  name: string;
}

export interface Choice {
  source: string;
  pairs: number;
  deal?: number;
  players: Player[];
  matchEarnsTurn: boolean;
}

/** Times are in milliseconds. */
export interface Pace {
  missEnd: string;
  missTime: number;
  firstLook: number;
  holdOff: number;
  dwell: number;
  scanStep: number;
}

/** Only what differs from the usual. */
export interface Settings extends Partial<Pace> {
  table?: string;
  silent?: boolean;
  reduceMotion?: boolean;
  showNames?: boolean;
  simple?: boolean;
  showNumbers?: boolean;
  differentBacks?: boolean;
}

export interface Outcome {
  headline: string;
  details: string[];
  notes: string[];
  again: string;
  offersLarger: boolean;
}

export interface Report {
  digest: string;
  score: number;
  isComplete: boolean;
}

export interface Learning {
  lacksSome: boolean;
  round?: { id: string; text: string };
  report?: Report;
}

export interface Progress {
  known: string;
  today: string;
  words: [first: string, second: string, state: string][];
}

/** The cards whose words may need enlarging, and the sizes for that. */
export interface Guess {
  places: number[];
  /** Only a match ends by time. */
  endsIn?: number;
  smallType: number;
  largeType: number;
  margin: number;
  words: Extent;
}

/** Where a callout lies on the board, and from there the middle of its card. */
export type CalloutPlace = Record<"x" | "y" | "card-x" | "card-y", number>;

export interface View {
  title: string;
  isDeck: boolean;
  matchesByColor: boolean;
  rows: number[];
  card: Extent;
  slot: Extent;
  /** Between the two halves of a round. */
  gap: number;
  isRound: boolean;
  cards: Card[];
  cursor: number;
  pointedAt?: number;
  guess?: Guess;
  lit: { cards: number[]; isRow: boolean; button?: number };
  wait?: { length: number; remaining: number };
  guesses: string;
  matches: string;
  advice: string;
  remark: string;
  seats: { name: string; pairs: number; label: string; isLit: boolean }[];
  ignoresPicks: boolean;
  outcome?: Outcome;
  lastGame: string;
  pace: Pace & Record<"celebration" | "longPress" | "cornerSize" | "tremor", number>;

  // These are told once.
  dealt?: Face[];
  say: string;
  effect?: number;
  utterance?: Utterance;
  gaveHint: boolean;
  isWon: boolean;
  chosenButton?: number;
  trouble: "none" | "damaged" | "newer";

  // What the page owes the engine.
  store?: string;
  learning?: Learning;
  wakeIn?: number;
  wantsSolve: boolean;
}

export interface Source {
  id: string;
  title: string;
  goal: string;
  sizes: number[];
  usual: number;
  sample: Face[];
}

export interface Menu {
  choice: Choice;
  sources: Source[];
  seats: string[];
  levels: { kind: string; title: string; manner: string }[];
  unfinished: { id: string; title: string }[];
  longestName: number;
  highestDeal: number;
}

export type Request =
  | ({ do: "begin"; stored: string; settings: Settings } & Extent)
  | ({ do: "fit" } & Extent)
  | { do: "load"; stored: string }
  | { do: "settings"; settings: Settings }
  | { do: "pause"; paused: boolean }
  | { do: "sounding"; sounding: boolean }
  | { do: "buttons"; count: number }
  | { do: "pick" | "cursor"; place: number }
  | { do: "digit"; digit: number }
  | { do: "cursor"; move: string }
  | { do: "again"; larger?: boolean }
  | { do: "start"; choice: Choice }
  | { do: "resume"; id: string }
  | { do: "advance" | "switch" | "hint" | "reset" | "reward" }
  | { do: "learn"; rounds?: string[]; digest?: string }
  | { do: "say-row" | "say-score" | "say-guess" };

export type Send = (request: Request) => void;

/** A card that has not changed is null. */
type Answer = Omit<View, "cards"> & { cards: (Card | null)[] };

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  input(size: number): number;
  outputSize(): number;
  call(): number;
  sound(effect: number): number;
}

export class Engine {
  sampleRate = 0;
  private cards: Card[] = [];
  private exports!: Exports;
  private readonly encoder = new TextEncoder();
  private readonly decoder = new TextDecoder();

  constructor(private readonly content: Content) {}

  /** Before anything else. */
  async open(module: WebAssembly.Module): Promise<void> {
    const instance = await WebAssembly.instantiate(module, this.imports());
    this.exports = instance.exports as unknown as Exports;
    this.exports._initialize();
    const { offersGames, start } = this.content;
    this.sampleRate = this.call<Engine>({ offersGames, start }).sampleRate;
  }

  send(request: Request): View {
    return this.completed(this.call(request));
  }

  /** Solves a little. Null until it is done. */
  solve(): View | null {
    const answer = this.call<Answer | null>({ do: "solve" });
    return answer && this.completed(answer);
  }

  menu(): Menu {
    return this.call({ do: "menu" });
  }

  placeCallouts(callouts: ({ place: number } & Extent)[]): CalloutPlace[] {
    return this.call({ do: "callouts", callouts });
  }

  /** These two need a pupil who has begun to learn. */
  progress(): Progress {
    return this.call({ do: "progress" });
  }

  result(name: string, rounds: string[]): { json: string; known: string } {
    return this.call({ do: "result", name, rounds });
  }

  sound(effect: number): Float32Array<ArrayBuffer> {
    return new Float32Array(this.output(this.exports.sound(effect)).slice().buffer);
  }

  private completed(answer: Answer): View {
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

  private text(address: number): string {
    const bytes = new Uint8Array(this.exports.memory.buffer, address);
    return this.decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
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
        plain: (text: number): void => this.write(plain(this.text(text))),
      },
      // The C++ library links more of the system than the engine uses.
      wasi_snapshot_preview1: new Proxy(
        {},
        { get: (_, name) => (name === "random_get" ? random_get : notSupported) },
      ),
    };
  }
}
