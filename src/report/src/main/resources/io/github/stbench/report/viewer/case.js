// A case: ties the picture, map, timeline and questions to one state.

/** @param signal aborts when the reader leaves the case */
async function caseView(route, signal) {
  const line = casesById.get(route.case);
  if (!line) return notice("This run has no such case. ", link({ view: "cases" }, "See its cases."));
  const page = await loadCase(line.id);
  if (!page) return notice(`This case's data is missing. Keep the folder ${files} beside this page; if they came in an archive, unpack all of it.`);

  const linked = page.questions.find((question) => question.qid === route.q);
  const unfinished = line.statuses.map((status, run) => status !== "complete" && notice(runTag(run), `Not scored: ${status}`));
  const step = route.step ?? (linked ? undefined : present(page.endings).at(-1));
  return [
    html("header", { class: "case-title" },
      html("h1", {}, [line.layout, page.stage?.body.name ?? line.job, `${line.length} case`].join(" \u00b7 ")),
      html("span", { class: "muted id" }, line.id)),
    unfinished,
    route.q && !linked && notice("This case has no such scored question."),
    !page.stage && (page.problem ? notice(`No frames and no map: ${page.problem}`) : overview.notes.map((note) => notice(note))),
    caseBody(page, { question: linked ?? (step === undefined ? page.questions[0] : undefined), step: Number.parseInt(step), list: route.list }, signal),
  ];
}

/** @param opening its list is the address of the list that the reader came from */
function caseBody(page, opening, signal) {
  const { stage, questions } = page;
  const within = (step) => clamp(step, 0, (stage?.steps.length ?? 1) - 1);
  // The last frame says nothing about an end question, so those open where the answer was last seen.
  const stepOf = (question) => within((question?.at_end ? question.evidence.shown.at(-1)?.step : undefined) ?? question?.step ?? 0);
  const state = {
    step: Number.isNaN(opening.step) ? stepOf(opening.question) : within(opening.step),
    question: opening.question,
    playing: false, speed: 1, closeUp: true, moved: undefined, belief: true, enlarged: false,
  };
  let timer;

  const actions = {
    seek: (step) => update({ step: within(step), playing: false }),
    move: (by) => actions.seek(state.step + by),
    select: (question) => update({ question, step: stepOf(question), playing: false, moved: undefined }),
    togglePlay: () => update({ playing: !state.playing, step: state.playing || within(state.step + 1) > state.step ? state.step : 0 }),
    setSpeed: (speed) => update({ speed }),
    toggleCloseUp: () => update(state.moved ? { moved: undefined } : { closeUp: !state.closeUp }),
    moveMap: (moved) => update({ moved }),
    toggleBelief: () => update({ belief: !state.belief }),
    toggleEnlarged: () => update({ enlarged: !state.enlarged }),
    /** From the chosen question while its frame is shown, and otherwise from the frame. */
    turn(by) {
      const next = state.question && stepOf(state.question) === state.step
        ? questions[questions.indexOf(state.question) + by]
        : by > 0 ? questions.find((one) => one.step >= state.step) : questions.findLast((one) => one.step <= state.step);
      if (next) actions.select(next);
    },
  };

  const parts = stage ? [screenOf(page, actions), mapOf(stage, actions), timelineOf(page, actions, signal)] : [];
  const panel = html("div", { class: "account" });
  const onward = html("p", { class: "onward small" });
  const turner = (by, label, sign) => html("button", { "aria-label": label, onclick: () => actions.turn(by) }, sign);
  const buttons = questions.map((question) => html("button", { onclick: () => pick(question) },
    question.replies.map(scoreChip), html("span", {}, question.family), html("span", { class: "muted small" }, momentOf(question))));
  const [screen, map, timeline] = parts.map((part) => part.element);
  const stageCard = stage && html("div", { class: "card stage" }, screen, map, timeline, stage.findings && foundLegend(screen));

  function pick(question) {
    actions.select(question);
    panel.firstElementChild.scrollIntoView({ block: "nearest" });
  }

  function update(changes) {
    draw(changes);
    const isAtQuestion = state.question && stepOf(state.question) === state.step;
    remember({ case: page.id, list: opening.list, q: state.question?.qid, step: isAtQuestion ? undefined : state.step });
  }

  function draw(changes) {
    Object.assign(state, changes);
    clearTimeout(timer);
    if (state.playing) timer = setTimeout(advance, FRAME_INTERVAL_MS / state.speed);
    // A question that this release of the dataset has dropped has no place on the map.
    parts.forEach((part) => part.draw({ ...state, question: state.question?.step === null ? undefined : state.question }));
    stageCard?.classList.toggle("enlarged", state.enlarged);
    if ("question" in changes) {
      buttons.forEach((button, i) => button.setAttribute("aria-pressed", questions[i] === state.question));
      replace(onward, opening.list !== undefined && placeInList(opening.list, page.id, state.question));
      replace(panel, state.question
        ? questionPanel(page, state.question, actions)
        : html("p", { class: "muted" }, questions.length > 0 ? "Choose a question." : "No question of this case was scored."));
    }
  }

  /** Playing brings up each question as its frame comes, and stays at a frame until all of them have been up. */
  function advance() {
    const following = (step, question) => questions.find((one, i) => one.step === step && (question?.step !== step || i > questions.indexOf(question)));
    const step = following(state.step, state.question) ? state.step : within(state.step + 1);
    const question = following(step, step === state.step ? state.question : undefined);
    update({ step, playing: within(step + 1) > step || Boolean(question && following(step, question)), ...(question && { question }) });
  }

  playerKeys(signal, actions, {
    n: () => actions.turn(1),
    p: () => actions.turn(-1),
    j: () => onward.querySelector("[rel=next]")?.click(),
    k: () => onward.querySelector("[rel=prev]")?.click(),
    z: actions.toggleCloseUp,
    e: actions.toggleEnlarged,
    b: actions.toggleBelief,
  });
  signal.addEventListener("abort", () => clearTimeout(timer));
  draw({ question: state.question });

  return html("div", { class: ["case", !stage && "bare"] },
    stageCard,
    html("section", { class: "card question", "aria-label": "Question" },
      html("div", { class: "turners" }, turner(-1, "Previous question", "\u2039"), turner(1, "Next question", "\u203a")),
      panel,
      onward),
    html("div", { class: "asked" },
      stage && keyHelp([["N P", "question"], ...(opening.list === undefined ? [] : [["J K", "in the list"]]), ["Z", "close up"], ["E", "enlarge"], ["B", "belief"]]),
      html("nav", { class: compared && "two", "aria-label": "Questions of this case" }, buttons),
      page.journals.map((lines, run) => journalOf(lines, run, actions.seek))));
}
