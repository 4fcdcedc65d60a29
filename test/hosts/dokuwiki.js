import { mkdir } from 'node:fs/promises';
import { installPackages } from './packages.js';
import { servePhp } from './php-server.js';
import { slug } from './slug.js';
import { visit } from './visit.js';
import { startSite } from './workspace.js';

const DATA_FOLDERS = 'attic cache index locks log media media_attic media_meta meta pages tmp'.split(' ');
const PASSWORD = 'only-for-this-test';

const localSettings = (workspace) => `<?php
$conf['title'] = 'Campaign';
$conf['savedir'] = '${workspace.path('data')}';
$conf['useacl'] = 1;
$conf['superuser'] = 'admin';
$conf['updatecheck'] = 0;
$conf['dnslookups'] = 0;
$conf['jquerycdn'] = 0;
`;

// Debian's DokuWiki reads /etc/dokuwiki unless DOKU_CONF is already defined. The extension manager asks
// dokuwiki.org about every plugin, and has no setting against it, so it is given a socket that never opens.
const prelude = (workspace) => `<?php
define('DOKU_CONF', '${workspace.path('conf')}/');
function fsockopen() { return false; }
`;

async function uploadPlugin(browser, origin, plugin) {
  const { page } = await visit(browser, `${origin}/doku.php?do=login`);
  await page.getByLabel('Username').fill('admin');
  await page.getByLabel('Password').fill(PASSWORD);
  await page.getByRole('button', { name: 'Log In' }).click();
  for (const name of ['Admin', 'Extension Manager', 'Manual Install'])
    await page.getByRole('link', { name, exact: true }).click();
  await page.getByLabel('Upload Extension').setInputFiles(plugin.path);
  await page.getByLabel('Overwrite').check();
  await page.getByRole('button', { name: 'Install', exact: true }).click();
  await page.getByText(/Plugin blunttrauma (installed|updated) successfully/).waitFor();
  await page.context().close();
}

export function start(browser) {
  installPackages(['dokuwiki', 'php-cli']);
  return startSite(async (workspace) => {
    // A whole copy, since Debian's symlinks lead to plugins that the machine shares.
    await workspace.run('cp', ['--recursive', '--dereference', '/usr/share/dokuwiki', 'root']);
    for (const name of DATA_FOLDERS) await mkdir(workspace.path('data', name), { recursive: true });
    const hash = await workspace.run('php', ['-r', `echo password_hash('${PASSWORD}', PASSWORD_BCRYPT);`]);
    await workspace.write('conf/local.php', localSettings(workspace));
    await workspace.write('conf/users.auth.php', `admin:${hash}:Admin:admin@example.invalid:user\n`);
    await workspace.write('conf/acl.auth.php', '* @ALL 2\n');
    await workspace.run('cp', ['/etc/dokuwiki/plugins.php', 'conf']);
    await workspace.write('prelude.php', prelude(workspace));
    const flags = [
      '-d',
      'disable_functions=fsockopen',
      '-d',
      `auto_prepend_file=${workspace.path('prelude.php')}`,
    ];
    const origin = await servePhp(workspace, workspace.path('root'), { flags });

    return {
      install: ({ files: [plugin] }) => uploadPlugin(browser, origin, plugin),

      async publish(title, snippet) {
        const id = slug(title);
        await workspace.write('draft.txt', `====== ${title} ======\n\n${snippet}`);
        const commit = ['--user', 'player', 'commit', '--message', 'Add the page', 'draft.txt', id];
        await workspace.run('php', [...flags, 'root/bin/dwpage.php', ...commit]);
        return `${origin}/doku.php?id=${id}`;
      },
    };
  });
}
