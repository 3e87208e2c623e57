import { byId } from '../../shared/page/dom';

/** A part that the build has put into the page, gzipped and in base64. */
export function unpack(name: 'wasm' | 'worker' | 'book' | 'notices'): Response {
  const letters = atob(byId(`packed-${name}`).textContent);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; ++at) bytes[at] = letters.charCodeAt(at);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip')));
}
