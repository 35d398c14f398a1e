import clsx from "clsx";
import { animalUrl } from "../../art/animals";

interface Props {
  task: string;
  note: string;
  /** The note answers a wrong move; a new number makes it do so again. */
  nudges: number;
  /** How much of the tutorial is behind, from 0 to 1. */
  done: number;
}

/** The hare, who says what to do and why. */
export function Coach({ task, note, nudges, done }: Props) {
  return (
    <div key={nudges} className={clsx("coach", nudges > 0 && "coach-nudge")}>
      <img src={animalUrl("hare")} alt="" />
      <p>
        <b>{task}</b> <span>{note}</span>
      </p>
      <span className="coach-progress" style={{ width: `${done * 100}%` }} />
    </div>
  );
}
