// Brings blocks to life.
{
  // A table too wide for a phone scrolls by itself, and the keyboard must be able to reach it.
  const watcher = new ResizeObserver((entries) => {
    const scrollers = entries.map(({ target }) => target.closest(".scroller"));
    const wide = scrollers.map((each) => each.scrollWidth > each.clientWidth);
    scrollers.forEach((each, n) =>
      wide[n] ? (each.tabIndex = 0) : each.removeAttribute("tabindex"),
    );
  });

  refsheet.scrollers = (block) => {
    for (const table of block.querySelectorAll("table.rows, table.odds")) {
      const scroller = refsheet.make("div", { class: "scroller" });
      table.replaceWith(scroller);
      scroller.append(table);
      watcher.observe(scroller);
      watcher.observe(table);
    }
  };

  refsheet.enliven = (block, topic) => {
    refsheet.scrollers(block);
    if (block.querySelector(".compiled")) refsheet.roller(block, topic);
    if (block.querySelector(".steps")) refsheet.walk(block);
  };

  const page = document.querySelector(".blocks");
  if (page) {
    const blocks = [...page.querySelectorAll(".block")];
    for (const block of blocks) refsheet.enliven(block, page.dataset.topic);
    refsheet.pins.offer(blocks);
  }
}
