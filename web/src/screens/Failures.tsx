import { Component, type ReactNode } from "react";
import { Link } from "wouter";
import { Page } from "../components/Page";
import { defineStrings, useStrings } from "../i18n/strings";
import { words } from "../i18n/words";

const strings = defineStrings({
  en: {
    notFound: "Nothing lives here",
    checkAddress: "There is no page at this address.",
    crashed: "Something went wrong",
    safe: "This screen could not be shown. Your games are safe on the server.",
    reload: "Reload",
  },
  ko: {
    notFound: "아무도 살지 않는 곳이에요",
    checkAddress: "이 주소에는 페이지가 없어요.",
    crashed: "문제가 생겼어요",
    safe: "화면을 보여 드리지 못했어요. 게임은 서버에 안전하게 저장되어 있어요.",
    reload: "새로 고침",
  },
});

export function NotFound() {
  const [t, w] = [useStrings(strings), useStrings(words)];
  return (
    <Page title={t.notFound}>
      <div className="panel">
        <p>{t.checkAddress}</p>
        <Link href="/" className="button primary">
          {w.home}
        </Link>
      </div>
    </Page>
  );
}

function CrashNote() {
  const t = useStrings(strings);
  return (
    <Page title={t.crashed}>
      <div className="panel">
        <p>{t.safe}</p>
        <button type="button" className="button primary" onClick={() => location.reload()}>
          {t.reload}
        </button>
      </div>
    </Page>
  );
}

/** Whatever goes wrong in a screen, the page is never left blank. */
export class Crashed extends Component<{ children: ReactNode }, { crashed: boolean }> {
  state = { crashed: false };

  static getDerivedStateFromError = () => ({ crashed: true });

  render() {
    return this.state.crashed ? <CrashNote /> : this.props.children;
  }
}
