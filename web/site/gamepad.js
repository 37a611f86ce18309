// Gamepads send no events, so each frame asks for their buttons.

/** The indices of the cross in the standard mapping. The left stick counts as the cross. */
const CROSS = { up: 12, down: 13, left: 14, right: 15 };
/** How far the stick must lean, of 1. */
const LEAN = 0.6;

/** A bit for each button that is down on any gamepad. */
export function padButtons() {
  let buttons = 0;
  // A page that is not served securely may have no gamepads at all.
  for (const pad of navigator.getGamepads?.() ?? []) {
    if (pad?.mapping !== "standard") {
      continue;
    }
    for (const [index, button] of pad.buttons.entries()) {
      if (button.pressed) {
        buttons |= 1 << index;
      }
    }
    buttons |= stickAsCross(pad);
  }
  return buttons;
}

/**
 * The bit of the one way that the stick leans most, if it leans enough.
 * @param {Gamepad} pad
 */
function stickAsCross(pad) {
  const [x = 0, y = 0] = pad.axes;
  if (Math.hypot(x, y) < LEAN) {
    return 0;
  }
  if (Math.abs(x) > Math.abs(y)) {
    return 1 << (x < 0 ? CROSS.left : CROSS.right);
  }
  return 1 << (y < 0 ? CROSS.up : CROSS.down);
}
