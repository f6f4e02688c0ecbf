// Where a place's points went.

const LOSS_TITLES = { cause: "By cause", range: "By range", age: "By age of the evidence" };

function lossesOf(place) {
  const run = place.standings.findLastIndex((own) => own);
  const { lost, bias } = place.standings[run];
  const bar = (split) => ({ label, points }) => html("li", {},
    html("span", {}, split === "age" ? (AGE_WORDS[label] ?? label) : label),
    html("span", { class: "meter bad", "aria-hidden": "true" }, html("i", { style: { width: percent(points / lost.total) } })),
    html("span", { class: "number" }, points.toFixed(3)));
  return lost.total >= 0.0005 && html("section", { class: "losses", "aria-label": "Where the points went" },
    html("h3", {}, runTag(run), `Where ${lost.total.toFixed(3)} points went`),
    html("div", {},
      Object.entries(LOSS_TITLES).map(([split, title]) => html("div", {}, html("h4", {}, title), html("ul", {}, lost.rankings[split].map(bar(split))))),
      bias.length > 0 && html("div", {}, html("h4", {}, "The median answer is"), bias.map((text) => html("p", {}, text)))));
}

/** What a family cost of the headline. */
function lostTo(standing, family) {
  return standing.lost.rankings.family.find((loss) => loss.label === family)?.points ?? 0;
}
