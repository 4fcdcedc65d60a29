// What a story does to reach a state that no attribute sets. The elements' controls are in shadow roots.
import { waitFor } from 'storybook/test';

function find({ canvasElement }, tag, selector, text) {
  return waitFor(
    () => {
      const candidates = canvasElement.querySelector(tag).shadowRoot.querySelectorAll(selector);
      const found = [...candidates].find((each) => !text || each.textContent.trim() === text);
      if (!found) throw new Error(`<${tag}> has no ${selector} ${text ?? ''}`);
      return found;
    },
    { timeout: 10_000, onTimeout: (error) => error },
  );
}

export const press = (text) => async (context, tag) =>
  (await find(context, tag, 'button, summary', text)).click();

export const enter = (name, value) => async (context, tag) => {
  const field = await find(context, tag, `[name="${name}"]`);
  field.value = value;
  field.dispatchEvent(new Event(field.matches('select') ? 'change' : 'input', { bubbles: true }));
};

export const see = (part) => (context, tag) => find(context, tag, `[part~="${part}"]`);

/** A story's `play` function, which makes gestures on the first element with a tag. */
export function playOn(tag, ...gestures) {
  return async (context) => {
    for (const gesture of gestures) await gesture(context, tag);
  };
}
