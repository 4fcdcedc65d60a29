import { JEFF, MIRANDA } from './characters.js';
import { monitor, show, tag } from './markup.js';
import { reference } from './reference.js';

const TAG = 'armor-picker';

export default {
  title: 'Elements/Armor picker',
  tags: ['autodocs'],
  ...reference(TAG),
  render: (args) => show(tag(TAG, args)),
};

export const Mekton = { args: { ...JEFF, armor: 'light mesh, light helmet' } };

export const MektonBare = { args: JEFF };

/** Layers do not add. The mesh is the best against Wounds, and the coat against Bruises. */
export const MektonLayersAndCustomPiece = {
  args: { ...JEFF, armor: 'medium mesh, Quilted coat (sp 8, padded, torso, arms, mobility 1)' },
};

export const HeavyGear = { args: { ...MIRANDA, armor: 'duster, helmet' } };

export const HeavyGearTurtleshell = { args: { ...MIRANDA, armor: 'turtleshell' } };

/** With `for`, the picker dresses a monitor's character. */
export const LinkedToMonitor = {
  args: { for: 'wearer' },
  render: (args) => show(monitor({ id: 'wearer', ...JEFF, armor: 'flight jacket' }), tag(TAG, args)),
};

export const WaitingForMonitor = { args: { for: 'latecomer' } };

export const Compact = { args: { ...Mekton.args, compact: true } };

export const Readonly = { args: { ...HeavyGear.args, readonly: true } };

export const BadInput = { tags: ['bad-input'], args: { ...MIRANDA, armor: 'light mesh' } };

export const NarrowColumn = { args: Mekton.args, parameters: { column: 280 } };

export const DarkPage = { args: HeavyGear.args, parameters: { page: 'dark' } };

/** `show` leaves only what the armor stops. */
export const ProtectionAlone = { args: { armor: 'light mesh, light helmet', show: ['protection'] } };
