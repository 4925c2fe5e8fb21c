// The editor: a view of the maker's draft.

import { broughtBy } from "../page/app_loader";
import { field, openDialog, statusLine, toolbar } from "../page/dialog";
import { button, element, setText } from "../page/dom";
import { tr } from "../page/language";
import type { Brought } from "../page/types";
import { type Choose, DraftChoices } from "./draft_choices";
import { DraftKeeper } from "./draft_keeper";
import type { Entry } from "./library";
import type { ListSource } from "./list_source";
import { holdFile, kindOf } from "./media";
import { addMedia, isText, type Opened, openBrought, pasteTool } from "./opening";
import { openPairDialog } from "./pair_dialog";
import { PairRows } from "./pair_rows";
import { ask, attempt, fileTool, smallTool, warning } from "./parts";
import { record } from "./sounds";
import type { Cell, Edit } from "./types";
import { type Step, storageWarning, type Workshop } from "./workshop";

export type Purpose = "play" | "share";

export class Editor {
  readonly dialog: HTMLDialogElement;
  private readonly title = element("input", { type: "text", autocomplete: "off", dir: "auto" });
  private readonly status = statusLine();
  private readonly storage = warning("");
  private readonly undo = smallTool(tr("Undo"), "undo", () => this.edit({ kind: "undo" }));
  private readonly redo = smallTool(tr("Redo"), "redo", () => this.edit({ kind: "redo" }));
  private readonly choices = new DraftChoices((edit) => this.edit(edit));
  private readonly rows: PairRows;
  private readonly keeper: DraftKeeper;
  private source: ListSource | undefined;
  private isKeeping = false;

  /** The maker has the draft already. It is `from` that entry, or was just `opened`. */
  constructor(
    private readonly workshop: Workshop,
    from: Entry | undefined,
    private readonly kept: (deck: Entry, purpose: Purpose) => void,
    opened?: Opened,
  ) {
    this.keeper = new DraftKeeper(workshop, from);
    this.rows = new PairRows(workshop, {
      type: (cell, text) => this.edit({ kind: "type", cell, text }),
      more: (row) => this.offerMore(row),
    });
    const play = button(tr("Keep and Play"), () => this.keep("play"), undefined, "primary");
    const { isNew, size } = workshop.maker.ask("view");
    const title = field(tr("Title"), this.title);
    const tools = toolbar(
      pasteTool(workshop, this.take),
      fileTool(tr("Open File"), "open", { multiple: true }, this.take),
      fileTool(tr("Photos"), "photo", { accept: "image/*", multiple: true }, this.take),
      fileTool(tr("Camera"), "camera", { accept: "image/*", capture: "environment" }, this.take),
    );
    this.dialog = openDialog(
      isNew ? tr("New Deck") : tr("Edit Deck"),
      workshop.game.send,
      [this.storage, title, tools, this.choices.holder, this.status, this.rows.list],
      [button(tr("Keep and Share"), () => this.keep("share")), play],
      "editor",
    );
    this.dialog.querySelector(".close")?.before(this.undo, this.redo);
    this.listen();
    if (opened) this.follow(opened);
    else this.show();
    // A phone's keyboard would hide the other ways to begin.
    if (size === 0 && matchMedia("(pointer: fine)").matches) this.rows.focus({ row: 0, side: 0 });
  }

  /** Shows what was just put into the draft. Once the editor is closed, the draft is another's. */
  private follow({ source, news }: Opened): void {
    if (!this.dialog.open) return;
    this.source = source ?? this.source;
    this.keeper.noteChange(this.show(news));
  }

  readonly take = (brought: Brought): Promise<void> =>
    this.add((step) => openBrought(this.workshop, brought, step, true));

  showStorage(): void {
    setText(this.storage, storageWarning(this.workshop.library));
  }

  private offerMore(row: number): void {
    openPairDialog(this.workshop, row, {
      edit: (edit, after) => {
        this.edit(edit);
        this.rows.focusButton(after);
      },
      attach: (files, cell) => this.add((step) => addMedia(this.workshop, files, step, cell)),
      record: (cell) => this.record(cell),
    });
  }

  private listen(): void {
    const { dialog, rows, keeper, title } = this;
    title.addEventListener("input", () => this.edit({ kind: "title", text: title.value }));
    dialog.addEventListener("submit", (event) => event.preventDefault());
    dialog.addEventListener("keydown", (event) => {
      if (!event.isComposing && this.pressKey(event)) event.preventDefault();
    });
    dialog.addEventListener("paste", (event) =>
      this.paste(event, broughtBy(event.clipboardData as DataTransfer)),
    );
    dialog.addEventListener("beforeinput", (event) => {
      // A phone's keyboard types what it offers from the clipboard.
      if (event.data) this.paste(event, { text: event.data, html: "", files: [] });
    });
    dialog.addEventListener("scroll", () => rows.followScroll(), { capture: true });
    document.addEventListener("visibilitychange", keeper.flush);
    dialog.addEventListener("close", () => {
      document.removeEventListener("visibilitychange", keeper.flush);
      keeper.flush();
    });
  }

  /** Whether the key was taken. */
  private pressKey({ key, target, ctrlKey, metaKey, shiftKey }: KeyboardEvent): boolean {
    const cell = this.rows.cellOf(target);
    const command = ctrlKey || metaKey ? key.toLowerCase() : "";
    if (command === "z" || command === "y") {
      const changed = this.edit({ kind: command === "y" || shiftKey ? "redo" : "undo" });
      if (changed && cell && changed.row !== cell.row) this.rows.focus(changed);
    } else if (command === "enter") {
      void this.keep("play");
    } else if (key === "Enter" && (cell || target === this.title)) {
      const next = cell && this.workshop.maker.ask("edit", { kind: "enter", cell });
      this.rows.focus(next ?? { row: 0, side: 0 });
    } else if (cell && (key === "ArrowUp" || key === "ArrowDown")) {
      this.rows.focus({ ...cell, row: cell.row + (key === "ArrowUp" ? -1 : 1) });
    } else {
      return false;
    }
    return true;
  }

  /** A few words go into their field. More fill the cells from there on, or are read as a list. */
  private paste(event: Event, brought: Brought): void {
    const { workshop } = this;
    const { text, html, files } = brought;
    const cell = this.rows.cellOf(event.target);
    if (isText(brought) && event.target instanceof HTMLInputElement && !/[\t\n]/.test(text.trim()))
      return;
    event.preventDefault();
    const isFirst = workshop.maker.ask("view").size === 0 && cell?.side === 0;
    if (cell && isText(brought) && !isFirst)
      this.follow({ news: workshop.maker.ask("paste", { cell, text, html }) });
    else if (cell && !isText(brought) && files.every((file) => kindOf(workshop, file) !== "other"))
      void this.add((step) => addMedia(workshop, files, step, cell));
    else void this.take(brought);
  }

  private edit(edit: Edit): Cell | null {
    const changed = this.workshop.maker.ask("edit", edit);
    this.keeper.noteChange(this.show("", edit.kind === "type" || edit.kind === "title"));
    return changed;
  }

  private async add(work: (step: Step) => Promise<Opened>): Promise<void> {
    this.follow((await attempt(this.workshop, tr("Adding to the deck"), work)) ?? {});
  }

  private readonly choose: Choose = (choice) =>
    this.add(async (step) => {
      await this.source?.read(step, this.workshop.maker.ask("choose", choice), true);
      return {};
    });

  private async record(cell: Cell): Promise<void> {
    const { workshop } = this;
    const wav = await record(workshop).catch(async ({ message }: Error) => {
      await ask(workshop, tr("Record"), message, []);
    });
    if (!wav || !this.dialog.open) return; // The browser may have asked for permission first.
    const file = { name: "", isSound: true, prepared: await holdFile(workshop, wav, "wav", wav) };
    this.follow({ news: workshop.maker.ask("files", { files: [file], cell }) });
  }

  /** Returns the number of rows. */
  private show(news = "", isTyping = false): number {
    const { maker } = this.workshop;
    const view = maker.ask("view");
    if (!isTyping) this.title.value = view.title;
    this.title.placeholder = view.usualTitle;
    this.undo.ariaDisabled = String(!view.canUndo); // If it were disabled, it would drop the focus.
    this.redo.ariaDisabled = String(!view.canRedo);
    // A count that changed with each first letter would interrupt a screen reader.
    this.status.ariaLive = isTyping ? "off" : "polite";
    setText(this.status, `${news} ${view.summary}`.trim());
    if (!isTyping) this.choices.show(view, maker.ask("reading"), this.source && this.choose);
    this.rows.show(view, isTyping);
    this.showStorage();
    return view.size;
  }

  private async keep(purpose: Purpose): Promise<void> {
    if (this.isKeeping) return;
    this.isKeeping = true;
    const keeping = this.workshop.maker.ask("keeping");
    if (keeping.obstacle) await ask(this.workshop, keeping.deck.title, keeping.obstacle, []);
    const deck = keeping.obstacle ? undefined : await this.keeper.keep(keeping);
    this.isKeeping = false;
    if (deck) {
      this.dialog.close();
      this.kept(deck, purpose);
    } else if (keeping.unfinishedAt) {
      this.rows.focus(keeping.unfinishedAt);
    }
  }
}
