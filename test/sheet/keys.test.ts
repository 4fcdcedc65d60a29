import { expect } from '@open-wc/testing';
import { pageOf } from '../../src/sheet/keys.js';

const page = (path: string) => pageOf(`https://wiki.example${path}`);

describe('the page in a storage key', () => {
  for (const name of ['title', 'id', 'p', 'page_id']) {
    it(`differs by ?${name}=`, () => expect(page(`/?${name}=1`)).not.to.equal(page(`/?${name}=2`)));
  }

  it('differs by path', () => expect(page('/jeff')).not.to.equal(page('/kei')));

  const SAME = {
    'a tracking parameter': '/index.php?utm_source=chat&title=Jeff&id=2&fbclid=9',
    'a fragment': '/index.php?title=Jeff&id=2#injuries',
    'the order of parameters': '/index.php?id=2&title=Jeff',
  };
  for (const [what, path] of Object.entries(SAME)) {
    it(`does not differ by ${what}`, () => expect(page(path)).to.equal(page('/index.php?title=Jeff&id=2')));
  }
});
