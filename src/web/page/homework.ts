// What a homework page has beside the game: the pupil, their words, and where their rounds go.

import { opener } from "./bars";
import {
  field,
  fileButton,
  folded,
  note,
  openDialog,
  statusLine,
  submitButton,
  table,
} from "./dialog";
import { button, type Child, element } from "./dom";
import type { Engine } from "./engine";
import { handIn, ownerOf } from "./hand_in";
import { tr } from "./language";
import type { Tell } from "./notices";
import type { Platform } from "./scorm";
import type { Store } from "./store";
import type { Content, Learning, Send } from "./types";

const longestName = 60;

export class Homework {
  /** Says whose turn it is. */
  readonly strip = element("p", { class: "pupil" });
  private readonly title: string;
  private pupil = "";

  constructor(
    private readonly content: Content,
    private readonly engine: Engine,
    private readonly store: Store,
    private readonly platform: Platform | undefined,
    private readonly send: Send,
    private readonly tell: Tell,
  ) {
    this.title = content.decks[0]?.title ?? "";
    if (!platform) store.tellLoss = (isFull): void => this.tellLoss(isFull);
  }

  begin(): void {
    if (!this.platform) {
      for (const type of ["storage", "focus"]) addEventListener(type, () => this.followOtherTabs());
      addEventListener("dragover", (event) => event.preventDefault());
      addEventListener("drop", (event) => this.takeBack(event, event.dataTransfer));
      addEventListener("paste", (event) => this.takeBack(event, event.clipboardData));
      this.askName();
      return;
    }
    this.pupil = this.platform.pupil();
    const [digest, copy] = [this.platform.digest(), this.platform.copy().digest];
    this.send({ do: "learn", digest, copy });
    this.tell("message", [this.content.start.message, this.due()].join(" ").trim());
    if (copy) this.report();
  }

  /** A platform needs no Hand In, since it is told after each guess. */
  tools(): HTMLElement[] {
    const progress = opener(tr("Progress"), () => this.showProgress(), "words");
    return this.platform
      ? [progress]
      : [progress, opener(tr("Hand In"), () => this.handIn(), "send")];
  }

  handIn(): void {
    this.followOtherTabs();
    const { pupil: name, store } = this;
    const own = { name, device: store.deviceOf(name), rounds: store.readRounds(name) };
    const result = this.engine.ask("result", { ...own, due: this.content.start.due });
    void handIn(name, this.title, result, this.send);
  }

  keep({ lacksSome, round, reports }: Learning): void {
    if (lacksSome)
      this.tell("rounds", tr("Some of your earlier rounds could not be read, and do not count."));
    if (round) this.store.writeRound(this.pupil, round);
    if (reports) this.report();
  }

  private report(): void {
    const { digest: copy = "", best = 0 } = this.platform?.copy() ?? {};
    const report = this.engine.ask("report", { copy, best });
    if (report) this.platform?.report(report);
  }

  private followOtherTabs(): void {
    if (this.pupil) this.send({ do: "rounds", rounds: this.store.readRounds(this.pupil) });
  }

  private due(): string {
    const { due } = this.content.start;
    const style = { weekday: "long", day: "numeric", month: "long", timeZone: "UTC" } as const;
    const date = due && new Date(due).toLocaleDateString(document.documentElement.lang, style);
    return date ? tr("Due: %1.", date) : "";
  }

  private assignment(): Child[] {
    const { message } = this.content.start;
    return [
      message && element("blockquote", { dir: "auto" }, message),
      element("p", {}, this.due()),
    ];
  }

  private start(pupil: string): void {
    this.pupil = pupil.replace(/\s+/g, " ").trim();
    this.tell("rounds");
    this.store.write("pupil", this.pupil);
    const turn = element("b", { dir: "auto" }, tr("%1's turn", this.pupil));
    this.strip.replaceChildren(
      turn,
      button(tr("Someone Else"), () => this.askName()),
    );
    this.send({ do: "learn", rounds: this.store.readRounds(this.pupil) });
  }

  private askName(): void {
    const name = element("input", {
      value: this.pupil ? "" : this.store.read("pupil"),
      required: true,
      pattern: ".*\\S.*",
      maxlength: longestName,
      autocomplete: "off",
      dir: "auto",
    });
    const body = [
      ...this.assignment(),
      field(tr("Your name"), name),
      note(tr("Your progress is kept under this name, on this device.")),
      folded(
        tr("Lost your progress?"),
        note(tr("Open or paste a result that you have handed in.")),
        fileButton({}, async ([file]) => this.bringBack(await file?.text()), tr("Open My Result")),
      ),
      statusLine(),
    ];
    const dialog = openDialog(this.title, this.send, body, [submitButton(tr("Start"))]);
    name.focus();
    name.select();
    dialog.addEventListener("submit", () => this.start(name.value));
    dialog.addEventListener("close", () => this.pupil || this.askName());
  }

  private async takeBack(event: Event, data: DataTransfer | null): Promise<void> {
    const [file, text] = [data?.files[0], data?.getData("text/plain")];
    if (!file && !/-result]|#result-/.test(text ?? "")) return;
    event.preventDefault();
    await this.bringBack(file ? await file.text() : text);
  }

  private async bringBack(text = ""): Promise<void> {
    const owner = await ownerOf(text, this.engine);
    const problem = tr("That is no result, or it is cut short.");
    const dialog = document.querySelector<HTMLDialogElement>("dialog[open]");
    if (owner) {
      this.start(this.store.restoreRounds(owner));
      dialog?.close();
    } else if (dialog) {
      dialog.querySelector(".status")?.replaceChildren(problem);
    } else {
      this.tell("rounds", problem);
    }
  }

  private showProgress(): void {
    const { known, today, words } = this.engine.ask("progress");
    const heads = [tr("First card"), tr("Second card"), tr("State")];
    const summary = element("p", {}, element("b", {}, known), element("br"), today);
    openDialog(this.pupil || this.title, this.send, [
      summary,
      ...this.assignment(),
      table(heads, words),
    ]);
  }

  private tellLoss(isFull: boolean): void {
    const text = isFull
      ? tr(
          "This browser's storage is full, so your progress will be lost when you leave. Hand in first, or make room.",
        )
      : tr(
          "This browser lets the page store nothing, so your progress will be lost when you leave. Hand in first.",
        );
    const remedy = isFull ? button(tr("Make Room"), () => this.offerRoom()) : undefined;
    this.tell("storage", text, { remedy });
  }

  private offerRoom(): void {
    const choices = this.store.holdingsBeside(this.pupil).map((holding) => {
      const { pupil } = holding;
      const label = pupil
        ? tr("Delete the progress of %1", pupil)
        : tr("Delete the games of other pages");
      return button(label, () => {
        this.store.remove(holding);
        dialog.close();
      });
    });
    const advice =
      choices.length > 0
        ? tr("What you delete is gone for good.")
        : tr(
            "Nothing here is Card Match's to delete. Hand in, clear this site's data in the browser's settings, and then open your result here.",
          );
    const body = [note(advice), element("div", { class: "answers" }, ...choices)];
    const dialog: HTMLDialogElement = openDialog(tr("Make Room"), this.send, body);
  }
}
