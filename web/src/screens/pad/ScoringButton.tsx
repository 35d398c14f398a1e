import { useState } from "react";
import type { Scoring } from "../../api/types";
import { Dialog } from "../../components/Dialog";
import { ScoringChoice } from "../../components/RuleChoices";
import { useStrings } from "../../i18n/strings";
import { words } from "../../i18n/words";
import { change } from "./pad";
import { padStrings } from "./strings";

/** Says which scoring table the pad uses, since owners of the box expect the box's, and offers the other. */
export function ScoringButton({ scoring }: { scoring: Scoring }) {
  const [t, w] = [useStrings(padStrings), useStrings(words)];
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" className="button pad-scoring" data-scoring={scoring} onClick={() => setOpen(true)}>
        {w.scoring[scoring]} <small>{t.scoringNote[scoring]}</small>
      </button>
      {open && (
        <Dialog title={t.whichScoring} onClose={() => setOpen(false)}>
          <ScoringChoice value={scoring} onChange={(scoring) => change({ scoring })} />
        </Dialog>
      )}
    </>
  );
}
