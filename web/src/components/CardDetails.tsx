import { TrianglesCenterlineDashedVertical, RotateCw } from "lucide-react";
import { useState } from "react";
import { useCardText } from "../i18n/cards";
import { defineStrings, useStrings } from "../i18n/strings";
import { cardInfo } from "../state/catalog";
import { Card } from "./Card";

const strings = defineStrings({
  en: { rotate: "Rotate", mirror: "Mirror" },
  ko: { rotate: "돌려 보기", mirror: "뒤집어 보기" },
});

/** A card, large, with its habitat and points in words and buttons that turn the habitat and mirror it. */
export function CardDetails({ id, placed }: { id: string; placed?: number }) {
  const [t, card] = [useStrings(strings), cardInfo(id)];
  const text = useCardText(card);
  const [turn, setTurn] = useState(0);
  const [mirror, setMirror] = useState(false);
  return (
    <div className="card-details">
      <Card id={id} placed={placed} turn={turn} mirror={mirror} />
      <div className="column">
        <p>{text.habitat}</p>
        <p>{text.scores}</p>
        <div className="card-poses">
          <button type="button" className="button" data-repeats onClick={() => setTurn(turn + 1)}>
            <RotateCw /> {t.rotate}
          </button>
          {card.mirrored && (
            <button
              type="button"
              className="button"
              data-repeats
              aria-pressed={mirror}
              onClick={() => setMirror(!mirror)}
            >
              <TrianglesCenterlineDashedVertical /> {t.mirror}
            </button>
          )}
        </div>
      </div>
    </div>
  );
}
