import { useEffect, useRef } from "react";
import { Grade, isSound } from "../../components/Grade";
import { TurnSteps } from "../../components/table/Log";
import { seatColor } from "../../components/table/PlayerTabs";
import type { Player } from "../../i18n/players";
import { signed, useStrings } from "../../i18n/strings";
import { words } from "../../i18n/words";
import { replayStrings } from "./strings";
import { roundOf, type Replay, type Review } from "./timeline";
import type { Place } from "./usePlace";

/** Smaller swings of luck, in points, are left unsaid. */
const NOTABLE_LUCK = 3;

interface Props {
  replay: Replay;
  players: Player[];
  review?: Review;
  /** List this seat's turns alone. */
  only?: number;
  current?: number;
  onGo(place: Place): void;
}

/** The turns in order. Each leads to its end or, where the review found a better one, to the two side by side. */
export function TurnList({ replay, players, review, only, current, onGo }: Props) {
  const [t, w] = [useStrings(replayStrings), useStrings(words)];
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => {
    list.current?.querySelector('[aria-current="true"]')?.scrollIntoView({ block: "nearest" });
  }, [current]);
  return (
    <ol ref={list} className="turn-list">
      {replay.turns.map(({ seat, step, end }, index) => {
        const judged = review?.turns[index];
        const luck = Math.round(judged?.luck ?? 0);
        return (
          (only ?? seat) === seat && (
            <li key={step} style={seatColor(seat)}>
              <button
                type="button"
                aria-current={index === current}
                onClick={() => onGo(judged && !isSound(judged) ? { step, show: "best" } : { step: end })}
              >
                <span className="turn-heading">
                  <b>{w.round(roundOf(replay, index))}</b>
                  {only === undefined && <b className="player-name">{players[seat]?.name}</b>}
                  {Math.abs(luck) >= NOTABLE_LUCK && <span className="muted">{`${t.luck} ${signed(luck)}`}</span>}
                </span>
                <TurnSteps actions={replay.actions.slice(step, end)} />
                {judged && <Grade {...judged} />}
              </button>
            </li>
          )
        );
      })}
    </ol>
  );
}
