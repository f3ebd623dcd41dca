// The lab's root component: the navigation bar and the views, one of which is in front.

import type { ComponentType, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { addressOf, type UrlState, type ViewName, VIEWS } from "../app/url-state.ts";
import { keepFocus } from "./base/focus.ts";
import { useUrlState } from "./base/use-url-state.ts";
import type { ViewProps } from "./base/view.ts";
import { Build } from "./build/build.tsx";
import { Opener } from "./simulate/opener.tsx";
import { Simulate } from "./simulate/simulate.tsx";
import { Play } from "./views/play.tsx";
import { useSharedRolls } from "./views/use-chosen.ts";
import { Watch } from "./views/watch.tsx";
import { YourGames } from "./views/your-games.tsx";
import { Die } from "./widgets/die.tsx";

const COMPONENTS: Record<ViewName, ComponentType<ViewProps>> = {
  simulate: Simulate,
  build: Build,
  watch: Watch,
  play: Play,
  games: YourGames,
};
const TITLES: Record<ViewName, string> = {
  simulate: "Simulate",
  build: "Build",
  watch: "Watch",
  play: "Play",
  games: "Your games",
};

export function App(): JSX.Element {
  const [{ front, latest }, go] = useUrlState();
  useSharedRolls(latest[front], go);
  // A layout effect, so that it runs before the view's own effects, which may scroll to its table.
  useLayoutEffect(() => {
    document.title = `${TITLES[front]} · dicelab`;
    scrollTo(0, 0);
  }, [front]);
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    if (main.current) keepFocus(main.current);
  }, []);
  const onTab = (url: UrlState) => (event: MouseEvent) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    go(url);
  };
  return (
    <>
      <header class="bar">
        <a class="brand" href={addressOf({ view: "simulate" })}>
          <span aria-hidden="true">
            <Die face={5} />
          </span>
          <span>dicelab</span>
        </a>
        <nav aria-label="The lab">
          {VIEWS.map((view) => {
            const url = latest[view] ?? { view };
            return (
              <a
                key={view}
                href={addressOf({ ...url, dice: undefined, unshared: undefined })}
                aria-current={view === front ? "page" : undefined}
                onClick={onTab(url)}
              >
                {TITLES[view]}
              </a>
            );
          })}
        </nav>
      </header>
      <main ref={main} tabIndex={-1}>
        <Opener url={latest[front]} go={go} />
        {VIEWS.map((view) => {
          const [View, url] = [COMPONENTS[view], latest[view]];
          return (
            <div key={view} class={`view-${view}`} hidden={view !== front}>
              {url && <View url={url} go={go} inFront={view === front} />}
            </div>
          );
        })}
      </main>
    </>
  );
}
