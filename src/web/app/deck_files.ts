// Deck files and backups, which are zip archives: see docs/reference/files.md.

import { tr } from "../page/language";
import { useBook } from "./book_store";
import { type Archive, hashOf, hexOf, zipped } from "./bytes";
import { type Entry, isDeck, isDraft } from "./library";
import { Refusal, tooNew } from "./maker";
import { inParallel, prepared } from "./media";
import { download } from "./parts";
import { suffixOf } from "./photos";
import { cleanedSound } from "./sounds";
import { fileOf, keepDeck, missingFile, noteCopied, type Step, type Workshop } from "./workshop";

export const deckEntry = "deck.json";
export const backupEntry = "backup.json";

const backupVersion = 1;

interface Backup {
  version: number;
  decks: string[];
  drafts: string[];
  storage: Record<string, string>;
}

/** Returns what to tell the user. */
async function saveArchive(
  workshop: Workshop,
  name: string,
  first: [string, string],
  entries: Entry[],
  step: Step,
): Promise<string> {
  const parts: [string, string | ArrayBuffer][] = [first];
  const missing: string[] = [];
  await inParallel([...new Set(entries.flatMap(({ files }) => files))], step, async (file) => {
    try {
      const entry = workshop.maker.ask("file", { name: file }).entry || file;
      parts.push([entry, await fileOf(workshop, file)]);
    } catch (error) {
      if (first[0] === deckEntry) throw error;
      missing.push(file); // One lost picture must not keep all else out of a backup.
    }
  });
  const saved = download(workshop, await zipped(parts), name);
  const whole = entries.filter(({ files }) => !files.some((file) => missing.includes(file)));
  await noteCopied(workshop, whole);
  const broken = entries.find((entry) => !whole.includes(entry));
  return broken ? `${saved} ${broken.title}: ${missingFile().message}` : saved;
}

export function saveDeck(workshop: Workshop, deck: Entry, step: Step): Promise<string> {
  return saveArchive(workshop, `${deck.title}.cmdeck`, [deckEntry, deck.text], [deck], step);
}

export async function saveBackup(workshop: Workshop, step: Step): Promise<string> {
  const entries = await workshop.library.entries();
  const backup: Backup = {
    version: backupVersion,
    decks: entries.filter(isDeck).map(({ text }) => text),
    drafts: entries.filter(isDraft).map(({ text }) => text),
    storage: workshop.game.storage(),
  };
  const name = `Card Match ${new Date().toLocaleDateString("sv")}.cmbackup`;
  return saveArchive(workshop, name, [backupEntry, JSON.stringify(backup)], entries, step);
}

/** Takes the pictures and sounds out of one archive. */
class Unpacker {
  private bytesLeft = 0;
  private ifSwollen = "";

  constructor(
    private readonly workshop: Workshop,
    private readonly file: File,
    private readonly archive: Archive,
    private readonly step: Step,
  ) {}

  async keepDeck(text: string | ArrayBuffer): Promise<Entry> {
    const { maker } = this.workshop;
    const { name, size: bytes } = this.file;
    const deck = maker.ask("load", { name, bytes }, { deck: text });
    if (deck.obstacle) throw new Refusal(deck.obstacle);
    [this.bytesLeft, this.ifSwollen] = [deck.mostBytes, deck.ifSwollen];
    const names: Record<string, string> = {};
    await inParallel(deck.files, this.step, async (file) => {
      names[file] = await this.hold(file);
    });
    const renamed = maker.ask("rename", { names });
    return keepDeck(this.workshop, renamed, { isCopied: true });
  }

  async keepDraft(draft: string): Promise<void> {
    const { maker, library } = this.workshop;
    if (!maker.ask("start", { text: draft })) this.refuse(backupEntry);
    const { title, text, files, changes } = maker.ask("draft");
    this.bytesLeft = this.file.size;
    await inParallel(files, this.step, (name) => this.hold(name));
    const key = `draft ${hexOf(await hashOf("SHA-1", text))}`;
    const entry = { key, title, text, files, changes, changed: Date.now(), isCopied: true };
    await library.change((entries) =>
      entries.some((each) => each.text === text || each.key === key)
        ? entries
        : [...entries, entry],
    );
  }

  /** Returns the name that it has from now on. No stranger's SVG is stored, and no sound's tags. */
  private async hold(name: string): Promise<string> {
    const { maker, library, game } = this.workshop;
    const { entry, isSound } = maker.ask("file", { name });
    this.bytesLeft -= this.archive.sizeOf(entry);
    if (this.bytesLeft < 0) throw new Refusal(this.ifSwollen);
    const bytes = (await this.archive.read(entry, maker.limits.pictureBytes)) ?? this.refuse(name);
    const file = new File([bytes], name);
    // A name that is no hash could be that of another deck's file too.
    const isHash = /^[0-9a-f]{40}\./.test(name);
    if (isHash && isSound) {
      const wavName = name.replace(/\w+$/, "wav");
      library.hold(wavName, await cleanedSound(maker, file).catch(() => this.refuse(name)));
      return wavName;
    }
    if (isHash && suffixOf(bytes)) {
      library.hold(name, bytes);
      return name;
    }
    const isShipped =
      (await file.text()).replace(/\s+/g, " ").trim() === (await game.drawing(name));
    return isShipped ? name : ((await prepared(this.workshop, file)).prepared ?? this.refuse(name));
  }

  private refuse(part: string): never {
    const reason = tr(
      "%1 cannot be opened, because its part %2 is missing or this browser cannot read it.",
      this.file.name,
      part,
    );
    throw new Refusal(reason);
  }
}

export async function openDeck(
  workshop: Workshop,
  file: File,
  archive: Archive,
  step: Step,
): Promise<Entry> {
  const text = await archive.read(deckEntry, workshop.maker.limits.deckTextBytes);
  return new Unpacker(workshop, file, archive, step).keepDeck(text ?? "");
}

function backupIn(bytes: ArrayBuffer | undefined): Partial<Backup> {
  try {
    return JSON.parse(new TextDecoder().decode(bytes)) ?? {};
  } catch {
    return {};
  }
}

/** Adds all that it can, and then tells of what it could not. It overwrites nothing. */
export async function restore(
  workshop: Workshop,
  file: File,
  archive: Archive,
  step: Step,
): Promise<void> {
  const bytes = await archive.read(backupEntry, workshop.maker.limits.unpackedBytes);
  const { version = 0, decks, drafts, storage } = backupIn(bytes);
  if (version > backupVersion) throw tooNew(file.name);
  if (!Array.isArray(decks) || !Array.isArray(drafts) || !storage)
    throw new Refusal(tr("%1 is damaged, or has a password.", file.name));
  const unpacker = new Unpacker(workshop, file, archive, step);
  const refusals: Refusal[] = [];
  const goOn = (error: unknown): unknown =>
    error instanceof Refusal ? refusals.push(error) : Promise.reject(error);
  for (const deck of decks.reverse()) await unpacker.keepDeck(String(deck)).catch(goOn);
  for (const draft of drafts) await unpacker.keepDraft(String(draft)).catch(goOn);
  for (const [key, text] of Object.entries(storage)) workshop.game.restore(key, String(text));
  for (const name of archive.names.filter((each) => each.endsWith(".cmbook"))) {
    const book = await archive.read(name, workshop.maker.limits.bookBytes);
    workshop.maker.ask("results", { name: file.name, how: "read" }, { file: book ?? "" });
    const { isChanged, messages } = await useBook(workshop, { receive: true });
    if (!isChanged) refusals.push(new Refusal(messages.at(-1)));
  }
  if (refusals[0]) throw refusals[0];
}
