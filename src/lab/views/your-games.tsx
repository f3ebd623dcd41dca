// The "Your games" view: every stored game and run, to be resumed or deleted.

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { addressOf } from "../../app/url-state.ts";
import { saveFile } from "../base/files.ts";
import { announce } from "../base/focus.ts";
import { type Kept, keptIds, keptItem, keptItems, textOfKept, useStore, writeKept } from "../base/store.ts";
import type { ViewProps } from "../base/view.ts";
import { OpenButton } from "../simulate/opener.tsx";
import { KeptCard } from "../widgets/kept-card.tsx";

/** A row of the list. A deleted row stays, with its JSON for Undo, until the page is left. */
interface Row {
  id: string;
  /** Undefined if the entry cannot be read. */
  item: Kept | undefined;
  deletedText?: string;
}

const UNREADABLE = "Something that this version cannot read";

function List({ go, isShown }: Pick<ViewProps, "go"> & { isShown: boolean }): JSX.Element | null {
  useStore();
  const [deleted, setDeleted] = useState<Row[]>([]);
  // While the list is hidden, avoid reading the whole store at every move of a game.
  if (!isShown) return null;
  const present: Row[] = [
    ...keptItems().flatMap((item) => (item.stage === "blank" ? [] : [{ id: item.id, item }])),
    ...keptIds().flatMap((id) => (keptItem(id) ? [] : [{ id, item: undefined }])),
  ];
  const rows = [...present, ...deleted.filter(({ id }) => !present.some((own) => own.id === id))].sort(
    (a, b) => (b.item?.changed ?? 0) - (a.item?.changed ?? 0),
  );
  const toggle = (row: Row): void => {
    const { id, deletedText } = row;
    const others = deleted.filter((own) => own.id !== id);
    setDeleted(deletedText === undefined ? [...others, { ...row, deletedText: textOfKept(id) }] : others);
    writeKept(id, deletedText);
    announce(deletedText === undefined ? "Deleted." : "It is back.");
  };
  if (rows.length === 0) {
    return (
      <p>
        Nothing yet. <a href={addressOf({ view: "play" })}>Play a game</a>, and it is kept here as you go.
      </p>
    );
  }
  return (
    <ul class="kept-list">
      {rows.map((row) => {
        const { id, item, deletedText } = row;
        const [title, action] = [item?.title ?? UNREADABLE, deletedText === undefined ? "Delete" : "Undo"];
        return (
          <li key={id} class="card">
            {deletedText !== undefined && (
              <p class="note">
                Deleted: <bdi>{title}</bdi>
              </p>
            )}
            {deletedText === undefined && item && <KeptCard item={item} go={go} />}
            {deletedText === undefined && !item && (
              <>
                <p>{UNREADABLE}</p>
                <button type="button" onClick={() => saveFile("kept.json", textOfKept(id) ?? "")}>
                  Copy it to a file
                </button>
              </>
            )}
            <button type="button" aria-label={`${action}: ${title}`} onClick={() => toggle(row)}>
              <span>{action}</span>
            </button>
          </li>
        );
      })}
    </ul>
  );
}

export function YourGames({ go, inFront }: ViewProps): JSX.Element {
  return (
    <>
      <div class="heading">
        <div>
          <h1>Your games</h1>
          <p class="question">
            Every game that you play, system that you build and run that you stop, is kept in this browser.
          </p>
        </div>
        <OpenButton />
      </div>
      <List go={go} isShown={inFront} />
    </>
  );
}
