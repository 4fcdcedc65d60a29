import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { aptInstall } from '../../scripts/apt.js';
import { withTestFonts } from '../../scripts/browsers.js';
import { freePort } from '../../scripts/free-port.js';
import { until } from '../server/until.js';

const LIBRARY = 'libwebkit2gtk-4.1-0';

/** Its folder is named for the machine's architecture. */
function miniBrowser() {
  const files = execFileSync('dpkg', ['--listfiles', LIBRARY], { encoding: 'utf8' });
  return files.split('\n').find((file) => file.endsWith('/MiniBrowser'));
}

/**
 * Starts Debian's WebKit on a virtual screen. `send(method, path, body)` is one WebDriver command of its session.
 * The caller stops it.
 */
export async function startWebKit() {
  aptInstall([LIBRARY, 'webkit2gtk-driver', 'xvfb', 'xauth']);
  const home = await mkdtemp(join(tmpdir(), 'blunt-trauma-webkit-'));
  const port = await freePort();
  const driver = spawn(
    'xvfb-run',
    ['--auto-servernum', 'WebKitWebDriver', `--port=${port}`, '--host=127.0.0.1'],
    // A group of its own, so that the screen, the driver and the browser end together.
    { detached: true, stdio: 'ignore', env: { ...withTestFonts(), HOME: home, TMPDIR: home } },
  );
  const ended = once(driver, 'exit');

  async function request(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${method} ${path}: ${value.error}. ${value.message}`);
    return value;
  }

  async function stop() {
    if (driver.exitCode === null) process.kill(-driver.pid);
    await ended;
    await rm(home, { recursive: true, force: true, maxRetries: 5 });
  }

  try {
    await until(() => request('GET', '/status'));
    const options = { binary: miniBrowser(), args: ['--automation'] };
    const { sessionId } = await request('POST', '/session', {
      capabilities: { alwaysMatch: { 'webkitgtk:browserOptions': options } },
    });
    return { send: (method, path, body) => request(method, `/session/${sessionId}${path}`, body), stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
