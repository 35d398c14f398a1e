import { List } from "lucide-react";
import { useRef, useState, type ReactNode } from "react";
import { flushSync } from "react-dom";
import { animalUrl } from "../../art/animals";
import { CardDetails } from "../../components/CardDetails";
import { optionsOf } from "../../components/Choice";
import { useStrings } from "../../i18n/strings";
import { words } from "../../i18n/words";
import { SearchBox } from "../../components/SearchBox";
import { CHAPTERS, type ChapterId } from "./chapters";
import type { Rules } from "./figures";
import { guideNumbers } from "./numbers";
import { mentions, namedCards, searchWords } from "./search";
import { guideStrings } from "./strings";
import { Topic } from "./Topic";
import "./Guide.css";

const MASCOTS: Record<ChapterId, string> = {
  overview: "kingfisher",
  components: "squirrel",
  setup: "otter",
  turn: "hare",
  stacks: "marmot",
  cubes: "frog",
  scoring: "bee",
  end: "turtle",
  spirits: "deer",
  solo: "wolf",
  sets: "tiger",
  strategy: "owl",
  mistakes: "raccoon",
};

interface Props extends Rules {
  /** Controls for the side and the scoring table, shown at the head of the chapter on scoring. */
  choices?: ReactNode;
}

/** The rules, with a search and a table of contents. It lays itself out by its own width, for a page or a dialog. */
export function Guide({ choices, ...rules }: Props) {
  const [t, w] = [useStrings(guideStrings), useStrings(words)];
  const [query, setQuery] = useState("");
  const [contentsOpen, setContentsOpen] = useState(false);
  const root = useRef<HTMLDivElement>(null);

  const text = t.text(guideNumbers(rules.scoring));
  const sought = searchWords(query);
  const chapters = optionsOf(text.chapters).map(([id, title]) => ({
    id,
    title,
    topics: CHAPTERS[id].filter((topic) => mentions(title, text.topics[topic], sought)),
  }));
  // A chapter whose headings hold the words is likelier to be the answer than one that mentions them in passing.
  const headed = ({ title, topics }: (typeof chapters)[number]) =>
    Number(topics.some((topic) => mentions(title, { title: text.topics[topic].title }, sought)));
  const shown = chapters.filter(({ topics }) => topics.length > 0).sort((a, b) => headed(b) - headed(a));
  const cards = namedCards(query);
  const found = chapters.flatMap(({ topics }) => topics).length + cards.length;

  function search(typed: string) {
    flushSync(() => setQuery(typed));
    root.current?.querySelector(".guide-found")?.scrollIntoView({ block: "nearest" });
  }

  function goTo(chapter: ChapterId) {
    flushSync(() => {
      setQuery("");
      setContentsOpen(false);
    });
    const heading = root.current?.querySelector<HTMLElement>(`[data-chapter="${chapter}"] h2`);
    heading?.focus({ preventScroll: true });
    heading?.scrollIntoView();
  }

  return (
    <div className="guide" ref={root}>
      <div className="guide-layout">
        <div className="guide-tools">
          <SearchBox label={t.search} value={query} onChange={search} />
          <button
            type="button"
            className="button"
            aria-expanded={contentsOpen}
            onClick={() => setContentsOpen(!contentsOpen)}
          >
            <List /> {t.contents}
          </button>
          <nav aria-label={t.contents}>
            {chapters.map(({ id, title }) => (
              <button key={id} type="button" className="button quiet" onClick={() => goTo(id)}>
                <img src={animalUrl(MASCOTS[id])} alt="" /> {title}
              </button>
            ))}
          </nav>
        </div>
        <div className="guide-chapters">
          <p className="guide-found" role="status">
            {sought.length > 0 && t.found(found)}
          </p>
          {shown.map(({ id, title, topics }) => (
            <section key={id} className="panel" data-chapter={id}>
              <h2 tabIndex={-1}>
                <img src={animalUrl(MASCOTS[id])} alt="" /> {title}
              </h2>
              {id === "scoring" && sought.length === 0 && choices}
              {topics.map((topic) => (
                <Topic key={topic} id={topic} topic={text.topics[topic]} rules={rules} words={sought} />
              ))}
            </section>
          ))}
          {cards.map(({ id }) => (
            <section key={id} className="panel guide-card">
              <h2>{w.card(id)}</h2>
              <CardDetails id={id} />
            </section>
          ))}
        </div>
      </div>
    </div>
  );
}
