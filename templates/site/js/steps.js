// The steps of a procedure that roll on a table. Each has a button until its roller is wanted.
{
  const { button, word, textOf } = refsheet;

  refsheet.rollingStep = (step, rolled) => {
    const line = step.querySelector(":scope > .step-roll");
    const link = line.querySelector("a");
    const badge = line.querySelector(".dice");
    let opening = null;
    let failure = null;

    // The step's roller, or null if it can't be loaded.
    const open = () => {
      opening ??= refsheet.inset(link.dataset, rolled).then((inset) => {
        failure?.remove();
        if (inset) {
          start.remove();
          line.after(inset.element);
        } else {
          opening = null;
          line.after((failure = refsheet.failure()));
        }
        return inset;
      });
      return opening;
    };

    const onclick = async () => {
      const inset = await open();
      inset?.roll();
      inset?.focus();
    };
    const label = `${word("Roll")} ${textOf(badge)}: ${textOf(link)}`;
    const start = button(
      { class: "button small", "aria-label": label, onclick },
      word("Roll"),
      " ",
    );
    start.append(refsheet.make("b", {}, textOf(badge)));
    line.prepend(start);

    return {
      table: step.dataset.roll,
      name: textOf(step.querySelector(":scope > .name")) || textOf(link),
      open,
      clear: async () => (await opening)?.clear(),
    };
  };
}
