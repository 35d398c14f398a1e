import type { Scene } from "../../api/types";
import { StackIcon } from "../../art/Stack";
import { defineStrings, useStrings } from "../../i18n/strings";
import { words } from "../../i18n/words";
import { optionsOf } from "../Choice";
import "./BagContents.css";

const strings = defineStrings({
  en: { note: "Anyone could count these from the tokens drawn so far. Their order stays hidden." },
  ko: { note: "지금까지 나온 토큰을 세면 누구나 알 수 있는 수예요. 나올 순서는 아무도 몰라요." },
});

/** How many tokens of each colour are left in the bag. */
export function BagContents({ scene: { bag, bag_tokens } }: { scene: Scene }) {
  const [t, w] = [useStrings(strings), useStrings(words)];
  return (
    <>
      <ul className="bag-contents">
        {optionsOf(w.color).map(([color, name]) => (
          <li key={color}>
            <StackIcon tokens={[color]} />
            <b>{bag_tokens[color] ?? 0}</b>{" "}
            <span className="muted">
              {name} {bag > 0 && `${Math.round((100 * (bag_tokens[color] ?? 0)) / bag)}%`}
            </span>
          </li>
        ))}
      </ul>
      <p className="muted">{t.note}</p>
    </>
  );
}
