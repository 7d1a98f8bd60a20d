// Data files, and the blocks of other pages. They come as scripts: file:// allows no fetch.
{
  const { make, address, pageOf } = refsheet;
  const delivered = new Map();
  const loading = new Map();

  refsheet.deliver = (name, value) => delivered.set(name, value);

  refsheet.load = (name) => {
    if (!loading.has(name)) {
      const promise = new Promise((resolve, reject) => {
        const onload = () => resolve(delivered.get(name));
        const onerror = () => {
          loading.delete(name);
          reject(new Error(`${name} could not be loaded`));
        };
        document.head.append(make("script", { src: address(`data/${name}.js`), onload, onerror }));
      });
      loading.set(name, promise);
    }
    return loading.get(name);
  };

  // A new copy of a block, as it stands on its topic's page, or null if it can't be had.
  refsheet.fetchBlock = async (topic, id) => {
    const blocks = await refsheet.load(`topics/${topic}`).catch(() => ({}));
    if (!Object.hasOwn(blocks, id)) return null;
    // Inside a template, no picture loads before its address has been mended.
    const template = make("template", {});
    template.innerHTML = blocks[id];
    for (const name of ["href", "src"]) {
      for (const element of template.content.querySelectorAll(`[${name}]`)) {
        const typed = element.getAttribute(name);
        if (!/^[a-z]+:|^\/\//i.test(typed))
          element.setAttribute(name, new URL(typed, pageOf(topic)));
      }
    }
    return document.adoptNode(template.content.firstElementChild);
  };

  refsheet.failure = () =>
    make(
      "p",
      { class: "hint", role: "alert" },
      refsheet.word("This could not be loaded. Try again with a signal."),
    );
}
