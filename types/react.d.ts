import type { DetailedHTMLProps, HTMLAttributes } from 'react';
import type { BluntEvents } from '../dist/types/embed/elements.js';
import type { Props } from '../dist/types/embed/props.js';

/** React 19 hears a custom event under its exact name, as in `onsheet-update`. */
type Listeners = { [Type in keyof BluntEvents as `on${Type}`]?: (event: BluntEvents[Type]) => void };

type Elements = {
  [Tag in keyof Props]: Props[Tag] &
    Listeners &
    DetailedHTMLProps<HTMLAttributes<HTMLElementTagNameMap[Tag]>, HTMLElementTagNameMap[Tag]> & {
      class?: string;
    };
};

declare module 'react' {
  namespace JSX {
    interface IntrinsicElements extends Elements {}
  }
}
