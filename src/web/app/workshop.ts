// What all parts of the app work with, and the steps that they share.

import { mayBlockDownloads } from "../page/files";
import { tr } from "../page/language";
import type { AppParts, Content, Game } from "../page/types";
import { hashOf } from "./bytes";
import { type Entry, isDeck, type Library } from "./library";
import { type Attachments, type Maker, Refusal } from "./maker";
import type { DeckView } from "./types";

export interface Workshop {
  content: Content;
  parts: AppParts;
  game: Game;
  library: Library;
  maker: Maker;
}

/** Tells how far the work is. It throws if the user has cancelled it. */
export type Step = (done: number, all: number) => void;

/** Makes it the deck that the maker keeps or shares. */
export function loadDeck({ maker }: Workshop, { title, text }: Entry): DeckView {
  return maker.ask("load", { name: title }, { deck: text });
}

export async function fileOf({ library, game }: Workshop, name: string): Promise<ArrayBuffer> {
  const drawing = await game.drawing(name);
  const bytes = await (drawing ? new Blob([drawing]).arrayBuffer() : library.file(name));
  if (bytes) return bytes;
  throw missingFile();
}

export function missingFile(): Refusal {
  return new Refusal(tr("A picture or a sound of this deck is missing. Edit the deck to mend it."));
}

interface KeepOptions {
  /** The deck that the maker's draft is a new version of. */
  replaces?: boolean;
  /** The entries that it makes needless. */
  supersedes?: (entry: Entry) => boolean;
  /** Whether its title was chosen, so that the same cards under another are no twin. */
  isTitled?: boolean;
  isCopied?: boolean;
}

/** Puts the maker's deck into the library, under the id and the title that the engine gives it. */
export async function keepDeck(
  { content, library, maker }: Workshop,
  deck: DeckView,
  { replaces = false, isTitled = false, supersedes, isCopied = false }: KeepOptions,
): Promise<Entry> {
  const hash = await hashOf("SHA-256", deck.textToHash);
  const shipped = content.decks.filter((each) => each.shipped);
  let kept!: Entry;
  await library.change((entries) => {
    const decks = entries.filter(isDeck);
    const ids = [...shipped.map(({ id }) => id), ...decks.map(idOf)];
    const titles = [...shipped, ...decks].map(({ title }) => title);
    const placed = maker.ask(
      "place",
      { ids, titles, replaces, isTitled },
      { ...deckTexts(decks), hash },
    );
    const { title, text, files, pairs } = placed;
    const key = `deck ${placed.id}`;
    const same = decks.find((entry) => entry.key === key && entry.text === text);
    kept = { key, title, text, files, pairs, changed: Date.now(), isCopied };
    kept.isCopied ||= same?.isCopied === true;
    return [...entries.filter((entry) => entry.key !== key && !supersedes?.(entry)), kept];
  });
  return kept;
}

/** For a request in which the maker may look decks up. */
export function deckTexts(entries: Entry[]): Attachments {
  return Object.fromEntries(entries.filter(isDeck).map(({ key, text }) => [key, text]));
}

export function idOf({ key }: Entry): string {
  return key.slice(key.indexOf(" ") + 1);
}

export function noteCopied({ library }: Workshop, copied: Entry[]): Promise<void> {
  const holds = (entry: Entry): boolean =>
    !mayBlockDownloads() &&
    copied.some(({ key, text }) => key === entry.key && text === entry.text);
  return library.change((entries) =>
    entries.map((entry) => (holds(entry) ? { ...entry, isCopied: true } : entry)),
  );
}

/** What is at stake while the library cannot store. */
export function storageWarning({ problem }: Library): string {
  if (problem === undefined) return "";
  return problem === "full"
    ? tr(
        "This browser's storage is full, so your latest changes to decks and the class book will be lost when this tab closes. In My Decks, press Save Everything, or delete a deck.",
      )
    : tr(
        "This browser lets the page store no decks and no class book, so they will be lost when this tab closes. In My Decks, press Save Everything.",
      );
}
