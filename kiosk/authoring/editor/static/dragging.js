// Moving things about on a picture, by pointer or keyboard. Positions are in percent, across and down.

import { h } from "./dom.js";
import { edit, saveDrafts } from "./saving.js";

export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
export const CENTRE = [50, 50];
export const KEYBOARD_HINT = "By keyboard: the arrows move it, and + and − size it.";
const SIZES = { "+": 1, "=": 1, "-": -1 };
const LEAST_DRAG_PIXELS = 3;
const KEY_STRIDE = 0.5;
const SHIFT_KEY_STRIDE = 5;
const RING_STRIDE = 0.5;

export const clamp = (number, least, most) => Math.min(most, Math.max(least, number));
/** To a tenth, as the file has it. */
export const rounded = (number) => Math.round(number * 10) / 10;
export const held = (number, least, most) => rounded(clamp(number, least, most));
export const plus = (one, other) => [one[0] + other[0], one[1] + other[1]];
export const minus = (one, other) => [one[0] - other[0], one[1] - other[1]];
export const onPicture = (position) => position.map((share) => held(share, 0, 100));
export const placed = ([across, down]) => `left: ${across}%; top: ${down}%;`;

export function described(position) {
  if (!position) return "not placed yet";
  return `${position[0]}% across, ${position[1]}% down`;
}

/** An `onpointerdown`. `follow` takes where the pointer is and where it began, and gives the values to save. */
export function dragging(follow, begin) {
  return (down) => {
    down.stopPropagation();
    if (down.button) return;
    const box = down.currentTarget.closest(".picture").getBoundingClientRect();
    const positionOf = ({ clientX, clientY }) => [
      ((clientX - box.left) / box.width) * 100,
      ((clientY - box.top) / box.height) * 100,
    ];
    const listening = new AbortController();
    let hasMoved = false;
    const move = (now) => {
      hasMoved ||= Math.hypot(now.clientX - down.clientX, now.clientY - down.clientY) > LEAST_DRAG_PIXELS;
      if (hasMoved) edit(follow(positionOf(now), positionOf(down)), null);
    };
    const release = () => {
      listening.abort();
      saveDrafts();
    };
    begin?.();
    addEventListener("pointermove", move, { signal: listening.signal });
    addEventListener("pointerup", release, { signal: listening.signal });
    addEventListener("pointercancel", release, { signal: listening.signal });
  };
}

/** Properties for something that moves by dragging or by the arrow keys, and is sized by + and −.
 * `moveTo` takes a position and `resize` takes 1 or -1. Both give the values to save. */
export function movable(position, moveTo, { resize, begin } = {}) {
  const moveBy = (step) => moveTo(onPicture(plus(position, step)));
  const onkeydown = (event) => {
    if (event.ctrlKey || event.metaKey) return;
    if (ARROWS[event.key]) {
      event.preventDefault();
      const stride = event.shiftKey ? SHIFT_KEY_STRIDE : KEY_STRIDE;
      edit(moveBy(ARROWS[event.key].map((direction) => direction * stride)));
    } else if (resize && SIZES[event.key]) {
      event.preventDefault();
      edit(resize(SIZES[event.key]));
    }
  };
  const onpointerdown = dragging((to, from) => moveBy(minus(to, from)), begin);
  return { onpointerdown, onkeydown, onfocus: begin };
}

/** A ring with a knob that sizes it. `shape` is the picture's width over its height.
 * `moveTo` takes a position and `sizeTo` a radius. Both give the values to save. */
export function ringButton({ at, radius, shape, moveTo, sizeTo, begin }, props) {
  const reach = ([across, down]) => Math.hypot(across - at[0], (down - at[1]) / shape);
  const pull = (to, from) => sizeTo(radius + reach(to) - reach(from));
  const resize = (step) => sizeTo(radius + step * RING_STRIDE);
  const style = `${placed(at)} width: ${2 * radius}%`;
  return h(
    "button.ring",
    { ...props, style, ...movable(at, moveTo, { resize, begin }) },
    h("span.knob", { onpointerdown: dragging(pull, begin) }),
  );
}
