// The first view: each place's figures, then what each run cost in time and money.

function overviewView() {
  const notes = [...new Set(overview.runs.flatMap((card) => card.notes))]
    .map((note) => [overview.runs.map((card, run) => card.notes.includes(note) && runTag(run)), note]);
  return [
    html("section", { class: "intro" },
      overview.runs.map((card, run) => html("div", {}, html("h1", {}, runTag(run), card.system), html("p", { class: "muted small" }, card.setup))),
      html("p", { class: "muted small data" }, `Data: ${overview.data}`)),
    [...overview.notes, ...notes].map((note) => notice(note)),
    overview.places.map(placeCard),
    html("div", { class: "pair" }, latencyCard(), spendingCard()),
    overview.runs.map(speedCards),
    html("p", { class: "muted small" },
      compared && "A difference is paired, and coloured when its whole interval is on one side of zero. ",
      "An answer scores from -1 to +1, unknown 0 (or +1 where it is right) and a catastrophe -2 or -3. ",
      "The headline is the mean of now and memory. Intervals are 95% bootstraps over shifts. Places are never pooled."),
  ];
}

function placeCard(place) {
  const standing = latest(place.standings);
  const card = (about, ...body) => html("section", { class: "card place", "aria-label": place.layout },
    html("header", {}, html("h2", {}, place.layout), html("span", { class: "muted" }, about)), body);
  if (!standing) return card("no case finished");

  return card(
    `${count(standing.questions, place.only_shared ? "shared question" : "question")} in ${count(standing.shifts, "shift")}${standing.rough ? "; with so few, intervals are only rough" : ""}`,
    html("div", { class: "stats" }, headlineStats(place, place.lines[0]), floorStat(standing), catastropheStat(place)),
    place.perception && html("p", {}, place.perception),
    html("div", { class: "columns" },
      scoreTable(place, standing),
      html("div", {}, place.ages.length > 1 && agePlot(place), creditBands(place), place.published.length > 0 && publishedTable(place))),
    lossesOf(place));
}

function stat(label, value, detail, kind) {
  return html("div", { class: ["stat", kind] }, html("span", { class: "label" }, label), html("strong", {}, value), html("span", { class: "muted small" }, detail));
}

function headlineStats(place, headline) {
  return [
    headline.scores.map((score, run) => stat([runTag(run), "Headline"], score?.text ?? "-", score?.interval || "no interval", "headline")),
    place.verdict && stat("B against A", headline.change?.text ?? "-", html("span", { class: ["verdict", place.verdict.call] }, place.verdict.text)),
  ];
}

function floorStat(standing) {
  return stat([html("i", { class: "floor-key" }), "Floor"], standing.floor?.text ?? "-", "always saying unknown");
}

function catastropheStat(place) {
  const counts = place.standings.map((own) => own?.catastrophes ?? "-").join(" \u2192 ");
  const any = place.standings.some((own) => own?.catastrophes > 0);
  return stat(
    "Catastrophes",
    any ? link({ view: "questions", place: place.layout, only: "catastrophes" }, counts) : counts,
    `in ${count(latest(place.standings).at_risk, "answer")} that risked one`,
    any && "alarm");
}

/** All places share one axis. */
function commonScale(linesOf) {
  return scaleFor(overview.places.flatMap(linesOf).flatMap((line) => line.scores));
}

function scoreTable(place, standing) {
  const { floor } = standing;
  const lost = (line) => (line.filter.family ? lostTo(standing, line.label) : Number.MAX_VALUE);
  const lines = place.lines.toSorted((a, b) => lost(b) - lost(a));
  const scale = commonScale((one) => one.lines);
  const firstFamily = lines.find((line) => line.filter.family);
  const row = (line, i) => html("tr", { class: [!line.filter.family && "main", line === firstFamily && "divided"] },
    html("th", { scope: "row" }, link({ view: "questions", place: place.layout, ...line.filter }, line.label),
      standing.always_unknown.includes(line.filter.family) && html("span", { class: "muted small remark" }, "always unknown")),
    html("td", { class: "number muted wide" }, latest(line.scores)?.n),
    html("td", { class: "number muted wide" }, line.filter.family && lost(line).toFixed(3)),
    html("td", { class: "grow" }, plot(scale, line.scores, { floor: i === 0 && floor })),
    line.scores.map((score) => html("td", { class: ["number", compared && "wide"], title: score?.interval }, score?.text ?? "-")),
    compared
      ? html("td", { class: ["number", "verdict", line.call], title: line.change?.interval }, line.change?.text ?? "-")
      : html("td", { class: "number muted wide" }, line.scores[0]?.interval));
  const header = (text, narrow) => html("th", { scope: "col", class: ["number", !narrow && "wide"] }, text);
  return table(
    ["Questions", header("n"), header("Lost"), html("td", {}, axis(scale)),
      ...(compared ? [header(runTag(0)), header(runTag(1)), header("B - A", true)] : [header("Score", true), header("95% interval")])],
    lines.map(row),
    { class: "scores" });
}

const AGE_WORDS = { now: "this frame", recent: "up to 10 s", task: "this task", earlier: "up to 12 h", day: "12 to 48 h", days: "over 48 h" };

function agePlot(place) {
  const scale = commonScale((one) => one.ages);
  const row = (line) => html("tr", {},
    html("th", { scope: "row" }, link({ view: "questions", place: place.layout, ...line.filter }, AGE_WORDS[line.label])),
    html("td", { class: "number muted wide" }, latest(line.scores)?.n),
    html("td", { class: "grow" }, plot(scale, line.scores)),
    html("td", { class: "number", title: latest(line.scores)?.interval }, latest(line.scores)?.text ?? "-"));
  return html("section", { class: "ages" },
    html("h3", {}, "Score by age of the evidence"),
    table(
      ["Age", html("th", { scope: "col", class: "number wide" }, "n"), html("td", {}, axis(scale)), html("th", { scope: "col", class: "number" }, runTag(1) || "Score")],
      place.ages.map(row),
      { class: "scores" }));
}

function creditBands(place) {
  const abilities = [...new Set(present(place.standings).flatMap((own) => Object.keys(own.bands)))].sort();
  const bars = (ability) => place.standings.map((own, run) => own?.bands[ability] && html("div", { class: "row" }, runTag(run), bandBar(own.bands[ability])));
  return html("section", {},
    html("h3", {}, "Credit earned, by ability"),
    html("dl", { class: "abilities" }, abilities.map((ability) => [html("dt", {}, ability), html("dd", {}, bars(ability))])),
    bandLegend());
}

function publishedTable(place) {
  const column = (scope, run) => place.lines.find((line) => line.filter.scope === scope)?.scores[run]?.text ?? "-";
  const own = place.lines[0].scores.map((headline, run) => headline && {
    system: [runTag(run), "this run"], headline, now: column("now", run), memory: column("memory", run), tone: `run-${run}`,
  });
  const rows = [...present(own), ...place.published];
  const scale = scaleFor(rows.map((row) => row.headline));
  const number = (text, wide) => html("td", { class: ["number", wide && "wide"] }, text);
  const header = (text, wide) => html("th", { scope: "col", class: ["number", wide && "wide"] }, text);
  return html("section", { class: "published" },
    html("h3", {}, `Published for the official dataset, ${place.published[0].revision}`),
    table(
      ["System", html("td", {}, axis(scale)), header("Score"), header("now", true), header("memory", true)],
      rows.map((row) => html("tr", { class: row.tone && "main", title: row.headline.interval },
        html("th", { scope: "row" }, row.system),
        html("td", { class: "grow" }, plot(scale, [row.headline], { tone: row.tone ?? "other" })),
        number(row.headline.text), number(row.now, true), number(row.memory, true))),
      { class: "scores" }),
    html("p", { class: "muted small" }, "The published rows cover other cases (42 short and medium ones), so they are a guide and no paired comparison."));
}

function spendingCard() {
  const row = (label) => html("tr", {},
    html("th", { scope: "row" }, label),
    overview.runs.map((card) => html("td", { class: "number" }, card.spending[label])));
  const headers = overview.runs.map((_, run) => html("th", { scope: "col", class: "number" }, runTag(run) || "Total"));
  return html("section", { class: "card", "aria-label": "Tokens and cost" },
    html("h2", {}, "Tokens and cost"), table(["As the agent reports", ...headers], Object.keys(overview.runs[0].spending).map(row)));
}
