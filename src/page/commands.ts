// Makes the report's commands follow the chosen variant and copy to the clipboard; and opens its details for printing.

import { UNNAMED_RUN, wordFor } from "../lib/base/shell.ts";

/** When the report is opened from its folder, replaces the command's placeholder with the path of its run.json. */
function nameOwnRun(command: Element): void {
  if (location.protocol !== "file:" || !command.firstChild?.textContent) return;
  const path = decodeURIComponent(new URL("run.json", location.href).pathname);
  const windows = /^\/[a-z]:/i.test(path);
  const word = wordFor({ windows }, windows ? path.slice(1) : path);
  command.firstChild.textContent = command.firstChild.textContent.replace(UNNAMED_RUN, () => word);
}

async function copy(command: Element, button: Element): Promise<void> {
  try {
    await navigator.clipboard.writeText(command.textContent);
    button.textContent = "Copied";
  } catch {
    // A page that is served without HTTPS has no clipboard.
    getSelection()?.selectAllChildren(command);
    button.textContent = "Selected";
  }
}

export function enhanceCommands(): void {
  const [forCharts, forCommands] = ["#chart-variant", "#replay-variant"].map((id) =>
    document.querySelector<HTMLSelectElement>(id),
  );
  const nameVariant = (): void => {
    for (const end of document.querySelectorAll("dd .variant")) {
      end.textContent = ` ${forCommands?.selectedOptions[0].dataset.flag}`;
    }
  };
  forCommands?.addEventListener("change", nameVariant);
  forCharts?.addEventListener("change", () => {
    if (!forCommands || forCharts.value === "") return;
    forCommands.value = forCharts.value;
    nameVariant();
  });

  for (const button of document.querySelectorAll("button.copy")) {
    const command = button.previousElementSibling as Element;
    nameOwnRun(command);
    command.addEventListener("focus", () => getSelection()?.selectAllChildren(command));
    button.addEventListener("click", () => void copy(command, button));
    button.addEventListener("blur", () => {
      button.textContent = "Copy";
    });
  }
}

/** Opens the closed <details> elements for printing, and closes them again afterwards. */
export function unfoldForPrint(): void {
  let unfolded: HTMLDetailsElement[] = [];
  addEventListener("beforeprint", () => {
    unfolded = [...document.querySelectorAll<HTMLDetailsElement>("main details:not([open], .live *)")];
    for (const details of unfolded) details.open = true;
  });
  addEventListener("afterprint", () => {
    for (const details of unfolded) details.open = false;
  });
}
