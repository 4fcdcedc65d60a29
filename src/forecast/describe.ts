// A forecast in words. Its figures are sampled, so they are whole percentages, and never 0% or 100%.
import { dangerOf, usualRounds, type Forecast } from '../rules/forecast/index.js';
import { percent } from '../ui/text/numbers.js';
import { label, word } from '../ui/text/words.js';
import { t } from './english.js';
import { PARTY_SIDE } from '../rules/side-names.js';

const grouped = new Intl.NumberFormat('en');

/** "2,000". */
export const countOf = (fights: number) => grouped.format(fights);

/** For a cell: "78%", "<1%", "none" or "all". */
export function sampledBriefly(share: number): string {
  if (share <= 0 || share >= 1) return word(share > 0 ? 'brief-always' : 'brief-never');
  if (share < 0.01) return word('brief-under', { chance: percent(0.01) });
  if (share > 0.99) return word('brief-over', { chance: percent(0.99) });
  return percent(Math.round(share * 100) / 100);
}

/** "78%", "under 1%", "none in 2,000 fights" or "all 2,000 fights". */
export function sampled(share: number, fights: number): string {
  if (share <= 0 || share >= 1)
    return word(share > 0 ? 'seen-always' : 'seen-never', { fights: countOf(fights) });
  if (share < 0.01) return word('chance-under', { chance: percent(0.01) });
  if (share > 0.99) return word('chance-over', { chance: percent(0.99) });
  return sampledBriefly(share);
}

/** "the party", with the name of its side where that does not say so. */
const partyName = (side: string) =>
  PARTY_SIDE.test(side) ? word('forecast-party') : word('forecast-party-named', { side });

/** "the guards", for one side with such a name, or else "the foes". */
export function foesName(sides: string[]): string {
  const [, name] = /^(?:the )?(\p{L}+[^s\P{L}]s)$/iu.exec(sides.join()) ?? [];
  return name ? word('forecast-side', { side: name.toLowerCase() }) : word('forecast-foes');
}

/** An undecided share up to this goes unsaid. */
const UNSAID = 0.05;

/** The word and the sentence for the party's side. `round` is the scene's, which is 0 before a fight. */
export function describeForecast(forecast: Forecast, side: string, round = 0) {
  const { undecided, endsBy } = forecast;
  const [wins, death] = [forecast.wins[side]!, forecast.deaths[side]!];
  const length = usualRounds(forecast);
  const values = (share: number) => ({
    party: partyName(side),
    chance: sampled(share, forecast.fights),
    fights: countOf(forecast.fights),
    rounds: endsBy.length,
    usually:
      length &&
      (round ? word('usually-by', { round: round + length - 1 }) : word('usually-in', { rounds: length })),
  });
  const danger = dangerOf(forecast, side);
  const sentences = [
    t(wins ? 'forecast-wins' : 'forecast-never-wins', values(wins)),
    length && !wins && t('forecast-usually-over', values(wins)),
    t(death ? (death < 1 ? 'forecast-dies' : 'forecast-always-dies') : 'forecast-never-dies', values(death)),
    undecided > UNSAID && t(length ? 'forecast-undecided' : 'forecast-never-decided', values(undecided)),
  ];
  return { danger, word: label(`danger-${danger}`), sentence: sentences.filter(Boolean).join(' ') };
}
