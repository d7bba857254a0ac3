// The form that asks how many pairs have come.

import { current, fromForm, go, written } from "./address.js";
import { afterAPause, byId, find } from "./dom.js";
import { readyMade } from "./release.js";
import * as store from "./store.js";

const form = find("#tonight", HTMLFormElement);
const pairs = find("#pairs", HTMLInputElement);
const mine = find("input", HTMLInputElement, byId("use-mine"));
// Changes as quick as this are one step in the browser's history.
const ONE_STEP = 2000;
let lastChange = 0;

/** @param {import("./address.js").Question} question */
export function showTonight({ values }) {
  byId("use-mine").hidden = store.text() === null;
  if (written(fromForm("tonight", form)) !== written(current())) {
    for (const field of form.querySelectorAll("input:not([type]), select")) {
      Object.assign(field, { value: values.get(field.getAttribute("name") ?? "") ?? "" });
    }
    const hasNeeds = [...values.keys()].some((name) => name !== "pairs" && name !== "binder");
    find("details", HTMLDetailsElement, form).open ||= hasNeeds;
  }
  mine.checked = store.text() !== null && (values.has("binder") || !values.has("pairs"));
  find("a[data-for~=tonight]", HTMLAnchorElement).hash = location.hash || "tonight";
}

function follow() {
  // A number half typed, such as the 1 of 17, is not worth an error.
  const plain = { name: "tonight", values: new URLSearchParams({ pairs: pairs.value }) };
  if (
    form.hidden ||
    !readyMade(plain) ||
    written(fromForm("tonight", form)) === written(current())
  ) {
    return;
  }
  go(fromForm("tonight", form), { replace: Date.now() - lastChange < ONE_STEP, focus: false });
  lastChange = Date.now();
}

pairs.addEventListener("input", afterAPause(follow, 250));
form.addEventListener("change", (event) => event.target !== pairs && follow());
form.addEventListener("submit", () => {
  if (pairs.value.trim()) go(fromForm("tonight", form));
  else pairs.focus();
});
