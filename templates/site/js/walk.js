// Walks a procedure step by step, as many times as it is wanted. The browser remembers how far it has got.
{
  const { make, button, word, textOf, outcome } = refsheet;
  const MOST_RUNS = 10;
  // `at` is the current step, or null before the walk; `rolls` are by the rolling step's place.
  const fresh = () => ({ run: 1, at: null, rolls: {}, earlier: [] });

  const pastRun = ({ run, lines }) =>
    make(
      "li",
      {},
      make("b", { class: "lead" }, `${word("Run")} ${run}`),
      ...lines.map(([name, total, result]) =>
        make("p", {}, make("b", {}, name), ` (${total}) ${result}`),
      ),
    );

  refsheet.walk = (block) => {
    const list = block.querySelector(".steps");
    const steps = [...list.children];
    const name = `walk:${block.dataset.block}`;
    let state = refsheet.recall(name, fresh());
    if (state.at >= steps.length) state = fresh();

    const rolling = [...list.querySelectorAll("[data-roll]")].map((step, n) => ({
      step,
      ...refsheet.rollingStep(step, (roll) => change({ rolls: { ...state.rolls, [n]: roll } })),
    }));

    const change = (changes) => {
      state = { ...state, ...changes };
      refsheet.remember(name, state);
      draw();
    };

    const draw = () => {
      const walking = state.at !== null;
      const last = state.at === steps.length - 1;
      steps.forEach((step, n) => {
        step.classList.toggle("done", walking && n < state.at);
        if (n === state.at) step.setAttribute("aria-current", "step");
        else step.removeAttribute("aria-current");
      });
      begin.hidden = walking;
      run.hidden = again.hidden = onward.hidden = !walking;
      stop.hidden = !walking && Object.keys(state.rolls).length === 0;
      run.textContent = `${word("Run")} ${state.run}`;
      next.textContent = last ? word("Start again") : word("Next step");
      back.hidden = state.at === 0;
      earlier.replaceChildren(...state.earlier.map(pastRun));
      if (!walking) return;
      if (onward.parentNode !== steps[state.at]) steps[state.at].append(onward);
      for (const each of rolling) if (steps[state.at].contains(each.step)) each.open();
    };

    const go = (at, changes = {}) => {
      change({ ...changes, at });
      const words = [...steps[at].childNodes].filter(
        (node) => !node.matches?.(".inset, .onward, .step-roll, .substeps"),
      );
      refsheet.announce(`${run.textContent}. ${words.map(textOf).join(" ")}`);
      next.focus({ preventScroll: true });
      steps[at].scrollIntoView({ block: "nearest" });
    };

    const nextRun = () => {
      const lines = rolling.flatMap((each, n) => {
        const roll = state.rolls[n];
        return roll ? [[each.name, outcome.total(roll), roll.result]] : [];
      });
      const past = lines.length ? [{ run: state.run, lines }, ...state.earlier] : state.earlier;
      for (const each of rolling) each.clear();
      go(0, { run: state.run + 1, rolls: {}, earlier: past.slice(0, MOST_RUNS) });
    };

    const finish = () => {
      for (const each of rolling) each.clear();
      change(fresh());
      begin.focus();
    };

    const forward = () => (state.at === steps.length - 1 ? nextRun() : go(state.at + 1));
    const begin = button({ class: "button solid", onclick: () => go(0) }, word("Walk through"));
    const run = make("b", { class: "run" });
    const again = button({ class: "button", onclick: nextRun }, word("Start again"));
    const stop = button({ class: "quiet", onclick: finish }, word("Clear"));
    const next = button({ class: "button solid", onclick: forward });
    const back = button({ class: "quiet", onclick: () => go(state.at - 1) }, word("Back"));
    const onward = make("div", { class: "bar-row onward" }, next, back);
    const earlier = make("ol", { class: "earlier" });
    list.before(make("div", { class: "bar-row walker" }, begin, run, again, stop));
    list.after(earlier);
    draw();

    rolling.forEach(async (each, n) => {
      const old = state.rolls[n];
      if (old?.id === each.table) (await each.open())?.restore(old);
    });
  };
}
