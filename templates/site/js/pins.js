// The ids of the blocks on "My screen", and the pin beside each block's title.
{
  const { word, titleOf } = refsheet;
  const all = () => refsheet.recall("pins", []);
  const keep = (ids) => refsheet.remember("pins", ids);
  const buttons = new Map();

  const draw = () => {
    const pinned = new Set(all());
    for (const [id, pin] of buttons) pin.setAttribute("aria-pressed", pinned.has(id));
  };

  const offer = (blocks) => {
    for (const block of blocks) {
      const id = block.dataset.block;
      const label = `${word("Pin to my screen")}: ${titleOf(block)}`;
      const pin = refsheet.iconButton("pin", label, () => {
        keep(all().includes(id) ? all().filter((each) => each !== id) : [...all(), id]);
        draw();
      });
      buttons.set(id, pin);
      block.prepend(refsheet.make("div", { class: "block-tools" }, pin));
    }
    refsheet.follow("pins", draw);
  };

  refsheet.pins = { all, keep, offer };
}
