export default import.meta.glob(["./*.ftl", "../../../games/*/words/en.reasons.ftl"], {
  query: "?raw",
  import: "default",
  eager: true,
});
