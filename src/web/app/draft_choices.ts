// What the editor offers above its pairs: how a list is read, and the languages of the sides.

import { checkbox, field, folded, group, note, option, select } from "../page/dialog";
import { button, element } from "../page/dom";
import { tr } from "../page/language";
import { sideName } from "./pair_rows";
import { warning } from "./parts";
import type { Choices, DraftView, Edit, ListOptions, Reading, Requests } from "./types";

export type Choose = (choice: Requests["choose"][0]) => void;

const usualLanguages =
  "ar bg ca cs cy da de el en es et fa fi fr ga he hi hr hu id it ja ko la lt lv nb nl pl pt ro ru sk sl sr sv th tr uk vi zh";

function columnChoices({ columns, columnStarts, used }: Reading, choose: Choose): Node[] {
  if (columns.length <= 2 || !used.columns) return [];
  return [0, 1].map((side) => {
    const options = columns.map((name, index) =>
      option(
        `column ${side}`,
        used.columns?.[side] === index + 1,
        () => choose({ side, column: index + 1 }),
        element("bdi", {}, name || columnStarts[index] || String(index + 1)),
      ),
    );
    return group(sideName(side), "options columns", ...options);
  });
}

function listChoices(reading: Reading, choose: Choose, edit: (edit: Edit) => void): Node[] {
  const { used, separator, rowSeparator: rows } = reading;
  const list = (label: string, key: keyof ListOptions, choices: Choices, chosen = ""): Node[] => {
    const change = (value: string): void => choose({ change: { [key]: value } });
    return choices.length > 1 ? [field(label, select(choices, chosen, change))] : [];
  };
  const sheets: Choices = reading.sheets.map((name) => [name, name]);
  const encodings: Choices = reading.encodings.map(([name, word]) => [name, `${word} (${name})`]);
  const hasHeader = checkbox(tr("The first row is a header"), used.header === true, (header) =>
    choose({ change: { header } }),
  );
  return [
    button(tr("Swap the Sides"), () => edit({ kind: "swap" })),
    hasHeader,
    ...list(tr("Sheet or table"), "sheet", sheets, used.sheet),
    ...list(tr("Between the sides"), "separator", separator?.choices ?? [], separator?.used),
    ...list(tr("Between the pairs"), "rowSeparator", rows?.choices ?? [], rows?.used),
    ...list(tr("Encoding"), "encoding", encodings, used.encoding),
  ];
}

function voiceChoices({ voices }: DraftView, edit: (edit: Edit) => void): Node[] {
  const names = new Intl.DisplayNames(document.documentElement.lang, { type: "language" });
  const nameOf = (tag: string): string =>
    /^[a-z]{2,3}(-[A-Z]{2})?$/.test(tag) ? (names.of(tag) ?? tag) : tag;
  return voices.map(({ language: text, readAloud: isOn }, side) => {
    const change: Edit = { kind: "voice", cell: { row: 0, side }, text, isOn };
    const tags = new Set([...usualLanguages.split(" "), text].filter(Boolean));
    const choices: Choices = [...tags].map((tag) => [tag, nameOf(tag)]);
    choices.sort((one, other) => one[1].localeCompare(other[1])).unshift(["", tr("Not set")]);
    const language = select(choices, text, (tag) => edit({ ...change, text: tag }));
    const aloud = checkbox(tr("Read aloud"), isOn, (isOn) => edit({ ...change, isOn }));
    return group(sideName(side), "", field(tr("Language"), language), aloud);
  });
}

export class DraftChoices {
  readonly holder = element("div", { class: "draft-choices" });
  private shown = "";

  constructor(private readonly edit: (edit: Edit) => void) {}

  /** Only a list whose source is at hand can be read in another way, by `choose`. */
  show(view: DraftView, reading: Reading, choose?: Choose): void {
    const shown = JSON.stringify([view.voices, view.usesCaptions, reading, Boolean(choose)]);
    if (shown === this.shown) return;
    this.shown = shown;
    const captions = checkbox(
      tr("Pair each photo with its name"),
      view.usesCaptions === true,
      (isOn) => this.edit({ kind: "captions", isOn }),
    );
    const skips = reading.skips.map(note);
    const languages = folded(tr("Languages")); // Naming them all is slow, and seldom needed.
    const list = (): void => languages.append(...voiceChoices(view, this.edit));
    if (this.holder.lastElementChild?.querySelector("select")) list();
    else languages.addEventListener("click", list, { once: true });
    this.replace([
      ...reading.doubts.map(warning),
      ...(choose ? columnChoices(reading, choose) : []),
      view.usesCaptions !== null && captions,
      choose !== undefined &&
        folded(tr("How the list is read"), ...listChoices(reading, choose, this.edit)),
      skips.length > 0 && folded(tr("What was skipped"), ...skips),
      languages,
    ]);
  }

  /** What was unfolded stays so, and the focus stays on the control of the same name. */
  private replace(parts: (Node | false)[]): void {
    const { holder } = this;
    const controls = (): HTMLElement[] => [
      ...holder.querySelectorAll<HTMLElement>("input, select, button"),
    ];
    const nameOf = (control: Element): string =>
      [
        control.closest("fieldset")?.firstChild,
        control.closest("label")?.firstChild,
        control.closest(".option, button"),
      ]
        .map((part) => part?.textContent)
        .join();
    const focused = controls()
      .filter((each) => each === document.activeElement)
      .map(nameOf);
    const titleOf = (details: Element): unknown => details.firstChild?.textContent;
    const unfolded = [...holder.querySelectorAll("details[open]")].map(titleOf);
    holder.replaceChildren(...parts.filter((part) => part !== false));
    for (const details of holder.querySelectorAll("details"))
      details.open = unfolded.includes(titleOf(details));
    controls()
      .find((control) => focused.includes(nameOf(control)))
      ?.focus();
  }
}
