/** Whatever follows a link's last letter, digit, `-`, `_` or `=`, including escaped characters such as Korean particles. */
const TRAILING = /(?:%[\da-f]{2}|[^\w=/%-])+$/i;

/** A link without the punctuation that followed it in a chat, as in "(see https://…/game/abc)." */
export function withoutTrailingText(link: string): string {
  const url = new URL(link);
  if (url.hash) url.hash = url.hash.replace(TRAILING, "");
  else if (!url.search) url.pathname = url.pathname.replace(TRAILING, "");
  else url.search = url.search.replace(/[).,;!\]]+$/, "");
  return url.href;
}
