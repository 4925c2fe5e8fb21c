// The winning message. It takes the place of the buttons and covers no card. Once it is closed, its
// first button stays.

import { button, closeButton, element, reducesMotion, setAttribute, setText } from "./dom";
import { asTarget, isSame } from "./input";
import type { Answer, View } from "./types";

const icons = { again: "again", larger: "larger", reward: "games", "hand-in": "send" } as const;

function buttonFor({ index, kind, label }: Answer): HTMLElement {
  const made = kind === "close" ? closeButton(label) : button(label, undefined, icons[kind]);
  made.classList.toggle("primary", kind === "again");
  return asTarget(made, "answer", index);
}

function throwConfetti(): void {
  const sky = element("div", { class: "confetti", "aria-hidden": "true" });
  const flights = Array.from({ length: 60 }, (_, index) => {
    const piece = sky.appendChild(element("i"));
    piece.style.background = ["#ffc53d", "#ff6b8b", "#6fd0ff", "#ffc53d", "#fff"][index % 5] ?? "";
    const across = (index % 2 ? 1 : -1) * Math.random() * 52;
    const spin = (Math.random() - 0.5) * 1400;
    const at = (share: number, up: number): string =>
      `translate(${across * share}vw, ${-up}vh) rotate(${spin * share}deg)`;
    return piece.animate(
      [
        { transform: at(0, 0), easing: "cubic-bezier(.1, .8, .4, 1)" },
        {
          transform: at(0.75, 50 + Math.random() * 50),
          offset: 0.35,
          easing: "cubic-bezier(.5, 0, .9, .7)",
        },
        { transform: at(1.1, 0) },
      ],
      { duration: 1900 + Math.random() * 700, delay: Math.random() * 250 },
    ).finished;
  });
  document.body.append(sky);
  void Promise.allSettled(flights).then(() => sky.remove());
}

/** A right-to-left name would take the number after it along. */
function withNameIsolated(line: string, names: string[]): (Node | string)[] {
  const name = names.find((each) => line.startsWith(each));
  return name ? [element("bdi", {}, name), line.slice(name.length)] : [line];
}

export class Result {
  readonly panel = element("section", { class: "result", hidden: true });
  private readonly notes = element("p", { class: "notes" });
  private buttons = new Map<number, HTMLElement>();
  private shown = "";

  show(view: View): void {
    const { answers, outcome, showsMessage } = view;
    const shown = answers.map(({ kind }) => kind).join() + showsMessage;
    if (shown !== this.shown) this.build(view);
    this.shown = shown;
    setText(this.notes, outcome?.notes.join(" ") ?? "");
    setAttribute(this.panel, "data-waiting", !view.takesAnswers);
    for (const { index, isLit } of answers) {
      const made = this.button(index) as HTMLElement;
      setAttribute(made, "data-lit", isLit);
      setAttribute(made, "data-resting", isSame(view.resting, { kind: "answer", index }));
    }
    if (view.isWon && !reducesMotion()) throwConfetti();
  }

  button(answer: number): HTMLElement | undefined {
    return this.buttons.get(answer);
  }

  private build({ answers, outcome, seats, showsMessage }: View): void {
    this.buttons = new Map(answers.map((answer) => [answer.index, buttonFor(answer)]));
    const choices = [...this.buttons.values()];
    const close = answers.at(-1)?.kind === "close" ? choices.splice(-1) : [];
    const names = seats.map(({ name }) => name);
    const lines = outcome?.details.map((line) =>
      element("span", {}, ...withNameIsolated(line, names)),
    );
    const headline = element("h2", {}, outcome?.headline);
    const details = element("p", { class: "details" }, ...(lines ?? []));
    this.panel.replaceChildren(element("div", { class: "choices" }, ...choices), ...close);
    if (showsMessage) this.panel.prepend(element("div", {}, headline, details, this.notes));
    this.panel.hidden = !outcome;
    this.panel.className = showsMessage ? "result" : "next";
    setAttribute(this.panel, "aria-label", outcome?.headline);
    setAttribute(document.body, "data-result", showsMessage);
  }
}
