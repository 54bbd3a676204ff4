// Named blobs in local storage, a byte to a character. It is used rather than IndexedDB because it
// is synchronous: a save is whole, or has failed, before the game goes on or the page closes.

const CHUNK_BYTES = 8192; // a call may have only so many arguments

/** @returns {Storage | null} */
function openStorage() {
  try {
    return window.localStorage;
  } catch {
    return null;
  }
}

export class Blobs {
  #storage = openStorage();
  isAllowed = this.#storage !== null;
  /**
   * Whether the browser has promised not to clear them by itself; unknown until it is asked.
   * @type {boolean | undefined}
   */
  lasts;
  // Firefox asks the player in turn, and locks no pointer until that is answered. So there it is the
  // player who asks, with a button in Files.
  wouldPrompt = navigator.userAgent.includes("Firefox/") && isSecureContext;

  // Safari clears a site's storage after seven days without a visit, and any browser may when the
  // disk is full. Only a secure page can ask it not to.
  async askToLast() {
    this.lasts = (await navigator.storage?.persist().catch(() => false)) ?? false;
  }

  /**
   * @param {string} name
   * @returns {number} negative if there is none
   */
  size(name) {
    return this.#storage?.getItem(name)?.length ?? -1;
  }

  /**
   * @param {string} name
   * @param {Uint8Array} bytes to fill
   */
  read(name, bytes) {
    const text = this.#storage?.getItem(name) ?? "";
    for (let i = 0; i < bytes.length; i++) bytes[i] = text.charCodeAt(i);
  }

  /**
   * @param {string} name
   * @param {Uint8Array} bytes
   * @returns {boolean} whether there was room
   */
  write(name, bytes) {
    let text = "";
    for (let at = 0; at < bytes.length; at += CHUNK_BYTES)
      text += String.fromCharCode(...bytes.subarray(at, at + CHUNK_BYTES));
    try {
      this.#storage?.setItem(name, text);
      return this.isAllowed;
    } catch {
      return false;
    }
  }

  /** @param {string} name */
  remove(name) {
    this.#storage?.removeItem(name);
  }
}
