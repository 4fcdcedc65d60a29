import type { DiceGroup, TableDice } from '../rules/cup.js';
import { RulesError } from '../rules/errors.js';

/**
 * The faces of dice as they are typed at the table. A phone's number pad has no space, so a point or a comma
 * separates them too. Dice of up to ten sides need nothing between them: `546` is three dice, and `105` two.
 */
export function readFaces(group: DiceGroup, text: string, sides: number): TableDice {
  if (/[^\d\s,.;+/]/.test(text)) {
    throw new RulesError('unreadable', `dice.${group}`, { value: text, example: '4.6.1' });
  }
  const faces = text.match(sides > 10 ? /\d+/g : /10|\d/g);
  return faces ? { [group]: faces.map(Number) } : {};
}
