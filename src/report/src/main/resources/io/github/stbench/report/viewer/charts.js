// The small graphics that the views share.

const BANDS = ["full", "within need", "right thing", "direction", "miss", "unknown"];

/** Maps scores to shares of a plot's width, from the lowest figure (or 0) to +1. */
function scaleFor(figures) {
  const lowest = Math.min(0, ...present(figures).map((figure) => figure.ci?.[0] ?? figure.mean));
  const low = Math.floor(lowest * 2) / 2;
  const step = low < -1 ? 1 : 0.5;
  const ticks = Array.from({ length: Math.floor((1 - low) / step) + 1 }, (_, i) => 1 - i * step);
  return { ticks, at: (value) => (value - low) / (1 - low) };
}

/** A dot with its interval for each figure, over the scale's grid and perhaps the floor. */
function plot(scale, figures, { floor, tone } = {}) {
  const left = (value) => ({ left: percent(scale.at(value)) });
  const track = (figure, run) => html("div", { class: ["track", tone ?? `run-${run}`] },
    figure?.ci && html("i", { class: "whisker", style: { ...left(figure.ci[0]), right: percent(1 - scale.at(figure.ci[1])) } }),
    figure && html("i", { class: "dot", style: left(figure.mean) }));
  return html("div", { class: "plot", "aria-hidden": "true" },
    scale.ticks.map((tick) => html("i", { class: ["rule", tick === 0 && "zero"], style: left(tick) })),
    floor && html("i", { class: "floor", style: left(floor.mean) }),
    figures.map(track));
}

function axis(scale) {
  return html("div", { class: "plot axis", "aria-hidden": "true" },
    scale.ticks.map((tick) => html("span", { style: { left: percent(scale.at(tick)) } }, tick > 0 ? `+${tick}` : tick)));
}

function bandBar(counts) {
  const earned = BANDS.filter((band) => counts[band] > 0);
  const words = (band) => `${band}: ${counts[band]}`;
  return html("div", { class: "bands", role: "img", "aria-label": earned.map(words).join(", ") },
    earned.map((band) => html("span", { class: `band-${BANDS.indexOf(band)}`, title: words(band), style: { flexGrow: counts[band] } })));
}

function bandLegend() {
  return html("ul", { class: "legend" }, BANDS.map((band, i) => html("li", {}, html("i", { class: ["swatch", `band-${i}`] }), band)));
}

function tone(reply) {
  if (reply.catastrophe) return "catastrophe";
  return reply.score > 0 ? "good" : reply.score < 0 ? "bad" : "even";
}

function scoreChip(reply) {
  if (!reply) return html("span", { class: "muted" }, "-");
  return html("span", { class: ["chip", tone(reply)], title: reply.catastrophe && "catastrophe" }, reply.score_text);
}

/** Tells the two runs apart. A lone run needs none. */
function runTag(run) {
  return compared && html("span", { class: ["tag", `run-${run}`] }, letter(run));
}
