import { Play } from "lucide-react";
import { Link, useLocation } from "wouter";
import { GameList } from "../../components/GameList";
import { Page } from "../../components/Page";
import { Waiting } from "../../components/Waiting";
import { defineStrings, useStrings } from "../../i18n/strings";
import { myGames, mySeat, startGame } from "../../state/games";
import { ownResults } from "../../state/results";
import { useLanguage } from "../../state/settings";
import { today, useToday } from "../../state/today";
import { useLoad } from "../../state/useLoad";
import { useTask } from "../../state/useTask";
import { DailyResult } from "./DailyResult";

const strings = defineStrings({
  en: {
    title: "Daily deal",
    about:
      "One solo deal a day, the same for everyone: side A, with spirits, on the guide table. Can you beat the master bot?",
    play: "Play today’s deal",
    again: "Try it again",
    resume: "Go on with your game",
    earlier: "Your daily games",
  },
  ko: {
    title: "오늘의 도전",
    about:
      "하루에 한 판, 모두가 같은 토큰과 카드로 하는 1인 게임이에요. A면에 정령을 넣고 가이드 점수표를 써요. 달인 봇을 이길 수 있을까요?",
    play: "도전하기",
    again: "다시 도전하기",
    resume: "이어서 하기",
    earlier: "지금까지의 도전",
  },
});

export function DailyScreen() {
  const t = useStrings(strings);
  const language = useLanguage();
  const [, navigate] = useLocation();
  const date = useToday();
  const { busy, run } = useTask();
  const games = useLoad("games", myGames);
  const dailies = games.value?.filter((game) => game.daily) ?? [];
  const todays = dailies.filter((game) => game.daily === date);
  const unfinished = todays.find((game) => game.status !== "over");
  const [best] = ownResults(todays)
    .map((game) => ({ total: game.totals[0] ?? 0, suns: game.suns ?? 0 }))
    .sort((a, b) => b.total - a.total);
  const start = async () => navigate(await startGame({ daily: today(), seats: [mySeat()] }));

  return (
    <Page title={t.title}>
      <section className="panel">
        <h2>{new Date(`${date}T12:00`).toLocaleDateString(language, { dateStyle: "full" })}</h2>
        <p>{t.about}</p>
        <DailyResult key={date} date={date} mine={best} />
        {unfinished ? (
          <Link href={`/game/${unfinished.id}`} className="button primary large">
            {t.resume}
          </Link>
        ) : (
          <button type="button" className="button primary large" aria-disabled={busy} onClick={() => run(start)}>
            <Play fill="currentColor" /> {best ? t.again : t.play}
          </button>
        )}
      </section>
      {!!games.error && <Waiting {...games} />}
      {dailies.length > 0 && (
        <section className="column">
          <h2>{t.earlier}</h2>
          <GameList games={dailies} />
        </section>
      )}
    </Page>
  );
}
