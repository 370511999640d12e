/**
 * Whether the browser has the newest things that the site uses, each of which sets one of the
 * versions that site.*.txt names: DecompressionStream is Safari 16.4, color-mix() is Chrome 111,
 * and :has() is Firefox 121. A new browser may have WebAssembly turned off.
 */
export function isSupported() {
  return (
    "WebAssembly" in window &&
    "DecompressionStream" in window &&
    CSS.supports("color", "color-mix(in srgb, red, red)") &&
    CSS.supports("selector(:has(a))")
  );
}
