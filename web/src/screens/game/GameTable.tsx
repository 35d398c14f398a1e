import { BookOpen, Trophy, Users } from "lucide-react";
import { useEffect, useState } from "react";
import type { MenuEntry } from "../../components/table/Menu";
import { Table } from "../../components/table/Table";
import { useTitle } from "../../components/useTitle";
import { usePlayers } from "../../i18n/players";
import { useStrings } from "../../i18n/strings";
import { words } from "../../i18n/words";
import { playSound } from "../../state/sound";
import { useTask } from "../../state/useTask";
import { Guide } from "../guide/Guide";
import { Links } from "./Links";
import { RematchButton, Results } from "./Results";
import { SeatList, TableFacts } from "./SeatList";
import { gameStrings } from "./strings";
import { useAbsences } from "./useAbsences";
import type { Game } from "./useGame";
import { useHint } from "./useHint";
import { useRematch } from "./useRematch";

/** Say in the tab's title, and by a sound, that it is the reader's turn. */
function useTurnSignal({ view, late }: Game) {
  const t = useStrings(gameStrings);
  const mine = view.choices ? view.to_move : null;
  useTitle(late ? t.unsentTitle : mine === null ? t.game : t.yourTurn);
  useEffect(() => {
    if (view.is_over) playSound("over");
    else if (mine !== null) playSound("turn");
  }, [mine, view.is_over]);
}

/** A game that has begun. */
export function GameTable({ game }: { game: Game }) {
  const [t, w] = [useStrings(gameStrings), useStrings(words)];
  const { view } = game;
  const players = usePlayers(view.seats).map((player, seat) => ({
    ...player,
    away: !view.is_over && !player.bot && !view.yours.includes(seat) && !view.seats[seat]?.connected,
  }));
  const [resultsClosed, setResultsClosed] = useState(false);
  const { run } = useTask();
  const hint = useHint(game, players);
  const rematch = useRematch(game);
  const absences = useAbsences(game);
  useTurnSignal(game);

  const seatButton = (text: string, seat: number, bot: object | false) => (
    <button type="button" className="button primary fill" onClick={() => run(() => game.setBot(seat, bot))}>
      {text}
    </button>
  );

  /** What the bottom of the table offers when there is something more pressing than the hand. */
  function footer() {
    const mover = view.to_move ?? -1;
    const left = view.yours.find((seat) => view.seats[seat]?.stand_in);
    if (view.is_over) {
      const results = (
        <button type="button" className="button fill" onClick={() => setResultsClosed(false)}>
          <Trophy /> {t.results}
        </button>
      );
      return {
        controls: (
          <>
            {results}
            <RematchButton view={view} onRematch={rematch} />
          </>
        ),
      };
    }
    if (left !== undefined && !view.choices)
      return { prompt: t.standIn, controls: seatButton(t.takeBack, left, false) };
    if (absences[mover] === 0 && players[mover]) {
      return { prompt: t.absent(players[mover]), controls: seatButton(t.replace, mover, {}) };
    }
    return view.yours.length > 0 ? hint : {};
  }

  const menu: MenuEntry[] = [
    {
      icon: BookOpen,
      label: w.rules,
      wide: true,
      pinned: true,
      content: () => <Guide side={view.side} scoring={view.scoring} />,
    },
    {
      icon: Users,
      label: t.table,
      content: () => (
        <>
          <SeatList game={game} />
          <TableFacts game={game} />
          <Links game={game} />
        </>
      ),
    },
  ];
  const notes = [view.yours.length === 0 && t.watching, view.hints && t.hintsOn, view.seeded && t.seeded];

  return (
    <>
      <Table
        scene={view}
        players={players}
        home={view.seat}
        shared={view.yours.length > 1}
        notes={notes.filter((note) => note !== false)}
        onAction={view.yours.length > 0 ? game.play : undefined}
        menu={menu}
        {...footer()}
      />
      {view.is_over && !resultsClosed && (
        <Results view={view} players={players} onRematch={rematch} onClose={() => setResultsClosed(true)} />
      )}
    </>
  );
}
