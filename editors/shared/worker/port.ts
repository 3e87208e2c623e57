import type { FromWorker, ToWorker } from './messages';

/** What a worker needs of Node or of the web. */
export interface Port {
  listen(listener: (message: ToWorker) => void): void;
  post(message: FromWorker): void;
  /** Runs a task after the messages that are waiting. A timer would add milliseconds to each slice of work. */
  soon(task: () => void): void;
}
