import { ArrowRight, Check, Sun, X } from "lucide-react";
import type { ComponentType, ReactNode } from "react";
import type { Color, Scoring, Side } from "../../api/types";
import { StackIcon } from "../../art/Stack";
import { Board, type Marks } from "../../components/Board";
import { Card } from "../../components/Card";
import { CardDetails } from "../../components/CardDetails";
import { optionsOf } from "../../components/Choice";
import { Reference } from "../../components/Reference";
import { useStrings } from "../../i18n/strings";
import { words } from "../../i18n/words";
import { catalog, sideCells } from "../../state/catalog";
import type { TopicId } from "./chapters";
import { cellsOf, cubesOf, FINISHED_BOARD, SCORING_EXAMPLES, type Example, type ScoringExample } from "./examples";
import { FinishedBoard, ScoredExample } from "./ScoredBoards";
import { guideStrings } from "./strings";
import "./figures.css";

export interface Rules {
  side: Side;
  scoring: Scoring;
}

function Captioned({ caption, children }: { caption: ReactNode; children: ReactNode }) {
  return (
    <li>
      {children}
      <span>{caption}</span>
    </li>
  );
}

function Tokens() {
  const w = useStrings(words);
  return (
    <ul className="guide-stacks guide-thirds">
      {optionsOf(w.color).map(([color, name]) => (
        <Captioned
          key={color}
          caption={
            <>
              {name} <b>{catalog().colors[color]}</b>
            </>
          }
        >
          <StackIcon tokens={[color]} />
        </Captioned>
      ))}
    </ul>
  );
}

function Sides() {
  const w = useStrings(words);
  return (
    <ul className="guide-boards guide-sides">
      {optionsOf(w.sideLong).map(([side, name]) => (
        <Captioned key={side} caption={name}>
          <Board side={side} cells={{}} label={w.side[side]} />
        </Captioned>
      ))}
    </ul>
  );
}

const PILES: Color[][] = [
  ["blue", "gray", "green"],
  ["yellow", "yellow", "red"],
  ["brown", "green", "blue"],
  ["gray", "red", "gray"],
  ["blue", "brown", "yellow"],
];

function Market() {
  const t = useStrings(guideStrings);
  return (
    <>
      <div className="guide-market" role="img" aria-label={t.market}>
        {PILES.map((pile) => (
          <span key={pile.join()} className="guide-pile">
            {pile.map((color, index) => (
              <StackIcon key={index} tokens={[color]} />
            ))}
          </span>
        ))}
      </div>
      <div className="guide-market">
        {["otter", "hedgehog", "macaw", "penguin", "llama"].map((id) => (
          <Card key={id} id={id} />
        ))}
      </div>
    </>
  );
}

function Stacks() {
  const w = useStrings(words);
  return (
    <ul className="guide-stacks">
      {catalog().stacks.map(({ tokens, terrain }) => (
        <Captioned key={tokens.join()} caption={w.terrain[terrain]}>
          <span role="img" aria-label={tokens.map((color) => w.color[color]).join(", ")}>
            <StackIcon tokens={tokens} />
          </span>
        </Captioned>
      ))}
    </ul>
  );
}

const FORBIDDEN: Color[][] = [
  ["blue", "blue"],
  ["gray", "green"],
  ["brown", "brown", "red"],
  ["brown", "brown", "brown"],
];

function Forbidden() {
  const [t, w] = [useStrings(guideStrings), useStrings(words)];
  return (
    <ul className="guide-stacks">
      {FORBIDDEN.map((tokens) => (
        <Captioned key={tokens.join()} caption={<X className="guide-no" role="img" aria-label={t.notAllowed} />}>
          <span role="img" aria-label={tokens.map((color) => w.color[color]).join(", ")}>
            <StackIcon tokens={tokens} />
          </span>
        </Captioned>
      ))}
    </ul>
  );
}

/** Three cells that touch each other. */
function Corner({ terrains, cubes }: Pick<Example, "terrains" | "cubes">) {
  const t = useStrings(guideStrings);
  return (
    <Board side="A" only={["a1", "a2", "b1"]} cells={cellsOf(terrains)} cubes={cubesOf(cubes)} label={t.example} />
  );
}

function Habitats() {
  const t = useStrings(guideStrings);
  const yes = <Check className="guide-yes" />;
  return (
    <ul className="guide-boards guide-habitats">
      <li>
        <Card id="frog" />
      </li>
      <Captioned
        caption={
          <>
            {yes} {t.fits}
          </>
        }
      >
        <Corner terrains={{ water: "a1", tree1: "b1" }} cubes={{ frog: "a1" }} />
      </Captioned>
      <Captioned
        caption={
          <>
            {yes} {t.fitsTurned}
          </>
        }
      >
        <Corner terrains={{ water: "a2", tree1: "a1" }} cubes={{ frog: "a2" }} />
      </Captioned>
      <Captioned
        caption={
          <>
            <X className="guide-no" /> {t.tooHigh}
          </>
        }
      >
        <Corner terrains={{ water: "a1", tree2: "b1" }} />
      </Captioned>
    </ul>
  );
}

function Mirrored() {
  const t = useStrings(guideStrings);
  const layouts = [
    [t.fits, { building: "b1", mountain1: "a1", tree1: "a2" }],
    [t.fitsMirrored, { building: "b1", mountain1: "a2", tree1: "a1" }],
  ] as const;
  return (
    <ul className="guide-boards">
      <li>
        <Card id="robin" />
      </li>
      {layouts.map(([caption, terrains]) => (
        <Captioned
          key={caption}
          caption={
            <>
              <Check className="guide-yes" /> {caption}
            </>
          }
        >
          <Corner terrains={terrains} cubes={{ robin: "b1" }} />
        </Captioned>
      ))}
    </ul>
  );
}

function CubeFirst() {
  const t = useStrings(guideStrings);
  return (
    <ul className="guide-boards">
      <li>
        <Card id="ray" placed={1} />
      </li>
      <Captioned caption={t.cubeFirst}>
        <Corner terrains={{ water: "a2", mountain1: "a1 b1" }} cubes={{ ray: "a2" }} />
      </Captioned>
      <Captioned
        caption={
          <>
            <ArrowRight /> {t.thenToken}
          </>
        }
      >
        <Corner terrains={{ water: "a2", mountain1: "a1", mountain2: "b1" }} cubes={{ ray: "a2" }} />
      </Captioned>
    </ul>
  );
}

function LastRound() {
  const t = useStrings(guideStrings);
  const cells = cellsOf(FINISHED_BOARD.terrains);
  const empty = sideCells("A").filter(({ id }) => !cells[id]);
  const marks: Marks = Object.fromEntries(empty.map(({ id }, before) => [id, { kind: "focus", tag: `${before + 1}` }]));
  return (
    <>
      <Board side="A" cells={cells} marks={marks} label={t.example} />
      <figcaption>{t.twoLeft}</figcaption>
    </>
  );
}

function Suns() {
  const t = useStrings(guideStrings);
  return (
    <table className="guide-suns">
      <thead>
        <tr>
          <th scope="col">{t.atLeast}</th>
          <th scope="col">{t.suns}</th>
        </tr>
      </thead>
      <tbody>
        {catalog().suns.thresholds.map((total, below) => (
          <tr key={total}>
            <th scope="row">{total}</th>
            <td>
              <b>{below + 1}</b>
              {Array.from({ length: below + 1 }, (_, sun) => (
                <Sun key={sun} />
              ))}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const scored = (example: ScoringExample) => (rules: Rules) => (
  <ScoredExample example={example} scoring={rules.scoring} />
);

/** The picture beside each topic that has one. */
export const FIGURES: Partial<Record<TopicId, ComponentType<Rules>>> = {
  goal: FinishedBoard,
  tokens: Tokens,
  boards: Sides,
  cards: () => <CardDetails id="otter" />,
  table: Market,
  placing: Stacks,
  forbidden: Forbidden,
  habitats: Habitats,
  finishing: CubeFirst,
  reference: Reference,
  trees: scored(SCORING_EXAMPLES.trees),
  mountains: scored(SCORING_EXAMPLES.mountains),
  fields: scored(SCORING_EXAMPLES.fields),
  buildings: scored(SCORING_EXAMPLES.buildings),
  river: scored(SCORING_EXAMPLES.river),
  islands: scored(SCORING_EXAMPLES.islands),
  animals: scored(SCORING_EXAMPLES.animals),
  lastRound: LastRound,
  spiritPoints: scored(SCORING_EXAMPLES.spirit),
  suns: Suns,
  pulse: Mirrored,
  tRex: scored(SCORING_EXAMPLES.herd),
};
