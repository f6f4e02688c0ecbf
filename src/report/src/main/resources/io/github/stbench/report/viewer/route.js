// All that is shown follows from the address: #view=questions&family=..., #view=cases, #case=...&q=... or #case=...&step=...

function readRoute() {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

function href(route) {
  return `#${new URLSearchParams(Object.entries(route).filter(([, value]) => value != null && value !== ""))}`;
}

/** Keeps the address in step with the page, without drawing it again or adding to the history. */
function remember(route) {
  history.replaceState(null, "", href(route));
}

function link(route, ...children) {
  return html("a", { href: href(route) }, children);
}
