// What the dialogs are made of.

import { type Child, closeButton, element } from "./dom";
import { tr } from "./language";
import type { Send } from "./types";

/** The game is paused while it is open. Its `kind` is a class for the style sheet. */
export function openDialog(
  title: string,
  send: Send,
  body: Child[],
  footer = [submitButton(tr("Done"))],
  kind?: string,
): HTMLDialogElement {
  const close = closeButton(tr("Close"), () => dialog.close());
  // Orca slips into a heading or a control without a word, but names a group that gets the focus.
  const named = { role: "group", "aria-label": title, tabindex: -1, autofocus: true };
  const head = element("div", { class: "dialog-head" }, element("h2", {}, title), close);
  const content = element("div", { class: "dialog-body", ...named }, ...body);
  const foot = element("div", { class: "dialog-foot" }, ...footer);
  const form = element("form", { method: "dialog" }, head, content, foot);
  // A sandboxed frame may allow no forms, so this one is submitted by hand.
  const submit = (event: Event): void => {
    event.preventDefault(); // A key would go on to press whatever gets the focus.
    const submitted = new Event("submit", { bubbles: true, cancelable: true });
    if (form.reportValidity() && form.dispatchEvent(submitted)) dialog.close();
  };
  foot.querySelector("button:not([type])")?.addEventListener("click", submit);
  content.addEventListener("keypress", (event) => {
    if (event.key === "Enter" && event.target === content) submit(event);
  });
  const dialog: HTMLDialogElement = element("dialog", { class: kind, "aria-label": title }, form);
  dialog.addEventListener("close", () => {
    dialog.remove();
    const below = [...document.querySelectorAll<HTMLElement>("dialog[open] .dialog-body")].at(-1);
    if (document.activeElement === document.body) below?.focus(); // What had opened it is gone.
    send({ do: "dialog", isOn: below !== undefined });
  });
  send({ do: "dialog", isOn: true });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function submitButton(label: string, kind = "primary"): HTMLElement {
  return element("button", { class: `button ${kind}` }, label);
}

export function fileButton(
  attributes: { accept?: string; capture?: string; multiple?: boolean },
  take: (files: File[]) => void,
  ...face: Child[]
): HTMLElement {
  const input = element("input", { type: "file", ...attributes });
  input.addEventListener("change", () => {
    const files = [...(input.files ?? [])];
    input.value = ""; // The same file may be chosen again.
    if (files.length > 0) take(files);
  });
  return element("label", { class: "button" }, ...face, input);
}

export function statusLine(): HTMLElement {
  return element("p", { class: "status", role: "status" });
}

export function toolbar(...tools: Child[]): HTMLElement {
  return element("div", { class: "toolbar" }, ...tools);
}

export function group(title: string, kind: string, ...children: Child[]): HTMLElement {
  const content = element("div", { class: kind }, ...children);
  return element("fieldset", {}, element("legend", {}, title), content);
}

export function folded(title: string, ...children: Child[]): HTMLElement {
  const details = element("details", {}, element("summary", {}, title), ...children);
  details.addEventListener("toggle", () => details.scrollIntoView({ block: "nearest" }));
  return details;
}

export function note(text: string): HTMLElement {
  return element("p", { class: "note" }, text);
}

export function table(heads: string[], rows: Child[][]): HTMLElement {
  const head = element("tr", {}, ...heads.map((text) => element("th", { scope: "col" }, text)));
  const made = element("table", { class: "progress", tabindex: 0 }, head);
  for (const cells of rows)
    made.append(element("tr", {}, ...cells.map((cell) => element("td", { dir: "auto" }, cell))));
  return made;
}

export function field(label: string, control: HTMLElement): HTMLElement {
  return element("label", { class: "field" }, element("span", {}, label), control);
}

export function checkbox(
  label: string,
  checked: boolean,
  change: (isOn: boolean) => void,
): HTMLElement {
  const box = element("input", { type: "checkbox", checked });
  box.addEventListener("change", () => change(box.checked));
  return field(label, box);
}

/** A radio button that looks like a button or a tile. */
export function option(
  name: string,
  checked: boolean,
  choose: () => void,
  ...face: (Node | string)[]
): HTMLElement {
  const radio = element("input", { type: "radio", name, checked });
  radio.addEventListener("change", choose);
  return element("label", { class: "option" }, radio, element("span", {}, ...face));
}

/** Each number once. */
export function ascending(numbers: number[]): number[] {
  return [...new Set(numbers)].sort((one, other) => one - other);
}

export function select<Value>(
  choices: [Value, string][],
  chosen: Value,
  change: (value: Value) => void,
): HTMLElement {
  const options = choices.map(([value, label]) =>
    element("option", { selected: value === chosen }, label),
  );
  const list = element("select", {}, ...options);
  list.addEventListener("change", () => change(choices[list.selectedIndex]?.[0] ?? chosen));
  return list;
}
