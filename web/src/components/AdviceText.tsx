import type { Api } from "../api/types";

export function AdviceText({
  advice,
}: {
  advice: Pick<Api<"Hint">["advice"][number], "expected_score" | "facts" | "actions">;
}) {
  return <p>{advice.expected_score}</p>;
}
