// The card for a log of dice: options for reading it, a form for typing rolls, and links to what else it allows.
import type { JSX, TargetedSubmitEvent } from "preact";
import type { UrlState } from "../../app/url-state.ts";
import { InputError } from "../../lib/base/errors.ts";
import { pageData } from "../base/page-data.ts";
import type { Go } from "../base/view.ts";
import { FORMS } from "../games.ts";
import { Faults } from "../widgets/faults.tsx";
import { LabLink } from "../widgets/links.tsx";

const SYSTEMS = "craps-systems";
/** The stand-in file name for rolls that were typed in. */
const TYPED_ROLLS = "Your rolls";
/** A refused log shorter than this many characters can be corrected in the page. */
const LONGEST_EDITABLE = 100_000;

/** The URL state that shows an empty form for typing rolls. */
export const NO_ROLLS: UrlState = { view: "simulate", dice: "", diceFile: TYPED_ROLLS };

function SkipBad({ url }: Pick<LogProps, "url">): JSX.Element {
  return (
    <label class="sim-check">
      <input type="checkbox" name="skipBad" value="yes" defaultChecked={url.skipBad !== undefined} />
      Skip what is not a throw
    </label>
  );
}

export function RollsForm({ url, go }: Pick<LogProps, "url" | "go">): JSX.Element {
  const onSubmit = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const typed = new FormData(event.currentTarget);
    const skipBad = url.diceFile === TYPED_ROLLS ? ((typed.get("skipBad") as string | null) ?? undefined) : url.skipBad;
    go({ ...url, dice: typed.get("rolls") as string, skipBad, unshared: {} });
  };
  const keepDraft = (draft: string): void =>
    go({ ...url, unshared: { rolls: url.dice === "" ? "" : undefined, ...url.unshared, draft } }, "replace");
  return (
    <form class="sim-rolls" onSubmit={onSubmit}>
      <label class="field">
        The rolls: totals such as 6 8 5 9 7, or dice such as 3-4 2-2, with a line to each shooter
        <textarea
          name="rolls"
          rows={url.dice ? 4 : 8}
          required
          spellcheck={false}
          defaultValue={url.unshared?.draft ?? url.dice}
          onInput={({ currentTarget }) => keepDraft(currentTarget.value)}
        />
      </label>
      {url.dice !== "" && url.diceFile === TYPED_ROLLS && <SkipBad url={url} />}
      <button type="submit" class="primary">
        Read these rolls
      </button>
    </form>
  );
}

export function logOf({ dice, diceFile, column, skipBad, unshared }: UrlState): Partial<UrlState> {
  return { dice, diceFile, column, skipBad, unshared };
}

interface LogProps {
  url: UrlState;
  go: Go;
  isLcr: boolean;
  /** Why the log cannot be read, or played. */
  refusal: unknown;
}

function Reading({ url, go }: LogProps): JSX.Element {
  const onSubmit = (event: TargetedSubmitEvent<HTMLFormElement>): void => {
    event.preventDefault();
    const typed = new FormData(event.currentTarget);
    const [column, skipBad] = ["column", "skipBad"].map((part) => (typed.get(part) as string | null) || undefined);
    go({ ...url, column, skipBad });
  };
  return (
    <form class="row" onSubmit={onSubmit}>
      <label class="field">
        Column
        <input name="column" defaultValue={url.column} size={14} autocomplete="off" />
      </label>
      <SkipBad url={url} />
      <button type="submit">Read it again</button>
    </form>
  );
}

/** Rewords the faults of typed rolls to cite a line number without a file name. */
function byLine(refusal: unknown): unknown {
  if (!(refusal instanceof InputError)) return refusal;
  return new InputError(
    ...refusal.faults.map((fault) => fault.replace(`${TYPED_ROLLS}:`, "Line ").replace(/^Line {2}/, "")),
  );
}

export function Log(props: LogProps): JSX.Element {
  const { url, go, isLcr, refusal } = props;
  const refused = refusal !== undefined;
  const { scenario, file, seed } = url;
  const isTyped = url.diceFile === TYPED_ROLLS;
  const alone: UrlState = { view: "simulate", ...logOf(url) };
  const link = (label: string, to: UrlState): JSX.Element => (
    <LabLink to={to} go={go}>
      {label}
    </LabLink>
  );
  return (
    <section class="card sim-log" aria-label="Recorded dice">
      <div class="row">
        <p>
          Recorded dice: <bdi>{url.diceFile}</bdi>
        </p>
        {isLcr && link("Watch this game", { ...alone, view: "watch", scenario, file, seed })}
        {scenario === undefined &&
          !refused &&
          link("Play systems over them", {
            ...alone,
            scenario: pageData().scenarios[SYSTEMS],
            file: `${SYSTEMS}.yaml`,
          })}
        {scenario === undefined &&
          refused &&
          !isTyped &&
          link("Read it as throws of LCR", { ...alone, ...FORMS.lcr.starter.parts })}
        {scenario !== undefined && !isLcr && link("Look at the rolls alone", alone)}
        {scenario !== undefined && link("Use seeded dice", { view: "simulate", scenario, file })}
      </div>
      {refused && <Faults error={isTyped ? byLine(refusal) : refusal} keepsPositions={!isTyped} />}
      {(isTyped || (refused && (url.dice?.length ?? 0) < LONGEST_EDITABLE)) && (
        <RollsForm key={url.dice} url={url} go={go} />
      )}
      {isLcr && <p class="note">Set the players, the chips and who starts as they were at the table, then watch.</p>}
      {!isTyped && (refused || isLcr || (url.column ?? url.skipBad) !== undefined) && (
        <Reading key={url.diceFile} {...props} />
      )}
    </section>
  );
}
