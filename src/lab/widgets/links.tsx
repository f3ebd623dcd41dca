// Links to other states of the lab.

import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { addressOf, type UrlState } from "../../app/url-state.ts";
import { announce } from "../base/focus.ts";
import type { Go } from "../base/view.ts";

/** A longer log is left out of `href`, which is rebuilt at every render. A click still passes the log on. */
const LONGEST_LOG = 50_000;

interface LabLinkProps {
  to: UrlState;
  go: Go;
  look?: "button-link" | "back";
  children: ComponentChildren;
}

export function LabLink({ to, go, look = "button-link", children }: LabLinkProps): JSX.Element {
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

export function CopyLink({ to }: { to: UrlState }): JSX.Element {
  const [outcome, setOutcome] = useState<"copied" | { link: string }>();
  useEffect(() => setOutcome(undefined), [to]);
  const copy = async (): Promise<void> => {
    const link = new URL(addressOf(to), location.href).href;
    try {
      await navigator.clipboard.writeText(link);
      setOutcome("copied");
      announce("The link is copied.");
    } catch {
      // A page that is served without HTTPS has no clipboard.
      setOutcome({ link });
    }
  };
  if (typeof outcome === "object")
    return <input aria-label="The link, to copy" readOnly value={outcome.link} ref={(own) => own?.select()} />;
  return (
    <button type="button" onClick={() => void copy()}>
      {outcome ? "Copied" : "Copy link"}
    </button>
  );
}

export interface CardLink {
  title: string;
  about: string;
  url: UrlState;
}

/** A list of cards, each a link to a URL state. */
export function CardLinks({ choices }: { choices: readonly CardLink[] }): JSX.Element {
  return (
    <ul class="choices">
      {choices.map(({ title, about, url }) => (
        <li key={title}>
          <a class="card" href={addressOf(url)}>
            <strong>{title}</strong>
            <span>{about}</span>
          </a>
        </li>
      ))}
    </ul>
  );
}
