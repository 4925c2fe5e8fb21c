// What can be done to one pair beyond typing: pictures, sounds, and its place.

import { group, openDialog } from "../page/dialog";
import { button } from "../page/dom";
import { tr } from "../page/language";
import { sideName } from "./pair_rows";
import { fileTool, tool } from "./parts";
import type { Cell, Edit, SideView } from "./types";
import type { Workshop } from "./workshop";

export interface PairActions {
  /** The pair is in that `row` afterwards. */
  edit(edit: Edit, row: number): void;
  attach(files: File[], cell: Cell): void;
  record(cell: Cell): void;
}

export function openPairDialog(workshop: Workshop, row: number, actions: PairActions): void {
  const { maker, game, library } = workshop;
  const { size } = maker.ask("view");
  /** The actions, once this dialog is out of their way. */
  const leave = (): PairActions => {
    dialog.close();
    return actions;
  };
  const edit = (label: string, change: Edit, after = row): HTMLElement =>
    button(label, () => leave().edit(change, after));
  const play = async (name: string): Promise<void> => {
    const sound = new Blob([(await library.file(name)) ?? ""], { type: "audio/wav" });
    await new Audio(URL.createObjectURL(sound)).play().catch(() => undefined);
  };

  const sideTools = ({ words, showsWords, picture, sound }: SideView, side: number): Node => {
    const cell = { row, side };
    const attach = ({ files }: { files: File[] }): void => leave().attach(files, cell);
    const wordsLabel = showsWords ? tr("Hide Words") : tr("Show Words");
    const tools = [
      fileTool(tr("Picture"), "photo", { accept: "image/*", multiple: true }, attach),
      fileTool(tr("Camera"), "camera", { accept: "image/*", capture: "environment" }, attach),
      tool(tr("Record"), "microphone", () => leave().record(cell)),
      fileTool(tr("Sound File"), "open", { accept: "audio/*", multiple: true }, attach),
      sound && tool(tr("Listen"), "sound", () => play(sound)),
      sound && edit(tr("Remove Sound"), { kind: "sound", cell }),
      picture && edit(tr("Remove Picture"), { kind: "picture", cell }),
      words && (picture || sound) && edit(wordsLabel, { kind: "words", cell, isOn: !showsWords }),
    ];
    const title = [sideName(side), words].filter(Boolean);
    return group(title.join(": "), "toolbar", ...tools);
  };

  const at = (index: number): Cell => ({ row: index, side: 0 });
  const placing = [
    edit(tr("Insert Above"), { kind: "insert", cell: at(row) }),
    row > 0 && edit(tr("Move Up"), { kind: "down", cell: at(row - 1) }, row - 1),
    row + 1 < size && edit(tr("Move Down"), { kind: "down", cell: at(row) }, row + 1),
    edit(tr("Delete Pair"), { kind: "delete", cell: at(row) }),
  ];
  const body = maker.ask("rows", { rows: [row] })[0]?.map(sideTools) ?? [];
  if (row < size) body.push(group(tr("The pair"), "toolbar", ...placing));
  const title = tr("Pair %1", String(row + 1));
  const dialog: HTMLDialogElement = openDialog(title, game.send, body);
}
