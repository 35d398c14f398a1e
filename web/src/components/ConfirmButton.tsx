import { useState, type ReactNode } from "react";
import { defineStrings, useStrings } from "../i18n/strings";
import { useTask } from "../state/useTask";
import { Dialog } from "./Dialog";

const strings = defineStrings({ en: { cancel: "Cancel" }, ko: { cancel: "취소" } });

interface Props {
  label: string;
  icon?: ReactNode;
  /** What will happen. */
  warning: string;
  /** The label of the button that agrees. */
  yes: string;
  onConfirm(): Promise<unknown>;
}

/** A button for something that can't be undone, which therefore asks first. */
export function ConfirmButton({ label, icon, warning, yes, onConfirm }: Props) {
  const t = useStrings(strings);
  const [asking, setAsking] = useState(false);
  const { busy, run } = useTask();
  const close = () => setAsking(false);
  return (
    <>
      <button type="button" className="button" onClick={() => setAsking(true)}>
        {icon} {label}
      </button>
      {asking && (
        <Dialog title={label} onClose={close}>
          <p>{warning}</p>
          <div className="dialog-buttons">
            <button type="button" className="button" onClick={close}>
              {t.cancel}
            </button>
            <button
              type="button"
              className="button primary"
              aria-disabled={busy}
              onClick={() => run(() => onConfirm().then(close))}
            >
              {yes}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
