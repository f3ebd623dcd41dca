// The log of dice that a place holds: how to read it, and what else can be done with it.
import type { JSX, TargetedSubmitEvent } from "preact";
import type { Place } from "../../core/play/place.ts";
import { given } from "../base/given.ts";
import type { Go } from "../base/view.ts";
import { Faults } from "../widgets/faults.tsx";
import { PlaceLink } from "../widgets/place-link.tsx";
import { FORMS } from "./scenario/forms.ts";

const SYSTEMS = "craps-systems";
/** What stands for a file's name, for rolls that were typed in. */
const TYPED_ROLLS = "Your rolls";
/** A log of up to so many characters can be mended in the page. */
const LONGEST_MENDED = 100_000;

/** For a place with rolls that are yet to be typed. */
export const NO_ROLLS: Place = { view: "simulate", dice: "", diceFile: TYPED_ROLLS };

export function RollsForm({ place, go }: Pick<LogProps, "place" | "go">): JSX.Element {
  const onSubmit = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    go({ ...place, dice: new FormData(event.currentTarget).get("rolls") as string, unshared: {} });
  };
  return (
    <form class="sim-rolls" onSubmit={onSubmit}>
      <label class="field">
        The rolls: totals such as 6 8 5 9 7, or dice such as 3-4 2-2, with a line to each shooter
        <textarea name="rolls" rows={place.dice ? 4 : 8} required spellcheck={false} defaultValue={place.dice} />
      </label>
      <button type="submit" class="primary">
        Read these rolls
      </button>
    </form>
  );
}

export function logOf({ dice, diceFile, column, skipBad, unshared }: Place): Partial<Place> {
  return { dice, diceFile, column, skipBad, unshared };
}

interface LogProps {
  place: Place;
  go: Go;
  isLcr: boolean;
  /** Why the log cannot be read, or played. */
  refusal: unknown;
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
        Column
        <input name="column" defaultValue={place.column} size={14} autocomplete="off" />
      </label>
      <label class="sim-check">
        <input type="checkbox" name="skipBad" value="yes" defaultChecked={place.skipBad !== undefined} />
        Skip what is not a throw
      </label>
      <button type="submit">Read it again</button>
    </form>
  );
}

export function Log(props: LogProps): JSX.Element {
  const { place, go, isLcr, refusal } = props;
  const refused = refusal !== undefined;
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
      {refused && <Faults error={refusal} isOfText />}
      {(place.diceFile === TYPED_ROLLS || (refused && (place.dice?.length ?? 0) < LONGEST_MENDED)) && (
        <RollsForm key={place.dice} place={place} go={go} />
      )}
      {isLcr && <p class="note">Set the players, the chips and who starts as they were at the table, then watch.</p>}
      {(refused || isLcr || (place.column ?? place.skipBad) !== undefined) && (
        <Reading key={place.diceFile} {...props} />
      )}
    </section>
  );
}
