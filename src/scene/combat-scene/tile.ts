// What a fighter's tile shows: who they are, and how badly off.
import { html, nothing } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { Fighter } from '../model/fighters.js';
import { partsOut, harmRulesOf } from '../../rules/harm.js';
import { statusOf, type Character } from '../../rules/rulesets.js';
import { lastingNamed, type Tag } from '../../rules/tags.js';
import { nameOf, tagName } from '../../ui/text/names.js';
import { capitalize, label, word } from '../../ui/text/words.js';
import { strip } from '../../ui/parts/condition.js';
import { icon, isIconName, type IconName } from '../../ui/parts/icons.js';
import type { SceneView } from './scene-view.js';
import { tileName } from './short-name.js';
import { t } from '../english.js';

/** The stamps that have a shorter word, for a small tile. */
const LONG = ['unconscious', 'knocked-down', 'surrendered'];

interface Stamp {
  kind: string;
  text: string;
  /** What a small tile has room for. */
  short: string;
  /** What it stands for, where no tile has room for that. */
  name?: string;
}

function stamp(kind: string): Stamp {
  return { kind, text: label(kind), short: label(LONG.includes(kind) ? `short-${kind}` : kind) };
}

/** A limb that is out of use is named, and several are counted. */
function limbStamps(character: Character): Stamp[] {
  const limbs = partsOut(character);
  const [limb] = limbs;
  if (!limb) return [];
  const short =
    limbs.length > 1 ? t('short-maimed', { amount: limbs.length }) : label(`short-${limb.location}`);
  const name = limbs.map(({ location, out }) => word('limb-out', { location, state: out })).join(', ');
  const isLost = limbs.every((each) => each.out === 'lost');
  return [{ kind: isLost ? 'limb lost' : 'limb', text: short, short, name: capitalize(name) }];
}

/** What matters most about a fighter, beyond what the strip shows. */
function stampsOf({ character, out }: Fighter): Stamp[] {
  const status = statusOf(character);
  if (status === 'dead') return [stamp(status)];
  const states = status === 'ok' ? [] : [status];
  if (out) return [out, ...states].map(stamp);
  const kinds: readonly string[] = states.length ? states : harmRulesOf(character).hindrances(character);
  return [...kinds.map(stamp), ...limbStamps(character)];
}

const TAG_ICONS: [RegExp, IconName][] = [
  [/^aim/, 'aim'],
  [/cover|showing/, 'cover'],
  [/prone|crouch/, 'knocked-down'],
  [/blind/, 'blinded'],
  [/walk|jog|run|sprint/, 'running'],
  [/defense/, 'defense'],
];

export function tagIcon({ character }: Fighter, { name }: Tag): IconName {
  const id = lastingNamed(character, name)?.name ?? '';
  return TAG_ICONS.find(([pattern]) => pattern.test(id))?.[1] ?? 'tag';
}

export function tagsOn(fighter: Fighter) {
  if (!fighter.tags.length) return nothing;
  const pill = (tag: Tag) => {
    const text = capitalize(tagName(tag));
    return html`<span class="tag" part="tag" title=${text}
      >${icon(tagIcon(fighter, tag))}<span>${text}</span></span
    >`;
  };
  return html`<span class="tags">${fighter.tags.map(pill)}</span>`;
}

/** Where they are in the round, or else why they are not in it. */
function token(fighter: Fighter) {
  const mark = (name: IconName, text: string) =>
    html`<span class="token" role="img" aria-label=${text} title=${text}>${icon(name)}</span>`;
  if (fighter.able && fighter.waiting) return mark('wait', t('is-waiting'));
  if (fighter.able) return fighter.acted ? mark('check', t('has-acted')) : nothing;
  const kind = stampsOf(fighter).at(0)?.kind ?? '';
  return isIconName(kind) ? html`<span class="fate">${icon(kind)}</span>` : nothing;
}

const stampOn = ({ kind, text, short, name }: Stamp) =>
  html`<b
    class=${kind}
    data-short=${short}
    role=${name ? 'img' : nothing}
    aria-label=${name ?? nothing}
    title=${name ?? nothing}
    ><span>${text}</span></b
  >`;

export function face(view: SceneView, fighter: Fighter, weapon?: IconName) {
  const stamps = stampsOf(fighter);
  return html`${tileName(nameOf(fighter))}
    <span class="face"
      >${view.portraitOf(fighter)}${fighter.able && weapon ? html`<span class="weapon">${icon(weapon)}</span>` : nothing}${token(fighter)}</span
    >
    ${keyed(
      // New elements for each state, whatever a page translator has made of the last ones.
      stamps.map(({ text }) => text).join(),
      html`<span class="stamps">${stamps.map(stampOn)}</span>`,
    )}
    ${strip(fighter.character)}${tagsOn(fighter)}`;
}
