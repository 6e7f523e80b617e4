import type { JSX } from "preact";
import { Avatar } from "../../ui/Avatar";
import "./people.css";

interface Props {
  person: { id: string; name: string; avatar?: string };
  about?: string;
}

export function PersonLink({ person, about }: Props): JSX.Element {
  return (
    <a class="person" href={`/players/${person.id}`}>
      <Avatar seat={person} />
      <span>
        <b>
          <bdi>{person.name}</bdi>
        </b>
        <span class="about">{about}</span>
      </span>
    </a>
  );
}
