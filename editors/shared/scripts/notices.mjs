// The licences of the npm packages whose code or data a client holds.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';

function noticeOf(folder) {
  const { name, version } = JSON.parse(readFileSync(path.join(folder, 'package.json'), 'utf8'));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|thirdpartynotices)/i.test(file));
  if (files.length === 0) throw new Error(`${name} has no licence file to ship.`);
  const title = `${name} ${version}`;
  return `\n${title}\n${'='.repeat(title.length)}\n\n${files.map((file) => readFileSync(path.join(folder, file), 'utf8')).join('\n')}`;
}

/**
 * @param {string[]} files All that went into it, as esbuild lists its inputs.
 * @returns {string}
 */
export function noticesFor(files) {
  const folders = new Set(files.flatMap((file) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(file)?.[0] ?? []));
  return `This client holds code or data of the projects below.\n${[...folders].sort().map(noticeOf).join('')}`;
}
