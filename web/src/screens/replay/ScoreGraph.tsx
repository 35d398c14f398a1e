import clsx from "clsx";
import { seatColor } from "../../components/table/PlayerTabs";
import type { Player } from "../../i18n/players";
import { useStrings } from "../../i18n/strings";
import { words } from "../../i18n/words";
import { replayStrings } from "./strings";
import { roundOf, turnAt, type Replay } from "./timeline";
import "./ScoreGraph.css";

/** So that colour is not all that tells the lines apart. */
const DASHES = [undefined, "7 5", "0.1 5", "10 4 0.1 4"];
const GRID = 25;

interface Props {
  replay: Replay;
  players: Player[];
  step: number;
  /** The numbers, from 1, of turns to mark. */
  marked?: number[];
  /** With a scale and a legend. */
  large?: boolean;
  onStep(step: number): void;
}

/** Everyone's total after each of their turns. It is also the slider that moves through the game. */
export function ScoreGraph({ replay, players, step, marked = [], large, onStep }: Props) {
  const [t, w] = [useStrings(replayStrings), useStrings(words)];
  const { turns } = replay;
  const current = turnAt(replay, step);
  const turn = turns[current];
  const top = Math.max(GRID, ...turns.flatMap(({ totals }) => totals));
  const x = (played: number) => `${(100 * played) / Math.max(turns.length, 1)}%`;
  const y = (total = 0) => `${100 - (100 * total) / top}%`;
  const cursor = x(turn ? current + (step - turn.step) / (turn.end - turn.step) : 0);
  const levels = Array.from({ length: Math.floor(top / GRID) + 1 }, (_, level) => level * GRID);
  const standing = players.map(({ name }, seat) => `${name} ${w.points(turn?.totals[seat] ?? 0)}`);

  function line(seat: number) {
    const points = turns.flatMap(({ seat: mover, totals }, index) =>
      mover === seat || index === 0 || index === turns.length - 1 ? { x: x(index + 1), y: y(totals[seat]) } : [],
    );
    return points.map((to, index) => {
      const from = points[index - 1] ?? { x: x(0), y: y(0) };
      return <line key={index} x1={from.x} y1={from.y} x2={to.x} y2={to.y} />;
    });
  }

  return (
    <div className={clsx("graph", large && "graph-large")}>
      <div className="graph-plot">
        <svg aria-hidden>
          {(large ? levels : []).map((level) => (
            <g key={level} className="graph-level">
              <line x2="100%" y1={y(level)} y2={y(level)} />
              <text y={y(level)} dx="-0.5em" dy="0.35em">
                {level}
              </text>
            </g>
          ))}
          <rect className="graph-past" width={cursor} height="100%" />
          {players.map((_, seat) => (
            <g key={seat} className="graph-line" style={seatColor(seat)} strokeDasharray={DASHES[seat]}>
              {line(seat)}
            </g>
          ))}
          {turns.map(
            ({ seat, totals }, index) =>
              marked.includes(index + 1) && (
                <circle key={index} className="graph-mark" cx={x(index + 1)} cy={y(totals[seat])} r="4.5" />
              ),
          )}
          <g className="graph-cursor">
            <line x1={cursor} x2={cursor} y2="100%" />
            <circle cx={cursor} cy="100%" r="5" />
          </g>
        </svg>
        <input
          type="range"
          max={turns.length}
          value={current + 1}
          aria-label={t.graph}
          aria-valuetext={turn ? [w.round(roundOf(replay, current)), ...standing].join(", ") : t.start}
          onChange={(event) => onStep(turns[event.target.valueAsNumber - 1]?.end ?? 0)}
        />
      </div>
      {large && (
        <ul className="graph-legend">
          {players.map(({ name }, seat) => (
            <li key={seat} style={seatColor(seat)}>
              <svg className="graph-line" aria-hidden strokeDasharray={DASHES[seat]}>
                <line x1="2" x2="24" y1="50%" y2="50%" />
              </svg>
              <span className="player-name">{name}</span>
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}
