import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { readNumber } from '../../notation/amount.js';
import { rulesOf, type Character, type Piece } from '../../rules/rulesets.js';
import { describePlaces } from '../../ui/text/sentences.js';
import { capitalize, label, word } from '../../ui/text/words.js';
import { SheetPanel } from '../base/sheet-panel.js';
import { Edits } from '../../ui/controllers/edits.js';
import { Form } from '../../ui/controllers/form.js';
import { button, iconButton } from '../../ui/parts/button.js';
import { selectField } from '../../ui/parts/fields.js';
import { line, note } from '../../ui/parts/layout.js';
import { viewOf } from './views.js';
import { t } from './english.js';
import { gearOf, pieceNamed } from '../../notation/gear.js';

/** Changes the armor as it is at that moment, and gives the new pieces. It throws a `RulesError`. */
export type Wear = (change: (armor: Piece[]) => unknown[]) => Piece[];

const fieldOf = (piece: object, key: string) => String(Reflect.get(piece, key));

const keyOf = ({ uid }: Piece, field: string) => `${uid!} ${field}`;

/** `ballistic` is both a source and a kind of armor, and reads differently as each. */
const kindOf = (kind: string) => word(kind === 'ballistic' ? 'kind-ballistic' : kind);

function statsOf(character: Character, piece: object): string {
  const [strength] = viewOf(character).numbers;
  return `${word(strength)} ${fieldOf(piece, strength)}, ${kindOf(fieldOf(piece, 'kind'))}`;
}

/** What is worn, where each piece opens for editing, and the catalog to add from. */
export class PieceList extends SheetPanel {
  @property({ attribute: false }) locked = false;
  @property({ attribute: false }) wear!: Wear;
  /** The catalog piece that Add would put on. */
  @property({ attribute: false }) candidate = '';
  @property({ attribute: false }) pick!: (id: string) => unknown;

  /** The `uid` of the piece that is open. */
  @state() private editing?: string;

  readonly #edits = new Edits(this);
  readonly #buttons = new Form(this, {});

  protected override render() {
    const { locked } = this;
    const { character } = this.sheet;
    const armor: Piece[] = character.armor;
    const worn = repeat(
      armor,
      ({ uid }) => uid,
      (piece) => this.#piece(character, piece, locked),
    );
    return [armor.length ? worn : note(t('no-armor')), locked ? nothing : this.#adding(character)];
  }

  #adding(character: Character) {
    const { armor: catalog, armorKinds } = rulesOf(character);
    const options = [...gearOf(character.ruleset).armor, ...Object.entries(catalog)].map(
      ([id, piece]) => [id, `${label(id)} (${statsOf(character, piece)})`] as const,
    );
    const add = (piece: unknown) => this.wear((armor) => [...armor, piece]);
    const [strength] = viewOf(character).numbers;
    const custom = { [strength]: 10, kind: armorKinds[0], covers: ['torso'] };
    return [
      this.#buttons.alert(),
      line(
        selectField({
          name: 'catalog',
          label: t('catalog'),
          value: this.candidate,
          options,
          change: this.pick,
        }),
      ),
      line(
        button(t('add'), () => this.#buttons.try(() => add(pieceNamed(character.ruleset, this.candidate))), {
          look: 'main',
          icon: 'add',
        }),
        button(t('custom-piece'), () => this.#buttons.try(() => (this.editing = add(custom).at(-1)?.uid))),
      ),
    ];
  }

  #piece(character: Character, piece: Piece, locked: boolean) {
    const { uid } = piece;
    const name = piece.name || label(piece.id ?? 'custom-piece');
    const editing = !locked && this.editing === uid;
    const typedIn = ['name', ...viewOf(character).numbers].map((field) => keyOf(piece, field));
    const remove = () => this.wear((armor) => armor.filter((each) => each.uid !== uid));
    const [strength] = viewOf(character).numbers;
    const buttons = line(
      iconButton(
        'by-hand',
        t('named-action', { action: t('edit'), name }),
        () => (this.editing = editing ? undefined : uid),
        {
          expanded: editing,
        },
      ),
      iconButton('remove', t('named-action', { action: t('remove'), name }), () => this.#buttons.try(remove)),
    );
    return html`<div class="line worn piece" part="piece">
        <span
          ><b class="display">${name}</b><br /><small
            >${capitalize(kindOf(piece.kind))} · ${describePlaces(piece.covers)}</small
          ></span
        >
        <b class="plate display" title=${label(strength)}
          ><i class="unseen">${word(strength)}</i> ${fieldOf(piece, strength)}</b
        >
        ${locked ? nothing : buttons}
      </div>
      ${editing ? this.#editor(character, piece) : this.#edits.leftOver(locked ? [] : typedIn)}`;
  }

  #editor(character: Character, piece: Piece) {
    const { locations, armorKinds } = rulesOf(character);
    const change = (changes: object) =>
      this.wear((armor) => armor.map((each) => (each.uid === piece.uid ? { ...each, ...changes } : each)));
    const field = (name: string) => ({
      key: keyOf(piece, name),
      name,
      label: label(name),
      value: fieldOf(piece, name),
    });
    const covers: readonly string[] = piece.covers;
    const toggle = (at: string) =>
      change({ covers: locations.filter((each) => covers.includes(each) !== (each === at)) });
    return html`<div class="panel controls">
      ${line(
        this.#edits.text({
          ...field('name'),
          kind: 'long',
          hint: piece.id && label(piece.id),
          change: (name) => change({ name }),
        }),
        viewOf(character).numbers.map((key, at) =>
          // A piece needs a strength, which comes first, and can do without the rest.
          this.#edits.text({
            ...field(key),
            change: (text) => change({ [key]: readNumber(text, at ? 0 : NaN) }),
          }),
        ),
        selectField({
          ...field('kind'),
          options: armorKinds.map((kind) => [kind, kindOf(kind)]),
          change: (kind) => change({ kind }),
        }),
      )}
      ${note(t('covers'))}
      ${line(locations.map((at) => button(label(at), () => toggle(at), { look: 'chip', pressed: covers.includes(at) })))}
    </div>`;
  }
}
