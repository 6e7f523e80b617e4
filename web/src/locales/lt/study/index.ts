export default import.meta.glob(["./*.ftl", "../../../games/*/words/lt.reasons.ftl"], {
  query: "?raw",
  import: "default",
  eager: true,
});
