// All that is shown follows from the address: #view=questions&family=..., #view=cases, #case=...&q=... or #case=...&step=...

function readRoute() {
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

function href(route) {
  return `#${new URLSearchParams(Object.entries(route).filter(([, value]) => value != null && value !== ""))}`;
}

const LEAST_MS_BETWEEN_ADDRESSES = 100;
let lastAddressAt = -Infinity;
let nextAddress;
let writeAddress = () => {};

/** Keeps the address in step with the page, without drawing it again or adding to the history. Browsers refuse a flood of changes. */
function remember(route) {
  const from = location.hash;
  writeAddress = () => {
    writeAddress = () => {};
    lastAddressAt = performance.now();
    if (location.hash === from) history.replaceState(history.state, "", href(route));
  };
  const wait = lastAddressAt + LEAST_MS_BETWEEN_ADDRESSES - performance.now();
  clearTimeout(nextAddress);
  if (wait > 0) nextAddress = setTimeout(writeAddress, wait);
  else writeAddress();
}

/** Notes how far the reader has got on this page, for when they come back to it. */
function keepPlace(place) {
  history.replaceState({ ...history.state, ...place }, "");
}

function returnToPlace() {
  document.getElementById("main").focus({ preventScroll: true });
  scrollTo(0, history.state?.scroll ?? 0);
}

history.scrollRestoration = "manual";
addEventListener("click", (event) => {
  if (!event.target.closest("a")) return;
  // An address that is still waiting would be lost to Back.
  clearTimeout(nextAddress);
  writeAddress();
  keepPlace({ scroll: scrollY });
});

function link(route, ...children) {
  return html("a", { href: href(route) }, children);
}
