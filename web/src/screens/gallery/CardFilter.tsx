import { StackIcon } from "../../art/Stack";
import { Choice } from "../../components/Choice";
import { useStrings } from "../../i18n/strings";
import { words } from "../../i18n/words";
import { findCards, NO_FILTER, type Filter } from "./findCards";
import { SearchBox } from "./SearchBox";
import { galleryStrings } from "./strings";
import "./CardFilter.css";

interface Props {
  filter: Filter;
  onChange(filter: Filter): void;
}

/** Narrows a list of cards by name and by stripe, and offers a way back when none is left. */
export function CardFilter({ filter, onChange }: Props) {
  const [t, w] = [useStrings(galleryStrings), useStrings(words)];
  const found = findCards(filter).length;
  const stripes = [...new Set(findCards(NO_FILTER).map((card) => card.color))].map(
    (color) =>
      [
        color,
        <>
          <StackIcon tokens={[color]} />
          <span className="visually-hidden">{w.color[color]}</span>
        </>,
      ] as const,
  );
  return (
    <div className="card-filter" role="search">
      <SearchBox label={t.search} value={filter.name} onChange={(name) => onChange({ ...filter, name })} />
      <Choice
        label={t.color}
        value={filter.color}
        options={[[null, t.all], ...stripes]}
        onChange={(color) => onChange({ ...filter, color })}
      />
      <p role="status" className={found ? "visually-hidden" : "card-filter-none"}>
        {found ? t.found(found) : t.none}
      </p>
      {!found && (
        <button type="button" className="button card-filter-none" onClick={() => onChange(NO_FILTER)}>
          {t.reset}
        </button>
      )}
    </div>
  );
}
