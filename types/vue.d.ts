import type { EmitFn, HTMLAttributes, PublicProps } from 'vue';
import type { BluntEvents } from '../dist/types/embed/elements.js';
import type { Props } from '../dist/types/embed/props.js';

type Emits = { [Type in keyof BluntEvents]: (event: BluntEvents[Type]) => void };

type Pascal<Name> = Name extends `${infer First}-${infer Rest}`
  ? `${Capitalize<First>}${Pascal<Rest>}`
  : Capitalize<Name & string>;

/** Vue checks `@sheet-update` against a property called `onSheetUpdate`. */
type Listeners = { [Type in keyof Emits as `on${Pascal<Type>}`]?: Emits[Type] };

type Elements = {
  [Tag in keyof Props]: new () => HTMLElementTagNameMap[Tag] & {
    $props: Props[Tag] & Listeners & HTMLAttributes & PublicProps;
    $emit: EmitFn<Emits>;
  };
};

declare module 'vue' {
  interface GlobalComponents extends Elements {}
}
