// The browser's storage. Every file:// page may share one, so each key names its page.

import type { Settings, View } from "./engine";
import { tr } from "./language";

const settingsVersion = 1;

type Part = "games" | "settings";

export class Store {
  /** Parts that a later release wrote, and that must stay as they are. */
  private readonly kept = new Set<Part>();

  constructor(
    private readonly pageId: string,
    private readonly tell: (notice: string) => void,
  ) {}

  read(part: Part): string {
    try {
      return localStorage.getItem(this.key(part)) ?? "";
    } catch {
      this.tellBlocked();
      return "";
    }
  }

  write(part: Part, text: string): void {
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
  setAside(part: Part, trouble: View["trouble"]): void {
    if (trouble === "newer") {
      this.kept.add(part);
      this.tell(
        tr(
          "A newer version of this page has saved here. That is left as it is, so what you do now will not be kept.",
        ),
      );
    } else if (trouble === "damaged") {
      this.put(`${this.key(part)}:damaged`, this.read(part));
      this.tell(
        tr(
          "Some of what this page had saved is damaged, and could not be taken up. New games will be kept.",
        ),
      );
    }
  }

  /** Calls back when the same page in another tab has saved. */
  followOtherTabs(load: (games: string) => void): void {
    addEventListener(
      "storage",
      ({ key, newValue }) => key === this.key("games") && load(newValue ?? ""),
    );
  }

  private key(part: Part): string {
    return `card-match:${this.pageId}:${part}`;
  }

  private put(key: string, text: string): void {
    try {
      localStorage.setItem(key, text);
    } catch (error) {
      if (error instanceof DOMException && error.name === "QuotaExceededError") {
        this.tell(
          tr(
            "This browser's storage is full. You can play, but games and settings will not be kept.",
          ),
        );
      } else {
        this.tellBlocked();
      }
    }
  }

  private tellBlocked(): void {
    this.tell(
      tr(
        "This browser lets the page store nothing. You can play, but games and settings will not be kept.",
      ),
    );
  }
}
