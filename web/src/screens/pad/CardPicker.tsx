import { X } from "lucide-react";
import { useState, type CSSProperties } from "react";
import type { CardInfo } from "../../api/types";
import { animalUrl } from "../../art/animals";
import { TOKEN } from "../../art/palette";
import type { Player } from "../../i18n/players";
import { useStrings } from "../../i18n/strings";
import { words } from "../../i18n/words";
import { CardFilter } from "../../components/CardFilter";
import { findCards, NO_FILTER } from "../../state/findCards";
import { removeCard, setCubes, shownEntry, type Pad } from "./pad";
import { padStrings } from "./strings";
import "./CardPicker.css";

interface RowProps {
  card: CardInfo;
  placed?: number;
  /** Another player who has chosen this card; the box has only one of each. */
  holder?: Player;
}

/** A card's whole ladder as buttons, so that one tap says both which card and how many cubes. */
function CardRow({ card, placed, holder }: RowProps) {
  const [t, w] = [useStrings(padStrings), useStrings(words)];
  const name = w.card(card.id);
  const rungs = card.spirit
    ? [t.cubeNotPlaced, t.cubePlaced].map((text, cubes) => ({ cubes, label: `${name}, ${text}`, face: text }))
    : card.points.map((points, below) => ({
        cubes: below + 1,
        label: t.rung(name, below + 1, points),
        face: (
          <>
            <b>{below + 1}</b> <small>{t.shortPoints(points)}</small>
          </>
        ),
      }));
  return (
    <li className="pad-card" style={{ "--stripe": TOKEN[card.color].top } as CSSProperties} data-card={card.id}>
      <img src={animalUrl(card.id)} alt="" loading="lazy" />
      <span className="pad-card-name">
        {name}
        {holder && <small className="muted">{t.alsoHeld(holder.name)}</small>}
      </span>
      {rungs.map(({ cubes, label, face }) => (
        <button
          key={cubes}
          type="button"
          aria-pressed={cubes === placed}
          data-cubes={cubes}
          onClick={() => (cubes === placed ? removeCard(card.id) : setCubes(card.id, cubes))}
        >
          <span aria-hidden>{face}</span>
          <span className="visually-hidden">{label}</span>
        </button>
      ))}
    </li>
  );
}

export function CardPicker({ pad, players }: { pad: Pad; players: Player[] }) {
  const [t, w] = [useStrings(padStrings), useStrings(words)];
  const [filter, setFilter] = useState(NO_FILTER);
  const { cards } = shownEntry(pad);
  const found = findCards(filter);
  const holder = (id: string) =>
    players.find((_, seat) => seat !== pad.seat && pad.entries[seat]?.cards[id] !== undefined);
  const rows = (shown: CardInfo[]) => (
    <ul>
      {shown.map((card) => (
        <CardRow key={card.id} card={card} placed={cards[card.id]} holder={holder(card.id)} />
      ))}
    </ul>
  );
  const spirits = found.filter((card) => card.spirit);
  return (
    <section className="pad-cards" aria-label={t.step.cards}>
      <div className="pad-card-list">
        <CardFilter filter={filter} onChange={setFilter} />
        {rows(found.filter((card) => !card.spirit))}
        {spirits.length > 0 && <h2>{w.spirits}</h2>}
        {rows(spirits)}
      </div>
      <div className="pad-held" role="group" aria-label={t.held}>
        {Object.keys(cards).length === 0 && <p className="muted">{t.cardsHelp}</p>}
        {Object.entries(cards).map(([id, cubes]) => (
          <button key={id} type="button" title={t.removeCard(w.card(id))} onClick={() => removeCard(id)}>
            <img src={animalUrl(id)} alt={t.removeCard(w.card(id))} />
            <b aria-hidden>{cubes}</b>
            <X />
          </button>
        ))}
      </div>
    </section>
  );
}
