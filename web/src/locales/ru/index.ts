export default import.meta.glob(["./*.ftl", "../../games/*/words/ru.ftl"], {
  query: "?raw",
  import: "default",
  eager: true,
});
