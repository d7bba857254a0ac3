// The buttons either side of the number of pairs.

for (const button of document.querySelectorAll("button[data-step]")) {
  button.addEventListener("click", () => {
    const input = button.parentElement?.querySelector("input");
    if (!input) return;
    const stepped = Number.parseInt(input.value, 10) + Number(button.getAttribute("data-step"));
    input.value = String(Number.isNaN(stepped) ? input.dataset.start : Math.max(1, stepped));
    input.dispatchEvent(new Event("input", { bubbles: true }));
  });
}
