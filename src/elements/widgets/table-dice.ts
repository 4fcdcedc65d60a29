import type { DiceGroup, TableDice } from '../../rules/cup.js';
import { typedNumber } from '../../notation/typed.js';
import type { Ui } from './ui.js';

/** Fields for dice rolled at the table. With `d6` set, `546` is three dice. */
export function tableDice(ui: Ui, groups: DiceGroup[], d6: boolean) {
  const keys = groups.map((group) => `${group}-dice`);
  return {
    fields: (enter: () => unknown, titles: string[] = []) =>
      keys.map((key, index) => ui.form().text(key, { kind: 'dice', title: titles[index], enter })),

    read(): TableDice {
      const dice: TableDice = {};
      for (const group of groups) {
        const faces = ui.draft[`${group}-dice`]?.match(d6 ? /[^\s,.;+/]/g : /[^\s,.;+/]+/g);
        if (faces) dice[group] = faces.map(typedNumber) as number[];
      }
      return dice;
    },

    clear(): void {
      for (const key of keys) ui.draft[key] = '';
    },
  };
}
