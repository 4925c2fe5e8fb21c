// The engine for making and sharing decks.

import { unpacked } from "../page/assets";
import { tr } from "../page/language";
import { Module } from "../page/module";
import { inflated } from "./bytes";
import { Documents, decoded, matches } from "./list_host";
import type { Limits, Requests } from "./types";

/** Something cannot be done. The message tells the user why. */
export class Refusal extends Error {}

export function tooNew(name: string): Refusal {
  return new Refusal(
    tr("%1 is from a newer version of Card Match. Update the game to open it.", name),
  );
}

/** What is too large or too binary for a request's JSON, by name. */
export type Attachments = Record<string, string | ArrayBuffer>;

/** Each text and each row of them ends in a code that is no character, and that texts lose. */
function framed(rows: string[][]): string {
  const ended = (text: string): string => `${text.replace(/[\ufffe\uffff]/g, "\ufffd")}\uffff`;
  return rows.map((row) => `${row.map(ended).join("")}\ufffe`).join("");
}

export class Maker {
  limits!: Limits;
  private readonly module = new Module<{
    wav(isRecording: boolean): number;
    file(isBook: boolean): number;
  }>();
  private attachments: Attachments = {};
  private documents = new Documents();

  static async open(): Promise<Maker> {
    const maker = new Maker();
    const compiled = await WebAssembly.compile(await unpacked("maker").arrayBuffer());
    await maker.module.open(compiled, maker.imports());
    maker.limits = maker.ask("limits");
    return maker;
  }

  /** Throws a Refusal if that is the answer. */
  ask<Kind extends keyof Requests>(
    kind: Kind,
    details?: Requests[Kind][0],
    attachments: Attachments = {},
  ): Requests[Kind][1] {
    this.attachments = attachments;
    const answer = this.module.call<{ refusal?: string } | null>({ do: kind, ...details });
    this.attachments = {};
    this.documents = new Documents();
    if (answer?.refusal) throw new Refusal(answer.refusal);
    return answer as Requests[Kind][1];
  }

  /** Empty for a recording in which nothing was heard. */
  wav(samples: Float32Array, isRecording: boolean): ArrayBuffer {
    this.module.write(new Uint8Array(samples.buffer, samples.byteOffset, samples.byteLength));
    return this.module.output(this.module.exports.wav(isRecording));
  }

  /** The class book, or the file that it has just made. */
  file(isBook: boolean): ArrayBuffer {
    return this.module.output(this.module.exports.file(isBook));
  }

  private imports(): WebAssembly.ModuleImports {
    const { module } = this;
    const answer = (rows: string[][]): unknown => rows.length > 0 && module.write(framed(rows));
    return {
      attachment: (at: number, size: number): boolean => {
        const name = module.text(at, size);
        const content = Object.hasOwn(this.attachments, name) ? this.attachments[name] : undefined;
        module.write(typeof content === "object" ? new Uint8Array(content) : (content ?? ""));
        return content !== undefined;
      },
      inflate: (at: number, size: number): number => {
        const [status, bytes] = inflated(module.text(at, size), this.limits.resultBytes);
        module.write(bytes);
        return status;
      },
      match: (pattern: number, length: number, at: number, size: number, all: number): unknown =>
        answer(matches(module.text(pattern, length), module.text(at, size), all !== 0)),
      toNfd: (at: number, size: number): void =>
        module.write(module.text(at, size).normalize("NFD")),
      decode: (at: number, size: number, encoding: number): unknown =>
        answer(decoded(module.bytes(at, size), module.text(encoding))),
      parse: (at: number, size: number, isXml: number): number =>
        this.documents.open(module.bytes(at, size), isXml !== 0),
      tokens: (document: number): unknown => answer(this.documents.nextTokens(document)),
    };
  }
}
