import { readdirSync, readFileSync } from 'node:fs';
import ts from 'typescript';

export const sourceFiles = ['src', '../shared'].flatMap((folder) => readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`)).filter((name) => name.endsWith('.ts'));

const placeOfId = new Map([['msg', 0], ['plural', 1]]);

/** The ids that the extension's code asks for, so that the server's many others need not be bundled. */
export function sourceMessages() {
  const ids = new Set();
  function visit(node) {
    const id = ts.isCallExpression(node) && node.arguments[placeOfId.get(node.expression.text)];
    if (id && !ts.isStringLiteral(id)) throw new Error(`The id of ${node.expression.text}() must be a string literal`);
    if (id) ids.add(id.text);
    ts.forEachChild(node, visit);
  }
  for (const file of sourceFiles) visit(ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest));
  return ids;
}
