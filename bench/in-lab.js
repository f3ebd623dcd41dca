// node in-lab.js LAB SCENARIO prints the seconds that the lab takes on one worker, interim results included.
import { execFileSync } from "node:child_process";
import { pathToFileURL } from "node:url";
import { launch } from "puppeteer-core";
import { addressOf } from "../dist/src/app/url-state.js";

const [lab, scenario] = process.argv.slice(2);
const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
const browser = await launch({ executablePath, args: ["--no-sandbox", "--disable-gpu", "--disable-quic"] });
try {
  const page = await browser.newPage();
  await page.setOfflineMode(true);
  await page.setViewport({ width: 1280, height: 900 });
  await page.evaluateOnNewDocument(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 }));
  await page.goto(pathToFileURL(lab).href);
  const began = performance.now();
  await page.evaluate((address) => location.assign(address), addressOf({ view: "simulate", scenario }));
  await page.waitForSelector(".sim-next", { timeout: 150_000 });
  console.log((performance.now() - began) / 1000);
} finally {
  await browser.close();
}
