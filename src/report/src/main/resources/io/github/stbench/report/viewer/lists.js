// The lists of all questions and all cases, with their filters.

const PAGE_SIZE = 100;

const ONLY = new Map([
  ["catastrophes", (line) => line.replies.some((reply) => reply?.catastrophe)],
  ["lost points", (line) => latest(line.replies).score < 0],
  ["said unknown", (line) => latest(line.replies).answer === "unknown"],
  ...(compared ? [["changed", (line) => Boolean(change(line.replies))]] : []),
]);

/** Each order's sort key. The first is the default. */
const QUESTION_ORDERS = new Map([
  ...(compared ? [["largest drop first", (line) => change(line.replies) ?? 0], ["largest gain first", (line) => -(change(line.replies) ?? 0)]] : []),
  ["worst first", (line) => latest(line.replies).score],
  ["best first", (line) => -latest(line.replies).score],
  ["as asked", () => 0],
]);

const CASE_ORDERS = new Map([
  ["worst first", (line) => latest(line.totals)?.score ?? -9],
  ["best first", (line) => -(latest(line.totals)?.score ?? -9)],
  ["most catastrophes", (line) => -(latest(line.totals)?.catastrophes ?? 0)],
  ["by id", () => 0],
]);

const placeOf = (line) => casesById.get(line.case_id).layout;

function questionList() {
  return {
    lines: overview.questions,
    filters: [
      { key: "only", label: "Show", options: [...ONLY.keys()], test: (line, value) => ONLY.get(value)(line) },
      byValue("place", "Place", overview.questions, placeOf),
      byValue("family", "Family", overview.questions, (line) => line.family),
      byValue("scope", "Column", overview.questions, (line) => line.scope),
      byValue("age", "Age", overview.questions, (line) => line.age ?? "none"),
    ],
    orders: QUESTION_ORDERS,
    textOf: (line) => [`${line.case_id}_${line.qid}`, line.family, line.gist, line.gold, ...line.replies.map((reply) => reply?.answer)].join(" "),
  };
}

/** The lines that an address keeps, in its order. A value that no line has keeps none. */
function listed({ lines, filters, orders, textOf }, route) {
  const rank = orders.get(route.order) ?? [...orders.values()][0];
  const words = (route.search ?? "").toLowerCase().split(/\s+/);
  const passes = (line, { key, options, test }) => !route[key] || (options.includes(route[key]) && test(line, route[key]));
  return lines
    .filter((line) => filters.every((filter) => passes(line, filter)) && (!route.search || words.every((word) => textOf(line).toLowerCase().includes(word))))
    .sort((a, b) => rank(a) - rank(b));
}

/** Links to a question's neighbours in the list that it was opened from. */
function placeInList(list, caseId, question) {
  const route = Object.fromEntries(new URLSearchParams(list));
  const lines = listed(questionList(), route);
  const at = lines.findIndex((line) => line.case_id === caseId && line.qid === question?.qid);
  const neighbour = (line, rel, text) => line && html("a", { rel, href: href({ case: line.case_id, list, q: line.qid }) }, text);
  return at < 0
    ? link(route, "Back to the list")
    : [neighbour(lines[at - 1], "prev", "Previous"), link(route, `${at + 1} of ${lines.length}`), neighbour(lines[at + 1], "next", "Next in this list")];
}

function questionsView(route) {
  return listView(route, {
    ...questionList(),
    noun: "question",
    headers: [
      ...(compared ? [scoreHeader(0), scoreHeader(1), wideHeader("B - A")] : ["Score"]),
      "Question",
      ...overview.runs.map((_, run) => wideHeader([runTag(run), "Answer"])),
      wideHeader("Gold"),
      "Place",
    ],
    row: (line, list) => html("tr", { title: line.gist },
      line.replies.map((reply) => html("td", {}, scoreChip(reply))),
      compared && html("td", { class: "wide" }, change(line.replies) === null ? "-" : signed(change(line.replies))),
      html("th", { scope: "row" }, link({ case: line.case_id, list, q: line.qid }, line.family), html("span", { class: "muted small wide" }, ` ${line.scope}`)),
      line.replies.map((reply) => html("td", { class: "wide text" }, reply?.answer ?? "-")),
      html("td", { class: "wide text" }, line.gold),
      html("td", { class: "muted" }, placeOf(line))),
  });
}

function casesView(route) {
  const lines = overview.cases.map((line) => {
    const questions = overview.questions.filter((question) => question.case_id === line.id);
    return { ...line, questions: questions.length, totals: overview.runs.map((_, run) => total(present(questions.map((question) => question.replies[run])))) };
  });
  return listView(route, {
    lines,
    noun: "case",
    textOf: (line) => [line.id, line.layout, line.job, ...line.statuses].join(" "),
    filters: [
      byValue("place", "Place", lines, (line) => line.layout),
      byValue("job", "Job", lines, (line) => line.job),
      byValue("length", "Length", lines, (line) => line.length),
    ],
    orders: CASE_ORDERS,
    headers: [
      ...(compared ? [scoreHeader(0), scoreHeader(1)] : ["Mean"]),
      "Case", wideHeader("Place"), "Job", wideHeader("Length"), wideHeader("Questions"), wideHeader("Catastrophes"), wideHeader("Status"),
    ],
    row: (line) => html("tr", {},
      line.totals.map((own) => html("td", {}, scoreChip(own))),
      html("th", { scope: "row", class: "id" }, link({ case: line.id }, line.id)),
      html("td", { class: "wide" }, line.layout),
      html("td", {}, line.job),
      html("td", { class: "wide" }, line.length),
      html("td", { class: "wide" }, line.questions),
      html("td", { class: "wide" }, line.totals.map((own) => own?.catastrophes ?? "-").join(" \u2192 ")),
      html("td", { class: "wide text muted" }, [...new Set(line.statuses)].join(" \u2192 "))),
  });
}

/** The plain mean of some replies, shaped like one. */
function total(replies) {
  if (replies.length === 0) return null;
  const score = replies.reduce((sum, reply) => sum + reply.score, 0) / replies.length;
  return { score, score_text: signed(score), catastrophes: replies.filter((reply) => reply.catastrophe).length };
}

const scoreHeader = (run) => html("th", { scope: "col" }, runTag(run));
const wideHeader = (text) => html("th", { scope: "col", class: "wide" }, text);

function byValue(key, label, lines, valueOf) {
  return { key, label, options: [...new Set(lines.map(valueOf))].sort(), test: (line, value) => valueOf(line) === value };
}

function listView(route, list) {
  const { noun, lines, filters, orders, headers, row } = list;
  const results = html("div", { class: "card list" });
  const tally = html("p", { class: "muted", role: "status" });
  const field = (key, label, control) => html("div", { class: "choice" }, html("label", { for: key, class: "label" }, label), control);

  function choose({ target }) {
    route = { ...route, [target.id]: target.value };
    remember(route);
    keepPlace({ rows: PAGE_SIZE });
    draw();
  }

  function choice(key, label, options, none) {
    const stray = none && route[key] && !options.includes(route[key]) && route[key];
    return field(key, label, html("select", { id: key, onchange: choose },
      none && html("option", { value: "" }, none),
      present([options, stray || null]).map((option) => html("option", { value: option, selected: option === route[key] && "" }, option))));
  }

  function draw() {
    const kept = listed(list, route);
    const unknown = filters.find(({ key, options }) => route[key] && !options.includes(route[key]));
    tally.textContent = `${kept.length.toLocaleString("en")} of ${count(lines.length, noun)}`;

    const shown = table(headers, []);
    const body = shown.querySelector("tbody");
    const showUpTo = (end) => {
      const rows = kept.slice(body.rows.length, end).map((line) => row(line, href(route).slice(1)));
      body.append(...rows);
      more.hidden = body.rows.length === kept.length;
      return rows[0];
    };
    const showMore = () => {
      showUpTo(body.rows.length + PAGE_SIZE).querySelector("a").focus();
      keepPlace({ rows: body.rows.length });
    };
    const more = html("button", { class: "more", onclick: showMore }, "Show more");
    showUpTo(history.state?.rows ?? PAGE_SIZE);
    replace(results, unknown
      ? notice(`There is no ${unknown.key} "${route[unknown.key]}". Choose from: ${unknown.options.join(", ")}.`)
      : kept.length === 0 ? html("p", { class: "muted" }, `No ${noun} fits these filters.`) : [shown, more]);
  }

  draw();
  return [
    html("div", { class: "filters" },
      field("search", "Search", html("input", { id: "search", type: "search", value: route.search, oninput: choose })),
      filters.map((filter) => choice(filter.key, filter.label, filter.options, "all")),
      choice("order", "Order", [...orders.keys()]),
      tally),
    results,
  ];
}
