// Keeps the keyboard's place when the element that had the focus goes, or is put out of reach for a while.

const CONTROLS = ":is(button, input, textarea, select, summary):not(:disabled, [tabindex='-1'])";
// The element that lost the focus, and then each one that held it.
let lost = [];

function withAncestors(element) {
  return element ? [element, ...withAncestors(element.parentElement)] : [];
}

/** No control that can be used has the focus. */
const isAdrift = () => document.activeElement === document.body || document.activeElement.closest("[inert]");

/** Changes the page, and then gives a lost focus to the nearest control. */
export function keepingFocus(changePage) {
  const before = isAdrift() ? lost : withAncestors(document.activeElement);
  changePage();
  lost = isAdrift() ? before : [];
  // A dialog is busy, and the focus waits until it is done.
  if (document.querySelector("[inert]")) return;
  const remaining = lost.filter((element) => element.isConnected);
  // The control that took its place, as Replace does once a picture is chosen.
  if (lost[0]?.id) document.getElementById(lost[0].id)?.focus({ preventScroll: true });
  for (const element of [...remaining, document.querySelector("dialog")]) {
    if (!element || !isAdrift()) break;
    const control = element === lost[0] ? element : element.querySelector(CONTROLS);
    control?.focus({ preventScroll: true });
  }
  lost = [];
}
