// Builds elements. A child that is no node becomes text, so data can never become markup.

function html(name, attributes, ...children) {
  return fill(document.createElement(name), attributes, children);
}

function svg(name, attributes, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", name), attributes, children);
}

function fill(element, attributes, children) {
  for (const [key, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(key.replace(/^on/, ""), value);
    else if (key === "style") Object.assign(element.style, value);
    else if (key === "class") element.setAttribute(key, present([value]).join(" "));
    else if (value !== false && value != null) element.setAttribute(key, value);
  }
  element.append(...present(children));
  return element;
}

function replace(element, ...children) {
  element.replaceChildren(...present(children));
}

function present(values) {
  return values.flat(Infinity).filter((value) => value != null && value !== false);
}

function table(headers, rows, attributes = {}) {
  const head = headers.map((header) => (header instanceof Node ? header : html("th", { scope: "col" }, header)));
  return html("div", { class: "scroll" }, html("table", attributes, html("thead", {}, html("tr", {}, head)), html("tbody", {}, rows)));
}

function notice(...children) {
  return html("p", { class: "notice" }, children);
}

const percent = (share) => `${100 * share}%`;
const count = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;
const signed = (value) => (value < 0 ? "" : "+") + value.toFixed(2);
const clamp = (value, low, high) => Math.max(low, Math.min(high, value));
