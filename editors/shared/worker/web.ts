import type { ToWorker } from './messages';
import { work } from './work';

const { port1, port2 } = new MessageChannel();

work({
  listen(listener) {
    self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
      listener(data);
    };
  },
  post: self.postMessage.bind(self),
  soon(task) {
    port1.onmessage = task;
    port2.postMessage(undefined);
  },
});
