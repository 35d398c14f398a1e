import { useEffect } from "react";
import { useStrings } from "../i18n/strings";
import { words } from "../i18n/words";

/** Set the tab's title. */
export function useTitle(title?: string) {
  const name = useStrings(words).title;
  useEffect(() => {
    document.title = title ? `${title} · ${name}` : name;
  }, [title, name]);
}
