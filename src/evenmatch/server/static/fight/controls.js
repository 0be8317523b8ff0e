// Keyboard and touch. Of all that is held, the newest press counts.

const KEYS = {
  ArrowLeft: "backward", KeyA: "backward",
  ArrowRight: "forward", KeyD: "forward",
  ArrowDown: "duck", KeyS: "duck",
  KeyJ: "punch", KeyZ: "punch",
  KeyK: "kick", KeyX: "kick",
};

export const isPlain = (event) => !(event.ctrlKey || event.metaKey || event.altKey);

/** Calls `onChange(action)` at each press and release. Keys are taken only while `isLive()`. Gives the held action. */
export function watchControls(pad, isLive, onChange) {
  const held = new Map();
  const thumbs = new Set();
  const current = () => [...held.values()].at(-1) ?? "idle";
  /** With no `action`, `source` lets go. */
  const hold = (source, action) => {
    if (held.get(source) === action) return;
    held.delete(source);
    if (action) held.set(source, action);
    for (const button of pad.children) button.classList.toggle("held", button.dataset.action === current());
    onChange(current());
  };
  // A touch's events all go to the button where it began, so look at what is under it now.
  const follow = ({ pointerId, clientX, clientY }) =>
    hold(pointerId, document.elementFromPoint(clientX, clientY)?.closest("[data-action]")?.dataset.action);
  const release = (source) => {
    thumbs.delete(source);
    hold(source);
  };

  addEventListener("keydown", (event) => {
    if (!(event.code in KEYS) || !isLive() || !isPlain(event)) return;
    event.preventDefault();
    hold(event.code, KEYS[event.code]);
  });
  addEventListener("keyup", (event) => release(event.code));
  addEventListener("blur", () => [...held.keys()].forEach(release));
  pad.addEventListener("pointerdown", (event) => {
    event.preventDefault();
    thumbs.add(event.pointerId);
    hold(event.pointerId, event.target.closest("[data-action]")?.dataset.action);
  });
  addEventListener("pointermove", (event) => thumbs.has(event.pointerId) && follow(event));
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, (event) => release(event.pointerId));
  pad.addEventListener("contextmenu", (event) => event.preventDefault());
  return current;
}
