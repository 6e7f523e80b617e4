export default import.meta.glob(["./*.ftl", "../../../games/*/words/ru.lesson.ftl"], {
  query: "?raw",
  import: "default",
  eager: true,
});
