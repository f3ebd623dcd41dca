/** Has a screen reader say it, even if it said the same just before. */
export function announce(text: string): void {
  document
    .getElementById("announcements")
    ?.replaceChildren(Object.assign(document.createElement("p"), { textContent: text }));
}
