export default import.meta.glob(["./*.ftl", "../../../games/*/words/en.lesson.ftl"], {
  query: "?raw",
  import: "default",
  eager: true,
});
