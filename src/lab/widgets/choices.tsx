import type { JSX } from "preact";
import { addressOf, type Place } from "../../app/url-state.ts";

export interface Choice {
  title: string;
  about: string;
  place: Place;
}

/** Cards, each a link to a place. */
export function Choices({ choices }: { choices: readonly Choice[] }): JSX.Element {
  return (
    <ul class="choices">
      {choices.map(({ title, about, place }) => (
        <li key={title}>
          <a class="card" href={addressOf(place)}>
            <strong>{title}</strong>
            <span>{about}</span>
          </a>
        </li>
      ))}
    </ul>
  );
}
