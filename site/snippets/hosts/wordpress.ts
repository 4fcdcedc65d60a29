import { writeDiv } from '../../../src/notation/write-outline.js';
import type { Host } from '../host.js';
import { uploadStep } from '../script-steps.js';

const phpString = (text: string) => `'${text.replace(/['\\]/g, '\\$&')}'`;

const plugin = (scriptUrl: string) => `<?php
/* Plugin Name: Blunt Trauma */
add_action('wp_enqueue_scripts', function () {
    wp_enqueue_script('blunt-trauma', ${phpString(scriptUrl)}, [], null, true);
});`;

export const wordPress: Host = {
  id: 'wordpress',
  label: 'WordPress (on your own hosting)',
  tested: true,
  needs: 'scriptUrl',
  usualScriptUrl: '/blunt-trauma.js',
  setUp: ({ scriptUrl }) => [
    uploadStep('the folder that holds wp-content'),
    {
      text: 'In wp-content, make a folder named mu-plugins if there is none. Save this in it as blunt-trauma.php. There is nothing to activate.',
      code: plugin(scriptUrl),
    },
  ],
  paste:
    'Add a "Custom HTML" block to a post and paste this into it. In the classic editor, use the Text tab.',
  snippet: (tree) => writeDiv(tree),
};
