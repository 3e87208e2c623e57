import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const importsNone = (folder, above) => ({
  files: [`vscode/src/${folder}/*.ts`],
  rules: { 'no-restricted-imports': ['error', { patterns: [{ regex: `^(#|\\.\\./)(${above.join('|')})\\b` }] }] },
});

export default defineConfig(
  { ignores: ['**/dist'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'prefer-const': 'error' } },
  {
    files: ['**/*.ts'],
    extends: [typescript.configs.strictTypeChecked, typescript.configs.stylisticTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: { '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }] },
  },
  {
    // These run on the web too. A `node:` import in them fails the build.
    files: ['{vscode/src,shared}/**/*.ts'],
    ignores: ['**/node.ts'],
    rules: { 'no-restricted-globals': ['error', 'Buffer', 'process', 'setImmediate'] },
  },
  // Imports point one way: server, platform, wasm, editor.
  importsNone('wasm', ['server', 'platform']),
  importsNone('platform', ['server']),
  importsNone('editor', ['server', 'platform', 'wasm']),
  { files: ['**/{replay,filter}.js'], languageOptions: { sourceType: 'script', globals: globals.browser } },
  // Tests hand functions to the browser, so they see both sets of globals.
  { files: ['**/*.mjs'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
);
