// Packs dist/arbiter.vsix, with the program named by ARBITER_SERVER inside.
import { existsSync } from 'node:fs';
import { hostedPictures } from './detailsPage.mjs';
import { pack } from './vsix.mjs';

const program = process.env.ARBITER_SERVER || '../../build/arbiter';
const picturesUrl = process.env.ARBITER_IMAGES_URL || hostedPictures('../..');

try {
  if (!existsSync(program)) throw new Error(`${program} does not exist. Run ./dev build, or name the program in ARBITER_SERVER.`);
  await pack({ packagePath: 'dist/arbiter.vsix', program, picturesUrl });
} catch (error) {
  console.error(error.message);
  process.exit(1);
}

console.log(
  picturesUrl
    ? `The extension's page takes its screenshots from ${picturesUrl}`
    : "The extension's page has no screenshots: this checkout has no hosted origin, and ARBITER_IMAGES_URL is not set.",
);
