// Makes a roll table roll: its button, its controls, its live odds and its result.
{
  const { make, button, word, signed, ladder, outcome } = refsheet;

  const drawOdds = (rows, counts) => {
    const outcomes = counts.reduce((a, b) => a + b);
    const most = counts.reduce((a, b) => Math.max(a, b));
    rows.forEach((row, n) => {
      const cell = row.querySelector(".chance");
      cell.firstChild.data = ladder.chance(counts[n], outcomes);
      cell.querySelector(".bar").style.borderLeftWidth = `${(2 * counts[n]) / most}em`;
    });
  };

  const chooser = (throws, onchange) => {
    const option = ({ name, notation }) =>
      make("option", {}, name ? `${name}: ${notation}` : notation);
    return make("select", { "aria-label": word("Dice"), onchange }, ...throws.map(option));
  };

  // `rolled` hears of each roll. Returns the element that holds the button and the result.
  refsheet.roller = (block, topic, rolled = () => {}) => {
    const table = JSON.parse(block.querySelector(".compiled").textContent);
    const rows = [...block.querySelectorAll("[data-row]")];
    const about = { topic, id: block.dataset.block, title: refsheet.titleOf(block) };
    const notation = make("b", {});
    const shown = make("div", { class: "outcome" });
    let lit = null;

    const asked = () => {
      const way = table.throws[choice.selectedIndex];
      return { way, modifier: way.modifiable ? modifiers.sum() : 0, shift: shifts.sum() };
    };

    const drawButton = () => {
      const { way, modifier, shift } = asked();
      notation.replaceChildren(way.notation + (modifier ? signed(modifier) : ""));
      if (shift) notation.append(" ", make("small", {}, `${word("Shift")} ${signed(shift)}`));
    };

    const update = () => {
      const { way, modifier, shift } = asked();
      modifiers.enable(way.modifiable);
      drawButton();
      drawOdds(rows, ladder.counts(table, way, modifier, shift));
      addEventListener("beforeprint", drawPlainOdds);
      addEventListener("afterprint", update);
    };

    // Paper shows no controls, so it gets the odds with none applied.
    const drawPlainOdds = () => drawOdds(rows, ladder.counts(table, table.throws[0], 0, 0));

    const clear = () => {
      lit?.removeAttribute("aria-current");
      shown.replaceChildren();
    };

    const show = (roll) => {
      clear();
      lit = rows[roll.row];
      lit.setAttribute("aria-current", "true");
      const result = make("div", { class: "result-shown" }, ...outcome.result(lit));
      shown.append(outcome.thrown(roll), result, ...refsheet.offers(result));
    };

    const land = ({ dice, thrown }) => {
      const { way, modifier, shift } = asked();
      const row = ladder.row(table, way, thrown, modifier, shift);
      const natural = Boolean(way.naturals?.[thrown]);
      const roll = {
        ...about,
        notation: way.notation,
        dice,
        thrown,
        modifier,
        shift,
        natural,
        row,
      };
      roll.result = outcome.resultText(rows[row]);
      show(roll);
      refsheet.announce(outcome.spoken(roll));
      refsheet.log(roll);
      rolled(roll);
    };

    const roll = () => {
      field.value = "";
      land(refsheet.throwDice(asked().way));
    };

    const readTotal = (event) => {
      event.preventDefault();
      if (field.value === "") return roll();
      const { way, modifier, shift } = asked();
      const thrown = Number(field.value) || (way.zero ?? 0);
      // Where a table has modifiers, a total beyond its dice may be one that was added up by hand.
      const added = way.modifiable && table.modifiers.length > 0;
      const possible = refsheet.canThrow(way, thrown) || added;
      field.select();
      if (possible && ladder.row(table, way, thrown, modifier, shift) !== null) {
        return land({ dice: [], thrown });
      }
      clear();
      shown.append(
        make("p", { class: "hint", role: "alert" }, word("These dice can’t show that total.")),
      );
    };

    const modifiers = refsheet.controls(block, table.modifiers, update);
    const shifts = refsheet.controls(block, table.shifts, update);
    const choice = chooser(table.throws, update);
    const field = make("input", {
      type: "number",
      placeholder: word("Total"),
      "aria-label": `${word("Total from your own dice")}: ${about.title}`,
    });
    const main = button(
      { class: "button solid roll-button", onclick: roll },
      word("Roll"),
      " ",
      notation,
    );
    main.append(make("span", { class: "unseen" }, `: ${about.title}`));
    // A phone's number pad may have no Enter key.
    const read = make("button", {
      class: "icon-enter",
      "aria-label": word("Look up"),
      title: word("Look up"),
    });
    const typed = make("form", { class: "typed", onsubmit: readTotal }, field, read);
    const bar = make(
      "div",
      { class: "bar-row" },
      main,
      ...(table.throws.length > 1 ? [choice] : []),
      typed,
    );
    const element = make("div", { class: "roller" }, bar, shown);
    const grid = rows[0].closest("table");
    (grid.closest(".scroller") ?? grid).before(element);
    grid.tHead.querySelector(".dice").onclick = roll;
    drawButton();

    // A roll from an earlier visit is shown again only if its row still reads the same.
    const restore = (old) =>
      rows[old.row] && outcome.resultText(rows[old.row]) === old.result && show(old);
    return { element, roll, clear, restore, focus: () => main.focus({ preventScroll: true }) };
  };
}
