// My Decks: the library, and the way to everything that is done with a deck.

import { checkbox, note, openDialog, statusLine, submitButton, toolbar } from "../page/dialog";
import { button, element, setText } from "../page/dom";
import { tr } from "../page/language";
import type { Brought } from "../page/types";
import { BookDialog } from "./book_dialog";
import { openBook } from "./book_store";
import { saveBackup, saveDeck } from "./deck_files";
import { Editor, type Purpose } from "./editor";
import { type Entry, isBook, isDeck } from "./library";
import { tooNew } from "./maker";
import { type Opened, openBrought, pasteTool } from "./opening";
import { ask, attempt, fileTool, smallTool, tool, warning } from "./parts";
import { print } from "./printing";
import { areResults } from "./results";
import { openShareDialog } from "./share_dialog";
import { deckTexts, idOf, keepDeck, type Step, storageWarning, type Workshop } from "./workshop";

export class MyDecks {
  readonly dialog: HTMLDialogElement;
  private readonly list = element("ul", { class: "decks" });
  private readonly status = statusLine();
  private readonly storage = warning("");
  private readonly uncopied = note("");
  private editor: Editor | undefined;
  private book: BookDialog | undefined;
  private shown = "";

  /** `linked` is the stored form of a link's deck, if the page shows one. */
  constructor(
    private readonly workshop: Workshop,
    private readonly offerDecks: () => Promise<void>,
    linked?: string,
  ) {
    const tools = toolbar(
      tool(tr("New Deck"), "add", () => this.edit()),
      pasteTool(workshop, this.take),
      fileTool(tr("Open File"), "open", { multiple: true }, this.take),
      tool(tr("Class Book"), "book", () => this.openBook().show()),
    );
    const advice = note(
      tr(
        "Type a deck, paste a table, or open a word list, photos or a deck file. Nothing leaves this device.",
      ),
    );
    const keepLinked =
      linked &&
      toolbar(tool(tr("Keep the Deck of This Link"), "add", () => this.keepLinked(linked)));
    const backUp = (): unknown => this.save((step) => saveBackup(workshop, step));
    const body = [this.storage, tools, advice, keepLinked, this.list, this.uncopied];
    const footer = [button(tr("Save Everything"), backUp), submitButton(tr("Done"))];
    this.dialog = openDialog(tr("My Decks"), workshop.game.send, body, footer);
    this.dialog.querySelector(".dialog-foot")?.before(this.status);
    // A phone prints only after print() has returned.
    this.dialog.addEventListener("close", () => document.querySelector(".printed")?.remove());
  }

  /** Only what lies on top takes anything. */
  readonly take = async (brought: Brought): Promise<void> => {
    const top = [...document.querySelectorAll("dialog[open]")].at(-1);
    if (top === this.editor?.dialog) await this.editor?.take(brought);
    else if (top === this.book?.dialog) await this.book?.take(brought);
    else if (top === this.dialog) await this.open(brought);
  };

  /** A teacher's book may not know its homework yet, and so a pupil looks just the same. */
  async takeResult(link: string): Promise<void> {
    const { workshop } = this;
    const owner = await workshop.game.ownerOf(link);
    const book = await attempt(workshop, tr("Opening"), () => openBook(workshop));
    const ways = [tr("Add It to the Class Book"), tr("It Is Mine: Bring My Progress Back")];
    const way =
      !owner || book?.deckIds.includes(owner.deck)
        ? 0
        : await ask(workshop, owner.title, tr("This is a result of %1.", owner.name), ways);
    if (way === 0) await this.openBook().take({ text: link, html: "", files: [] });
    if (way === 1 && owner) {
      this.status.textContent = tr(
        "Your progress is back. Open your homework, and start as %1.",
        workshop.game.restoreRounds(owner),
      );
    }
  }

  async refresh(known?: Entry[]): Promise<void> {
    const { library } = this.workshop;
    if (this.editor?.dialog.open) return this.editor.showStorage();
    const all = known ?? (await library.entries());
    const entries = all.filter((entry) => !isBook(entry));
    setText(this.storage, storageWarning(library));
    const advice = tr(
      "Some of your work is in no copy, and a browser may clear what it stores. Save Everything makes a file that brings it all back.",
    );
    setText(this.uncopied, all.every(({ isCopied }) => isCopied) ? "" : advice);
    const shown = entries.map(({ key, changed }) => key + changed).join();
    if (shown === this.shown) return;
    this.shown = shown;
    const hadFocus = this.list.contains(document.activeElement);
    this.list.replaceChildren(...entries.map((entry) => this.rowOf(entry, entries)));
    if (hadFocus) this.list.parentElement?.focus();
  }

  private rowOf(entry: Entry, entries: Entry[]): HTMLElement {
    const draft = entries.find(({ changes }) => changes === idOf(entry));
    const title = entry.changes ? tr("Changes to “%1”", entry.title) : entry.title;
    const detail = isDeck(entry) ? tr("Pairs: %1", String(entry.pairs)) : tr("Unfinished");
    const name = isDeck(entry) ? tr("Play %1", title) : tr("Continue %1", title);
    const named = { "aria-label": name, "aria-description": detail };
    const first = element("button", { type: "button", class: "button deck", ...named });
    first.append(element("bdi", {}, title));
    first.onclick = (): unknown => (isDeck(entry) ? this.use(entry, "play") : this.edit(entry));
    const others = isDeck(entry)
      ? [
          smallTool(tr("Share %1", title), "send", () => this.use(entry, "share")),
          smallTool(tr("Edit %1", title), "edit", () => this.edit(draft ?? entry)),
          smallTool(tr("More for %1", title), "more", () => this.offerMore(entry)),
        ]
      : [smallTool(tr("Delete %1", title), "remove", () => this.remove({ ...entry, title }))];
    return element("li", {}, first, element("small", { "aria-hidden": "true" }, detail), ...others);
  }

  private async use(deck: Entry, purpose: Purpose): Promise<void> {
    if (purpose === "share") {
      await attempt(this.workshop, deck.title, () => openShareDialog(this.workshop, deck));
      return;
    }
    await this.offerDecks();
    this.dialog.close();
    this.workshop.game.send({ do: "start", choice: { source: idOf(deck) } });
  }

  private async edit(from?: Entry): Promise<void> {
    const { maker, library } = this.workshop;
    const isStarted = await attempt(this.workshop, tr("Opening"), async () => {
      await library.holdOnly(from?.files ?? []);
      if (this.editor?.dialog.open) return false;
      if (maker.ask("start", { text: from?.text ?? "" })) return true;
      throw tooNew(from?.title ?? "");
    });
    if (isStarted) this.openEditor(from);
  }

  private openEditor(from?: Entry, opened?: Opened): void {
    this.status.textContent = "";
    this.editor = new Editor(this.workshop, from, this.use.bind(this), opened);
    this.editor.dialog.addEventListener("close", () => this.refresh());
  }

  private async open(brought: Brought): Promise<void> {
    const { workshop } = this;
    const opened = await attempt(workshop, tr("Opening"), async (step): Promise<Opened> => {
      if (await areResults(workshop, brought)) return { results: brought };
      step(0, 1); // After a Cancel, the draft may be another's.
      await workshop.library.holdOnly([]);
      workshop.maker.ask("start", { text: "" });
      return openBrought(workshop, brought, step, false);
    });
    if (opened?.results) await this.openBook().take(opened.results);
    else if (opened?.isInDraft) this.openEditor(undefined, opened);
    else this.status.textContent = opened?.news ?? "";
  }

  private openBook(): BookDialog {
    this.book = new BookDialog(this.workshop, (deck) => this.use(deck, "play"));
    return this.book;
  }

  private async keepLinked(text: string): Promise<void> {
    const deck = this.workshop.maker.ask("load", { name: "" }, { deck: text });
    const { title } = await keepDeck(this.workshop, deck, { isCopied: true });
    this.status.textContent = tr("“%1” is in My Decks.", title);
  }

  private async save(write: (step: Step) => Promise<string>): Promise<void> {
    this.status.textContent = (await attempt(this.workshop, tr("Saving"), write)) ?? "";
  }

  private async offerMore(deck: Entry): Promise<void> {
    const { workshop } = this;
    const actions: [string, () => unknown][] = [
      [tr("Print the Cards"), () => print(workshop, deck)],
      [tr("Save as a Deck File"), () => this.save((step) => saveDeck(workshop, deck, step))],
      [tr("Join with Other Decks"), () => this.offerJoining(deck)],
      [tr("Delete"), () => this.remove(deck)],
    ];
    const labels = actions.map(([label]) => label);
    actions[await ask(workshop, deck.title, "", labels)]?.[1]();
  }

  private async offerJoining(first: Entry): Promise<void> {
    const { workshop } = this;
    const decks = (await workshop.library.entries()).filter(isDeck).reverse();
    const chosen = new Set([first.key]);
    const boxes = decks.map(({ key, title }) =>
      checkbox(title, chosen.has(key), (isOn) => (isOn ? chosen.add(key) : chosen.delete(key))),
    );
    const body = [note(tr("You get a new deck with the pairs of all that you tick.")), ...boxes];
    const dialog = openDialog(tr("Join with Other Decks"), workshop.game.send, body, [
      submitButton(tr("Join")),
    ]);
    dialog.addEventListener("submit", async () => {
      const ids = decks.filter(({ key }) => chosen.has(key)).map(idOf);
      if (ids.length < 2) return;
      const deck = workshop.maker.ask("join", { ids }, deckTexts(decks));
      const { title } = await keepDeck(workshop, deck, {});
      this.status.textContent = tr("“%1” is in My Decks.", title);
    });
  }

  private async remove({ key, title, text }: Entry): Promise<void> {
    const question = tr("Delete “%1” for good?", title);
    if ((await ask(this.workshop, title, question, [tr("Delete")])) < 0) return;
    await this.workshop.library.change((entries) =>
      entries.filter((entry) => entry.key !== key || entry.text !== text),
    );
    this.status.textContent = tr("Deleted: %1", title);
  }
}
