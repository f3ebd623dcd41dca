// `npm start` gives a first answer; `npm start -- ARGS` runs any other command.
await import("./ready.js");

if (process.argv.length === 2) process.argv.push("run", "craps-house-edge", "lcr-strategies");
// npm moves to the package's folder, but paths are meant from where the user stands.
process.chdir(process.env.INIT_CWD ?? ".");
process.env.DICELAB_COMMAND = "npm start --";
await import("../dist/src/cli/main.js");
