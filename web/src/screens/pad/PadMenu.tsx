import { Download, FolderOpen, Trash2, UserMinus } from "lucide-react";
import { useState } from "react";
import { post } from "../../transport";
import { Dialog } from "../../components/Dialog";
import { FileButton } from "../../components/FileButton";
import { NameInput } from "../../components/NameInput";
import { useErrorText } from "../../i18n/errors";
import { useStrings } from "../../i18n/strings";
import { words } from "../../i18n/words";
import { download } from "../../state/download";
import { notify } from "../../state/notice";
import { useTask } from "../../state/useTask";
import { boardOf, clearBoards, openBoard, removePlayer, rename, shownEntry, type BoardFile, type Pad } from "./pad";
import { padStrings } from "./strings";

/** The shown player's name and board file. A file's fault stays on screen, since it has to be read and mended. */
export function PadMenu({ pad, onClose }: { pad: Pad; onClose(): void }) {
  const [t, w] = [useStrings(padStrings), useStrings(words)];
  const errorText = useErrorText();
  const [problem, setProblem] = useState<string>();
  const { run } = useTask((error) => setProblem(errorText(error)));
  const entry = shownEntry(pad);
  const name = entry.name.trim();

  function save() {
    download(`harmonies-board-${name || pad.seat + 1}.json`, { ...(name && { name }), ...boardOf(pad, entry) });
  }

  async function open(file: File) {
    const board = await post<BoardFile>("/board-files", file);
    const outcome = openBoard(board);
    if (outcome === "other_side") return setProblem(t.otherSide(w.side[board.side]));
    if (outcome === "table_kept") notify(t.tableKept(w.scoring[pad.scoring]));
    onClose();
  }

  function remove() {
    removePlayer();
    onClose();
  }

  function clear() {
    clearBoards();
    notify(t.cleared);
    onClose();
  }

  return (
    <Dialog title={t.more} onClose={onClose}>
      <form method="dialog">
        <NameInput label={t.name} value={entry.name} onChange={rename} />
      </form>
      <div className="column pad-menu">
        <button type="button" className="button" onClick={save}>
          <Download /> {t.save}
        </button>
        <FileButton onFile={(file) => run(() => open(file))}>
          <FolderOpen /> {t.open}
        </FileButton>
        {problem && (
          <p className="problem" role="alert">
            {problem}
          </p>
        )}
        {pad.entries.length > 1 && (
          <button type="button" className="button" onClick={remove}>
            <UserMinus /> {t.removePlayer}
          </button>
        )}
        <button type="button" className="button" onClick={clear}>
          <Trash2 /> {t.startOver}
        </button>
      </div>
    </Dialog>
  );
}
