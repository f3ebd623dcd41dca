/** Any failure that dicelab can explain. */
export class DicelabError extends Error {
  override name = "DicelabError";
}

/** The input was refused, and nothing was played or written. */
export class InputError extends DicelabError {
  override name = "InputError";
  /** One line or paragraph per fault, each starting with where it is. */
  readonly faults: readonly string[];

  constructor(...faults: string[]) {
    super(faults.join("\n"));
    this.faults = faults;
  }
}

/** The work failed after it had begun. */
export class RunError extends DicelabError {
  override name = "RunError";
}
