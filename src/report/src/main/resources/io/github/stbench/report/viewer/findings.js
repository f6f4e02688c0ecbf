// What the importer found in a recording: floor, obstacles, passers-by and labelled things.

/** The squares that the frames up to a step have shown. */
function foundSquares(view, { side_m: side, found }, step, kind) {
  const size = side * view.scale;
  const square = ([column, row]) => `M${view.at([column * side, (row + 1) * side])}h${size}v${size}h${-size}z`;
  return svg("path", { class: ["found", kind], d: found.filter(([, , first]) => first <= step).map(square).join("") });
}

function foundOnMap(view, findings, step) {
  return findings && [foundSquares(view, findings.floor, step, "free"), foundSquares(view, findings.obstacles, step, "obstacle")];
}

/** Two opposite corners of the floor that was found. */
function foundExtent(findings) {
  const found = findings?.floor.found ?? [];
  const corner = (pick) => [0, 1].map((axis) => findings.floor.side_m * found.reduce((most, square) => pick(most, square[axis]), found[0][axis]));
  return found.length > 0 ? [corner(Math.min), corner(Math.max)] : [];
}

function foundInPicture(stage, step) {
  const found = stage.findings?.pictures[step];
  const outline = ({ name, corners }) => [
    svg("polygon", { points: corners.join(" ") }),
    svg("text", { x: bounds(corners).x, y: Math.min(...corners.map(([, v]) => v)) - 6 }, name),
  ];
  return found && svg("svg", { class: "found", viewBox: `0 0 ${stage.picture_width} ${stage.picture_height}`, "font-size": stage.picture_width / 32 },
    svg("image", { href: `data:image/png;base64,${found.overlay}`, width: "100%", height: "100%", preserveAspectRatio: "none" }),
    found.outlines.map(outline));
}

/** The legend of the colours, and a switch that shows the bare picture. */
function foundLegend(screen) {
  const key = (kind, label) => html("span", {}, html("i", { class: ["key", kind] }), label);
  const box = html("input", { type: "checkbox", checked: true, onchange: () => screen.classList.toggle("bare-picture", !box.checked) });
  return html("label", { class: "found-legend small" }, box, "Found by depth:", key("free", "floor"), key("obstacle", "obstacle"), key("passing", "passing"));
}
