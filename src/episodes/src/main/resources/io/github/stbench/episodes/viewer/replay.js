// One task: each brain's camera, plan, verdict and trace, on one clock.

const STEP_SECONDS = 0.1;
const PLAYING_SPEED = 4;

function taskView(task, route, signal) {
  const lanes = task.replays.map((replay, brain) => replay && laneOf(run.brains[brain].name, task.plan, replay, seek)).filter(Boolean);
  const last = Math.max(...task.replays.filter(Boolean).map((replay) => replay.moments.at(-1).step));
  const scrubber = html("input", { type: "range", min: 0, max: last, "aria-label": "Step", oninput: () => seek(scrubber.valueAsNumber) });
  const play = html("button", { class: "play", onclick: toggle }, "Play");
  const clock = html("output", { class: "muted" });
  let timer;
  let speed = 1;

  function draw(step) {
    scrubber.value = step;
    clock.value = `step ${scrubber.value}`;
    lanes.forEach((lane) => lane.draw(scrubber.valueAsNumber));
  }

  function pause() {
    timer = clearInterval(timer);
    play.textContent = "Play";
  }

  function seek(step) {
    pause();
    go(step);
  }

  function go(step) {
    draw(clamp(step, 0, last));
    remember({ task: task.label, step: scrubber.value });
  }

  function toggle() {
    if (timer) return pause();
    if (scrubber.valueAsNumber === last) go(0);
    play.textContent = "Pause";
    timer = setInterval(() => (scrubber.valueAsNumber < last ? go(scrubber.valueAsNumber + 2 * speed) : pause()), (2000 * STEP_SECONDS) / PLAYING_SPEED);
  }

  signal.addEventListener("abort", pause);
  const neighbour = (offset, label) => {
    const other = run.tasks[run.tasks.indexOf(task) + offset];
    return other && link({ task: other.label }, label);
  };
  const [previous, next] = [neighbour(-1, "Previous"), neighbour(1, "Next")];
  playerKeys(signal, { move: (by) => seek(scrubber.valueAsNumber + by), seek, togglePlay: toggle }, { n: () => next?.click(), p: () => previous?.click() });
  const content = [
    html("div", { class: "task-title" },
      html("h1", {}, task.instruction),
      html("span", { class: "id muted" }, task.label),
      html("nav", { "aria-label": "Tasks" }, previous, next)),
    html("div", { class: "card controls" }, play, speedChoice((chosen) => (speed = chosen)), scrubber, clock),
    html("div", { class: "lanes-of-brains" }, lanes.map((lane) => lane.element)),
    keyHelp([["N P", "task"]]),
  ];
  return { content, shown: () => draw(route.step ?? last) };
}

function laneOf(name, plan, replay, seek) {
  const parts = [cameraOf(replay), planOf(plan, replay.moments), traceOf(replay, seek)];
  const element = html("section", { class: "card brain" },
    html("header", {}, html("h2", {}, name), chip(replay)),
    wordsOf(replay),
    parts.map((part) => part.element));
  return { element, draw: (step) => parts.forEach((part) => part.draw(step)) };
}

function wordsOf({ verdict, reason, detail }) {
  return html("div", { class: "words" },
    reason && html("p", { class: "why" }, html("strong", {}, `${reason}: `), detail),
    verdict?.agent_text && html("q", {}, verdict.agent_text),
    verdict && html("p", { class: "muted" },
      `${count(verdict.steps_used, "step")} of ${verdict.max_steps.toLocaleString("en")}, `,
      `${verdict.metrics.path_length_m.toFixed(1)} m, ${count(verdict.metrics.collisions, "collision")}`));
}

function cameraOf({ folder, moments }) {
  const pictured = moments.filter((moment) => moment.picture);
  if (pictured.length === 0) return { element: html("p", { class: "muted small" }, "The camera was not recorded."), draw() {} };
  const picture = html("img", { alt: "The robot's camera" });
  return {
    element: html("div", { class: "screen" }, picture),
    draw(step) {
      const address = folder + pictured.findLast((moment) => moment.step <= step).picture;
      if (picture.getAttribute("src") !== address) picture.src = address;
    },
  };
}

function traceOf({ trace, omitted }, seek) {
  const lines = trace.map(([step, request, trouble]) =>
    html("button", { class: "id", onclick: () => seek(step) },
      html("span", { class: "muted number" }, step),
      html("span", {}, request),
      trouble ? html("span", { class: "alarm" }, trouble) : null));
  const element = html("div", { class: "trace", role: "group", "aria-label": "Requests" },
    lines,
    trace.length === 0 && html("p", { class: "muted small" }, "The brain made no request."),
    omitted > 0 && html("p", { class: "muted small" }, `${count(omitted, "more request")} in trace.jsonl`));
  let current;

  /** The motion under way, or the last request that was answered at this step. */
  function draw(step) {
    const exact = trace.findLastIndex(([ended]) => ended === step);
    const line = lines[exact >= 0 ? exact : trace.findIndex(([ended]) => ended > step)] ?? lines.at(-1);
    if (line === current) return;
    current?.removeAttribute("aria-current");
    current = line;
    current.setAttribute("aria-current", "step");
    element.scrollTop = current.offsetTop - element.clientHeight / 2;
  }

  return { element, draw };
}

function chip({ mark }) {
  return html("span", { class: ["chip", mark] }, mark.toLowerCase());
}
