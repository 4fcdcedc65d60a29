import assert from 'node:assert/strict';
import { it } from 'node:test';
import { button, card, track, words } from '../pages/player.js';
import { startServer } from '../server/server.js';
import { until } from '../server/until.js';
import { hit, photograph, share } from './reader.js';
import { LIBRARY_PATH, visit } from './visit.js';

const shows = (page, torso) => until(async () => assert.equal(await track(card(page)), torso));

const showsJeff = (page) => until(async () => assert.equal(await words(card(page), 'title'), 'Jeff'));

/** It comes last among a host's tests, since it replaces the set-up with one that names a table server and a library. */
export function playsLive(journey) {
  it('takes a character from the library, and shows a hit from another device, on a page and in the frame page', async (t) => {
    const server = await startServer();
    t.after(() => server.stop());

    const builder = await journey.openBuilder();
    await builder.addCharacter();
    await builder.publish({ server: server.link, library: LIBRARY_PATH });
    await journey.install(builder);

    // The snippet of a blank character has their key, and leaves the rest to the library.
    const snippet = await builder.code();
    const [, key] = /storage-key[=: "]+([\w.-]+)/.exec(snippet);
    const library = { characters: { [key]: { name: 'Jeff', body: 4 } } };
    const device = (url) => visit(journey.browser, url, { also: server.url, library });

    const master = await device(await journey.site.publish('Notes', snippet));
    await showsJeff(master.page);
    const [framePage] = (await share(card(master.page), 'Copy link')).split('#');
    const alone = await device(`${framePage}#element=damage-monitor&storage-key=${key}`);
    await showsJeff(alone.page);
    await alone.page.close();

    // Some hosts load the live script after the page.
    await button(card(master.page), 'Play together').waitFor();
    const jeff = master.page.locator('damage-monitor');
    const { id, watch } = await jeff.evaluate((monitor, options) => monitor.startTable(options), {
      key: server.key,
    });

    await builder.publish({ table: watch });
    const reader = await device(await journey.site.publish('Jeff', await builder.code()));
    const framed = await device(
      `${framePage}#element=damage-monitor&table=${id}&storage-key=${await jeff.getAttribute('storage-key')}`,
    );

    await hit(card(master.page), 'edged', 3);
    await shows(reader.page, 'XXX.......');
    await shows(framed.page, 'XXX.......');
    assert.equal(await button(card(reader.page), 'Hit').count(), 0);
    await photograph(reader.page, `${journey.id}-live`);
    assert.deepEqual(
      [master, alone, reader, framed].flatMap(({ blocked, errors }) => [...blocked, ...errors]),
      [],
    );
  });
}
