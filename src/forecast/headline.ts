// What a forecast says first: its word, what drawn weapons would make of it, and what it leaves out.
import { html, nothing } from 'lit';
import { attempt, RulesError } from '../rules/errors.js';
import { isDecided, type Fight } from '../rules/fight/index.js';
import {
  dangerOf,
  isWorse,
  readJob,
  type ForecastOptions,
  type Job,
  type Forecast,
} from '../rules/forecast/index.js';
import { groupsIn } from '../rules/forecast/what-if.js';
import { isBlast } from '../rules/weapons.js';
import { type Fighter, partySideOf } from '../scene/model/fighters.js';
import { note } from '../ui/parts/layout.js';
import { nameOf, weaponName } from '../ui/text/names.js';
import { describeError } from '../ui/text/sentences.js';
import { word } from '../ui/text/words.js';
import { describeForecast, foesName } from './describe.js';
import { fingerprintOf, type Forecasts, type Wanted } from './forecasts.js';
import type { ForecastRequest } from './question.js';
import { dangerWord } from './verdict.js';
import { t } from './english.js';

/** A fight to forecast, or else the sentence that says why there can be no forecast. */
export function ask(fight: Fight<Fighter>, options: ForecastOptions = {}): ForecastRequest | string {
  const job = attempt(() => readJob(fight, options));
  if (job instanceof RulesError)
    return job.code === 'needs-sides' ? t('forecast-needs-sides') : describeError(job, '');
  if (isDecided(fight.fighters)) return t('forecast-decided');
  const key = fingerprintOf(fight) + JSON.stringify(options.tactics ?? {});
  return { options, job, key, party: partySideOf(fight.fighters) };
}

const foesIn = ({ job, party }: ForecastRequest) => job.teams.filter(({ winsFor }) => winsFor !== party);

/** The foes' sides in which anyone might attack with something else, at `lethal`. */
const holdingBack = (asked: ForecastRequest) =>
  foesIn(asked).filter(({ force, members }) =>
    members.some((at) => {
      const { able, picked, character } = asked.job.fight.fighters[at]!;
      const choices = character.attacks.length + Number(force === 'brawl' || !!picked);
      return able && force !== 'lethal' && choices > 1;
    }),
  );

const drawnKey = ({ key }: ForecastRequest) => `drawn\n${key}`;

/** The forecasts that a headline needs: the fight as it is set, and with the foes at `lethal`. */
export function wantedFor(asked: ForecastRequest): Wanted[] {
  const { job, options, key } = asked;
  const drawn = foesIn(asked).map(
    ({ name }) => [name, { ...options.tactics?.[name], force: 'lethal' }] as const,
  );
  const tactics = { ...options.tactics, ...Object.fromEntries(drawn) };
  const today: Wanted = [key, () => job];
  return holdingBack(asked).length
    ? [today, [drawnKey(asked), () => readJob(job.fight, { ...options, tactics })]]
    : [today];
}

/** "Deadly if the guards draw.", once it is known that it would be worse. */
export function ifDrawn(asked: ForecastRequest, forecasts: Forecasts): string | undefined {
  const [today, drawn] = [asked.key, drawnKey(asked)].map((key) => forecasts.finished(key)?.forecast);
  if (!today || !drawn) return undefined;
  const danger = dangerOf(drawn, asked.party);
  if (!isWorse(danger, dangerOf(today, asked.party))) return undefined;
  const foes = foesName(holdingBack(asked).map(({ name }) => name));
  return t('if-drawn', { danger: `danger-${danger}`, foes });
}

/** "Sable’s frag grenade", for each blast of those who throw none. */
function unthrownIn({ fight }: Job, throwers: ReadonlySet<string>): string[] {
  return groupsIn(fight).flatMap(({ name, members }) => {
    if (members.some(({ id }) => throwers.has(id))) return [];
    const blasts = members
      .filter(({ able }) => able)
      .flatMap(({ character }) => character.attacks.filter(({ weapon }) => isBlast(character, weapon)));
    const weapons = new Set(blasts.map(({ weapon }) => weaponName(weapon)));
    return [...weapons].map((each) => word('assumes-weapon', { name: nameOf({ name }), weapons: each }));
  });
}

/** Whatever is in the scene and is not counted, or is counted as it may not have been meant. */
function remarksOn({ job, key }: ForecastRequest, forecasts: Forecasts): string {
  const amount = job.fight.fighters.filter(({ reserve }) => reserve).length;
  const throwers = forecasts.finished(key)?.throwers;
  const unthrown = throwers ? unthrownIn(job, throwers) : [];
  const fighting = job.teams.filter(({ members }) => members.some((at) => job.fight.fighters[at]!.able));
  const sides = [...new Set(fighting.map(({ winsFor }) => winsFor))];
  const remarks = [
    amount > 0 && t('without-reserves', { amount }),
    unthrown.length > 0 && t('unthrown', { weapons: unthrown.join(', ') }),
    sides.length > 2 && t('all-against-all', { sides: sides.slice(0, -1).join(', '), last: sides.at(-1) }),
  ];
  return remarks.filter(Boolean).join(' ');
}

/** `forecast` is the latest for the question, which may still be settling. */
export function headline(asked: ForecastRequest, forecast: Forecast, forecasts: Forecasts) {
  const { danger, sentence } = describeForecast(forecast, asked.party, asked.job.fight.round);
  const drawn = ifDrawn(asked, forecasts);
  return html`<p class="forecast-verdict" part="forecast-verdict">
      ${dangerWord(danger)} <span>${drawn ? html`<b>${drawn}</b> ` : nothing}${sentence}</span>
    </p>
    ${note(remarksOn(asked, forecasts))}`;
}
