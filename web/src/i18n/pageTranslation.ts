/**
 * Keeps the page working under a browser's own translation.
 *
 * A translator replaces text nodes with `<font>` elements. React still holds the old nodes, so its updates would go
 * unseen, and removing one or inserting before one would throw. Here each displaced node leaves a comment in its
 * place. As soon as React touches one, the original children of its parent go back, and the translator, which watches
 * for changes, translates them anew.
 */

interface Translated {
  /** Each displaced child, and the comment that marks its place. */
  places: Map<Node, Comment>;
  /** What the translator put in. */
  standIns: Node[];
}

const translated = new WeakMap<Node, Translated>();
/** The parent that each displaced node was taken from. */
const formerParents = new WeakMap<Node, Node>();
const observer = new MutationObserver(follow);
const WATCHED = { childList: true, characterData: true, subtree: true };

const isFont = (node: Node) => node.nodeName === "FONT";

function follow(records: MutationRecord[]) {
  const parents = new Set(
    records.filter((each) => [...each.addedNodes, ...each.removedNodes].some(isFont)).map((each) => each.target),
  );
  const edited = new Set(records.filter((each) => each.type === "characterData").map((each) => each.target));
  for (const { target } of records) {
    const displaced = displacedAround(target);
    if (displaced) restore(formerParents.get(displaced));
  }
  for (const parent of parents) {
    const changes = records.filter((each) => each.target === parent);
    markPlaces(parent, changes, edited);
  }
  // The changes made here are not the translator's.
  observer.takeRecords();
}

/** This node or the nearest ancestor that a translator has taken out. */
function displacedAround(node: Node | null): Node | null {
  return !node || formerParents.has(node) ? node : displacedAround(node.parentNode);
}

function markPlaces(parent: Node, changes: MutationRecord[], edited: Set<Node>) {
  const state = translated.get(parent) ?? { places: new Map<Node, Comment>(), standIns: [] };
  // React has replaced all of this element's content, marks included.
  if ([...state.places.values()].some((place) => place.parentNode !== parent)) return forget(parent);
  translated.set(parent, state);
  state.standIns.push(...changes.flatMap((change) => [...change.addedNodes]));

  for (const { removedNodes, previousSibling, nextSibling } of changes.toReversed()) {
    const next = nextSibling && (state.places.get(nextSibling) ?? nextSibling);
    for (const node of removedNodes) {
      if (node.parentNode === parent || state.standIns.includes(node) || state.places.has(node)) continue;
      // A translator may first join neighbouring texts into one node, which React knows as the first of them.
      if (node instanceof Text && previousSibling instanceof Text && edited.has(previousSibling)) {
        if (previousSibling.data.endsWith(node.data)) {
          previousSibling.deleteData(previousSibling.length - node.length, node.length);
        }
      }
      state.places.set(node, parent.insertBefore(new Comment(), next?.parentNode === parent ? next : null));
      formerParents.set(node, parent);
      observer.observe(node, WATCHED);
    }
  }
}

function restore(parent: Node | undefined) {
  const state = parent && translated.get(parent);
  if (!state) return;
  for (const node of state.standIns) if (node.parentNode === parent) parent.removeChild(node);
  for (const [node, place] of state.places) place.replaceWith(node);
  forget(parent);
}

function forget(parent: Node) {
  for (const node of translated.get(parent)?.places.keys() ?? []) formerParents.delete(node);
  translated.delete(parent);
}

/** Put back a child that React is about to use, if a translator has taken it out. */
function reclaim(parent: Node, child: Node | null) {
  if (!child || child.parentNode === parent) return;
  follow(observer.takeRecords());
  restore(parent);
  observer.takeRecords();
}

/** Call this once, before anything is drawn in `root`. */
export function allowPageTranslation(root: Element) {
  observer.observe(root, WATCHED);
  const { insertBefore, removeChild } = Node.prototype;
  Node.prototype.insertBefore = function <Child extends Node>(node: Child, before: Node | null) {
    reclaim(this, before);
    return insertBefore.call(this, node, before) as Child;
  };
  Node.prototype.removeChild = function <Child extends Node>(child: Child) {
    reclaim(this, child);
    return removeChild.call(this, child) as Child;
  };
}
