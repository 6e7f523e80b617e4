import { existsSync, readdirSync, readFileSync } from "node:fs";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { parse } from "@fluent/syntax";
import { expect, test } from "vitest";
import { GAMES, gameOf, loadGames } from "../games/games";
import { preferredLanguage } from "../platform/language";
import { CHOICES, SWITCHES } from "../platform/settings/settings";

await loadGames();

function sources(folder, ending) {
  const root = new URL(folder, import.meta.url);
  const names = readdirSync(root, { recursive: true }).filter((name) => ending.test(name));
  return names.map((name) => readFileSync(new URL(name, root), "utf8")).join("\n");
}

const textOf = (language) =>
  [
    sources(`./${language}/`, /\.ftl$/),
    sources("../games/", new RegExp(`\\b${language}(\\.\\w+)?\\.ftl$`)),
  ].join("\n");

function nodes(node, type) {
  if (typeof node !== "object" || node === null) return [];
  const inside = Object.values(node).flatMap((child) => nodes(child, type));
  return node.type === type ? [node, ...inside] : inside;
}

/** Every message and attribute, with its pattern. */
function patterns(language) {
  const { body } = parse(textOf(language), { withSpans: false });
  expect(body.filter(({ type }) => type === "Junk")).toEqual([]);
  return nodes(body, "Message").flatMap(({ id, value, attributes }) => [
    [id.name, value],
    ...attributes.map((part) => [`${id.name}.${part.id.name}`, part.value]),
  ]);
}

const ids = (language) => patterns(language).map(([id]) => id);
const english = new Map(patterns("en"));
const missing = (wanted) => [...new Set(wanted)].filter((id) => !english.has(id));
const found = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

test("no message is defined twice", () => {
  expect(ids("en").length).toBe(english.size);
});

test.each(["ru", "lt"])("%s has every message, and no other", (language) => {
  expect(ids(language).sort()).toEqual(ids("en").sort());
});

test.each(["ru", "lt"])("%s names the same cards and uses no unknown argument", (language) => {
  const cards = (pattern) => [...new Set(found(JSON.stringify(pattern), /⟦(\w+)⟧/g))].sort();
  const variables = (pattern) => [
    ...nodes(pattern, "VariableReference").map(({ id }) => id.name),
    ...nodes(pattern, "MessageReference").flatMap(({ id }) => variables(english.get(id.name))),
  ];
  for (const [id, pattern] of patterns(language)) {
    expect([id, cards(pattern)]).toEqual([id, cards(english.get(id))]);
    expect(variables(english.get(id)), id).toEqual(expect.arrayContaining(variables(pattern)));
  }
});

test("every message that the code names exists", () => {
  const code = sources("../", /(?<!\.test)\.tsx?$/);
  const named = [...found(code, /\bt\(\s*"([\w.-]+)"/g), ...found(code, /<Say id="([\w.-]+)"/g)];
  const chosen = found(code, /\bt\(([^()]*\?[^()]*)\)/g).flatMap((call) =>
    found(call, /[?:] "([\w.-]+)"/g),
  );
  expect(named.length).toBeGreaterThan(100);
  expect(missing([...named, ...chosen])).toEqual([]);
});

/** The code that comes with the first page: whatever main.tsx reaches without `import()`. */
function firstCode(file = new URL("../app/main.tsx", import.meta.url), seen = new Set()) {
  if (seen.has(file.href) || !existsSync(file)) return "";
  seen.add(file.href);
  const code = readFileSync(file, "utf8");
  const files = found(code, /^import (?!type )[^;]*from "(\.[^"]+)";/gm).flatMap((path) =>
    [".ts", ".tsx"].map((ending) => new URL(path + ending, file)),
  );
  return code + files.map((each) => firstCode(each, seen)).join("");
}

test("the first page's code names no message that is fetched later", () => {
  const code = firstCode() + sources("../games/", /game\.ts$/);
  const [named, prefixes] = [
    found(code, /["`]([\w-]+)(?=["`.])/g),
    found(code, /`([a-z][\w-]*-)\$\{/g),
  ];
  const later = found(sources("./en/pages/", /\.ftl$/), /^([\w-]+) =/gm);
  expect(named).toContain("play-now");
  expect(
    later.filter((id) => named.includes(id) || prefixes.some((each) => id.startsWith(each))),
  ).toEqual([]);
});

test.each(GAMES)("$id has a name, and needs no other game's words", ({ id, family }) => {
  const folders = [id, family].filter(Boolean);
  const own = folders
    .map((folder) => sources(`../games/${folder}/`, /\ben(\.name)?\.ftl$/))
    .join("");
  const defined = (text) => found(text, /^([\w-]+) =/gm);
  const foreign = defined(sources("../games/", /\ben\.ftl$/)).filter(
    (each) => !defined(own).includes(each),
  );
  const code = folders.map((folder) => sources(`../games/${folder}/`, /\.ts$/)).join("");
  const named = [...found(code + firstCode(), /\bt\(\s*"([\w-]+)/g), ...found(own, /\{ ([\w-]+)/g)];
  expect(named.filter((each) => foreign.includes(each))).toEqual([]);
  expect(defined(sources(`../games/${id}/`, /\ben\.name\.ftl$/))).toEqual([`${id}-name`]);
});

test("every rule that the server can cite has words", () => {
  const codes = found(sources("../../../src/kozyr/rules/", /\.py$/), /\breason\(\s*"(\w+)"/g);
  expect(codes.length).toBeGreaterThan(15);
  expect(missing(codes.map((code) => `why-${code}`))).toEqual([]);
});

test("every reason that a hint can give has words", () => {
  const codes = found(sources("../../../src/kozyr/bots/", /reasons\.py$/), /\breason\(\s*"(\w+)"/g);
  expect(codes.length).toBeGreaterThan(25);
  expect(missing(codes.map((code) => `because-${code}`))).toEqual([]);
});

test("every refusal that the club can give has words", () => {
  const python = ["club", "server"].map((part) => sources(`../../../src/kozyr/${part}/`, /\.py$/));
  const codes = found(python.join(), /\b(?:Refusal|Quota|_refusal|__init__)\(\s*"(\w+)"/g);
  const listed = found(python.join(), /^ {4}"(\w+)": [45]\d\d,$/gm);
  expect(new Set(codes).size).toBeGreaterThan(70);
  expect(missing([...codes, ...listed].map((code) => `refused-${code}`))).toEqual([]);
});

test("every kind of notice has words", () => {
  const aliases = found(sources("../../../src/kozyr/store/", /notices\.py$/), /Literal\[([^\]]+)/g);
  const kinds = found(aliases.join(), /"(\w+)"/g);
  expect(kinds.length).toBeGreaterThan(25);
  expect(missing(kinds.map((kind) => `notice-${kind}`))).toEqual([]);
});

test("every setting, house rule, preset and chapter has words", () => {
  const ofGames = GAMES.flatMap(({ id, family, presets, houseRules }) =>
    [
      ...presets.map((preset) => `${id}-preset-${preset.id}`),
      ...presets.map((preset) => `${id}-preset-${preset.id}-about`),
      ...houseRules.map(({ name }) => `${id}-rule-${name}.about`),
      ...gameOf({ game: id }).chapters.flatMap((chapter) =>
        ["text", ...Object.keys(chapter.figures ?? {})].map(
          (part) => `${id}-chapter-${chapter.id}.${part}`,
        ),
      ),
    ].filter((each) => !english.has(each.replace(id, family))),
  );
  const ofSettings = Object.keys({ ...CHOICES, ...SWITCHES }).map((name) => `set-${name}`);
  expect(missing([...ofGames, ...ofSettings])).toEqual([]);
});

test.each([
  ["en", [1, 2], ["1 point", "2 points"]],
  ["ru", [1, 2, 5, 12, 21], ["1 очко", "2 очка", "5 очков", "12 очков", "21 очко"]],
  ["lt", [1, 2, 10, 12, 21], ["1 tašką", "2 taškus", "10 taškų", "12 taškų", "21 tašką"]],
])("%s counts points as its speakers do", (language, counts, words) => {
  const bundle = new FluentBundle(language, { useIsolating: false });
  bundle.addResource(new FluentResource(textOf(language)));
  const scored = bundle.getMessage("penki-kirciai-scored").value;
  const said = counts.map((points) => bundle.formatPattern(scored, { who: "me", points }));
  expect(said.map((sentence) => sentence.match(/\d+ [^.]+/)[0])).toEqual(words);
});

test("the language is the browser's first that the club speaks", () => {
  expect(preferredLanguage(["pl-PL", "LT", "ru"])).toBe("lt");
  expect(preferredLanguage(["de"])).toBe("en");
});
