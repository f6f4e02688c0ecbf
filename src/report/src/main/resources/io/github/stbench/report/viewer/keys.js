// The keys and the speed that every player has.

const SPEEDS = [0.5, 1, 2, 4, 8];

/** @param others further actions, by their keys in lower case */
function playerKeys(signal, { stride = 1, move, seek, togglePlay }, others) {
  const isOwnKey = (event) => event.altKey || event.ctrlKey || event.metaKey || event.target.closest("select, dialog")
    // Whoever reached a control by keyboard presses it with Space. After a click, Space plays.
    || (event.key === " " && event.target.closest("button, summary, [type=checkbox]") && event.target !== clicked);
  let clicked;
  document.addEventListener("pointerup", () => (clicked = document.activeElement), { signal });
  document.addEventListener("keydown", (event) => {
    const by = (event.shiftKey ? 10 : 1) * stride;
    const action = { arrowleft: () => move(-by), arrowright: () => move(by), home: () => seek(0), end: () => seek(Infinity), " ": togglePlay, ...others }[event.key.toLowerCase()];
    if (action && !isOwnKey(event)) {
      event.preventDefault();
      if (event.key === " " && event.target === clicked) clicked.blur();
      action();
    }
  }, { signal });
}

function speedChoice(choose) {
  const onchange = ({ target }) => {
    choose(Number(target.value));
    target.blur();
  };
  return html("select", { "aria-label": "Speed", onchange }, SPEEDS.map((speed) => html("option", { value: speed, selected: speed === 1 && "" }, `${speed}\u00d7`)));
}

function keyHelp(others) {
  const all = [["\u2190 \u2192", "step (ten with Shift)"], ["Space", "play"], ...others];
  return html("p", { class: "keys muted small" }, all.map(([keys, does]) => html("span", {}, keys.split(" ").map((key) => html("kbd", {}, key)), does)));
}
