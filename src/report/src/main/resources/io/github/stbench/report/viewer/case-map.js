// The case from above: the place, the robot's path and view, and one question. It can be dragged and zoomed.

const ZOOM_STEP = 1.5;

function mapOf(stage, actions) {
  const drawing = svg("svg", { class: "map", viewBox: `0 0 ${MAP.width} ${MAP.height}`, role: "img", "aria-label": "Map of the case" });
  const readout = html("output", { class: "readout small", "aria-label": "Place under the pointer" });
  const legend = html("ul", { class: "legend" });
  const button = (label, text, onclick) => html("button", { "aria-label": label, onclick }, text);
  const closeUpSwitch = button(false, "", actions.toggleCloseUp);
  const beliefSwitch = button(false, "Agent's belief", actions.toggleBelief);
  const whole = bounds([...stage.world.regions.flatMap((region) => region.corners), ...foundExtent(stage.findings), ...stage.steps.map((step) => step.base)]);
  // The official dataset lists no walls, so its rooms' outlines stand for them.
  const walled = stage.world.things.some((thing) => thing.layer === "structure");
  let view;
  let held;

  function draw({ step, question, closeUp, moved, belief }) {
    view = viewOf(moved ?? (closeUp ? surroundings(stage, step, question) : whole));
    replace(drawing,
      stage.world.regions.map((region) => svg("polygon", { class: ["region", !walled && "walled"], points: view.points(region.corners) })),
      foundOnMap(view, stage.findings, step),
      stage.world.things.map((thing) => footprint(view, thing, step, question)),
      stage.world.regions.map((region) => regionName(view, region)),
      belief && question?.replies.map((reply, run) => beliefOnMap(view, reply?.drawing, run)),
      route(view, stage, step),
      sight(view, stage, stage.steps[step]),
      question && question.step !== step && body(view, stage.body, stage.steps[question.step], "asked"),
      question?.marks.map((mark) => markOf(view, mark, "gold")),
      body(view, stage.body, stage.steps[step], "now"),
      question?.replies.map((reply, run) => reply?.marks.map((mark) => markOf(view, mark, `run-${run}`))),
      coordinates(view),
      scaleBar(view));
    replace(legend, mapLegend(stage, question, step));
    closeUpSwitch.textContent = moved ? "Reset" : closeUp ? "Whole place" : "Close up";
    beliefSwitch.hidden = !question?.replies.some((reply) => reply?.drawing?.marks.length > 0);
    beliefSwitch.setAttribute("aria-pressed", belief);
  }

  function placeUnder(event) {
    const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(drawing.getScreenCTM().inverse());
    return view.placeAt([x, y]);
  }

  /** The place that is zoomed around stays where it is. */
  function zoom(factor, [x, y] = [view.box.x, view.box.y]) {
    const scale = clamp(view.scale * factor, 0.5, 700);
    const shrink = view.scale / scale;
    actions.moveMap({
      x: x + (view.box.x - x) * shrink,
      y: y + (view.box.y - y) * shrink,
      width: (MAP.width - 2 * MAP.padding) / scale,
      height: (MAP.height - 2 * MAP.padding) / scale,
    });
  }

  drawing.addEventListener("wheel", (event) => {
    event.preventDefault();
    zoom(ZOOM_STEP ** (-Math.sign(event.deltaY) / 2), placeUnder(event));
  }, { passive: false });
  drawing.addEventListener("pointerdown", (event) => {
    held = placeUnder(event);
    drawing.setPointerCapture(event.pointerId);
  });
  drawing.addEventListener("lostpointercapture", () => (held = undefined));
  drawing.addEventListener("pointerleave", () => (readout.value = ""));
  drawing.addEventListener("pointermove", (event) => {
    const [x, y] = placeUnder(event);
    if (held) actions.moveMap({ ...view.box, x: view.box.x + held[0] - x, y: view.box.y + held[1] - y });
    else readout.value = `x ${x.toFixed(2)}, y ${y.toFixed(2)}`;
  });

  const element = html("figure", { class: "chart" },
    html("div", { class: "tools" }, readout, beliefSwitch,
      button("Zoom out", "\u2212", () => zoom(1 / ZOOM_STEP)), button("Zoom in", "+", () => zoom(ZOOM_STEP)), closeUpSwitch),
    drawing,
    html("figcaption", {}, legend));
  return { element, draw };
}

/** Where a thing is at a frame. One that is asked about, and is nowhere then, is where the gold's frames last showed it. */
function stayOf(thing, step, question) {
  const at = (k) => thing.stays.find(([from, to]) => from <= k && k < to);
  return at(step) ?? (question?.evidence.things.includes(thing.id) ? (question.evidence.steps.map(at).findLast(Boolean) ?? thing.stays[0]) : undefined);
}

/** The robot, the gold and what is asked about, and the answers unless they are wildly off. */
function surroundings(stage, step, question) {
  const reach = (mark) => mark.points.flatMap(([x, y]) => [[x - mark.radius, y - mark.radius], [x + mark.radius, y + mark.radius]]);
  const golds = question?.marks.filter((mark) => mark.shape !== "excused").flatMap(reach) ?? [];
  const subjects = stage.world.things.filter((thing) => question?.evidence.things.includes(thing.id)).map((thing) => stayOf(thing, step, question).slice(2, 4));
  const certain = [stage.steps[step].base, ...(question && !question.at_end ? [stage.steps[question.step].base] : []), ...golds, ...subjects];
  const core = bounds(certain);
  const least = 12 * stage.body.length;
  const near = ([x, y]) => Math.hypot(x - core.x, y - core.y) < 2 * Math.max(least, core.width, core.height);
  const answers = present(question?.replies ?? []).flatMap((reply) => reply.marks.flatMap(reach)).filter(near);
  const box = bounds([...certain, ...answers]);
  return { ...box, width: Math.max(least, 1.3 * box.width), height: Math.max(least, 1.3 * box.height) };
}

function footprint(view, thing, step, question) {
  const stay = stayOf(thing, step, question);
  if (!stay) return null;
  const [from, to, x, y, , yawDeg] = stay;
  const isSubject = question?.evidence.things.includes(thing.id);
  const isOpen = thing.open?.some(([opened, shut]) => opened <= step && step < shut);
  const [depth, width] = thing.size.map((metres) => Math.max(metres * view.scale, isSubject || thing.layer === "person" ? 6 : 1.5));
  const kinds = [isSubject && "subject", question?.evidence.obstacle === thing.id && "obstacle-hit", (isOpen || step < from || step >= to) && "hollow"];
  return svg("rect",
    { class: ["thing", thing.layer, kinds], transform: view.pose([x, y], yawDeg), ...centred(depth, width) },
    svg("title", {}, thing.name, isOpen && ", open"));
}

/** Tasks are drawn apart, since hours may pass between them. */
function route(view, stage, step) {
  const leg = (kind, from, to) => svg("polyline", { class: ["path", kind], points: view.points(stage.steps.slice(from, to).map((one) => one.base)) });
  return stage.tasks.map(({ from, to }) => [leg("ahead", Math.max(from, step), to), leg("behind", from, Math.min(to, step + 1))]);
}
