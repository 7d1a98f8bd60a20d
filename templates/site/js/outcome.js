// How a roll is shown and said. A roll is plain data, so that the log and a walk can keep it:
// {topic, id, title, notation, dice, thrown, modifier, shift, natural, row, result}.
{
  const { make, word, signed, textOf } = refsheet;
  const number = (value) => `${value}`.replace("-", "−");

  const die = ({ face, counts, pips }) => {
    const classes = ["die", pips && `pips pips-${face}`, !counts && "dropped"];
    const label = counts ? number(face) : `${number(face)}, ${word("dropped")}`;
    const attributes = {
      class: classes.filter(Boolean).join(" "),
      role: "img",
      "aria-label": label,
    };
    return make("span", attributes, number(face));
  };

  const total = (roll) => number(roll.thrown + roll.modifier);

  // What stands between the dice and the row: "7 + 2, shift −1".
  const working = ({ thrown, modifier, shift, natural }) =>
    [
      modifier && `${number(thrown)} ${modifier < 0 ? "−" : "+"} ${Math.abs(modifier)}`,
      shift && `${word("Shift")} ${signed(shift)}`,
      natural && `${word("Natural")} ${number(thrown)}`,
    ]
      .filter(Boolean)
      .join(", ");

  // A copy of a row's name, text and cells, each cell under its column's head.
  const result = (row) => {
    const copy = (cell) => [...cell.cloneNode(true).childNodes];
    const heads = row.closest("table").tHead.rows[0].cells;
    const lines = [...row.querySelectorAll("td:not(.also, .chance)")].filter(
      (cell) => textOf(cell) || cell.querySelector("img"),
    );
    return lines.map((cell) => {
      const head = cell.matches(".result, .detail") ? "" : textOf(heads[cell.cellIndex]);
      const label = head ? [make("i", { class: "cell-head" }, head), " "] : [];
      return make("div", {}, ...label, ...copy(cell));
    });
  };

  const resultText = (row) =>
    result(row)
      .map((line) => {
        for (const part of line.querySelectorAll("p, li, br")) part.before(" ");
        for (const picture of line.querySelectorAll("img")) picture.replaceWith(picture.alt);
        const name = [...line.querySelectorAll(":scope > .name, :scope > .own-name")].pop();
        if (name && !textOf(line).endsWith(textOf(name))) name.after(" · ");
        return textOf(line);
      })
      .join(" · ");

  const thrown = (roll) =>
    make(
      "div",
      { class: "thrown" },
      ...roll.dice.map(die),
      make("b", { class: "total" }, total(roll)),
      make("small", { class: "working" }, working(roll)),
    );

  const spoken = (roll) => {
    const faces = roll.dice.map((each) => die(each).getAttribute("aria-label")).join("; ");
    const parts = [
      roll.title,
      faces,
      working(roll),
      `${word("Total")} ${total(roll)}`,
      roll.result,
    ];
    return parts.filter(Boolean).join(". ");
  };

  refsheet.outcome = { thrown, total, result, resultText, spoken };
}
