// The case from above, north up: the place, the robot's path and view, and the gold and answers of one question.

const MAP = { width: 560, height: 420, padding: 22, legend: 22 };

function mapOf(stage) {
  const drawing = svg("svg", { class: "map", viewBox: `0 0 ${MAP.width} ${MAP.height}`, role: "img", "aria-label": "Map of the case" });
  const whole = bounds([...stage.world.regions.flatMap((region) => region.corners), ...foundExtent(stage.findings), ...stage.steps.map((step) => step.base)]);

  function draw({ step, question, closeUp }) {
    const view = viewOf(closeUp ? surroundings(stage, step, question) : whole);
    replace(drawing,
      stage.world.regions.map((region) => svg("polygon", { class: "region", points: view.points(region.corners) })),
      foundOnMap(view, stage.findings, step),
      stage.world.things.map((thing) => footprint(view, thing, step, question?.evidence.things.includes(thing.id))),
      stage.world.regions.map((region) => regionName(view, region)),
      route(view, stage, step),
      sight(view, stage, stage.steps[step]),
      question && question.step !== step && body(view, stage.body, stage.steps[question.step], "asked"),
      question?.marks.map((mark) => markOf(view, mark, "gold")),
      body(view, stage.body, stage.steps[step], "now"),
      question?.replies.map((reply, run) => reply?.marks.map((mark) => markOf(view, mark, `run-${run}`))),
      scaleBar(view));
  }

  return { element: drawing, draw };
}

function bounds(points) {
  const extent = (i) => [Math.min(...points.map((point) => point[i])), Math.max(...points.map((point) => point[i]))];
  const [[west, east], [south, north]] = [extent(0), extent(1)];
  return { x: (west + east) / 2, y: (south + north) / 2, width: east - west, height: north - south };
}

/** The robot and the gold, and the answers unless they are wildly off. */
function surroundings(stage, step, question) {
  const reach = (mark) => mark.points.flatMap(([x, y]) => [[x - mark.radius, y - mark.radius], [x + mark.radius, y + mark.radius]]);
  const golds = question?.marks.filter((mark) => mark.shape !== "excused").flatMap(reach) ?? [];
  const certain = [stage.steps[step].base, stage.steps[question?.step ?? step].base, ...golds];
  const core = bounds(certain);
  const least = 12 * stage.body.length;
  const near = ([x, y]) => Math.hypot(x - core.x, y - core.y) < 2 * Math.max(least, core.width, core.height);
  const answers = present(question?.replies ?? []).flatMap((reply) => reply.marks.flatMap(reach)).filter(near);
  const box = bounds([...certain, ...answers]);
  return { ...box, width: Math.max(least, 1.3 * box.width), height: Math.max(least, 1.3 * box.height) };
}

/** From metres on the map to the drawing's units. */
function viewOf(box) {
  const scale = Math.min((MAP.width - 2 * MAP.padding) / Math.max(box.width, 1), (MAP.height - 2 * MAP.padding - MAP.legend) / Math.max(box.height, 1));
  const at = ([x, y]) => [MAP.width / 2 + (x - box.x) * scale, (MAP.height + MAP.legend) / 2 - (y - box.y) * scale];
  return {
    scale,
    at,
    points: (places) => places.map(at).join(" "),
    pose: (place, yawDeg) => `translate(${at(place)}) rotate(${-yawDeg})`,
  };
}

function centred(width, height) {
  return { x: -width / 2, y: -height / 2, width, height };
}

function footprint(view, thing, step, isSubject) {
  const stay = thing.stays.find(([from, to]) => from <= step && step < to);
  if (!stay) return null;
  const [, , x, y, , yawDeg] = stay;
  const [depth, width] = thing.size.map((metres) => Math.max(metres * view.scale, isSubject || thing.layer === "person" ? 6 : 1.5));
  return svg("rect",
    { class: ["thing", thing.layer, isSubject && "subject"], transform: view.pose([x, y], yawDeg), ...centred(depth, width) },
    svg("title", {}, thing.name));
}

function regionName(view, region) {
  const box = bounds(region.corners);
  const [x, y] = view.at([box.x, box.y]);
  const fits = box.width * view.scale > 6 * region.name.length && box.height * view.scale > 14;
  return fits && svg("text", { class: "region-name", x, y }, region.name);
}

/** Tasks are drawn apart, since hours may pass between them. */
function route(view, stage, step) {
  const leg = (kind, from, to) => svg("polyline", { class: ["path", kind], points: view.points(stage.steps.slice(from, to).map((one) => one.base)) });
  return stage.tasks.map(({ from, to }) => [leg("ahead", Math.max(from, step), to), leg("behind", from, Math.min(to, step + 1))]);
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

function markOf(view, { shape, points, radius }, whose) {
  const [x, y] = view.at(points.at(-1));
  const line = () => svg("polyline", { points: view.points(points) });
  const circle = () => svg("circle", { cx: x, cy: y, r: radius * view.scale });
  const parts = {
    place: () => pin(whose, x, y),
    run: () => [line(), pin(whose, x, y)],
    heading: () => [line(), pin(whose, x, y)],
    ring: circle,
    excused: circle,
    area: circle,
    room: () => svg("polygon", { points: view.points(points) }),
  };
  return svg("g", { class: ["mark", shape, whose] }, parts[shape]());
}

/** A diamond for the gold, a disc for A and a square for B. One beyond the drawing waits hollow at its edge. */
function pin(whose, x, y) {
  const [inX, inY] = [clamp(x, 9, MAP.width - 9), clamp(y, 2 * MAP.legend, MAP.height - 9)];
  const beyond = inX !== x || inY !== y;
  const side = whose === "gold" ? 14 : 10;
  return svg("rect",
    {
      class: ["pin", beyond && "beyond"],
      transform: `translate(${inX} ${inY}) rotate(${whose === "gold" ? 45 : 0})`,
      ...centred(side, side),
      rx: whose === "run-0" ? side : 1.5,
    },
    beyond && svg("title", {}, "beyond the edge of this map"));
}

function scaleBar(view) {
  const metres = [500, 200, 100, 50, 20, 10, 5, 2, 1].find((length) => length * view.scale <= 100) ?? 0.5;
  const y = MAP.height - 10;
  return svg("g", { class: "scale" },
    svg("path", { d: `M12 ${y - 4}v4h${metres * view.scale}v-4` }),
    svg("text", { x: 18 + metres * view.scale, y }, `${metres} m`));
}

function mapLegend(stage) {
  const key = (kind, ...label) => html("li", {}, html("i", { class: ["key", kind] }), label);
  return html("ul", { class: "legend" },
    key("gold", "gold"),
    overview.runs.map((_, run) => key(`run-${run}`, compared ? letter(run) : "answer")),
    key("sight", "view"),
    stage.world.things.some((thing) => thing.layer === "person") && key("good", "person"));
}
