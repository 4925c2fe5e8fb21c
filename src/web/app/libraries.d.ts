// What is used of three libraries, which the build takes from the system.

declare module "jszip" {
  export interface Stream {
    on(event: "data", take: (chunk: Uint8Array<ArrayBuffer>) => void): Stream;
    on(event: "end" | "error", take: () => void): Stream;
    resume(): void;
    pause(): void;
  }

  export interface Entry {
    _data?: { uncompressedSize?: number };
    internalStream(type: "uint8array"): Stream;
  }

  export default class JSZip {
    static loadAsync(bytes: ArrayBuffer): Promise<JSZip>;
    files: Record<string, Entry>;
    file(name: string, content: ArrayBuffer, options: object): void;
    generateAsync(options: { type: "blob" }): Promise<Blob>;
  }
}

declare module "pako" {
  export class Inflate {
    ended: boolean;
    err: number;
    result?: Uint8Array;
    strm: { total_out: number };
    push(bytes: Uint8Array): void;
  }
}

declare module "qrcode-generator" {
  export default function qrcode(
    smallestThatFits: 0,
    correction: "L",
  ): {
    addData(text: string): void;
    make(): void;
    getModuleCount(): number;
    isDark(row: number, column: number): boolean;
  };
}
