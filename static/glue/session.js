// What this tab keeps over a reload. Storage may be denied or full, and Python can't catch that.
{
  const key = (name) => `maze ${location.pathname} ${name}`;
  glue.keep = (name, text) => {
    try {
      sessionStorage.removeItem(key(name));
      sessionStorage.setItem(key(name), text);
    } catch {}
  };
  // Given once, and only after a reload: a link that is opened afresh shows just what it says.
  glue.takeKept = (name) => {
    try {
      const text = sessionStorage.getItem(key(name)) ?? "";
      sessionStorage.removeItem(key(name));
      return performance.getEntriesByType("navigation")[0].type === "reload" ? text : "";
    } catch {
      return "";
    }
  };
}
