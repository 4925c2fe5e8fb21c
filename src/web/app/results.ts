// Walks through what a teacher has brought, for the engine's Inbox.

import { tr } from "../page/language";
import type { Brought } from "../page/types";
import { Archive } from "./bytes";
import { backupEntry, deckEntry } from "./deck_files";
import { kindOf } from "./media";
import type { Step, Workshop } from "./workshop";

/** A document in an archive is the deepest that a platform gives. */
const deepest = 2;

type Found = [name: string, content: ArrayBuffer | string, fault?: "large" | "damaged"];

async function* textsIn(workshop: Workshop, file: File, depth = 0): AsyncGenerator<Found> {
  const { maker } = workshop;
  const { resultBytes, bookBytes } = maker.limits;
  try {
    const archive = depth < deepest ? await Archive.open(file) : undefined;
    if (!archive) {
      yield file.size > bookBytes
        ? [file.name, "", "large"]
        : [file.name, await file.arrayBuffer()];
      return;
    }
    if (archive.names.includes(deckEntry) || archive.names.includes(backupEntry)) return;
    const { names, isDocument } = maker.ask("results", { entries: archive.names });
    const parts: ArrayBuffer[] = [];
    for (const name of names) {
      const bytes = await archive.read(name, resultBytes);
      if (!bytes) yield [`${file.name}/${name}`, "", "large"];
      else if (isDocument) parts.push(bytes);
      else yield* textsIn(workshop, new File([bytes], `${file.name}/${name}`), depth + 1);
    }
    if (isDocument) yield [file.name, await new Blob(parts).arrayBuffer()];
  } catch {
    yield [file.name, tr("it is damaged, or has a password"), "damaged"];
  }
}

async function* allTexts(
  workshop: Workshop,
  { text, html, files }: Brought,
): AsyncGenerator<Found> {
  // A link's address may be only in the HTML.
  if (text.trim() && (files.length === 0 || html))
    yield ["", html.includes("#result-") ? html : text];
  else for (const file of files) yield* textsIn(workshop, file);
}

/** A quick look, to tell results and class books from what a deck is made of. */
export async function areResults(workshop: Workshop, brought: Brought): Promise<boolean> {
  const files = brought.files.filter((file) => kindOf(workshop, file) === "other");
  let looksLeft = 8;
  for await (const [name, file] of allTexts(workshop, { ...brought, files })) {
    if (workshop.maker.ask("results", { name, how: "look" }, { file }).isMeant) return true;
    if (--looksLeft === 0) break;
  }
  return false;
}

export async function readResults(workshop: Workshop, brought: Brought, step: Step): Promise<void> {
  workshop.maker.ask("results", { name: "", how: "begin" }); // The last may have been cancelled.
  let done = 0;
  for await (const [name, file, fault] of allTexts(workshop, brought)) {
    step(done++, Math.max(brought.files.length, done + 1));
    workshop.maker.ask("results", { name, how: fault ?? "read" }, { file });
  }
}
