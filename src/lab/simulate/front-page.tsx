// The front page: the main jobs as questions, the tutorial, and every bundled scenario.

import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { addressOf, type UrlState } from "../../app/url-state.ts";
import { keysOf } from "../../lib/base/lists.ts";
import { textOfSettings } from "../base/editing.ts";
import { pageData } from "../base/page-data.ts";
import type { Settings } from "../base/settings.ts";
import { FORMS, type GameName, STARTERS } from "../games.ts";
import { type CardLink, CardLinks } from "../widgets/links.tsx";
import { NO_ROLLS } from "./log.tsx";
import { OpenButton } from "./opener.tsx";
import { gameIn, textAt, treeOf } from "./scenario/reading.ts";

function bundled(name: string): CardLink {
  const isSearch = Object.values(FORMS).some(({ searches }) => searches.includes(name));
  const url: UrlState = {
    view: "simulate",
    scenario: pageData().scenarios[name],
    file: `${name}.yaml`,
    search: isSearch ? "yes" : undefined,
  };
  return { title: textAt(treeOf(url), ["description"]) ?? name, about: name, url };
}

/** The bundled scenarios that are among the main jobs, each with what it gives. */
const FEATURED = {
  "craps-best-goal": "A search of hundreds of ways to bet $500.",
  "craps-every-bet": "The house edge of every bet on the table.",
};

function mainJobs(): CardLink[] {
  const [first, ...others] = STARTERS;
  return [
    first,
    ...Object.entries(FEATURED).map(([name, about]) => ({ ...bundled(name), about })),
    ...others,
    { title: "Were my dice fair?", about: "Type a night's rolls in, or open your log of them.", url: NO_ROLLS },
  ];
}

function questionsOn(game: GameName): CardLink[] {
  const { about, parts } = FORMS[game].starter;
  const all = Object.keys(pageData().scenarios).flatMap((name) => (name in FEATURED ? [] : bundled(name)));
  return [
    ...all.filter(({ url }) => gameIn(treeOf(url)) === game),
    { title: "Ask your own question", about, url: { view: "simulate", ...parts } },
  ];
}

/** The steps of docs/tutorial.md, with the same seed, and so the same figures. */
function Tutorial(): JSX.Element {
  const line = ["pass $10", "odds pass 2x"];
  const plain = {
    name: "My first system",
    game: "craps",
    seed: 1,
    games: "100k",
    strategy: [...line, "place 6 and 8 $12"],
  };
  const pressed = {
    ...plain,
    bankroll: 500,
    stop: { win: 200, hours: 3 },
    strategy: [...line, "place 6 and 8 $12, press twice, then collect"],
  };
  const built = (settings: Settings): string => addressOf({ view: "build", scenario: textOfSettings(settings) });
  return (
    <details class="card tutorial">
      <summary>New here? A tutorial in five steps</summary>
      <ol>
        <li>
          <a href={addressOf(bundled("craps-house-edge").url)}>Ask a ready-made question.</a> The dice are rolled
          millions of times. The ± gives a 95% interval: 19 runs in 20 land that near the truth. "Exact" is the truth
          itself.
        </li>
        <li>
          <a href={built(plain)}>Say what you bet.</a> Each bet is a sentence. Tap any blue word to change it, and read
          under "What to expect" that you were understood.
        </li>
        <li>
          <a href={built(pressed)}>Add your money, and what you do after a win.</a> This one brings $500, leaves when
          $200 up, and presses the 6 and the 8 twice.
        </li>
        <li>
          Watch it play before you trust it. Under "See it play", tap 4 to set a point, and then 6 three times. The 6
          goes to $24, then to $48, and stays there.
        </li>
        <li>
          Ask about it, at the foot of that page. Compare it with other systems, try a range of stakes, or find the
          best.
        </li>
      </ol>
    </details>
  );
}

export function FrontPage(): JSX.Element {
  const groups = useMemo(() => keysOf(FORMS).map((game) => ({ game, choices: questionsOn(game) })), []);
  return (
    <div>
      <div class="heading">
        <div>
          <h1>Ask the dice</h1>
          <p class="question">Pick a question, and it is played out here. Then change anything you like.</p>
        </div>
        <OpenButton />
      </div>
      <CardLinks choices={useMemo(mainJobs, [])} />
      <Tutorial />
      {groups.map(({ game, choices }) => (
        <section key={game} class="sim-questions">
          <h2>More on {FORMS[game].title}</h2>
          <CardLinks choices={choices} />
        </section>
      ))}
      <p class="note">You can also drop a scenario, a run.json, a log of dice or a saved game anywhere on this page.</p>
    </div>
  );
}
