import { describe, it } from 'node:test';
import { start } from './mediawiki.js';
import { Journey } from './journey.js';

describe('MediaWiki', () => {
  const journey = new Journey('mediawiki', start);
  journey.playsACharacter();
  journey.playsAScene();
  journey.linksToTheFrame();
  journey.republishes();

  async function saveTemplate(builder) {
    await builder.unfold('Or use a template');
    await journey.site.publish('Template:Damage monitor', await builder.code('Template'));
    return builder;
  }

  it('plays the same character through the template', async () => {
    const builder = await saveTemplate(await journey.describeCharacter());
    await journey.play(builder, 'Templated', 'Template call', 'mediawiki-template');
  });

  it('runs the same scene through the template', async () => {
    await journey.playScene(
      await saveTemplate(await journey.openBuilder()),
      'Templated brawl',
      'Template call',
      'mediawiki-template-scene',
    );
  });
});
