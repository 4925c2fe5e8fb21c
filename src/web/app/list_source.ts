// A list that was opened or pasted, which can be read again with other options.

import { bytesOf } from "../page/assets";
import { tr } from "../page/language";
import type { Archive } from "./bytes";
import type { Attachments } from "./maker";
import { inParallel, prepared, requireFewPictures } from "./media";
import { ask, Cancelled } from "./parts";
import type { Choices, List, ListOptions, PreparedFile, WantedFile } from "./types";
import type { Step, Workshop } from "./workshop";

/** The engine cannot wait for a part, so all that it may ask for are unpacked first. */
async function partsOf(archive: Archive, mostBytes: number, step: Step): Promise<Attachments> {
  const names = archive.names.filter((name) => /\.(xml|rels)$/i.test(name));
  names.sort((one, other) => archive.sizeOf(one) - archive.sizeOf(other));
  const parts: Attachments = {};
  let left = mostBytes;
  for (const [index, name] of names.entries()) {
    step(index, names.length);
    const bytes = await archive.read(name, left);
    if (bytes) parts[name] = bytes;
    left -= bytes?.byteLength ?? 0;
  }
  return parts;
}

export class ListSource {
  /** Whether it names any of those that were chosen with it. */
  namesFiles = false;
  private readonly files = new Map<string, PreparedFile>();

  constructor(
    private readonly workshop: Workshop,
    private readonly list: List,
    private readonly attachments: Attachments = {},
    private readonly beside: File[] = [],
    private readonly archive?: Archive,
  ) {}

  /** `beside` are the pictures and sounds that were chosen with it. */
  static async ofFile(
    workshop: Workshop,
    file: File,
    archive: Archive | undefined,
    beside: File[],
    step: Step,
  ): Promise<ListSource> {
    const { listBytes, unpackedBytes } = workshop.maker.limits;
    const attachments = archive
      ? await partsOf(archive, unpackedBytes, step)
      : { file: await file.slice(0, listBytes + 1).arrayBuffer() };
    const list = {
      name: file.name,
      entries: archive?.names,
      beside: beside.map(({ name }) => name),
    };
    return new ListSource(workshop, list, attachments, beside, archive);
  }

  /** Into the maker's draft. Returns whether that is now this list, and not only added to. */
  async read(step: Step, options: ListOptions = {}, isAgain = false): Promise<boolean> {
    const { maker } = this.workshop;
    const found = maker.ask("read", { ...this.list, options }, this.attachments);
    if (found.encodings.length > 0) {
      const encoding = await this.askEncoding(found.encodings);
      return this.read(step, { ...options, encoding }, isAgain);
    }
    const wanted = Object.entries(found.files).filter(([name]) => !this.files.has(name));
    this.namesFiles ||= wanted.some(([, file]) => file.beside);
    requireFewPictures(this.workshop, wanted.length / 2);
    await inParallel(wanted, step, async ([name, file]) =>
      this.files.set(name, { ...(await this.prepare(file)), soundBeside: file.soundBeside }),
    );
    step(1, 1);
    return maker.ask("cards", { files: Object.fromEntries(this.files), isAgain });
  }

  private async askEncoding(encodings: Choices): Promise<string> {
    const distinct = encodings.filter(
      ([name, word], index) =>
        !/^UTF|\ufffd/.test(name + word) &&
        encodings.findIndex((other) => other[1] === word) === index,
    );
    const question = tr("This file does not say how its letters are coded. Which looks right?");
    const answers = distinct.map(([name, word]) => `${word} (${name})`);
    const chosen = distinct[await ask(this.workshop, this.list.name ?? "", question, answers)];
    if (!chosen) throw new Cancelled();
    return chosen[0];
  }

  private async prepare(wanted: WantedFile): Promise<PreparedFile> {
    const { name } = wanted;
    const isBase64 = /^[\w+/\s]+[=\s]*$/.test(wanted.base64);
    const content =
      (isBase64 ? bytesOf(wanted.base64) : undefined) ??
      (await this.archive?.read(wanted.entry, this.workshop.maker.limits.unpackedBytes)) ??
      this.beside.find((file) => file.name === wanted.beside);
    return content
      ? prepared(this.workshop, new File([content], name), wanted)
      : { name, problem: tr("not found. Choose it together with the list") };
  }
}
