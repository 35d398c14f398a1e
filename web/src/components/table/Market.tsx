import clsx from "clsx";
import { useState } from "react";
import type { Scene } from "../../api/types";
import { StackIcon } from "../../art/Stack";
import { useStrings } from "../../i18n/strings";
import { words } from "../../i18n/words";
import { CardButton } from "../Card";
import { Dialog } from "../Dialog";
import { BagContents } from "./BagContents";
import { tableStrings } from "./strings";
import { useCardPress } from "./useCardPress";
import type { Turn } from "./useTurn";
import "./Market.css";

interface Props {
  scene: Scene;
  turn: Turn;
}

/** Where no hand is drawn, as in a replay, `withHand` leaves the tokens still to be placed on their pile. */
export function Piles({ scene, turn, withHand }: Props & { withHand: boolean }) {
  const [t, w] = [useStrings(tableStrings), useStrings(words)];
  const [bagOpen, setBagOpen] = useState(false);
  const wanted = !!turn.choices && !scene.pile_taken && !scene.choosing_spirit;
  const inHand = withHand && scene.hand.length > 0 ? scene.pile_taken - 1 : undefined;
  const piles = scene.piles.map((pile, index) => (index === inHand ? scene.hand : pile));
  return (
    <>
      <section className={clsx("piles", wanted && "wanted")} aria-label={t.piles} data-spot="piles">
        {piles.map((pile, index) => (
          <button
            key={index}
            type="button"
            className={clsx("pile", index === inHand && "in-hand")}
            data-spot={`pile:${index + 1}`}
            aria-label={t.pile(index + 1, pile.map((color) => w.color[color]).join(", "))}
            aria-disabled={!wanted}
            onClick={() => pile.length > 0 && turn.takePile(index + 1)}
          >
            {pile.map((color, place) => (
              <StackIcon key={`${place}${color}`} tokens={[color]} />
            ))}
          </button>
        ))}
        <button
          type="button"
          className="bag"
          aria-label={t.bagLeft(scene.bag)}
          title={t.bagLeft(scene.bag)}
          data-spot="bag"
          onClick={() => setBagOpen(true)}
        >
          <svg viewBox="0 0 48 50">
            <path d="M15 3q4 3 9 0 5 3 9 0l-3 10H18Z" fill="#9c7b4c" />
            <path d="M18 12h12q15 11 15 25 0 11-21 11T3 37q0-14 15-25Z" fill="#7d5f35" />
            <path d="M16 13h16" stroke="#f0cf7a" strokeWidth="3" strokeLinecap="round" />
            <text x="24" y="39" textAnchor="middle" fontSize="17" fontWeight="700" fill="#fff">
              {scene.bag}
            </text>
          </svg>
        </button>
      </section>
      {bagOpen && (
        <Dialog title={t.bagLeft(scene.bag)} onClose={() => setBagOpen(false)}>
          <BagContents scene={scene} />
        </Dialog>
      )}
    </>
  );
}

interface RowProps extends Props {
  onInspect(card: string): void;
  /** The mouse moves over a card, or has left it. */
  onPoint(card?: string): void;
}

export function Row({ scene, turn, onInspect, onPoint }: RowProps) {
  const t = useStrings(tableStrings);
  const press = useCardPress(onInspect);
  const verb = turn.discarding ? t.discard : turn.mayTakeCard ? t.take : undefined;
  return (
    <section
      className={clsx("card-row", verb && "wanted", turn.discarding && "discarding")}
      aria-label={t.row}
      data-spot="row"
    >
      {scene.row.map((card, index) =>
        card ? (
          <CardButton
            key={card}
            id={card}
            verb={verb}
            data-spot={`row:${card}`}
            {...press(card, verb ? turn.chooseCard : undefined)}
            onPointerMove={(event) => event.pointerType === "mouse" && onPoint(card)}
            onPointerLeave={() => onPoint()}
          />
        ) : (
          <span key={index} className="card-slot card-gap" />
        ),
      )}
      <p className="deck muted">{t.deckLeft(scene.deck)}</p>
    </section>
  );
}
