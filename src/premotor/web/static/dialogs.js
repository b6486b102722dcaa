// The list of threads, and the form that renames an object.

import { byId, capitalize, create } from "./dom.js";

export async function openThreads(current) {
  byId("threads").show();
  const threads = await (await fetch("/api/threads")).json();
  byId("thread-list").replaceChildren(...(threads.refusal ? [threads.refusal] : threads.map(
    ({ thread, request, outcome, updated }) => create("li", {}, create(
      "a",
      { href: `/threads/${encodeURIComponent(thread)}`, ariaCurrent: thread === current ? "page" : null },
      request || "No request yet",
      create("small", {}, `${capitalize(outcome || "new")} · ${new Date(1000 * updated).toLocaleString()} · ${thread}`),
    )),
  )));
}

// `rename` takes the new name, and resolves to the reason if that is refused.
export function openRename(object, rename) {
  byId("rename-title").textContent = `Rename ${object.name}`;
  byId("new-name").value = byId("rename-problem").textContent = "";
  byId("cancel-rename").onclick = () => byId("rename").close();
  byId("rename-form").onsubmit = async (event) => {
    event.preventDefault();
    const refusal = await rename(byId("new-name").value);
    if (refusal) byId("rename-problem").textContent = refusal;
    else byId("rename").close();
  };
  byId("rename").show();
}
