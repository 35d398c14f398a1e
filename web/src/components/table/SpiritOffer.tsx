import { Eye, Sparkles } from "lucide-react";
import { useState } from "react";
import { useCardText } from "../../i18n/cards";
import type { Player } from "../../i18n/players";
import { useStrings } from "../../i18n/strings";
import { cardInfo } from "../../state/catalog";
import { CardButton } from "../Card";
import { tableStrings } from "./strings";
import "./SpiritOffer.css";

function Offered({ id, onKeep }: { id: string; onKeep(): void }) {
  const t = useStrings(tableStrings);
  return (
    <div className="spirit-option">
      <CardButton id={id} verb={t.keep} data-spot={`spirit:${id}`} onClick={onKeep} />
      <p aria-hidden>{useCardText(cardInfo(id)).scores}</p>
    </div>
  );
}

interface Props {
  offer: string[];
  player: Player;
  /** Others share this screen. */
  covered?: boolean;
  onKeep(card: string): void;
}

/** The two spirits stand where the still empty board is, so that piles and cards stay in sight. */
export function SpiritOffer({ offer, player, covered, onKeep }: Props) {
  const t = useStrings(tableStrings);
  const [asked, setAsked] = useState(false);
  if (covered && !asked) {
    return (
      <div className="spirit-cover">
        <Sparkles />
        <p>{t.spiritsCovered(player)}</p>
        <button type="button" className="button primary" onClick={() => setAsked(true)}>
          <Eye /> {t.showSpirits}
        </button>
      </div>
    );
  }
  return (
    <div className="spirit-offer">
      {offer.map((id) => (
        <Offered key={id} id={id} onKeep={() => onKeep(id)} />
      ))}
    </div>
  );
}
