import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { addressOf, type Place } from "../../app/url-state.ts";
import { announce } from "../base/announce.ts";

export function CopyLink({ to }: { to: Place }): JSX.Element {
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
