import { expect } from '@open-wc/testing';
import { describeForecast, sampled, sampledBriefly } from '../../src/forecast/describe.js';

/** Fights that end evenly over rounds 3 to 5, of 30. */
function told(wins: number, death: number, undecided = 0, round = 0, side = 'Party') {
  const endsBy = Array.from(
    { length: 30 },
    (_, at) => (1 - undecided) * Math.min(1, Math.max(0, (at - 1) / 3)),
  );
  const figures = { fights: 2000, wins: { [side]: wins }, deaths: { [side]: death }, undecided, endsBy };
  const { word, sentence } = describeForecast({ ...figures, fighters: [], margin: 0.02 }, side, round);
  return `${word}. ${sentence}`;
}

describe('a forecast in words', () => {
  it('is one word and one sentence', () => {
    expect(told(0.78, 0.19)).to.equal(
      'Dangerous. The party wins 78%, usually in 4 rounds. One of them dies 19% of the time.',
    );
  });

  it('takes its word from the chance of a death, and makes it worse where they may lose', () => {
    const wordOf = (...figures: [number, number, number?]) => told(...figures).split('.')[0];
    const byDeath = [0, 0.0095, 0.01, 0.0995, 0.1, 0.3295, 0.33].map((death) => wordOf(0.95, death));
    expect(byDeath).to.eql(['Safe', 'Safe', 'Risky', 'Risky', 'Dangerous', 'Dangerous', 'Deadly']);
    const byWins = [0.9, 0.8995, 0.5, 0.4995, 0].map((wins) => wordOf(wins, 0));
    expect(byWins).to.eql(['Safe', 'Risky', 'Risky', 'Dangerous', 'Dangerous']);
    expect([wordOf(0.1, 0.5), wordOf(0.5, 0, 0.5), wordOf(0.4, 0, 0.5005)]).to.eql([
      'Deadly',
      'Risky',
      'Stalemate',
    ]);
  });

  it('says how many fights it did not see a thing in, and never 0% or 100%', () => {
    expect(told(1, 0)).to.equal(
      'Safe. The party wins all 2,000 fights, usually in 4 rounds. None of them dies in 2,000 fights.',
    );
    expect(told(0, 1)).to.equal(
      'Deadly. The party wins none in 2,000 fights. They lose, usually in 4 rounds. One of them dies in all 2,000 fights.',
    );
    const shares = [0, 0.0005, 0.9995, 1];
    expect(shares.map((share) => sampled(share, 2000))).to.eql([
      'none in 2,000 fights',
      'under 1%',
      'over 99%',
      'all 2,000 fights',
    ]);
    expect(shares.map(sampledBriefly)).to.eql(['none', '<1%', '>99%', 'all']);
  });

  it('gives the undecided share once it is over 5%', () => {
    expect(told(0.95, 0, 0.05)).not.to.include('undecided');
    expect(told(0.9, 0, 0.1)).to.include('After 30 rounds it is still undecided 10% of the time.');
    expect(told(0, 0, 1)).to.match(/^Stalemate\. .*None in 2,000 fights is decided after 30 rounds\.$/);
  });

  it('counts rounds as the table does in mid-fight, and names a party that is called something else', () => {
    expect(told(0.78, 0.19, 0, 3, 'Red')).to.include('The party (Red) wins 78%, usually by round 6.');
  });
});
