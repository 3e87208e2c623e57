import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import ts from 'typescript';

/** The TypeScript in these folders of `editors`. */
export function sourceFiles(...folders) {
  const filesIn = (folder) => readdirSync(folder, { recursive: true }).map((name) => path.join(folder, name));
  return folders.flatMap((folder) => filesIn(path.join(import.meta.dirname, '../..', folder))).filter((name) => name.endsWith('.ts'));
}

const placeOfId = new Map([['msg', 0], ['plural', 1]]);

/** The ids that a client's files ask for, so that the server's many others need not be bundled. */
export function sourceMessages(files) {
  const ids = new Set();
  function visit(node) {
    const id = ts.isCallExpression(node) && node.arguments[placeOfId.get(node.expression.text)];
    if (id && !ts.isStringLiteral(id)) throw new Error(`The id of ${node.expression.text}() must be a string literal`);
    if (id) ids.add(id.text);
    ts.forEachChild(node, visit);
  }
  for (const file of files) visit(ts.createSourceFile(file, readFileSync(file, 'utf8'), ts.ScriptTarget.Latest));
  return ids;
}
