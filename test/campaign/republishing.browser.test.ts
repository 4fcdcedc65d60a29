// What a reader who has played gets when the author publishes again.
import { expect } from '@open-wc/testing';
import type { Campaign } from '../../src/campaign/model/campaign.js';
import { subjectOf } from '../../src/campaign/publish/subject.js';
import { toAttributes } from '../../src/notation/character.js';
import { writeTag } from '../../src/notation/write-outline.js';
import { press, text } from '../elements/user.js';
import { visit } from '../storage/visit.js';
import { named, newCampaign, paste } from './campaigns.js';

const marks = (location: string, kind: string, amount: number) =>
  ({ type: 'mark', location, kind, amount }) as never;

const snippetOf = (campaign: Campaign, id: string) => writeTag(subjectOf(campaign, id)!.outlines[0]!);

describe('a snippet under a new file name', () => {
  function jef() {
    const campaign = newCampaign();
    const plan = paste(
      campaign,
      'Name,Side,BODY,Armor,Notes\nJef,Party,4,light mesh,Owes Kei\nGuard,Guards,6,,',
    );
    const { id, sheet } = named(campaign, 'Jef');
    const mend = () => sheet.act({ type: 'edit', changes: { name: 'Jeff', body: 6, armor: [], notes: '' } });
    return { campaign, plan, id, mend };
  }

  for (const what of ['a character', 'a scene']) {
    it(`offers what has gone back to its default, for ${what}`, async () => {
      const { campaign, plan, id, mend } = jef();
      const open = (url: string) => visit(url, snippetOf(campaign, what === 'a scene' ? plan.id : id));
      (await open('/jef.html')).monitors[0]!.apply(marks('head', 'wound', 1));
      mend();
      const { host, monitors } = await open('/jeff.html');
      expect(text(host.firstElementChild!, 'notice'))
        .to.match(/Jeff/)
        .and.match(/BODY 4 → 6/)
        .and.match(/light mesh removed from armor/i);
      await press(host.firstElementChild!, 'Use these');
      expect(toAttributes(monitors[0]!.character)).to.eql({
        ruleset: 'mekton',
        name: 'Jeff',
        side: 'Party',
        injuries: 'head 1 wound',
      });
    });
  }
});

it('a reader keeps their injuries when Bruno, published with his, gets a lower BODY', async () => {
  const campaign = newCampaign();
  paste(campaign, 'Name,Side,BODY\nBruno,Party,6');
  const { id, sheet } = named(campaign, 'Bruno');
  sheet.act(marks('torso', 'bruise', 11));
  subjectOf(campaign, id)!.change({ injuries: true });
  const open = async () => (await visit('/bruno.html', snippetOf(campaign, id))).monitors[0]!;
  (await open()).apply(marks('head', 'wound', 2));

  // Eleven bruises do not fit ten boxes, so the snippet's injuries are now written differently.
  for (const body of [4, 8]) {
    sheet.act({ type: 'edit', changes: { body } });
    const bruno = await open();
    expect(toAttributes(bruno.character)).to.include({
      body: String(body),
      injuries: 'head 2 wounds; torso 1 wound 9 bruises',
    });
    expect(text(bruno, 'notice')).to.equal('');
  }
  sheet.act(marks('left-arm', 'wound', 1));
  expect(toAttributes((await open()).character).injuries).to.equal(
    'torso 1 wound 9 bruises; left-arm 1 wound',
  );
});
