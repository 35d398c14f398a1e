import { House, MenuIcon, Settings2, Volume2, VolumeX, type LucideIcon } from "lucide-react";
import { useState, type ReactNode } from "react";
import { Link } from "wouter";
import { defineStrings, useStrings } from "../../i18n/strings";
import { words } from "../../i18n/words";
import { useSettings } from "../../state/settings";
import { Dialog } from "../Dialog";
import { Settings } from "../Settings";
import { tableStrings } from "./strings";
import "./Menu.css";

const strings = defineStrings({ en: { mute: "Mute" }, ko: { mute: "소리 끄기" } });

export interface MenuEntry {
  icon: LucideIcon;
  label: string;
  /** What opens in a dialog, so that the game stays where it is. */
  content(close: () => void): ReactNode;
  wide?: boolean;
  /** Also a button of its own, where there is room. */
  pinned?: boolean;
}

interface Props {
  /** What game this is, in a line. */
  caption: string;
  entries: MenuEntry[];
}

export function Menu({ caption, entries }: Props) {
  const [t, w] = [useStrings(tableStrings), useStrings(words)];
  const muteLabel = useStrings(strings).mute;
  const sound = useSettings((settings) => settings.sound);
  const all: MenuEntry[] = [...entries, { icon: Settings2, label: w.settings, content: () => <Settings /> }];
  const [open, setOpen] = useState<LucideIcon | null>(null);
  const entry = all.find(({ icon }) => icon === open);
  const close = () => setOpen(null);
  const entryButton = ({ icon: Icon, label }: MenuEntry, className: string) => (
    <button key={label} type="button" className={className} onClick={() => setOpen(Icon)}>
      <Icon /> {label}
    </button>
  );

  return (
    <div className="table-menu">
      {all.filter(({ pinned }) => pinned).map((pinned) => entryButton(pinned, "button quiet roomy"))}
      <button
        type="button"
        className="icon-button roomy"
        aria-label={muteLabel}
        aria-pressed={!sound}
        onClick={() => useSettings.setState({ sound: !sound })}
      >
        {sound ? <Volume2 /> : <VolumeX />}
      </button>
      <button
        type="button"
        className="icon-button"
        aria-label={t.menu}
        data-spot="menu"
        onClick={() => setOpen(MenuIcon)}
      >
        <MenuIcon />
      </button>
      {open && (
        <Dialog title={entry?.label ?? t.menu} wide={entry?.wide} onClose={close}>
          {entry?.content(close) ?? (
            <>
              <p className="muted">{caption}</p>
              <div className="menu-entries">
                {all.map((each) => entryButton(each, "button"))}
                <Link href="/" className="button">
                  <House /> {w.home}
                </Link>
              </div>
              <p className="muted menu-keys">{t.keys}</p>
            </>
          )}
        </Dialog>
      )}
    </div>
  );
}
