/** A Vite plugin that keeps a bundled Lit from adding its bookkeeping to the page's globals. */
export const privateLit = {
  name: 'private-lit',
  intro: 'let litPropertyMetadata;',
  transform(code, id) {
    if (!/\/node_modules\/(@lit\/|lit-)/.test(id)) return null;
    return code
      .replace(/\([\w$]+\.\w+Versions\?\?=\[\]\)\.push\("[^"]+"\)/g, 'void 0')
      .replace(/[\w$]+\.litPropertyMetadata/g, 'litPropertyMetadata');
  },
};
