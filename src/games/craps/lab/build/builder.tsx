// What Craps gives the Build view.

import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { GameBuilder, RowsProps } from "../../../../lab/base/builder.ts";
import { textOfSettings } from "../../../../lab/base/editing.ts";
import { type Settings, settingAt, withAll } from "../../../../lab/base/settings.ts";
import { useAnswer, useWorker } from "../../../../lab/base/workers.ts";
import type { Dice } from "../../../../lib/dice/chances.ts";
import type { CRAPS_CALLS } from "../calls.ts";
import { inRowWords, moreFigures } from "./estimate.ts";
import { MoneyRows } from "./money.tsx";
import { FIRST_PLACARD, Placards } from "./placard.tsx";
import { AIMS, QUESTIONS, REQUIREMENTS, variablesOf } from "./questions.ts";
import { allRows, isWhole, systemIn } from "./rows.ts";
import { SmallTable } from "./small-table.tsx";
import { NEW_SYSTEM, PRESET_OPTIONS } from "./starts.ts";
import { SystemRows } from "./system.tsx";

function Rows(props: RowsProps): JSX.Element {
  const { settings, url, estimate } = props;
  const [rolls, setRolls] = useState<Dice[]>([]);
  // A return table can take a second, so it has a worker of its own.
  const [play, price] = [useWorker<typeof CRAPS_CALLS>("craps"), useWorker<typeof CRAPS_CALLS>("craps")];
  const played = useMemo(() => [url.scenario, rolls], [url.scenario, rolls]);
  const { value: shown } = useAnswer(played, () => play((calls) => calls.triedOut(url, rolls)));
  const hasOwnBets = settingAt(settings, ["table", "bets"]) !== undefined;
  const { value: sheets = {} } = useAnswer(url.scenario, async () =>
    hasOwnBets ? price((calls) => calls.ownSheets(url)) : {},
  );
  // The placards never change places, which would move them out from under the user.
  const [isAboutPlacards] = useState(hasOwnBets);
  const placards = <Placards {...props} sheets={sheets} />;
  return (
    <div class="build-columns">
      <div>
        {isAboutPlacards && placards}
        <SystemRows {...props} lit={rolls.length > 0 ? (shown?.lit ?? []) : []} />
      </div>
      <div class="build-beside">
        <SmallTable shown={shown} rolls={rolls} onRolls={setRolls} />
        {estimate}
      </div>
      <div>
        <MoneyRows {...props} />
        {!isAboutPlacards && placards}
      </div>
    </div>
  );
}

export const CRAPS_BUILDER: GameBuilder = {
  starters: [
    {
      title: "What does my craps system cost?",
      about: "Tap in your bets and presses, watch them play, and find the best stakes.",
      scenario: textOfSettings(NEW_SYSTEM),
    },
    {
      title: "Is this side bet any good?",
      about: "Type in its placard, and get its house edge and return table.",
      scenario: textOfSettings({
        ...NEW_SYSTEM,
        name: "My side bet",
        table: { bets: { "my-bet": FIRST_PLACARD } },
        strategy: ["my-bet $1"],
      }),
    },
  ],
  Rows,
  whyEmpty: (settings) =>
    allRows(systemIn(settings)).length > 0 ? undefined : "Add a bet, or start from a well-known system.",
  moreFigures,
  inRowWords,
  variablesOf,
  rivals: PRESET_OPTIONS,
  asContender(settings, name) {
    const strategy = settingAt(settings, ["strategy"]);
    const rules = isWhole(strategy) ? (strategy as Settings) : { bets: [strategy].flat() };
    return { contender: { ...rules, name }, others: withAll(settings, { strategy: undefined }) };
  },
  questions: QUESTIONS,
  aims: AIMS,
  requirements: REQUIREMENTS,
};
