// The overview is in the page. Each case is a script beside it, loaded when the case is opened.

const { files, overview } = JSON.parse(document.getElementById("data").textContent);
const compared = overview.runs.length === 2;
const casesById = new Map(overview.cases.map((line) => [line.id, line]));
const loadedCases = new Map();

const letter = (run) => "AB"[run];
const fileUrl = (name) => `${encodeURIComponent(files)}/${name}`;

/** The reply of the last run that has one, which is the run under study. */
const latest = (replies) => replies.findLast((reply) => reply);

/** B's score less A's; null unless both answered. */
const change = ([a, b]) => (a && b ? b.score - a.score : null);

/** Each case's script calls this. */
function receiveCase(page) {
  loadedCases.set(page.id, page);
}

/** Resolves to undefined if the script is not there. */
async function loadCase(id) {
  if (!loadedCases.has(id)) {
    await new Promise((done) => {
      document.head.append(html("script", { src: fileUrl(`cases/${id}.js`), onload: done, onerror: done }));
    });
  }
  return loadedCases.get(id);
}
