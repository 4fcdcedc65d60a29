// What other people's pages and browsers do to an element.
import { CSSResult, type CSSResultOrNative, type ReactiveElement } from 'lit';

/** A value that was set before the element was defined hides an accessor such as `character`. */
export function takeEarlyProperties(element: ReactiveElement): void {
  const early = Object.entries(element).filter(
    ([key, value]) => key in Object.getPrototypeOf(element) && typeof value !== 'function',
  );
  // A character that is set beside `storage` or `storageKey` has to go where those say.
  const plainFirst = early.sort(
    ([, a], [, b]) => Number(typeof a === 'object') - Number(typeof b === 'object'),
  );
  for (const [key, value] of plainFirst) {
    Reflect.deleteProperty(element, key);
    Reflect.set(element, key, value);
  }
}

const copies = new WeakMap<Document, Map<CSSResult, CSSStyleSheet>>();

/** A constructed style sheet belongs to one document, so any other needs a copy, which all its cards share. */
function sheetFor(page: Document, style: CSSResult): CSSStyleSheet | undefined {
  const view = page.defaultView;
  if (view === window) return style.styleSheet;
  const made = copies.get(page) ?? new Map<CSSResult, CSSStyleSheet>();
  if (view && !made.has(style)) {
    const copy = new view.CSSStyleSheet();
    copy.replaceSync(style.cssText);
    copies.set(page, made.set(style, copy));
  }
  return made.get(style);
}

/** Gives a card more styles, for what a feature draws in it. */
export function addStyles(
  { ownerDocument, shadowRoot }: Element,
  styles: readonly CSSResultOrNative[],
): void {
  for (const style of styles.filter((each) => each instanceof CSSResult)) {
    const sheet = sheetFor(ownerDocument, style);
    if (sheet && !shadowRoot?.adoptedStyleSheets.includes(sheet)) shadowRoot?.adoptedStyleSheets.push(sheet);
  }
}

/** Styles are dropped on the way to another document. */
export function adoptStyles(element: ReactiveElement): void {
  addStyles(element, (element.constructor as typeof ReactiveElement).elementStyles);
}

/** A browser's page translation swaps text for `font` elements, which Lit could not write to. */
export function unwrapTranslation({ renderRoot }: ReactiveElement): void {
  for (const font of renderRoot.querySelectorAll(':not(font) > font')) font.replaceWith(font.textContent);
}

/** Whether an event is from the page's own content, in a slot of the card. */
export const isSlotted = ({ target, currentTarget }: Event) =>
  (target as Node).getRootNode() !== (currentTarget as Node).getRootNode();

/** Whether the page's own scripts have had their turn. `readyState` does not tell, while deferred ones are still to run. */
export function hasContentLoaded(): boolean {
  if (document.readyState !== 'interactive') return document.readyState === 'complete';
  const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
  return navigation?.domContentLoadedEventStart !== 0;
}
