// A trial from above, north up: the place, the robot's track, its collisions, and the task's things.

const HELPER_FIELD_OF_VIEW_DEG = 80;

function planOf(plan, moments) {
  const place = bounds(plan.rooms.flatMap((room) => room.corners));
  const view = viewOf({ ...place, y: place.y - 0.03 * place.height, height: 1.04 * place.height }); // leaves room for the scale
  const outline = (kind, { name, corners }) => svg("polygon", { class: kind, points: view.points(corners) }, svg("title", {}, name));
  const moving = svg("g", {});
  const element = svg("svg", { class: "map", viewBox: `0 0 ${MAP.width} ${MAP.height}`, role: "img", "aria-label": "Plan of the place" },
    plan.rooms.map((room) => outline("region", room)),
    plan.obstacles.map((thing) => outline(thing.name === "wall" ? "structure" : "furniture", thing)),
    plan.rooms.length > 1 && plan.rooms.map((room) => regionName(view, room)),
    plan.goal && svg("rect", { class: "goal", transform: view.pose(plan.goal, 45), ...centred(14, 14) }, svg("title", {}, "goal")),
    moving,
    scaleBar(view));

  function draw(step) {
    const past = moments.filter((moment) => moment.step <= step);
    const future = moments.slice(past.length);
    const now = poseAt(past.at(-1), future[0], step);
    const track = (kind, places) => svg("polyline", { class: ["track", kind], points: view.points(places) });
    const side = 2 * plan.robot_radius;
    replace(moving,
      track("ahead", [now.base, ...future.map(placeOf)]),
      track("behind", [...past.map(placeOf), now.base]),
      sight(view, { field_of_view_deg: HELPER_FIELD_OF_VIEW_DEG }, now),
      past.filter((moment) => moment.contact).map((moment) => disc(view, placeOf(moment), 5, { class: "bump" }, "a collision")),
      body(view, { round: true, length: side, width: side }, now, "now"),
      spread(view, past.at(-1).things.toSorted((a, b) => b.radius - a.radius)).map((thing) => item(view, thing)));
  }

  return { element, draw };
}

const placeOf = ({ robot }) => [robot.x, robot.y];

/** Between two moments the robot moves evenly. */
function poseAt(before, after = before, step) {
  const share = after === before ? 0 : (step - before.step) / (after.step - before.step);
  const base = placeOf(before).map((from, axis) => from + share * (placeOf(after)[axis] - from));
  const turn = ((after.robot.yaw_deg - before.robot.yaw_deg + 540) % 360) - 180;
  const yawDeg = before.robot.yaw_deg + share * turn;
  return { base, camera: base, yaw_deg: yawDeg, camera_yaw_deg: yawDeg };
}

/** Things in a bin all have its place. They are set in a ring around it, so that each can be seen. */
function spread(view, things) {
  return things.map((thing) => {
    const [, ...inside] = things.filter((other) => Math.hypot(other.x - thing.x, other.y - thing.y) < 0.01);
    const angle = (2 * Math.PI * inside.indexOf(thing)) / inside.length;
    const reach = Math.max(9, 2.5 * inside.length) / view.scale;
    return inside.includes(thing) ? { ...thing, x: thing.x + reach * Math.cos(angle), y: thing.y + reach * Math.sin(angle) } : thing;
  });
}

/** A name begins with its colour, if the thing has one. */
function item(view, { name, x, y, radius }) {
  const [colour] = name.split(" ");
  const coloured = name.includes(" ") && CSS.supports("color", colour);
  const size = Math.max(radius * view.scale, 7);
  const [left, top] = view.at([x, y]);
  return [
    disc(view, [x, y], size, { class: ["item", !coloured && "other"], fill: coloured && colour }, name),
    !coloured && svg("text", { class: "region-name", x: left, y: top - size - 10 }, name),
  ];
}

function disc(view, place, r, attributes, title) {
  const [cx, cy] = view.at(place);
  return svg("circle", { cx, cy, r, ...attributes }, svg("title", {}, title));
}
