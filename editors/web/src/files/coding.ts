// Bytes and text are turned into each other by the server, so a file is read and written as the command line would.
import type { FileText } from '../../../shared/protocol';
import type { Server } from '../server';

export const mostMegabytes = 32;
export const mostBytes = mostMegabytes * 2 ** 20;

let copies = 0;

async function withCopy<Result>(server: Server, bytes: Uint8Array, work: (path: string) => Promise<Result>): Promise<Result> {
  const path = `/copies/${++copies}`;
  server.post({ type: 'write', path, bytes });
  try {
    return await work(path);
  } finally {
    server.post({ type: 'remove', path });
  }
}

/** Null for a text that is too large. */
export function decode(server: Server, bytes: Uint8Array, encoding: string | undefined): Promise<FileText | null> {
  return withCopy(server, bytes, (path) => server.request('arbiter/readFile', { uri: `file://${path}`, encoding, mostBytes }));
}

/** The new text in the encoding of the old bytes. It fails where a letter would be lost. */
export function encode(server: Server, old: Uint8Array, encoding: string | undefined, text: string): Promise<Uint8Array<ArrayBuffer>> {
  return withCopy(server, old, async (path) => {
    await server.request('arbiter/writeFile', { uri: `file://${path}`, encoding, text });
    return server.read(path);
  });
}

export function areSame(one: Uint8Array | undefined, other: Uint8Array): boolean {
  return one?.length === other.length && one.every((byte, at) => byte === other[at]);
}
