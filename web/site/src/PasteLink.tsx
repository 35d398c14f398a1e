import { useState } from "react";
import { useLocation } from "wouter";
import { useStrings } from "../../src/i18n/strings";
import { siteStrings } from "./strings";

/** An iPhone opens links in its browser, never in the installed app, which has storage of its own. */
export function PasteLink() {
  const t = useStrings(siteStrings);
  const [, navigate] = useLocation();
  const [text, setText] = useState("");
  return (
    <form
      className="site-paste"
      onSubmit={(event) => {
        event.preventDefault();
        navigate(/#(\/(?:m|replay|deal)\/[\w/]+)/.exec(text)?.[1] ?? "/m");
      }}
    >
      <input
        className="input"
        required
        autoComplete="off"
        aria-label={t.pasted}
        placeholder={t.pasted}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      <button className="button">{t.open}</button>
    </form>
  );
}
