import { strToU8, zipSync } from 'fflate';
import type { Download } from './host.js';

/** What a host's list of plugins says of ours. */
export const PLUGIN_NAME = 'Blunt Trauma';
export const PLUGIN_DESCRIPTION =
  'Damage monitors and combat scenes for Mekton Zeta and Heavy Gear. Unofficial.';

/** A zip of some files. A host takes a plugin's `folder` for its id. */
export function zipOf(name: string, files: Record<string, string>, folder = ''): Download {
  const entries = () => Object.entries(files).map(([path, text]) => [folder + path, strToU8(text)] as const);
  return { name, content: () => zipSync(Object.fromEntries(entries())) };
}

export function pluginZip(name: string, folder: string, files: Record<string, string>): Download {
  return zipOf(name, files, `${folder}/`);
}
