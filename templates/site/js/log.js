// The latest rolls, from every page: in the margin where there is room, or else in a drawer.
{
  const { make, button, iconButton, word, outcome, recall, remember } = refsheet;
  const MOST_ROLLS = 30;
  const panel = document.getElementById("_log");
  const opener = document.getElementById("_open-log");
  const list = make("ol", {});
  const empty = make("p", { class: "hint" }, word("Nothing has been rolled yet."));
  const clear = button({ class: "quiet", onclick: () => keep([]) }, word("Clear"));

  const entry = (roll) =>
    make(
      "li",
      {},
      make("a", { href: refsheet.pageOf(roll.topic, roll.id) }, roll.title),
      " ",
      make("small", {}, roll.notation),
      outcome.thrown(roll),
      make("p", {}, roll.result),
    );

  const draw = () => {
    const rolls = recall("log", []);
    list.replaceChildren(...rolls.map(entry));
    empty.hidden = rolls.length > 0;
    clear.hidden = !empty.hidden;
  };

  const keep = (rolls) => {
    remember("log", rolls.slice(0, MOST_ROLLS));
    draw();
  };

  const show = (open) => {
    panel.classList.toggle("open", open);
    opener.setAttribute("aria-expanded", open);
    (open ? close : opener).focus();
  };

  const close = iconButton("close", word("Close"), () => show(false));
  panel.append(make("header", {}, make("h2", {}, word("Log")), clear, close), empty, list);
  opener.onclick = () => show(!panel.classList.contains("open"));
  panel.onkeydown = (event) => event.key === "Escape" && show(false);
  list.onclick = (event) => event.target.closest("a") && show(false);
  refsheet.follow("log", draw);

  refsheet.log = (roll) => keep([roll, ...recall("log", [])]);
}
