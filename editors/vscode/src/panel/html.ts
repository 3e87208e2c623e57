import * as vscode from 'vscode';
import { language } from '../../../shared/language';
import { panelMarkup } from '../../../shared/panel/markup';

export function pageHtml(webview: vscode.Webview, extensionUri: vscode.Uri): string {
  const nonce = crypto.getRandomValues(new Uint32Array(4)).join('-');
  const address = (file: string): string => webview.asWebviewUri(vscode.Uri.joinPath(extensionUri, file)).toString();
  return `<!DOCTYPE html>
<html lang="${language()}">
<head>
  <meta charset="utf-8">
  <meta http-equiv="Content-Security-Policy"
        content="default-src 'none'; base-uri 'none'; form-action 'none'; style-src 'nonce-${nonce}'; script-src 'nonce-${nonce}'">
  <link rel="stylesheet" nonce="${nonce}" href="${address('media/page.css')}">
  <title>Arbiter</title>
</head>
<body>
  ${panelMarkup()}
  <script nonce="${nonce}" src="${address('dist/page.js')}"></script>
</body>
</html>`;
}
