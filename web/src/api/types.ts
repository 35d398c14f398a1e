import type { components } from "./schema";

/** Any shape of the API, by its name in the OpenAPI schema. */
export type Api<Name extends keyof components["schemas"]> = components["schemas"][Name];

export type Scene = Api<"Scene">;
export type GameView = Api<"GameView">;
export type BoardState = Api<"Board">;
export type Score = Api<"Score">;
export type ScoreItem = Api<"ScoreItem">;
export type Seat = Api<"Seat">;
export type Catalog = Api<"Catalog">;
export type CardInfo = Catalog["cards"][number];
export type Side = Scene["side"];
export type Scoring = Scene["scoring"];
export type Color = Scene["hand"][number];
export type Category = ScoreItem["category"];
export type Params = Record<string, string | number>;

export const CATEGORIES: Category[] = ["trees", "mountains", "fields", "buildings", "water", "animals", "spirit"];
