// Hashing, unpacking and zipping, by the browser, pako and JSZip.

import JSZip from "jszip";
import * as pako from "pako";
import { bytesOf } from "../page/assets";

export function hashOf(kind: "SHA-1" | "SHA-256", content: BlobPart): Promise<ArrayBuffer> {
  return new Blob([content]).arrayBuffer().then((bytes) => crypto.subtle.digest(kind, bytes));
}

export function hexOf(bytes: ArrayBuffer): string {
  return Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** The status is an Inbox::Inflated's. It stops soon after so many bytes. */
export function inflated(base64: string, mostBytes: number): [status: number, bytes: Uint8Array] {
  const [whole, cut, damaged] = [0, 1, 2];
  const packed = bytesOf(base64.length % 4 === 1 ? base64.slice(0, -1) : base64);
  const stream = new pako.Inflate();
  const piece = 1024; // It unpacks to a megabyte at most.
  for (let at = 0; at < packed.length && !stream.ended; at += piece) {
    if (stream.strm.total_out > mostBytes) return [damaged, new Uint8Array(mostBytes + 1)];
    stream.push(packed.subarray(at, at + piece));
  }
  if (!stream.ended) return [cut, new Uint8Array()];
  return [stream.err ? damaged : whole, stream.result ?? new Uint8Array()];
}

/** Texts are compressed. Pictures and sounds already are. */
export async function zipped(entries: [string, string | ArrayBuffer][]): Promise<Blob> {
  const zip = new JSZip();
  for (const [name, content] of entries) {
    const compression = typeof content === "string" ? "DEFLATE" : "STORE";
    zip.file(name, await new Blob([content]).arrayBuffer(), { compression, createFolders: false });
  }
  return zip.generateAsync({ type: "blob" });
}

export class Archive {
  readonly names: string[];

  private constructor(private readonly zip: JSZip) {
    this.names = Object.keys(zip.files);
  }

  /** Nothing for a file of another kind. Throws if it is damaged. */
  static async open(file: Blob): Promise<Archive | undefined> {
    if ((await file.slice(0, 4).text()) !== "PK\x03\x04") return undefined;
    return new Archive(await JSZip.loadAsync(await file.arrayBuffer()));
  }

  /** What the archive claims. */
  sizeOf(name: string): number {
    return (this.zip.files[name]?._data?.uncompressedSize ?? 0) >>> 0;
  }

  /** Nothing if it is missing or damaged, or larger than that. */
  async read(name: string, mostBytes: number): Promise<ArrayBuffer | undefined> {
    const claimed = this.sizeOf(name);
    const stream = this.zip.files[name]?.internalStream("uint8array");
    if (!stream || claimed > mostBytes) return undefined;
    const bytes = new Uint8Array(claimed);
    let size = 0;
    return new Promise((resolve) => {
      const take = (chunk: Uint8Array): void => {
        size += chunk.length;
        if (size <= claimed) bytes.set(chunk, size - chunk.length);
        else resolve(void stream.pause());
      };
      stream.on("data", take).on("error", () => resolve(undefined));
      stream.on("end", () => resolve(bytes.buffer)).resume();
    });
  }
}
