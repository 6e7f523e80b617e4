export default import.meta.glob(["./*.ftl", "../../games/*/words/en.name.ftl"], {
  query: "?raw",
  import: "default",
  eager: true,
});
