import { expect, test } from "vitest";
import { withoutTrailingText } from "./pastedLink";

const LINKS = ["/game/a-b_", "/game/abc#keys=k-1,k_2", "/replay/abc/12", "/#/game/abc"].map(
  (path) => `http://h${path}`,
);

test.each(["", ")", ".", ").", ",", "!", "’", "에서", "。", ">"])("a link followed by '%s' is mended", (after) => {
  expect(LINKS.map((link) => withoutTrailingText(link + after))).toEqual(LINKS);
});

test.each(["http://h/", "http://h/replay/abc/3?show=review", "http://h/rules?q=%EA%B3%B0"])("%s stays", (link) => {
  expect(withoutTrailingText(link)).toBe(link);
});
