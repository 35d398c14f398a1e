import { useState } from "react";
import type { Seat } from "../../api/types";
import { LevelSelect, type Level } from "../../components/LevelSelect";
import { seatColor } from "../../components/table/PlayerTabs";
import { usePlayers } from "../../i18n/players";
import { useStrings } from "../../i18n/strings";
import { words } from "../../i18n/words";
import { useLanguage } from "../../state/settings";
import { useTask } from "../../state/useTask";
import { gameStrings } from "./strings";
import { useAbsences } from "./useAbsences";
import type { Game } from "./useGame";

const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;

function fromNow(seconds: number, language: string): string {
  const [unit, size] = UNITS.find(([, size]) => seconds >= size) ?? ["second", 1];
  return new Intl.RelativeTimeFormat(language).format(Math.round(seconds / size), unit);
}

/** Who sits where and who is connected, with what the reader may do about each seat. */
export function SeatList({ game }: { game: Game }) {
  const t = useStrings(gameStrings);
  const language = useLanguage();
  const { view } = game;
  const players = usePlayers(view.seats);
  const absences = useAbsences(game);
  const [level, setLevel] = useState<Level>("normal");
  const { run } = useTask();

  function state({ kind, stand_in, connected }: Seat, seat: number) {
    if (kind !== "human") return null;
    if (stand_in) return t.standIn;
    const wait = absences[seat];
    return connected ? t.here : [t.away, wait && t.replaceableIn(fromNow(wait, language))].filter(Boolean).join(" · ");
  }

  function control({ kind, stand_in }: Seat, seat: number) {
    const button = (text: string, bot: Parameters<Game["setBot"]>[1]) => (
      <button type="button" className="button" onClick={() => run(() => game.setBot(seat, bot))}>
        {text}
      </button>
    );
    if (kind === "open" && view.is_host) {
      return (
        <span className="row">
          <LevelSelect label={t.botLevel} value={level} onChange={setLevel} />
          {button(t.giveToBot, { level })}
        </span>
      );
    }
    if (view.status !== "playing") return null;
    if (view.yours.includes(seat)) return stand_in ? button(t.takeBack, false) : button(t.leave, {});
    return absences[seat] === 0 && button(t.replace, {});
  }

  return (
    <ol className="seat-list">
      {view.seats.map((sitter, seat) => (
        <li key={seat}>
          <span className="seat-number" style={seatColor(seat)} aria-hidden>
            {seat + 1}
          </span>
          <p>
            <b>{players[seat]?.name}</b> {view.yours.includes(seat) && <span className="badge">{t.you}</span>}
            <span className="muted">{state(sitter, seat)}</span>
          </p>
          {control(sitter, seat)}
        </li>
      ))}
    </ol>
  );
}

/** The table's settings, which everyone sees. */
export function TableFacts({ game: { view } }: { game: Game }) {
  const [t, w] = [useStrings(gameStrings), useStrings(words)];
  const facts = [
    w.side[view.side],
    w.scoring[view.scoring],
    view.spirits && w.spirits,
    view.hints ? t.hintsOn : t.hintsOff,
    view.seeded && t.seeded,
  ];
  return (
    <ul className="table-facts">
      {facts.map(
        (fact) =>
          fact && (
            <li key={fact} className="badge">
              {fact}
            </li>
          ),
      )}
    </ul>
  );
}
