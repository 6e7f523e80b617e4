export default import.meta.glob(["./*.ftl", "../../games/*/words/ru.name.ftl"], {
  query: "?raw",
  import: "default",
  eager: true,
});
