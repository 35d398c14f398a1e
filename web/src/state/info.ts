import { get } from "../transport";
import type { Api } from "../api/types";
import { useLoad } from "./useLoad";

/** How this server is set up: its address on the home network, and its limits. */
export const useInfo = () => useLoad("info", () => get<Api<"Info">>("/info")).value;
