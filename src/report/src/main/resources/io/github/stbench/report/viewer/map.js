// What every map is drawn with. North is up.

const MAP = { width: 560, height: 420, padding: 22 };

function bounds(points) {
  const extent = (i) => [Math.min(...points.map((point) => point[i])), Math.max(...points.map((point) => point[i]))];
  const [[west, east], [south, north]] = [extent(0), extent(1)];
  return { x: (west + east) / 2, y: (south + north) / 2, width: east - west, height: north - south };
}

/** Between metres on the map and the drawing's units. */
function viewOf(box) {
  const scale = Math.min((MAP.width - 2 * MAP.padding) / Math.max(box.width, 0.5), (MAP.height - 2 * MAP.padding) / Math.max(box.height, 0.5));
  const at = ([x, y]) => [MAP.width / 2 + (x - box.x) * scale, MAP.height / 2 - (y - box.y) * scale];
  return {
    box,
    scale,
    at,
    placeAt: ([u, v]) => [box.x + (u - MAP.width / 2) / scale, box.y - (v - MAP.height / 2) / scale],
    points: (places) => places.map(at).join(" "),
    pose: (place, yawDeg) => `translate(${at(place)}) rotate(${-yawDeg})`,
  };
}

function centred(width, height) {
  return { x: -width / 2, y: -height / 2, width, height };
}

function regionName(view, region) {
  const box = bounds(region.corners);
  const [x, y] = view.at([box.x, box.y]);
  const fits = box.width * view.scale > 6 * region.name.length && box.height * view.scale > 14;
  return fits && svg("text", { class: "region-name", x, y }, region.name);
}

/** The camera's field of view. Its length means nothing. */
function sight(view, stage, step) {
  const reach = 110;
  const half = (stage.field_of_view_deg / 2) * (Math.PI / 180);
  const [x, y] = [reach * Math.cos(half), reach * Math.sin(half)];
  return svg("path", { class: "sight", transform: view.pose(step.camera, step.camera_yaw_deg), d: `M0 0L${x} ${-y}A${reach} ${reach} 0 0 1 ${x} ${y}Z` });
}

function body(view, { round, length, width }, step, kind) {
  const [long, wide] = [length, width].map((metres) => Math.max(metres * view.scale, 11));
  return svg("g", { class: ["robot", kind], transform: view.pose(step.base, step.yaw_deg) },
    svg("rect", { ...centred(long, wide), rx: round ? long : 2 }),
    svg("path", { d: `M0 0H${long / 2}` }));
}

/** The longest round length that fits in 100 of the drawing's units. */
function roundMetres(view) {
  return [500, 200, 100, 50, 20, 10, 5, 2, 1, 0.5, 0.2].find((length) => length * view.scale <= 100) ?? 0.1;
}

function scaleBar(view) {
  const metres = roundMetres(view);
  const y = MAP.height - 10;
  return svg("g", { class: "scale" },
    svg("path", { d: `M12 ${y - 4}v4h${metres * view.scale}v-4` }),
    svg("text", { x: 18 + metres * view.scale, y }, `${metres} m`),
    svg("path", { d: `M${MAP.width - 16} ${y}v-18m-4 6l4 -6l4 6` }),
    svg("text", { x: MAP.width - 34, y }, "N"));
}

/** Round coordinates along the top and the left. */
function coordinates(view) {
  const step = roundMetres(view);
  const [[west, north], [east, south]] = [view.placeAt([40, 30]), view.placeAt([MAP.width - 20, MAP.height - 30])];
  const between = (low, high) => Array.from({ length: clamp(Math.floor(high / step) - Math.ceil(low / step) + 1, 0, 30) },
    (_, i) => Number(((Math.ceil(low / step) + i) * step).toFixed(1)));
  return svg("g", { class: "coordinates" },
    between(west, east).map((x) => svg("text", { x: view.at([x, 0])[0], y: 13, "text-anchor": "middle" }, x)),
    between(south, north).map((y) => svg("text", { x: 4, y: view.at([0, y])[1] + 4 }, y)));
}
