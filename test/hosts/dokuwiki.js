import { mkdir } from 'node:fs/promises';
import { installPackages } from './packages.js';
import { servePhp } from './php-server.js';
import { slug } from './slug.js';
import { startSite } from './workspace.js';

const DATA_FOLDERS = 'attic cache index locks log media media_attic media_meta meta pages tmp'.split(' ');

const localSettings = (workspace) => `<?php
$conf['title'] = 'Campaign';
$conf['savedir'] = '${workspace.path('data')}';
$conf['useacl'] = 0;
$conf['updatecheck'] = 0;
$conf['dnslookups'] = 0;
$conf['jquerycdn'] = 0;
`;

/** @param {import('./workspace.js').SetUp} setUp */
export async function start({ scriptText, setUpCode }) {
  installPackages(['dokuwiki', 'php-cli']);
  return startSite(async (workspace) => {
    // A copy, so that the script can sit in the top folder. Its symlinks lead to the theme and plugins.
    await workspace.run('cp', ['--recursive', '/usr/share/dokuwiki', 'root']);
    for (const name of DATA_FOLDERS) await mkdir(workspace.path('data', name), { recursive: true });
    await workspace.write('conf/local.php', localSettings(workspace));
    await workspace.run('cp', ['/etc/dokuwiki/plugins.php', 'conf']);
    // Debian's DokuWiki reads /etc/dokuwiki unless DOKU_CONF is already defined.
    await workspace.write('prepend.php', `<?php define('DOKU_CONF', '${workspace.path('conf')}/');`);
    const flags = ['-d', `auto_prepend_file=${workspace.path('prepend.php')}`];
    const origin = await servePhp(workspace, workspace.path('root'), { flags });

    await workspace.write('root/blunt-trauma.js', scriptText);
    await workspace.write('conf/userscript.js', await setUpCode('/blunt-trauma.js'));

    return async (title, snippets) => {
      const id = slug(title);
      await workspace.write('draft.txt', [`====== ${title} ======`, ...snippets].join('\n\n'));
      const commit = ['--user', 'player', 'commit', '--message', 'Add the page', 'draft.txt', id];
      await workspace.run('php', [...flags, 'root/bin/dwpage.php', ...commit]);
      return `${origin}/doku.php?id=${id}`;
    };
  });
}
