import { expect, waitUntil } from '@open-wc/testing';
import { runForecast } from '../../src/forecast/runner.js';
import { fightAmong } from '../../src/rules/forecast/job.js';
import { forecast, type RulesError } from '../../src/rules/index.js';
import { describeForecast, sampledBriefly } from '../../src/forecast/describe.js';
import { GEAR, sceneOf, wound } from '../scene/combat-scene-page.js';
import {
  announced,
  buttons,
  fill,
  parts,
  press,
  row,
  text,
  visible,
  wordsIn,
  button,
} from '../elements/user.js';

const RAY = 'attacks="Ray 900 (damage 500, source beam, burst 20)"';
const MEEK = 'attacks="Torch 0 (damage 0, source beam)"';
/** Its fights are short, so that the panel soon settles. */
const SHOOT_OUT = [
  'name="Rover" side="Rovers" count="2" attacks="15mm sniper rifle 2" defense="0"',
  'name="Miranda" side="Heroes" attacks="15mm sniper rifle 5" defense="2" initiative="4"',
];

const refusalOf = (promise: Promise<unknown>) =>
  promise.then(
    () => expect.fail('It was not refused.'),
    (error: unknown) => error as RulesError,
  );

const until = (done: () => unknown) => waitUntil(done, undefined, { timeout: 60_000 });
/** Scrolls to What if, which is worked out only in view, and waits for the figures. */
const settled = (scene: Element, selector = '[aria-busy]') =>
  until(() => {
    const [table] = visible(scene, '.what-ifs');
    table?.scrollIntoView({ block: 'nearest' });
    return table && visible(scene, `.forecast ${selector}`).every(({ ariaBusy }) => ariaBusy === 'false');
  });

/** In Chromium the tests' page is transparent, and axe does not check the colours of what cannot be seen. */
async function expectAccessible(element: Element): Promise<void> {
  const { style } = document.documentElement;
  const { opacity } = style;
  style.opacity = '1';
  try {
    await expect(element).to.be.accessible();
  } finally {
    style.opacity = opacity;
  }
}

describe('scene.forecast', () => {
  it('gives what the rules give for its characters, and changes nothing', async () => {
    const { scene } = await sceneOf(GEAR, ...SHOOT_OUT);
    const before = [scene.characters, scene.fighters];
    const options = { fights: 100, first: 'Rovers' };
    expect(await scene.forecast(options)).to.eql(forecast(scene.characters, options));
    expect([scene.characters, scene.fighters]).to.eql(before);
    expect([scene.round, scene.undo()]).to.eql([0, false]);
  });

  it('starts from the turn, with round 1 the rest of this one', async () => {
    const { scene, id, startInOrder } = await sceneOf(
      '',
      `name="A" side="A" ${RAY}`,
      `name="B" side="B" ${RAY}`,
    );
    const outcome = async () => {
      const { wins, endsBy } = await scene.forecast({ fights: 20, rounds: 2 });
      return [wins.A, ...endsBy];
    };
    startInOrder();
    expect(await outcome()).to.eql([1, 1, 1]);
    scene.attack(id('A'), id('B'), {}, { totals: { attack: 0, defense: 9 } });
    expect(await outcome()).to.eql([0, 1, 1]);
    scene.nextTurn();
    scene.note('B hesitates');
    expect(await outcome()).to.eql([1, 0, 1]);
    expect(await refusalOf(scene.forecast({ first: 'A' }))).to.include({ code: 'conflict', path: 'first' });
  });

  it('keeps those who are in reserve or out as they stand, with or without a side', async () => {
    const cast = [
      `name="Late" reserve ${RAY}`,
      `name="A" side="A" ${RAY}`,
      `name="Gone" ${RAY}`,
      `side="B" ${MEEK}`,
    ];
    const { scene, id } = await sceneOf('', ...cast);
    expect(await refusalOf(scene.forecast())).to.include({ code: 'needs-sides' });
    scene.setOut(id('Gone'), 'fled');
    const { wins, fighters } = await scene.forecast({ fights: 20 });
    expect(wins).to.eql({ A: 1, B: 0 });
    expect(fighters.map(({ standing }) => standing)).to.eql([1, 1, 1, 0]);
  });

  it('stops at its signal, and lets the page run while it works', async () => {
    const fight = fightAmong([{ side: 'A' }, { side: 'B' }]);
    const stop = new AbortController();
    const counts: number[] = [];
    const running = runForecast(fight, { fights: 100_000, signal: stop.signal }, ({ fights }) => {
      counts.push(fights);
      setTimeout(() => stop.abort());
    });
    expect((await refusalOf(running)).name).to.equal('AbortError');
    expect(counts.at(-1)).to.be.within(1, 99_999);
    expect(await refusalOf(runForecast(fight, { signal: 'soon' as never }))).to.include({
      code: 'wrong-type',
    });
  });
});

describe('the Forecast panel', function () {
  this.timeout(120_000);

  it('says what the forecast gives for the party, with what would change it', async () => {
    const { scene } = await sceneOf(GEAR, ...SHOOT_OUT);
    await press(scene, 'Forecast');
    await settled(scene);
    const today = forecast(scene.characters);
    const { word, sentence } = describeForecast(today, 'Heroes');
    expect(text(scene, 'forecast-verdict')).to.equal(`${word} ${sentence}`);
    expect(announced(scene)).to.include(sentence);

    const { standing, unconscious, dead } = today.fighters[2]!;
    expect(row(scene, 'forecast', 'Miranda')).to.eql([standing, unconscious, dead].map(sampledBriefly));
    expect(row(scene, 'forecast', '2 × Rover')![1]).to.equal('none');
    const figures = ({ wins, deaths }: typeof today) => [wins.Heroes!, deaths.Heroes!].map(sampledBriefly);
    const [rover, , miranda] = scene.characters;
    expect(row(scene, 'forecast', 'As it stands')).to.eql([...figures(today), 'none']);
    expect(row(scene, 'forecast', 'One Rover fewer')).to.include.ordered.members(
      figures(forecast([rover!, miranda!])),
    );
    expect(row(scene, 'forecast', 'One more Rover')).to.include.ordered.members(
      figures(forecast([...scene.characters, rover!])),
    );
    expect(row(scene, 'forecast', 'Rovers striking first')).to.include.ordered.members(
      figures(forecast(scene.characters, { first: 'Rovers' })),
    );

    expect(visible(scene, '.chart')).to.eql([]);
    await press(scene, 'When it ends', 'How many?');
    await settled(scene);
    await press(scene, 'As a table', 'Show one fight');
    await until(() => visible(scene, '.sample').length);
    const shown = text(scene, 'forecast');
    expect(visible(scene, '.sizes tr')).to.have.length(13);
    expect(shown).to.match(/wins more often than not with \d+ × Rover, but not with \d+ × Rover\./);
    expect(shown).to.match(/Won by \w+ in round \d+\. Round 1\. .* Dead: /);
    expect(shown).to.include('From 2,000 fights').and.to.include('nobody heals');
    expect(shown).not.to.match(/\b(0|100)%|without bruises/);
    await expectAccessible(scene);
  });

  it('follows the tactics that are chosen, and the fight as it goes', async () => {
    const { scene, id } = await sceneOf(
      '',
      `name="Kei" side="Party" ${RAY}`,
      `name="Thug" side="Thugs" ${RAY}`,
    );
    const says = (words: string) => until(() => text(scene, 'forecast-verdict').includes(words));
    await press(scene, 'Forecast');
    await settled(scene, '.outlook');
    expect(text(scene, 'forecast')).to.include('The base game, without bruises');
    await fill(scene, { ambush: 'Thugs' });
    await says('The party wins none in 2,000 fights.');
    expect(text(scene, 'forecast')).to.include('Round 1 belongs to Thugs.');

    await press(scene, 'Start fight');
    expect(scene.turn).to.equal(id('Thug'));
    scene.startFight({ initiative: { [id('Kei')]: 99 } });
    await says('The party wins all 2,000 fights, usually by round 1.');
    expect(text(scene, 'forecast')).not.to.include('striking first');
    scene.apply(id('Thug'), wound(50));
    await until(() => text(scene, 'forecast').startsWith('The fight is decided'));
  });

  it('tries the fight with its reserves, and names those who have no attack', async () => {
    const cast = [
      `name="Kei" side="Party" ${RAY} initiative="50"`,
      'name="Drunk" side="Foes" defense="0"',
      `name="Boss" side="Foes" reserve ${RAY} initiative="90"`,
    ];
    const { scene } = await sceneOf('', ...cast);
    await press(scene, 'Forecast');
    await settled(scene);
    expect(row(scene, 'forecast', 'As it stands')![0]).to.equal('all');
    expect(row(scene, 'forecast', 'With the reserves brought in')![0]).to.equal('none');
    expect(text(scene, 'forecast')).to.include('their sheets list no attack: Drunk.');
  });

  it('names those who cannot take anyone alive', async () => {
    const cast = [`name="Kei" side="Party" ${RAY}`, `name="Hulk" side="Foes" armor="powered armor" ${MEEK}`];
    const { scene } = await sceneOf('', ...cast);
    await press(scene, 'Forecast');
    await until(() => text(scene, 'forecast').includes('No way to take anyone alive: Kei.'));
  });

  it('says which attack it has someone make who has several', async () => {
    const cast = ['name="Kei" side="Party" attacks="punch 12; magnum 12"', `name="Thug" side="Foes" ${RAY}`];
    const { scene } = await sceneOf('force="lethal"', ...cast);
    await press(scene, 'Forecast');
    await until(() => text(scene, 'forecast').includes('who have several: Kei’s magnum.'));
  });

  it('says when drawn weapons would make it worse', async () => {
    const { scene } = await sceneOf(
      'force="brawl"',
      'name="Kei" side="Party" attacks="club 30" defense="30" initiative="0" body="10"',
      'name="Guard" side="Guards" initiative="50" attacks="punch 1; Ray 900 (damage 500, source beam, burst 20)"',
    );
    await press(scene, 'Forecast');
    await settled(scene, '.outlook');
    expect(text(scene, 'forecast-verdict')).to.match(/^Safe Deadly if the guards draw\. The party wins/);
    await press(scene, 'Change the tactics');
    await fill(scene, { force: 'lethal' });
    await until(() => text(scene, 'forecast-verdict').startsWith('Deadly The party'));
  });

  it('names beside the word what it does not count', async () => {
    const { scene } = await sceneOf(
      '',
      'name="Kei" side="Party" attacks="Ray 900 (damage 500, source beam, burst 20); frag grenade 9"',
      `side="Guards" ${MEEK}`,
      `side="Gang" ${MEEK}`,
      'side="Gang" reserve',
    );
    await press(scene, 'Forecast');
    await settled(scene, '.outlook');
    expect(wordsIn(visible(scene, '.outlook')[0]!)).to.include(
      'The forecast leaves out 1 fighter in reserve. Not thrown, and so not counted: Kei’s frag grenade. ' +
        'Party, Guards and Gang all fight each other.',
    );
  });

  it('leaves What if until it is in view', async () => {
    const { scene } = await sceneOf('', `side="Party" ${RAY} initiative="50"`, `side="Foes" ${RAY}`);
    const tab = button(scene, 'Forecast');
    scene.style.marginBlockStart = '300vh';
    scrollTo(0, 0);
    tab.click();
    await until(() => visible(scene, '.outlook[aria-busy=false]').length);
    // Work that had begun by now would take its turns alongside this, and finish a row first.
    await scene.forecast({ fights: 50_000 });
    expect(row(scene, 'forecast', 'Foes striking first')![0]).to.equal('…');
    await settled(scene);
    expect(row(scene, 'forecast', 'Foes striking first')![0]).to.equal('none');
  });

  it('says what it needs', async () => {
    const { scene } = await sceneOf('', 'name="Kei"', 'name="Thug"');
    await press(scene, 'Forecast');
    expect(wordsIn(parts(scene, 'forecast')[0]!)).to.include('needs at least two sides');
  });

  it('is not for readers or players', async () => {
    const { scene, id } = await sceneOf(GEAR, ...SHOOT_OUT);
    expect(buttons(scene)).to.include('Forecast');
    scene.playing = id('Miranda');
    await scene.updateComplete;
    expect(buttons(scene)).to.include('Log').and.not.to.include('Forecast');
    expect(buttons((await sceneOf(`readonly ${GEAR}`, ...SHOOT_OUT)).scene)).not.to.include('Forecast');
  });
});
