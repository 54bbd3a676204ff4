// The page's elements, and its one way to ask or tell the player something.

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 * @returns {Kind}
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${kind.name} called ${id}`);
  return found;
}

export const canvas = element("game", HTMLCanvasElement);

/** Gives the game the keyboard, without scrolling a page that it is embedded in. */
export function focusGame() {
  canvas.focus({ preventScroll: true });
}

/**
 * Resolves to whether the player chose `yes`. Without one, it only tells.
 * @param {{ title: string, text: string, no?: string, yes?: string }} question
 * @returns {Promise<boolean>}
 */
export function ask({ title, text, no = "OK", yes }) {
  const dialog = element("question", HTMLDialogElement);
  element("question-title", HTMLElement).textContent = title;
  element("question-text", HTMLElement).textContent = text;
  element("question-no", HTMLElement).textContent = no;
  const agree = element("question-yes", HTMLElement);
  agree.textContent = yes ?? "";
  agree.hidden = yes === undefined;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.click();
  // Some browsers read it only once the player has chosen a folder.
  setTimeout(() => URL.revokeObjectURL(link.href), 600_000);
}
