export default import.meta.glob(["./*.ftl", "../../../games/*/words/ru.reasons.ftl"], {
  query: "?raw",
  import: "default",
  eager: true,
});
