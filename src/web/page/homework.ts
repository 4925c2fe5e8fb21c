// What a homework page has beside the game: the pupil, their words, and where their rounds go.

import { opener } from "./bars";
import { field, note, openDialog, submitButton, table } from "./dialog";
import { button, element } from "./dom";
import type { Engine } from "./engine";
import { handIn } from "./hand_in";
import { tr } from "./language";
import type { Tell } from "./notices";
import type { Platform } from "./scorm";
import type { Store } from "./store";
import type { Learning, Send } from "./types";

const longestName = 60;

export class Homework {
  private pupil = "";

  constructor(
    private readonly title: string,
    private readonly engine: Engine,
    private readonly store: Store,
    private readonly platform: Platform | undefined,
    private readonly send: Send,
    private readonly tell: Tell,
  ) {}

  begin(): void {
    if (!this.platform) {
      for (const type of ["storage", "focus"]) addEventListener(type, () => this.followOtherTabs());
      this.askName();
      return;
    }
    this.pupil = this.platform.pupil();
    const [digest, copy] = [this.platform.digest(), this.platform.copy().digest];
    this.send({ do: "learn", digest, copy });
    if (copy && copy !== digest) this.report();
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
    const result = this.engine.ask("result", {
      name: this.pupil,
      rounds: this.store.readRounds(this.pupil),
    });
    void handIn(this.pupil, this.title, result, this.send);
  }

  keep({ lacksSome, round, reports }: Learning): void {
    if (lacksSome)
      this.tell("rounds", tr("Some of your earlier rounds could not be read, and do not count."));
    if (round) this.store.writeRound(this.pupil, round.id, round.text);
    if (reports) this.report();
  }

  private report(): void {
    const report = this.engine.ask("report", { copy: this.platform?.copy().digest ?? "" });
    if (report) this.platform?.report(report);
  }

  private followOtherTabs(): void {
    if (this.pupil) this.send({ do: "rounds", rounds: this.store.readRounds(this.pupil) });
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
    const kept = note(tr("Your progress is kept under this name, on this device."));
    const body = [field(tr("Your name"), name), kept];
    const dialog = openDialog(this.title, this.send, body, [submitButton(tr("Start"))]);
    name.focus();
    name.select();
    dialog.addEventListener("submit", () => {
      this.pupil = name.value.replace(/\s+/g, " ").trim();
      this.tell("rounds");
      this.store.write("pupil", this.pupil);
      this.send({ do: "learn", rounds: this.store.readRounds(this.pupil) });
    });
    dialog.addEventListener("close", () => this.pupil || this.askName());
  }

  private showProgress(): void {
    const { known, today, words } = this.engine.ask("progress");
    const heads = [tr("First card"), tr("Second card"), tr("State")];
    const change = button(tr("Someone Else"), () => {
      dialog.addEventListener("close", () => this.askName());
      dialog.close();
    });
    const dialog: HTMLDialogElement = openDialog(
      this.pupil || this.title,
      this.send,
      [element("p", {}, element("b", {}, known), element("br"), today), table(heads, words)],
      [...(this.platform ? [] : [change]), submitButton(tr("Done"))],
    );
  }
}
