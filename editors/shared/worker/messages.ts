// What a client and the worker that runs the WebAssembly program say to each other.

/** A change to the files in the worker's memory, which are all that the program sees. */
export type FileChange =
  | { type: 'write'; path: string; bytes: Uint8Array }
  /** A file, or the files in a folder. */
  | { type: 'remove'; path: string }
  | { type: 'makeFolder'; path: string };

export type ToWorker =
  /** The first message. */
  | { type: 'load'; wasm: Uint8Array }
  | FileChange
  | { type: 'read'; path: string }
  | { type: 'run'; args: string[] }
  | { type: 'serve' }
  | { type: 'rpc'; json: string };

export type FromWorker =
  | { type: 'stdout' | 'stderr'; line: string }
  | { type: 'rpc'; json: string }
  /** The answer to `read`. */
  | { type: 'file'; bytes: Uint8Array<ArrayBuffer> }
  | { type: 'exit'; status: number }
  | { type: 'crash'; reason: string };
