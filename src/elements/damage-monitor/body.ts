import { nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Section, Sections } from '../../notation/sections.js';
import type { Character, RulesetId } from '../../rules/rulesets.js';
import { fetchedPanel } from '../../ui/fetched-panel.js';
import { panel } from '../../ui/panel.js';
import { area, areas, spread } from '../../ui/parts/areas.js';
import { drawers, type Drawer } from '../../ui/parts/drawers.js';
import { log } from '../../ui/parts/history.js';
import { stack } from '../../ui/parts/layout.js';
import { describeLine } from '../../ui/text/log.js';
import { type Sharing, sharePanel } from '../base/sharing.js';
import { SheetPanel } from '../base/sheet-panel.js';
import { withTakeBack } from '../base/take-back.js';
import { profile } from './profile.js';
import { RestForm } from './rest-form.js';
import type { NextHit, ChangeNextHit } from './view.js';
import { VIEWS } from './views.js';

const editor = fetchedPanel(async () => (await import('./editor.js')).CharacterEditor);

const DRAWERS = ['by-hand', 'edit', 'log', 'share'] as const;

interface Circumstances {
  character: Character;
  locked: boolean;
  inFight: boolean;
}

/** Whether a section has anything to draw. */
export function hasContent(
  section: Section<'damage-monitor'>,
  { character, locked, inFight }: Circumstances,
) {
  if (section === 'kit') return character.attacks.length + character.armor.length > 0;
  if (section === 'notes') return !!character.notes;
  if (section === 'share' && inFight) return false;
  return !locked || !['hit', 'recovery', ...DRAWERS].includes(section);
}

/** All of a monitor under its header: who the character is, how they are hurt, and the controls. */
export class MonitorBody extends SheetPanel {
  @property({ attribute: false }) sections!: Sections<'damage-monitor'>;
  /** The only locations to show and to hit. */
  @property({ attribute: false }) locations?: readonly string[];
  @property({ attribute: false }) locked = false;
  /** It is opened from a fight, so the boxes come first and the house rules are the scene's. */
  @property({ attribute: false }) inFight = false;
  @property({ attribute: false }) sharing!: () => Sharing;

  @state() private blow!: NextHit;
  @state() private drawer?: string;

  #ruleset?: RulesetId;

  readonly #changeBlow: ChangeNextHit = (changes) => (this.blow = { ...this.blow, ...changes });

  /** An import or an Undo can change the rule set. The drawer that did it stays open. */
  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const { ruleset } = this.sheet.character;
    if (ruleset !== this.#ruleset) this.blow = VIEWS[ruleset].firstBlow;
    this.#ruleset = ruleset;
    const { locations } = this;
    if (locations && !locations.includes(this.blow.location)) this.#changeBlow({ location: locations[0] });
  }

  protected override render() {
    const { sections, locations, locked, inFight, blow } = this;
    const { character } = this.sheet;
    const view = VIEWS[character.ruleset];
    const changeBlow = this.#changeBlow;
    const who = profile(character, sections);
    const [showsFigure, showsInjuries] = [sections.has('figure'), sections.has('injuries')];
    const isAimed = view.aimedSections.some((section) => sections.has(section));
    const harm =
      showsFigure || showsInjuries
        ? panel(view.Injuries, { blow, changeBlow, locked, locations, showsFigure, showsInjuries, isAimed })
        : nothing;
    if (locked) return inFight ? spread(harm, who) : spread(who, harm);
    const controls = [
      sections.has('hit')
        ? area('hit', panel(view.HitForm, { blow, changeBlow, locations }), 'actions controls')
        : nothing,
      sections.has('recovery')
        ? area('recovery', keyed(character.ruleset, panel(RestForm)), 'actions controls')
        : nothing,
    ];
    return areas(inFight ? nothing : who, spread(harm, controls), inFight ? who : nothing, this.#drawers());
  }

  #drawers() {
    const { sheet, blow } = this;
    const { ruleset } = sheet.character;
    const all: Record<(typeof DRAWERS)[number], Drawer> = {
      'by-hand': { stays: (closed) => panel(VIEWS[ruleset].ByHand, { blow, closed }) },
      edit: { stays: (closed) => keyed(ruleset, editor({ closed, houseRules: !this.inFight })) },
      log: {
        content: () =>
          log(sheet.lines.all.map((each) => withTakeBack({ ...each, text: describeLine(each) }, sheet))),
      },
      share: { content: () => sharePanel({ sharing: this.sharing() }) },
    };
    const shown = DRAWERS.filter((name) => this.sections.has(name));
    if (!shown.length) return nothing;
    const parts = Object.fromEntries(shown.map((part) => [part, { ...all[part], part }]));
    return stack(
      drawers(parts, this.drawer, (drawer) => (this.drawer = drawer)),
      'area controls',
    );
  }
}
