// Keeps the user's files for the life of a tab, so that they outlive a reload and the Back button.
// Session storage is too small for them. It holds the tab's name, and IndexedDB the files.

export interface Kept {
  files: Blob[];
  answers: string;
  time: number;
}

const STORE = "nucleus-explorer-files";
/** Nothing tells that a tab has closed, so its files are removed at a later visit. */
const LIFE_MS = 24 * 60 * 60 * 1000;

/** All there is where storage is blocked or full. */
const inMemory = new Map<string, Kept>();

function done<T>(request: IDBRequest<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    request.onsuccess = (): void => {
      resolve(request.result);
    };
    request.onerror = reject;
  });
}

/** The store, without the files that have had their time. */
async function openStore(): Promise<IDBObjectStore> {
  const opening = indexedDB.open(STORE);
  opening.onupgradeneeded = (): void => {
    opening.result.createObjectStore(STORE).createIndex("time", "time");
  };
  const database = await done(opening);
  const store = database.transaction(STORE, "readwrite").objectStore(STORE);
  database.close();
  const expired = IDBKeyRange.upperBound(Date.now() - LIFE_MS);
  for (const key of await done(store.index("time").getAllKeys(expired))) store.delete(key);
  return store;
}

export async function keepFiles(name: string, files: Blob[], answers: string): Promise<void> {
  const kept = { files, answers, time: Date.now() };
  inMemory.set(name, kept);
  try {
    // A new key each time: a failure must not leave older files in their place, and a duplicated
    // tab starts with the same session storage.
    const [entry, key] = [`${STORE}-${name}`, Math.random().toString(36)];
    const earlier = sessionStorage.getItem(entry);
    sessionStorage.setItem(entry, key);
    const store = await openStore();
    if (earlier) store.delete(earlier);
    await done(store.put(kept, key));
  } catch {
    // After a reload the page then says that the data is not here.
  }
}

export async function keptFiles(name: string): Promise<Kept | object> {
  try {
    const key = sessionStorage.getItem(`${STORE}-${name}`);
    if (!key || inMemory.has(name)) return inMemory.get(name) ?? {};
    return ((await done((await openStore()).get(key))) as Kept | undefined) ?? {};
  } catch {
    return inMemory.get(name) ?? {};
  }
}
