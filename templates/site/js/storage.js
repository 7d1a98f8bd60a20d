// What the browser remembers. Where it refuses to, things last as long as the page.
{
  // Several sites may share one host, or one disk.
  const key = (name) => `refsheet:${refsheet.root.pathname}:${name}`;
  const unsaved = new Map();

  refsheet.recall = (name, otherwise) => {
    if (unsaved.has(name)) return unsaved.get(name);
    try {
      return JSON.parse(localStorage.getItem(key(name))) ?? otherwise;
    } catch {
      return otherwise;
    }
  };

  refsheet.remember = (name, value) => {
    try {
      localStorage.setItem(key(name), JSON.stringify(value));
    } catch {
      unsaved.set(name, value);
    }
  };

  // Calls `draw` now, and whenever another tab or a later page may have changed the value.
  refsheet.follow = (name, draw) => {
    addEventListener("storage", (event) => event.key === key(name) && draw());
    addEventListener("pageshow", (event) => event.persisted && draw());
    draw();
  };
}
