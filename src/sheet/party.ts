// The party is those whom players can pick, and whose notes they can read.
import type { Log } from '../log/log.js';
import type { Key } from '../log/records.js';
import { plainly } from './pages/recognize.js';
import type { SheetState } from './sheet-model.js';
import { PARTY_SIDE } from '../rules/side-names.js';

/** A sheet that went on its table in format 2 does not say, and goes by the name of its side. */
export const isInParty = ({ party, character }: SheetState) => party ?? PARTY_SIDE.test(character.side);

export const partyIn = (log: Log) =>
  log.tracksOf('sheet').flatMap(({ key, state }) => (state && isInParty(state) ? { key, state } : []));

/** The one in the party who has a name, if there is just one. */
export function namesakeIn(log: Log, name: string): Key<'sheet'> | undefined {
  const [first, second] = partyIn(log).filter(({ state }) => plainly(state.character.name) === plainly(name));
  return name && !second ? first?.key : undefined;
}
