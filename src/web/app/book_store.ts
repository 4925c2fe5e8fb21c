// Keeps the maker's class book and the library's in step.

import { type Entry, isBook } from "./library";
import type { Attachments } from "./maker";
import type { BookOutcome, BookPage, BookPlace, BookUse } from "./types";
import { deckTexts, loadDeck, type Workshop } from "./workshop";

/** The entries that the maker's book is made of. */
let held: string[] | undefined;

function today(): string {
  return new Date().toLocaleDateString("sv");
}

/** With the shipped ones, whose pictures are at hand too. */
async function ownDecks({ library, content }: Workshop): Promise<Attachments> {
  const shipped = content.decks.filter((deck) => deck.shipped);
  const texts = shipped.map((deck) => [`deck ${deck.id}`, JSON.stringify({ version: 2, ...deck })]);
  return { ...Object.fromEntries(texts), ...deckTexts(await library.entries()) };
}

/** Reads it, unless the maker has it as it is stored. What is damaged stays stored beside it. */
export async function openBook(
  workshop: Workshop,
): Promise<{ deckIds: string[]; warning: string }> {
  const { library, maker } = workshop;
  const entries = (await library.entries()).filter(isBook);
  if (held?.join() === entries.map(({ key }) => key).join()) return maker.ask("openBook");
  held = undefined;
  const names = entries.flatMap(({ files }) => files);
  const texts: Attachments = {};
  for (const name of names) texts[name] = (await library.file(name)) ?? "?";
  const opened = maker.ask("openBook", { names }, texts);
  const isRead = ({ files }: Entry): boolean => !opened.damaged.includes(files.join());
  held = entries.filter(isRead).map(({ key }) => key);
  return opened;
}

export async function bookPage(workshop: Workshop, place: BookPlace): Promise<BookPage> {
  const { warning } = await openBook(workshop);
  const page = workshop.maker.ask("bookPage", { place, today: today() }, await ownDecks(workshop));
  return { ...page, summary: `${warning} ${page.summary}`.trim() };
}

/** Each version has a key of its own, so no tab replaces one that it has not read. */
export async function useBook(
  workshop: Workshop,
  use: BookUse,
  deck?: Entry,
): Promise<BookOutcome> {
  const { library, maker } = workshop;
  const decks = await ownDecks(workshop);
  await openBook(workshop);
  if (deck) loadDeck(workshop, deck);
  const outcome = maker.ask("useBook", { ...use, today: today() }, decks);
  if (!outcome.isChanged) return outcome;
  const replaced = held ?? [];
  const id = crypto.randomUUID();
  const entry = {
    key: `book ${id}`,
    title: "",
    text: "",
    files: [`${id}.cmbook`],
    isCopied: false,
  };
  held = [entry.key];
  library.hold(`${id}.cmbook`, maker.file(true));
  await library.change((entries) => [
    ...entries.filter(({ key }) => !replaced.includes(key)),
    { ...entry, changed: Date.now() },
  ]);
  for (const key of replaced) library.release(`${key.slice("book ".length)}.cmbook`);
  return outcome;
}
