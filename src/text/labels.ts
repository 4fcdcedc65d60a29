/** Words of the interface that read as their own keys. Only translators need the list, so the script does not carry it. */
// prettier-ignore
export const LABELS = [
  'a-difficulty', 'a-roll', 'accuracy', 'add', 'adjust', 'aim-at', 'all-the-odds', 'anywhere',
  'applied', 'apply', 'armor', 'armor-piercing', 'arms', 'as-worn', 'attack', 'attack-dice', 'attacker',
  'attacks', 'base-damage', 'best', 'break-free', 'bruise', 'bruises', 'build', 'burst', 'by',
  'by-hand', 'called-shot', 'cancel', 'cast', 'catalog', 'chance-of-going-down', 'chink',
  'clear-all-injuries', 'copied', 'copies', 'copy', 'copy-embed-code', 'copy-link', 'copy-of',
  'copy-summary', 'covers', 'custom', 'custom-piece', 'damage', 'damage-bonus', 'damage-dice', 'dead',
  'deep', 'defense', 'defense-dice', 'defense-modifier', 'dice-rolled', 'dice-short', 'difficulty',
  'dismiss', 'down', 'download', 'edit', 'empty', 'feet', 'file', 'fist', 'fitness',
  'from-traits', 'hand-to-hand', 'hands', 'harmless', 'heal', 'healing', 'held', 'hit', 'hold',
  'holder-modifier', 'holder-rolled', 'holder-skill', 'hours', 'hours-left', 'house-rules', 'hurt',
  'impaired', 'import', 'index', 'injuries', 'kill', 'kind', 'knock-down', 'knocked-down', 'left', 'legs',
  'light', 'limb', 'location', 'location-dice', 'log', 'lost', 'maneuver', 'margin', 'melee', 'miss',
  'mobility', 'modifier', 'multiplier', 'name', 'new-character', 'no-armor', 'none', 'nothing-yet',
  'object', 'one-attack', 'opposed-by', 'power', 'psyche', 'random-location', 'real-protection', 'recovery',
  'redo', 'release', 'remove', 'repair-armor', 'repeated-attacks', 'replace-sheet', 'rest',
  'rest-everybody', 'revive', 'right', 'roll', 'scene', 'share', 'situations', 'skill', 'source',
  'specialization', 'stand', 'stun-save', 'swap', 'take-a-hit', 'target', 'the-target', 'then', 'treat',
  'treated', 'unconscious', 'undo', 'unhurt', 'unnamed', 'use-these', 'value', 'vitals', 'wake', 'weapon',
  'which-attack', 'willpower', 'wound', 'wounds',
] as const;
