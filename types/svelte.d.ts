import type { HTMLAttributes } from 'svelte/elements';
import type { BluntEvents } from '../dist/types/embed/elements.js';
import type { Props } from '../dist/types/embed/props.js';

type Listeners = { [Type in keyof BluntEvents as `on${Type}`]?: (event: BluntEvents[Type]) => void };

type Elements = { [Tag in keyof Props]: Props[Tag] & Listeners & HTMLAttributes<HTMLElementTagNameMap[Tag]> };

declare module 'svelte/elements' {
  interface SvelteHTMLElements extends Elements {}
}
