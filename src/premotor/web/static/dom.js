// Builds elements. Text is only ever added as text, so nothing that a person or a model writes can become markup.

export const byId = (id) => document.getElementById(id);

export function create(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter(Boolean));
  return element;
}

const drawnFrom = new WeakMap();

// Replace an element's children if their data has changed, so that the keyboard's focus otherwise stays where it is.
export function fill(element, data, build) {
  const key = JSON.stringify(data);
  if (drawnFrom.get(element) === key) return false;
  drawnFrom.set(element, key);
  element.replaceChildren(...data.map(build));
  return true;
}

export function showText(element, text) {
  if (element.textContent !== (text || "")) element.textContent = text || "";
  element.hidden = !text;
}

export const capitalize = (text) => text.charAt(0).toUpperCase() + text.slice(1).replaceAll("_", " ");
