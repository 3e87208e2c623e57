import type { Arbiter } from 'arbiter-wasm';
import type { Port } from './port';

const sliceMs = 5;
const moreIsReady = 0;
const exited = -2;

/** Runs the server in slices, between which an edit or a cancellation can come in. */
export class ServerLoop {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private isDue = false;

  constructor(
    private readonly arbiter: Arbiter,
    private readonly port: Port,
  ) {
    arbiter.callMain(['lsp']);
  }

  receive(json: string): void {
    this.arbiter._arbiter_receive(this.arbiter.stringToNewUTF8(json));
    this.wake();
  }

  private wake(): void {
    clearTimeout(this.timer);
    if (!this.isDue) this.port.soon(this.runSlice.bind(this));
    this.isDue = true;
  }

  private runSlice(): void {
    this.isDue = false;
    const end = performance.now() + sliceMs;
    let wait: number;
    do {
      wait = this.arbiter._arbiter_step(performance.now());
      this.forwardMessages();
    } while (wait === moreIsReady && performance.now() < end);

    if (wait === moreIsReady) this.wake();
    else if (wait === exited) this.port.post({ type: 'exit', status: 0 });
    else if (wait > 0) this.timer = setTimeout(this.wake.bind(this), wait);
  }

  private forwardMessages(): void {
    for (let pointer; (pointer = this.arbiter._arbiter_next_message()) !== 0; ) {
      this.port.post({ type: 'rpc', json: this.arbiter.UTF8ToString(pointer) });
    }
  }
}
