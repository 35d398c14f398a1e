import { RotateCw } from "lucide-react";
import { useState } from "react";
import { useCardText } from "../i18n/cards";
import { defineStrings, useStrings } from "../i18n/strings";
import { cardInfo } from "../state/catalog";
import { Card } from "./Card";

const strings = defineStrings({ en: { rotate: "Rotate" }, ko: { rotate: "돌려 보기" } });

/** A card, large, with its habitat and points in words and a button that turns the habitat. */
export function CardDetails({ id, placed }: { id: string; placed?: number }) {
  const t = useStrings(strings);
  const text = useCardText(cardInfo(id));
  const [turn, setTurn] = useState(0);
  return (
    <div className="card-details">
      <Card id={id} placed={placed} turn={turn} />
      <div className="column">
        <p>{text.habitat}</p>
        <p>{text.scores}</p>
        <button type="button" className="button" onClick={() => setTurn(turn + 1)}>
          <RotateCw /> {t.rotate}
        </button>
      </div>
    </div>
  );
}
