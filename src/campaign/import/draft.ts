// What has been pasted and not yet used. It is this tab's, and outlasts a reload.
import * as v from 'valibot';
import { parseStored, PREFIX } from '../../storage/browser.js';

const ITEM = `${PREFIX}pasted`;

const draftSchema = v.object({
  campaign: v.string(),
  /** Of the file that it is from, if any. */
  name: v.optional(v.string()),
  content: v.string(),
});

type Draft = v.InferOutput<typeof draftSchema>;

/** Where storage is blocked or the text too large, it lasts as long as the page. */
let latest: Draft | undefined;

export function draftFor(campaign: string): Draft | undefined {
  try {
    latest ??= v.parse(draftSchema, parseStored(sessionStorage.getItem(ITEM)));
  } catch {
    return undefined;
  }
  return latest.campaign === campaign ? latest : undefined;
}

export function keepDraft(draft?: Draft): void {
  latest = draft;
  try {
    sessionStorage.removeItem(ITEM);
    if (draft) sessionStorage.setItem(ITEM, JSON.stringify(draft));
  } catch {
    // Only a reload would lose it.
  }
}
