import { spawnSync } from 'node:child_process';

// npm tells its scripts where this checkout is, and so does git in a hook. A newcomer's shell has neither.
const INHERITED = /^(npm_(package|lifecycle)_|npm_config_local_prefix$|GIT_(DIR|INDEX_FILE|WORK_TREE)$)/;
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name)));

/** Runs a command and gives its output, or throws with it. */
export function run(command, args, cwd) {
  const shell = command === 'npm' && process.platform === 'win32';
  const options = { cwd, env, shell, encoding: 'utf8', timeout: 600_000 };
  const { status, stdout, stderr, error } = spawnSync(command, args, options);
  if (status !== 0) throw new Error(`${command} ${args.join(' ')} failed:\n${error ?? stdout + stderr}`);
  return stdout;
}
