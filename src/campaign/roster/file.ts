/** Why a roster cannot be used. */
export interface Refusal {
  problems: string[];
}

const MAX_MEGABYTES = 5;

export const refuse = (problem: string): Refusal => ({ problems: [problem] });

export const refuseIfLarge = (bytes: number) =>
  bytes > MAX_MEGABYTES * 1e6 ? refuse(`This is over the limit of ${MAX_MEGABYTES} MB.`) : undefined;

/** A file's text. Unlike `Blob.text()`, a FileReader honours the byte-order mark of Excel's "Unicode Text". */
export async function readRosterFile(file: Blob): Promise<string | Refusal> {
  return (
    refuseIfLarge(file.size) ??
    new Promise((resolve) => {
      const reader = new FileReader();
      reader.onload = () => resolve(reader.result as string);
      reader.onerror = () => resolve(refuse('This file could not be opened.'));
      reader.readAsText(file);
    })
  );
}
