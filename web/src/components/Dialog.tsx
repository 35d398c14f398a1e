import clsx from "clsx";
import { X } from "lucide-react";
import { useEffect, useId, useRef, type ReactNode } from "react";
import { useStrings } from "../i18n/strings";
import { words } from "../i18n/words";
import { Notice } from "./Notice";
import "./Dialog.css";

interface Props {
  title: string;
  onClose(): void;
  wide?: boolean;
  children: ReactNode;
}

/** A modal dialog, open for as long as it is rendered; on a phone, a sheet. */
export function Dialog({ title, onClose, wide, children }: Props) {
  const w = useStrings(words);
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();

  useEffect(() => {
    const opener = document.activeElement;
    dialog.current?.showModal();
    return () => (opener instanceof HTMLElement || opener instanceof SVGElement ? opener.focus() : undefined);
  }, []);

  return (
    <dialog
      ref={dialog}
      className={clsx("dialog", wide && "dialog-wide")}
      aria-labelledby={titleId}
      onClose={(event) => event.target === event.currentTarget && onClose()}
      onClick={(event) => event.target === event.currentTarget && onClose()}
    >
      <header>
        <h2 id={titleId} tabIndex={-1}>
          {title}
        </h2>
        <button type="button" className="icon-button" aria-label={w.close} onClick={onClose}>
          <X />
        </button>
      </header>
      <div className="dialog-body" tabIndex={0}>
        {children}
      </div>
      <Notice />
    </dialog>
  );
}
