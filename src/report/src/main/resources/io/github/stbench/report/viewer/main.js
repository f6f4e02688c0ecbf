// Draws the view that the address names.

const TABS = [
  { label: "Overview", view: undefined, draw: overviewView },
  { label: "Questions", view: "questions", draw: questionsView },
  { label: "Cases", view: "cases", draw: casesView },
];

const subject = overview.runs.map((card) => card.system).join(" and ");
let visit = new AbortController();

async function show() {
  visit.abort();
  visit = new AbortController();
  const { signal } = visit;
  const route = readRoute();
  const tab = route.case ? undefined : (TABS.find(({ view }) => view === route.view) ?? TABS[0]);
  const content = tab ? tab.draw(route) : await caseView(route, signal);
  if (signal.aborted) return;

  document.title = `${tab?.label ?? "Case"}: ${subject} - SpatiotemporalBench`;
  replace(document.getElementById("top"),
    html("strong", {}, "SpatiotemporalBench"),
    html("span", { class: "subject muted" }, overview.runs.map((card, run) => html("span", {}, runTag(run), card.system))),
    html("nav", { "aria-label": "Views" },
      TABS.map((one) => html("a", { href: href({ view: one.view }), "aria-current": one === tab && "page" }, one.label))));
  replace(document.getElementById("main"), content);
}

addEventListener("hashchange", async () => {
  await show();
  returnToPlace();
});
show();
