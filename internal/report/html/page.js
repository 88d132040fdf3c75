"use strict";
// Every text from the report enters the page as a text node, never as markup.

const byId = (id) => document.getElementById(id);
const report = JSON.parse(byId("report").textContent);
const SIGNS = { Create: "+", Update: "~", Delete: "−", Drift: "!", Values: "≡" };
const ROWS_AT_ONCE = 400;
const CARDS_AT_ONCE = 5;
const FINDINGS_AT_ONCE = 4;
const ROW_HEIGHT = 20;

// shown is what passes the filter. card is -1 while the release itself is current.
const state = { shown: [], group: 0, card: -1, boxes: [] };

function element(tag, properties, ...children) {
  const { tone, ...rest } = properties;
  const node = Object.assign(document.createElement(tag), rest);
  if (tone) node.dataset.tone = tone;
  node.append(...children.filter((child) => child));
  return node;
}

const sign = (tone, text) => element("span", { className: "sign", tone, ariaLabel: tone }, text);
const note = (text) => text && element("span", { className: "note" }, text);

function side(words, className) {
  if (!words) return element("td", { className: "none" });
  return element("td", { className }, ...words.map((text, i) => (i % 2 ? element("mark", {}, text) : text)));
}

// moreRow stands for rows that are built when someone asks for them.
function moreRow(label, rows, columns) {
  const button = element("button", { type: "button" }, label);
  const row = element("tr", {}, element("td", { className: "more", colSpan: columns }, button));
  button.onclick = () => {
    row.replaceWith(...tableRows(rows(), columns));
    byId("detail").focus({ preventScroll: true });
  };
  return row;
}

function tableRow(row, columns) {
  if (row.f) return moreRow(`⋯ ${row.f.length} unchanged lines`, () => row.f.map((s) => ({ s })), columns);
  if (row.s !== undefined) {
    const same = () => element("td", { className: "same" }, row.s || " ");
    return element("tr", {}, same(), columns === 2 && same());
  }
  if (!row.l && !row.r) return element("tr", {}, element("th", { colSpan: columns }, row.h, note(row.n)));
  if (columns === 1) return element("tr", {}, row.l ? side(row.l, "removed") : side(row.r, "added"));
  return element("tr", {}, side(row.l, "removed"), side(row.r, "added"));
}

function tableRows(rows, columns) {
  const built = rows.slice(0, ROWS_AT_ONCE).map((row) => tableRow(row, columns));
  const rest = rows.length - built.length;
  if (rest > 0) built.push(moreRow(`⋯ ${rest} more lines`, () => rows.slice(ROWS_AT_ONCE), columns));
  return built;
}

const nearScreen = new IntersectionObserver(
  (entries) => entries.forEach((entry) => entry.isIntersecting && entry.target.fill()),
  { root: byId("detail"), rootMargin: "600px" },
);

function cardBox(card) {
  const rows = card.rows || [];
  const body = element("div", {});
  body.style.height = `${Math.min(rows.length, ROWS_AT_ONCE) * ROW_HEIGHT}px`;
  const box = element("details", { open: !card.collapsed, tone: card.kind },
    element("summary", {}, sign(card.kind, SIGNS[card.kind]), card.title, note(card.note)), body);
  box.fill = () => {
    if (!box.open || body.firstChild) return;
    const columns = card.kind === "Create" || card.kind === "Delete" ? 1 : 2;
    body.style.height = "";
    body.append(element("table", {}, element("tbody", {}, ...tableRows(rows, columns))));
  };
  if (card.collapsed) box.ontoggle = box.fill;
  nearScreen.observe(box);
  return box;
}

// Findings come worst first. A long tail is folded, so that the changes stay in sight.
function findingBoxes(findings) {
  const box = (finding) => element("div", { className: "finding", tone: finding.severity },
    element("strong", {}, finding.title), element("p", {}, finding.message));
  const rest = findings.slice(FINDINGS_AT_ONCE);
  if (rest.length < 2) return findings.map(box);
  const fold = element("details", {}, element("summary", {}, `${rest.length} more findings`));
  fold.addEventListener("toggle", () => rest.forEach((finding) => fold.append(box(finding))), { once: true });
  return [...findings.slice(0, FINDINGS_AT_ONCE).map(box), fold];
}

function showGroup() {
  const detail = byId("detail");
  nearScreen.disconnect();
  state.boxes = [];
  if (!state.shown.length) {
    detail.replaceChildren(element("p", {}, report.groups.length ? "Nothing matches the filter." : "No release or object is listed."));
    return;
  }
  const { group, cards } = state.shown[state.group];
  detail.replaceChildren(element("div", {},
    element("h2", {}, group.name, element("span", { className: "badge", tone: group.verdict }, group.verdict), note(group.summary)),
    element("dl", {}, ...(group.facts || []).flatMap(([name, text]) => [element("dt", {}, name), element("dd", {}, text)]))));
  detail.append(...findingBoxes(group.findings || []));
  state.boxes = cards.map(cardBox);
  state.boxes.forEach((box) => detail.append(box));
  state.boxes.slice(0, CARDS_AT_ONCE).forEach((box) => box.fill());

  const list = element("ul", {});
  cards.forEach((card, i) => list.append(element("li", {}, element("button",
    { type: "button", title: card.title, onclick: () => select(state.group, i) },
    sign(card.kind, SIGNS[card.kind]), card.short || card.title))));
  byId("tree").querySelector("ul")?.remove();
  byId("tree").children[state.group].append(list);
}

function select(group, card) {
  if (!state.shown[group]) return;
  if (group !== state.group) {
    state.group = group;
    showGroup();
  }
  state.card = Math.min(card, state.boxes.length - 1);
  const item = byId("tree").children[group];
  const button = state.card < 0 ? item.firstChild : item.lastChild.children[state.card].firstChild;
  byId("tree").querySelector("[aria-current]")?.removeAttribute("aria-current");
  button.setAttribute("aria-current", "true");
  button.scrollIntoView({ block: "nearest" });
  byId("detail").querySelector(".current")?.classList.remove("current");
  const box = state.boxes[state.card];
  if (!box) return byId("detail").scrollTo(0, 0);
  box.classList.add("current");
  box.fill();
  box.scrollIntoView();
}

// The filter looks at names, findings and changed lines. Their text is gathered on first use.
function cardText(card) {
  return (card.text ??= [card.kind, card.title, card.note,
    ...(card.rows || []).flatMap((row) => [row.h, row.l?.join(""), row.r?.join("")])].join("\n").toLowerCase());
}

function groupText(group) {
  return (group.text ??= [group.name, group.verdict,
    ...(group.findings || []).flatMap((finding) => [finding.title, finding.message])].join("\n").toLowerCase());
}

function applyFilter() {
  const terms = byId("filter").value.toLowerCase().split(/\s+/).filter((term) => term);
  state.shown = report.groups.flatMap((group) => {
    const wanted = terms.filter((term) => !groupText(group).includes(term));
    const cards = (group.cards || []).filter((card) => wanted.every((term) => cardText(card).includes(term)));
    return cards.length || !wanted.length ? [{ group, cards }] : [];
  });
  byId("matches").textContent = terms.length ? `${state.shown.length} of ${report.groups.length} match` : "";
  byId("tree").replaceChildren(...state.shown.map(({ group }, i) => element("li", {}, element("button",
    { type: "button", title: `${group.verdict}: ${group.summary}`, onclick: () => select(i, -1) },
    sign(group.verdict, "●"), group.name))));
  state.group = 0;
  showGroup();
  select(0, -1);
}

function toggleTheme() {
  const root = document.documentElement;
  const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = dark ? "light" : "dark";
}

const KEYS = new Map(Object.entries({
  j: () => (state.card + 1 < state.boxes.length ? select(state.group, state.card + 1) : select(state.group + 1, -1)),
  k: () => (state.card >= 0 ? select(state.group, state.card - 1) : select(state.group - 1, Infinity)),
  n: () => select(state.group + 1, -1),
  p: () => select(state.group - 1, -1),
  o: () => {
    const box = state.boxes[state.card];
    box?.toggleAttribute("open");
    box?.fill();
  },
  d: toggleTheme,
  "/": () => byId("filter").focus(),
}));

document.addEventListener("keydown", (event) => {
  const filter = byId("filter");
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (event.key === "Escape" && filter.value) {
    filter.value = "";
    applyFilter();
  }
  if (event.target === filter) {
    if (event.key === "Escape" || event.key === "Enter") byId("detail").focus();
  } else if (KEYS.has(event.key)) {
    event.preventDefault();
    KEYS.get(event.key)();
  }
});

byId("filter").addEventListener("input", applyFilter);
byId("theme").addEventListener("click", toggleTheme);
Object.assign(byId("warning"), { textContent: report.warning || "", hidden: !report.warning });
applyFilter();
byId("detail").focus();
