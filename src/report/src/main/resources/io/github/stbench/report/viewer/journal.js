// A language model's journal: what it was sent and what it did, beside the frame that it had reached.

function journalOf(lines, run, seek) {
  if (lines.length === 0) return undefined;
  const text = (line) => (line.who === "prompt" ? html("details", {}, html("summary", {}, "The system prompt"), line.text) : line.text);
  return html("details", { class: "card journal" },
    html("summary", {}, runTag(run), `Journal (${count(lines.length, "line")})`),
    html("ol", {}, lines.map((line) => html("li", { class: line.who },
      html("button", { onclick: () => seek(line.step), "aria-label": `Show frame ${line.step}` }, `k${line.step}`),
      html("span", { class: "muted" }, `${line.seconds.toFixed(1)} s \u00b7 ${line.who}`),
      html("div", {}, text(line))))));
}
