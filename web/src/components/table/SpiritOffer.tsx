import { Eye, Sparkles } from "lucide-react";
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
  /** Others share this screen, and the player has not asked to look yet. */
  covered: boolean;
  onUncover(): void;
  onKeep(card: string): void;
}

/** The two spirits stand where the still empty board is, so that piles and cards stay in sight. */
export function SpiritOffer({ offer, player, covered, onUncover, onKeep }: Props) {
  const t = useStrings(tableStrings);
  if (covered) {
    return (
      <div className="spirit-cover">
        <Sparkles />
        <p>{t.spiritsCovered(player)}</p>
        <button type="button" className="button primary" onClick={onUncover}>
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
