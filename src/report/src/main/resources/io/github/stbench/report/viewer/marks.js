// A question's gold and answers on the map, and the legend that names them.

const MARK_WORDS = {
  run: "free run", heading: "heading", ring: "distance", area: "area asked about", excused: "counts neither way",
  room: "free run on each heading", pair: "paired with", match: "match radius",
};

function markOf(view, { shape, points, radius }, whose) {
  const [x, y] = view.at(points.at(-1));
  const line = () => svg("polyline", { points: view.points(points) });
  const circle = () => svg("circle", { cx: x, cy: y, r: radius * view.scale });
  const parts = {
    place: () => pin(whose, x, y),
    run: () => [line(), pin(whose, x, y)],
    heading: () => [line(), pin(whose, x, y)],
    pair: line,
    ring: circle,
    excused: circle,
    area: circle,
    match: circle,
    room: () => svg("polygon", { points: view.points(points) }),
  };
  return svg("g", { class: ["mark", shape, whose] }, parts[shape]());
}

/** A diamond for the gold, a disc for A and a square for B. One beyond the drawing waits hollow at its edge. */
function pin(whose, x, y) {
  const [inX, inY] = [clamp(x, 9, MAP.width - 9), clamp(y, 9, MAP.height - 9)];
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

/** Names what the map holds for this question, and no more. */
function mapLegend(stage, question, step) {
  const key = (kind, label) => html("li", {}, html("i", { class: ["key", kind] }), label);
  const replies = question?.replies ?? [];
  const shapes = new Set([...(question?.marks ?? []), ...present(replies).flatMap((reply) => reply.marks)].map((mark) => mark.shape));
  return [
    question && [key("gold", "gold"), overview.runs.map((_, run) => key(`run-${run}`, compared ? letter(run) : "answer"))],
    [...shapes].filter((shape) => MARK_WORDS[shape]).map((shape) => key(`shape ${shape}`, MARK_WORDS[shape])),
    question?.evidence.things.length > 0 && key("subject", "asked about"),
    question?.evidence.obstacle && key("obstacle-hit", "would be hit"),
    key("robot", "robot"),
    question && question.step !== step && key("asked", "robot when asked"),
    key("sight", "view"),
    key("shape path", "path"),
    stage.world.things.some((thing) => thing.layer === "person") && key("good", "person"),
  ];
}
