import type { TopicId, TopicText } from "./chapters";
import { FIGURES, type Rules } from "./figures";
import { Marked } from "./search";

interface Props {
  id: TopicId;
  topic: TopicText;
  rules: Rules;
  /** The words being searched for. */
  words: string[];
}

/** One subject of the guide: its text and, if it has one, its picture. */
export function Topic({ id, topic, rules, words }: Props) {
  const Figure = FIGURES[id];
  const lines = (Tag: "p" | "li", texts: string[] = []) =>
    texts.map((text) => (
      <Tag key={text}>
        <Marked text={text} words={words} />
      </Tag>
    ));
  return (
    <article className="guide-topic" data-topic={id}>
      <div className="guide-text">
        <h3>
          <Marked text={topic.title} words={words} />
        </h3>
        {lines("p", topic.text)}
        {topic.steps && <ol>{lines("li", topic.steps)}</ol>}
        {topic.list && <ul>{lines("li", topic.list)}</ul>}
      </div>
      {Figure && (
        <figure className="guide-figure">
          <Figure {...rules} />
        </figure>
      )}
    </article>
  );
}
