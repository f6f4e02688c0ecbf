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

function loadScript(name) {
  return new Promise((done) => {
    document.head.append(html("script", { src: fileUrl(name), onload: done, onerror: done }));
  });
}

/** Resolves to undefined if the script is not there. */
async function loadCase(id) {
  if (!loadedCases.has(id)) await loadScript(`cases/${id}.js`);
  return loadedCases.get(id);
}

let datasetAddress;
let datasetSought;

/** A hidden script calls this, on the machine that made the run. */
function receiveDataset(address) {
  datasetAddress = address;
}

/** The address of a frame in the dataset itself; undefined on another machine. */
async function storedFrame(stage, step) {
  if (location.protocol === "file:") await (datasetSought ??= loadScript(".dataset.js"));
  return datasetAddress && `${datasetAddress}${stage.stored_frames}/${String(stage.first_frame + step).padStart(6, "0")}.jpg`;
}
