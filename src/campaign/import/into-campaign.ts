// A campaign, as a place to import into.
import type { Copies } from '../../files/import/copies.js';
import { factsOfFight } from '../../files/import/into-scene.js';
import { fateOf, type Place, type Subject } from '../../files/import/preview.js';
import { isKey, nameOf as idOf, type Key } from '../../log/records.js';
import type { Attributes } from '../../notation/notation.js';
import type { Fighter } from '../../scene/model/fighters.js';
import { describeHarm } from '../../ui/text/log.js';
import { nameOf } from '../../ui/text/names.js';
import { word } from '../../ui/text/words.js';
import type { Part, Plan } from '../model/campaign-model.js';
import { Campaign, type Logs } from '../model/campaign.js';
import { say, titleOf } from '../page/words.js';

function copyOfLogs(logs: Logs, copies: Copies): Logs {
  return {
    log: copies.log(logs.log),
    get tables() {
      return new Map([...logs.tables].map(([id, log]) => [id, copies.log(log)]));
    },
    playedAt: (table) => copies.log(logs.playedAt(table)),
    tableNamed(table) {
      const log = logs.tableNamed(table);
      return log && copies.log(log);
    },
    idOfTable: (copy) => logs.idOfTable(copies.originalOf(copy)),
    idNow: (table) => logs.idNow(table),
    isAlone: (table) => logs.isAlone(table),
  };
}

const inWords = (rules: Attributes) =>
  Object.fromEntries(Object.entries(rules).map(([rule, text]) => [rule, word(text)]));

/** "Guard (3, Palace, in reserve)". */
function withDetails(name: string, ...details: (string | false | undefined)[]): string {
  const said = details.filter(Boolean).join(', ');
  return said ? `${name} (${said})` : name;
}

const describeFighter = (fighter: Fighter) =>
  withDetails(
    nameOf(fighter),
    describeHarm(fighter.character),
    !!fighter.out && word(fighter.out),
    fighter.reserve && word('is-in-reserve'),
  );

function subjectsIn(campaign: Campaign, written: ReadonlySet<Key>): Subject[] {
  const { state } = campaign;
  const inLists = state.people.map(({ id }) => id);
  const people = new Set(campaign.people.map(({ sheet }) => sheet.id));
  const others = [...written].flatMap((key) =>
    isKey(key, 'sheet') && !people.has(idOf(key)) ? idOf(key) : [],
  );
  const sheets = [...new Set([...inLists, ...others])].flatMap((id): Subject[] => {
    const { isPlayed, character } = campaign.sheetOf(id);
    return isPlayed ? [{ id, name: nameOf(character), character, facts: { fate: fateOf(character) } }] : [];
  });
  const names = new Map(sheets.map(({ id, name }) => [id, name]));
  const describePart = ({ id, count = 1, side, reserve }: Part) =>
    withDetails(names.get(id) ?? '', count > 1 && `× ${count}`, side, reserve && word('is-in-reserve'));
  const ofPlan = (plan: Plan): Subject => {
    const isWritten = written.has(campaign.placeOf(`scene:${plan.id}`).address.key);
    const scene = isWritten ? campaign.sceneOf(plan.id) : undefined;
    const facts = {
      name: plan.name,
      ...inWords(plan.rules),
      'home-cast': plan.cast.map(describePart),
      ...(scene && { ...factsOfFight(scene), 'home-fighters': scene.cast.map(describeFighter) }),
    };
    return {
      id: plan.id,
      name: isWritten ? titleOf(campaign, plan) : plan.name || say('unnamed-scene'),
      facts,
    };
  };
  const facts = { name: state.name, ruleset: word(state.ruleset), ...inWords(state.rules) };
  return [{ id: campaign.id, name: say('this-campaign'), facts }, ...sheets, ...state.scenes.map(ofPlan)];
}

export const campaignPlace = (campaign: Campaign): Place<Campaign> => ({
  held: campaign,
  copy: (copies) => new Campaign(copies.address(campaign), copyOfLogs(campaign.logs, copies)),
  subjectsIn: (held, written) => (held.exists ? subjectsIn(held, written) : []),
});
