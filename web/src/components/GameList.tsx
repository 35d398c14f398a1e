import clsx from "clsx";
import { Archive, ArchiveRestore } from "lucide-react";
import { Link } from "wouter";
import { politely, usePlayers, type Player } from "../i18n/players";
import { defineStrings, useStrings } from "../i18n/strings";
import { words } from "../i18n/words";
import { isMyMove, putAway, useGames, type Summary } from "../state/games";
import { useLanguage } from "../state/settings";
import "./GameList.css";

const strings = defineStrings({
  en: {
    yourTurn: "Your turn",
    turnOf: (player: Player) => `${player.name}’s turn`,
    waiting: "Waiting for players",
    putAway: "Put away, under My results",
    bringBack: "Bring back to the home page",
    won: "Won",
    shared: "Shared win",
    finished: "Finished",
    daily: (date: string) => `Daily deal ${date}`,
  },
  ko: {
    yourTurn: "내 차례",
    turnOf: (player) => `${politely(player)} 차례`,
    waiting: "친구를 기다리는 중",
    putAway: "내 전적에 보관하기",
    bringBack: "홈으로 꺼내기",
    won: "승리",
    shared: "공동 승리",
    finished: "끝남",
    daily: (date) => `오늘의 도전 ${date}`,
  },
});

/** Whether the one seat of this browser won against others. */
export const isMyWin = ({ seats, yours, winners }: Summary) =>
  seats.length > 1 && yours.length === 1 && yours.every((seat) => winners.includes(seat));

function Entry({ game }: { game: Summary }) {
  const [t, w] = [useStrings(strings), useStrings(words)];
  const language = useLanguage();
  const players = usePlayers(game.seats);
  const mover = players[game.to_move ?? -1];

  function status() {
    if (game.status === "waiting") return t.waiting;
    if (game.status === "playing" && mover) return isMyMove(game) ? t.yourTurn : t.turnOf(mover);
    if (game.suns !== null) return w.suns(game.suns);
    return isMyWin(game) ? (game.winners.length > 1 ? t.shared : t.won) : t.finished;
  }

  const facts = [
    game.daily
      ? t.daily(game.daily)
      : new Date(game.updated * 1000).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" }),
    w.side[game.side],
    w.scoring[game.scoring],
    game.spirits && w.spirits,
    game.status === "playing" && w.round(game.round),
  ];
  return (
    <Link href={`/game/${game.id}`} className="game-entry">
      <span>
        {players.map(({ name }, seat) => (
          <span key={seat} className="game-entry-player">
            <bdi>{name}</bdi> <b>{game.status !== "waiting" && game.totals[seat]}</b>
          </span>
        ))}
      </span>
      <span className={clsx("badge", (isMyMove(game) || isMyWin(game)) && "badge-strong")}>{status()}</span>
      <span className="muted">{facts.filter(Boolean).join(" · ")}</span>
    </Link>
  );
}

export function GameList({ games }: { games: Summary[] }) {
  const t = useStrings(strings);
  const away = useGames((held) => held.putAway);
  return (
    <ul className="game-list">
      {games.map((game) => {
        const isAway = away.includes(game.id);
        const label = isAway ? t.bringBack : t.putAway;
        return (
          <li key={game.id}>
            <Entry game={game} />
            {game.status !== "over" && (
              <button
                type="button"
                className="icon-button"
                aria-label={label}
                title={label}
                onClick={() => putAway(game.id, !isAway)}
              >
                {isAway ? <ArchiveRestore /> : <Archive />}
              </button>
            )}
          </li>
        );
      })}
    </ul>
  );
}
