// The user's decks and drafts, in IndexedDB: see docs/reference/files.md.

import { libraryKey } from "../page/app_loader";
import type { Stored } from "./types";

export interface Entry extends Stored {
  /** "deck ID", "draft ID", or "book ID" with the class book as its one file. */
  key: string;
  pairs?: number;
  /** The id of the deck that a draft would replace. */
  changes?: string;
  changed: number;
  /** Whether a backup or a deck file holds it as it is. */
  isCopied: boolean;
}

/** Is given all entries, and returns all that there shall be. What it leaves alone stays the same object. */
type Decide = (entries: Entry[]) => Entry[];

export function isDeck({ key }: Entry): boolean {
  return key.startsWith("deck ");
}

export function isDraft({ key }: Entry): boolean {
  return key.startsWith("draft ");
}

export function isBook({ key }: Entry): boolean {
  return key.startsWith("book ");
}

function result<Value>(request: IDBRequest<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    request.onsuccess = (): void => resolve(request.result);
    request.onerror = (): void => reject(request.error);
  });
}

async function openDatabase(): Promise<IDBDatabase> {
  const request = indexedDB.open("card-match", 1);
  request.onupgradeneeded = (): void => {
    request.result.createObjectStore("entries", { keyPath: "key" });
    request.result.createObjectStore("files");
  };
  const database = await result(request);
  database.onversionchange = (): void => database.close();
  return database;
}

function latestFirst(entries: Entry[]): Entry[] {
  return entries.sort((one, other) => other.changed - one.changed);
}

export class Library {
  problem: "full" | "blocked" | undefined;
  private database: Promise<IDBDatabase> | undefined;
  private queue = Promise.resolve();
  /** Changes that could not be stored, and are tried again with the next. Null is a removal. */
  private readonly unstored = new Map<string, Entry | null>();
  /** When each entry had last changed, as it was stored when the first of those failed. */
  private known = new Map<string, number>();
  /** Files that work in this tab may need, whatever another tab removes. */
  private readonly held = new Map<string, ArrayBuffer>();

  constructor(private readonly onChange: (entries: Entry[]) => void) {}

  /** Whether closing the tab would lose something that no file holds. */
  get isAtStake(): boolean {
    return [...this.unstored.values()].some((entry) => entry && !entry.isCopied);
  }

  async entries(): Promise<Entry[]> {
    await this.queue;
    return latestFirst(this.withUnstored(await this.stored()));
  }

  async file(name: string): Promise<ArrayBuffer | undefined> {
    const read = async (): Promise<ArrayBuffer> =>
      result((await this.begin("readonly")).objectStore("files").get(name));
    return this.held.get(name) ?? read().catch(() => undefined);
  }

  /** It is stored with the first entry that names it. */
  hold(name: string, bytes: ArrayBuffer): void {
    this.held.set(name, bytes);
  }

  release(name: string): void {
    this.held.delete(name);
  }

  /** For new work, which starts from these files. */
  async holdOnly(names: string[]): Promise<void> {
    await this.queue;
    if (this.unstored.size === 0) this.held.clear();
    for (const name of names) {
      const bytes = await this.file(name);
      if (bytes) this.hold(name, bytes);
    }
  }

  /** It decides within one transaction, so that no other tab comes between. It never fails. */
  change(decide: Decide): Promise<void> {
    const keepInMemory = async (error: DOMException | null): Promise<Entry[]> => {
      this.problem = error?.name === "QuotaExceededError" ? "full" : "blocked";
      const stored = await this.stored();
      if (this.unstored.size === 0)
        this.known = new Map(stored.map((each) => [each.key, each.changed]));
      const before = this.withUnstored(stored);
      const after = decide(before);
      for (const entry of before) if (!after.includes(entry)) this.unstored.set(entry.key, null);
      for (const entry of after) if (!before.includes(entry)) this.unstored.set(entry.key, entry);
      return after;
    };
    const stored = this.queue.then(() => this.store(decide).catch(keepInMemory));
    this.queue = stored.then(latestFirst).then(this.onChange);
    return this.queue;
  }

  /** Safari drops the connection of a tab that was away, so one that fails is made anew. */
  private begin(mode: IDBTransactionMode): Promise<IDBTransaction> {
    const within = (database: IDBDatabase): IDBTransaction =>
      database.transaction(["entries", "files"], mode);
    this.database ??= openDatabase();
    return this.database.then(within).catch(() => {
      this.database = openDatabase();
      return this.database.then(within);
    });
  }

  private async stored(): Promise<Entry[]> {
    try {
      return await result((await this.begin("readonly")).objectStore("entries").getAll());
    } catch {
      this.problem = "blocked";
      this.database = undefined;
      return [];
    }
  }

  private withUnstored(stored: Entry[]): Entry[] {
    for (const { key, changed } of stored) {
      const own = this.unstored.get(key);
      if (own === undefined || (this.known.get(key) ?? changed) === changed) continue;
      // Another tab has changed it since. That stays, and this tab's version becomes a draft.
      this.unstored.delete(key);
      const draft = own && { ...own, key: `draft ${own.changed}` };
      if (draft) this.unstored.set(draft.key, draft);
    }
    const others = stored.filter(({ key }) => !this.unstored.has(key));
    return [...others, ...this.unstored.values()].filter((entry) => entry !== null);
  }

  private async store(decide: Decide): Promise<Entry[]> {
    const transaction = await this.begin("readwrite");
    const [entries, files] = [transaction.objectStore("entries"), transaction.objectStore("files")];
    const [before, present] = await Promise.all([
      result<Entry[]>(entries.getAll()),
      result(files.getAllKeys()).then((keys) => new Set(keys.map(String))),
    ]);
    const after = decide(this.withUnstored(before));
    const gone = before.filter((entry) => !after.includes(entry));
    const added = after.filter((entry) => !before.includes(entry));
    const used = new Set(after.flatMap((entry) => entry.files));
    try {
      for (const { key } of gone) entries.delete(key);
      for (const entry of added) entries.put(entry);
      for (const name of present) if (!used.has(name)) files.delete(name);
      for (const [name, bytes] of this.held)
        if (used.has(name) && !present.has(name)) files.put(bytes, name);
    } catch (error) {
      transaction.abort();
      throw error;
    }
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = (): void => reject(transaction.error);
    });
    this.unstored.clear();
    this.problem = undefined;
    try {
      if ([...gone, ...added].some(isDeck) || !localStorage.getItem(libraryKey))
        localStorage.setItem(libraryKey, String(Math.random()));
    } catch {
      // The decks are then offered only once My Decks has been opened.
    }
    return after;
  }
}
