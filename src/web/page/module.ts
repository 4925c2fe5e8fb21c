// A WebAssembly module of the engine: see src/web/bridge.

import { foldCase, tenths, translate } from "./language";

interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  input(size: number): number;
  outputSize(): number;
  call(): number;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** `Own` are the functions that it has beyond those of every module. */
export class Module<Own> {
  exports!: Exports & Own;

  /** Before anything else. */
  async open(compiled: WebAssembly.Module, imports: WebAssembly.ModuleImports): Promise<void> {
    const instance = await WebAssembly.instantiate(compiled, this.imports(imports));
    this.exports = instance.exports as unknown as Exports & Own;
    this.exports._initialize();
  }

  call<Value>(request: object): Value {
    this.write(JSON.stringify(request));
    return JSON.parse(this.outputText(this.exports.call()));
  }

  /** The input of the next call, or the answer to an imported function, which is otherwise empty. */
  write(content: string | Uint8Array): void {
    const bytes = typeof content === "string" ? encoder.encode(content) : content;
    const address = this.exports.input(bytes.length); // It may move the memory.
    new Uint8Array(this.exports.memory.buffer).set(bytes, address);
  }

  /** Valid until the next call. With no size, up to a zero. */
  bytes(address: number, size?: number): Uint8Array<ArrayBuffer> {
    const bytes = new Uint8Array(this.exports.memory.buffer, address);
    return bytes.subarray(0, size ?? bytes.indexOf(0));
  }

  text(address: number, size?: number): string {
    return decoder.decode(this.bytes(address, size));
  }

  output(address: number): ArrayBuffer {
    return this.bytes(address, this.exports.outputSize()).slice().buffer;
  }

  outputText(address: number): string {
    return this.text(address, this.exports.outputSize());
  }

  private imports(own: WebAssembly.ModuleImports): WebAssembly.Imports {
    const random_get = (address: number, size: number): number => {
      crypto.getRandomValues(this.bytes(address, size));
      return 0;
    };
    const notSupported = (): number => 52;
    return {
      page: {
        translate: (context: number, source: number, count: number): void =>
          this.write(translate(this.text(context), this.text(source), count)),
        tenths: (number: number): void => this.write(tenths(number)),
        foldCase: (text: number, size: number): void => this.write(foldCase(this.text(text, size))),
        toNfc: (text: number, size: number): void => this.write(this.text(text, size).normalize()),
        ...own,
      },
      Math: { pow: Math.pow, log: Math.log, sin: Math.sin },
      // The C++ library links more of the system than the engine uses.
      wasi_snapshot_preview1: new Proxy(
        {},
        { get: (_, name) => (name === "random_get" ? random_get : notSupported) },
      ),
    };
  }
}
