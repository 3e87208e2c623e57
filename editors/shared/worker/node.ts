import { parentPort } from 'node:worker_threads';
import { work } from './work';

work({
  listen: (listener) => parentPort?.on('message', listener),
  post: (message) => parentPort?.postMessage(message),
  soon: setImmediate,
});
