// Picks a message's wording by host: the command line has flags and commands, and the lab's page has fields and
// buttons.

let isPage = false;

/** The lab calls this first, in the page and in each of its workers. */
export function setPageHost(): void {
  isPage = true;
}

export function byHost(commandLine: string, page: string): string {
  return isPage ? page : commandLine;
}

/** The prefix for a message about a flag's value. Empty in the lab, where the user can see the field. */
export const aboutFlag = (flag: string): string => byHost(`${flag}: `, "");
