// Bundles the extension and the script of its board page into dist/.
import { build } from 'esbuild';

const shared = { bundle: true, minify: true, logLevel: 'warning' };
await Promise.all([
  build({ ...shared, entryPoints: ['src/extension.ts'], outfile: 'dist/extension.js', platform: 'node', external: ['vscode'] }),
  build({ ...shared, entryPoints: ['page/main.ts'], outfile: 'dist/page.js', platform: 'browser' }),
]);
