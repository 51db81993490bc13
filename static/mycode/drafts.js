// The programs edited in this browser, newest first. Storage may be denied or full, which Python
// can't catch; then they last as long as the page.
const KEY = `maze ${location.pathname} drafts`;
const MOST = 12;
let unsaved;

const isDraft = (one) => typeof one?.code === "string" && typeof one.typed === "string";

export function list() {
  try {
    return unsaved ?? JSON.parse(localStorage.getItem(KEY)).filter(isDraft);
  } catch {
    return [];
  }
}

// Puts a draft in the place of the one that it grew from.
export function save(before, code, typed) {
  const others = list().filter((one) => one.code !== before && one.code !== code);
  const draft = { code, typed, time: Date.now(), lines: code.split("\n").length };
  unsaved = [...(code.trim() ? [draft] : []), ...others].slice(0, MOST);
  try {
    localStorage.setItem(KEY, JSON.stringify(unsaved));
    unsaved = undefined;
  } catch {}
}

// What this tab's editor holds, for after a reload: the address may lag, or have no room for it.
export const hold = (code, typed) => glue.keep("code", JSON.stringify({ code, typed }));
export const held = () => JSON.parse(glue.takeKept("code").line ?? "false");

export const date = ({ time }) =>
  new Date(time).toLocaleString(document.documentElement.lang, { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });

// Ask before leaving with a program that is neither stored nor in the address.
export function guard(inAddress) {
  addEventListener("beforeunload", (event) => {
    if (unsaved?.some((draft) => !inAddress(draft.code))) event.preventDefault();
  });
}
