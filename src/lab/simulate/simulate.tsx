import type { JSX } from "preact";
import type { ViewProps } from "../base/view.ts";

export function Simulate({ place }: ViewProps): JSX.Element {
  return <h1>{place.view}</h1>;
}
