// Draws the Craps layout. It is a single stop for the Tab key, and the arrow keys move between neighbouring spots.

import type { JSX, TargetedKeyboardEvent } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Die } from "../../../../lab/widgets/die.tsx";
import { sum, times } from "../../../../lib/base/lists.ts";
import { money } from "../../../../lib/base/numbers.ts";
import { capitalised } from "../../../../lib/base/words.ts";
import { describeRatio } from "../../play/words/table.ts";
import { familyOf } from "../../rules/bet-names.ts";
import { diceFor, OFF } from "../../rules/pass-line.ts";
import { betsOf } from "../../strategy/plan.ts";
import { Numbers, PuckRest } from "./numbers.tsx";
import { type Scene, SceneContext, Spot, useScene } from "./spot.tsx";

const DIRECTIONS = new Map([
  ["ArrowLeft", [-1, 0]],
  ["ArrowRight", [1, 0]],
  ["ArrowUp", [0, -1]],
  ["ArrowDown", [0, 1]],
]);

/** The distance to `to` in the direction [x, y], with a penalty for lying off to one side. Infinity if it is behind. */
function distance(from: DOMRect, to: DOMRect, [x, y]: number[]): number {
  const gaps = {
    left: from.left - to.right,
    right: to.left - from.right,
    up: from.top - to.bottom,
    down: to.top - from.bottom,
  };
  const ahead = x < 0 ? gaps.left : x > 0 ? gaps.right : y < 0 ? gaps.up : gaps.down;
  const aside = x === 0 ? Math.max(gaps.left, gaps.right) : Math.max(gaps.up, gaps.down);
  const offLine = Math.abs(x === 0 ? to.left - from.left : to.top - from.top);
  return ahead < -1 ? Infinity : ahead + (aside < -1 ? 0 : 1000 + aside) + offLine / 100;
}

function followArrow(event: TargetedKeyboardEvent<HTMLElement>): void {
  const direction = DIRECTIONS.get(event.key);
  if (!direction || event.altKey || event.metaKey || !(event.target instanceof Element)) return;
  event.preventDefault();
  const from = event.target.getBoundingClientRect();
  const [nearest] = [...event.currentTarget.querySelectorAll<HTMLElement>("button, summary")]
    .filter((own) => own.localName === "summary" || !own.closest("details:not([open])"))
    .map((own) => ({ own, far: distance(from, own.getBoundingClientRect(), direction) }))
    .filter(({ far }) => far < Infinity)
    .sort((a, b) => a.far - b.far);
  nearest?.own.focus();
}

/** The rarer bets, in collapsible sections by title. Each inner list of bet families is one row. */
const FOLDS: Record<string, string[][]> = {
  "Bonus bets": [["fire", "small", "tall", "all"], ["repeater"]],
  "More side bets": [
    ["low-dice", "high-dice", "under-7", "over-7"],
    ["point-seven", "seven-point-seven", "flaming-four"],
    ["different-doubles", "hot-roller", "replay"],
    ["sharp-shooter", "ride-the-line", "hot-shooter"],
  ],
  "Hop and horn-high bets": [["hop"], ["horn-high"]],
  "Put and place-to-lose bets": [["put"], ["odds put"], ["place-to-lose"]],
};

const OWN_BETS = "This table's own bets";

const labelOf = (bet: string): string =>
  capitalised(
    bet
      .replace("place-to-lose", "to lose")
      .replace("odds put", "odds")
      .replaceAll(/(?<=[a-z])-/g, " "),
  );

function Folds(): JSX.Element {
  const { layout, table, actions } = useScene();
  const names = layout.spots.map(({ name }) => name);
  const own = betsOf(layout.plan.strategy);
  const ofTable = Object.keys(layout.plan.table.bets);
  const inRows = times(Math.ceil(ofTable.length / 3), (row) => ofTable.slice(3 * row, 3 * row + 3));
  const folds = { ...(inRows.length > 0 && { [OWN_BETS]: inRows }), ...FOLDS };
  return (
    <>
      {Object.entries(folds).map(([title, families]) => {
        const rows = families.map((own) => names.filter((name) => own.includes(familyOf(name))));
        const isPlayed = rows.flat().some((bet) => own.includes(bet));
        const staked = sum(rows.flat().map((bet) => table.stakes[layout.indexOf(bet)]));
        if (!actions && !isPlayed) return null;
        return (
          <details key={title} class="craps-fold" open={isPlayed || title === OWN_BETS}>
            <summary>
              <span>{title}</span>
              {staked > 0 && ` · ${money(staked)} up`}
            </summary>
            {rows.map((row) => (
              <div key={row[0]} class={row.length > 4 ? "craps-row" : "craps-row craps-few"}>
                {row.map((bet) => (
                  <Spot key={bet} bet={bet} label={labelOf(bet)} />
                ))}
              </div>
            ))}
          </details>
        );
      })}
    </>
  );
}

/** In pixels: the felt's border, and a little room. */
const MARGIN = 10;

function Field(): JSX.Element {
  const { layout } = useScene();
  const { decide, ratio } = layout.spots[layout.indexOf("field")];
  const rolls = times(11, (index) => ({ total: index + 2, low: diceFor(index + 2)[0], point: OFF, memory: 0 }));
  const winners = rolls.filter((roll) => decide(roll) === "wins");
  const print = winners.map((roll) => {
    const [top, bottom] = ratio(roll);
    return (
      <span key={roll.total} class="craps-field-number">
        {roll.total}
        {top !== bottom && <i>{describeRatio([top, bottom])}</i>}
      </span>
    );
  });
  return <Spot bet="field" label="Field" print={print} look="band" />;
}

function Lines(): JSX.Element {
  return (
    <div class="craps-lines">
      <div class="craps-strip">
        <PuckRest />
        <Spot bet="come" label="Come" look="band" />
        <Spot bet="dont-come" label="Don't come" />
      </div>
      <div class="craps-strip">
        <Field />
      </div>
      <div class="craps-strip">
        <Spot bet="big 6" label="Big 6" />
        <Spot bet="big 8" label="Big 8" />
        <Spot bet="dont-pass" label="Don't pass" look="line" />
        <Spot bet="odds dont-pass" label="Odds" />
      </div>
      <div class="craps-strip">
        <Spot bet="pass" label="Pass line" look="band" />
        <Spot bet="odds pass" label="Odds" />
      </div>
    </div>
  );
}

function Pair({ face }: { face: number }): JSX.Element {
  return (
    <span class="craps-pair" aria-hidden="true">
      <Die face={face} />
      <Die face={face} />
    </span>
  );
}

const ONE_ROLL = [
  { "any-seven": "Any seven", "any-craps": "Any craps" },
  { two: "2", three: "3", yo: "11", twelve: "12" },
  { horn: "Horn", world: "World", "c-and-e": "C & E" },
];

function Centre(): JSX.Element {
  return (
    <div class="craps-centre">
      <p aria-hidden="true">Hardways</p>
      <div class="craps-strip">
        {[4, 6, 8, 10].map((total) => (
          <Spot key={total} bet={`hard ${total}`} label={<Pair face={total / 2} />} />
        ))}
      </div>
      <p aria-hidden="true">One roll</p>
      {ONE_ROLL.map((row, index) => (
        <div key={index} class="craps-strip">
          {Object.entries(row).map(([bet, label]) => (
            <Spot key={bet} bet={bet} label={label} />
          ))}
        </div>
      ))}
    </div>
  );
}

/** On a small screen the felt has its own scroll area, between the dice and the controls. It opens on the pass line. */
export function Felt(scene: Scene): JSX.Element {
  const felt = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const [whole, line] = [felt.current, felt.current?.querySelector('[data-bet="pass"]')];
    if (whole && line)
      whole.scrollTop = line.getBoundingClientRect().bottom - whole.getBoundingClientRect().bottom + MARGIN;
  }, []);
  return (
    <SceneContext.Provider value={scene}>
      <div
        ref={felt}
        class="craps-felt"
        role="group"
        aria-label="The layout"
        tabIndex={scene.actions ? undefined : 0}
        onKeyDown={scene.actions && followArrow}
      >
        <Numbers />
        <Lines />
        <Centre />
        <Folds />
      </div>
    </SceneContext.Provider>
  );
}
