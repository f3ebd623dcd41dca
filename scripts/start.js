// `npm start` runs two bundled scenarios as a demonstration; `npm start -- ARGS` runs any other command.
await import("./ready.js");

if (process.argv.length === 2) process.argv.push("run", "craps-house-edge", "lcr-strategies");
// npm changes to the package's folder, but the user's paths are relative to where the command was typed.
process.chdir(process.env.INIT_CWD ?? ".");
process.env.DICELAB_COMMAND = "npm start --";
await import("../dist/src/cli/main.js");
