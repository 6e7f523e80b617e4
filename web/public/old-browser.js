// Not built, and in the oldest syntax, because it must run where the client cannot.
if (!(window.CSS && CSS.supports("aspect-ratio", "1") && "".replaceAll)) {
  document.getElementById("old-browser").removeAttribute("hidden");
}
