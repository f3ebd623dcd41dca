// The commands, which follow the variant that is picked and can be copied; and printing.

import { UNNAMED_RUN, wordFor } from "../lib/base/shell.ts";

/** A page that is opened from its folder can tell the path that its text leaves out. */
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

export function enlivenCommands(): void {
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

/** Paper cannot be unfolded. */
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
