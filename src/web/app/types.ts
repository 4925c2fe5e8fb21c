// The forms of what passes to and from src/web/making.

import type { Assignment } from "../page/types";

export interface Limits {
  listBytes: number;
  unpackedBytes: number;
  cardText: number;
  pictures: number;
  deckTextBytes: number;
  pictureSide: number;
  pictureBytes: number;
  soundBytes: number;
  soundSeconds: number;
  recordingRate: number;
  pageBytes: number;
  pagePhotoSide: number;
  pagePhotoBytes: number;
  resultBytes: number;
  bookBytes: number;
  message: number;
  newPerDay: [usual: number, most: number];
  linkBytes: number;
}

/** What a name says of a file. `entry` is empty unless a deck may have a file of that name. */
export interface FileName {
  isPicture: boolean;
  isSound: boolean;
  entry: string;
  portable: string;
}

/** One of `prepared` and `problem` is set. */
export interface PreparedFile {
  name: string;
  prepared?: string;
  problem?: string;
  isSound?: boolean;
  soundBeside?: string;
}

/** Cut off at the left, top, right and bottom: inches, or else shares of the whole. */
export interface Crop {
  margins: number[];
  isInInches: boolean;
}

/** A file that a list names: within the list, in its archive, or chosen `beside` it. */
export interface WantedFile extends Crop {
  name: string;
  base64: string;
  entry: string;
  beside: string;
  soundBeside: string;
}

export interface ListOptions {
  columns?: [number, number];
  header?: boolean;
  separator?: string;
  rowSeparator?: string;
  encoding?: string;
  sheet?: string;
}

export type Choices = [value: string, label: string][];

/** A file by its name, with `entries` if it is an archive, or else what was pasted. */
export interface List {
  name?: string;
  entries?: string[];
  text?: string;
  html?: string;
  beside?: string[];
}

/** With `encodings` if the file's is only a guess. */
export interface Found {
  files: Record<string, WantedFile>;
  encodings: Choices;
}

export interface Reading {
  doubts: string[];
  skips: string[];
  used: ListOptions;
  columns: string[];
  columnStarts: string[];
  sheets: string[];
  encodings: Choices;
  separator: { used: string; choices: Choices } | null;
  rowSeparator: { used: string; choices: Choices } | null;
}

export interface Cell {
  row: number;
  side: number;
}

export interface Edit {
  kind:
    | ("type" | "words" | "picture" | "sound" | "enter")
    | ("insert" | "delete" | "down")
    | ("title" | "voice" | "captions" | "swap" | "undo" | "redo");
  cell?: Cell;
  text?: string;
  isOn?: boolean;
}

export interface DraftView {
  title: string;
  usualTitle: string;
  isNew: boolean;
  size: number;
  summary: string;
  voices: { language: string; readAloud: boolean }[];
  usesCaptions: boolean | null;
  hasPictures: boolean;
  canUndo: boolean;
  canRedo: boolean;
}

export interface SideView {
  words: string;
  showsWords: boolean;
  picture: string;
  sound: string;
  isMissing: boolean;
}

/** A deck or a draft, as it is stored. */
export interface Stored {
  title: string;
  text: string;
  files: string[];
}

export interface DeckView extends Stored {
  id: string;
  pairs: number;
  obstacle: string;
  textToHash: string;
  isLearnable: boolean;
}

/** The obstacle is told, or else each question that is not empty is asked. */
export interface Keeping {
  deck: DeckView;
  replaces: boolean;
  obstacle: string;
  unfinishedAt: Cell | null;
  askToLeaveOut: string;
  askToReplace: string;
}

export interface Start extends Assignment {
  part?: number;
  faceUp?: boolean;
  simple?: boolean;
}

export interface Link {
  text: string;
  problem: string;
}

export interface Sharing {
  textToHash: string;
  drawings: string[];
  photos: string[];
  sounds: string[];
  title: string;
  parts: number;
  inParts: string;
  nextStep: string;
  /** With %1 for the size. */
  ifTooLarge: string;
  link: Link;
}

export interface Page {
  content: string;
  /** With a comment in place of the assets. */
  html: string;
  pageName: string;
  manifestName: string;
  manifest: string;
}

/** One page of the class book. Only the engine looks into it. */
export type BookPlace = object;

export interface BookAction {
  kind: number;
  label: string;
  place: BookPlace;
  question: string;
  confirm: string;
  fields: { label: string; value: string; hasLines: boolean; choices: Choices }[];
}

export interface BookPage {
  title: string;
  summary: string;
  headings: string[];
  rows: { cells: string[]; opens: BookPlace | null; standsOut: boolean }[];
  actions: BookAction[];
  back: BookPlace | null;
}

/** An action with its answers, the due date of the maker's deck, or else what was read. */
export type BookUse =
  { action: BookAction; answers: string[] } | { due: string } | { receive: true };

export interface BookOutcome {
  place: BookPlace | null;
  isChanged: boolean;
  messages: string[];
  fileName: string;
  deck: DeckView | null;
}

/** What each request takes, and its answer. Some may answer with a `refusal` instead. */
export interface Requests {
  limits: [object, Limits];
  file: [{ name: string }, FileName];
  read: [List & { options: ListOptions }, Found];
  /** Whether the draft is now that list, which can then be read again. */
  cards: [{ files: Record<string, PreparedFile>; isAgain: boolean }, boolean];
  /** Says why the first file that is of no use is so. */
  files: [{ files: PreparedFile[]; cell?: Cell }, string];
  reading: [object, Reading];
  choose: [{ change?: ListOptions; side?: number; column?: number }, ListOptions];
  /** Whether the text of the deck or draft could be read. */
  start: [{ text: string }, boolean];
  edit: [Edit, Cell | null];
  paste: [{ cell: Cell; text: string; html: string }, string];
  view: [object, DraftView];
  rows: [{ rows: number[] }, SideView[][]];
  draft: [object, Stored & { hasWork: boolean; changes: string }];
  keeping: [object, Keeping];
  load: [{ name: string; bytes?: number }, DeckView & { mostBytes: number; ifSwollen: string }];
  rename: [{ names: Record<string, string> }, DeckView];
  place: [{ ids: string[]; titles: string[]; replaces: boolean; isTitled: boolean }, DeckView];
  join: [{ ids: string[] }, DeckView];
  /** It gives the ids of the book's decks. */
  openBook: [{ names: string[] }, { deckIds: string[]; damaged: string[]; warning: string }];
  /** Asks about an archive's entries or a file, or else reads one. */
  results: [
    { entries: string[] } | { name: string; how: "begin" | "look" | "read" | "large" | "damaged" },
    { names: string[]; isDocument: boolean; isMeant: boolean },
  ];
  useBook: [BookUse & { today: string }, BookOutcome];
  bookPage: [{ place: BookPlace; today: string }, BookPage];
  share: [{ start: Start; limit: string }, Sharing];
  page: [{ start: Start; language: string }, Page];
  link: [{ address: string; packed: string } | { fragment: string } | { content: string }, Link];
}
