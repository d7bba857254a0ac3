// The form that takes a movement of the user's own.

import { go } from "./address.js";
import { find } from "./dom.js";
import { working } from "./status.js";
import * as store from "./store.js";

const form = find("#own", HTMLFormElement);
const pasted = find("#pasted", HTMLTextAreaElement);
const chooser = find("#own-file", HTMLInputElement);
// Longer text would make an address that could not be shared.
const LONGEST_IN_AN_ADDRESS = 8000;

/** @param {import("./address.js").Question} question */
export function showOwn({ values }) {
  pasted.value = values.get("pasted") ?? pasted.value;
  find("a[data-for=own]", HTMLAnchorElement).hash = location.hash;
}

/** @param {File | undefined} file */
async function open(file) {
  if (!file) return;
  const keep = () => store.keepFile("dropped", file);
  const name = await working(keep, () => chooser.click());
  if (name) go({ name: "own", values: new URLSearchParams({ file: name }) });
  chooser.value = "";
}

form.addEventListener("submit", () => {
  if (!pasted.value.trim()) pasted.focus();
  else if (pasted.value.length > LONGEST_IN_AN_ADDRESS)
    open(new File([pasted.value], "pasted.txt"));
  else go({ name: "own", values: new URLSearchParams({ pasted: pasted.value }) });
});
chooser.addEventListener("change", () => open(chooser.files?.[0]));

// Anywhere on the page will do. Left to itself, the browser would leave the page for the file.
addEventListener("dragover", (event) => {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
});
addEventListener("drop", (event) => {
  const file = event.dataTransfer?.files[0];
  if (!file || (event.target instanceof HTMLInputElement && event.target.type === "file")) return;
  event.preventDefault();
  if (/\.ya?ml$/i.test(file.name)) dispatchEvent(new CustomEvent("binder-file", { detail: file }));
  else open(file);
});
