import { GameList, isMyWin } from "../../components/GameList";
import { Page } from "../../components/Page";
import { Waiting } from "../../components/Waiting";
import { defineStrings, useStrings } from "../../i18n/strings";
import { myGames, useGames, type Summary } from "../../state/games";
import { useLoad } from "../../state/useLoad";
import { Figures } from "../../components/Figures";

const strings = defineStrings({
  en: {
    title: "My results",
    none: "The games that you finish in this browser will be listed here.",
    putAway: "Unfinished games put away",
    games: "Games",
    wins: "Wins",
    best: "Best score",
    mean: "Average",
  },
  ko: {
    title: "내 전적",
    none: "이 브라우저에서 끝낸 게임이 여기에 쌓여요.",
    putAway: "보관한 게임",
    games: "게임",
    wins: "승리",
    best: "최고 점수",
    mean: "평균 점수",
  },
});

function Results({ games }: { games: Summary[] }) {
  const t = useStrings(strings);
  if (games.length === 0) return <p className="panel">{t.none}</p>;
  // Around one screen, no seat is more one's own than another.
  const totals = games.flatMap(({ yours, totals }) => (yours.length === 1 ? (totals[yours[0] ?? 0] ?? []) : []));
  const mean = Math.round(totals.reduce((sum, total) => sum + total, 0) / totals.length);
  return (
    <>
      <Figures
        figures={[
          [t.games, games.length],
          [t.wins, games.filter(isMyWin).length],
          [t.best, totals.length > 0 ? Math.max(...totals) : "–"],
          [t.mean, totals.length > 0 ? mean : "–"],
        ]}
      />
      <GameList games={games} />
    </>
  );
}

export function HistoryScreen() {
  const t = useStrings(strings);
  const games = useLoad("games", myGames);
  const away = useGames((held) => held.putAway);
  const kept = games.value?.filter((game) => game.status !== "over" && away.includes(game.id)) ?? [];
  return (
    <Page title={t.title}>
      {games.value ? <Results games={games.value.filter((game) => game.status === "over")} /> : <Waiting {...games} />}
      {kept.length > 0 && (
        <section className="column">
          <h2>{t.putAway}</h2>
          <GameList games={kept} />
        </section>
      )}
    </Page>
  );
}
