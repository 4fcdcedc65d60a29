import { expect } from '@open-wc/testing';
import { pageAt } from '../../src/sheet/pages/page.js';
import { digestAttributes, recognize } from '../../src/sheet/pages/recognize.js';
import { hasRevision, withRevisions } from '../../src/sheet/pages/revisions.js';

describe('two addresses', () => {
  const keyOf = (path: string) => pageAt(`https://wiki.example${path}`, '').key;

  for (const [a, b] of [
    ['/w?page=Docks', '/w?page=Palace'],
    ['/w?n=Main.Docks', '/w?n=Main.Palace'],
    ['/w?title=Jeff', '/w?title=Jeff&oldid=12'],
    ['/#/docks', '/#/palace'],
    ['/#!docks', '/#!palace'],
    ['/docks', '/palace'],
  ] as const) {
    it(`${a} and ${b} are two pages`, () => expect(keyOf(a)).not.to.equal(keyOf(b)));
  }

  for (const [a, b] of [
    ['/w?page=Docks', '/w?utm_source=chat&page=Docks&fbclid=1&gclid=2'],
    ['/w?a=1&b=2', '/w?b=2&a=1'],
    ['/w?title=A B', '/w?title=A+B'],
    ['/docks', '/docks#Guards'],
    ['/docks', '/docks/'],
    ['/docks/', '/docks/index.html'],
    ['/', '/#/'],
    ['/#/docks', '/#/docks/'],
  ] as const) {
    it(`${a} and ${b} are one page`, () => expect(keyOf(a)).to.equal(keyOf(b)));
  }

  const kept = (fragment: string) => pageAt(`https://wiki.example/docks?p=1${fragment}`, '').where.url;

  for (const fragment of [
    '#table=abc&key=secret',
    '#table=abc&amp;key=secret',
    '#server-key=secret',
    '#campaign=one&server-key=secret',
    '#/server-key=secret',
    '#!/table=abc&key=secret',
  ])
    it(`never keep the key in ${fragment}`, () => expect(kept(fragment)).to.equal('/docks?p=1'));

  for (const fragment of ['#element=combat-scene&table=abc&storage-key=bar', '#/search?in=all&key=kei'])
    it(`keep ${fragment}, which has no key of ours`, () =>
      expect(kept(fragment)).to.equal(`/docks?p=1${fragment}`));
});

describe('namesakes', () => {
  const guard = (attributes: Record<string, string>) => ({
    name: 'guard',
    looks: digestAttributes(attributes),
  });
  const [big, small] = [
    { body: '10', armor: 'light mesh' },
    { body: '4', armor: 'padded vest' },
  ];

  /** For each guard now on the page, the place among those before that is theirs. */
  function matched(before: Record<string, string>[], now: Record<string, string>[]) {
    const labels = now.map(guard);
    const matches = recognize(
      labels,
      before.map((attributes, index) => ({ ...guard(attributes), of: String(index) })),
    );
    return labels.map((label) => matches.get(label)?.of);
  }

  it('are matched by their attributes first', () => {
    expect(matched([big, small], [small])).to.eql(['1']);
    expect(matched([big, small], [small, big])).to.eql(['1', '0']);
    expect(matched([small], [big, small])).to.eql([undefined, '0']);
  });

  it('are matched by position among true equals', () => {
    expect(matched([big, small, small], [small, small, small])).to.eql(['1', '2', '0']);
  });

  it('keep their sheets through an edit, to one or to all', () => {
    expect(matched([big, small], [big, { ...small, body: '5' }])).to.eql(['0', '1']);
    expect(
      matched(
        [big, small],
        [
          { ...small, side: 'Law' },
          { ...big, side: 'Law' },
        ],
      ),
    ).to.eql(['1', '0']);
  });

  it('are not guessed at when one has gone and another has changed', () => {
    expect(matched([big, small], [{ body: '6' }])).to.eql([undefined]);
  });
});

it('what a page starts with stays a known revision, however much its script sets over many visits', () => {
  const start = { body: '6' };
  let revisions = withRevisions({ shown: [] }, [start]);
  for (let visit = 0; visit < 10; visit++) {
    expect(hasRevision(revisions, start), `visit ${visit}`).to.equal(true);
    revisions = withRevisions(revisions, [start]);
    expect(withRevisions(revisions, [start])).to.equal(revisions);
    for (let key = 0; key < 100; key++) revisions = withRevisions(revisions, [{ notes: `${visit} ${key}` }]);
  }
});
