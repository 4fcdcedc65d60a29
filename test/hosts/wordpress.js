import { userInfo } from 'node:os';
import { installPackages } from './packages.js';
import { servePhp } from './php-server.js';
import { visit } from './visit.js';
import { startSite } from './workspace.js';

const PASSWORD = 'only-for-this-test';

const config = (origin, socket) => `<?php
define('DB_NAME', 'wordpress');
define('DB_USER', 'root');
define('DB_PASSWORD', '');
define('DB_HOST', 'localhost:${socket}');
define('DB_CHARSET', 'utf8mb4');
define('WP_HOME', '${origin}');
define('WP_SITEURL', '${origin}');
define('WP_HTTP_BLOCK_EXTERNAL', true);
define('DISABLE_WP_CRON', true);
define('AUTOMATIC_UPDATER_DISABLED', true);
$table_prefix = 'wp_';
require ABSPATH . 'wp-settings.php';
`;

const NO_OUTBOUND_CALLS = `<?php
add_filter('pre_http_request', fn() => new WP_Error('offline', 'Outbound calls are off.'));
add_filter('pre_wp_mail', '__return_false');
add_filter('pre_option_default_pingback_flag', '__return_zero');
add_filter('pre_option_show_avatars', '__return_zero');
add_filter('emoji_svg_url', '__return_false');
remove_action('wp_head', 'print_emoji_detection_script', 7);
`;

const INSTALL = `
define('WP_INSTALLING', true);
require 'root/wp-load.php';
require ABSPATH . 'wp-admin/includes/upgrade.php';
wp_install('Campaign', 'admin', 'admin@example.invalid', false, '', '${PASSWORD}');
wp_insert_user(['user_login' => 'player', 'user_pass' => wp_generate_password(), 'role' => 'author']);
`;

// It is the current user, and not the post's author, that decides whether markup is filtered.
const POST_AS_AUTHOR = `
require 'root/wp-load.php';
wp_set_current_user(get_user_by('login', 'player')->ID);
if (current_user_can('unfiltered_html')) throw new Exception('The markup of an Author should be filtered.');
$post = json_decode(stream_get_contents(STDIN), true);
$earlier = get_posts(['title' => $post['post_title']])[0] ?? null;
echo get_permalink(wp_insert_post(wp_slash($post + ['ID' => $earlier->ID ?? 0, 'post_status' => 'publish'])));
`;

const customHtmlBlock = (snippet) => `<!-- wp:html -->\n${snippet}\n<!-- /wp:html -->`;

/** Starts MariaDB with no network, and gives its socket. */
async function startDatabase(workspace) {
  const socket = workspace.path('db.sock');
  const options = ['--no-defaults', `--datadir=${workspace.path('db')}`, `--user=${userInfo().username}`];
  await workspace.run('mariadb-install-db', [
    ...options,
    '--auth-root-authentication-method=normal',
    '--skip-test-db',
  ]);
  await workspace.serve('/usr/sbin/mariadbd', [...options, `--socket=${socket}`, '--skip-networking'], {
    ready: /ready for connections/,
  });
  await workspace.run('mariadb', [
    '--no-defaults',
    `--socket=${socket}`,
    '--user=root',
    '--execute=create database wordpress',
  ]);
  return socket;
}

async function uploadPlugin(browser, origin, plugin) {
  const { page } = await visit(browser, `${origin}/wp-admin/plugins.php`);
  // The login page clears its form a moment after it loads, and then focuses it.
  await page.locator('#user_login:focus').fill('admin');
  await page.getByLabel('Password', { exact: true }).fill(PASSWORD);
  await page.getByRole('button', { name: 'Log In' }).click();
  await page.getByRole('main').getByRole('link', { name: 'Add New' }).click();
  await page.waitForURL(/plugin-install/);
  await page.getByRole('button', { name: 'Upload Plugin' }).click();
  await page.getByLabel('Plugin zip file').setInputFiles(plugin.path);
  await page.getByRole('button', { name: 'Install Now' }).click();
  await page.getByRole('link', { name: /^(Activate Plugin|Replace current with uploaded)$/ }).click();
  await page.getByText(/^Plugin (activated|updated successfully)/).waitFor();
  await page.context().close();
}

export function start(browser) {
  installPackages([
    'wordpress',
    'wordpress-theme-twentytwentythree',
    'mariadb-server',
    'php-mysql',
    'php-cli',
  ]);
  return startSite(async (workspace) => {
    const socket = await startDatabase(workspace);
    // A copy, because Debian's wp-config.php reads only /etc/wordpress. Its symlinks are relative.
    await workspace.run('cp', ['--recursive', '--dereference', '/usr/share/wordpress', 'root']);
    const origin = await servePhp(workspace, workspace.path('root'));
    const php = (code, input) =>
      workspace.run('php', ['-r', code], { input, env: { HTTP_HOST: new URL(origin).host } });
    await workspace.write('root/wp-config.php', config(origin, socket));
    await workspace.write('root/wp-content/mu-plugins/no-outbound-calls.php', NO_OUTBOUND_CALLS);
    await php(INSTALL);

    return {
      install: ({ files: [plugin] }) => uploadPlugin(browser, origin, plugin),

      publish(title, snippet) {
        const post = { post_title: title, post_content: customHtmlBlock(snippet) };
        return php(POST_AS_AUTHOR, JSON.stringify(post));
      },
    };
  });
}
