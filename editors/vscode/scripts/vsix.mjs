import { chmodSync, cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { createVSIX } from '@vscode/vsce';
import { build } from 'esbuild';
import { catalogues } from '../../shared/scripts/catalogues.mjs';
import { detailsPage } from './detailsPage.mjs';
import { extractTexts, readManifest } from './manifest.mjs';
import { openingsBook } from '../../shared/scripts/openings.mjs';

export const targets = ['linux-x64', 'linux-arm64', 'win32-x64', 'universal'];
const thisPlatform = `${process.platform}-${process.arch === 'arm' ? 'armhf' : process.arch}`;

const commonFiles = ['arbiter.schema.json', 'dist/extension.js', 'dist/page.js', 'languages', 'media', 'syntaxes'];

function writeManifest(folder, manifest) {
  const write = (name, json) => writeFileSync(path.join(folder, name), JSON.stringify(json, undefined, 2));
  const { keyed, texts } = extractTexts(manifest);
  write('package.json', keyed);
  write('package.nls.json', texts);
  for (const [language, catalogue] of Object.entries(catalogues(Object.values(texts)))) {
    write(`package.nls.${language}.json`, Object.fromEntries(Object.entries(texts).map(([key, text]) => [key, catalogue[text]?.[0] ?? text])));
  }
}

function addNative(folder, program, target) {
  const bundled = path.join(folder, 'server', target.startsWith('win32') ? 'arbiter.exe' : 'arbiter');
  cpSync(program, bundled, { dereference: true });
  chmodSync(bundled, 0o755);
}

/** Emscripten's script goes into each worker's own, so that a worker has nothing more to load. */
async function addWasm(folder, script) {
  cpSync('dist/web.js', path.join(folder, 'dist/web.js'));
  cpSync(path.join(path.dirname(script), 'arbiter.wasm'), path.join(folder, 'server/arbiter.wasm'), { dereference: true });
  const shared = { bundle: true, minify: true, logLevel: 'warning', outdir: path.join(folder, 'server'), alias: { 'arbiter-wasm': path.resolve(script) } };
  await build({ ...shared, entryPoints: ['../shared/worker/node.ts'], platform: 'node' });
  await build({ ...shared, entryPoints: ['../shared/worker/web.ts'], platform: 'browser' });
}

/** `./dev` leaves the program's own notices beside it. */
function addNotices(folder, program) {
  const name = 'THIRD-PARTY-NOTICES.txt';
  const own = path.join(path.dirname(program), name);
  if (!existsSync(own)) console.warn(`${own} does not exist, so this package is not one to pass on.`);
  writeFileSync(path.join(folder, name), [...[own].filter(existsSync), 'dist/notices.txt'].map((file) => readFileSync(file, 'utf8')).join('\n'));
}

/**
 * Packs the built extension with the program inside. For the target `universal`, that is arbiter.js beside arbiter.wasm.
 * @param {{ packagePath: string, program: string, target?: string, picturesUrl?: string }} options
 * @returns {Promise<void>}
 */
export async function pack({ packagePath, program, target = thisPlatform, picturesUrl }) {
  const isUniversal = target === 'universal';
  const folder = mkdtempSync(path.join(tmpdir(), 'arbiter-vsix-'));
  try {
    for (const name of commonFiles) cpSync(name, path.join(folder, name), { recursive: true });
    if (isUniversal) await addWasm(folder, program);
    else addNative(folder, program, target);
    cpSync('../../core/publish/page/game.css', path.join(folder, 'media/game.css'));
    cpSync('../shared/page/page.css', path.join(folder, 'media/page.css'));
    writeFileSync(path.join(folder, 'server/openings.pgn'), openingsBook());
    addNotices(folder, program);
    writeFileSync(path.join(folder, 'README.md'), detailsPage(readFileSync('README.md', 'utf8'), picturesUrl));
    // Without one, vsce warns of files that are packed by accident.
    writeFileSync(path.join(folder, '.vscodeignore'), '');
    writeManifest(folder, { ...readManifest(), ...(isUniversal && { browser: './dist/web.js' }) });

    await createVSIX({
      cwd: folder,
      packagePath: path.resolve(packagePath),
      target: isUniversal ? undefined : target,
      dependencies: false,
      allowMissingRepository: true,
      skipLicense: true,
    });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
