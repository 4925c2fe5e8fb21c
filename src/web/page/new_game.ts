// New Game: a tile for each game and deck, a few sizes, and who plays.

import type { Art } from "./art";
import {
  checkbox,
  field,
  folded,
  group,
  openDialog,
  option,
  select,
  submitButton,
  table,
} from "./dialog";
import { button, element, seatIcon } from "./dom";
import { tr } from "./language";
import type { Choice, Menu, Player, Send, Source } from "./types";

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

function sourceAndSize(menu: Menu, choice: Choice, art: Art): Node[] {
  const sizes = group(tr("Pairs"), "options");
  const goal = element("p", { class: "note" });
  const offer = (source: Source, pairs: number): void => {
    Object.assign(choice, { source: source.id, pairs });
    goal.textContent = source.goal;
    const counts = [...new Set([...source.sizes, source.usual, pairs])].sort((a, b) => a - b);
    sizes.lastElementChild?.replaceChildren(
      ...counts.map((count) =>
        option(
          "pairs",
          count === pairs,
          () => Object.assign(choice, { pairs: count }),
          String(count),
        ),
      ),
    );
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
  const counts = rows.map((_, index) =>
    option(
      "players",
      index + 1 === choice.players.length,
      () => seat(index + 1),
      String(index + 1),
    ),
  );
  return [group(tr("Players"), "options", ...counts), ...rows];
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
    element("p", { class: "note" }, tr("The cards on the table are deal %1.", String(present))),
    field(
      tr("A match earns another turn"),
      checkbox(choice.matchEarnsTurn, (matchEarnsTurn) =>
        Object.assign(choice, { matchEarnsTurn }),
      ),
    ),
  );
  deal.addEventListener("invalid", () => more.setAttribute("open", ""));
  const body = [...sourceAndSize(menu, choice, art), ...whoPlays(menu, choice), more];

  if (menu.daily) {
    const { title, streak, choice: daily } = menu.daily;
    const start = button([title, streak].filter(Boolean).join(" · "), () => {
      dialog.close();
      send({ do: "start", choice: daily });
    });
    start.classList.add("daily");
    body.splice(-1, 0, start);
  }
  const records = menu.records.map(({ title, best }) => [title, String(best)]);
  if (records.length > 0)
    body.push(folded(tr("My records"), table([tr("Board"), tr("Fewest guesses")], records)));

  const resumers = menu.unfinished.reverse().map(({ id, title }) =>
    button(title, () => {
      dialog.close();
      send({ do: "resume", id });
    }),
  );
  if (resumers.length > 0) body.push(folded(tr("Continue an unfinished game"), ...resumers));

  const dialog = openDialog(tr("New Game"), send, body, [submitButton(tr("Play"))]);
  dialog.addEventListener("submit", () => {
    send({ do: "start", choice: deal.value ? { ...choice, deal: deal.valueAsNumber } : choice });
  });
}
