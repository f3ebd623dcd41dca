// The log of dice that a place holds: how to read it, and what else can be done with it.
import type { JSX, TargetedSubmitEvent } from "preact";
import type { Place } from "../../core/play/place.ts";
import { given } from "../base/given.ts";
import type { Go } from "../base/view.ts";
import { PlaceLink } from "./place-link.tsx";
import { FORMS } from "./scenario/forms.ts";

const SYSTEMS = "craps-systems";

export function logOf({ dice, diceFile, column, skipBad }: Place): Partial<Place> {
  return { dice, diceFile, column, skipBad };
}

interface LogProps {
  place: Place;
  go: Go;
  isLcr: boolean;
  /** Whether the reader has refused the log. */
  refused: boolean;
}

function Reading({ place, go }: LogProps): JSX.Element {
  const onSubmit = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const typed = new FormData(event.currentTarget);
    const [column, skipBad] = ["column", "skipBad"].map((part) => (typed.get(part) as string | null) || undefined);
    go({ ...place, column, skipBad });
  };
  return (
    <form class="row" onSubmit={onSubmit}>
      <label class="field">
        Column (--column)
        <input name="column" defaultValue={place.column} size={14} autocomplete="off" />
      </label>
      <label class="sim-check">
        <input type="checkbox" name="skipBad" value="yes" defaultChecked={place.skipBad !== undefined} />
        Skip what is not a throw (--skip-bad)
      </label>
      <button type="submit">Read it again</button>
    </form>
  );
}

export function Log(props: LogProps): JSX.Element {
  const { place, go, isLcr, refused } = props;
  const { scenario, file, seed } = place;
  const alone: Place = { view: "simulate", ...logOf(place) };
  const link = (label: string, to: Place): JSX.Element => (
    <PlaceLink to={to} go={go}>
      {label}
    </PlaceLink>
  );
  return (
    <section class="card sim-log" aria-label="Recorded dice">
      <div class="row">
        <p>
          Recorded dice: <bdi>{place.diceFile}</bdi>
        </p>
        {isLcr && link("Watch this game", { ...alone, view: "watch", scenario, file, seed })}
        {scenario === undefined &&
          !refused &&
          link("Play systems over them", { ...alone, scenario: given().scenarios[SYSTEMS], file: `${SYSTEMS}.yaml` })}
        {scenario === undefined && refused && link("They are from LCR", { ...alone, ...FORMS.lcr.starter.parts })}
        {scenario !== undefined && !isLcr && link("Look at the rolls alone", alone)}
        {scenario !== undefined && link("Use seeded dice", { view: "simulate", scenario, file })}
      </div>
      {isLcr && <p class="note">Set the players, the chips and who starts as they were at the table, then watch.</p>}
      {(refused || isLcr || (place.column ?? place.skipBad) !== undefined) && (
        <Reading key={place.diceFile} {...props} />
      )}
    </section>
  );
}
