// Settings, and how to play.

import { ascending, checkbox, field, folded, note, openDialog, select } from "./dialog";
import { element, setAttribute, setStill } from "./dom";
import { seconds, tr } from "./language";
import type { Pace, Send, Settings } from "./types";
import { holdZoom } from "./zoom";

type Change = (changes: Settings) => void;
type Flag = "reduceMotion" | "showNames" | "simple" | "twoSwitches";
type Wait = "missTime" | "firstLook" | "holdOff" | "dwell" | "scanStep";

export function applyLooks({ table, reduceMotion, simple }: Settings): void {
  setAttribute(document.documentElement, "data-table", table || undefined);
  setStill(reduceMotion === true);
  setAttribute(document.body, "data-simple", simple === true);
  holdZoom(simple === true);
}

function help(): HTMLElement {
  const paragraphs = [
    tr(
      "Turn two cards. If they match, you have found a pair. If not, they turn back, so remember where they were. Find every pair to win.",
    ),
    tr(
      "With a keyboard, the arrow keys move, and Space or Enter turns a card. H gives a hint. J says the row, K the score and L the last guess.",
    ),
    tr(
      "This page is the whole game. It sends nothing anywhere, and keeps your games only in this browser.",
    ),
  ];
  return folded(tr("How to play"), ...paragraphs.map((text) => element("p", {}, text)));
}

export function openSettings(
  settings: Settings,
  pace: Pace,
  wayOut: string,
  change: Change,
  send: Send,
): void {
  const choice = <Value>(label: string, key: keyof Settings, list: [Value, string][]): Node => {
    const chosen = { table: "", ...settings, ...pace }[key] as Value;
    const control = select(list, chosen, (value) => change({ [key]: value }));
    return field(label, control);
  };
  const wait = (label: string, key: Wait, offered: number[]): Node => {
    const times = ascending([...offered.map((time) => time * 1000), pace[key]]);
    const list = times.map((time): [number, string] => [time, time ? seconds(time) : tr("Off")]);
    return choice(label, key, list);
  };
  const flag = (label: string, key: Flag): Node =>
    checkbox(label, settings[key] === true, (checked) => change({ [key]: checked }));
  const tables: [string, string][] = [
    ["", tr("Same as the system")],
    ["felt", tr("Green felt")],
    ["light", tr("Light")],
    ["dark", tr("Dark")],
    ["high-contrast", tr("High contrast")],
  ];
  const missEnds: [string, string][] = [
    ["timer", tr("When the time is up")],
    ["timer-or-pick", tr("When the time is up, or I pick a card")],
    ["pick", tr("Only when I pick a card")],
  ];
  const body = [
    checkbox(tr("Sounds"), !settings.silent, (checked) => change({ silent: !checked })),
    choice(tr("Table"), "table", tables),
    wait(tr("Time for a miss"), "missTime", [0.5, 1, 1.5, 2, 3, 5, 10]),
    choice(tr("A miss turns back"), "missEnd", missEnds),
    wait(tr("First look at all cards"), "firstLook", [0, 3, 5, 10, 20]),
    flag(tr("Names under pictures"), "showNames"),
    flag(tr("Reduce motion"), "reduceMotion"),
    flag(tr("Simple mode"), "simple"),
    note(wayOut),
    folded(
      tr("Switches, and unsteady hands"),
      wait(tr("Light each row and card for"), "scanStep", [0, 0.7, 1, 1.5, 2, 3, 5]),
      note(tr("Space, Enter or any click picks what is lit.")),
      flag(tr("Two switches, with no timer"), "twoSwitches"),
      note(tr("Space or a right click moves the light, and Enter or a click picks.")),
      wait(tr("Pick by resting the pointer for"), "dwell", [0, 0.7, 1, 1.5, 2, 3]),
      wait(tr("After a pick, ignore others for"), "holdOff", [0, 0.3, 0.5, 1, 2]),
    ),
    help(),
  ];
  openDialog(tr("Settings"), send, body);
}
