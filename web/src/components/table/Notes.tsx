import { useState } from "react";
import type { Scene } from "../../api/types";
import type { Player } from "../../i18n/players";
import { useStrings } from "../../i18n/strings";
import { Reference } from "../Reference";
import { Log } from "./Log";
import { tableStrings } from "./strings";

/** The log and the reference card, which share one panel beside the board. */
export function Notes({ scene, players }: { scene: Scene; players: Player[] }) {
  const t = useStrings(tableStrings);
  const [shown, setShown] = useState<"log" | "reference">(scene.step === 0 ? "reference" : "log");
  return (
    <div className="table-notes">
      <div>
        {(["reference", "log"] as const).map((page) => (
          <button key={page} type="button" aria-pressed={page === shown} onClick={() => setShown(page)}>
            {t[page]}
          </button>
        ))}
      </div>
      <section tabIndex={0} aria-label={t[shown]}>
        {shown === "log" ? (
          <Log scene={scene} players={players} />
        ) : (
          <Reference side={scene.side} scoring={scene.scoring} />
        )}
      </section>
    </div>
  );
}
