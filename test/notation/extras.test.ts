import { expect } from '@open-wc/testing';
import type { Imported } from '../../src/files/import/imported.js';
import { readImport } from '../../src/files/import/read.js';
import { readDamage } from '../../src/notation/amount.js';
import { readAttackChanges, writeAttack } from '../../src/notation/attack.js';
import { fromAttributes, toAttributes } from '../../src/notation/character.js';
import { readFaces } from '../../src/notation/faces.js';
import { overNamesake } from '../../src/notation/incoming.js';
import { readReserve } from '../../src/notation/out.js';
import { portraitAddress } from '../../src/notation/portrait.js';
import { toJson } from '../../src/notation/share.js';
import { toOutline, writeChat, writeFence } from '../../src/notation/write-outline.js';
import { attempt, RulesError } from '../../src/rules/errors.js';
import { apply, createCharacter, rollAttack } from '../../src/rules/index.js';
import { describeChanges } from '../../src/ui/text/changes.js';
import { describe as tell, describeError } from '../../src/embed/text.js';
import { expectError } from '../rules/expectations.js';

const imported = (text: string) => readImport(text) as Imported;
const messageOf = (work: () => unknown) => describeError(attempt(work) as RulesError);

describe('a portrait', () => {
  const picture = (length: number) => 'data:image/webp;base64,'.padEnd(length, 'A');
  const kei = createCharacter({ name: 'Kei', portrait: picture(8192) });

  it('is one emoji, or a small picture', () => {
    for (const portrait of ['🥷', '👩🏽‍🚀', '🇯🇵', '1️⃣', '⚔️', picture(8192)])
      expect(createCharacter({ ruleset: 'heavy-gear', portrait }).portrait).to.equal(portrait);
    expectError(() => createCharacter({ portrait: picture(8193) }), 'too-long', 'portrait');
    for (const portrait of [
      'K',
      '🥷🥷',
      'https://example.com/a.png',
      'data:image/svg+xml;base64,AAAA',
      `${picture(40)}")`,
    ])
      expectError(() => createCharacter({ portrait }), 'bad-portrait', 'portrait');
  });

  it('may be an address in an attribute, which the character does not keep', () => {
    for (const portrait of ['https://example.com/kei', '/img/kei', 'kei.png', '../Kei Ito.JPG?w=64']) {
      expect(fromAttributes({ portrait })).to.deep.nested.include({ problems: [], 'character.portrait': '' });
      expect(portraitAddress(portrait)).to.equal(portrait);
    }
    for (const portrait of ['javascript:a/b', 'data:image/svg+xml,a', 'Kei']) {
      expect(portraitAddress(portrait)).to.equal(undefined);
      expect(fromAttributes({ portrait }).problems).to.have.length(1);
    }
  });

  it('is left out of an import that gives an address, which says so', () => {
    const portrait = 'https://example.com/kei.png';
    for (const text of [toJson({ ...kei, portrait }), `name: Kei\nportrait: ${portrait}`]) {
      const read = imported(text);
      expect(JSON.stringify(read)).not.to.contain('example.com');
      expect(tell(read.notes)).to.equal('1 entry left out: portrait.');
    }
  });

  it('comes back from a file and from embed code', () => {
    for (const text of [toJson(kei), writeFence(toOutline(kei))])
      expect(imported(text).characters).to.eql([kei]);
  });

  it('swells no summary, log line or offer, and a summary leaves it on a namesake', () => {
    const summary = writeChat(toOutline(kei));
    expect(summary).to.equal('name: Kei\nruleset: mekton');
    expect(overNamesake(kei, imported(summary), 0).portrait).to.equal(kei.portrait);
    const { character, steps } = apply(kei, { type: 'edit', changes: { portrait: picture(99) } });
    expect(tell(steps)).to.equal('Portrait changed.');
    expect(describeChanges(kei, character)).to.eql(['Portrait a picture → a new picture']);
  });
});

describe('reserve', () => {
  it('is read as a switch', () => {
    expect(['', 'no', 'Yes', 'x', 'reserve'].map((typed) => readReserve(typed))).to.eql([
      false,
      false,
      true,
      true,
      true,
    ]);
    expect(readReserve('later')).to.be.instanceOf(RulesError);
  });

  it('is carried by a scene’s embed code', () => {
    const cast = [createCharacter({ name: 'Kei' }), createCharacter({ name: 'Bouncer' })];
    expect(imported(writeFence(toOutline(cast, {}, undefined, [], [false, true]))).reserves).to.eql([
      false,
      true,
    ]);
    expect(imported('name: Bouncer\ncount: 2\nreserve').reserves).to.eql([true, true]);
    expect(imported('name: Kei').reserves).to.equal(undefined);
  });
});

describe('a named weapon', () => {
  const weaponsIn = (attacks: string, ruleset = 'mekton') => {
    const { character, problems } = fromAttributes({ ruleset, attacks });
    expect(problems).to.eql([]);
    return character.attacks.map(({ weapon }) => weapon);
  };

  it('is written as custom armor is', () => {
    const attacks = 'Pipe bomb 11 (damage 4d6, source ballistic, blast)';
    expect(weaponsIn(attacks)[0]).to.include({
      name: 'Pipe bomb',
      damage: '4d6',
      source: 'ballistic',
      blast: true,
    });
    expect(toAttributes(fromAttributes({ attacks }).character).attacks).to.equal(attacks);
    expect(weaponsIn('Zip gun 2+1 (multiplier 8, source bullet, shots 1)', 'heavy-gear')[0]).to.include({
      name: 'Zip gun',
      shots: 1,
    });
  });

  it('may have figures, joining words or a catalog’s name', () => {
    const names = ['M16', 'Mk 2', 'Ball and chain', '"Sword"', '"Tom; (Jerry)"'];
    const weapons = weaponsIn(names.map((name) => `${name} 9 (damage 2, source blunt)`).join('; '));
    expect(weapons.map((weapon) => (weapon as { name: string }).name)).to.eql(
      names.map((name) => name.replaceAll('"', '')),
    );
  });

  it('is a calculator’s weapon, or its weapon-name', () => {
    const weapon = { name: 'Pike', damage: '2d6', source: 'edged' } as const;
    expect(readAttackChanges('mekton', { weapon: 'Pike', damage: '2d6', source: 'blade' }).weapon).to.eql(
      weapon,
    );
    expect(readAttackChanges('mekton', writeAttack({ weapon, single: true }))).to.deep.include({
      weapon,
      single: true,
    });
  });
});

describe('what is typed at the table', () => {
  it('may be dice in the Damage field', () => {
    expect(['14', '2K', ' 2d6 ', '２ｄ６', 'lots'].map((typed) => readDamage('mekton', typed))).to.eql([
      14,
      50,
      '2d6',
      '2d6',
      NaN,
    ]);
    expect(['2K', 'd6x5'].map((typed) => readDamage('heavy-gear', typed))).to.eql([NaN, 'd6x5']);
  });

  it('is told how many dice are due', () => {
    const shot = { skill: 4, weapon: 'pistol-9mm', defense: { difficulty: 1 } } as const;
    const rover = createCharacter({ ruleset: 'heavy-gear' });
    expect(messageOf(() => rollAttack(rover, shot, { dice: readFaces('attack', '5 3', 6) }))).to.equal(
      'Attack dice: needs 4 dice.',
    );
    const magnum = { skill: 20, weapon: 'magnum', defense: { difficulty: 1 } } as const;
    expect(messageOf(() => rollAttack(createCharacter({}), magnum, { dice: { damage: [5, 3] } }))).to.equal(
      'Damage dice: needs 4 dice.',
    );
  });

  it('is shown an example with as many dice as it takes', () => {
    expect(messageOf(() => readFaces('defense', 'x', 10))).to.match(/like this: 4\.$/);
    expect(messageOf(() => readFaces('damage', 'x', 3, 2))).to.match(/like this: 3\.3\.$/);
  });

  it('is told when a rest heals nothing', () => {
    const bruised = createCharacter({ marks: { head: { bruises: 2 } } });
    expect(tell(apply(bruised, { type: 'rest', hours: 0.5 }).steps)).to.match(/^Rests .*: nothing heals\.$/);
  });
});
