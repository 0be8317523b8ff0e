// Keyboard and touch. Of all that is held, the newest press counts.

const KEYS = {
  ArrowLeft: "backward", KeyA: "backward",
  ArrowRight: "forward", KeyD: "forward",
  ArrowDown: "duck", KeyS: "duck",
  KeyJ: "punch", KeyZ: "punch",
  KeyK: "kick", KeyX: "kick",
};

/** Calls `onChange(action)` at each press and release. Keys are taken only while `isLive()`. Gives the held action. */
export function watchControls(pad, isLive, onChange) {
  const held = new Map();
  const current = () => [...held.values()].at(-1) ?? "idle";
  const changed = () => {
    for (const button of pad.children) button.classList.toggle("held", button.dataset.action === current());
    onChange(current());
  };
  const press = (source, action) => {
    held.delete(source);
    held.set(source, action);
    changed();
  };
  const release = (source) => held.delete(source) && changed();

  addEventListener("keydown", (event) => {
    if (!(event.code in KEYS) || !isLive() || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    if (!event.repeat) press(event.code, KEYS[event.code]);
  });
  addEventListener("keyup", (event) => release(event.code));
  addEventListener("blur", () => [...held.keys()].forEach(release));
  for (const button of pad.children) {
    button.addEventListener("pointerdown", (event) => {
      event.preventDefault();
      press(event.pointerId, button.dataset.action);
    });
  }
  for (const type of ["pointerup", "pointercancel"]) addEventListener(type, (event) => release(event.pointerId));
  pad.addEventListener("contextmenu", (event) => event.preventDefault());
  return current;
}
