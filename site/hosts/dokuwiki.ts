import { writeLines } from '../../src/notation/write-outline.js';
import type { Host, Site } from './host.js';
import { phpString, PLUGIN_DESCRIPTION, PLUGIN_NAME, pluginZip } from './plugin.js';
import { LIVE_SCRIPT, SCRIPT, siteFiles } from './site-files.js';

/** DokuWiki allows only letters and digits here. */
const ID = 'blunttrauma';

const info = () => `base ${ID}
name ${PLUGIN_NAME}
desc ${PLUGIN_DESCRIPTION}
author blunt-trauma
date ${new Date().toISOString().slice(0, 10)}
`;

function addScripts({ server }: Site): string {
  const calls = [
    `'${SCRIPT}'`,
    ...(server ? [`'${LIVE_SCRIPT}', ['data-server' => ${phpString(server)}]`] : []),
  ];
  return calls.map((call) => `        $event->data['script'][] = $this->script(${call});`).join('\n');
}

/** The plugin adds script tags. As a `script.js`, the script would be corrupted by DokuWiki's minifier. */
const actionPhp = (site: Site) => `<?php

use dokuwiki\\Extension\\ActionPlugin;
use dokuwiki\\Extension\\Event;
use dokuwiki\\Extension\\EventHandler;

class action_plugin_${ID} extends ActionPlugin
{
    public function register(EventHandler $controller)
    {
        $controller->register_hook('TPL_METAHEADER_OUTPUT', 'BEFORE', $this, 'addScripts');
    }

    public function addScripts(Event $event)
    {
${addScripts(site)}
    }

    private function script($file, $attributes = [])
    {
        $src = DOKU_BASE . "lib/plugins/${ID}/$file?t=" . filemtime(__DIR__ . "/$file");
        return ['src' => $src, 'defer' => 'defer', '_data' => ''] + $attributes;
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
          'action.php': actionPhp(site),
          ...siteFiles(site),
        }),
      ],
    },
    {
      text: 'Log in as an administrator. Choose Admin, Extension Manager, Manual Install, pick the file, and press Install.',
    },
  ],
  paste: 'Edit any page and paste this, with no spaces before its first line.',
  snippet: (outline) => `<code ${outline.tag}>\n${writeLines(outline)}\n</code>`,
};
