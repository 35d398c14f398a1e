import { StackIcon } from "../art/Stack";
import { Choice } from "./Choice";
import { count, defineStrings, useStrings } from "../i18n/strings";
import { words } from "../i18n/words";
import { findCards, NO_FILTER, type Filter } from "../state/findCards";
import { SearchBox } from "./SearchBox";
import "./CardFilter.css";

const strings = defineStrings({
  en: {
    search: "Find an animal by name",
    color: "Stripe colour: the token that the cubes go on",
    all: "All",
    found: (cards: number) => count(cards, "card"),
    none: "No card fits that name and colour.",
    reset: "Show all cards",
  },
  ko: {
    search: "동물 이름으로 찾기",
    color: "띠 색: 큐브를 올리는 토큰의 색",
    all: "전체",
    found: (cards) => `카드 ${cards}장`,
    none: "이름과 색이 맞는 카드가 없어요.",
    reset: "모든 카드 보기",
  },
});

interface Props {
  filter: Filter;
  onChange(filter: Filter): void;
}

/** Narrows a list of cards by name and by stripe, and offers a way back when none is left. */
export function CardFilter({ filter, onChange }: Props) {
  const [t, w] = [useStrings(strings), useStrings(words)];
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
