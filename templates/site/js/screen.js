// "My screen": the pinned blocks on one page, and the publication that would print them.
if (document.getElementById("_pinned")) {
  const { make, iconButton, word, titleOf, pins } = refsheet;
  const byId = (id) => document.getElementById(id);
  // Each block's topic. A pin whose block has left the book is passed over.
  const homes = new Map(JSON.parse(byId("_homes").textContent));
  const pinned = () => pins.all().filter((id) => homes.has(id));
  // Blocks are kept once made, so that moving one doesn't lose its roll.
  const made = new Map();

  const yaml = (ids) => {
    // An id that a block shares with its topic prints the whole topic, other pins in it too.
    const own = ids.filter((id) => homes.get(id) === id || !ids.includes(homes.get(id)));
    const list = own.map((id) => `  - ${id}\n`).join("");
    const title = JSON.stringify(word("My screen"));
    return `title: ${title}\nlayout: ${byId("_layout").value}\nomit: [ruling]\ninclude:\n${list}`;
  };

  const move = async (id, step, control) => {
    const ids = pinned();
    const at = ids.indexOf(id);
    ids.splice(Math.max(0, at + step), 0, ...ids.splice(at, 1));
    pins.keep(ids);
    await draw();
    control.focus();
  };

  const unpin = (id) => {
    pins.keep(pinned().filter((each) => each !== id));
    draw();
  };

  const makeBlock = async (id) => {
    const block = await refsheet.fetchBlock(homes.get(id), id);
    if (!block) return refsheet.failure();
    const title = block.querySelector(".title");
    const tool = (icon, label, act) => iconButton(icon, `${label}: ${titleOf(block)}`, act);
    refsheet.enliven(block, homes.get(id));
    const href = refsheet.pageOf(homes.get(id), id);
    if (title && !title.querySelector("a")) title.append(make("a", { href }, ...title.childNodes));
    const tools = [
      tool("up", word("Move up"), (event) => move(id, -1, event.target)),
      tool("down", word("Move down"), (event) => move(id, 1, event.target)),
      tool("close", word("Unpin"), () => unpin(id)),
    ];
    block.prepend(make("div", { class: "block-tools" }, ...tools));
    return block;
  };

  const draw = async () => {
    const ids = pinned();
    byId("_no-pins").hidden = ids.length > 0;
    byId("_recipe").hidden = ids.length === 0;
    byId("_yaml").textContent = yaml(ids);
    byId("_copy").textContent = word("Copy");
    for (const id of ids) if (!made.has(id)) made.set(id, makeBlock(id));
    const blocks = await Promise.all(ids.map((id) => made.get(id)));
    // The pins may have changed again while these loaded.
    if (String(ids) === String(pinned())) byId("_pinned").replaceChildren(...blocks);
  };

  const copy = async () => {
    try {
      await navigator.clipboard.writeText(byId("_yaml").textContent);
    } catch {
      // Over plain http there is no clipboard API. At worst, the text is left selected.
      getSelection().selectAllChildren(byId("_yaml"));
      if (!document.execCommand("copy")) return;
    }
    byId("_copy").textContent = word("Copied");
    refsheet.announce(word("Copied"));
  };

  byId("_layout").onchange = draw;
  byId("_copy").onclick = copy;
  refsheet.follow("pins", draw);
}
