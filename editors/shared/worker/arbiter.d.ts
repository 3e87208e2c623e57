// Emscripten's arbiter.js, which is bundled under this name when a client is packed.
declare module 'arbiter-wasm' {
  export interface Arbiter {
    FS: {
      mkdirTree(path: string): void;
      /** With `canOwn`, the bytes are not copied. */
      writeFile(path: string, bytes: Uint8Array, options: { canOwn: boolean }): void;
      readFile(path: string): Uint8Array<ArrayBuffer>;
      unlink(path: string): void;
    };
    /** Gives the exit status. `lsp` starts the server and returns at once. */
    callMain(args: string[]): number;
    stringToNewUTF8(text: string): number;
    UTF8ToString(pointer: number): string;
    /** Takes one JSON-RPC message, and frees it. */
    _arbiter_receive(pointer: number): void;
    /** Runs one short task. Gives 0 if more is ready, the milliseconds until a timer is due, -1 if idle, or -2 after exit. */
    _arbiter_step(nowMs: number): number;
    /** 0, or a message that is valid until the next call. */
    _arbiter_next_message(): number;
  }

  export default function createArbiter(options: {
    wasmBinary: Uint8Array;
    print(line: string): void;
    printErr(line: string): void;
  }): Promise<Arbiter>;
}
