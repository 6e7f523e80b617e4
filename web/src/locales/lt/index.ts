export default import.meta.glob(["./*.ftl", "../../games/*/words/lt.ftl"], {
  query: "?raw",
  import: "default",
  eager: true,
});
