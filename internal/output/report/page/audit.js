"use strict";
const form = document.getElementById("filters");
const rows = Array.from(document.querySelectorAll("#accesses tbody tr"), (row) => ({
  row,
  text: row.textContent.toLowerCase(),
}));

function filter() {
  const fields = form.elements;
  const chosen = ["verdict", "cause", "entry", "store", "package"].filter((name) => fields[name].value);
  const words = fields.words.value.toLowerCase().split(/\s+/);
  let shown = 0;
  for (const { row, text } of rows) {
    const match =
      chosen.every((name) => row.dataset[name].split(" ").includes(fields[name].value)) &&
      words.every((word) => text.includes(word));
    row.hidden = !match;
    if (match) shown++;
  }
  fields.shown.value = shown + " of " + rows.length + " shown";
}

form.addEventListener("input", filter);
form.addEventListener("submit", (event) => event.preventDefault());
form.hidden = false;
filter();
