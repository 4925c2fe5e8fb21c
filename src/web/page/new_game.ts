// New Game: a tile for each game and deck, a few sizes, and who plays.

import type { Art } from "./art";
import {
  ascending,
  checkbox,
  field,
  folded,
  group,
  note,
  openDialog,
  option,
  select,
  submitButton,
  table,
} from "./dialog";
import { button, element, seatIcon, setAttribute } from "./dom";
import type { Engine } from "./engine";
import { tr } from "./language";
import type { Choice, Menu, Pace, Player, Request, Send, Settings, Source } from "./types";

const person = "human";

function tile(source: Source, art: Art): Node[] {
  const cards = source.sample.map((face) =>
    element("span", { class: "sample" }, art.face(face, false)),
  );
  return [
    element("span", { class: "samples", "aria-hidden": "true" }, ...cards),
    element("bdi", {}, source.title),
  ];
}

function numbers(name: string, all: number[], chosen: number, pick: (one: number) => void): Node[] {
  return all.map((one) => option(name, one === chosen, () => pick(one), String(one)));
}

function sourceAndSize(menu: Menu, choice: Choice, art: Art): Node[] {
  const sizes = group(tr("Pairs"), "options");
  const goal = note("");
  const offer = (source: Source, pairs: number): void => {
    Object.assign(choice, { source: source.id, pairs });
    goal.textContent = source.goal;
    const counts = ascending([...source.sizes, source.usual, pairs]);
    const pick = (count: number): unknown => Object.assign(choice, { pairs: count });
    sizes.lastElementChild?.replaceChildren(...numbers("pairs", counts, pairs, pick));
  };
  const tiles = menu.sources.map((source) => {
    const isChosen = source.id === choice.source;
    if (isChosen) offer(source, choice.pairs);
    return option("source", isChosen, () => offer(source, source.usual), ...tile(source, art));
  });
  return tiles.length > 1 ? [group(tr("Game"), "tiles", ...tiles), goal, sizes] : [sizes];
}

function seatRow(menu: Menu, player: Player, seat: number, color: Node): HTMLElement {
  const label = menu.seats[seat] ?? "";
  const name = element("input", {
    value: player.name,
    maxlength: menu.longestName,
    placeholder: tr("Name"),
    "aria-label": tr("Name of player %1", String(seat + 1)),
    autocomplete: "off",
    dir: "auto",
    hidden: player.kind !== person,
  });
  name.addEventListener("input", () => Object.assign(player, { name: name.value.trim() }));
  const levels = menu.levels.map(({ kind, title, manner }): [string, string] => [
    kind,
    `${title}: ${manner}`,
  ]);
  const kind = select([[person, tr("Person")], ...levels], player.kind, (chosen) => {
    player.kind = chosen;
    name.hidden = chosen !== person;
  });
  kind.setAttribute("aria-label", label);
  const helper = checkbox(tr("Helper"), player.helper === true, (isOn) =>
    Object.assign(player, { helper: isOn }),
  );
  const row = { class: "seat-row", role: "group", "aria-label": tr("Seat %1", String(seat + 1)) };
  return element("div", row, color, kind, name, helper);
}

function whoPlays(menu: Menu, choice: Choice, engine: Engine): Node[] {
  const everyone = menu.players;
  const colors = everyone.map((_, seat) => button("", () => showColors(seat)));
  const showColors = (changing?: number): void => {
    const seated = engine.ask("colors", { players: choice.players, changing });
    for (const [seat, { name, title, shade }] of seated.entries()) {
      if (seat === changing) Object.assign(everyone[seat] ?? {}, { color: name });
      colors[seat]?.replaceChildren(seatIcon(seat, shade));
      colors[seat]?.setAttribute("aria-label", tr("Color of player %1: %2", `${seat + 1}`, title));
    }
  };
  const rows = everyone.map((player, seat) => seatRow(menu, player, seat, colors[seat] as Node));
  const team = checkbox(tr("As a team: all win together"), choice.team, (isOn) =>
    Object.assign(choice, { team: isOn }),
  );
  const seat = (count: number): void => {
    choice.players = everyone.slice(0, count);
    const isSolo = count === 1 && everyone[0]?.kind === person;
    for (const [index, row] of rows.entries()) row.hidden = index >= count;
    rows[0]?.toggleAttribute("data-solo", isSolo);
    team.hidden = count === 1;
    showColors();
    rows[count - 1]?.scrollIntoView({ block: "nearest" });
  };
  seat(choice.players.length);
  const counts = rows.map((_, index) => index + 1);
  const options = numbers("players", counts, choice.players.length, seat);
  return [
    group(tr("Players"), "options", ...options),
    ...rows,
    note(tr("A helper points to cards that were shown before, until its player is well ahead.")),
    team,
  ];
}

export function openNewGame(
  engine: Engine,
  pace: Pace,
  art: Art,
  change: (changes: Settings) => void,
  send: Send,
): void {
  const menu = engine.ask("menu");
  const { deal: present, ...rest } = menu.choice;
  const choice: Choice = rest;
  const deal = element("input", {
    type: "number",
    min: 1,
    max: menu.highestDeal,
    placeholder: tr("Random"),
  });
  const more = folded(
    tr("Deal number and house rule"),
    field(tr("Deal number"), deal),
    note(tr("The cards on the table are deal %1.", String(present))),
    checkbox(tr("A match earns another turn"), choice.matchEarnsTurn, (matchEarnsTurn) =>
      Object.assign(choice, { matchEarnsTurn }),
    ),
  );
  deal.addEventListener("invalid", () => more.setAttribute("open", ""));
  const leave = (request: Request) => (): void => {
    dialog.close();
    send(request);
  };
  const daily = ({ title, streak, choice }: NonNullable<Menu["daily"]>): Node => {
    const label = [title, streak].filter(Boolean).join(" · ");
    return button(label, leave({ do: "start", choice }), undefined, "daily");
  };
  const records = menu.records.map(({ title, best }) => [title, String(best)]);
  const resumers = menu.unfinished.map(({ id, title }) =>
    button(title, leave({ do: "resume", id })),
  );
  const changes: Settings = {};
  const flag = (label: string, key: "showNumbers" | "showLabels" | "differentBacks"): HTMLElement =>
    checkbox(label, pace[key], (isOn) => Object.assign(changes, { [key]: isOn }));
  const numbering = tr("Number the cards, and type a number to turn one");
  const ownOptions = more.appendChild(flag(numbering, "showLabels"));
  const classOptions = folded(
    tr("In front of a class"),
    flag(numbering, "showNumbers"),
    flag(tr("Different backs for a deck's two sides"), "differentBacks"),
    note(tr("A game with different backs counts as helped, and sets no record.")),
  );
  setAttribute(classOptions, "open", pace.showNumbers || pace.differentBacks);
  let wasDeck: boolean | undefined;
  const offerClassOptions = (): void => {
    const isDeck = menu.sources.find(({ id }) => id === choice.source)?.isDeck;
    // A lesson's options do not follow into a card game.
    const ticked = wasDeck && !isDeck ? classOptions.querySelectorAll<HTMLElement>(":checked") : [];
    wasDeck = isDeck;
    for (const box of ticked) box.click();
    classOptions.hidden = !isDeck && choice.players.length === 1;
    ownOptions.hidden = !classOptions.hidden;
  };
  offerClassOptions();
  const body = [
    ...sourceAndSize(menu, choice, art),
    checkbox(tr("Face up: no memory needed"), choice.faceUp, (faceUp) =>
      Object.assign(choice, { faceUp }),
    ),
    ...whoPlays(menu, choice, engine),
    classOptions,
    menu.daily && daily(menu.daily),
    more,
    records.length > 0 &&
      folded(tr("My records"), table([tr("Board"), tr("Fewest guesses")], records)),
    resumers.length > 0 && folded(tr("Continue an unfinished game"), ...resumers.reverse()),
  ];
  const dialog: HTMLDialogElement = openDialog(tr("New Game"), send, body, [
    submitButton(tr("Play")),
  ]);
  dialog.addEventListener("change", offerClassOptions);
  dialog.addEventListener("submit", () => {
    if (Object.keys(changes).length > 0) change(changes);
    send({ do: "start", choice: deal.value ? { ...choice, deal: deal.valueAsNumber } : choice });
  });
}
