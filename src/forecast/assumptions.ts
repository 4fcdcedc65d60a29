import { html, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import type { Job, Team } from '../rules/forecast/job.js';
import { WeaponSearch } from '../rules/forecast/weapon-search.js';
import { groupsIn, sizeOf } from '../rules/forecast/what-if.js';
import { nameOf, weaponName } from '../ui/text/names.js';
import { percent } from '../ui/text/numbers.js';
import { word } from '../ui/text/words.js';
import { Panel } from '../ui/panel.js';
import { section } from '../ui/parts/layout.js';
import { Background } from './background.js';
import type { Question } from './question.js';
import { t } from './english.js';

export const resolveOf = (givesUp: number) =>
  givesUp < 1 ? word('gives-up-at', { share: percent(givesUp) }) : word('gives-up-never');

/** A line for each way of fighting, with the sides that fight so. */
function tacticsOf(teams: Team[]): string[] {
  const alike = Map.groupBy(
    teams,
    ({ force, aim, targets, givesUp }) => `${force} ${aim} ${targets} ${givesUp}`,
  );
  return [...alike.values()].map((same) => {
    const { force, aim, targets, givesUp } = same[0]!;
    return word('assumes-tactics', {
      sides: same.map(({ name }) => name).join(', '),
      force: `with-${force}`,
      aim: `aim-as-${aim}`,
      targets: `targets-${targets}`,
      givesUp: resolveOf(givesUp),
    });
  });
}

function weaponsOf(search?: WeaponSearch): string[] {
  const choices = [...(search?.weapons ?? [])].map(([name, weapons]) =>
    word('assumes-weapon', {
      name: nameOf({ name }),
      weapons: [...new Set(weapons.map(weaponName))].join(' / '),
    }),
  );
  return choices.length ? [t('assumes-weapons', { choices: choices.join(', ') })] : [];
}

function unarmedIn({ fight }: Job): string[] {
  const unarmed = groupsIn(fight).filter(
    (group) => sizeOf(group) > 0 && group.members.every(({ character }) => !character.attacks.length),
  );
  return unarmed.length ? [t('assumes-unarmed', { names: unarmed.map(nameOf).join(', ') })] : [];
}

/** Lists what the figures rest on. */
export class Assumptions extends Panel {
  @property({ attribute: false }) question!: Question;

  readonly #search = new Background<WeaponSearch>(this);

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (changed.has('question')) this.#search.run(new WeaponSearch(this.question.job));
  }

  protected override render() {
    const { teams, first } = this.question.job;
    const assumed = [
      t('assumes-attacks'),
      t('assumes-turns'),
      ...tacticsOf(teams),
      ...unarmedIn(this.question.job),
      ...weaponsOf(this.#search.finished),
      ...(first ? [t('assumes-first', { side: first.name })] : []),
    ];
    return section(
      t('assumptions'),
      html`<ul class="changes">
        ${assumed.map((each) => html`<li>${each}</li>`)}
      </ul>`,
    );
  }
}
