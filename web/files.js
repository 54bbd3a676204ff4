// Files in and out: the Files menu, whatever is dropped on the page, and a level that comes into its address.

import { ask, element, focusGame } from "./dom.js";

/** @import { Game } from "./game.js" */
/** @import { Blobs } from "./storage.js" */

const MOST_MIB = 64; // as REPLAY_MAX_BYTES and SAVE_ARCHIVE_MAX_BYTES

/**
 * Tells the player if the work fails.
 * @param {string} title
 * @param {string} subject
 * @param {() => void | Promise<void>} work
 */
async function attempt(title, subject, work) {
  try {
    await work();
  } catch (error) {
    await ask({ title, text: `${subject}: ${error instanceof Error ? error.message : error}.` });
  }
}

/** @param {Status} status */
function whereKept({ isSaving, mayBeCleared }) {
  if (!isSaving) return "This browser is not keeping them: export them before you leave.";
  return mayBeCleared
    ? "They are kept in this browser only, which may clear them if you stay away: Safari does " +
        "after a week. Export them to be safe."
    : "They are kept in this browser only.";
}

export class Files {
  #game;
  #menu = element("files", HTMLDialogElement);

  /**
   * @param {Game} game
   * @param {Blobs} storage
   */
  constructor(game, storage) {
    this.#game = game;
    const keep = element("keep", HTMLElement);
    keep.hidden = !storage.wouldPrompt;
    keep.addEventListener("click", async () => {
      await storage.askToLast();
      keep.hidden = Boolean(storage.lasts);
    });
    const picker = element("picker", HTMLInputElement);
    element("export", HTMLElement).addEventListener("click", () => game.exportSaves());
    for (const id of ["import", "open-replay"])
      element(id, HTMLElement).addEventListener("click", () => picker.click());
    picker.addEventListener("change", () => {
      this.#open(picker.files?.[0]);
      picker.value = ""; // so that the same file can be picked again
    });
    for (const dialog of document.querySelectorAll("dialog"))
      dialog.addEventListener("close", () => {
        if (!document.querySelector("dialog[open]")) focusGame();
      });
    this.#menu.addEventListener("click", (event) => {
      const box = this.#menu.getBoundingClientRect();
      const isOutside =
        event.x < box.left || event.x > box.right || event.y < box.top || event.y > box.bottom;
      if (event.target === this.#menu && isOutside) this.#menu.close();
    });
    this.#takeDrops();
    addEventListener("hashchange", () => {
      if (location.hash.startsWith("#level="))
        attempt("That level cannot be opened", "This link", () =>
          game.open(new TextEncoder().encode(location.hash)),
        );
    });
  }

  #takeDrops() {
    const hint = element("drop-hint", HTMLElement);
    addEventListener("dragover", (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      hint.hidden = false;
    });
    addEventListener("dragleave", () => (hint.hidden = true));
    addEventListener("drop", (event) => {
      event.preventDefault();
      hint.hidden = true;
      this.#open(event.dataTransfer?.files[0]);
    });
  }

  showMenu() {
    const status = this.#game.status();
    if (!status || this.#menu.open) return;
    element("saves-summary", HTMLElement).textContent = `${status.saves}. ${whereKept(status)}`;
    const rows = status.replays.map((replay) => this.#replayRow(replay));
    element("replays", HTMLElement).replaceChildren(...rows);
    this.#menu.showModal();
  }

  /** @param {Status["replays"][number]} replay */
  #replayRow({ score, view, seed, name }) {
    const label = document.createElement("span");
    label.textContent = `${score.toLocaleString("en")} · ${view === "all" ? "all views" : view} · ${seed}`;
    const button = document.createElement("button");
    button.textContent = "Download";
    button.addEventListener("click", () =>
      attempt("That replay cannot be downloaded", seed, () => this.#game.downloadReplay(name)),
    );
    const row = document.createElement("li");
    row.append(label, button);
    return row;
  }

  /**
   * What a file is goes by its contents, whatever its name and whichever way it came.
   * @param {File | undefined} file
   */
  async #open(file) {
    if (!file || element("question", HTMLDialogElement).open) return;
    await attempt("That file cannot be used", file.name, async () => {
      if (file.size > MOST_MIB * 2 ** 20)
        throw new Error(`the file is larger than the limit of ${MOST_MIB} MiB`);
      const bytes = new Uint8Array(await file.arrayBuffer());
      if (!this.#game.isSaves(bytes)) this.#game.open(bytes);
      else if (await this.#agreesToImport(bytes)) this.#game.importSaves(bytes);
      else return;
      this.#menu.close();
      focusGame();
    });
  }

  /** @param {Uint8Array} saves */
  #agreesToImport(saves) {
    const status = this.#game.status();
    return ask({
      title: "Replace your saves?",
      text:
        `Now: ${status?.saves}.\nIn the file: ${this.#game.sumUpSaves(saves)}.\n\n` +
        "The present ones are lost for good, unless you have exported them." +
        (status?.isMidRun ? " Your paused run ends here." : ""),
      no: "Keep mine",
      yes: "Replace them",
    });
  }
}
