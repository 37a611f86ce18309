// The locks that keep one tab from offering the draft that another is writing. The browser frees
// a tab's locks however it ends. Its answers come late and the game cannot wait, so the other tabs'
// locks are looked up in advance. Without HTTPS there are none, and such a draft is offered as a copy.

/** @type {Map<string, () => void>} This tab's locks, and what frees each. */
const ours = new Map();
/** @type {Set<string>} */
const theirs = new Set();
/** A tab says here that it has been granted a lock. */
const news = new BroadcastChannel("so_long/locks");

/**
 * Takes a lock if it is free, and returns whether it was.
 * @param {string} key
 */
export function tryLock(key) {
  if (ours.has(key) || theirs.has(key)) {
    return false;
  }
  let isFreed = false;
  const freed = new Promise((resolve) => {
    ours.set(key, () => resolve((isFreed = true)));
  });
  const hold = () => {
    news.postMessage(key);
    return freed;
  };
  queueMicrotask(() => {
    // Most are taken only to see whether they are free, and the browser need not hear of those.
    if (!isFreed) {
      navigator.locks?.request(key, hold).catch(() => undefined);
    }
  });
  return true;
}

/** @param {string} key */
export function unlock(key) {
  ours.get(key)?.();
  ours.delete(key);
}

/**
 * Learns which locks the other tabs hold, now and whenever that may have changed.
 * @param {() => void} onChange
 */
export async function watchLocks(onChange) {
  news.addEventListener("message", () => void learnTheirs(onChange));
  addEventListener("focus", () => void learnTheirs(onChange));
  await learnTheirs(onChange);
}

/** @param {() => void} onChange */
async function learnTheirs(onChange) {
  // A browser that forbids storage refuses, and has no drafts either.
  const locks = await navigator.locks?.query().catch(() => undefined);
  for (const { name, mode } of locks?.held ?? []) {
    const isNew = name?.startsWith("so_long/") && !ours.has(name) && !theirs.has(name);
    if (name && isNew && mode === "exclusive") {
      theirs.add(name);
      onChange();
      // This is granted when the other tab lets go.
      void navigator.locks.request(name, { mode: "shared" }, () => {
        theirs.delete(name);
        onChange();
      });
    }
  }
}
