// The canvas, which has one pixel for each of the display's own, so the picture is never blurred.

/** @import { Host } from "./so_long.js" */
import { canvas } from "./elements.js";

/** The width of the smallest window that the game is made for, on an ordinary display. */
const NARROWEST = 640;

const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));

/**
 * Shows rows of RGBA pixels, with their top left corner at this place.
 * @param {Uint8ClampedArray<ArrayBuffer>} pixels
 * @param {number} x
 * @param {number} y
 * @param {number} width
 */
export function putPatch(pixels, x, y, width) {
  context.putImageData(new ImageData(pixels, width), x, y);
}

/**
 * Fades the picture into the page's dark background, which costs no painting.
 * @param {number} amount From 0 to 255.
 */
export function setVeil(amount) {
  canvas.style.opacity = String(1 - amount / 255);
}

/**
 * The canvas's pixel under a pointer.
 * @param {MouseEvent} event
 * @returns {[number, number]}
 */
export function pixelAt(event) {
  const box = canvas.getBoundingClientRect();
  return [
    Math.floor(((event.clientX - box.left) * canvas.width) / box.width),
    Math.floor(((event.clientY - box.top) * canvas.height) / box.height),
  ];
}

/**
 * Draws the first frame, and keeps the canvas in step with the window, the display and its user.
 * @param {Host} host
 */
export function watchScreen(host) {
  const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
  host.setCalm(lessMotion.matches);
  lessMotion.addEventListener("change", () => host.setCalm(lessMotion.matches));

  fit(host, undefined);
  const observer = new ResizeObserver(([entry]) => fit(host, entry));
  const tellsPixels = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
  observer.observe(canvas, { box: tellsPixels ? "device-pixel-content-box" : "content-box" });

  canvas.addEventListener("contextrestored", () => host.repaint());
  document.addEventListener("fullscreenchange", () => reportFullScreen(host));
}

/**
 * @param {Host} host
 * @param {ResizeObserverEntry | undefined} entry
 */
function fit(host, entry) {
  const box = canvas.getBoundingClientRect();
  const exact = entry?.devicePixelContentBoxSize?.[0];
  const width = pixelsIn(box.width, exact?.inlineSize);
  const height = pixelsIn(box.height, exact?.blockSize);
  // A narrow phone counts as less dense than it is, so that a whole board fits across it.
  const scale = Math.min(Math.round(devicePixelRatio), Math.floor(width / NARROWEST));
  host.resize(width, height, scale);
  host.setPixelRatio(devicePixelRatio);
  if (width !== canvas.width || height !== canvas.height) {
    // This clears the canvas, so it is drawn again before the browser can show it.
    canvas.width = width;
    canvas.height = height;
    host.draw();
  }
}

/**
 * The display's pixels in a CSS length. Only the browser knows which way it rounded, but Safari
 * does not tell, and Chromium's figure leaves out the ratio of a device that it emulates.
 * @param {number} length
 * @param {number | undefined} told
 */
function pixelsIn(length, told) {
  const estimate = length * devicePixelRatio;
  const isSound = told !== undefined && Math.abs(told - estimate) <= 1;
  return Math.max(1, isSound ? told : Math.round(estimate));
}

/**
 * @param {Host} host
 * @param {boolean} isOn
 */
export async function setFullScreen(host, isOn) {
  try {
    await (isOn ? document.documentElement.requestFullscreen() : document.exitFullscreen());
  } catch {
    // An iPhone has no full screen, and any browser may refuse it. The game goes on as it is.
    setTimeout(() => reportFullScreen(host));
  }
}

/** @param {Host} host */
function reportFullScreen(host) {
  host.setFullScreen(Boolean(document.fullscreenElement));
}
