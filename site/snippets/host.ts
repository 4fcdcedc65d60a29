import type { Outline } from '../../src/notation/outline.js';

/** One thing to do, in plain text, and what to copy for it. A set-up has at most one step with code. */
export interface Step {
  text: string;
  code?: string;
}

/** The script as the set-up needs it. Each host reads only the field that its `needs` names. */
export interface Script {
  scriptUrl: string;
  scriptText: string;
}

/** A kind of site that a widget can be put on. */
export interface Host {
  id: string;
  label: string;
  /** Whether `npm run test:hosts` runs the real thing. */
  tested: boolean;
  /** What the builder has to supply: the script's address, its text, or the address of `frame.html`. */
  needs: keyof Script | 'frameUrl';
  /** Where the script is after the usual set-up, when `needs` is `scriptUrl`. */
  usualScriptUrl?: string;
  /** What is done once for the whole site. */
  setUp(script: Script): Step[];
  /** Where the snippet goes. */
  paste: string;
  snippet(tree: Outline, addresses: { frameUrl: string }): string;
}
