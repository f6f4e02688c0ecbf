// The overview's cards on speed: latency, its growth, real time and headroom.

function latencyCard() {
  const rows = overview.runs.flatMap(({ latency }, run) => (latency ? ["frame", "answer"] : []).map((subject) => html("tr", {},
    html("th", { scope: "row" }, runTag(run), subject),
    Object.values(latency[subject]).map((time) => html("td", { class: "number" }, time)))));
  const footnote = ({ latency }, run) => html("p", { class: "muted small" }, runTag(run),
    latency
      ? [latency.method, " Slowest frames:", latency.slowest.map((frame) => [" ", link({ case: frame.case_id, step: frame.step }, frame.time)])]
      : "This run recorded no times.");
  const headers = ["p50", "p95", "p99", "max"].map((text) => html("th", { scope: "col", class: "number" }, text));
  return html("section", { class: "card", "aria-label": "Latency" },
    html("h2", {}, "Latency"), rows.length > 0 && table(["Time per", ...headers], rows), overview.runs.map(footnote));
}

function speedCards({ latency, real_time: [header, ...rows] }, run) {
  const card = (title, ...body) => html("section", { class: "card", "aria-label": title }, html("h2", {}, runTag(run), title), body);
  const curves = (key, scale = 1) => latency.growth.filter((curve) => curve[key].length > 0)
    .map((curve) => ({ name: curve.job, points: curve[key].map(([x, y]) => [x, y / scale]) }));
  return [
    latency?.growth.length > 0 && card("Growth, in each job's longest case", html("div", { class: "charts" },
      lineChart("Time per frame, ms", "frames seen", curves("ms")),
      lineChart("Retained heap, MB", "frames seen", curves("retained_bytes", 1e6)))),
    header && card("Real time", table(header, rows.map((row) => html("tr", {}, row.map((cell) => html("td", {}, cell)))))),
    latency?.headroom.length > 0 && card("Headroom, until a tenth of the lead is lost", html("div", { class: "charts" },
      lineChart("Score in real time", "slowdown", latency.headroom.map((place) => ({ name: `${place.layout}: ${place.limit}`, points: place.scores })), true))),
  ];
}

const CHART = { width: 480, height: 200, left: 44, right: 16, top: 8, bottom: 36 };

/** About five round numbers that span the values and zero. */
function roundTicks(values) {
  const [low, high] = [Math.min(0, ...values), Math.max(0, ...values)];
  const rough = (high - low || 1) / 4;
  const step = [1, 2, 5, 10].map((digit) => digit * 10 ** Math.floor(Math.log10(rough))).find((round) => round >= rough);
  const [first, last] = [Math.floor(low / step), Math.max(1, Math.ceil(high / step))];
  return Array.from({ length: last - first + 1 }, (_, i) => Number(((first + i) * step).toPrecision(6)));
}

/** @param doubling whether each x is twice the last, and so is drawn as far from it */
function lineChart(title, across, curves, doubling = false) {
  if (curves.length === 0) return null;
  const all = curves.flatMap((curve) => curve.points);
  const xs = doubling ? curves[0].points.map(([x]) => x) : roundTicks(all.map(([x]) => x));
  const ys = roundTicks(all.map(([, y]) => y));
  const share = (ticks, value, warp = (same) => same) => (warp(value) - warp(ticks[0])) / (warp(ticks.at(-1)) - warp(ticks[0]) || 1);
  const atX = (x) => CHART.left + share(xs, x, doubling ? Math.log : undefined) * (CHART.width - CHART.left - CHART.right);
  const atY = (y) => CHART.top + (1 - share(ys, y)) * (CHART.height - CHART.top - CHART.bottom);
  return html("figure", { class: "lines" },
    html("h3", {}, title),
    svg("svg", { viewBox: `0 0 ${CHART.width} ${CHART.height}`, role: "img", "aria-label": `${title}, against ${across}` },
      ys.map((y) => [svg("path", { d: `M${CHART.left} ${atY(y)}H${CHART.width - CHART.right}` }), svg("text", { class: "y", x: CHART.left - 6, y: atY(y) }, y)]),
      xs.map((x) => svg("text", { x: atX(x), y: CHART.height - CHART.bottom + 15 }, x)),
      svg("text", { x: (CHART.width + CHART.left) / 2, y: CHART.height - 3 }, across),
      curves.map((curve, i) => svg("polyline", { class: `curve-${i % 4}`, points: curve.points.map(([x, y]) => [atX(x), atY(y)]).join(" ") }))),
    html("ul", { class: "legend" }, curves.map((curve, i) => html("li", {}, html("i", { class: ["swatch", `curve-${i % 4}`] }), curve.name))));
}
