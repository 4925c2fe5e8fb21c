// Finds out what was opened, dropped or pasted, and puts it where it belongs.

import { tr } from "../page/language";
import type { Brought } from "../page/types";
import { Archive } from "./bytes";
import { backupEntry, deckEntry, openDeck, restore } from "./deck_files";
import { ListSource } from "./list_source";
import { Refusal } from "./maker";
import { inParallel, kindOf, prepared, requireFewPictures } from "./media";
import { ask, tool } from "./parts";
import type { Cell } from "./types";
import type { Step, Workshop } from "./workshop";

export interface Opened {
  /** Whether the maker's draft was added to. */
  isInDraft?: boolean;
  /** The list that the draft now is. */
  source?: ListSource;
  /** It is for the class book. */
  results?: Brought;
  /** What else there is to say. */
  news?: string;
}

/** A word processor offers a picture of the table beside its text. */
export function isText({ text, html, files }: Brought): boolean {
  return files.length === 0 || (text.trim() !== "" && html.includes("<table"));
}

async function archiveOf(file: File): Promise<Archive | undefined> {
  const damaged = new Refusal(tr("%1 is damaged, or has a password.", file.name));
  const unreadable = new Refusal(
    tr("%1 cannot be read. If it is a folder, choose the files in it.", file.name),
  );
  const archive = await Archive.open(file).catch((error) =>
    Promise.reject(error instanceof DOMException ? unreadable : damaged),
  );
  if (!archive && /\.cm(deck|backup)$/i.test(file.name)) throw damaged;
  return archive;
}

/** They go down the column from the cell, or else become pairs of their own. */
export async function addMedia(
  workshop: Workshop,
  media: File[],
  step: Step,
  cell?: Cell,
): Promise<Opened> {
  requireFewPictures(workshop, media.length);
  const byName = new Intl.Collator(undefined, { numeric: true });
  media.sort((one, other) => byName.compare(one.name, other.name));
  const files = await inParallel(media, step, (file) => prepared(workshop, file));
  const problem = workshop.maker.ask("files", { files, cell });
  if (!files.some((file) => file.prepared)) throw new Refusal(problem);
  return { isInDraft: true, news: cell && problem };
}

/** While the draft is being edited, nothing may go to the library instead. */
export async function openBrought(
  workshop: Workshop,
  brought: Brought,
  step: Step,
  isEditing: boolean,
): Promise<Opened> {
  const opened: Opened = {};
  let namesFiles = false;
  const read = async (source: ListSource): Promise<void> => {
    if (await source.read(step)) opened.source = source;
    opened.isInDraft = true;
    namesFiles ||= source.namesFiles;
  };
  if (isText(brought)) {
    await read(new ListSource(workshop, { text: brought.text, html: brought.html }));
    return opened;
  }
  const others = brought.files.filter((file) => kindOf(workshop, file) === "other");
  const media = brought.files.filter((file) => !others.includes(file));
  const lists: [File, Archive | undefined][] = [];
  for (const file of others) {
    const archive = await archiveOf(file);
    const isBackup = archive?.names.includes(backupEntry);
    if (!archive || !(isBackup || archive.names.includes(deckEntry))) {
      lists.push([file, archive]);
    } else if (isEditing) {
      throw new Refusal(tr("Close the editor, and open %1 in My Decks.", file.name));
    } else if (isBackup && !workshop.content.offersGames) {
      // This page's engine has only the link's games, and so could not merge the app's.
      throw new Refusal(tr("Open %1 at the site's own address, not at a deck's link.", file.name));
    } else if (isBackup) {
      await restore(workshop, file, archive, step);
      opened.news = tr("All that %1 holds is here again.", file.name);
    } else {
      const { title } = await openDeck(workshop, file, archive, step);
      opened.news = tr("“%1” is in My Decks.", title);
    }
  }
  if (!isEditing) workshop.maker.ask("start", { text: "" }); // A backup's drafts pass through it.
  for (const [file, archive] of lists)
    await read(await ListSource.ofFile(workshop, file, archive, media, step));
  return media.length > 0 && !namesFiles
    ? { ...opened, ...(await addMedia(workshop, media, step)) }
    : opened;
}

async function clipboardContent(): Promise<Brought> {
  const [item] = (await navigator.clipboard?.read?.().catch(() => [])) ?? [];
  const part = async (type: string): Promise<Blob[]> =>
    item?.types.includes(type) ? [await item.getType(type)] : [];
  const text = await new Blob(await part("text/plain")).text();
  const html = await new Blob(await part("text/html")).text();
  const files = (await part("image/png")).map((picture) => new File([picture], "image.png"));
  return { text, html, files };
}

/** A phone has no keys for it, and its keyboard pastes only one line. */
export function pasteTool(workshop: Workshop, take: (brought: Brought) => unknown): HTMLElement {
  const made = tool(tr("Paste"), "paste", async () => {
    const brought = await clipboardContent();
    // While the browser asked for permission, the user may have gone on to other work.
    if (![...document.querySelectorAll("dialog[open]")].at(-1)?.contains(made)) return;
    if (brought.text || brought.html || brought.files.length > 0) return void take(brought);
    const advice = tr("Nothing could be pasted. Copy a list, and paste it into a card.");
    await ask(workshop, tr("Paste"), advice, []);
  });
  return made;
}
