/** The log, and keeping sheets. */
export const SAVING = {
  'step-undone': 'undone:',
  'step-redone': 'redone:',
  'step-page-edit': 'the page was edited:',
  'step-joined': '{names} joined.',
  'step-left': '{names} left.',
  'not-saved': 'this browser is not keeping changes. Export to keep them.',
  'stored-damaged': 'the sheet saved here is damaged. It was left untouched.',
  'stored-newer': 'the sheet saved here is from a newer version. It was left untouched.',
};
