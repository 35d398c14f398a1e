import { createElement, Fragment, memo } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import { markup } from "./markup";
import { Piece } from "./Piece";

test.each(["water", "field", "mountain3", "tree3", "building"])("%s is written as React writes it", (terrain) => {
  const piece = createElement(memo(Piece), { terrain, tokens: ["gray", "red"] });
  const drawing = createElement(
    "svg",
    { viewBox: "0 0 1 1", className: "a", transform: undefined },
    createElement(Fragment, null, piece, false),
  );
  expect(markup(drawing)).toBe(renderToStaticMarkup(drawing));
});
