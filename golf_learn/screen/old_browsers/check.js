// Runs first, in whatever browser comes, so it keeps to the oldest syntax. Its script element names
// what the page needs, and a browser without that is told so.
// biome-ignore-all lint/complexity: its advice is newer syntax

(function (needs) {
  var has = {
    // The child's screen is laid out in container units.
    containers: function () {
      return window.CSS && CSS.supports && CSS.supports("container-type", "size");
    },
    // The pocket edition also unzips its own parts, finds its scripts in an import map, and needs
    // WebAssembly's exceptions for Pyodide. Safari's Lockdown Mode has no WebAssembly at all.
    pocket: function () {
      var maps = HTMLScriptElement.supports && HTMLScriptElement.supports("importmap");
      return has.containers() && maps && window.DecompressionStream && window.WebAssembly && WebAssembly.Tag;
    },
    // Streamlit builds a pattern with this flag as it loads, and nothing can stand in for it.
    streamlit: function () {
      try {
        return new RegExp("", "v");
      } catch (_) {
        return false;
      }
    }
  };
  if (!has[needs]()) {
    document.documentElement.className = "too-old";
  } else if (![].keys().toArray) {
    // Streamlit also calls this as it loads, and Safari lacks it before 18.4.
    Object.defineProperty(Object.getPrototypeOf(Object.getPrototypeOf([].keys())), "toArray", {
      configurable: true,
      writable: true,
      value: function () {
        return Array.from(this);
      }
    });
  }
})(document.getElementById("old-browsers").getAttribute("data-needs"));
