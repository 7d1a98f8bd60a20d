// A table's modifiers and shifts, made into controls on their own lines.
{
  const { make, word, textOf, iconButton } = refsheet;

  // An amount is a list of runs, with null for an open end. Each may also not apply: 0.
  const runsOf = (amount) => [[0, 0], ...amount.map(([low, high]) => [low ?? -9999, high ?? 9999])];

  const nearest = (runs, wanted) =>
    runs
      .map(([low, high]) => Math.min(Math.max(wanted, low), high))
      .reduce((a, b) => (Math.abs(b - wanted) < Math.abs(a - wanted) ? b : a));

  // The next amount allowed in a direction, or the same if there is none.
  const next = (runs, value, step) => {
    const onward = runs.filter(([low, high]) => (step > 0 ? high > value : low < value));
    return onward.length ? nearest(onward, value + step) : value;
  };

  const tick = (line, name, amount, changed) => {
    const box = make("input", { type: "checkbox", "aria-label": name, onchange: changed });
    // The whole line is a target for a thumb.
    line.onclick = (event) => event.target.closest("a, input") || box.click();
    return { element: box, value: () => (box.checked ? amount : 0) };
  };

  const stepper = (name, runs, changed) => {
    let value = 0;
    const field = make("input", { type: "number", value: 0, "aria-label": name });
    const less = iconButton("less", `${name}: ${word("Less")}`, () => set(next(runs, value, -1)));
    const more = iconButton("more", `${name}: ${word("More")}`, () => set(next(runs, value, 1)));
    const typed = () => nearest(runs, Math.round(Number(field.value)));
    const draw = () => {
      field.value = value;
      less.setAttribute("aria-disabled", next(runs, value, -1) === value);
      more.setAttribute("aria-disabled", next(runs, value, 1) === value);
    };
    const set = (amount) => {
      value = amount;
      draw();
      changed();
    };
    field.onfocus = () => field.select();
    field.onchange = () => set(typed());
    // The odds follow each key, but the field is left alone until the number is finished.
    field.oninput = () => {
      value = typed();
      changed();
    };
    draw();
    return { element: make("span", { class: "stepper" }, less, field, more), value: () => value };
  };

  // Returns the sum of what applies, and a way to turn them all off for dice that take none.
  refsheet.controls = (block, adjustments, changed) => {
    const controls = adjustments.map(({ key, amount }) => {
      const line = block.querySelector(`[data-key="${key}"]`);
      const name = textOf(line.lastElementChild);
      const update = () => {
        line.classList.toggle("applies", control.value() !== 0);
        changed();
      };
      const [[low, high]] = amount;
      const fixed = amount.length === 1 && low === high;
      const control = fixed ? tick(line, name, low, update) : stepper(name, runsOf(amount), update);
      line.classList.add("adjustment");
      line.append(make("td", { class: "control" }, control.element));
      return { ...control, line };
    });
    return {
      sum: () => controls.reduce((sum, control) => sum + control.value(), 0),
      enable(enabled) {
        for (const { line } of controls) {
          line.classList.toggle("idle", !enabled);
          for (const each of line.querySelectorAll("input, button")) each.disabled = !enabled;
        }
      },
    };
  };
}
