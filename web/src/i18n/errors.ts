import { ApiError } from "../transport";
import type { Params } from "../api/types";
import { useLanguage, type Language } from "../state/settings";
import { koreanFileProblems, koreanPlace } from "./fileProblems";
import { refusals, type Message } from "./refusals";
import { serverRefusals } from "./serverRefusals";

const filled = (message: Message | undefined, params: Params) =>
  typeof message === "function" ? message(params) : message;

function errorText(error: ApiError, language: Language): string | undefined {
  const { code, params } = error;
  if (params.place !== undefined && code in koreanFileProblems) {
    if (language !== "ko") return error.message;
    const cause = filled(refusals.ko[String(params.cause)], params) ?? "";
    return `${koreanPlace(String(params.place))}: ${filled(koreanFileProblems[code], params)} ${cause}`.trim();
  }
  return filled(refusals[language][code] ?? serverRefusals[language][code], params);
}

/** Any error, in the reader's language. */
export function useErrorText(): (error: unknown) => string {
  const language = useLanguage();
  return (error) =>
    (error instanceof ApiError && errorText(error, language)) || `${serverRefusals[language].unexpected}`;
}
