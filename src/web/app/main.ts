// Making and sharing decks. src/web/page/app_loader.ts runs this script when it is first needed.

/*! Bundled under the MIT license: JSZip © Stuart Knightley and others; pako © Vitaly Puzrin and
    Andrei Tuputcyn; lie © Calvin Metcalf; immediate and setImmediate © Barnesandnoble.com, Donavon
    West, Domenic Denicola and others; qrcode-generator © Kazuhiko Arase. */

import "./app.css";

import { tr, useCatalogs } from "../page/language";
import type { App, AppParts, Brought, Content, Deck, Game } from "../page/types";
import { type Entry, isDeck, isDraft, Library } from "./library";
import { contentIn } from "./links";
import { Maker } from "./maker";
import { MyDecks } from "./my_decks";
import { storageWarning } from "./workshop";

class DeckApp implements App {
  private readonly library = new Library((entries) => void this.offerDecks(entries));
  private maker: Promise<Maker> | undefined;
  private game: Game | undefined;
  private myDecks: MyDecks | undefined;
  /** Those that the page has without the library: the shipped ones, or a link's. */
  private ownDecks: Deck[];
  private linked: string | undefined;
  private offered = "";

  constructor(
    private readonly content: Content,
    private readonly parts: AppParts,
  ) {
    useCatalogs(parts.catalogs);
    this.ownDecks = content.decks;
    addEventListener("beforeunload", (event) => this.library.isAtStake && event.preventDefault());
  }

  async followLink(fragment: string): Promise<string> {
    const { text, problem } = await contentIn(await this.openMaker(), fragment);
    if (problem) {
      await this.offerDecks();
      return problem;
    }
    this.ownDecks = Object.assign(this.content, JSON.parse(text)).decks;
    this.linked = JSON.stringify({ version: 2, ...this.ownDecks[0] });
    return "";
  }

  async begin(game: Game): Promise<void> {
    this.game = game;
    const draft = this.linked ? undefined : (await this.library.entries()).find(isDraft);
    if (draft && !this.myDecks)
      game.tell("draft", tr("“%1” is not finished. It waits in My Decks.", draft.title));
  }

  async offerDecks(known?: Entry[]): Promise<void> {
    const all = known ?? (await this.library.entries());
    await this.myDecks?.refresh(all);
    const entries = all.filter(isDeck);
    this.game?.tell("library", this.library.isAtStake ? storageWarning(this.library) : "");
    const offered = entries.map(({ key, changed }) => key + changed).join();
    if (offered === this.offered) return;
    this.offered = offered;
    const decks: Deck[] = entries.map(({ text }) => JSON.parse(text));
    const others = this.ownDecks.filter((own) => !decks.some(({ id }) => id === own.id));
    this.content.decks = [...others, ...decks];
    this.game?.send({ do: "decks" });
  }

  async file(name: string): Promise<Blob> {
    const type = name.endsWith(".wav") ? "audio/wav" : "";
    return new Blob([(await this.library.file(name)) ?? ""], { type });
  }

  async openLibrary(): Promise<void> {
    const { content, parts, library, game } = this;
    const maker = await this.openMaker();
    if (!game || document.querySelector("dialog[open]")) return;
    if (!isSecureContext) {
      game.tell("library", tr("Decks can be made only on a site whose address starts with https."));
      return;
    }
    game.tell("draft");
    const workshop = { content, parts, library, game, maker };
    this.myDecks = new MyDecks(workshop, () => this.offerDecks(), this.linked);
    await this.offerDecks();
  }

  async take(brought: Brought): Promise<void> {
    await this.openLibrary();
    await this.myDecks?.take(brought);
  }

  async takeResult(link: string): Promise<void> {
    await this.openLibrary();
    await this.myDecks?.takeResult(link);
  }

  private openMaker(): Promise<Maker> {
    this.maker ??= Maker.open();
    return this.maker;
  }
}

window.createApp = (content, parts): App => new DeckApp(content, parts);
