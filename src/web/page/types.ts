// The forms of what passes to and from src/web/binding, and of what src/web/writer puts in a page.

// What the engine answers.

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
  isPhoto?: boolean;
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
  description: string;
  face?: Face;
  /** On its back. 0 is none. */
  number: number;
  hasSecondBack: boolean;
  partner?: number;
  /** Null where nobody has a rival. */
  owner?: number | null;
}

export interface Player {
  kind: string;
  name: string;
  helper?: boolean;
  color?: string;
}

export interface Choice {
  source: string;
  pairs: number;
  deal?: number;
  players: Player[];
  matchEarnsTurn: boolean;
  faceUp: boolean;
  team: boolean;
}

/** Times are in milliseconds. */
export interface Pace {
  missEnd: string;
  missTime: number;
  firstLook: number;
  holdOff: number;
  dwell: number;
  scanStep: number;
  matchesLeave: boolean | null;
  showNumbers: boolean;
  showLabels: boolean;
  differentBacks: boolean;
  twoSwitches: boolean;
}

export interface Outcome {
  headline: string;
  details: string[];
  notes: string[];
}

/** A button of the winning message. */
export interface Answer {
  index: number;
  kind: "again" | "larger" | "reward" | "hand-in" | "close";
  label: string;
  isLit: boolean;
}

/** The index is a card's place, an answer's, or any that tells one control from the next. */
export interface Target {
  kind: "background" | "card" | "answer" | "tool" | "control" | "dialog";
  index: number;
}

export interface Constants {
  sampleRate: number;
  longWord: string;
  syllable: string;
}

export interface Lettering {
  wrap: number;
  size: number;
}

export interface Result {
  json: string;
  known: string;
}

export interface StoredRound {
  id: string;
  text: string;
}

/** Whose a result is, and what brings their progress back. */
export interface Owner {
  name: string;
  title: string;
  deck: string;
  device: string;
  rounds: StoredRound[];
}

export interface Report {
  digest: string;
  score: number;
  isComplete: boolean;
}

export interface Learning {
  lacksSome: boolean;
  round?: StoredRound;
  reports: boolean;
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
  focus: Target;
  marksFocus: boolean;
  pressed?: number;
  resting?: Target;
  lit: { cards: number[]; isRow: boolean };
  wait?: { length: number; remaining: number };
  counters: string[];
  advice: string;
  remark: string;
  seats: {
    name: string;
    pairs: number;
    label: string;
    isLit: boolean;
    shade: number;
    hasHelper: boolean;
  }[];
  ignoresPicks: boolean;
  outcome?: Outcome;
  showsMessage: boolean;
  answers: Answer[];
  takesAnswers: boolean;
  isSimple: boolean;
  scans: boolean;
  showpiece?: { picture: string; name: string };
  hasDialog: boolean;
  lastGame: string;
  pace: Pace;

  // These are told once.
  dealt?: Face[];
  say: string;
  effect?: number;
  utterance?: Utterance;
  isTaken: boolean;
  movesFocus: boolean;
  leavesSimpleMode: boolean;
  handsIn: boolean;
  isWon: boolean;
  loadError: "none" | "damaged" | "newer";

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
  isDeck: boolean;
  sizes: number[];
  usual: number;
  sample: Face[];
}

export interface Menu {
  choice: Choice;
  sources: Source[];
  seats: string[];
  players: Player[];
  wayOut: string;
  levels: { kind: string; title: string; manner: string }[];
  unfinished: { id: string; title: string }[];
  longestName: number;
  highestDeal: number;
  records: { title: string; best: number }[];
  daily?: { choice: Choice; title: string; streak: string };
}

// What the page asks.

/** Only what differs from the usual. */
export interface Settings extends Partial<Pace> {
  table?: string;
  silent?: boolean;
  reduceMotion?: boolean;
  showNames?: boolean;
  simple?: boolean;
}

export interface Pointer {
  kind: "mouse" | "other-button" | "finger";
  target: Target;
  x: number;
  y: number;
  time: number;
  id: number;
  isPrimary: boolean;
}

export interface Key {
  name: string;
  target: Target;
  withControl: boolean;
  withAlt: boolean;
  isRepeat: boolean;
}

/** For each way to wrap it, the largest type that fits, as a share of the box's width. */
export interface Measured {
  text: string;
  sizes: number[];
  isEvened: boolean;
}

export type Request =
  | ({ do: "begin"; stored: string; settings: Settings } & Extent)
  | ({ do: "fit" } & Extent)
  | { do: "load" | "restore"; stored: string }
  | { do: "settings"; settings: Settings }
  | { do: "dialog" | "hidden" | "sounding"; isOn: boolean }
  | ({ do: "press" | "move" | "lift" | "cancel" } & Pointer)
  | ({ do: "key" } & Key)
  | { do: "activate" | "focus"; target: Target }
  | { do: "start"; choice: Partial<Choice> }
  | { do: "resume"; id: string }
  | { do: "advance" | "hint" | "reset" | "rematch" | "decks" }
  | { do: "learn" | "rounds"; rounds?: string[]; digest?: string; copy?: string };

/** It answers with nothing if the request has to wait for a view to be shown. */
export type Send = (request: Request) => View | undefined;

// What the page was written with.

export type Side = string | { text?: string; name?: string; picture?: string; sound?: string };

/** As it is stored: see docs/reference/decks.md. */
export interface Deck {
  id: string;
  title: string;
  shipped: boolean;
  voices?: { language: string; readAloud: boolean }[];
  pairs: [Side, Side, id?: string][];
}

/** By context and source text, the translation or its plural forms. */
export type Catalog = Record<string, Record<string, string[]>>;

export interface Assignment {
  homework?: boolean;
  scorm?: boolean;
  message?: string;
  due?: string;
  newPerDay?: number;
}

export interface Content {
  id: string;
  offersGames: boolean;
  start: Partial<Choice> & Settings & Assignment;
  decks: Deck[];
  catalogs: Record<string, Catalog>;
}

/** What each question takes, and its answer. The last three need a pupil who has begun to learn. */
export interface Queries {
  menu: [object, Menu];
  callouts: [{ callouts: ({ place: number } & Extent)[] }, CalloutPlace[]];
  colors: [
    { players: Player[]; changing?: number },
    { name: string; title: string; shade: number }[],
  ];
  fills: [{ picture: Extent; room: Extent }, boolean];
  letter: [{ texts: Measured[]; width: number }, Lettering[]];
  owner: [{ json: string }, Owner | null];
  report: [{ copy: string; best: number }, Report | null];
  progress: [object, Progress];
  result: [{ name: string; device: string; rounds: string[]; due?: string }, Result];
}

// What the page and src/web/app, which makes decks, offer each other.

export interface AppParts {
  /** page.html, with the script and the policy of a deck's page filled in. */
  template: string;
  catalogs: Content["catalogs"];
}

/** What was opened, dropped or pasted. */
export interface Brought {
  text: string;
  html: string;
  files: File[];
}

export interface App {
  /** Gives the content the link's deck, or says why not. */
  followLink(fragment: string): Promise<string>;
  /** Gives the content the library's decks. */
  offerDecks(): Promise<void>;
  file(name: string): Promise<Blob>;
  begin(game: Game): void;
  openLibrary(): Promise<void>;
  take(brought: Brought): Promise<void>;
  /** Takes a link that has a pupil's result. */
  takeResult(link: string): Promise<void>;
}

export interface Game {
  send: Send;
  tell(cause: string, text?: string): void;
  takesDecks(): boolean;
  picture(name: string): HTMLElement;
  /** The SVG of a picture that comes with the program. */
  drawing(name: string): Promise<string | undefined>;
  ownerOf(result: string): Promise<Owner | null>;
  restoreRounds(owner: Owner): string;
  storage(): Record<string, string>;
  restore(key: string, text: string): void;
}

declare global {
  interface Window {
    openGame(content: Content, module: Promise<WebAssembly.Module>): Promise<void>;
    createApp(content: Content, parts: AppParts): App;
  }
}
