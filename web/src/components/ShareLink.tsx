import { Check, Copy } from "lucide-react";
import { useRef, useState } from "react";
import { encode } from "uqr";
import { defineStrings, useStrings } from "../i18n/strings";
import { useInfo } from "../state/info";
import "./ShareLink.css";

const strings = defineStrings({
  en: {
    copy: "Copy",
    copied: "Copied",
    qr: "QR code of the link",
    localOnly: "This link works on this computer only. For other devices, start Harmonies with:",
  },
  ko: {
    copy: "복사",
    copied: "복사했어요",
    qr: "링크의 QR 코드",
    localOnly: "이 링크는 이 컴퓨터에서만 열려요. 다른 기기에서도 열려면 하모니즈를 이렇게 시작해 주세요.",
  },
});

function QrCode({ text, label }: { text: string; label: string }) {
  const { data, size } = encode(text, { border: 3 });
  const squares = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg className="share-qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={label} shapeRendering="crispEdges">
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join("")} fill="#1d241c" />
    </svg>
  );
}

/** An address of this site to pass on: selectable text, a copy button and, if asked for, a QR code. */
export function ShareLink({ path, label, qr }: { path: string; label: string; qr?: boolean }) {
  const t = useStrings(strings);
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string>();
  const info = useInfo();
  const onThisComputer = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  const link = new URL(path, (onThisComputer && info?.share_url) || location.origin).href;

  function copy() {
    field.current?.select();
    // Over plain http, as on a home network, browsers offer no `navigator.clipboard`.
    if (document.execCommand("copy")) setCopied(link);
  }

  return (
    <div className="share">
      {qr && <QrCode text={link} label={t.qr} />}
      <div className="share-row">
        <input
          ref={field}
          className="input"
          readOnly
          value={link}
          aria-label={label}
          onFocus={(event) => event.target.select()}
        />
        <button type="button" className="button" onClick={copy}>
          {copied === link ? <Check /> : <Copy />} {copied === link ? t.copied : t.copy}
        </button>
      </div>
      {onThisComputer && info && !info.share_url && (
        <p className="muted">
          {t.localOnly} <code>python play.py --share</code>
        </p>
      )}
    </div>
  );
}
