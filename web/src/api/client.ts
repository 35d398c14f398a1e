import type { Params } from "./types";

const TIMEOUT_MS = 15_000;

/** A refusal by the server, or `offline` (status 0) when there was no answer. */
export class ApiError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    readonly params: Params = {},
    message = code,
  ) {
    super(message);
  }
}

interface Options {
  /** A file goes as its bytes, anything else as JSON. */
  body?: unknown;
  keys?: string[];
  timeout?: number;
}

export async function request<Answer>(
  method: string,
  path: string,
  { body, keys, timeout = TIMEOUT_MS }: Options = {},
): Promise<Answer> {
  const isFile = body instanceof Blob;
  const headers: Record<string, string> = {};
  if (body !== undefined) headers["Content-Type"] = isFile ? "application/octet-stream" : "application/json";
  if (keys?.length) headers.Authorization = `Bearer ${keys.join(",")}`;

  let response: Response;
  let answer: unknown;
  try {
    const signal = AbortSignal.timeout(timeout);
    response = await fetch(`/api${path}`, { method, headers, signal, body: isFile ? body : JSON.stringify(body) });
    answer = await response.json();
  } catch {
    throw new ApiError(0, "offline");
  }
  if (response.ok) return answer as Answer;
  const refusal = answer as { code?: string; message?: string; params?: Params };
  throw new ApiError(response.status, refusal.code ?? "unexpected", refusal.params, refusal.message);
}

export const get = <Answer>(path: string, keys?: string[]) => request<Answer>("GET", path, { keys });

export const post = <Answer>(path: string, body: unknown = {}, keys?: string[]) =>
  request<Answer>("POST", path, { body, keys });
