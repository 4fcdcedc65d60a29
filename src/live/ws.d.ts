// The provider's types name these from Node's `ws`, which would bring Node's globals into code for the browser.
// tsconfig.json puts this file in its place.
export type Event = globalThis.Event;
export type MessageEvent = globalThis.MessageEvent;
