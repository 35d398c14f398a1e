import { get, post } from "../../api/client";
import type { Api } from "../../api/types";
import { useLoad } from "../../state/useLoad";

const POLL_MS = 500;

type ReviewState = Api<"ReviewState">;
export type ReviewLoad = ReturnType<typeof useReview>;

/** A game's review, followed while it is being made. One that doesn't exist is started only once it is `wanted`. */
export function useReview(id: string, wanted: boolean) {
  const path = `/games/${id}/review`;
  return useLoad(
    String(wanted),
    async () => {
      const state = await get<ReviewState>(path);
      return wanted && state.status === "none" ? post<ReviewState>(path) : state;
    },
    ({ status }) => (status === "queued" || status === "running") && POLL_MS,
  );
}
