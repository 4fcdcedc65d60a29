import type { Outline } from '../../src/notation/outline.js';
import type { Draft } from './draft.js';

function create({ tag, attributes, children }: Outline): HTMLElement {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.map(create));
  return element;
}

const withoutName = ({ attributes: { name, ...attributes }, ...tree }: Outline) =>
  JSON.stringify({ ...tree, attributes });

/** The draft as live elements. What the user does in them goes back into the draft. */
export class Preview {
  readonly node = document.createElement('div');
  readonly #draft: Draft;
  /** The tree that the elements now stand for, as JSON. */
  #shown = '';
  /** The tree that they were made from, less its name, until the user changes something in them. */
  #built = '';
  /** The scene's characters when they were last looked at, as JSON. */
  #members = '';

  constructor(draft: Draft) {
    const { node } = this;
    this.#draft = draft;
    node.addEventListener('character-change', ({ detail }) =>
      this.#take(() => draft.takeCharacter(detail.character)),
    );
    node.addEventListener('attack-change', ({ detail }) => this.#take(() => draft.takeAttack(detail.attack)));
    // A picker without a monitor reports only its armor.
    node.addEventListener('armor-change', ({ detail: { armor } }) =>
      this.#take(() => draft.takeCharacter(Object.assign(draft.character, { armor }))),
    );
    // A scene has no event for those who join or leave, and its fields keep their keys from bubbling.
    for (const type of ['click', 'keydown'])
      node.addEventListener(type, () => setTimeout(() => this.#followScene()), { capture: true });
  }

  /** Makes the elements anew, unless they already show the draft. */
  update(): void {
    const { tree } = this.#draft;
    if (JSON.stringify(tree) === this.#shown) return;
    this.#shown = JSON.stringify(tree);
    // A large scene is too slow to make again for each letter of its name.
    const scene = this.node.querySelector('combat-scene');
    if (scene && withoutName(tree) === this.#built) {
      scene.setAttribute('name', tree.attributes.name ?? '');
      return;
    }
    this.#built = withoutName(tree);
    const root = create(tree);
    root.setAttribute('storage', 'off');
    this.node.replaceChildren(root);
    this.#members = JSON.stringify(this.#sceneCharacters);
  }

  get #sceneCharacters() {
    return this.node.querySelector('combat-scene')?.characters;
  }

  #take(change: () => void): void {
    if (this.#sceneCharacters) queueMicrotask(() => this.#followScene());
    else this.#report(change);
  }

  #followScene(): void {
    const characters = this.#sceneCharacters;
    if (!characters || JSON.stringify(characters) === this.#members) return;
    this.#members = JSON.stringify(characters);
    this.#report(() => this.#draft.takeMembers(characters));
  }

  /** The elements already show this change, so they stay, with their focus and their undo history. */
  #report(change: () => void): void {
    change();
    this.#built = '';
    this.#shown = JSON.stringify(this.#draft.tree);
    this.#draft.settle();
  }
}
