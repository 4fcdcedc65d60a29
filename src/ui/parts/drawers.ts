// Content that is folded away until it is wanted. Which is open is a `@state` of the element that draws it.
import { html, nothing } from 'lit';
import { Directive, directive } from 'lit/directive.js';
import { cache } from 'lit/directives/cache.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { label } from '../text/words.js';
import { button } from './button.js';
import { isIconName, type IconName } from './icons.js';

type Content = () => unknown;

export interface Drawer {
  /** The part of both its button and its content. */
  part?: string;
  icon?: IconName;
  content?: Content;
  /** In place of `content`, for a panel that stays while its drawer is closed, to tell of text that was refused. */
  stays?: (closed: boolean) => unknown;
}

/** Each drawer under the key of its title. A key that is also an icon's name has that icon. */
export type Drawers = Partial<Record<string, Content | Drawer>>;

/** Nothing is made for a drawer until it is first opened. */
class OnceOpened extends Directive {
  #wasOpen = false;

  render(isOpen: boolean, content: Content) {
    this.#wasOpen ||= isOpen;
    return this.#wasOpen ? content() : nothing;
  }
}

const onceOpened = directive(OnceOpened);

function inside({ content, stays, part }: Drawer, isOpen: boolean) {
  if (!stays)
    return html`${cache(isOpen ? html`<div class="panel drawer controls" part=${part ?? nothing}>${content?.()}</div>` : nothing)}`;
  const look = isOpen ? 'panel drawer' : 'closed-drawer';
  return onceOpened(
    isOpen,
    () => html`<div class="${look} controls" part=${isOpen && part ? part : nothing}>${stays(!isOpen)}</div>`,
  );
}

/** A row of buttons that each open a drawer below it. A closed one is not drawn, but its panels keep what was typed. */
export function drawers(all: Drawers, open: string | undefined, show: (key: string | undefined) => unknown) {
  const list = Object.entries(all).map(([key, drawer]) => ({
    key,
    icon: isIconName(key) ? key : undefined,
    ...(typeof drawer === 'function' ? { content: drawer } : drawer),
  }));
  const tabs = list.map(({ key, icon, part }) =>
    button(label(key), () => show(key === open ? undefined : key), {
      look: 'tab',
      icon,
      part,
      expanded: key === open,
    }),
  );
  return html`<div class="tabs controls">${tabs}</div>
    ${repeat(
      list,
      ({ key }) => key,
      (drawer) => inside(drawer, drawer.key === open),
    )}`;
}

/** One line that unfolds. */
export function fold(summary: unknown, open: boolean, show: (open: boolean) => unknown, content: Content) {
  // The browser's own toggle event comes a task late, which would show the fold open and empty.
  const clicked = (event: Event) => {
    event.preventDefault();
    show(!open);
  };
  return html`<details
    .open=${live(open)}
    @toggle=${({ newState }: ToggleEvent) => show(newState === 'open')}
  >
    <summary @click=${clicked}>${summary}</summary>
    ${cache(open ? html`<div class="stack">${content()}</div>` : nothing)}
  </details>`;
}
