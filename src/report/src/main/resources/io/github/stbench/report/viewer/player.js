// The picture, and the timeline with its scrubber and its questions.

const FRAME_INTERVAL_MS = 250;

/** A frame, with a ring where each thing in question is. */
function picture(stage, step, spots = []) {
  const ring = ([u, v]) => html("i", { class: "spot", style: { left: percent(u / stage.picture_width), top: percent(v / stage.picture_height) } });
  return [html("img", { src: fileUrl(stage.steps[step].picture), alt: `Frame ${step}`, decoding: "sync" }), spots.map(ring)];
}

function screenOf(stage) {
  const element = html("div", { class: "screen", style: { aspectRatio: `${stage.picture_width} / ${stage.picture_height}` } });
  const carried = stage.steps.flatMap((step, k) => (step.picture ? [k] : []));
  let draws = 0;

  async function draw({ step, question }) {
    const nearest = carried.findLast((k) => k <= step) ?? carried[0];
    const absent = nearest !== step;
    const spots = question?.evidence.shown.find((shot) => shot.step === step)?.spots;
    const content = nearest === undefined ? [] : picture(stage, nearest, absent ? [] : spots);
    // The old picture stays until the new one is ready, so that playing does not flicker.
    const turn = ++draws;
    await content[0]?.decode().catch(() => {});
    if (turn !== draws) return;
    element.classList.toggle("absent", absent);
    replace(element, content, !absent && foundInPicture(stage, step), absent && html("p", {},
      `Frame ${step} is not in this copy.`, html("br", {}), html("code", {}, "stbench view RUN --frames all"), " carries every one."));
  }

  return { element, draw };
}

function timelineOf(page, actions) {
  const { stage } = page;
  const last = stage.steps.length - 1;
  const at = (step) => percent(step / Math.max(1, last));
  const play = html("button", { class: "play", onclick: actions.togglePlay });
  const scrubber = html("input", { type: "range", min: 0, max: last, "aria-label": "Frame", oninput: () => actions.seek(scrubber.valueAsNumber) });
  const caption = html("p", { class: "caption" });
  const evidence = html("div", { class: "evidence-ticks", "aria-hidden": "true" });

  // Questions at one frame stack up. The list below is their place in the tab order.
  const asked = page.questions.filter((question) => question.step !== null);
  const level = (question) => asked.filter((other) => other.step === question.step).indexOf(question);
  const height = 1 + Math.min(2, Math.max(0, ...asked.map(level)));
  const markers = asked.map((question) => html("button", {
    class: ["marker", tone(latest(question.replies))],
    tabindex: -1,
    title: `${momentOf(question)}: ${question.family} ${latest(question.replies).score_text}`,
    style: { left: at(question.step), bottom: `${13 * (level(question) % 3)}px`, marginLeft: `${-13 * Math.floor(level(question) / 3)}px` },
    onclick: () => actions.select(question),
  }));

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
    play,
    html("div", { class: "lanes" },
      html("div", { class: "markers", style: { height: `${13 * height}px` } }, markers),
      scrubber,
      html("div", { class: "under" },
        frameTimes(page.frame_times.map((times) => times.slice(0, last + 1)), last),
        stage.tasks.slice(1).map((task) => html("i", { class: "task-start", style: { left: at(task.from) } })),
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
