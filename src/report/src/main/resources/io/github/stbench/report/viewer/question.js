// One question: its text, the gold, each answer with its four quarters, and the frames the gold rests on.

function momentOf(question) {
  return question.at_end ? "end" : question.step === null ? "during" : `frame ${question.step}`;
}

function questionPanel(page, question, actions) {
  return [
    html("header", {},
      html("h2", {}, question.family),
      html("span", { class: "muted small" }, `${question.scope} \u00b7 ${momentOf(question)} \u00b7 `, link({ case: page.id, q: question.qid }, "link"))),
    html("p", { class: "wording" }, question.text ?? "This run did not keep the question's text, and its dataset was not found."),
    html("p", { class: "said" }, html("span", { class: "label" }, html("i", { class: "key gold" }), "Gold"), html("strong", { class: "gold-text" }, question.gold)),
    question.replies.map(replyPart),
    page.stage && question.evidence.steps.length > 0 && evidencePart(page.stage, question.evidence, actions),
  ];
}

function replyPart(reply, run) {
  const label = html("span", { class: "label" }, html("i", { class: ["key", `run-${run}`] }), compared ? letter(run) : "Answer");
  if (!reply) return html("section", { class: "reply" }, html("p", { class: "said muted" }, label, "no answer in this run"));
  return html("section", { class: "reply" },
    html("p", { class: "said" }, label, html("strong", {}, reply.answer), scoreChip(reply)),
    reply.fault && notice(`The agent broke: ${reply.fault}`),
    html("p", { class: "why" }, reply.catastrophe && html("strong", { class: "alarm" }, "Catastrophe. "), reply.why.summary),
    reply.drawing?.note && html("p", { class: "agent-note" }, html("span", { class: "label" }, "The agent's note "), reply.drawing.note),
    reply.why.quarters.length > 0 && html("ul", { class: ["quarters", `run-${run}`] }, reply.why.quarters.map(quarterPart)));
}

function quarterPart({ name, earned, rule }) {
  return html("li", {},
    html("span", {}, name),
    html("span", { class: "meter", "aria-hidden": "true" }, html("i", { style: { width: percent(earned) } })),
    html("span", { class: "number" }, `${Math.round(100 * earned)}%`),
    html("span", { class: "muted small how" }, rule));
}

function evidencePart(stage, { steps, shown }, actions) {
  const shot = ({ step, spots }) => html("button", { class: "shot", "aria-label": `Go to frame ${step}`, onclick: () => actions.seek(step) },
    stage.steps[step].picture && [frameImage(fileUrl(stage.steps[step].picture), step), rings(stage, spots)],
    html("span", {}, step));
  return html("section", { class: "evidence" },
    html("h3", {}, `The gold rests on ${count(steps.length, "frame")}`, shown.length < steps.length && `; here are ${shown.length}`),
    html("div", { class: "shots" }, shown.map(shot)));
}
