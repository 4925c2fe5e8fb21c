// Unpacks the making of decks, src/web/app, when it is first needed.

import { run, useStoredFiles } from "./assets";
import { resultFragment } from "./hand_in";
import type { App, AppParts, Brought, Content, Game } from "./types";

/** It is there once the library has held something, and changes whenever its decks do. */
export const libraryKey = "card-match:library";

/** The game starts without the library if that takes longer, in milliseconds. */
const longestWait = 2000;

function hasLibrary(): boolean {
  try {
    return localStorage.getItem(libraryKey) !== null;
  } catch {
    return false;
  }
}

export function broughtBy(data: DataTransfer): Brought {
  const [text, html] = [data.getData("text/plain"), data.getData("text/html")];
  return { text, html, files: [...data.files] };
}

export class AppLoader {
  private app: Promise<App> | undefined;
  private game: Game | undefined;
  private linkProblem = "";

  constructor(private readonly content: Content) {}

  /** Gives the content the deck of a link, or else the library's, before the game reads it. */
  async prepare(): Promise<void> {
    addEventListener("hashchange", () => location.reload());
    if (/^#\d/.test(location.hash)) {
      this.linkProblem = await (await this.load()).followLink(location.hash.slice(1));
    } else if (hasLibrary()) {
      const offered = (await this.load()).offerDecks();
      await Promise.race([offered, new Promise((done) => setTimeout(done, longestWait))]);
    }
  }

  begin(game: Game): void {
    this.game = game;
    void this.app?.then((app) => app.begin(game));
    game.tell("link", this.linkProblem);
    if (location.hash.startsWith(resultFragment)) {
      const link = location.href;
      history.replaceState(null, "", location.pathname); // No pupil's work stays in a bookmark.
      void this.load().then((app) => app.takeResult(link));
    }
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => this.take(event, event.dataTransfer));
    addEventListener("paste", (event) => this.take(event, event.clipboardData));
    addEventListener("storage", async ({ key }) => {
      if (key === libraryKey && this.content.offersGames) await (await this.load()).offerDecks();
    });
  }

  readonly openLibrary = async (): Promise<void> => (await this.load()).openLibrary();

  // What was dropped can be read only during its event.
  private async take(event: Event, data: DataTransfer | null): Promise<void> {
    if (event.defaultPrevented || !data) return;
    if (event.target instanceof HTMLInputElement && data.files.length === 0) return;
    event.preventDefault(); // A browser would show the file in place of the game.
    const brought = broughtBy(data);
    if (this.game?.takesDecks()) await (await this.load()).take(brought);
  }

  private load(): Promise<App> {
    this.app ??= (async (): Promise<App> => {
      const parts: AppParts = await run("app");
      const app = window.createApp(this.content, parts);
      useStoredFiles((name) => app.file(name));
      if (this.game) app.begin(this.game);
      return app;
    })();
    return this.app;
  }
}
