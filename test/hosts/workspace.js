import { execFile, spawn } from 'node:child_process';
import { cp, mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';

const START_TIMEOUT_MS = 60_000;

/**
 * @typedef {object} SetUp What the builder gives for the host.
 * @property {{ name: string, path: string }[]} files
 * @property {string} [code]
 *
 * @typedef {object} Site
 * @property {(setUp: SetUp) => Promise<void>} install
 * @property {(title: string, snippet: string) => Promise<string>} publish
 * @property {string} downloads A folder that lasts as long as the site.
 * @property {() => Promise<void>} stop
 */

/** A temporary folder and the processes that run in it. */
export class Workspace {
  #cleanUps = [];

  constructor(folder) {
    this.folder = folder;
    this.onClose(() => rm(folder, { recursive: true, force: true }));
  }

  path(...parts) {
    return join(this.folder, ...parts);
  }

  async write(file, text) {
    await mkdir(dirname(this.path(file)), { recursive: true });
    await writeFile(this.path(file), text);
  }

  /** Puts downloaded files side by side in a folder. */
  async upload(folder, files) {
    for (const { name, path } of files) await cp(path, this.path(folder, name));
  }

  /** Runs a command to its end, and gives what it printed. */
  async run(command, args, { input, env } = {}) {
    const running = promisify(execFile)(command, args, this.#options(env));
    running.child.stdin.end(input);
    try {
      return (await running).stdout;
    } catch (error) {
      // PHP programs report their failures on standard output.
      throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
    }
  }

  /** Starts a server, and gives the match once its log matches `ready`. */
  serve(command, args, { ready, env }) {
    const server = spawn(command, args, { ...this.#options(env), stdio: ['ignore', 'ignore', 'pipe'] });
    const closed = new Promise((resolve) => server.on('close', resolve));
    this.onClose(() => {
      server.kill();
      return closed;
    });
    return new Promise((resolve, reject) => {
      let log = '';
      const fail = () => reject(new Error(`${command} did not start:\n${log}`));
      setTimeout(fail, START_TIMEOUT_MS).unref();
      server.on('error', reject).on('close', fail);
      server.stderr.on('data', (text) => {
        log += text;
        const match = ready.exec(log);
        if (match) resolve(match);
      });
    });
  }

  onClose(cleanUp) {
    this.#cleanUps.push(cleanUp);
  }

  async close() {
    while (this.#cleanUps.length > 0) await this.#cleanUps.pop()();
  }

  #options(env) {
    return { cwd: this.folder, env: { ...process.env, ...env } };
  }
}

/**
 * Runs `start` in a new workspace, which is closed when it fails or when the site stops.
 * @param {(workspace: Workspace) => Promise<Pick<Site, 'install' | 'publish'>>} start
 * @returns {Promise<Site>}
 */
export async function startSite(start) {
  const workspace = new Workspace(await mkdtemp(join(tmpdir(), 'blunt-trauma-host-')));
  try {
    return {
      ...(await start(workspace)),
      downloads: workspace.path('downloads'),
      stop: () => workspace.close(),
    };
  } catch (error) {
    await workspace.close();
    throw error;
  }
}
