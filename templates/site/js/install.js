// On the web, the site can be installed and keeps a copy of itself. A file needs neither, and
// under `refsheet serve` a copy would only get in the author's way.
if (location.protocol.startsWith("http") && window.refsheetLive !== true) {
  const { make, address } = refsheet;
  document.head.append(make("link", { rel: "manifest", href: address("manifest.webmanifest") }));
  // A browser that refuses, as some do in a private window, only goes without the copy.
  navigator.serviceWorker?.register(address("sw.js")).catch(() => {});
}
