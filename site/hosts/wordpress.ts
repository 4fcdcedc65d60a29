import { writeDiv } from '../../src/notation/write-outline.js';
import type { Host, Site } from './host.js';
import { PLUGIN_DESCRIPTION, PLUGIN_NAME, pluginZip } from './plugin.js';
import { LIVE_SCRIPT, SCRIPT, siteFiles } from './site-files.js';

/** The file's time is its version, so that browsers fetch it again after the plugin is replaced. */
const ADD_SCRIPT = `function blunt_trauma_add_script($file, $attribute, $value) {
    wp_enqueue_script($file, plugins_url($file, __FILE__), [], filemtime(__DIR__ . "/$file"), true);
    add_filter('script_loader_tag', function ($tag, $handle) use ($file, $attribute, $value) {
        if ($handle !== $file) return $tag;
        return str_replace(' src=', " $attribute=\\"" . esc_attr($value) . '" src=', $tag);
    }, 10, 2);
}`;

/** Text as a PHP string, in which nothing is expanded. */
const phpString = (text: string) => `'${text.replace(/['\\]/g, '\\$&')}'`;

const addLiveScript = (server: string) =>
  `\n    blunt_trauma_add_script('${LIVE_SCRIPT}', 'data-server', ${phpString(server)});`;

// Without "Update URI", WordPress would offer any plugin of the same name in its directory as an update.
const pluginPhp = ({ built, server }: Site) => `<?php
/*
 * Plugin Name: ${PLUGIN_NAME}
 * Description: ${PLUGIN_DESCRIPTION}
 * Version: ${built.version}
 * License: MIT
 * Update URI: false
 */
defined('ABSPATH') || exit;

${ADD_SCRIPT}

add_action('wp_enqueue_scripts', function () {
    blunt_trauma_add_script('${SCRIPT}', 'data-frame-url', plugins_url('frame.html', __FILE__));${server ? addLiveScript(server) : ''}
});
`;

export const wordPress: Host = {
  id: 'wordpress',
  label: 'WordPress',
  tested: true,
  setUp: (site) => [
    {
      text: 'Download the plugin, and leave it zipped. On WordPress.com you need a plan that allows plugins.',
      downloads: [
        pluginZip('blunt-trauma-wordpress.zip', 'blunt-trauma', {
          'blunt-trauma.php': pluginPhp(site),
          ...siteFiles(site),
        }),
      ],
    },
    {
      text: 'Log in as an administrator. Choose Plugins, Add New, Upload Plugin, pick the file, and press Install Now.',
    },
    { text: 'Press Activate Plugin. If the site has it already, press "Replace current with uploaded".' },
  ],
  paste:
    'Add a "Custom HTML" block to a post and paste this into it. In the classic editor, use the Text tab.',
  snippet: (outline) => writeDiv(outline),
};
