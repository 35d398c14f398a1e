import { ChevronRight, RotateCcw } from "lucide-react";
import { Link } from "wouter";
import { touchedCells } from "../../api/notation";
import { Board } from "../../components/Board";
import { Choice } from "../../components/Choice";
import { Dialog } from "../../components/Dialog";
import { Figures } from "../../components/Figures";
import { Grade, isSound } from "../../components/Grade";
import { TurnSteps } from "../../components/table/Log";
import { markAll } from "../../components/table/Stage";
import { Waiting } from "../../components/Waiting";
import { grades } from "../../i18n/grades";
import type { Player } from "../../i18n/players";
import { signed, useStrings } from "../../i18n/strings";
import { words } from "../../i18n/words";
import { reviewCurves, scoreCurves } from "./curves";
import { ScoreGraph } from "./ScoreGraph";
import { replayStrings } from "./strings";
import { roundOf, type Replay, type Review, type ReviewedTurn } from "./timeline";
import { TurnList } from "./TurnList";
import type { Place } from "./usePlace";
import type { ReviewLoad } from "./useReview";
import "./ReviewDialog.css";

function CostlyTurn({ replay, turn, onClick }: { replay: Replay; turn: ReviewedTurn; onClick(): void }) {
  const [t, w, g] = [useStrings(replayStrings), useStrings(words), useStrings(grades)];
  const { board, actions } = turn.best;
  return (
    <button type="button" className="costly-turn" title={t.compare} onClick={onClick}>
      <span className="costly-board" aria-hidden>
        <Board side={replay.side} {...board} label="" marks={markAll(touchedCells(actions), "focus")} />
      </span>
      <span className="costly-heading">
        <b>{w.round(roundOf(replay, turn.turn - 1))}</b> <Grade {...turn} /> <ChevronRight />
      </span>
      {turn.mistake && <span className="costly-kind muted">{g.mistake[turn.mistake]}</span>}
      <span className="muted">{t.played}</span>
      <TurnSteps actions={turn.played.actions} />
      <b className="costly-better">{t.better}</b>
      <TurnSteps actions={actions} />
    </button>
  );
}

interface Props {
  id: string;
  replay: Replay;
  players: Player[];
  load: ReviewLoad;
  step: number;
  /** Whose turns are looked at. */
  seat: number;
  onSeat(seat: number): void;
  onMove(place: Place): void;
  onVisit(place: Place): void;
}

function Findings({ id, review, replay, players, step, seat, onSeat, onMove, onVisit }: Props & { review: Review }) {
  const t = useStrings(replayStrings);
  const own = review.turns.filter((turn) => turn.seat === seat);
  const { costliest = [], mean_loss = 0, luck = 0 } = review.seats[seat] ?? {};
  const curves = reviewCurves(replay, review) ?? scoreCurves(replay);
  // Older stored reviews have no luck in them.
  const luckKnown = review.turns.some((turn) => turn.luck !== 0);
  const figures: [string, string][] = [
    [t.lostPerTurn, mean_loss.toFixed(1)],
    [t.soundTurns, `${own.filter(isSound).length} / ${own.length}`],
  ];
  if (luckKnown) figures.push([t.luck, signed(Math.round(luck))]);
  if (review.turns.length === 0) return <p>{t.noTurns}</p>;
  return (
    <>
      {players.length > 1 && (
        <Choice
          label={t.whose}
          value={seat}
          options={players.map(({ name }, each) => [each, name] as const)}
          onChange={onSeat}
        />
      )}
      <div className="findings">
        <section className="column">
          <h3>{t.graph[curves.kind]}</h3>
          <ScoreGraph
            large
            replay={replay}
            curves={curves}
            players={players}
            step={step}
            marked={costliest}
            onStep={(to) => onMove({ step: to, show: "review" })}
          />
          <Figures figures={figures} />
          <h3>{t.costliest}</h3>
          {costliest.length === 0 && <p>{t.flawless}</p>}
          {costliest
            .flatMap((number) => review.turns[number - 1] ?? [])
            .map((turn) => (
              <div key={turn.turn} className="costly">
                <CostlyTurn replay={replay} turn={turn} onClick={() => onVisit({ step: turn.step, show: "best" })} />
                <Link href={`/retry/${id}/${turn.step}`} className="button quiet">
                  <RotateCcw /> {t.retry}
                </Link>
              </div>
            ))}
        </section>
        <section className="column">
          <h3>{t.turns}</h3>
          <TurnList replay={replay} players={players} review={review} only={seat} onGo={onVisit} />
          <p className="muted">{t.method}</p>
          {luckKnown && <p className="muted">{t.luckNote}</p>}
        </section>
      </div>
    </>
  );
}

/** The review: its progress while it is made, and then what it found. */
export function ReviewDialog(props: Props) {
  const t = useStrings(replayStrings);
  const { load, step, onMove } = props;
  const { status, done = 0, total = 0, review } = load.value ?? {};
  const running = status === "running" && total > 0;

  function content() {
    if (review) return <Findings {...props} review={review} />;
    if (load.error) return <Waiting {...load} />;
    return (
      <label className="review-progress">
        {running ? t.running(done, total) : t.queued}
        <progress max={total || 1} value={running ? done : 0} />
      </label>
    );
  }
  return (
    <Dialog title={t.review} wide={!!review} inAddress onClose={() => onMove({ step })}>
      <div className="column" aria-live={review ? "off" : "polite"}>
        {content()}
      </div>
    </Dialog>
  );
}
