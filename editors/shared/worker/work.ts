import createArbiter, { type Arbiter } from 'arbiter-wasm';
import type { ToWorker } from './messages';
import type { Port } from './port';
import { ServerLoop } from './serverLoop';

/** Loads the program, and then does what the client asks, in order. */
export function work(port: Port): void {
  const written = new Set<string>();
  let arbiter: Arbiter;
  let server: ServerLoop | undefined;

  async function obey(message: ToWorker): Promise<void> {
    switch (message.type) {
      case 'load':
        arbiter = await createArbiter({
          wasmBinary: message.wasm,
          print(line) {
            port.post({ type: 'stdout', line });
          },
          printErr(line) {
            port.post({ type: 'stderr', line });
          },
        });
        break;
      case 'makeFolder':
        arbiter.FS.mkdirTree(message.path);
        break;
      case 'write':
        arbiter.FS.mkdirTree(message.path.slice(0, message.path.lastIndexOf('/') + 1));
        arbiter.FS.writeFile(message.path, message.bytes, { canOwn: true });
        written.add(message.path);
        break;
      case 'remove':
        for (const path of written.has(message.path) ? [message.path] : [...written].filter((each) => each.startsWith(`${message.path}/`))) {
          written.delete(path);
          arbiter.FS.unlink(path);
        }
        break;
      case 'read':
        port.post({ type: 'file', bytes: arbiter.FS.readFile(message.path) });
        break;
      case 'run':
        port.post({ type: 'exit', status: arbiter.callMain(message.args) });
        break;
      case 'serve':
        server = new ServerLoop(arbiter, port);
        break;
      case 'rpc':
        server?.receive(message.json);
        break;
    }
  }

  let queue = Promise.resolve();
  port.listen((message) => {
    queue = queue
      .then(() => obey(message))
      .catch((error: unknown) => {
        port.post({ type: 'crash', reason: error instanceof Error ? error.message : JSON.stringify(error) });
      });
  });
}
