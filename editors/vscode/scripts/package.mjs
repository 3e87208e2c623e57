// Packs dist/arbiter.vsix for this platform, with the program named by ARBITER_SERVER inside.
import { chmodSync, copyFileSync, cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createVSIX } from '@vscode/vsce';

const program = process.env.ARBITER_SERVER || '../../build/arbiter';
if (!existsSync(program)) {
  console.error(`${program} does not exist. Run ./dev build, or name the program in ARBITER_SERVER.`);
  process.exit(1);
}

const bundled = process.platform === 'win32' ? 'server/arbiter.exe' : 'server/arbiter';
rmSync('server', { recursive: true, force: true });
mkdirSync('server');
copyFileSync(program, bundled);
chmodSync(bundled, 0o755);

// The walkthrough shows the packed pictures. The extension's page shows only pictures from the web, so without an
// address for docs/images they are left out of it.
rmSync('dist/images', { recursive: true, force: true });
cpSync('../../docs/images', 'dist/images', { recursive: true, filter: (source) => /(images|vscode-\w+\.png)$/.test(source) });
const imagesUrl = process.env.ARBITER_IMAGES_URL;
const readme = readFileSync('README.md', 'utf8');
writeFileSync('dist/README.md', imagesUrl ? readme.replaceAll('../../docs/images', imagesUrl) : readme.replace(/^!\[.*\n\n/gm, ''));

await createVSIX({
  readmePath: 'dist/README.md',
  packagePath: 'dist/arbiter.vsix',
  target: `${process.platform}-${process.arch === 'arm' ? 'armhf' : process.arch}`,
  dependencies: false,
  allowMissingRepository: true,
  skipLicense: true,
});
