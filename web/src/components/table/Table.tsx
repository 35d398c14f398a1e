import { House, LayoutGrid, ListOrdered, ScrollText } from "lucide-react";
import { useEffect, useRef, useState, type ReactNode } from "react";
import { Link } from "wouter";
import { endsTurn, parseAction } from "../../api/notation";
import { CATEGORIES, type BoardState, type Category } from "../../api/types";
import type { Player } from "../../i18n/players";
import { useStrings } from "../../i18n/strings";
import { words } from "../../i18n/words";
import type { Drawn } from "../../state/anticipate";
import { useMedia } from "../../state/useMedia";
import { Card } from "../Card";
import { Reference } from "../Reference";
import { ScoreBar, ScoreItems } from "../ScoreBar";
import { Actions } from "./Actions";
import { Announcer } from "./Announcer";
import { CardDialog } from "./CardDialog";
import { HeldCards } from "./HeldCards";
import { Log } from "./Log";
import { Piles, Row } from "./Market";
import { Menu, type MenuEntry } from "./Menu";
import { Nearest } from "./Nearest";
import { Notes } from "./Notes";
import { lateEmptyCells, PlayerTabs, seatColor } from "./PlayerTabs";
import { Prompt } from "./Prompt";
import { SmallBoards } from "./SmallBoards";
import { SpiritOffer } from "./SpiritOffer";
import { Stage } from "./Stage";
import { tableStrings } from "./strings";
import { useLastStep } from "./useLastStep";
import { useNearest } from "./useNearest";
import { useShortcuts } from "./useShortcuts";
import { useTurn } from "./useTurn";
import { useTurnFocus } from "./useTurnFocus";
import "./Table.css";

/** The two layouts of Table.css that have room for the other boards. */
const ROOMY = "(min-width: 1000px) and (min-height: 600px), (min-width: 700px) and (min-height: 900px)";

export interface Preview {
  seat: number;
  actions: string[];
  /** The board as it would be after the actions. */
  board: BoardState;
}

interface Props {
  scene: Drawn;
  players: Player[];
  /** The reader's seat, which stays in the middle where there is room for the others beside it. */
  home?: number | null;
  /** The seat whose board is in the middle, in place of the reader's or the mover's. */
  follow?: number;
  /** Several people play on this screen. */
  shared?: boolean;
  /** Without it, the table is only looked at. It returns `false` to turn the action down. */
  onAction?(action: string): unknown;
  /** A turn to show without playing it. */
  preview?: Preview;
  /** In solo, the card of the row that ending the turn discards. */
  plannedDiscard?: string;
  /** A small note in the corner of the board, such as the clock. */
  corner?: ReactNode;
  /** The `data-spot` names of things to point at. */
  spotlight?: string[];
  /** Replaces the line that says what to do. */
  prompt?: ReactNode;
  /** Replaces undo, hand and "end turn". */
  controls?: ReactNode;
  /** One more button beside undo. It is hidden while the spirits are covered, since a hint would name them. */
  extraControl?: ReactNode;
  /** Replaces the log and reference card beside the board, on a wide screen. */
  aside?: ReactNode;
  menu?: MenuEntry[];
  /** Settings that everyone should know of, for the menu. */
  notes?: string[];
}

function previewSpots({ actions }: Preview): string[] {
  return actions.map(parseAction).flatMap(({ kind, pile, card }) => {
    if (kind === "take") return `pile:${pile}`;
    return kind === "card" ? `row:${card}` : [];
  });
}

/** A previewed board's points by category, from its explained items. */
const summed = ({ items }: BoardState) =>
  Object.fromEntries(
    CATEGORIES.map((name) => [name, items.reduce((sum, item) => sum + (item.category === name ? item.points : 0), 0)]),
  ) as Record<Category, number>;

/** The whole table, for a game, the tutorial or a replay. It fills the window. */
export function Table(props: Props) {
  const { scene, players, home = null, shared, onAction, preview } = props;
  const [t, w] = [useStrings(tableStrings), useStrings(words)];
  const root = useRef<HTMLElement>(null);
  const roomy = useMedia(ROOMY);
  const [visit, setVisit] = useState<{ seat: number; during: string }>();
  const [category, setCategory] = useState<Category | null>(null);
  const [pointedCategory, setPointedCategory] = useState<Category | null>(null);
  const [inspected, setInspected] = useState<string>();
  const [pointedCard, setPointedCard] = useState<string>();
  const [planned, setPlanned] = useState<string>();
  const nearest = useNearest(scene, planned);
  const [uncoveredFor, setUncoveredFor] = useState<number | null>();
  const covered = !!shared && scene.choosing_spirit && uncoveredFor !== scene.to_move;

  const turn = useTurn(
    scene,
    onAction &&
      ((action) => {
        setVisit(undefined);
        setCategory(null);
        if (endsTurn(action) || parseAction(action).card === planned) setPlanned(undefined);
        return onAction(action);
      }),
    props.plannedDiscard,
  );
  const last = useLastStep(scene, root);
  useShortcuts(turn, scene.piles.length);
  useTurnFocus(scene, turn);

  const lit = [...(props.spotlight ?? []), ...(preview ? previewSpots(preview) : [])];
  const discarded = turn.discard ?? preview?.actions.map(parseAction).find(({ kind }) => kind === "discard")?.card;
  useEffect(() => {
    for (const element of root.current?.querySelectorAll("[data-spot]") ?? []) {
      const spot = element.getAttribute("data-spot") ?? "";
      element.toggleAttribute("data-lit", lit.includes(spot));
      element.toggleAttribute("data-discarded", spot === `row:${discarded}`);
    }
  });

  const during = `${scene.round} ${scene.to_move}`;
  const show = (seat: number) => setVisit({ seat, during });
  const followed = props.follow ?? (roomy ? home : null) ?? scene.to_move ?? home ?? scene.winners[0] ?? 0;
  const seat = preview?.seat ?? (visit?.during === during ? visit.seat : followed);
  const [player, board, score] = [players[seat], preview?.board ?? scene.boards[seat], scene.scores[seat]];
  if (!player || !board || !score) return null;

  const acting = !!turn.choices && seat === scene.to_move && !preview;
  const explained = pointedCategory ?? category;
  const items = explained ? board.items.filter((item) => item.category === explained) : undefined;
  const caption = [w.round(scene.round), w.side[scene.side], w.scoring[scene.scoring]].join(" · ");
  const menu: MenuEntry[] = [
    { icon: ScrollText, label: t.reference, content: () => <Reference side={scene.side} scoring={scene.scoring} /> },
    { icon: ListOrdered, label: t.log, content: () => <Log scene={scene} players={players} /> },
    {
      icon: LayoutGrid,
      label: t.everyone,
      content: (close) => (
        <SmallBoards
          scene={scene}
          players={players}
          onShow={(chosen) => {
            show(chosen);
            close();
          }}
        />
      ),
    },
    ...(props.menu ?? []),
  ];

  return (
    <main
      ref={root}
      className="table"
      data-players={players.length}
      data-step={scene.step}
      data-acting={!!turn.choices}
    >
      <h1 className="visually-hidden">{w.title}</h1>
      <header className="table-bar">
        <div className="table-caption roomy">
          <Link href="/" className="icon-button" aria-label={w.home}>
            <House />
          </Link>
          <span className="muted">{caption}</span>
        </div>
        <p className="table-round" data-spot="round">
          <small>{t.round}</small> <b>{scene.round}</b>
        </p>
        <PlayerTabs
          scene={scene}
          players={players}
          emptyCells={roomy ? undefined : lateEmptyCells(scene)}
          shown={seat}
          onShow={show}
        />
        <Menu caption={[caption, ...(props.notes ?? [])].join(" · ")} entries={menu} />
      </header>

      <div className="table-market">
        <h2 className="roomy">{t.piles}</h2>
        <Piles scene={scene} turn={turn} withHand={!!props.controls} />
        <h2 className="roomy">{t.row}</h2>
        <Row scene={scene} turn={turn} onInspect={setInspected} onPoint={setPointedCard} />
      </div>

      <div className="table-player" data-seat={seat} style={seatColor(seat)}>
        <div className="table-stage" data-spot="board">
          {acting && scene.choosing_spirit ? (
            <SpiritOffer
              key={seat}
              offer={scene.offer}
              player={player}
              covered={covered}
              onUncover={() => setUncoveredFor(seat)}
              onKeep={turn.keepSpirit}
            />
          ) : (
            <Stage
              key={seat}
              scene={scene}
              seat={seat}
              board={board}
              label={t.boardOf(player)}
              turn={turn}
              last={last}
              items={items}
              plan={acting && nearest?.seat === seat && !items && !turn.cube ? nearest.plan : undefined}
              previewed={preview?.actions}
              onTouch={() => setCategory(null)}
            />
          )}
          <div className="table-corners">
            <p className="board-owner" aria-hidden>
              {players.length > 1 && (shared || seat !== home) && t.boardOf(player)}
            </p>
            {props.corner}
          </div>
        </div>
        <div className="table-scores" data-spot="scores">
          <p className="table-owner">
            <b className="player-name">{player.name}</b>
            <span className="muted">{t.emptyCells(board.empty_cells)}</span>
          </p>
          <ScoreBar
            score={preview ? summed(board) : score}
            spirits={scene.spirits}
            chosen={category}
            onChoose={setCategory}
            onPoint={setPointedCategory}
          />
        </div>
        <div className="table-held">
          <HeldCards
            board={board}
            label={t.cardsOf(player)}
            turn={acting ? turn : undefined}
            last={last}
            onInspect={(card) => {
              setInspected(card);
              setPlanned(card);
            }}
          />
          {explained && items && (
            <section className="table-explained" tabIndex={0} aria-live="polite" aria-label={w.category[explained]}>
              <b>
                {w.category[explained]} · {w.scoring[scene.scoring]}
              </b>
              {items.length > 0 ? <ScoreItems items={items} /> : <p>{t.nothingScored}</p>}
            </section>
          )}
        </div>
        <div
          id="prompt"
          className="table-prompt"
          aria-live={turn.choices || scene.is_over || props.prompt ? "polite" : "off"}
        >
          {props.prompt ?? <Prompt scene={scene} players={players} turn={turn} shared={shared} />}
        </div>
        <div className="table-actions">
          {props.controls ?? (
            <Actions scene={scene} turn={turn}>
              {!covered && props.extraControl}
            </Actions>
          )}
        </div>
      </div>

      {roomy && (
        <div className="table-side">
          {players.length > 1 && (
            <SmallBoards scene={scene} players={players} except={seat} last={last} onShow={show} />
          )}
          {props.aside ? <div className="table-aside">{props.aside}</div> : <Notes scene={scene} players={players} />}
        </div>
      )}

      {pointedCard && scene.row.includes(pointedCard) && !inspected && (
        <div className="card-peek" aria-hidden>
          <Card id={pointedCard} />
        </div>
      )}
      <Announcer scene={scene} players={players} />
      {inspected && (
        <CardDialog card={inspected} scene={scene} turn={turn} onClose={() => setInspected(undefined)}>
          {nearest?.card === inspected && (
            <Nearest
              side={scene.side}
              board={nearest.board}
              plan={nearest.plan}
              label={t.boardOf(players[nearest.seat] ?? player)}
            />
          )}
        </CardDialog>
      )}
    </main>
  );
}
