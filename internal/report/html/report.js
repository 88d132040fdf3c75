// A report: the tree, the search, and which release and card are current.
// A group is a release, or the objects outside releases. The address's hash names a group or a card.

const OVERVIEW = { id: "overview", name: "Overview" };
const ACTIONS = [["Create", "created"], ["Update", "updated"], ["Delete", "deleted"], ["Drift", "drifted"]];
const CARDS_AT_ONCE = 5;
const OPEN_KIND_UP_TO = 30;
const TREE_ROW_HEIGHT = 28;

const view = {
  groups: [],
  // action is the one kind of change to show, or "".
  action: "",
  // shown holds each group that passes the filters, with those of its cards that do.
  shown: [],
  // card is -1 while the group itself is current.
  group: -1, card: -1,
  // These lists are on screen: the groups in the tree, and the current group's cards in the tree and as boxes.
  tree: null, objects: null, boxes: null,
};

const shownCards = () => view.shown[view.group]?.cards || [];

function treeLink(card) {
  const link = linkTo(card.id, sign(card.kind), element("span", { className: "clip" }, card.name || card.title),
    card.flags && element("span", { className: "sign flag", tone: card.flags[0].severity, role: "img", ariaLabel: card.flags[0].code }, "▲"));
  link.title = card.title;
  return link;
}

// objectTree sets the cards under the kinds of their objects. at(i) returns a card's link, and opens its kind.
function objectTree(cards) {
  const runs = [];
  cards.forEach((card, start) => {
    if (!card.folder || card.folder !== runs.at(-1)?.folder) runs.push({ folder: card.folder, start, cards: [] });
    runs.at(-1).cards.push(card);
  });
  const isOpen = (run) => run.cards.length <= OPEN_KIND_UP_TO;
  const list = lazyList(runs, (run) => (!run.folder ? treeLink(run.cards[0]) : element("details", { open: isOpen(run) },
    element("summary", {}, element("span", { className: "clip" }, run.folder), note(String(run.cards.length))),
    lazyList(run.cards, treeLink, () => TREE_ROW_HEIGHT))), (run) => TREE_ROW_HEIGHT * (isOpen(run) ? run.cards.length + 1 : 1));
  const at = (i) => {
    const index = runs.findLastIndex((run) => run.start <= i);
    const node = list.at(index);
    if (!runs[index].folder) return node;
    node.open = true;
    return node.lastChild.at(i - runs[index].start);
  };
  return element("div", { className: "objects", at }, list);
}

function showGroup() {
  const { group, cards } = view.shown[view.group];
  view.objects?.remove();
  view.objects = view.tree.at(view.group).appendChild(objectTree(cards));
  view.boxes = lazyList(cards, cardBox, cardHeight);
  cards.slice(0, CARDS_AT_ONCE).forEach((_, i) => view.boxes.at(i).fill());
  byId("detail").replaceChildren(...(group === OVERVIEW ? overview(view.groups) : [
    element("h2", {}, group.name, badge(group.verdict), routineBadge(group), note(group.summary)),
    element("dl", {}, ...(group.facts || []).flatMap(([name, text]) => [element("dt", {}, name), element("dd", {}, text)])),
    ...findingBoxes(group.findings || []),
    view.boxes,
  ]));
}

function select(group, card) {
  if (!view.shown[group]) return;
  if (group !== view.group) {
    view.group = group;
    showGroup();
  }
  view.card = Math.min(card, shownCards().length - 1);
  const link = view.card < 0 ? view.tree.at(group).firstChild : view.objects.at(view.card);
  byId("tree").querySelector("[aria-current]")?.removeAttribute("aria-current");
  link.ariaCurrent = "true";
  link.scrollIntoView({ block: "nearest" });
  byId("detail").querySelector(".current")?.classList.remove("current");
  if (view.card < 0) return scrollTo(0, 0);
  // Its neighbours take their real height first, so that they do not push it off the screen later.
  for (let i = Math.max(0, view.card - CARDS_AT_ONCE); i <= view.card + CARDS_AT_ONCE; i++) view.boxes.at(i)?.fill();
  const box = view.boxes.at(view.card);
  box.classList.add("current");
  box.scrollIntoView();
}

const currentBox = () => view.card >= 0 && view.boxes.at(view.card);
const currentId = () => (shownCards()[view.card] || view.shown[view.group]?.group)?.id;
const focusCurrent = () => (currentBox() ? currentBox().firstChild : byId("main")).focus({ preventScroll: true });

function move(group, card) {
  if (!view.shown[group]) return;
  select(group, card);
  focusCurrent();
  history.replaceState(null, "", hashOf(currentId()));
}

function toggleCurrent(open) {
  const box = currentBox();
  if (!box) return;
  box.toggleAttribute("open", open);
  box.fill();
}

// selectId reports whether anything with that id passes the filters.
function selectId(id) {
  return view.shown.some(({ group, cards }, i) => {
    const card = cards.findIndex((candidate) => candidate.id === id);
    if (card < 0 && group.id !== id) return false;
    select(i, card);
    return true;
  });
}

function linkedId() {
  try { return decodeURIComponent(location.hash.slice(1)); } catch { return location.hash; }
}

function followLink() {
  const id = linkedId();
  openDrawer(false);
  let found = !id || selectId(id);
  if (!found && (view.action || byId("filter").value)) {
    view.action = byId("filter").value = "";
    applyFilters();
    found = selectId(id);
  }
  if (!id || !found) select(0, -1);
  setWarning("link", "Note", !found && "What the link points to is not in this result.");
  toggleCurrent(true);
  focusCurrent();
}

// The search looks at names, findings and changed lines. Their text is gathered on first use.
function cardText(card) {
  return (card.text ??= [card.kind, card.title, card.note,
    ...(card.rows || []).flatMap((row) => [row.h, row.l?.join(""), row.r?.join("")])].join("\n").toLowerCase());
}

function groupText(group) {
  return (group.text ??= [group.name, group.verdict].join("\n").toLowerCase());
}

function matching(group, terms) {
  const wanted = terms.filter((term) => !groupText(group).includes(term));
  const hasAll = (text) => wanted.every((term) => text.includes(term));
  const findings = !wanted.length ? [] : (group.findings || []).filter((f) => hasAll([f.code, f.object, f.message].join("\n").toLowerCase()));
  const flagged = new Set(findings.map((finding) => finding.link));
  const cards = (group.cards || []).filter((card) =>
    (!view.action || card.kind === view.action) && (!wanted.length || flagged.has(card.id) || hasAll(cardText(card))));
  return cards.length || !view.action && (!wanted.length || findings.length) ? [{ group, cards }] : [];
}

function showActions() {
  const cards = view.groups.flatMap((group) => group.cards || []);
  replaceFacets(ACTIONS.flatMap(([action, word]) => {
    const n = cards.filter((card) => card.kind === action).length;
    return !n && action !== view.action ? [] : facet(action, `${n.toLocaleString("en")} ${word}`, action === view.action, () => {
      view.action = action === view.action ? "" : action;
      applyFilters();
    });
  }));
}

function applyFilters() {
  const terms = searchTerms();
  const filtered = terms.length > 0 || view.action !== "";
  nearScreen.disconnect();
  showActions();
  view.shown = view.groups.flatMap((group) => matching(group, terms));
  byId("matches").textContent = filtered ? `${counted(view.shown.reduce((n, { cards }) => n + cards.length, 0), "change")} found` : "";
  if (!filtered && view.shown.length > 1) view.shown.unshift({ group: OVERVIEW, cards: [] });
  view.tree = lazyList(view.shown, ({ group }) => element("div", { className: "release" }, Object.assign(
    linkTo(group.id, group === OVERVIEW ? sign("All", "☰") : sign(group.verdict, "●"), element("span", { className: "clip" }, group.name)),
    { title: group === OVERVIEW ? "" : `${group.name}: ${group.summary}` })), () => TREE_ROW_HEIGHT);
  byId("tree").replaceChildren(view.tree);
  byId("detail").replaceChildren(element("p", {}, view.groups.length ? "Nothing matches." : "No release or object is listed."));
  view.group = view.card = -1;
  select(0, -1);
}

function startReport(shortcuts = []) {
  byId("filter").placeholder = "Search names and changes";
  bindControls(applyFilters, [
    ["move", {
      j: () => (view.card + 1 < shownCards().length ? move(view.group, view.card + 1) : move(view.group + 1, -1)),
      k: () => (view.card >= 0 ? move(view.group, view.card - 1) : move(view.group - 1, Infinity)),
    }],
    ["release", { n: () => move(view.group + 1, -1), p: () => move(view.group - 1, -1) }],
    ["open", { o: () => toggleCurrent() }],
    ...shortcuts,
  ]);
  history.scrollRestoration = "manual";
  addEventListener("hashchange", () => view.tree && followLink());
  document.addEventListener("click", (event) => {
    if (event.target.closest("a")?.href === location.href && location.hash) followLink();
  });
}

function showReportLead(report) {
  showLead({ tone: report.verdict, headline: report.headline, summary: [report.summary] });
  setWarning("standing", report.routine ? "NoChanges" : "Failure", report.standing?.join(" "));
}

// showReport can be called again with a newer result, and then keeps the reader's place and filters.
function showReport(report) {
  const first = !view.tree;
  const [place, scrolled, reading] = [currentId(), scrollY, byId("detail").contains(document.activeElement)];
  const offset = currentBox() && currentBox().getBoundingClientRect().top;
  view.groups = report.groups;
  showReportLead(report);
  setWarning("basis", "Risk", report.warning);
  applyFilters();
  if (first) return followLink();
  if (!selectId(place)) return;
  if (reading) focusCurrent();
  if (currentBox()) scrollBy(0, currentBox().getBoundingClientRect().top - offset);
  else scrollTo(0, scrolled);
}

function clearReport() {
  Object.assign(view, { groups: [], shown: [], group: -1, card: -1, tree: null });
}
