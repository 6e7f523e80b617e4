export default import.meta.glob("./*.ftl", { query: "?raw", import: "default", eager: true });
