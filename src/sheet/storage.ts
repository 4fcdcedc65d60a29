// The browser's storage, which may be missing, blocked or full at any moment.

export function readStored(key: string): string | null {
  try {
    return localStorage.getItem(key);
  } catch {
    return null;
  }
}

/** Whether the text was kept. */
export function writeStored(key: string, text: string): boolean {
  try {
    localStorage.setItem(key, text);
  } catch {
    return false;
  }
  announce({ key });
  return true;
}

export function removeStored(key: string): void {
  try {
    localStorage.removeItem(key);
  } catch {
    // Storage that cannot be reached holds nothing of ours.
  }
}

const watchers = new Set<(key: string | null) => void>();

function announce({ key }: { key: string | null }): void {
  for (const watcher of watchers) watcher(key);
}

/** Calls back when this tab or another writes, until the returned function is called. */
export function watchStorage(watcher: (key: string | null) => void): () => void {
  addEventListener('storage', announce);
  watchers.add(watcher);
  return () => watchers.delete(watcher);
}
