import type { Outline } from '../../notation/outline.js';

/** What the build made, for Publish to hand out. */
export interface Built {
  version: string;
  script: string;
  liveScript: string;
  loader: string;
  /** The text of each of the loader's modules, by its path. */
  modules: Record<string, string>;
  framePage: string;
}

/** What a set-up is written from. */
export interface SetUpOptions {
  built: Built;
  /** The script's address, where it is not the host's usual one. */
  scriptUrl?: string;
  /** The address of the table server, on a site that plays live. */
  server?: string;
  /** The address of the site's library, if it has one. */
  library?: string;
}

/** A file that is made when it is asked for. */
export interface Download {
  name: string;
  content(): string | Uint8Array<ArrayBuffer>;
}

/** One thing to do, in plain text, with what to download or copy for it. A set-up has at most one step with code. */
export interface Instruction {
  text: string;
  downloads?: Download[];
  code?: string;
}

/** A kind of site that a widget can be put on. */
export interface Host {
  id: string;
  label: string;
  /** Whether `npm run test:hosts` runs the real thing. */
  tested: boolean;
  /** Where the set-up expects the script, if the author may give another address. */
  usualScriptUrl?: string;
  /** Whether the host runs no script of ours, so that the snippet needs the address of `frame.html`. */
  framed?: boolean;
  /** What is done once for the whole site. */
  setUp(site: SetUpOptions): Instruction[];
  /** Where the snippet goes. */
  paste: string;
  snippet(outline: Outline, addresses: { frameUrl: string }): string;
}
