// Draws the scorecard, or the task that the address names.

const run = JSON.parse(document.getElementById("data").textContent);
let visit = new AbortController();

function scorecard() {
  const compared = run.brains.length > 1;
  const wide = (text) => html("th", { scope: "col", class: "wide" }, text);
  const headers = ["Brain", "Passed [95%]", ["Thinking p50", "p95", "Cost"].map(wide), compared && [wide("Paired gain [95%]"), "Against the first"]];
  return html("section", { class: "card list scorecard" },
    html("h2", {}, "Scorecard"),
    table(present(headers), run.brains.map((brain) =>
      html("tr", {},
        html("th", { scope: "row", class: "name", title: brain.name }, brain.name),
        html("td", {}, brain.passed, brain.unscored > 0 && html("span", { class: "alarm" }, ` partial: ${brain.unscored} unscored`)),
        [brain.p50, brain.p95, brain.cost].map((figure) => html("td", { class: "wide" }, figure)),
        compared && [html("td", { class: "wide" }, brain.gain), html("td", {}, brain.verdict && html("span", { class: ["chip", brain.call] }, brain.verdict))]))));
}

function verdicts() {
  const header = (brain) => html("th", { scope: "col", class: "name", title: brain.name }, brain.name);
  return html("section", { class: "card list verdicts" },
    html("h2", {}, "Tasks"),
    table(["Task", html("th", { scope: "col", class: "wide" }, "Instruction"), ...run.brains.map(header)], run.tasks.map((task) =>
      html("tr", {},
        html("th", { scope: "row" }, link({ task: task.label }, task.label)),
        html("td", { class: "text wide", title: task.instruction }, task.instruction),
        task.replays.map((replay, brain) => html("td", { title: replay?.detail, "data-brain": run.brains[brain].name }, replay && [chip(replay), " ", html("span", { class: "muted small wide" }, replay.reason)]))))));
}

function show() {
  visit.abort();
  visit = new AbortController();
  const route = readRoute();
  const task = run.tasks.find(({ label }) => label === route.task);
  const view = task ? taskView(task, route, visit.signal) : { content: [route.task && notice(`There is no task "${route.task}" in this run.`), scorecard(), verdicts()] };
  document.title = `${task?.label ?? "Episodes"} - SpatiotemporalBench`;
  replace(document.getElementById("top"),
    html("strong", {}, "SpatiotemporalBench"),
    html("span", { class: "subject muted" }, `${count(run.brains.length, "brain")} on ${count(run.tasks.length, "task")}`),
    html("nav", { "aria-label": "Views" }, html("a", { href: href({}), "aria-current": !task && "page" }, "Episodes")));
  replace(document.getElementById("main"), view.content);
  view.shown?.();
}

addEventListener("hashchange", () => {
  show();
  returnToPlace();
});
show();
