import { writeDiv } from '../../notation/write-outline.js';
import type { Host, SetUpOptions } from './host.js';
import { PLUGIN_DESCRIPTION, PLUGIN_NAME, pluginZip } from './plugin.js';
import { filesWithLoader, LOADER } from './site-files.js';
import { RESERVE_ROOM } from './reserve-room.js';

/** Text as a PHP string, in which nothing is expanded. */
const phpString = (text: string) => `'${text.replace(/['\\]/g, '\\$&')}'`;

/** A line of PHP that gives the loader's tag one more attribute, if that has a value. */
const dataLine = (name: string, value?: string) =>
  value ? `\n    $data .= ' data-${name}="' . esc_attr(${phpString(value)}) . '"';` : '';

// The loader's time is the version of all the files, so that browsers fetch them again after the plugin is replaced.
// Caching plugins serve the loader from a folder of their own, so it is told where its files are. Autoptimize would
// also join it to other scripts, which loses its attributes.
// Without "Update URI", WordPress would offer any plugin of the same name in its directory as an update.
const pluginPhp = ({ built, server, library }: SetUpOptions) => `<?php
/*
 * Plugin Name: ${PLUGIN_NAME}
 * Description: ${PLUGIN_DESCRIPTION}
 * Version: ${built.version}
 * License: MIT
 * Update URI: false
 */
defined('ABSPATH') || exit;

add_action('wp_enqueue_scripts', function () {
    wp_enqueue_script('blunt-trauma', plugins_url('${LOADER}', __FILE__), [], filemtime(__DIR__ . '/${LOADER}'), true);
});

add_action('wp_head', function () {
    echo ${phpString(`<style>${RESERVE_ROOM}</style>`)};
});

add_filter('script_loader_tag', function ($tag, $handle) {
    if ($handle !== 'blunt-trauma') return $tag;
    $data = ' data-noptimize="1" data-base="' . esc_attr(plugins_url('', __FILE__)) . '"';
    $data .= ' data-frame-url="' . esc_attr(plugins_url('frame.html', __FILE__)) . '"';${dataLine('server', server)}${dataLine('library', library)}
    return str_replace(' src=', "$data src=", $tag);
}, 10, 2);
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
          ...filesWithLoader(site),
        }),
      ],
    },
    {
      text: 'Log in as an administrator. Choose Plugins, Add Plugin (Add New, in older versions), Upload Plugin, pick the file, and press Install Now.',
    },
    { text: 'Press Activate Plugin. If the site has it already, press "Replace current with uploaded".' },
  ],
  paste:
    'Add a "Custom HTML" block to a post and paste this into it. In the classic editor, use the Code tab (Text, in older versions).',
  snippet: (outline) => writeDiv(outline),
};
