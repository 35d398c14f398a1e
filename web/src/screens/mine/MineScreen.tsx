import { QrCode } from "lucide-react";
import { useState, type FormEvent } from "react";
import { Redirect, useSearchParams } from "wouter";
import { useLocationProperty } from "wouter/use-browser-location";
import { Page } from "../../components/Page";
import { ShareLink } from "../../components/ShareLink";
import { Waiting } from "../../components/Waiting";
import { defineStrings, useStrings } from "../../i18n/strings";
import { heldGames, useGames } from "../../state/games";
import { copyKeyring, privatePath } from "../../state/keyring";
import { useLoad } from "../../state/useLoad";
import { useTask } from "../../state/useTask";

const mineStrings = defineStrings({
  en: {
    title: "Move my games",
    send: "To another browser",
    sendNote: "One link takes all your games and results along. They stay here too.",
    nothing: "This browser has no games yet.",
    show: "Show my private link",
    link: "My private link",
    warning: "Whoever has this link plays as you in every game. Open it on your other device, and give it to nobody.",
    bring: "From another browser",
    bringNote: "An app on the home screen can’t open links, so paste the private link here.",
    paste: "Paste a private link",
    add: "Bring my games",
  },
  ko: {
    title: "내 게임 옮기기",
    send: "다른 브라우저로 보내기",
    sendNote: "링크 하나로 내 게임과 전적을 모두 가져가요. 여기에도 그대로 남아요.",
    nothing: "이 브라우저에는 아직 게임이 없어요.",
    show: "내 비공개 링크 보기",
    link: "내 비공개 링크",
    warning: "이 링크를 연 사람은 모든 게임의 내 자리에서 둘 수 있어요. 내 기기에서만 열어 주세요.",
    bring: "다른 브라우저에서 가져오기",
    bringNote: "홈 화면에 설치한 앱에서는 링크를 열 수 없으니, 비공개 링크를 여기에 붙여 넣어 주세요.",
    paste: "비공개 링크 붙여 넣기",
    add: "내 게임 가져오기",
  },
});

function Send() {
  const t = useStrings(mineStrings);
  const [path, setPath] = useState<string>();
  const { run } = useTask();
  const hasGames = useGames((games) => heldGames(games).length > 0);
  return (
    <section className="panel">
      <h2>{t.send}</h2>
      <p>{hasGames ? t.sendNote : t.nothing}</p>
      {path && <p className="problem">{t.warning}</p>}
      {path && <ShareLink path={path} label={t.link} qr />}
      {hasGames && !path && (
        <button type="button" className="button primary" onClick={() => run(async () => setPath(await privatePath()))}>
          <QrCode /> {t.show}
        </button>
      )}
    </section>
  );
}

function Bring({ onLink }: { onLink(link: string): void }) {
  const t = useStrings(mineStrings);
  const [link, setLink] = useState("");
  function submit(event: FormEvent) {
    event.preventDefault();
    onLink(link);
  }
  return (
    <form className="panel" onSubmit={submit}>
      <h2>{t.bring}</h2>
      <p>{t.bringNote}</p>
      <input
        className="input"
        required
        aria-label={t.paste}
        placeholder={t.paste}
        value={link}
        onChange={(event) => setLink(event.target.value)}
      />
      <button className="button">{t.add}</button>
    </form>
  );
}

function Arrival({ link }: { link: string }) {
  const next = useSearchParams()[0].get("next") ?? "";
  const copied = useLoad(link, () => copyKeyring(/#([\w-]+)/.exec(link)?.[1] ?? link));
  return copied.fresh ? <Redirect to={/^(\/[\w-]+)+$/.test(next) ? next : "/"} replace /> : <Waiting {...copied} />;
}

/** Gives the private link to all one's games and, opened by that link, takes them in. */
export function MineScreen() {
  const t = useStrings(mineStrings);
  const opened = useLocationProperty(() => location.hash);
  const [pasted, setPasted] = useState("");
  const link = pasted || opened;
  return (
    <Page title={t.title}>
      <div className="column">
        {link ? <Arrival link={link} /> : <Send />}
        <Bring onLink={setPasted} />
      </div>
    </Page>
  );
}
