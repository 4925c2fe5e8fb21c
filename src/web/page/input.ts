// Reports presses, moves, lifts and keys to the engine, and keeps what it takes from the browser.

import type { Pointer, Send, Target, View } from "./types";

const targets = new WeakMap<Element, Target>();
let controls = 0;

/** Says what an element is to the engine. Any other button is a control. */
export function asTarget<Made extends Element>(
  made: Made,
  kind: Target["kind"],
  index = ++controls,
): Made {
  targets.set(made, { kind, index });
  return made;
}

export function targetOf(node: EventTarget | null): Target {
  const element = node instanceof Element ? node : undefined;
  const control =
    element?.closest("label") ?? element?.closest("button, summary, input, select, dialog");
  if (!control) return { kind: "background", index: 0 };
  if (!targets.has(control)) asTarget(control, control.closest("dialog") ? "dialog" : "control");
  return targets.get(control) as Target;
}

export function isSame(one: Target | undefined, other: Target): boolean {
  return one?.kind === other.kind && one.index === other.index;
}

function pointerOf(event: PointerEvent): Pointer {
  // A pen that hovers is a mouse.
  const isFinger =
    event.pointerType === "touch" ||
    (event.pointerType === "pen" && (event.buttons > 0 || event.button >= 0));
  // A finger's later events all go to what it began on.
  const under =
    isFinger && event.type !== "pointerdown"
      ? document.elementFromPoint(event.x, event.y)
      : event.target;
  return {
    kind: isFinger ? "finger" : event.button > 0 ? "other-button" : "mouse",
    target: targetOf(under),
    x: Math.round(event.x),
    y: Math.round(event.y),
    time: Math.round(event.timeStamp),
    id: event.pointerId,
    isPrimary: event.isPrimary,
  };
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

function listen<Type extends keyof WindowEventMap>(
  type: Type,
  hear: (event: WindowEventMap[Type]) => unknown,
): void {
  addEventListener(type, hear, { capture: true, passive: false });
}

function listenToPointers(send: Send, latest: () => View): void {
  /** The browser makes a click of it afterwards, for whatever lies under the finger by then. */
  let press: { target: Target; isTaken: boolean } | undefined;
  listen("pointerdown", (event) => {
    const pointer = pointerOf(event);
    press = {
      target: pointer.target,
      isTaken: send({ do: "press", ...pointer })?.isTaken === true,
    };
  });
  listen("pointermove", (event) => {
    if (event.buttons || latest().pace.dwell) send({ do: "move", ...pointerOf(event) });
  });
  listen("pointerout", (event) => {
    if (event.pointerType === "mouse" && !event.relatedTarget && latest().resting)
      send({ do: "move", ...pointerOf(event), target: targetOf(null) });
  });
  listen("pointercancel", (event) => send({ do: "cancel", ...pointerOf(event) }));
  listen("pointerup", (event) => {
    const isTaken = send({ do: "lift", ...pointerOf(event) })?.isTaken === true;
    if (press) press.isTaken = isTaken;
  });
  const isStray = (event: MouseEvent): boolean =>
    press !== undefined &&
    event.detail > 0 &&
    (press.isTaken || !isSame(press.target, targetOf(event.target)));
  listen("mousedown", (event) => isStray(event) && swallow(event));
  listen("click", (event) => {
    const target = targetOf(event.target);
    if (isStray(event)) swallow(event);
    else if (target.kind === "card" || target.kind === "answer") send({ do: "activate", target });
    press = undefined; // A screen reader sends only a click.
  });
  listen("contextmenu", (event) => {
    const { kind } = targetOf(event.target);
    if (kind === "card" || (kind !== "dialog" && (latest().isSimple || latest().scans)))
      event.preventDefault();
  });
}

function listenToKeys(send: Send): void {
  let isTaken = false;
  listen("keydown", (event) => {
    const { key = "", ctrlKey: withControl, repeat: isRepeat } = event; // Autofill names no key.
    const name = key.length === 1 ? key.toLowerCase() : key;
    const withAlt = event.altKey || event.metaKey;
    const target = targetOf(event.target);
    isTaken = send({ do: "key", name, target, withControl, withAlt, isRepeat })?.isTaken === true;
    if (isTaken) swallow(event);
  });
  // Space presses whatever button has the focus when it comes up.
  listen("keyup", (event) => isTaken && swallow(event));
  listen("focusin", (event) => send({ do: "focus", target: targetOf(event.target) }));
}

export function listenToInput(send: Send, latest: () => View): void {
  listenToPointers(send, latest);
  listenToKeys(send);
}
