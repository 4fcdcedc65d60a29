/** Reading attributes and imports. */
export const READING = {
  'step-imported-from': 'read as a {@tool} export.',
  'step-assumed': '{@field} is taken to be {value}.',
  'step-assumed-kind': 'armor is taken to be {@kind}: check it, as that decides if a punch hurts.',
  'step-left-out': '{amount|entry|entries} left out: {names}.',
  'field-changed': '{@field} {before} → {after}',
  'error-unreadable': 'cannot read “{value}”. Write it like this: {example}.',
  'error-unreadable-place': 'cannot read “{value}”. Write it like this: {example}. Places: {allowed}.',
  'error-attack-needs-skill': '“{value}” needs a skill after its name. Write it like this: {example}.',
  'error-armor-needs-strength': '“{value}” does not say how much it stops. Write it like this: {example}.',
  'error-armor-needs-kind': '“{value}” needs one of these kinds: {allowed}. Write it like this: {example}.',
  'error-armor-needs-places': '“{value}” does not say what it covers. Write it like this: {example}.',
  'error-curly-quotes': 'curly quotes cut this value short. Use straight ones.',
  'error-other-ruleset': 'is not part of {@other}. Check the ruleset.',
  'error-not-a-sheet': 'this is not a sheet from here, Roll20 or Foundry.',
  'error-mecha': 'this is a mecha or a part of one. Mecha are not covered, only people: export the pilot.',
  'error-fourth-edition':
    'this is a Heavy Gear 4th edition sheet. That edition is not covered, only the Silhouette rules.',
  'error-broken-json': 'this JSON is damaged or cut short.',
  'error-newer-version': 'this sheet is from a newer version.',
  'error-no-room':
    'this browser has no room for that, so nothing has changed. Delete something under Saved sheets.',
  'error-too-large': 'this is over the limit of {max} MB.',
  'error-too-much-text': 'is over the limit of {max} characters.',
  'error-too-many-elements': 'this has more than {max} fighters or elements, which is the limit.',
  'error-wrong-ruleset':
    'this has a {@value} character, and the scene is {@other}. Import it into a {@value} scene.',
  'error-bad-duration': 'cannot tell how long “{value}” is. Write it like this: 8 hours, 90 min or 3 days.',
  'error-no-library': 'needs the site’s library, which has not loaded.',
  'library-not-fetched': 'the library could not be fetched: {reason}',
  'unread-line': 'cannot read “{line}”. Write key: value, with a key such as {allowed}.',
  'mistyped-line': 'cannot read “{line}”. {guess}',
  'repeated-line':
    '“{line}” gives {key} a second time. Give it once, with commas between the items of a list.',
  'line-of-another': '“{line}” is for another character or element. Put a line of --- where that one starts.',
};
