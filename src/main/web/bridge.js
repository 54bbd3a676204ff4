// Linked into the game by Emscripten. It defines the functions that the C code in the `web` folders
// declares, and only turns their arguments into those of the page's modules. Every parameter is a
// number or a pointer.

/** @type {Record<string, (...numbers: number[]) => unknown>} */
const bridge = {
  host_lock_pointer: function () {
    Module.host.lockPointer();
  },
  host_set_fullscreen: function (on) {
    Module.host.setFullscreen(on !== 0);
  },
  host_is_fullscreen: function () {
    return Module.host.isFullscreen();
  },
  host_screen_angle: function () {
    return Module.host.screenAngle();
  },
  host_is_running: function () {
    return Module.host.isRunning();
  },
  host_show_pointer: function (shown) {
    Module.host.showPointer(shown !== 0);
  },
  host_allows_gamepads: function () {
    return Module.host.allowsGamepads;
  },
  host_rumble: function (pad, strength, seconds) {
    Module.host.rumble(pad, strength, seconds);
  },
  host_text_width: function (text) {
    return Module.systemText.width(UTF8ToString(text));
  },
  host_draw_text: function (text, pixels, penX, penY, width, height, rgba) {
    const picture = { penX, penY, width, height };
    HEAPU8.set(Module.systemText.draw(UTF8ToString(text), pixels, picture), rgba);
  },
  host_start_audio: function (rate) {
    Module.speaker.start(rate);
  },
  host_wake_audio: function () {
    Module.speaker.wake();
  },
  host_queued_audio: function () {
    return Module.speaker.queued();
  },
  host_push_audio: function (samples, frames) {
    Module.speaker.push(HEAP16.subarray(samples / 2, samples / 2 + 2 * frames));
  },
  host_copy: function (text) {
    Module.host.copy(UTF8ToString(text));
  },
  host_ask_for_paste: function () {
    Module.host.askForPaste();
  },
  host_show_text_box: function (x, y, width, height, text, hint) {
    Module.host.textBox.show({ x, y, width, height }, UTF8ToString(text), UTF8ToString(hint));
  },
  host_hide_text_box: function () {
    Module.host.textBox.hide();
  },
  host_take_submit: function () {
    return Module.host.textBox.takeSubmit();
  },
  host_take_edit: function (text, capacity) {
    const edit = Module.host.textBox.takeEdit();
    if (edit !== undefined) stringToUTF8(edit, text, capacity);
    return edit !== undefined;
  },
  host_take_pasted: function (text, capacity) {
    return stringToUTF8(Module.host.takePasted(), text, capacity) > 0;
  },
  host_key_label: function (code, label, capacity) {
    const found = Module.host.keyLabel(UTF8ToString(code));
    return found !== undefined && stringToUTF8(found, label, capacity) > 0;
  },
  host_on_close: function (callback, context) {
    Module.host.onClose(() => wasmTable.get(callback)(context));
  },

  storage_is_allowed: function () {
    return Module.storage.isAllowed;
  },
  storage_size: function (name) {
    return Module.storage.size(UTF8ToString(name));
  },
  storage_read: function (name, bytes, size) {
    Module.storage.read(UTF8ToString(name), HEAPU8.subarray(bytes, bytes + size));
  },
  storage_write: function (name, bytes, size) {
    return Module.storage.write(UTF8ToString(name), HEAPU8.subarray(bytes, bytes + size));
  },
  storage_remove: function (name) {
    Module.storage.remove(UTF8ToString(name));
  },

  tasks_start: function (work, request, size) {
    return Module.tasks.start(work, HEAPU8.slice(request, request + size));
  },
  tasks_next_size: function (number) {
    const answers = Module.tasks.answers(number);
    return answers.length ? answers[0].length : -1;
  },
  tasks_take: function (number, answer) {
    HEAPU8.set(Module.tasks.answers(number).shift() || [], answer);
  },
  tasks_is_over: function (number) {
    return Module.tasks.isOver(number);
  },
  tasks_drop: function (number) {
    Module.tasks.drop(number);
  },
  tasks_answer: function (answer, size) {
    postMessage(HEAPU8.slice(answer, answer + size));
  },

  unicode_folded: function (text, out, capacity) {
    const folded = Module.fold(UTF8ToString(text));
    stringToUTF8(folded, out, capacity);
    return lengthBytesUTF8(folded);
  },

  page_query: function (out, capacity) {
    const address = location.search + location.hash;
    stringToUTF8(address, out, capacity);
    return lengthBytesUTF8(address);
  },
  page_is_for_touch: function () {
    return Module.page.isForTouch();
  },
  page_show: function (screen, view, hasFullPage) {
    Module.page.show(UTF8ToString(screen), UTF8ToString(view), hasFullPage !== 0);
  },
  page_fail: function (message) {
    Module.page.fail(UTF8ToString(message));
  },
  page_open_menu: function () {
    Module.page.openMenu();
  },
  page_copy_link: function (preface, query) {
    Module.page.copyLink(UTF8ToString(preface), UTF8ToString(query));
  },
  page_ask_for_lasting_storage: function () {
    if (!Module.storage.wouldPrompt) Module.storage.askToLast();
  },
  page_storage_may_be_cleared: function () {
    return Module.storage.lasts === false;
  },
  page_download: function (name, bytes, size) {
    Module.page.download(UTF8ToString(name), HEAPU8.slice(bytes, bytes + size));
  },
};

mergeInto(LibraryManager.library, bridge);
