// Notes that last as long as the tab. `src/browser/tab_notes.rs` is the other end.

const NOTE = "nucleus-explorer ";

/** A browser that blocks cookies refuses the storage. The notes then last until a reload. */
function stored<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

export const recall = (name: string): string | undefined =>
  stored((storage) => storage.getItem(NOTE + name)) ?? undefined;

export function remember(name: string, text: string): void {
  stored((storage) => {
    // A text that is too long to store must not leave an older one in its place.
    storage.removeItem(NOTE + name);
    storage.setItem(NOTE + name, text);
  });
}

export function forget(start: string): void {
  stored((storage) => {
    for (const key of Object.keys(storage))
      if (key.startsWith(NOTE + start)) storage.removeItem(key);
  });
}
