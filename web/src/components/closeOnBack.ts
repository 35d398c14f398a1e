/**
 * Back closes the topmost dialog. Opening one adds a marked copy of the current history entry for Back to take away.
 * If the dialog is closed another way the copy stays, since going back from a script would race with any link that is
 * followed next. The next dialog then uses it again, and Back steps over it.
 */
const open: (() => void)[] = [];

const currentEntry = () => ({ href: location.href, state: history.state as { dialog?: boolean } | null });
let entry = currentEntry();

function addCopy() {
  if (!currentEntry().state?.dialog) history.pushState({ ...history.state, dialog: true }, "");
}

// The router announces these two calls as events.
for (const change of ["pushState", "replaceState"]) window.addEventListener(change, () => (entry = currentEntry()));

window.addEventListener("popstate", () => {
  const left = entry;
  entry = currentEntry();
  if (!left.state?.dialog || entry.state?.dialog || left.href !== entry.href) return;
  const close = open.at(-1);
  if (!close) return history.back();
  history.replaceState({ ...left.state, dialog: false }, "");
  if (open.length > 1) addCopy();
  close();
});

/** Have Back call `close`, until the returned function is called. */
export function closeOnBack(close: () => void): () => void {
  open.push(close);
  addCopy();
  return () => void open.splice(open.indexOf(close), 1);
}
