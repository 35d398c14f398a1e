import { useEffect, type ReactNode } from "react";
import { Route, Router, Switch } from "wouter";
import type { Edition } from "../../src/screens/edition";
import { keepKeys, keysOf } from "../../src/state/games";
import { MessageScreen, TrustNote } from "./MessageScreen";
import { inFragment } from "./router";
import { SendTurn } from "./SendTurn";
import { StatusBar } from "./StatusBar";
import { allMatches } from "./storage";
import { ThisDevice } from "./ThisDevice";
import { server } from "./workers";
import "./site.css";

/** The page lists the games whose keys it holds. They are stored with each game too, and can't be lost apart from it. */
async function recoverKeys() {
  for (const { id, keys } of await allMatches()) if (keys.length > keysOf(id).length) keepKeys(id, keys);
}

function Frame({ children }: { children: ReactNode }) {
  useEffect(() => {
    void recoverKeys();
    void server();
  }, []);
  return (
    <Router {...inFragment}>
      <StatusBar />
      <Switch>
        <Route path="/m/:code?">{({ code = "" }) => <MessageScreen key={code} code={code} />}</Route>
        <Route>{children}</Route>
      </Switch>
    </Router>
  );
}

export const edition: Edition = { Frame, HomeNotes: ThisDevice, TrustNote, SendTurn };
