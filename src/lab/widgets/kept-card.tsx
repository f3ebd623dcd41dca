// Cards for stored games and runs, and the warning that a game could not be stored.

import type { JSX } from "preact";
import { addressOf } from "../../app/url-state.ts";
import { isSaved, type Kept, keptItems } from "../base/store.ts";
import type { Go } from "../base/view.ts";
import { LabLink } from "./links.tsx";

const MOST_OFFERED = 2;

/** The title and status of a stored game or run, with a link that opens it. */
export function KeptCard({ item, go }: { item: Kept; go: Go }): JSX.Element {
  const { id, title, detail, stage, url, changed } = item;
  const when = new Date(changed).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  return (
    <>
      <p>
        <strong dir="auto">{title}</strong>
        <span dir="auto">{detail}</span>
        <small>{isSaved(id) ? when : "This browser will not keep it past a reload."}</small>
      </p>
      <LabLink to={{ ...url, kept: id }} go={go}>
        {item.kind === "system" ? "Open" : stage === "over" ? "Look again" : "Go on"}
      </LabLink>
    </>
  );
}

/** The latest unfinished games of these kinds, if there are any. */
export function Unfinished({ kinds, go }: { kinds: readonly Kept["kind"][]; go: Go }): JSX.Element | null {
  const items = keptItems().filter(({ kind, stage }) => kinds.includes(kind) && stage === "going");
  if (items.length === 0) return null;
  return (
    <section aria-label="Unfinished games">
      <ul class="kept-list">
        {items.slice(0, MOST_OFFERED).map((item) => (
          <li key={item.id} class="card">
            <KeptCard item={item} go={go} />
          </li>
        ))}
      </ul>
      {items.length > MOST_OFFERED && <a href={addressOf({ view: "games" })}>All your games</a>}
    </section>
  );
}

export function NotKept(): JSX.Element {
  return (
    <p class="caution" role="alert">
      This browser has no room for the game, or keeps nothing, so a reload would lose it.
    </p>
  );
}
