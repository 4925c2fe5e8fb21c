// The editor's two columns. Only the rows near the screen exist, so that any number stays quick.

import { ascending } from "../page/dialog";
import { element, setAttribute } from "../page/dom";
import { tr } from "../page/language";
import { icon, smallTool } from "./parts";
import type { Cell, DraftView, SideView } from "./types";
import type { Workshop } from "./workshop";

/** So many rows before and after the first in sight. */
const reach = 100;

/** A field has only one line. */
const lineEnd = "↵";

export interface RowActions {
  type(cell: Cell, text: string): void;
  more(row: number): void;
}

export function sideName(side: number): string {
  return side === 0 ? tr("First card") : tr("Second card");
}

function cellName({ row, side }: Cell): string {
  const number = String(row + 1);
  return side === 0 ? tr("Pair %1, first card", number) : tr("Pair %1, second card", number);
}

class CellView {
  readonly holder = element("div", { class: "cell" });
  readonly field: HTMLInputElement;
  private media = "";

  constructor(
    private readonly workshop: Workshop,
    readonly cell: Cell,
    actions: RowActions,
  ) {
    this.field = element("input", {
      type: "text",
      "aria-label": cellName(cell),
      maxlength: workshop.maker.limits.cardText,
      autocomplete: "off",
      autocapitalize: "none",
      autocorrect: "off", // It would turn a foreign word into one of the phone's language.
      enterkeyhint: "enter",
      dir: "auto",
    });
    this.field.addEventListener("input", () =>
      actions.type(cell, this.field.value.replaceAll(lineEnd, "\n")),
    );
    this.holder.append(this.field);
  }

  show(side: SideView, language: string, isTyping: boolean): void {
    const { field, holder } = this;
    const words = side.words.replaceAll("\n", lineEnd);
    if (field.value !== words && !(isTyping && field === document.activeElement))
      field.value = words;
    const held = [side.picture && tr("With a picture"), side.sound && tr("With a sound")];
    setAttribute(field, "aria-description", held.filter(Boolean).join(", ") || undefined);
    const hint =
      side.picture || side.sound ? tr("Name") : this.cell.row === 0 && sideName(this.cell.side);
    setAttribute(field, "placeholder", hint);
    setAttribute(field, "lang", language || undefined);
    setAttribute(holder, "data-missing", side.isMissing);
    setAttribute(holder, "data-unshown", !side.showsWords);
    if (this.media === side.picture + side.sound) return;
    this.media = side.picture + side.sound;
    while (holder.firstChild !== field) holder.firstChild?.remove();
    if (side.picture) field.before(this.workshop.game.picture(side.picture));
    if (side.sound) field.before(icon("sound"));
  }
}

export class PairRows {
  readonly list = element("div", { class: "pairs" });
  private readonly rows = new Map<number, { holder: HTMLElement; cells: CellView[] }>();
  private view!: DraftView;
  private first = 0;

  constructor(
    private readonly workshop: Workshop,
    private readonly actions: RowActions,
  ) {}

  show(view: DraftView, isTyping = false): void {
    this.view = view;
    this.list.style.setProperty("--rows", String(view.size + 1));
    setAttribute(this.list, "data-pictures", view.hasPictures);
    this.first = this.firstInSight();
    this.render(this.cellOf(document.activeElement)?.row, isTyping);
  }

  followScroll(): void {
    if (Math.abs(this.firstInSight() - this.first) > reach / 3) this.show(this.view, true);
  }

  cellOf(target: EventTarget | null): Cell | undefined {
    const cells = [...this.rows.values()].flatMap((row) => row.cells);
    return cells.find(({ holder }) => target instanceof Node && holder.contains(target))?.cell;
  }

  focus({ row, side }: Cell): void {
    const index = Math.max(Math.min(row, this.view.size), 0);
    if (!this.rows.has(index)) this.render(index, false);
    const field = this.rows.get(index)?.cells[side]?.field;
    field?.focus();
    field?.select();
  }

  focusButton(row: number): void {
    this.rows.get(row)?.holder.querySelector("button")?.focus();
  }

  private firstInSight(): number {
    const { top, height } = this.list.getBoundingClientRect();
    return top < 0 ? Math.floor((-top / height) * (this.view.size + 1)) : 0;
  }

  /** The `kept` row stays, wherever it is. */
  private render(kept: number | undefined, isTyping: boolean): void {
    const near = Array.from({ length: 2 * reach }, (_, index) => this.first - reach + index);
    const wanted = ascending([...near, kept ?? 0]).filter(
      (row) => row >= 0 && row <= this.view.size,
    );
    for (const [index, { holder }] of this.rows) {
      if (wanted.includes(index)) continue;
      holder.remove();
      this.rows.delete(index);
    }
    let before: HTMLElement | undefined;
    for (const [at, sides] of this.workshop.maker.ask("rows", { rows: wanted }).entries()) {
      const index = wanted[at] as number;
      const row = this.rows.get(index) ?? this.addRow(index, before);
      for (const [side, shown] of sides.entries())
        row.cells[side]?.show(shown, this.view.voices[side]?.language ?? "", isTyping);
      before = row.holder;
    }
  }

  private addRow(row: number, before?: HTMLElement): { holder: HTMLElement; cells: CellView[] } {
    const cells = [0, 1].map((side) => new CellView(this.workshop, { row, side }, this.actions));
    const label = tr("More for pair %1", String(row + 1));
    const more = smallTool(label, "more", () => this.actions.more(row));
    const holder = element("div", { class: "pair" }, ...cells.map((cell) => cell.holder), more);
    holder.style.setProperty("--row", String(row));
    if (before) before.after(holder);
    else this.list.prepend(holder);
    this.rows.set(row, { holder, cells });
    return { holder, cells };
  }
}
