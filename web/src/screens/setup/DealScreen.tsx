import { useState } from "react";
import { get } from "../../transport";
import type { Scene } from "../../api/types";
import { Page } from "../../components/Page";
import { ShareLink } from "../../components/ShareLink";
import { Waiting } from "../../components/Waiting";
import { useStrings } from "../../i18n/strings";
import { words } from "../../i18n/words";
import { mySeat } from "../../state/games";
import { useLoad } from "../../state/useLoad";
import { botSeat, Seats } from "./Seats";
import { SetupForm } from "./SetupForm";
import { setupStrings } from "./strings";

function DealForm({ id, scene }: { id: string; scene: Scene }) {
  const [t, w] = [useStrings(setupStrings), useStrings(words)];
  const [seats, setSeats] = useState(() =>
    scene.boards.map((_, seat) => ({ ...botSeat("normal"), ...(seat === (scene.to_move ?? 0) && mySeat()) })),
  );
  const facts = [w.side[scene.side], w.scoring[scene.scoring], scene.spirits && w.spirits, w.round(scene.round)];
  return (
    <SetupForm
      seats={seats}
      game={{ source: { game: id, step: scene.step } }}
      people={
        <>
          <p>{scene.step > 0 ? t.playOnNote : t.sameDealNote}</p>
          <Seats seats={seats} onChange={(seat, plan) => setSeats(seats.with(seat, plan))} />
        </>
      }
      rules={
        <>
          <h2>{facts.filter(Boolean).join(" · ")}</h2>
          <ShareLink path={location.pathname} label={t.sameDeal} />
        </>
      }
    />
  );
}

/** A new game on a finished game's deal: from its start, or from one of its positions. */
export function DealScreen({ id, step }: { id: string; step: number }) {
  const t = useStrings(setupStrings);
  const scene = useLoad(`${id} ${step}`, () => get<Scene>(`/games/${id}/replay/${step}`));
  return (
    <Page title={step > 0 ? t.playOn : t.sameDeal} wide>
      {scene.value && scene.fresh ? <DealForm id={id} scene={scene.value} /> : <Waiting {...scene} />}
    </Page>
  );
}
