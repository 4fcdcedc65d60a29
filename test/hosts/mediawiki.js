import { appendFile, mkdir, symlink, readFile } from 'node:fs/promises';
import { installPackages } from './packages.js';
import { servePhp } from './php-server.js';
import { startSite } from './workspace.js';
import { unzipSync } from 'fflate';

const MEDIAWIKI = '/usr/share/mediawiki';
const PASSWORD = 'only-for-this-test';

const localSettings = (workspace) => `
$wgPingback = false;
$wgUseInstantCommons = false;
$wgEnableEmail = false;
$wgJobRunRate = 0;
$wgCacheDirectory = '${workspace.path('cache')}';
$wgUploadDirectory = '${workspace.path('images')}';
`;

export function start() {
  installPackages(['mediawiki', 'php-cli', 'php-sqlite3']);
  return startSite(async (workspace) => {
    const env = { MW_CONFIG_FILE: workspace.path('LocalSettings.php') };
    const maintain = (script, args, input) =>
      workspace.run('php', [`${MEDIAWIKI}/maintenance/${script}.php`, ...args], { env, input });

    await mkdir(workspace.path('root'));
    await symlink(MEDIAWIKI, workspace.path('root/w'));
    const origin = await servePhp(workspace, workspace.path('root'), { env });
    await maintain('install', [
      '--dbtype=sqlite',
      `--dbpath=${workspace.path('db')}`,
      `--confpath=${workspace.folder}`,
      `--server=${origin}`,
      '--scriptpath=/w',
      '--skins=Vector',
      `--pass=${PASSWORD}`,
      'Campaign',
      'Admin',
    ]);
    await appendFile(env.MW_CONFIG_FILE, localSettings(workspace));
    await maintain('createAndPromote', ['Player', PASSWORD]);

    return {
      async install({ files, code }) {
        for (const [path, bytes] of Object.entries(unzipSync(await readFile(files[0].path))))
          await workspace.write(`root/${path}`, bytes);
        await maintain('edit', ['--user=Admin', 'MediaWiki:Common.js'], code);
      },

      async publish(title, snippet) {
        await maintain('edit', ['--user=Player', title], snippet);
        return `${origin}/w/index.php?${new URLSearchParams({ title })}`;
      },
    };
  });
}
