import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Die } from "../../../../lab/widgets/die.tsx";
import { times } from "../../../../lib/base/lists.ts";
import { describeRatio } from "../../play/words/table.ts";
import { OFF } from "../../rules/pass-line.ts";
import { followArrow } from "./arrows.ts";
import { Folds } from "./folds.tsx";
import { Numbers, PuckRest } from "./numbers.tsx";
import { type Scene, SceneContext, useScene } from "./scene.ts";
import { Spot } from "./spot.tsx";

/** In pixels: the felt's border, and a little room. */
const MARGIN = 10;

function Field(): JSX.Element {
  const { layout } = useScene();
  const { decide, ratio } = layout.spots[layout.indexOf("field")];
  const rolls = times(11, (index) => ({ total: index + 2, low: 1, point: OFF, memory: 0 }));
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

/** On a small screen it scrolls by itself, between the dice and the controls. It starts with the pass line in sight. */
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
        tabIndex={scene.hands ? undefined : 0}
        onKeyDown={scene.hands && followArrow}
      >
        <Numbers />
        <Lines />
        <Centre />
        <Folds />
      </div>
    </SceneContext.Provider>
  );
}
