// The switch between light and dark. The head of page.html applies the choice on later pages.
document.getElementById("_scheme").onclick = () => {
  const PREFERRED = "screen and (prefers-color-scheme: dark)";
  const styles = document.getElementById("_dark");
  const dark = !matchMedia(styles.media).matches;
  // Switching back to what the device prefers goes back to following it.
  styles.media = dark === matchMedia(PREFERRED).matches ? PREFERRED : dark ? "screen" : "not all";
  try {
    localStorage["refsheet:dark"] = styles.media;
  } catch {
    // Then the choice lasts as long as the page.
  }
};
