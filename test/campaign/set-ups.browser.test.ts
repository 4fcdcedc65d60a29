import { expect } from '@open-wc/testing';
import { strFromU8, unzipSync } from 'fflate';
import type { Download, Host, SetUpOptions } from '../../src/campaign/hosts/host.js';
import { hostById, HOSTS } from '../../src/campaign/hosts/index.js';
import { readyPage } from '../../src/campaign/hosts/ready-page.js';
import { readFrameUrl, readLibraryUrl, readServer } from '../../src/campaign/publish/addresses.js';

const SERVER = 'https://table.example.org';
const built = {
  version: '1.2.3',
  script: 'main();',
  liveScript: 'live();',
  loader: 'load();',
  modules: { 'blunt-trauma-modules/first.js': 'first();' },
  framePage: '<head><script src="blunt-trauma.js"></script></head>',
};

function unpack({ name, content }: Download): [string, string][] {
  const made = content();
  if (typeof made === 'string') return [[name, made]];
  return Object.entries(unzipSync(made)).map(([path, bytes]) => [path, strFromU8(bytes)]);
}

/** The text of each file that a set-up hands out, and its code. */
function handedOut(host: Host, site: SetUpOptions): Record<string, string> {
  const steps = host.setUp(site);
  const files = steps.flatMap(({ downloads = [] }) => downloads.flatMap(unpack));
  return { ...Object.fromEntries(files), code: steps.map(({ code }) => code).join('') };
}

const everything = (host: Host, site: SetUpOptions) => Object.values(handedOut(host, site)).join('\n');

describe('set-ups', () => {
  for (const host of HOSTS) {
    it(`has the live script for ${host.label} only when there is a server`, () => {
      // DokuWiki's PHP is the same either way, and loads the live script only if another file names a server.
      const unlessNamed = /^ *if \(\$server\) .*$/m;
      expect(everything(host, { built }).replace(unlessNamed, ''))
        .to.contain('main();')
        .and.not.match(/live\(\);|-live\.js|data-server/);
      expect(everything(host, { built, server: SERVER }))
        .to.contain('live();')
        .and.contain(SERVER);
    });
  }

  for (const host of HOSTS) {
    it(`names the library for ${host.label}, in its set-up and in its frame page`, () => {
      const files = Object.entries(handedOut(host, { built, library: '/gear.json' }));
      const [frames, others] = [true, false].map((isFrame) =>
        files.filter(([name]) => name.endsWith('frame.html') === isFrame).map(([, text]) => text),
      );
      for (const frame of frames!)
        expect(frame).to.contain('src="blunt-trauma.js" data-library="/gear.json"');
      expect((host.framed ? frames : others)!.join()).to.contain('/gear.json');
    });
  }

  for (const host of HOSTS.filter(({ usualScriptUrl }) => usualScriptUrl)) {
    it(`looks for both scripts where the author put them, for ${host.label}`, () => {
      const { code } = handedOut(host, { built, server: SERVER, scriptUrl: '/my/script.js' });
      const wanted =
        host.id === 'mediawiki' ? ['blunt-trauma-loader.js'] : ['script.js', 'blunt-trauma-live.js'];
      for (const file of wanted) expect(code).to.contain(`"/my/${file}"`);
    });
  }

  for (const [id, folder] of [
    ['wordpress', 'blunt-trauma/'],
    ['dokuwiki', 'blunttrauma/'],
    ['mediawiki', ''],
  ] as const) {
    it(`has the modules beside the loader, for ${id}`, () => {
      expect(handedOut(hostById(id), { built })).to.include({
        [`${folder}blunt-trauma-loader.js`]: 'load();',
        [`${folder}blunt-trauma-modules/first.js`]: 'first();',
      });
    });
  }

  it('keeps a server’s address as text in PHP and in HTML', () => {
    const files = handedOut(hostById('wordpress'), { built, server: `${SERVER}/o'neil&$&` });
    expect(files['blunt-trauma/blunt-trauma.php']).to.contain(`'${SERVER}/o\\'neil&$&'`);
    expect(files['blunt-trauma/frame.html']).to.contain(`data-server="${SERVER}/o'neil&amp;$&amp;"`);
  });
});

describe('a ready page', () => {
  const page = (name: string) =>
    readyPage({ tag: 'combat-scene', attributes: { name }, children: [] }, { built });

  it('has a file name that any system takes', () => {
    const names = ['Zoë’s bar: round 2/3', '', '???'].map((name) => page(name).name);
    expect(names).to.deep.equal(['zoë-s-bar-round-2-3.html', 'combat-scene.html', 'combat-scene.html']);
  });

  it('keeps its title as text', () => {
    const name = '</title><img src=x>';
    const parsed = new DOMParser().parseFromString(page(name).content() as string, 'text/html');
    expect(parsed.title).to.equal(name);
    expect(parsed.images).to.have.length(0);
  });
});

describe('a pasted address', () => {
  for (const [typed, server] of [
    [` ${SERVER}/ `, SERVER],
    ['HTTP://192.168.1.5:4173', 'http://192.168.1.5:4173'],
    [`${SERVER}/games/`, `${SERVER}/games`],
    [`${SERVER}/table.html#table=abc&key=secret`, SERVER],
    [`${SERVER}/?a=b#key=secret`, SERVER],
    ['table.example.org', undefined],
    ['javascript:alert(1)', undefined],
  ] as const) {
    it(`reads "${typed}" as ${server ?? 'no server'}`, () => expect(readServer(typed)).to.equal(server));
  }

  for (const [typed, library] of [
    [' /our gear.json ', '/our%20gear.json'],
    [`${SERVER}/index.php?title=Library&action=raw`, `${SERVER}/index.php?title=Library&action=raw`],
    ['library.json', undefined],
    ['//example.org/library.json', undefined],
  ] as const) {
    it(`reads "${typed}" as ${library ?? 'no library'}`, () =>
      expect(readLibraryUrl(typed)).to.equal(library));
  }

  it('leaves behind the character that a frame page was showing', () => {
    expect(readFrameUrl(`${SERVER}/frame.html?v=2#name=Jeff`)).to.equal(`${SERVER}/frame.html?v=2`);
  });
});
