/** Reading attributes and code blocks. */
export const READING = {
  'field-changed': '{@field} {before} → {after}',
  'item-added': '{item} added to {@field}',
  'item-removed': '{item} removed from {@field}',
  'error-unreadable': 'cannot read “{value}”. Write it like this: {example}.',
  'error-unreadable-place': 'cannot read “{value}”. Write it like this: {example}. Places: {allowed}.',
  'error-attack-needs-skill': '“{value}” needs a skill after its name. Write it like this: {example}.',
  'error-armor-needs-strength': '“{value}” does not say how much it stops. Write it like this: {example}.',
  'error-armor-needs-kind': '“{value}” needs one of these kinds: {allowed}. Write it like this: {example}.',
  'error-armor-needs-places': '“{value}” does not say what it covers. Write it like this: {example}.',
  'error-curly-quotes': 'curly quotes cut this value short. Use straight ones.',
  'error-other-ruleset': 'is not part of {@other}. Check the ruleset.',
  'error-broken-json': 'this JSON is damaged or cut short.',
  'error-no-room':
    'this browser has no room for that, so nothing has changed. Delete something under Saved sheets.',
  'error-too-much-text': 'is over the limit of {max} characters.',
  'error-too-many-elements': 'this has more than {max} fighters or elements, which is the limit.',
  'error-bad-duration': 'cannot tell how long “{value}” is. Write it like this: 8 hours, 90 min or 3 days.',
  'error-no-library': 'needs the site’s library, which is missing or has a fault.',
  'library-not-fetched': 'the library could not be fetched: {reason}',
  'unread-line': 'cannot read “{line}”. Write key: value, with a key such as {allowed}.',
  'mistyped-line': 'cannot read “{line}”. {guess}',
  'repeated-line':
    '“{line}” gives {key} a second time. Give it once, with commas between the items of a list.',
  'line-of-another': '“{line}” is for another character or element. Put a line of --- where that one starts.',
};
