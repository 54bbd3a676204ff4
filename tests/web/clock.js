// Runs in each page before the game, and takes over its frames, so that a test passes or fails alike
// however slow the machine is.

(() => {
  const FRAME_MS = 100; // the longest that the game counts in full
  const DRAWN_ONE_IN = 16; // a software rasteriser would take most of the tests' time
  /** @type {FrameRequestCallback[]} */
  let waiting = [];
  let frames = 0;
  let draws = true;

  window.requestAnimationFrame = (callback) => waiting.push(callback);
  const { drawArrays } = WebGL2RenderingContext.prototype;
  /** @type {typeof drawArrays} */
  WebGL2RenderingContext.prototype.drawArrays = function (mode, first, count) {
    if (draws) drawArrays.call(this, mode, first, count);
  };

  window.takeFrame = (mustDraw = false) => {
    draws = ++frames % DRAWN_ONE_IN === 0 || mustDraw;
    const due = waiting;
    waiting = [];
    for (const callback of due) callback(frames * FRAME_MS);
  };
})();
