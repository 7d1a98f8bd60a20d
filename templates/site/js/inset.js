// Rolling a table away from its own place: in a procedure's step, or where a result links to it.
{
  const { make, button, word, textOf } = refsheet;

  // The roller, with its table and controls folded away below it. Null if it can't be loaded.
  refsheet.inset = async ({ topic, table }, rolled) => {
    const block = await refsheet.fetchBlock(topic, table);
    if (!block?.querySelector(".compiled")) return null;
    refsheet.scrollers(block);
    const roller = refsheet.roller(block, topic, rolled);
    const holds = block.querySelector(".adjustment") ? word("Table and modifiers") : word("Table");
    const label = `${holds}: ${refsheet.titleOf(block)}`;
    for (const each of block.querySelectorAll(".title, .see-also, .roller")) each.remove();
    const rest = make("details", {}, make("summary", {}, label), ...block.children);
    const element = make("div", { class: "inset colored", style: block.getAttribute("style") });
    element.append(roller.element, rest);
    return { ...roller, element };
  };

  const offer = (link) => {
    const title = make("b", {}, link.dataset.title ?? textOf(link));
    const onclick = async () => {
      start.disabled = true;
      const inset = await refsheet.inset(link.dataset);
      start.disabled = false;
      if (!inset) return element.replaceChildren(start, refsheet.failure());
      element.replaceChildren(make("a", { href: link.href }, title), inset.element);
      inset.roll();
      inset.focus();
    };
    const start = button({ class: "button", onclick }, word("Roll"), " ", title);
    const element = make("div", { class: "follow-on" }, start);
    return element;
  };

  // A button for each table that a result links to.
  refsheet.offers = (result) => {
    const links = [...result.querySelectorAll("a[data-table]")];
    return [...new Map(links.map((link) => [link.dataset.table, link])).values()].map(offer);
  };
}
