// The picture, and the timeline with its scrubber and its questions.

const FRAME_INTERVAL_MS = 250;
const MARKER = { pixels: 13, rows: 8 };

function frameImage(address, step) {
  return html("img", { src: address, alt: `Frame ${step}`, decoding: "sync" });
}

/** A ring where each thing in question is. */
function rings(stage, spots = []) {
  return spots.map(([u, v]) => html("i", { class: "spot", style: { left: percent(u / stage.picture_width), top: percent(v / stage.picture_height) } }));
}

function screenOf(page, actions) {
  const { stage } = page;
  const element = html("div", { class: "screen", style: { aspectRatio: `${stage.picture_width} / ${stage.picture_height}` } });
  const enlarge = html("button", { class: "enlarge", onclick: actions.toggleEnlarged });
  const shown = html("div", {});
  const carried = stage.steps.flatMap((step, k) => (step.picture ? [k] : []));
  let datasetIsHere = true;
  let draws = 0;
  let drawn = 0;
  element.append(shown, enlarge);

  /** The page's own copy, else the dataset's, else the nearest that the page carries. */
  async function load(step) {
    const stored = !stage.steps[step].picture && datasetIsHere && (await storedFrame(stage, step));
    if (stored) {
      const image = frameImage(stored, step);
      if (await image.decode().then(() => true, () => false)) return { image, isStored: true };
      datasetIsHere = false;
    }
    const nearest = carried.findLast((k) => k <= step) ?? carried[0];
    const image = nearest === undefined ? undefined : frameImage(fileUrl(stage.steps[nearest].picture), nearest);
    await image?.decode().catch(() => {});
    return { image, absent: nearest !== step };
  }

  async function draw({ step, question, belief, enlarged }) {
    enlarge.textContent = enlarged ? "Shrink" : "Enlarge";
    // The old picture stays until a newer one is ready, so that playing does not flicker.
    const turn = ++draws;
    const { image, absent = false, isStored } = await load(step);
    if (turn < drawn) return;
    drawn = turn;
    element.classList.toggle("absent", absent);
    const remarks = present([
      absent && [`Frame ${step} is not in this copy. `, html("code", {}, "stbench view RUN --frames all"), " carries every one."],
      isStored && overview.runs.at(-1).has_conditions && "As stored: the agent saw it under the run's conditions.",
      page.endings.map((ended, run) => ended === step && html("strong", {}, runTag(run), " The case ended at this frame.")),
    ]);
    replace(shown, image,
      !absent && [
        rings(stage, question?.evidence.shown.find((shot) => shot.step === step)?.spots),
        foundInPicture(stage, step),
        belief && question?.step === step && question.replies.map((reply, run) => beliefInPicture(stage, reply?.drawing, run)),
      ],
      remarks.length > 0 && html("p", {}, remarks));
  }

  return { element, draw };
}

/** For each dot, the lowest row in which it touches no earlier one. In a crowd they share the top rows. */
function markerRows(steps, stepsPerMarker) {
  const lastInRow = [];
  return steps.map((step) => {
    const free = lastInRow.findIndex((last) => step - last >= stepsPerMarker);
    const row = free >= 0 ? free : lastInRow.length < MARKER.rows ? lastInRow.length : lastInRow.indexOf(Math.min(...lastInRow));
    lastInRow[row] = step;
    return row;
  });
}

function timelineOf(page, actions, signal) {
  const { stage } = page;
  const last = stage.steps.length - 1;
  const at = (step) => percent(step / Math.max(1, last));
  const play = html("button", { class: "play", onclick: actions.togglePlay });
  const scrubber = html("input", { type: "range", min: 0, max: last, "aria-label": "Frame", oninput: () => actions.seek(scrubber.valueAsNumber) });
  const caption = html("p", { class: "caption" });
  const evidence = html("div", { class: "evidence-ticks", "aria-hidden": "true" });

  // The list below is the questions' place in the tab order.
  const asked = page.questions.filter((question) => question.step !== null);
  const markers = asked.map((question) => html("button", {
    class: ["marker", tone(latest(question.replies))],
    tabindex: -1,
    title: `${momentOf(question)}: ${question.family} ${latest(question.replies).score_text}`,
    style: { left: at(question.step) },
    onclick: () => actions.select(question),
  }));
  const lane = html("div", { class: "markers" }, markers);
  const stacking = new ResizeObserver(() => requestAnimationFrame(() => {
    const rows = markerRows(asked.map((question) => question.step), (MARKER.pixels * last) / lane.clientWidth);
    markers.forEach((marker, i) => (marker.style.bottom = `${MARKER.pixels * rows[i]}px`));
    lane.style.height = `${MARKER.pixels * (1 + Math.max(0, ...rows))}px`;
  }));
  stacking.observe(lane);
  signal.addEventListener("abort", () => stacking.disconnect());

  function draw({ step, question, playing }) {
    const task = stage.tasks.findIndex(({ to }) => step < to);
    const times = page.frame_times.map((own, run) => own[step] !== undefined && [" \u00b7 ", runTag(run), `took ${Number(own[step].toPrecision(3))} ms`]);
    scrubber.value = step;
    play.textContent = playing ? "Pause" : "Play";
    markers.forEach((marker, i) => marker.setAttribute("aria-pressed", asked[i] === question));
    replace(evidence, question?.evidence.steps.map((k) => html("i", { title: `The gold rests on frame ${k}`, style: { left: at(k) } })));
    replace(caption,
      html("strong", {}, `Frame ${step}`), ` of 0\u2013${last} \u00b7 ${stage.steps[step].clock}`, times,
      html("span", { class: "muted" }, `Task ${task + 1}: ${stage.tasks[task].assignment} Now: ${stage.steps[step].doing}`));
  }

  const element = html("div", { class: "timeline" },
    html("div", { class: "transport" }, play, speedChoice(actions.setSpeed)),
    html("div", { class: "lanes" },
      lane,
      scrubber,
      html("div", { class: "under" },
        frameTimes(page.frame_times.map((times) => times.slice(0, last + 1)), last),
        stage.tasks.slice(1).map((task) => html("i", { class: "task-start", style: { left: at(task.from) } })),
        present(page.endings).map((step) => html("i", { class: "ending", title: `The case ended at frame ${step}`, style: { left: at(step) } })),
        evidence)),
    caption);
  return { element, draw };
}

/** Each run's time over each frame, on one scale. */
function frameTimes(runs, last) {
  const slowest = runs.flat().reduce((a, b) => Math.max(a, b), 0);
  return slowest > 0 && svg("svg", { class: "times", viewBox: `0 0 ${Math.max(1, last)} 1`, preserveAspectRatio: "none" },
    svg("title", {}, `Time per frame, up to ${slowest} ms`),
    runs.map((times, run) => svg("polyline", { class: `run-${run}`, points: times.map((ms, step) => [step, 1 - ms / slowest]).join(" ") })));
}
