// Other ways to play: one switch, a resting pointer, single keys, and the way out of simple mode.

import { setAttribute } from "./dom";
import type { Request, Send, View } from "./engine";

type PaceNow = () => View["pace"] | undefined;

const shortcuts: Record<string, Request> = {
  h: { do: "hint" },
  j: { do: "say-row" },
  k: { do: "say-score" },
  l: { do: "say-guess" },
};

function isIn(event: Event, selector: string): boolean {
  return event.target instanceof Element && event.target.closest(selector) !== null;
}

/** The dialogs, and the buttons that open them, stay as they are for whoever sets the game up. */
export function listenToSwitch(pace: PaceNow, send: Send): void {
  const press = (event: Event): void => {
    const isKey = event instanceof KeyboardEvent;
    const isOther = isKey ? event.key !== " " && event.key !== "Enter" : !event.isTrusted;
    const exempt = `dialog, .close, ${isKey ? ".tools" : "[aria-haspopup]"}`;
    if (!pace()?.scanStep || isOther || isIn(event, exempt)) return;
    const isPutAway =
      document.querySelector("[data-won]") && !document.body.hasAttribute("data-result");
    event.preventDefault();
    event.stopPropagation();
    if (event.type === "pointerdown" || (isKey && event.type === "keydown" && !event.repeat))
      send({ do: isPutAway ? "again" : "switch" });
  };
  for (const type of ["pointerdown", "mousedown", "click", "contextmenu", "keydown", "keyup"]) {
    document.addEventListener(type, press, { capture: true });
  }
}

/**
 * A pointer has to come to a card or a button: one that appears under it is not picked. Its time
 * starts once the game takes picks, so call the result after each view.
 */
export function listenToRestingPointer(pace: PaceNow): () => void {
  let resting: HTMLElement | null = null;
  let pointer: PointerEvent | undefined;
  let pickedAt: PointerEvent | undefined;
  let isWaiting = false;
  let timer = 0;
  const stop = (): void => {
    clearTimeout(timer);
    isWaiting = false;
    resting?.removeAttribute("data-resting");
  };
  const restOn = (target: EventTarget | null): void => {
    const dwell = pace()?.dwell;
    const next =
      dwell && target instanceof Element
        ? target.closest<HTMLElement>(".place, .choices .button")
        : null;
    if (next === resting) return;
    stop();
    resting = next;
    if (!next) return;
    next.style.setProperty("--dwell", `${dwell}ms`);
    startTime();
  };
  const startTime = (): void => {
    const target = resting;
    isWaiting = Boolean(target?.closest("[data-waiting]"));
    if (!target || isWaiting) return;
    setAttribute(target, "data-resting", true);
    timer = setTimeout(() => {
      setAttribute(target, "data-resting", false);
      pickedAt = pointer;
      target.click();
    }, pace()?.dwell);
  };
  document.addEventListener("pointermove", (event) => {
    pointer = event;
    const tremor = pace()?.tremor ?? 0;
    if (pickedAt && Math.hypot(event.x - pickedAt.x, event.y - pickedAt.y) < tremor) return;
    pickedAt = undefined;
    restOn(event.pointerType === "touch" ? null : event.target);
  });
  document.documentElement.addEventListener("pointerleave", () => restOn(null));
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, stop, { capture: true });
  return () => isWaiting && startTime();
}

/** The keyboard's place is marked only for those who use it: beside a finger it would distract. */
export function listenToKeyboardUse(): void {
  for (const type of ["keydown", "pointerdown"]) {
    const note = (event: Event): void =>
      setAttribute(document.body, "data-keys", event instanceof KeyboardEvent && event.key);
    addEventListener(type, note, { capture: true });
  }
}

/** Whether someone has gone to the bar's buttons on purpose, which the switch's light must respect. */
export function hasTabbedToTools(): boolean {
  return document.body.dataset.keys === "Tab" && Boolean(document.activeElement?.closest(".tools"));
}

/** The arrows and Escape lead back from the buttons, and any key from nowhere. */
export function listenToWayBack(focusBoard: () => void): void {
  document.addEventListener("keydown", (event) => {
    const isLost = event.target === document.body && event.key !== "Tab";
    if (isLost || (isIn(event, ".tools") && /^(Arrow|Escape)/.test(event.key))) focusBoard();
  });
}

/** Single keys act only on the board, so that they never get in the way of typing or of speech input. */
export function listenToShortcuts(board: HTMLElement, send: Send): void {
  board.addEventListener("keydown", (event) => {
    const request = shortcuts[event.key.toLowerCase()];
    const isPlain = !event.ctrlKey && !event.altKey && !event.metaKey && !event.repeat;
    if (request && isPlain && !document.body.hasAttribute("data-simple")) send(request);
  });
}

/** Shift is allowed, since some layouts need it for their digits. */
export function listenToDigits(type: (digit: number) => void): void {
  document.addEventListener("keydown", (event) => {
    const isPlain = !event.ctrlKey && !event.altKey && !event.metaKey && !event.repeat;
    if (/^\d$/.test(event.key) && isPlain && !isIn(event, "dialog")) type(Number(event.key));
  });
}

export function listenToLeavingSimpleMode(pace: PaceNow, leave: () => void): void {
  let timer = 0;
  const isSimple = (): boolean => document.body.hasAttribute("data-simple");
  const hold = (event: PointerEvent): void => {
    clearTimeout(timer);
    const isInCorner = Math.max(event.clientX, event.clientY) < (pace()?.cornerSize ?? 0);
    if (event.type === "pointerdown" && isInCorner && isSimple())
      timer = setTimeout(leave, pace()?.longPress);
  };
  for (const type of ["pointerdown", "pointerup", "pointercancel"] as const) {
    addEventListener(type, hold, { capture: true });
  }
  addEventListener("contextmenu", (event) => isSimple() && event.preventDefault());
  addEventListener("keydown", (event) => {
    if (event.ctrlKey && event.key.toLowerCase() === "q" && isSimple()) {
      event.preventDefault();
      leave();
    }
  });
}
