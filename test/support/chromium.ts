import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";

function chromiumPath() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const places = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const found = process.env.CHROMIUM ?? places.find((path) => existsSync(path));
  if (!found) throw new Error("These tests need Chromium: install it, or set CHROMIUM to its path");
  return found;
}

export const launchChromium = () =>
  chromium.launch({ executablePath: chromiumPath(), args: ["--disable-gpu", "--disable-quic"] });
