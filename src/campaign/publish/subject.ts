// What one Publish button publishes.
import type { Plan, Publishing, PartyOrFoe } from '../model/campaign-model.js';
import type { Campaign } from '../model/campaign.js';
import { edit } from '../model/edit.js';
import { changePlan } from '../model/scenes.js';
import { isShared } from '../../sheet/secrets.js';
import type { Outline } from '../../notation/outline.js';
import { nameOf } from '../../ui/text/names.js';
import { say, titleOf } from '../page/words.js';
import { partyOutlines, personOutline, sceneOutline } from './outlines.js';
import { withHidden } from './sections.js';

export const WHOLE_PARTY = 'party';

export interface Publishable {
  id: string;
  kind: PartyOrFoe | 'scene' | 'whole-party';
  name: string;
  outlines: Outline[];
  /** It only names what is on the table. */
  isWindow: boolean;
  publishing: Publishing;
  change(publishing: Publishing): void;
}

function wholeSubjectOf(campaign: Campaign, id: string, table?: string): Publishable | undefined {
  const [member, plan] = [campaign.member(id), campaign.plan(id)];
  if (member)
    return {
      id,
      kind: member.role,
      name: nameOf(member.character),
      outlines: [personOutline(member, table)],
      isWindow: !!table && isShared(member.sheet.log),
      publishing: member.publishing ?? {},
      change: (publishing) =>
        edit(campaign, (made) => made.change({ people: [{ id, role: member.role, publishing }] })),
    };
  if (plan) {
    const scene = campaign.sceneOf(id);
    const injuries = plan.publishing?.injuries || plan.cast.some((part) => part.injuries);
    // Until the author changes the tick, it is for those who had it.
    const changesTo = (publishing: Publishing): Partial<Plan> =>
      !publishing.injuries === !injuries
        ? { publishing: { ...publishing, injuries: plan.publishing?.injuries } }
        : { publishing, cast: plan.cast.map((part) => ({ ...part, injuries: undefined })) };
    return {
      id,
      kind: 'scene',
      name: titleOf(campaign, plan),
      outlines: [sceneOutline(campaign, plan, table)],
      isWindow: !!table && !!scene && isShared(scene.log),
      publishing: { ...plan.publishing, injuries },
      change: (publishing) => edit(campaign, (made) => changePlan(made, id, changesTo(publishing))),
    };
  }
  const { party } = campaign;
  if (id !== WHOLE_PARTY || !party.length) return undefined;
  return {
    id,
    kind: 'whole-party',
    name: say('party'),
    outlines: partyOutlines(campaign, table),
    isWindow: !!table && party.every(({ sheet }) => isShared(sheet.log)),
    publishing: campaign.state.publishing ?? {},
    change: (publishing) => edit(campaign, (made) => made.change({ head: { publishing } })),
  };
}

/** `id` is a character's or a scene's, or `WHOLE_PARTY`. `table` is the one that snippets name, if they do. */
export function subjectOf(campaign: Campaign, id: string, table?: string): Publishable | undefined {
  const whole = wholeSubjectOf(campaign, id, table);
  return (
    whole && { ...whole, outlines: whole.outlines.map((each) => withHidden(each, whole.publishing.hidden)) }
  );
}
