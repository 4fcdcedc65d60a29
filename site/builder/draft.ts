import { DEFAULT_RULESET, type Attack, type Character, type RulesetId } from '../../src/rules/rulesets.js';
import { writeAttack } from '../../src/notation/attack.js';
import {
  attributesIn,
  fieldsOf,
  fromAttributes,
  houseRuleAttributes,
  toAttributes,
  type Problem,
} from '../../src/notation/character.js';
import type { Attributes } from '../../src/notation/notation.js';
import { quote, unquote } from '../../src/notation/typed.js';
import type { Outline, Tag } from '../../src/notation/outline.js';

export interface Choices {
  kind: 'character' | 'scene';
  ruleset: RulesetId;
  monitor: boolean;
  picker: boolean;
  calculator: boolean;
  compact: boolean;
  readonly: boolean;
  theme: 'auto' | 'light' | 'dark';
  sceneName: string;
  /** Who is in the scene. Each has its `ruleset`. */
  members: Attributes[];
}

const element = (tag: Tag, attributes: Attributes, children: Outline[] = []): Outline => ({
  tag,
  attributes,
  children,
});

/** Half a word is no mistake yet, so a field's message waits for this long a pause. */
const PAUSE_MS = 700;

const randomId = () => crypto.getRandomValues(new Uint32Array(1))[0]!.toString(36);

/** What the user has described so far. */
export class Draft {
  readonly choices: Choices = {
    kind: 'character',
    ruleset: DEFAULT_RULESET,
    monitor: true,
    picker: true,
    calculator: false,
    compact: false,
    readonly: false,
    theme: 'auto',
    sceneName: '',
    members: [],
  };
  #name = '';
  /** Kept for each rule set, so that a look at the other one loses nothing. */
  #typed: Partial<Record<RulesetId, Attributes>> = {};
  #attacks: Partial<Record<RulesetId, Attributes>> = {};
  #id = randomId();
  /** The name under which a snippet with this id was last copied. */
  #copiedAs?: string;
  #typing?: { attribute: string; timer: ReturnType<typeof setTimeout> };
  readonly #changed: () => void;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** The text of each field, house rules included. */
  get typed(): Attributes {
    return { ...this.#typed[this.choices.ruleset], name: this.#name };
  }

  /** The fields in use that cannot be read. */
  get problems(): Problem[] {
    return this.#read().problems;
  }

  /** The problems, less that of a field which is still being typed. */
  get settledProblems(): Problem[] {
    return this.problems.filter(({ attribute }) => attribute !== this.#typing?.attribute);
  }

  /** The character, or in a scene a blank one with its house rules. Fields that cannot be read are left out. */
  get character(): Character {
    return this.#read().character;
  }

  /** The monitor is what links a picker to a calculator, so only one of them alone can do without it. */
  get needsMonitor(): boolean {
    return this.choices.picker === this.choices.calculator;
  }

  /** Names a frame's saved sheet. A frame cannot tell which page holds it, so a name would mix up namesakes. */
  get storageKey(): string {
    return `${this.choices.kind}-${this.#id}`;
  }

  get tree(): Outline {
    const { kind, monitor, picker, calculator, compact, readonly, theme, ruleset } = this.choices;
    const folded: Attributes = compact ? { compact: 'true' } : {};
    const look = { ...(readonly && { readonly: 'true' }), ...(theme !== 'auto' && { theme }) };
    const described = toAttributes(this.character);

    if (kind === 'scene') {
      const name = quote(this.choices.sceneName.trim());
      const members = this.choices.members.map(({ ruleset: own, ...member }) =>
        element('damage-monitor', { ...(own !== ruleset && { ruleset: own! }), ...member, ...folded }),
      );
      return element('combat-scene', { ...(name && { name }), ...described, ...look }, members);
    }

    const tools = [
      ...(picker ? [element('armor-picker', { ...folded, ...look })] : []),
      ...(calculator ? [element('called-shot-calc', { ...this.#attacks[ruleset], ...folded, ...look })] : []),
    ];
    return monitor || this.needsMonitor
      ? element('damage-monitor', { ...described, ...folded, ...look }, tools)
      : element(tools[0]!.tag, { ...described, ...tools[0]!.attributes });
  }

  choose(choices: Partial<Choices>): void {
    Object.assign(this.choices, choices);
    this.#edited();
  }

  type(attribute: string, text: string): void {
    clearTimeout(this.#typing?.timer);
    const timer = setTimeout(() => {
      this.#typing = undefined;
      this.#changed();
    }, PAUSE_MS);
    this.#typing = { attribute, timer };
    this.#set(attribute, text);
    this.#edited();
  }

  /** Clears the character. The house rules and the look belong to the campaign, and stay. */
  startAnother(): void {
    this.#typed[this.choices.ruleset] = this.#houseRules;
    this.#name = '';
    this.#attacks = {};
    this.#renew();
    this.#changed();
  }

  noteCopied(): void {
    this.#copiedAs = this.#title;
  }

  /** Takes in a character from the preview. A field that did not change there keeps its text. */
  takeCharacter(character: Character): void {
    const { ruleset } = character;
    const before = ruleset === this.choices.ruleset ? toAttributes(this.character) : undefined;
    const after = toAttributes(character);
    this.choices.ruleset = ruleset;
    for (const name of Object.keys(fieldsOf(ruleset)))
      if (!before || before[name] !== after[name]) this.#set(name, unquote(after[name] ?? ''));
  }

  /** Takes in an attack from the preview, without its modifiers: they hold situations, which would count twice. */
  takeAttack(attack: Attack): void {
    const { modifier, 'defense-modifier': defenseModifier, ...lasting } = writeAttack(attack);
    if (lasting.defense === String(this.character.defense)) delete lasting.defense;
    this.#attacks[this.choices.ruleset] = lasting;
  }

  /** Takes in everyone in the preview's scene. */
  takeMembers(characters: Character[]): void {
    const scene = this.character;
    this.choices.members = characters.map((each) => ({
      ruleset: each.ruleset,
      ...attributesIn(scene, each),
    }));
  }

  /** Reports what has been taken in. */
  settle(): void {
    this.#edited();
  }

  get #title(): string {
    return (this.choices.kind === 'scene' ? this.choices.sceneName : this.#name).trim();
  }

  get #houseRules(): Attributes {
    const rules = houseRuleAttributes(this.choices.ruleset);
    return Object.fromEntries(Object.entries(this.typed).filter(([name]) => rules.includes(name)));
  }

  #read() {
    const { kind, ruleset } = this.choices;
    const typed = kind === 'scene' ? this.#houseRules : { ...this.typed, name: quote(this.#name.trim()) };
    return fromAttributes({ ...typed, ruleset });
  }

  #set(attribute: string, text: string): void {
    const { ruleset } = this.choices;
    if (attribute === 'name') this.#name = text;
    else (this.#typed[ruleset] ??= {})[attribute] = text;
    if (attribute === 'defense') delete this.#attacks[ruleset]?.defense;
  }

  #renew(): void {
    this.#id = randomId();
    this.#copiedAs = undefined;
  }

  #edited(): void {
    // Whoever copies one character and then types another name has gone on to the next.
    if (this.#copiedAs !== undefined && this.#copiedAs !== this.#title) this.#renew();
    this.#changed();
  }
}
