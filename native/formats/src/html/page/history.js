// The open method and the treemap's zoom live in the browser's history, so that Back undoes the last step.

/**
 * One zoom, told by names alone so that it outlasts a reload.
 * @typedef {object} Zoom
 * @property {string} name
 * @property {number} level What its area is divided by.
 * @property {number} by The level of the names in `among`.
 * @property {string[]} among
 */

const ADDRESS = "#method=";

/** @type {Zoom[]} */
let zooms = [];
/** @type {(() => void)[]} */
const followers = [];
/** Whether the page has changed under the pointer since the last single press. */
let replaced = false;

/** @param {{id: string}} method */
export const addressOf = (method) => ADDRESS + method.id;

export const openAddress = () => (location.hash.startsWith(ADDRESS) ? location.hash : null);
export const currentZooms = () => zooms;

/** @param {() => void} follower Runs once the page is built, and after each move. */
export function onMove(follower) {
  followers.push(follower);
}

function moved() {
  // An entry that the browser made, for a typed address or a link within the page, keeps the zoom.
  if (!history.state) history.replaceState({ zooms }, "");
  zooms = history.state?.zooms ?? zooms;
  for (const follower of followers) follower();
}

/** @param {string} hash */
const withHash = (hash) => location.href.replace(/#.*|$/, () => hash);

/** @param {Zoom[]} to */
export function zoomTo(to) {
  replaced = true;
  history.pushState({ zooms: to }, "", withHash(""));
  moved();
}

/**
 * A panel is one entry, however many methods it goes on to show.
 * @param {{id: string}} method
 */
export function showMethod(method) {
  if (openAddress()) {
    history.replaceState(history.state, "", withHash(addressOf(method)));
  } else {
    replaced = true;
    history.pushState({ zooms, overPage: true }, "", withHash(addressOf(method)));
  }
  moved();
}

/** Takes the panel's entry back. Behind a link from outside there is no page to go back to. */
export function leaveMethod() {
  if (!openAddress()) return;
  replaced = true;
  if (history.state?.overPage) history.back();
  else history.replaceState({ zooms }, "", withHash(""));
}

/**
 * The second half of a double click would hit whatever the first half has put under the pointer.
 * @param {MouseEvent} event
 */
function dropEcho(event) {
  if (event.type === "mousedown" && event.detail < 2) replaced = false;
  if (!replaced || event.detail < 2) return;
  event.preventDefault();
  event.stopPropagation();
}

export function followHistory() {
  addEventListener("popstate", moved);
  addEventListener("mousedown", dropEcho, true);
  addEventListener("click", dropEcho, true);
  moved();
}
