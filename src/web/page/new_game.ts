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
import { button, element, seatIcon } from "./dom";
import { tr } from "./language";
import type { Choice, Menu, Player, Request, Send, Source } from "./types";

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

function seatRow(menu: Menu, player: Player, seat: number): HTMLElement {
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
  return element("div", { class: "seat-row" }, seatIcon(seat), kind, name);
}

function whoPlays(menu: Menu, choice: Choice): Node[] {
  const everyone = menu.players;
  const rows = everyone.map((player, seat) => seatRow(menu, player, seat));
  const seat = (count: number): void => {
    choice.players = everyone.slice(0, count);
    const isSolo = count === 1 && everyone[0]?.kind === person;
    for (const [index, row] of rows.entries()) row.hidden = index >= count || isSolo;
    rows[count - 1]?.scrollIntoView({ block: "nearest" });
  };
  seat(choice.players.length);
  const counts = rows.map((_, index) => index + 1);
  const options = numbers("players", counts, choice.players.length, seat);
  return [group(tr("Players"), "options", ...options), ...rows];
}

export function openNewGame(menu: Menu, art: Art, send: Send): void {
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
  const body = [
    ...sourceAndSize(menu, choice, art),
    ...whoPlays(menu, choice),
    menu.daily && daily(menu.daily),
    more,
    records.length > 0 &&
      folded(tr("My records"), table([tr("Board"), tr("Fewest guesses")], records)),
    resumers.length > 0 && folded(tr("Continue an unfinished game"), ...resumers.reverse()),
  ];
  const dialog: HTMLDialogElement = openDialog(tr("New Game"), send, body, [
    submitButton(tr("Play")),
  ]);
  dialog.addEventListener("submit", () => {
    send({ do: "start", choice: deal.value ? { ...choice, deal: deal.valueAsNumber } : choice });
  });
}
