import { BookOpen, Calculator, FolderOpen, GraduationCap, History, PawPrint, Play, Sun, Users } from "lucide-react";
import { useState } from "react";
import { Link, useLocation } from "wouter";
import { edition } from "#edition";
import { post } from "../../transport";
import { FileButton } from "../../components/FileButton";
import { GameList } from "../../components/GameList";
import { Page } from "../../components/Page";
import { Waiting } from "../../components/Waiting";
import { useErrorText } from "../../i18n/errors";
import { defineStrings, useStrings } from "../../i18n/strings";
import { words } from "../../i18n/words";
import { gamesInBackup, restore } from "../../state/backups";
import { notify } from "../../state/notice";
import { myGames, startFirstGame, useGames } from "../../state/games";
import { useSettings } from "../../state/settings";
import { useLoad } from "../../state/useLoad";
import { useTask } from "../../state/useTask";
import { Scenery } from "./Scenery";
import "./HomeScreen.css";

const REFRESH_MS = 10_000;

const strings = defineStrings({
  en: {
    tagline: "Stack a landscape. Make it home to animals.",
    play: "Play now",
    playNote: "The recommended first game: side A, against the easy bot.",
    custom: "New game…",
    welcome: "New to Harmonies? Learn it in five minutes.",
    learn: "Start the tutorial",
    skip: "Skip",
    games: "Your games",
    more: "Learn and explore",
    tutorial: "Tutorial",
    cards: "All cards",
    pad: "Score pad for the box",
    daily: "Daily deal",
    history: "My results",
    open: "Open a game record",
    restored: (games: number, all: number) => `${games} of the ${all} games in the backup are restored.`,
    licences: "Licences",
    credit: "An unofficial fan project. Harmonies is a game by Johan Benvenuto, published by Libellud.",
  },
  ko: {
    tagline: "풍경을 쌓아 동물들의 보금자리를 만들어요.",
    play: "바로 시작",
    playNote: "첫 게임으로 추천해요. A면에서 초급 봇과 겨뤄요.",
    custom: "새 게임 만들기",
    welcome: "하모니즈가 처음인가요? 5분이면 배울 수 있어요.",
    learn: "튜토리얼 시작",
    skip: "건너뛰기",
    games: "진행 중인 게임",
    more: "배우고 둘러보기",
    tutorial: "튜토리얼",
    cards: "카드 도감",
    pad: "실물 게임 점수 기록지",
    daily: "오늘의 도전",
    history: "내 전적",
    open: "게임 기록 열기",
    restored: (games, all) => `백업의 게임 ${all}개 중 ${games}개를 불러왔어요.`,
    licences: "라이선스",
    credit: "팬이 만든 비공식 프로젝트예요. 하모니즈는 Johan Benvenuto가 디자인하고 Libellud가 펴낸 게임이에요.",
  },
});

function Welcome() {
  const t = useStrings(strings);
  const welcome = () => useSettings.setState({ welcomed: true });
  return (
    <section className="panel welcome">
      <p>{t.welcome}</p>
      <div className="row">
        <Link href="/tutorial" className="button primary" onClick={welcome}>
          <GraduationCap /> {t.learn}
        </Link>
        <button type="button" className="button quiet" onClick={welcome}>
          {t.skip}
        </button>
      </div>
    </section>
  );
}

function Resume() {
  const t = useStrings(strings);
  const held = useGames(({ keys }) => Object.keys(keys).length);
  const games = useLoad(`games ${held}`, myGames, () => REFRESH_MS);
  const away = useGames(({ putAway }) => putAway);
  const open = games.value?.filter((game) => game.status !== "over" && !away.includes(game.id)) ?? [];
  if (games.error && !games.value) return <Waiting {...games} />;
  if (open.length === 0) return null;
  return (
    <section className="column">
      <h2>{t.games}</h2>
      <GameList games={open} />
    </section>
  );
}

function Explore() {
  const [t, w] = [useStrings(strings), useStrings(words)];
  const [, navigate] = useLocation();
  const errorText = useErrorText();
  const [problem, setProblem] = useState<unknown>();
  const { run } = useTask(setProblem);
  const places = [
    ["/tutorial", GraduationCap, t.tutorial],
    ["/rules", BookOpen, w.rules],
    ["/cards", PawPrint, t.cards],
    ["/pad", Calculator, t.pad],
    ["/daily", Sun, t.daily],
    ["/history", History, t.history],
  ] as const;
  const openRecord = (file: File) =>
    run(async () => {
      const games = await gamesInBackup(file);
      if (!games) return navigate(`/replay/${(await post<{ id: string }>("/records", file)).id}`);
      const { restored, refusal } = await restore(games);
      notify(t.restored(restored, games.length));
      setProblem(refusal);
    });
  return (
    <nav className="column" aria-label={t.more}>
      <div className="places">
        {places.map(([path, Icon, name]) => (
          <Link key={path} href={path} className="place">
            <Icon /> {name}
          </Link>
        ))}
        <FileButton className="place" onFile={openRecord}>
          <FolderOpen /> {t.open}
        </FileButton>
      </div>
      <p className="problem" role="alert">
        {problem !== undefined && errorText(problem)}
      </p>
    </nav>
  );
}

export function HomeScreen() {
  const [t, w] = [useStrings(strings), useStrings(words)];
  const [, navigate] = useLocation();
  const welcomed = useSettings((settings) => settings.welcomed);
  const { busy, run } = useTask();
  return (
    <Page wide className="home">
      <section className="hero">
        <Scenery />
        <div className="column">
          <h1>{w.title}</h1>
          <p className="tagline">{t.tagline}</p>
          <div className="row">
            <button
              type="button"
              className="button primary large"
              aria-disabled={busy}
              onClick={() => run(async () => navigate(await startFirstGame()))}
            >
              <Play fill="currentColor" /> {t.play}
            </button>
            <Link href="/new" className="button large">
              <Users /> {t.custom}
            </Link>
          </div>
          <p className="muted">{t.playNote}</p>
        </div>
      </section>
      {!welcomed && <Welcome />}
      <Resume />
      <Explore />
      {edition.HomeNotes && <edition.HomeNotes />}
      <p className="muted credit">
        {t.credit} <a href={`${import.meta.env.BASE_URL}assets/licences.txt`}>{t.licences}</a>
      </p>
    </Page>
  );
}
