import { startPage } from '../../shared/page/page';
import type { ToPage } from '../../shared/panel/messages';

const host = acquireVsCodeApi();
const show = startPage(document.documentElement, host.postMessage.bind(host));

window.addEventListener('message', ({ data }: MessageEvent<ToPage>) => {
  show(data);
});
