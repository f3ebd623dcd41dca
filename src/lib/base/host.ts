// Advice differs by where it is read: the command line has flags and commands, where the lab's page has fields and buttons.

let isPage = false;

/** The lab calls this first, in the page and in each of its workers. */
export function speakAsPage(): void {
  isPage = true;
}

export function byHost(commandLine: string, page: string): string {
  return isPage ? page : commandLine;
}

/** The start of a message about what was given to this flag. In the page, its field is in plain sight. */
export const aboutFlag = (flag: string): string => byHost(`${flag}: `, "");
