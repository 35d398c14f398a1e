const agent = navigator.userAgent;

/** A messenger's own browser keeps storage apart from the real one, saves no files, and shows no notices. */
export const inMessenger = /KAKAOTALK|NAVER\(inapp|\bLine\/|Instagram|\bFBA[NV]\b|\bFB_IAB\b/.test(agent);

/** An iPad says that it is a Mac. */
export const onIPhone = /iPhone|iPad/.test(agent) || (/Macintosh/.test(agent) && navigator.maxTouchPoints > 1);

/** The address that opens a link in the real browser, where the messenger has a way to do so. */
export function outsideMessenger(link: string): string | undefined {
  if (agent.includes("KAKAOTALK")) return `kakaotalk://web/openExternal?url=${encodeURIComponent(link)}`;
  const [scheme, rest] = link.split("://");
  return agent.includes("Android") ? `intent://${rest}#Intent;scheme=${scheme};end` : undefined;
}

/** Open the share sheet. Resolves to `false` where there is none; closing it is not a failure. */
export async function share(data: ShareData): Promise<boolean> {
  try {
    await navigator.share(data);
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError";
  }
}
