// The boxes of a report: findings, and cards, each of which holds one diff.

const SIGNS = new Map(Object.entries({ Create: "+", Update: "~", Delete: "−", Drift: "!", Values: "≡", Images: "▣" }));
const ROWS_AT_ONCE = 400;
const FINDINGS_AT_ONCE = 4;
const ROW_HEIGHT = 20;

const sign = (tone, text = SIGNS.get(tone)) => element("span", { className: "sign", tone, role: "img", ariaLabel: tone }, text);
const hashOf = (id) => "#" + encodeURIComponent(id).replaceAll("%2F", "/");
const linkTo = (id, ...children) => element("a", { href: hashOf(id) }, ...children);

function side(words, className) {
  if (!words) return element("td", { className: "none" });
  return element("td", { className }, ...words.map((text, i) => (i % 2 ? element("mark", {}, text) : text)));
}

// moreRow stands for rows that are built when someone asks for them.
function moreRow(label, rows, columns) {
  const button = element("button", { type: "button" }, label);
  const row = element("tr", {}, element("td", { className: "more", colSpan: columns }, button));
  button.onclick = () => {
    const built = tableRows(rows(), columns);
    row.replaceWith(...built);
    Object.assign(built[0], { tabIndex: -1 }).focus({ preventScroll: true });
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

const diffHeight = (card) => (card.collapsed ? 0 : Math.min(card.rows?.length || 0, ROWS_AT_ONCE) * ROW_HEIGHT);
const cardHeight = (card) => diffHeight(card) + 48;

function cardBox(card) {
  const rows = card.rows || [];
  const body = element("div", {});
  body.style.height = `${diffHeight(card)}px`;
  const box = element("details", { className: "box", open: !card.collapsed, tone: card.kind },
    element("summary", {}, sign(card.kind),
      element("span", { className: "title" }, card.title, note(card.note), ...(card.flags || []).map((flag) => badge(flag.severity, flag.code))),
      Object.assign(linkTo(card.id, "#"), { className: "anchor", title: "Link to this", ariaLabel: `Link to ${card.title}` })),
    body);
  box.fill = () => {
    if (!box.open || body.firstChild) return;
    const columns = card.kind === "Create" || card.kind === "Delete" ? 1 : 2;
    body.style.height = "";
    body.append(element("table", {}, element("tbody", {}, ...tableRows(rows, columns))));
  };
  // A box that is made open reports a toggle at once, wherever it is.
  box.firstChild.onclick = () => { box.ontoggle = box.fill; };
  nearScreen.observe(box);
  return box;
}

// findingBox names the finding's release only if it has one, as in the overview.
function findingBox(finding) {
  const object = finding.link ? linkTo(finding.link, finding.object) : finding.object && element("span", {}, finding.object);
  return element("div", { className: "finding", tone: finding.severity },
    element("h3", {}, element("strong", {}, finding.code), object, note(finding.severity),
      finding.group && element("span", { className: "note" }, linkTo(finding.group.id, finding.group.name))),
    element("p", {}, finding.message));
}

// Findings come worst first. A long tail is folded, so that the changes stay in sight.
function findingBoxes(findings, atOnce = FINDINGS_AT_ONCE) {
  const rest = findings.slice(atOnce);
  if (rest.length < 2) return findings.map(findingBox);
  const fold = element("details", { className: "box" }, element("summary", {}, counted(rest.length, "more finding")));
  fold.addEventListener("toggle", () => fold.append(lazyList(rest, findingBox, () => 68)), { once: true });
  return [...findings.slice(0, atOnce).map(findingBox), fold];
}
