import { PawPrint, Sparkles } from "lucide-react";
import type { Category, Color } from "../api/types";
import { StackIcon } from "./Stack";

const EXAMPLES: Partial<Record<Category, Color[]>> = {
  trees: ["green"],
  mountains: ["gray"],
  fields: ["yellow"],
  buildings: ["gray", "red"],
  water: ["blue"],
};

export function CategoryIcon({ category }: { category: Category }) {
  const tokens = EXAMPLES[category];
  if (tokens) return <StackIcon tokens={tokens} />;
  return category === "animals" ? (
    <PawPrint className="stack-icon" color="#d9861a" fill="#f6b756" />
  ) : (
    <Sparkles className="stack-icon" color="#8a6cd0" fill="#cbb9f5" />
  );
}
