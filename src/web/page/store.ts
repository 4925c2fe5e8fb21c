// The browser's storage. Every file:// page may share one, so each key names its page.

import { tr } from "./language";
import type { Tell } from "./notices";
import type { Owner, Settings, StoredRound, View } from "./types";

const settingsVersion = 1;
const prefix = "card-match:";

type Part = "games" | "settings" | "pupil" | `platform:${string}`;

/** Stored rounds are found by it, so it never changes. */
function roundKey(pupil: string): string {
  const name = pupil.normalize().toLowerCase().replace(/\s+/g, " ").trim();
  return `${prefix}rounds:${JSON.stringify(name)}:`;
}

function deviceKey(pupil: string): string {
  return roundKey(pupil).replace("rounds", "device");
}

/** What can be deleted to make room. A pupil's name is empty for the games of other pages. */
export interface Holding {
  pupil: string;
  keys: string[];
}

export class Store {
  /** Replaces the usual notice, where more than games is at stake. */
  tellLoss: ((isFull: boolean) => void) | undefined;
  /** Parts that must stay as they are: a later release wrote them, or they have no copy. */
  private readonly kept = new Map<Part, View["loadError"]>();
  /** As they were last read or written here. */
  private games = "";
  private readonly unstored = new Map<string, string>();

  constructor(
    private readonly pageId: string,
    private readonly tell: Tell,
  ) {}

  read(part: Part): string {
    try {
      const text = localStorage.getItem(this.key(part)) ?? "";
      if (part === "games") this.games = text;
      return text;
    } catch {
      this.tellUnstored(false);
      return "";
    }
  }

  write(part: Part, text: string): void {
    this.setAside(part, this.kept.get(part) ?? "none"); // Its notice may have been dismissed.
    if (!this.kept.has(part)) this.put(this.key(part), text);
  }

  readSettings(): Settings {
    const text = this.read("settings");
    try {
      const { version, ...settings } = text ? JSON.parse(text) : { version: settingsVersion };
      if (version === settingsVersion) return settings;
      this.setAside("settings", version > settingsVersion ? "newer" : "damaged");
    } catch {
      this.setAside("settings", "damaged");
    }
    return {};
  }

  writeSettings(settings: Settings): void {
    this.write("settings", JSON.stringify({ version: settingsVersion, ...settings }));
  }

  /** Keeps what could not be read from being overwritten, and says so. */
  setAside(part: Part, loadError: View["loadError"]): void {
    if (loadError !== "none") this.kept.set(part, loadError);
    if (loadError === "newer") {
      this.tell(
        "newer",
        tr(
          "A newer version of this page has saved here. That is left as it is, so what you do now will not be kept.",
        ),
      );
    } else if (loadError === "damaged") {
      const text = this.read(part);
      const checksum = [...text].reduce(
        (sum, letter) => (sum * 31 + letter.charCodeAt(0)) >>> 0,
        0,
      );
      if (!this.put(`${this.key(part)}:damaged:${checksum}`, text)) return;
      this.kept.delete(part);
      this.tell(
        "damaged",
        tr(
          "Some of what this page had saved is damaged, and could not be taken up. New games will be kept.",
        ),
      );
    }
  }

  /** A pupil's rounds, from all homework pages. Each has a key, so that no tab overwrites another's. */
  readRounds(pupil: string): string[] {
    const start = roundKey(pupil);
    return Object.entries(this.everything()).flatMap(([key, text]) =>
      key.startsWith(start) ? text : [],
    );
  }

  writeRound(pupil: string, { id, text }: StoredRound): void {
    this.put(roundKey(pupil) + id, text);
  }

  /** What tells a teacher this pupil from another of that name. */
  deviceOf(pupil: string): string {
    const random = crypto.getRandomValues(new BigUint64Array(1))[0] ?? 0n;
    this.restore(deviceKey(pupil), random.toString(36));
    return this.everything()[deviceKey(pupil)] ?? "";
  }

  /** What is here stays, unless the result has more of it. Gives the name that it is kept under. */
  restoreRounds({ name: given, device, rounds }: Owner): string {
    const stored = this.everything();
    let name = given;
    // Someone of that name who has handed in from here may be another pupil.
    for (let number = 2; device && (stored[deviceKey(name)] ?? device) !== device; number++)
      name = `${given} (${number})`;
    if (device) this.restore(deviceKey(name), device);
    for (const round of rounds)
      if (round.text.length > (stored[roundKey(name) + round.id]?.length ?? 0))
        this.writeRound(name, round);
    return name;
  }

  /** All but that of this pupil and this page. */
  holdingsBeside(pupil: string): Holding[] {
    const keysOf = new Map<string, string[]>();
    for (const key of Object.keys(this.everything())) {
      const name = /^card-match:rounds:(".*"):[^:]*$/.exec(key)?.[1];
      const isGames = /^card-match:[^:]*:games(:|$)/.test(key) && key !== this.key("games");
      const owner = name ? JSON.parse(name) : "";
      if (name ? !key.startsWith(roundKey(pupil)) : isGames)
        keysOf.set(owner, [...(keysOf.get(owner) ?? []), key]);
    }
    return [...keysOf].map(([owner, keys]) => ({ pupil: owner, keys }));
  }

  remove({ keys }: Holding): void {
    for (const key of keys) {
      localStorage.removeItem(key);
      this.unstored.delete(key);
    }
    this.retry();
  }

  /** Calls back when the same page in another tab has saved, even while this one was frozen. */
  followOtherTabs(load: (games: string) => void): void {
    const check = (): void => {
      const known = this.games;
      if (this.read("games") === known) return;
      this.unstored.delete(this.key("games")); // It would undo what the other tab has saved.
      load(this.games);
    };
    for (const type of ["storage", "pageshow", "focus"]) addEventListener(type, check);
  }

  /** All that any page has stored here, and what could not be stored. */
  everything(): Record<string, string> {
    const found = [...this.unstored];
    try {
      found.unshift(...Object.entries(localStorage));
    } catch {
      this.tellUnstored(false);
    }
    return Object.fromEntries(found.filter(([key]) => key.startsWith(prefix)));
  }

  /** Puts back a part of that, unless the key is in use. */
  restore(key: string, text: string): void {
    if (key.startsWith(prefix) && !(key in this.everything())) this.put(key, text);
  }

  key(part: Part): string {
    return `${prefix}${this.pageId}:${part}`;
  }

  private put(key: string, text: string): boolean {
    try {
      localStorage.setItem(key, text);
      if (key === this.key("games")) this.games = text;
      this.unstored.delete(key);
      this.retry();
      return true;
    } catch (error) {
      this.unstored.set(key, text);
      this.tellUnstored(error instanceof DOMException && error.name === "QuotaExceededError");
      return false;
    }
  }

  /** Once there is room again, all is stored that was not. */
  private retry(): void {
    const [waiting] = this.unstored;
    if (waiting) this.put(...waiting);
    else this.tell("storage");
  }

  private tellUnstored(isFull: boolean): void {
    const text = isFull
      ? tr("This browser's storage is full. You can play, but games and settings will not be kept.")
      : tr(
          "This browser lets the page store nothing. You can play, but games and settings will not be kept.",
        );
    if (this.tellLoss) this.tellLoss(isFull);
    else this.tell("storage", text);
  }
}
