import type { ComponentType, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { capitalised } from "../core/base/words.ts";
import { addressOf, type Place, VIEWS, type ViewName } from "../core/play/place.ts";
import { keepFocus } from "./base/keep-focus.ts";
import { usePlaces } from "./base/use-places.ts";
import type { ViewProps } from "./base/view.ts";
import { Opener } from "./simulate/opener.tsx";
import { Simulate } from "./simulate/simulate.tsx";
import { Play } from "./views/play.tsx";
import { Watch } from "./views/watch.tsx";
import { Die } from "./widgets/die.tsx";

const COMPONENTS: Record<ViewName, ComponentType<ViewProps>> = { simulate: Simulate, watch: Watch, play: Play };

export function App(): JSX.Element {
  const [{ front, latest }, go] = usePlaces();
  useEffect(() => {
    document.title = `${capitalised(front)} · dicelab`;
    scrollTo(0, 0);
  }, [front]);
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    if (main.current) keepFocus(main.current);
  }, []);
  const onTab = (place: Place) => (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(place);
  };
  return (
    <>
      <header class="bar">
        <a class="brand" href={addressOf({ view: "simulate" })}>
          <span aria-hidden="true">
            <Die face={5} />
          </span>
          dicelab
        </a>
        <nav aria-label="The lab">
          {VIEWS.map((view) => {
            const place = latest[view] ?? { view };
            return (
              <a
                key={view}
                href={addressOf({ ...place, dice: undefined })}
                aria-current={view === front ? "page" : undefined}
                onClick={onTab(place)}
              >
                {capitalised(view)}
              </a>
            );
          })}
        </nav>
      </header>
      <main ref={main} tabIndex={-1}>
        <Opener place={latest[front]} go={go} />
        {VIEWS.map((view) => {
          const [View, place] = [COMPONENTS[view], latest[view]];
          return (
            <div key={view} class={`view-${view}`} hidden={view !== front}>
              {place && <View place={place} go={go} inFront={view === front} />}
            </div>
          );
        })}
      </main>
    </>
  );
}
