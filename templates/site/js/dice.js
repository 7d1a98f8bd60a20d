// Throwing compiled dice, as `Dice.throw` does in Python.
{
  // A pool's faces are runs of numbers: [[1, 6]] for a d6.
  const pick = (runs) => {
    const sides = runs.reduce((sum, [low, high]) => sum + high - low + 1, 0);
    let at = Math.floor(Math.random() * sides);
    for (const [low, high] of runs) {
      if (at <= high - low) return low + at;
      at -= high - low + 1;
    }
  };

  refsheet.throwDice = ({ pools, constant }) => {
    const dice = [];
    let thrown = constant;
    for (const { count, faces, worth, keep, blank } of pools) {
      const pips = String(faces) === "1,6";
      const pool = Array.from({ length: count }, () => ({ face: pick(faces), pips }));
      const ranked = [...pool].sort((a, b) => (keep > 0 ? b.face - a.face : a.face - b.face));
      ranked.forEach((die, rank) => {
        die.counts = (!keep || rank < Math.abs(keep)) && die.face !== blank;
        if (die.counts) thrown += worth * die.face;
      });
      dice.push(...pool);
    }
    return { dice, thrown };
  };

  refsheet.canThrow = ({ ways }, total) =>
    ways.some(([low, high]) => low <= total && total <= high);
}
