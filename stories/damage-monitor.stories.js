import { HURT_JEFF, HURT_MIRANDA, JEFF, MIRANDA } from './characters.js';
import { enter, playOn, press, see } from './gestures.js';
import { show, tag } from './markup.js';
import { reference } from './reference.js';

const TAG = 'damage-monitor';

export default {
  title: 'Elements/Damage monitor',
  tags: ['autodocs'],
  ...reference(TAG),
  args: { storage: 'off' },
  render: (args) => show(tag(TAG, args)),
};

export const Mekton = { args: HURT_JEFF };

export const MektonUnhurt = { args: JEFF };

/** The torso is full, and some of its marks are Bruises. An hour of rest wakes him. */
export const MektonUnconscious = { args: { ...JEFF, injuries: 'torso 7 wounds 3 bruises' } };

export const MektonLostLeg = { args: { ...JEFF, injuries: 'left leg 7 wounds; torso 2 wounds 3 bruises' } };

export const MektonDead = { args: { ...JEFF, injuries: 'torso 12 wounds; right leg 7 wounds' } };

/** A typed hit is previewed before it is applied. */
export const MektonHitPreview = {
  args: { ...JEFF, armor: 'light mesh' },
  play: playOn(TAG, enter('source', 'ballistic'), enter('amount', '14'), see('preview')),
};

/** Dice in the Damage field are rolled when the hit is taken. */
export const MektonDamageDice = { args: JEFF, play: playOn(TAG, enter('amount', '2d6'), see('preview')) };

export const MektonStunSave = {
  args: { ...JEFF, 'stun-save': true },
  play: playOn(TAG, enter('amount', '6'), press('Hit'), see('bruise')),
};

export const HeavyGear = { args: HURT_MIRANDA };

/** Injuries with no location are counted beside the figure. */
export const HeavyGearUnlocated = { args: { ...MIRANDA, injuries: 'light wound; deep bruise 30h' } };

export const HeavyGearUnhurt = { args: MIRANDA };

export const HeavyGearHeldAndKnockedDown = {
  args: { ...MIRANDA, injuries: 'right arm held 3; knocked down' },
};

export const HeavyGearUnconscious = { args: { ...MIRANDA, injuries: '3 deep bruises 30h' } };

export const HeavyGearDead = { args: { ...MIRANDA, injuries: 'torso 3 deep wounds' } };

export const HeavyGearKilledOutright = { args: { ...MIRANDA, injuries: 'killed' } };

export const HeavyGearTraits = {
  args: { ...MIRANDA, agility: 2, build: 1, side: 'Party', notes: 'Left-handed.' },
  play: playOn(TAG, press('Edit')),
};

export const Editing = { args: HURT_JEFF, play: playOn(TAG, press('Edit')) };

export const Log = {
  args: JEFF,
  play: playOn(TAG, enter('amount', '4'), press('Hit'), press('Rest'), press('Log'), see('log')),
};

export const Sharing = { args: HURT_JEFF, play: playOn(TAG, press('Share')) };

export const Compact = { args: { ...HURT_JEFF, compact: true } };

export const Readonly = { args: { ...HURT_MIRANDA, readonly: true } };

/** A value that cannot be read is named, with what is allowed. */
export const BadInput = { tags: ['bad-input'], args: { ...JEFF, armor: 'mithril' } };

export const NarrowColumn = { args: HURT_JEFF, parameters: { column: 280 } };

export const DarkPage = { args: HURT_JEFF, parameters: { page: 'dark' } };

/** `show` and `locations` leave a small example for a blog. Tick others under Controls. */
export const OneRow = { args: { ...JEFF, show: ['injuries', 'hit'], locations: ['torso'] } };

/** `href` makes the name a link, and the slot `header` puts your own content beside it. */
export const LinkAndHeaderSlot = {
  args: { ...HURT_JEFF, compact: true, href: 'https://example.com/jeff' },
  render: (args) => show(tag(TAG, args, '<small slot="header">played by Sam</small>')),
};
