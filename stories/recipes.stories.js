// Each recipe is a file in recipes/, which the manual has too.
import { createElement } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { setLibrary } from '../src/embed/index.ts';
import lesson from './recipes/lesson.html?raw';
import library from './recipes/library.json?raw';
import people from './recipes/people.html?raw';
import { PilotSheet } from './recipes/PilotSheet.tsx';
import pilotSheet from './recipes/PilotSheet.tsx?raw';
import sheet from './recipes/sheet.html?raw';

/** Markup as a page would have it: unlike `innerHTML`, this runs its scripts. */
const page = (markup) => document.createRange().createContextualFragment(markup);

const source = (code, language = 'html') => ({ docs: { source: { code, language } } });

export default { title: 'Recipes', parameters: { controls: { disable: true } } };

export const CharacterSheet = {
  name: 'A character sheet of your own',
  render: () => page(sheet),
  parameters: source(sheet),
};

export const Lesson = {
  name: 'A post that teaches a rule',
  render: () => page(lesson),
  parameters: source(lesson),
};

export const People = {
  name: 'An index of 30 people',
  beforeEach() {
    setLibrary(library);
    return () => setLibrary();
  },
  render: () => page(people),
  parameters: source(
    `<script defer src="/blunt-trauma.js" data-library="/library.json"></script>\n\n${people}\n<!-- library.json\n${library}-->`,
  ),
};

export const InReact = {
  name: 'The same sheet in React',
  render() {
    const root = document.createElement('div');
    flushSync(() => createRoot(root).render(createElement(PilotSheet)));
    return [page(/<style>.*<\/style>/s.exec(sheet)[0]), root];
  },
  parameters: source(pilotSheet, 'tsx'),
};
