// Makes tables sortable by any column, and turns an overview that is too wide for its frame into cards.
const words = new Intl.Collator("en", { numeric: true });
const NEXT: Record<string, string> = { none: "ascending", ascending: "descending", descending: "none" };

type Key = string | number | undefined;

/** A figure is sorted by its number, which is in `data-sort`, and a name by its text. */
function keyOf(cell: HTMLElement): Key {
  const { sort } = cell.dataset;
  if (sort === undefined) return cell.textContent;
  return sort === "" ? undefined : Number(sort);
}

/** Cells with no figure come last either way. */
function compare(a: Key, b: Key, sign: number): number {
  if (a === undefined || b === undefined) return Number(a === undefined) - Number(b === undefined);
  return sign * (typeof a === "number" && typeof b === "number" ? a - b : words.compare(String(a), String(b)));
}

function makeSortable(table: HTMLTableElement): void {
  const [body] = table.tBodies;
  const rows = [...body.rows];
  const heads = [...table.rows[0].cells];
  // Dollars and percentages have no order between them, so each metric's rows stay together.
  const metrics = [...new Set(rows.map(({ dataset }) => dataset.metric))];
  const groupOf = ({ dataset }: HTMLElement): number => metrics.indexOf(dataset.metric);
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
      const [sign, key] = [order === "ascending" ? 1 : -1, (row: HTMLTableRowElement): Key => keyOf(row.cells[column])];
      body.append(...[...rows].sort((a, b) => groupOf(a) - groupOf(b) || compare(key(a), key(b), sign)));
    });
  });
}

function fit(frame: Element): void {
  const table = frame.firstElementChild as HTMLTableElement;
  table.classList.remove("cards");
  table.classList.toggle("cards", table.offsetWidth > frame.clientWidth + 1);
}

/** Returns a function that stops observing the tables' sizes. */
export function enhanceTables(root: Element): () => void {
  // An observer that resizes what it observes raises an error, unless it waits for the next frame.
  const sizes = new ResizeObserver((entries) =>
    requestAnimationFrame(() => {
      for (const { target } of entries) fit(target);
    }),
  );
  for (const frame of root.querySelectorAll(".scroll")) {
    makeSortable(frame.firstElementChild as HTMLTableElement);
    if (!frame.querySelector(".overview")) continue;
    fit(frame);
    sizes.observe(frame);
  }
  return () => sizes.disconnect();
}
