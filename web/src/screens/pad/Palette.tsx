import { Eraser } from "lucide-react";
import { StackIcon } from "../../art/Stack";
import { Choice, optionsOf } from "../../components/Choice";
import { useStrings } from "../../i18n/strings";
import { tokensOf } from "../../state/catalog";
import { padStrings } from "./strings";
import "./Palette.css";

/** Whole stacks to choose from, so that a cell takes one tap however high it is. */
export function Palette({ terrain, onChange }: { terrain: string; onChange(terrain: string): void }) {
  const t = useStrings(padStrings);
  const options = optionsOf(t.brush).map(
    ([id, name]) =>
      [
        id,
        <>
          {id === "empty" ? <Eraser /> : <StackIcon tokens={tokensOf(id)} />}
          <span data-terrain={id}>{name}</span>
        </>,
      ] as const,
  );
  return (
    <div className="pad-palette">
      <Choice label={t.terrain} value={terrain} options={options} onChange={onChange} />
    </div>
  );
}
