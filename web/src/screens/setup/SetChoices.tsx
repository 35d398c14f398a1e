import type { Scene } from "../../api/types";
import { Choice } from "../../components/Choice";
import { useStrings } from "../../i18n/strings";
import { words } from "../../i18n/words";
import { catalog } from "../../state/catalog";
import { setupStrings } from "./strings";

export type Sets = Scene["sets"];

export function SetChoices({ sets, onChange }: { sets: Sets; onChange(sets: Sets): void }) {
  const [t, w] = [useStrings(setupStrings), useStrings(words)];
  return catalog().sets.map((set) => (
    <Choice
      key={set}
      label={t.expansion(w.set[set] ?? set)}
      value={sets.includes(set)}
      options={[
        [false, t.without],
        [true, t.with],
      ]}
      note={t.setNotes[set]}
      onChange={(wanted) => onChange([...sets.filter((other) => other !== set), ...(wanted ? [set] : [])])}
    />
  ));
}
