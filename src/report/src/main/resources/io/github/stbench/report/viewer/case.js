// A case: ties the picture, map, timeline and questions to one state.

const KEY_HELP = [["\u2190 \u2192", "frame (ten with Shift)"], ["Space", "play"], ["N P", "next and previous question"], ["Z", "close up"]];

/** @param signal aborts when the reader leaves the case */
async function caseView(route, signal) {
  const line = casesById.get(route.case);
  if (!line) return notice("This run has no such case. ", link({ view: "cases" }, "See its cases."));
  const page = await loadCase(line.id);
  if (!page) return notice(`This case's data is missing. Keep the folder ${files} beside this page; if they came in an archive, unpack all of it.`);

  const linked = page.questions.find((question) => question.qid === route.q);
  const unfinished = line.statuses.map((status, run) => status !== "complete" && notice(runTag(run), `Not scored: ${status}`));
  return [
    html("header", { class: "case-title" },
      html("h1", {}, [line.layout, page.stage?.body.name ?? line.job, `${line.length} case`].join(" \u00b7 ")),
      html("span", { class: "muted id" }, line.id)),
    unfinished,
    route.q && !linked && notice("This case has no such scored question."),
    !page.stage && (page.problem ? notice(`No frames and no map: ${page.problem}`) : overview.notes.map((note) => notice(note))),
    caseBody(page, linked ?? (route.step ? undefined : page.questions[0]), Number.parseInt(route.step), signal),
  ];
}

function caseBody(page, firstQuestion, firstStep, signal) {
  const { stage, questions } = page;
  const within = (step) => clamp(step, 0, (stage?.steps.length ?? 1) - 1);
  // The last frame says nothing about an end question, so those open where the answer was last seen.
  const stepOf = (question) => (question?.at_end ? question.evidence.shown.at(-1)?.step : undefined) ?? question?.step ?? 0;
  const state = { step: within(Number.isNaN(firstStep) ? stepOf(firstQuestion) : firstStep), question: firstQuestion, closeUp: true, playing: false };
  let timer;

  const actions = {
    seek: (step) => update({ step: within(step), playing: false }),
    select(question) {
      update({ question, step: within(stepOf(question)), playing: false });
      remember({ case: page.id, q: question.qid });
    },
    togglePlay: () => update({ playing: !state.playing, step: state.playing || within(state.step + 1) > state.step ? state.step : 0 }),
    toggleCloseUp: () => update({ closeUp: !state.closeUp }),
    turn(by) {
      const next = questions[questions.indexOf(state.question) + by];
      if (next) actions.select(next);
    },
  };

  const parts = stage ? [screenOf(stage), mapOf(stage), timelineOf(page, actions)] : [];
  const zoom = html("button", { onclick: actions.toggleCloseUp });
  const panel = html("div", { class: "account" });
  const turner = (by, label, sign) => html("button", { "aria-label": label, onclick: () => actions.turn(by) }, sign);
  const buttons = questions.map((question) => html("button", { onclick: () => pick(question) },
    question.replies.map(scoreChip), html("span", {}, question.family), html("span", { class: "muted small" }, momentOf(question))));

  function pick(question) {
    actions.select(question);
    panel.firstElementChild.scrollIntoView({ block: "nearest" });
  }

  function update(changes) {
    Object.assign(state, changes);
    clearTimeout(timer);
    if (state.playing) timer = setTimeout(advance, FRAME_INTERVAL_MS);
    // A question that this release of the dataset has dropped has no place on the map.
    parts.forEach((part) => part.draw({ ...state, question: state.question?.step === null ? undefined : state.question }));
    zoom.textContent = state.closeUp ? "Whole place" : "Close up";
    if ("question" in changes) {
      buttons.forEach((button, i) => button.setAttribute("aria-pressed", questions[i] === state.question));
      replace(panel, state.question
        ? questionPanel(page, state.question, actions)
        : html("p", { class: "muted" }, questions.length > 0 ? "Choose a question." : "No question of this case was scored."));
    }
  }

  /** Playing brings up each question as its frame comes. */
  function advance() {
    const step = within(state.step + 1);
    const question = questions.find((one) => one.step === step);
    update({ step, playing: within(step + 1) > step, ...(question && { question }) });
  }

  document.addEventListener("keydown", (event) => onKey(event, state, actions), { signal });
  signal.addEventListener("abort", () => clearTimeout(timer));
  update({ question: state.question });

  const [screen, map, timeline] = parts.map((part) => part.element);
  return html("div", { class: ["case", !stage && "bare"] },
    stage && html("div", { class: "card stage" },
      screen,
      html("figure", { class: "chart" }, map, html("figcaption", {}, mapLegend(stage), zoom)),
      timeline,
      stage.findings && foundLegend(screen)),
    html("section", { class: "card question", "aria-label": "Question" },
      html("div", { class: "turners" }, turner(-1, "Previous question", "\u2039"), turner(1, "Next question", "\u203a")),
      panel),
    html("div", { class: "asked" },
      stage && html("p", { class: "keys muted small" }, KEY_HELP.map(([keys, does]) => html("span", {}, keys.split(" ").map((key) => html("kbd", {}, key)), does))),
      html("nav", { class: compared && "two", "aria-label": "Questions of this case" }, buttons),
      page.journals.map((lines, run) => journalOf(lines, run, actions.seek))));
}

function onKey(event, state, actions) {
  const stride = event.shiftKey ? 10 : 1;
  const action = {
    arrowleft: () => actions.seek(state.step - stride),
    arrowright: () => actions.seek(state.step + stride),
    home: () => actions.seek(0),
    end: () => actions.seek(Infinity),
    " ": event.target.closest("button, summary") ? undefined : actions.togglePlay,
    n: () => actions.turn(1),
    p: () => actions.turn(-1),
    z: actions.toggleCloseUp,
  }[event.key.toLowerCase()];
  if (action && !(event.altKey || event.ctrlKey || event.metaKey)) {
    event.preventDefault();
    action();
  }
}
