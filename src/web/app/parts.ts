// The controls and small dialogs that the app is made of.

import { fileButton, openDialog, submitButton } from "../page/dialog";
import { button, drawnIcon, element, icons as gameIcons } from "../page/dom";
import { saveAs } from "../page/files";
import { tr } from "../page/language";
import type { Brought } from "../page/types";
import { Refusal } from "./maker";
import type { Step, Workshop } from "./workshop";

// Strokes on a square of 24.
const icons = {
  ...gameIcons,
  add: "M12 5v14M5 12h14",
  open: "M3 19V5h6l2 2.5h10V19z",
  paste: "M8 5H5v16h14V5h-3M8 3h8v4H8zM9 12h6M9 16h6",
  photo: "M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5M16 9h.01",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM12 10a3 3 0 1 0 .01 0z",
  microphone: "M9 6a3 3 0 0 1 6 0v5a3 3 0 0 1-6 0zM6 11a6 6 0 0 0 12 0M12 17v4",
  undo: "M8 4L4 8l4 4M4 8h10a5.5 5.5 0 0 1 0 11H9",
  redo: "M16 4l4 4-4 4M20 8H10a5.5 5.5 0 0 0 0 11h5",
  edit: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  more: "M12 4.5a.7 .7 0 1 0 .01 0zM12 11.3a.7 .7 0 1 0 .01 0zM12 18.1a.7 .7 0 1 0 .01 0z",
  book: "M5 4h14v16H5zM9 4v16M12 9h4M12 13h4",
  back: "M14 5l-7 7 7 7",
  remove: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
};

type Icon = keyof typeof icons;

/** A dialog for work that is over sooner would only flash, in milliseconds. */
const showsProgressAfter = 200;

export function icon(name: Icon): SVGElement {
  return drawnIcon(icons[name], name);
}

export function tool(label: string, name: Icon, action: () => void): HTMLButtonElement {
  const made = button(label, action);
  made.prepend(icon(name));
  return made;
}

/** A button that shows only its picture. */
export function smallTool(label: string, name: Icon, action: () => void): HTMLButtonElement {
  const attributes = { type: "button", class: "button small", title: label, "aria-label": label };
  const made = element("button", attributes, icon(name));
  made.addEventListener("click", action);
  return made;
}

export function fileTool(
  label: string,
  name: Icon,
  attributes: { accept?: string; capture?: string; multiple?: boolean },
  take: (brought: Brought) => unknown,
): HTMLElement {
  const open = (files: File[]): unknown => take({ text: "", html: "", files });
  return fileButton(attributes, open, icon(name), element("span", {}, label));
}

export function warning(text: string): HTMLElement {
  return element("p", { class: "warning", dir: "auto" }, text);
}

/** A small dialog with one button, which closes it. */
export function openQuestion(
  { game }: Workshop,
  title: string,
  body: Node[],
  leave: string,
): HTMLDialogElement {
  return openDialog(title, game.send, body, [submitButton(leave, "")], "question");
}

/** Gives its return value. */
export function closed(dialog: HTMLDialogElement): Promise<string> {
  return new Promise((done) => dialog.addEventListener("close", () => done(dialog.returnValue)));
}

/** Gives the index of the answer, or -1 if the dialog was closed. */
export function ask(
  workshop: Workshop,
  title: string,
  question: string,
  answers: string[],
): Promise<number> {
  const choices = answers.map((label, index) => button(label, () => dialog.close(String(index))));
  const text = element("p", { role: "alert", dir: "auto" }, question);
  const list = element("div", { class: "answers" }, ...choices);
  const leave = answers.length > 0 ? tr("Cancel") : tr("OK");
  const dialog: HTMLDialogElement = openQuestion(workshop, title, [text, list], leave);
  return closed(dialog).then((answer) => Number(answer || -1));
}

export class Cancelled extends Error {}

/** Runs work with a dialog for its progress, and tells a refusal. Nothing unless it succeeds. */
export async function attempt<Value>(
  workshop: Workshop,
  title: string,
  work: (step: Step) => Promise<Value>,
): Promise<Value | undefined> {
  const bar = element("progress", { "aria-label": title });
  let dialog: HTMLDialogElement | undefined;
  const timer = setInterval(() => {
    if (dialog || document.querySelector(".question")) return; // The work is waiting for an answer.
    dialog = openQuestion(workshop, title, [bar], tr("Cancel"));
  }, showsProgressAfter);
  const step: Step = (done, all) => {
    if (dialog?.open === false) throw new Cancelled();
    Object.assign(bar, { max: all, value: done });
  };
  try {
    return await work(step).finally(() => {
      clearInterval(timer);
      dialog?.close();
    });
  } catch (error) {
    if (error instanceof Cancelled) return undefined;
    const failure = tr("That did not work (%1).", String(error));
    await ask(workshop, title, error instanceof Refusal ? error.message : failure, []);
    return undefined;
  }
}

/** Returns what to tell the user. */
export function download({ maker }: Workshop, content: BlobPart, wantedName: string): string {
  return saveAs(content, maker.ask("file", { name: wantedName }).portable);
}

export function megabytes(bytes: number): string {
  const style = { style: "unit", unit: "megabyte", maximumFractionDigits: 1 } as const;
  return (bytes / 1e6).toLocaleString(document.documentElement.lang, style);
}
