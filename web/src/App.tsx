import { useEffect } from "react";
import { Route, Switch, useLocation } from "wouter";
import { Notice } from "./components/Notice";
import { Waiting } from "./components/Waiting";
import { DailyScreen } from "./screens/daily/DailyScreen";
import { Crashed, NotFound } from "./screens/Failures";
import { GalleryScreen } from "./screens/gallery/GalleryScreen";
import { GameScreen } from "./screens/game/GameScreen";
import { GuideScreen } from "./screens/guide/GuideScreen";
import { HistoryScreen } from "./screens/history/HistoryScreen";
import { HomeScreen } from "./screens/home/HomeScreen";
import { MineScreen } from "./screens/mine/MineScreen";
import { AdviceScreen } from "./screens/pad/AdviceScreen";
import { PadScreen } from "./screens/pad/PadScreen";
import { PuzzleScreen } from "./screens/practice/PuzzleScreen";
import { RetryScreen } from "./screens/practice/RetryScreen";
import { ReplayScreen } from "./screens/replay/ReplayScreen";
import { DealScreen } from "./screens/setup/DealScreen";
import { SetupScreen } from "./screens/setup/SetupScreen";
import { TutorialScreen } from "./screens/tutorial/TutorialScreen";
import { loadCatalog } from "./state/catalog";
import { openKeyring } from "./state/keyring";
import { useLoad } from "./state/useLoad";

/** Every screen is in the one script, so a page that is open keeps working while its server restarts or is upgraded. */
export function App() {
  const catalog = useLoad("catalog", loadCatalog);
  // A seat that only the keyring remembers must be back before a game is drawn. Without it, the page still works.
  const keyring = useLoad("keyring", openKeyring);
  const screen = useLocation()[0].split("/").slice(0, 3).join("/");
  useEffect(() => void window.scrollTo(0, 0), [screen]);
  if (!catalog.value || !(keyring.fresh || keyring.error))
    return <Waiting error={catalog.error} reload={catalog.reload} />;
  return (
    <>
      <Crashed key={screen}>
        <Switch>
          <Route path="/" component={HomeScreen} />
          <Route path="/new" component={SetupScreen} />
          <Route path="/deal/:id/:step?">{({ id, step }) => <DealScreen id={id} step={Number(step ?? 0)} />}</Route>
          <Route path="/game/:id">{({ id }) => <GameScreen id={id} />}</Route>
          <Route path="/replay/:id/:step?">{({ id, step }) => <ReplayScreen id={id} step={step} />}</Route>
          <Route path="/retry/:id/:step">
            {({ id, step }) => <RetryScreen key={step} id={id} step={Number(step)} />}
          </Route>
          <Route path="/daily" component={DailyScreen} />
          <Route path="/puzzle" component={PuzzleScreen} />
          <Route path="/history" component={HistoryScreen} />
          <Route path="/mine" component={MineScreen} />
          <Route path="/tutorial" component={TutorialScreen} />
          <Route path="/rules" component={GuideScreen} />
          <Route path="/cards" component={GalleryScreen} />
          <Route path="/pad" component={PadScreen} />
          <Route path="/pad/advice" component={AdviceScreen} />
          <Route component={NotFound} />
        </Switch>
      </Crashed>
      <Notice />
    </>
  );
}
