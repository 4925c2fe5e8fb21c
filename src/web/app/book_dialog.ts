// Shows the pages of the class book.

import {
  field,
  openDialog,
  select,
  statusLine,
  submitButton,
  table,
  toolbar,
} from "../page/dialog";
import { button, element, setAttribute } from "../page/dom";
import { tr } from "../page/language";
import type { Brought } from "../page/types";
import { bookPage, useBook } from "./book_store";
import type { Entry } from "./library";
import { pasteTool } from "./opening";
import { ask, attempt, download, fileTool, smallTool, warning } from "./parts";
import { readResults } from "./results";
import type { BookAction, BookPage, BookPlace, BookUse } from "./types";
import { keepDeck, type Step, storageWarning, type Workshop } from "./workshop";

function controlFor({ value, hasLines, choices }: BookAction["fields"][number]): HTMLElement {
  if (choices.length > 0) return select(choices, value, () => undefined);
  const attributes = { required: true, dir: "auto", autocomplete: "off" };
  return hasLines
    ? element("textarea", { ...attributes, rows: 8 }, value)
    : element("input", { ...attributes, value });
}

export class BookDialog {
  readonly dialog: HTMLDialogElement;
  private readonly page = element("div");
  private readonly status = statusLine();
  private place: BookPlace = {};

  constructor(
    private readonly workshop: Workshop,
    private readonly play: (deck: Entry) => unknown,
  ) {
    const footer = [
      fileTool(tr("Add Results"), "open", { multiple: true }, this.take),
      pasteTool(workshop, this.take),
    ];
    this.dialog = openDialog(
      tr("Class Book"),
      workshop.game.send,
      [this.status, this.page],
      footer,
      "book",
    );
  }

  async show(place = this.place): Promise<void> {
    this.place = place;
    const page = await attempt(this.workshop, tr("Opening"), () => bookPage(this.workshop, place));
    if (page) this.draw(page);
  }

  readonly take = (brought: Brought): Promise<void> =>
    this.use({ receive: true }, (step) => readResults(this.workshop, brought, step));

  private draw({ title, summary, headings, rows, actions, back }: BookPage): void {
    const go = (place: BookPlace) => (): unknown => {
      this.status.textContent = "";
      return this.show(place);
    };
    const cells = rows.map(({ cells: [first = "", ...others], opens }) => [
      opens ? button(first, go(opens)) : first,
      ...others,
    ]);
    const grid = table(headings, cells);
    for (const [index, { standsOut }] of rows.entries())
      setAttribute(grid.children[index + 1] as Element, "data-stands-out", standsOut);
    const heading = element(
      "h3",
      { dir: "auto" },
      back ? smallTool(tr("Back"), "back", go(back)) : "",
      title,
    );
    const atStake = storageWarning(this.workshop.library);
    const named = {
      class: "answers",
      role: "group",
      "aria-label": `${title}. ${summary}`,
      tabindex: -1,
    };
    const content = element(
      "div",
      named,
      atStake && warning(atStake),
      heading,
      summary && element("p", { dir: "auto" }, summary),
      toolbar(...actions.map((action) => button(action.label, () => this.offer(action)))),
      rows.length > 0 && grid,
    );
    this.page.replaceChildren(content);
    content.focus({ preventScroll: true });
    this.status.parentElement?.scrollTo(0, 0);
  }

  private async offer(action: BookAction): Promise<void> {
    const { label, question, confirm, fields } = action;
    const title = label.replace("…", "");
    if (fields.length === 0) {
      if (!question || (await ask(this.workshop, title, question, [confirm])) === 0)
        await this.use({ action, answers: [] });
      return;
    }
    const controls = fields.map(controlFor) as (HTMLInputElement | HTMLSelectElement)[];
    const body = [
      element("p", { dir: "auto" }, question),
      ...controls.map((control, index) => field(fields[index]?.label ?? "", control)),
    ];
    const dialog = openDialog(title, this.workshop.game.send, body, [submitButton(confirm)]);
    dialog.addEventListener("submit", () => {
      const answers = controls.map((control, index) =>
        "selectedIndex" in control
          ? (fields[index]?.choices[control.selectedIndex]?.[0] ?? "")
          : control.value,
      );
      void this.use({ action, answers });
    });
  }

  private async use(use: BookUse, prepare?: (step: Step) => Promise<void>): Promise<void> {
    const { workshop } = this;
    const outcome = await attempt(workshop, tr("Class Book"), async (step) => {
      await prepare?.(step);
      return useBook(workshop, use);
    });
    const said = outcome?.messages ?? [];
    if (outcome?.fileName)
      said.push(download(workshop, workshop.maker.file(false), outcome.fileName));
    if (outcome?.deck) {
      const kept = await keepDeck(workshop, outcome.deck, {});
      this.dialog.close();
      this.play(kept);
      return;
    }
    await this.show(outcome?.place ?? this.place);
    this.status.textContent = said.join("\n");
  }
}
