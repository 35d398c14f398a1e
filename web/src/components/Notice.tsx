import { useErrorText } from "../i18n/errors";
import { useNotice } from "../state/notice";
import "./Notice.css";

/** The one-line message that shows for a few seconds. A dialog has one of its own, since it covers the page's. */
export function Notice() {
  const { notice, count } = useNotice();
  const errorText = useErrorText();
  return (
    <div className="notice" role="alert">
      {notice !== null && <p key={count}>{typeof notice === "string" ? notice : errorText(notice)}</p>}
    </div>
  );
}
