import { strToU8, zipSync } from 'fflate';
import type { Download } from './host.js';

/** What a host's list of plugins says of ours. */
export const PLUGIN_NAME = 'Blunt Trauma';
export const PLUGIN_DESCRIPTION =
  'Damage monitors and combat scenes for Mekton Zeta and Heavy Gear. Unofficial.';

/** A zip that holds the files in one folder, which the host takes as the plugin's id. */
export function pluginZip(name: string, folder: string, files: Record<string, string>): Download {
  const entries = () => Object.entries(files).map(([file, text]) => [file, strToU8(text)] as const);
  return { name, content: () => zipSync({ [folder]: Object.fromEntries(entries()) }) };
}
