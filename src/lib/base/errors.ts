// The error classes whose messages users see, and functions to describe any other error.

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

/** A game cannot go on. A caller that knows the game's number adds it with `inGame`. */
export class GameFault extends RunError {}

export function inGame(game: number, error: unknown): unknown {
  return error instanceof GameFault ? new RunError(`game ${game}: ${error.message}`) : error;
}

/** The user pressed Ctrl-C. */
export class Interrupted extends Error {
  static readonly STATUS = 130;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && "code" in error && typeof error.code === "string" ? error.code : undefined;
}

const CAUSES: Record<string, string> = {
  EACCES: "permission denied",
  EPERM: "permission denied",
  EROFS: "the disk is read-only",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "the file is larger than this system allows",
  ENOENT: "no such file or folder",
  ENOTDIR: "part of the path is a file, not a folder",
  EEXIST: "a file of that name is in the way",
  EISDIR: "it is a folder, not a file",
  ENAMETOOLONG: "the name is too long",
  EBUSY: "another program has it open",
};

/** A file system's error in plain words. */
export function causeOf(error: unknown): string {
  return CAUSES[codeOf(error) ?? ""] ?? messageOf(error);
}

/** The result of `work`, or undefined if it throws an InputError. */
export function unlessRefused<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
