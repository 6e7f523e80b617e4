export default import.meta.glob(["./*.ftl", "../../games/*/words/lt.name.ftl"], {
  query: "?raw",
  import: "default",
  eager: true,
});
