// Bundles the extension, for Node and for the web, and the script of its board page into dist/.
import { writeFileSync } from 'node:fs';
import { build } from 'esbuild';
import { catalogues } from '../../shared/scripts/catalogues.mjs';
import { noticesFor } from '../../shared/scripts/notices.mjs';
import { openingsSource } from '../../shared/scripts/openings.mjs';
import { sourceFiles, sourceMessages } from '../../shared/scripts/sourceMessages.mjs';

const shared = { bundle: true, minify: true, charset: 'utf8', logLevel: 'warning', metafile: true };
const extension = { ...shared, external: ['vscode'], define: { CATALOGUES: JSON.stringify(catalogues(sourceMessages(sourceFiles('vscode/src', 'shared')))) } };
const bundles = await Promise.all([
  build({ ...extension, entryPoints: ['src/extension.ts'], outfile: 'dist/extension.js', platform: 'node' }),
  build({ ...extension, entryPoints: ['src/extension.ts'], outfile: 'dist/web.js', platform: 'browser', format: 'cjs' }),
  build({ ...shared, entryPoints: ['page/main.ts'], outfile: 'dist/page.js', platform: 'browser' }),
]);
writeFileSync('dist/notices.txt', noticesFor([openingsSource, ...bundles.flatMap(({ metafile }) => Object.keys(metafile.inputs))]));
