export default import.meta.glob(["./*.ftl", "../../../games/*/words/lt.lesson.ftl"], {
  query: "?raw",
  import: "default",
  eager: true,
});
