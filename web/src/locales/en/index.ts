export default import.meta.glob(["./*.ftl", "../../games/*/words/en.ftl"], {
  query: "?raw",
  import: "default",
  eager: true,
});
