export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: `${name || 'sheet'}.json` }).click();
  URL.revokeObjectURL(href);
}
