// Passes the keyboard, the pointer, fingers and the focus on to the game.

/** @import { Host } from "./so_long.js" */
import { canvas } from "./elements.js";
import { pixelAt } from "./screen.js";

const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.platform);
/** How much of each `WheelEvent.deltaMode` is one notch: pixels, lines and pages. */
const NOTCH_SIZES = [100, 3, 1];
/** The bit in `PointerEvent.buttons` for each `PointerEvent.button`: main, middle and right. */
const BUTTON_BITS = [1, 4, 2];

/** @param {Host} host */
export function watchInput(host) {
  watchKeys(host);
  watchPointer(host);
  watchFingers(host);
  void learnLayout(host);
  canvas.addEventListener("blur", () => host.loseFocus());
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) {
      host.loseFocus();
    }
  });
  canvas.focus();
}

/** @param {Host} host */
function watchKeys(host) {
  /** The places of the keys that went down while Cmd was held. A Mac never reports their release. */
  const underCommand = new Set();
  canvas.addEventListener("keydown", (event) => {
    // Tab is the game's, so this is the way out for someone who has only a keyboard.
    if (event.key === "Tab" && event.shiftKey) {
      return;
    }
    if (event.metaKey) {
      underCommand.add(event.code);
    }
    if (host.keyDown(describe(event))) {
      event.preventDefault();
    }
  });
  canvas.addEventListener("keyup", (event) => {
    host.keyUp(event.code);
    if (event.key === "Meta") {
      for (const code of underCommand) {
        host.keyUp(code);
      }
      underCommand.clear();
    }
  });
}

/**
 * @param {KeyboardEvent} event
 * @returns {import("./so_long.js").KeyPress}
 */
function describe(event) {
  // Windows reports AltGr as Ctrl and Alt too, and Firefox reports a Mac's Option as AltGr.
  const altGraph = !IS_APPLE && event.getModifierState("AltGraph");
  return {
    code: event.code,
    key: event.key,
    shift: event.shiftKey,
    ctrl: IS_APPLE ? event.metaKey : event.ctrlKey && !altGraph,
    alt: event.altKey && !altGraph,
    altGraph,
    logo: IS_APPLE ? event.ctrlKey : event.metaKey,
  };
}

/**
 * Gets the keys' names right before any is pressed, in a browser that tells its layout.
 * @param {Host} host
 */
async function learnLayout(host) {
  /** @type {Navigator & { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } }} */
  const { keyboard } = navigator;
  // A page in another site's frame is refused, and then learns from the keys like any other.
  const layout = await keyboard?.getLayoutMap().catch(() => undefined);
  for (const [code, typed] of layout ?? []) {
    host.learnKey(code, typed);
  }
}

/** @param {Host} host */
function watchPointer(host) {
  /** @type {(type: "pointerdown" | "pointermove" | "pointerup" | "pointerleave", listener: (event: PointerEvent) => void) => void} */
  const onPrimary = (type, listener) => {
    canvas.addEventListener(type, (event) => {
      if (event.isPrimary && !isFinger(event)) {
        listener(event);
      }
    });
  };
  onPrimary("pointerdown", (event) => {
    // A drag goes on outside the canvas, and its end is reported wherever it is.
    canvas.setPointerCapture(event.pointerId);
    host.buttonDown(event.button, ...pixelAt(event));
  });
  onPrimary("pointermove", (event) => {
    // While one button is held, the press or the release of another is reported as a move.
    const changed = BUTTON_BITS[event.button];
    if (changed === undefined) {
      host.pointerMoved(...pixelAt(event));
    } else if (event.buttons & changed) {
      host.buttonDown(event.button, ...pixelAt(event));
    } else {
      host.buttonUp(event.button, ...pixelAt(event));
    }
  });
  onPrimary("pointerup", (event) => host.buttonUp(event.button, ...pixelAt(event)));
  onPrimary("pointerleave", () => host.pointerLeft());
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener(
    "wheel",
    (event) => {
      // With Ctrl, the wheel zooms the page.
      if (!event.ctrlKey) {
        host.turnWheel(event.deltaY / (NOTCH_SIZES[event.deltaMode] ?? 1));
      }
    },
    { passive: true },
  );
}

/**
 * A pen counts as a finger, as whoever holds one may have no keys either.
 * @param {PointerEvent} event
 */
function isFinger(event) {
  return event.pointerType === "touch" || event.pointerType === "pen";
}

/** @param {Host} host */
function watchFingers(host) {
  if (matchMedia("(pointer: coarse)").matches) {
    host.preferTouch();
  }
  /** @param {PointerEvent} event */
  const report = (event) => {
    if (isFinger(event)) {
      host.finger(event.type, event.pointerId, ...pixelAt(event));
    }
  };
  canvas.addEventListener("pointerdown", report);
  canvas.addEventListener("pointermove", report);
  canvas.addEventListener("pointerup", report);
  canvas.addEventListener("pointercancel", report);
  canvas.addEventListener(
    "touchstart",
    (event) => {
      // Safari would show its magnifier under a finger that holds on, whatever the style says.
      if (event.cancelable) {
        event.preventDefault();
      }
      canvas.focus();
    },
    { passive: false },
  );
}
