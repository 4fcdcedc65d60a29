// How elements find each other: by nesting, through context, and by id.
import { ContextEvent, createContext, type Context } from '@lit/context';
import type { Attributes } from '../../notation/notation.js';
import type { Sheet } from '../../sheet/sheet.js';

export type Listeners = Set<() => void>;

/** A monitor, as other elements see it. */
export interface Owner extends HTMLElement {
  readonly sheet: Sheet;
  readonly stage: Stage | undefined;
  /** The character at a glance. */
  readonly glance: string;
}

/** A character in a scene, under a name that no other there has. */
export interface Member {
  monitor: Owner;
  name: string;
}

export type Role = 'attacker' | 'target';

/** A scene, as the elements inside it see it. */
export interface Stage {
  /** The attributes that everything inside takes, unless it has its own. */
  readonly inherited: Attributes;
  /** The scene's own attributes. Its monitors are saved under the name that those give it. */
  readonly settings: Attributes;
  readonly members: Member[];
  readonly cast: Partial<Record<Role, Member>>;
  choose(role: Role, monitor: Owner): void;
}

export const monitorContext = createContext<Owner>('blunt-trauma/monitor');
export const sceneContext = createContext<Stage>('blunt-trauma/scene');

/** The monitors that are on the page. */
export const monitors = new Set<Owner>();

/** The calculators that pick their target from a scene. */
export const sceneCalculators = new Map<Element, Stage>();

/** Called when a monitor comes, goes or changes its sheet, and when a scene's cast changes. */
export const rosterListeners: Listeners = new Set();

/** Called when a scene comes or changes what it hands down. */
export const sceneListeners: Listeners = new Set();

export function announce(listeners: Listeners): void {
  for (const listener of listeners) listener();
}

/** Answers the requests of an element's descendants. */
export function provide<T>(element: HTMLElement, context: Context<unknown, T>, value: T): void {
  element.addEventListener('context-request', (asked) => {
    if (asked.context !== context || asked.contextTarget === element) return;
    asked.stopPropagation();
    asked.callback(value);
  });
}

/**
 * Asks the ancestors once. Elements ask again whenever one of the lists above is called, so a provider
 * may come late, and an element that is moved out of one is free of it.
 */
export function request<T>(element: Element, context: Context<unknown, T>): T | undefined {
  let provided: T | undefined;
  element.dispatchEvent(new ContextEvent(context, element, (value) => (provided = value)));
  return provided;
}

/** The monitor with an id, in the element's own document or shadow root. */
export function monitorById(element: Element, id: string): Owner | undefined {
  const near = [...monitors].filter((monitor) => monitor.getRootNode() === element.getRootNode());
  return (
    near.find((each) => each.id === id) ?? near.find((each) => each.id.toLowerCase() === id.toLowerCase())
  );
}
