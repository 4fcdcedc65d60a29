import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import type { Attributes } from '../../notation/notation.js';
import { SCENE, type Outline } from '../../notation/outline.js';
import type { Section } from '../../notation/sections.js';
import { Panel } from '../../ui/panel.js';
import { fold } from '../../ui/parts/drawers.js';
import { checkField } from '../../ui/parts/fields.js';
import { columns, line, note, section } from '../../ui/parts/layout.js';
import { say } from '../page/words.js';
import { cardsIn, leftOutOf, optionalIn, type Card } from './sections.js';

/** What would tie a preview to a real sheet, or keep it shut. */
const NOT_PREVIEWED = ['storage-key', 'table', 'id', 'field', 'compact', 'count', 'reserve'];

function previewOf({ tag, attributes, children }: Outline): Element {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes))
    if (!NOT_PREVIEWED.includes(name)) element.setAttribute(name, value);
  element.setAttribute('storage', 'off');
  element.append(...children.map(previewOf));
  return element;
}

/** One character stands for all in a scene, under its rules. */
function sampleOf(outline: Outline): Outline | undefined {
  if (outline.tag !== SCENE) return outline;
  const [first] = cardsIn(outline);
  const { name, ...rules } = outline.attributes;
  return first && { ...first, attributes: { ...rules, ...first.attributes } };
}

/** A tick for each section of each element in a snippet, beside those elements as a reader would see them. */
export class SectionTicks extends Panel {
  @property({ attribute: false }) outline!: Outline;
  /** Takes the new `hide` of one kind of element, under its tag. */
  change!: (hidden: Attributes) => void;

  @state() private open = false;

  protected override render() {
    const sample = sampleOf(this.outline);
    if (!sample) return nothing;
    const content = () =>
      columns(
        [cardsIn(sample).map((card) => this.#ticks(card)), note(say('sections-hint'))],
        html`<div>${guard([JSON.stringify(sample)], () => previewOf(sample))}</div>`,
      );
    return fold(say('sections'), this.open, (open) => (this.open = open), content);
  }

  #ticks(card: Card) {
    const leftOut = leftOutOf(card);
    const tick = (name: Section) =>
      checkField({
        name: `${card.tag}-${name}`,
        label: say(`section-${name}`),
        value: !leftOut.includes(name),
        change: (isShown) => {
          const hidden = isShown ? leftOut.filter((each) => each !== name) : [...leftOut, name];
          this.change({ [card.tag]: hidden.join(' ') });
        },
      });
    return section(say(`sections-of-${card.tag}`), line(optionalIn(card).map(tick)));
  }
}
