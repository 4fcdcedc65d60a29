import { writeFence, writeLines } from '../../notation/write-outline.js';
import type { Host } from './host.js';
import { PLUGIN_DESCRIPTION, PLUGIN_NAME, pluginZip } from './plugin.js';
import { filesWithLoader, LOADER } from './site-files.js';
import { RESERVE_ROOM } from './reserve-room.js';

/** DokuWiki allows only letters and digits here. */
const ID = 'blunttrauma';

const info = () => `base ${ID}
name ${PLUGIN_NAME}
desc ${PLUGIN_DESCRIPTION}
author blunt-trauma
date ${new Date().toISOString().slice(0, 10)}
`;

const SERVER_FILE = 'server.txt';
const LIBRARY_FILE = 'library.txt';

/**
 * The plugin adds a script tag. As a `script.js`, the script would be corrupted by DokuWiki's minifier.
 * The server and the library are named in files of their own, since PHP goes on running its cached copy of code that was replaced.
 */
const ACTION_PHP = `<?php

use dokuwiki\\Extension\\ActionPlugin;
use dokuwiki\\Extension\\Event;
use dokuwiki\\Extension\\EventHandler;

class action_plugin_${ID} extends ActionPlugin
{
    const FOLDER = DOKU_BASE . 'lib/plugins/${ID}/';

    public function register(EventHandler $controller)
    {
        $controller->register_hook('TPL_METAHEADER_OUTPUT', 'BEFORE', $this, 'addLoader');
    }

    public function addLoader(Event $event)
    {
        $src = self::FOLDER . '${LOADER}?t=' . filemtime(__DIR__ . '/${LOADER}');
        $script = ['src' => $src, 'defer' => 'defer', 'data-frame-url' => self::FOLDER . 'frame.html', '_data' => ''];
        $server = file_get_contents(__DIR__ . '/${SERVER_FILE}');
        if ($server) $script['data-server'] = $server;
        $library = file_get_contents(__DIR__ . '/${LIBRARY_FILE}');
        if ($library) $script['data-library'] = $library;
        $event->data['script'][] = $script;
        $event->data['style'][] = ['_data' => '${RESERVE_ROOM}'];
    }
}
`;

export const dokuWiki: Host = {
  id: 'dokuwiki',
  label: 'DokuWiki',
  tested: true,
  setUp: (site) => [
    {
      text: 'Download the plugin, and leave it zipped.',
      downloads: [
        pluginZip('blunt-trauma-dokuwiki.zip', ID, {
          'plugin.info.txt': info(),
          'action.php': ACTION_PHP,
          [SERVER_FILE]: site.server ?? '',
          [LIBRARY_FILE]: site.library ?? '',
          ...filesWithLoader(site),
        }),
      ],
    },
    {
      text: 'Log in as an administrator. Choose Admin, Extension Manager, Manual Install, pick the file, tick "Overwrite", and press Install.',
    },
  ],
  paste: 'Edit any page and paste this, with no spaces before its first line.',
  snippet: (outline) => `<code ${outline.tag}>\n${writeLines(outline)}\n</code>`,
};

/** Its Markdown syntax has no `<code>` tag, and gives a fence the same markup. */
export const dokuWikiMarkdown: Host = {
  ...dokuWiki,
  id: 'dokuwiki-markdown',
  label: 'DokuWiki, set to Markdown',
  tested: false,
  snippet: writeFence,
};
