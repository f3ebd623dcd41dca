// Tables sort by any column, and keep their names in sight as they scroll sideways.
const words = new Intl.Collator("en", { numeric: true });
const NEXT = { none: "ascending", ascending: "descending", descending: "none" };

/** A figure is sorted by its number, which is in `data-sort`, and a name by its text. */
function keyOf(cell) {
  const { sort } = cell.dataset;
  if (sort === undefined) return cell.textContent;
  return sort === "" ? undefined : Number(sort);
}

/** Cells with no figure come last either way. */
function compare(a, b, sign) {
  if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
  return sign * (typeof a === "number" && typeof b === "number" ? a - b : words.compare(a, b));
}

function makeSortable(table) {
  const [body] = table.tBodies;
  const rows = [...body.rows];
  const heads = [...table.tHead.rows[0].cells];
  // Dollars and percentages have no order between them, so each metric's rows stay together.
  const metrics = [...new Set(rows.map(({ dataset }) => dataset.metric))];
  const groupOf = ({ dataset }) => metrics.indexOf(dataset.metric);
  if (rows.length < 2) return;
  heads.forEach((head, column) => {
    const button = Object.assign(document.createElement("button"), { type: "button" });
    button.append(...head.childNodes);
    head.append(button);
    button.addEventListener("click", () => {
      const order = NEXT[head.getAttribute("aria-sort") ?? "none"];
      for (const other of heads) other.removeAttribute("aria-sort");
      if (order === "none") return body.append(...rows);
      head.setAttribute("aria-sort", order);
      const [sign, key] = [order === "ascending" ? 1 : -1, (row) => keyOf(row.cells[column])];
      body.append(...[...rows].sort((a, b) => groupOf(a) - groupOf(b) || compare(key(a), key(b), sign)));
    });
  });
}

/** The style sheet holds the first column. Further names are held too, as long as they leave room for the figures. */
function holdNames(table) {
  let left = 0;
  for (const cell of table.querySelectorAll("tbody tr:first-child th")) {
    const right = left + cell.getBoundingClientRect().width;
    const held = right < table.parentElement.clientWidth * 0.6;
    for (const row of table.rows) row.cells[cell.cellIndex].style.left = held ? `${left}px` : "";
    left = right;
  }
}

const sizes = new ResizeObserver((entries) => {
  for (const { target } of entries) holdNames(target.querySelector("table"));
});
for (const table of document.querySelectorAll("table")) {
  makeSortable(table);
  sizes.observe(table.parentElement);
}
