import type { ComponentChildren, JSX } from "preact";
import { addressOf, type Place } from "../../app/url-state.ts";
import type { Go } from "../base/view.ts";

/** A longer log is left out of the link's address, which is made at every drawing. A click still takes it along. */
const LONGEST_LOG = 50_000;

interface PlaceLinkProps {
  to: Place;
  go: Go;
  look?: "button-link" | "back";
  children: ComponentChildren;
}

export function PlaceLink({ to, go, look = "button-link", children }: PlaceLinkProps): JSX.Element {
  const isWhole = (to.dice?.length ?? 0) <= LONGEST_LOG;
  const onClick = (event: MouseEvent): void => {
    if (isWhole && (event.ctrlKey || event.metaKey || event.shiftKey)) return;
    event.preventDefault();
    go(to);
  };
  return (
    <a class={look} href={addressOf(isWhole ? to : { view: to.view })} onClick={onClick}>
      {children}
    </a>
  );
}
