import clsx from "clsx";
import { seatColor } from "../../components/table/PlayerTabs";
import type { Player } from "../../i18n/players";
import { useStrings } from "../../i18n/strings";
import { words } from "../../i18n/words";
import { scoreCurves, type Curves } from "./curves";
import { replayStrings } from "./strings";
import { roundOf, turnAt, type Replay } from "./timeline";
import "./ScoreGraph.css";

/** Each seat's dash pattern, so that the lines can be told apart without colour. */
const DASHES = [undefined, "7 5", "0.1 5", "10 4 0.1 4"];

interface Props {
  replay: Replay;
  players: Player[];
  step: number;
  /** The scores, unless given. */
  curves?: Curves;
  /** The numbers, from 1, of turns to mark. */
  marked?: number[];
  /** With a scale and a legend. */
  large?: boolean;
  onStep(step: number): void;
}

/** A line for each seat over the turns of a game. It is also the slider that moves through the game. */
export function ScoreGraph({ replay, players, step, curves = scoreCurves(replay), marked = [], large, onStep }: Props) {
  const [t, w] = [useStrings(replayStrings), useStrings(words)];
  const { turns } = replay;
  const current = turnAt(replay, step);
  const turn = turns[current];
  const { kind, values, bottom, top, grid } = curves;
  const x = (played: number) => `${(100 * played) / Math.max(turns.length, 1)}%`;
  const y = (value = 0) => `${(100 * (top - value)) / (top - bottom)}%`;
  const cursor = x(turn ? current + (step - turn.step) / (turn.end - turn.step) : 0);
  const levels = Array.from({ length: Math.floor((top - bottom) / grid) + 1 }, (_, level) => bottom + level * grid);
  const told = (value = 0) => (kind === "chances" ? `${Math.round(value)}%` : w.points(Math.round(value)));
  const standing = players.map(({ name }, seat) => `${name} ${told(values[current + 1]?.[seat])}`);

  function line(seat: number) {
    // A score changes only in its own seat's turns, so the others' turns are left out of its line.
    const points = values.flatMap((after, played) =>
      kind !== "scores" || turns[played - 1]?.seat === seat || played <= 1 || played === turns.length
        ? { x: x(played), y: y(after[seat]) }
        : [],
    );
    return points.slice(1).map((to, index) => {
      const from = points[index] ?? to;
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
                {kind === "chances" && "%"}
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
            ({ seat }, index) =>
              marked.includes(index + 1) && (
                <circle
                  key={index}
                  className="graph-mark"
                  cx={x(index + 1)}
                  cy={y(values[index + 1]?.[seat])}
                  r="4.5"
                />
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
          aria-label={t.graph[kind]}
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
