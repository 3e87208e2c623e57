// Builds the one file: node web/scripts/build.mjs ARBITER_JS OUT.html
// arbiter.wasm and the program's THIRD-PARTY-NOTICES.txt lie beside Emscripten's script.
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { catalogues } from '../../shared/scripts/catalogues.mjs';
import { noticesFor } from '../../shared/scripts/notices.mjs';
import { openingsBook, openingsSource } from '../../shared/scripts/openings.mjs';
import { sourceFiles, sourceMessages } from '../../shared/scripts/sourceMessages.mjs';

const [program, out] = process.argv.slice(2);
if (!out) {
  console.error('Usage: node build.mjs ARBITER_JS OUT.html');
  process.exit(2);
}

const source = (file) => path.join(import.meta.dirname, '../..', file);
const besideProgram = (name) => readFileSync(path.join(path.dirname(program), name));
const inputs = [openingsSource];

async function bundle(file, options) {
  const { outputFiles, metafile } = await build({ entryPoints: [source(file)], bundle: true, minify: true, charset: 'utf8', write: false, metafile: true, ...options });
  inputs.push(...Object.keys(metafile.inputs));
  return outputFiles[0].text;
}

const script = await bundle('web/src/main.ts', { format: 'esm', define: { CATALOGUES: JSON.stringify(catalogues(sourceMessages(sourceFiles('web/src', 'shared')))) } });
const parts = {
  worker: await bundle('shared/worker/web.ts', { alias: { 'arbiter-wasm': path.resolve(program) } }),
  wasm: besideProgram('arbiter.wasm'),
  book: openingsBook(),
  notices: `${besideProgram('THIRD-PARTY-NOTICES.txt')}\n${noticesFor(inputs)}`,
};
const policy = [
  "default-src 'none'",
  `script-src 'sha256-${createHash('sha256').update(script).digest('base64')}' 'wasm-unsafe-eval'`,
  'worker-src blob:',
  // CodeMirror writes its own styles.
  "style-src 'unsafe-inline'",
  'img-src data:',
  "base-uri 'none'",
  "form-action 'none'",
];
const packed = ([name, content]) => `<script type="application/gzip" id="packed-${name}">${gzipSync(content, { level: 9 }).toString('base64')}</script>`;

writeFileSync(
  out,
  `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
<title>Arbiter</title>
<link rel="icon" href="data:image/png;base64,${readFileSync(source('vscode/media/icon.png'), 'base64')}">
<style>${await bundle('web/style.css')}</style>
</head>
<body>
<p id="unstarted">Arbiter needs JavaScript, and a browser of 2024 or later.</p>
${Object.entries(parts).map(packed).join('\n')}
<script type="module">${script}</script>
</body>
</html>
`,
);
