import clsx from "clsx";
import type { ComponentProps, CSSProperties } from "react";
import type { CardInfo } from "../api/types";
import { animalUrl } from "../art/animals";
import { Habitat } from "../art/Habitat";
import { GROUND, TOKEN } from "../art/palette";
import { StackIcon } from "../art/Stack";
import { spiritRanges, useCardText } from "../i18n/cards";
import { defineStrings, useStrings } from "../i18n/strings";
import { words } from "../i18n/words";
import { cardInfo, stacksOf } from "../state/catalog";
import "./Card.css";

const strings = defineStrings({
  en: { placed: (placed: number, cubes: number) => `Cubes placed: ${placed} of ${cubes}.` },
  ko: { placed: (placed, cubes) => `큐브 ${cubes}개 중 ${placed}개를 놓았어요.` },
});

interface FaceProps {
  id: string;
  /** Cubes placed so far, for a card that someone holds. */
  placed?: number;
  /** Sixths of a circle to turn the habitat by. */
  turn?: number;
}

function Ladder({ card, placed }: { card: CardInfo; placed?: number }) {
  const state = (rung: number) =>
    placed === undefined ? undefined : rung > placed ? "waiting" : rung === placed ? "reached" : "passed";
  return (
    <span className="card-ladder">
      {card.points.map((points, index) => (
        <span key={index} className={state(index + 1)}>
          {points}
        </span>
      ))}
      {card.spirit?.landscape && <StackIcon tokens={stacksOf(card.spirit.landscape)[0] ?? []} />}
      {card.spirit &&
        spiritRanges(card.spirit).map(({ from, to, points }) => (
          <span key={from} className={state(1)}>
            <small>{to === null ? `${from}+` : to > from ? `${from}–${to}` : from}:</small>
            {points}
          </span>
        ))}
    </span>
  );
}

function Face({ id, placed, turn }: FaceProps) {
  const card = cardInfo(id);
  const colors = { "--stripe": TOKEN[card.color].top, "--wash": GROUND[card.color] } as CSSProperties;
  return (
    <span className={clsx("card-face", card.spirit && "card-spirit")} style={colors} aria-hidden>
      <span className="card-head">
        <img src={animalUrl(id)} alt="" draggable={false} />
        <span className="card-name">{useStrings(words).card(id)}</span>
      </span>
      <span className="card-habitat">
        <Habitat card={card} turn={turn} />
      </span>
      <Ladder card={card} placed={placed} />
    </span>
  );
}

function useLabel(id: string, placed?: number) {
  const [t, w, card] = [useStrings(strings), useStrings(words), cardInfo(id)];
  const text = useCardText(card);
  return `${w.card(id)}. ${placed === undefined ? "" : t.placed(placed, card.cubes)} ${text.habitat} ${text.scores}`;
}

/** A card. It fills its parent's width, at 5:7 unless CSS gives `.card` a height. */
export function Card(face: FaceProps) {
  return (
    <span className="card" role="img" aria-label={useLabel(face.id, face.placed)}>
      <Face {...face} />
    </span>
  );
}

type ButtonProps = FaceProps & Omit<ComponentProps<"button">, "id"> & { verb?: string };

/** A card to press. `verb` tells a screen reader what pressing does. */
export function CardButton({ id, placed, turn, verb, className, ...button }: ButtonProps) {
  const label = useLabel(id, placed);
  return (
    <button type="button" className={clsx("card", className)} {...button}>
      <span className="visually-hidden">{verb ? `${verb}: ${label}` : label}</span>
      <Face id={id} placed={placed} turn={turn} />
    </button>
  );
}
