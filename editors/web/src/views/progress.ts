import type { ProgressToken, WorkDoneProgressBegin, WorkDoneProgressEnd, WorkDoneProgressReport } from 'vscode-languageserver-protocol';
import { msg } from '../../../shared/language';
import { button, element, notices } from './widgets';

export interface Report {
  token: ProgressToken;
  value: WorkDoneProgressBegin | WorkDoneProgressReport | WorkDoneProgressEnd;
}

/** A bar and a button for each piece of the server's long work. */
export class Progress {
  private readonly bars = new Map<ProgressToken, HTMLProgressElement>();

  constructor(private readonly stop: (token: ProgressToken) => void) {}

  show({ token, value }: Report): void {
    if (value.kind === 'begin') {
      const bar = element('progress', { max: 100, ariaLabel: value.title });
      notices.append(element('div', { className: 'work' }, element('p', {}, value.title), bar, button(this.stop.bind(undefined, token), {}, msg('Stop'))));
      this.bars.set(token, bar);
    }
    if (value.kind === 'end') this.end(token);
    else this.bars.get(token)?.setAttribute('value', String(value.percentage ?? 0));
  }

  endAll(): void {
    for (const token of this.bars.keys()) this.end(token);
  }

  private end(token: ProgressToken): void {
    this.bars.get(token)?.parentElement?.remove();
    this.bars.delete(token);
  }
}
