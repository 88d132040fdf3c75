// The list of previews. The server sorts it, worst first. The filters are in the address's query.

const KINDS = new Map([["branchpreview", "BranchPreview"], ["releasepreview", "ReleasePreview"], ["branchtracker", "BranchTracker"]]);
const CODES_AT_ONCE = 4;
const LIST_ROW_HEIGHT = 62;

const list = {
  // rows is null unless the server has sent them.
  rows: null,
  // tracker is the address of the one whose previews are listed, or "" for all.
  tracker: "",
  filters: new URLSearchParams(location.search),
  // unfolded holds the addresses of the BranchPreviews whose releases are shown.
  unfolded: new Set(),
  // lines are on screen, as nodes.
  lines: [], nodes: null,
};

function age(created) {
  const minutes = Math.max(0, Math.floor((Date.now() - Date.parse(created)) / 60000));
  return minutes < 120 ? `${minutes}m` : minutes < 2880 ? `${Math.floor(minutes / 60)}h` : `${Math.floor(minutes / 1440)}d`;
}

function rowText(row) {
  return (row.text ??= [`${row.namespace}/${row.name}`, row.kind, row.cluster, row.release, row.revision, row.changeRequest && `#${row.changeRequest}`,
    row.verdict, row.routine && "routine", row.violates && "breaks policy", row.summary, ...(row.codes || [])].filter((part) => part).join("\n").toLowerCase());
}

function toggleFold(address) {
  if (!list.unfolded.delete(address)) list.unfolded.add(address);
  showRows();
}

function rowNode({ row, nested, releases }, index) {
  const address = addressOf(row);
  const codes = (row.codes || []).filter((code) => !row.summary.includes(code)).slice(0, CODES_AT_ONCE);
  return element("div", { className: nested ? "row nested" : "row", role: "listitem", index },
    badge(row.verdict || "Tracker"),
    element("div", { className: "text" },
      element("p", {}, pageLink(address, nested ? row.release : `${row.namespace}/${row.name}`),
        note(row.changeRequest && `#${row.changeRequest}`), !nested && note(row.revision),
        !nested && row.release !== `${row.namespace}/${row.name}` && note(row.release && `release ${row.release}`),
        routineBadge(row), row.violates && badge("Failure", "Breaks policy")),
      element("p", { className: "about" }, row.summary, ...codes.map((code) => badge(row.verdict, code)))),
    element("div", { className: "side" },
      !nested && element("time", { className: "note", dateTime: row.created, title: `Created ${new Date(row.created).toLocaleString()}` },
        `${KINDS.get(row.kind)} · ${age(row.created)}`),
      releases > 0 && element("button", { type: "button", ariaExpanded: String(list.unfolded.has(address)), onclick: () => toggleFold(address) },
        `${list.unfolded.has(address) ? "Hide" : "Show"} ${counted(releases, "release")}`)));
}

// nest sets the previews of a branch's releases under the branch's own, where both are among the rows.
function nest(rows, unfoldAll) {
  const children = new Map(rows.filter((row) => row.kind === "branchpreview").map((row) => [addressOf(row), []]));
  const isChild = (row) => row.kind === "releasepreview" && children.has(row.owner);
  rows.filter(isChild).forEach((row) => children.get(row.owner).push({ row, nested: true }));
  return rows.filter((row) => !isChild(row)).flatMap((row) => {
    const own = children.get(addressOf(row)) || [];
    return [{ row, releases: unfoldAll ? 0 : own.length }, ...(unfoldAll || list.unfolded.has(addressOf(row)) ? own : [])];
  });
}

function setFilter(name, value) {
  if (value) list.filters.set(name, value);
  else list.filters.delete(name);
  showRows();
  history.replaceState(null, "", list.filters.size ? `?${list.filters}` : location.pathname);
}

function showChoices(name, all, choices) {
  const chosen = list.filters.get(name) || "";
  const options = [["", all], ...choices, ...(!chosen || choices.some(([value]) => value === chosen) ? [] : [[chosen, chosen]])];
  const select = byId(name);
  if (String([...select.options].map((option) => option.value)) !== String(options.map(([value]) => value))) {
    select.replaceChildren(...options.map(([value, text]) => element("option", { value }, text)));
  }
  select.value = chosen;
}

const topRows = (rows) => nest(rows, false).filter((line) => !line.nested).map((line) => line.row);

function showFilters(rows) {
  const toggle = (name, value, tone, text, passing) => {
    const on = list.filters.get(name) === value;
    return passing.length || on ? [facet(tone, `${passing.length} ${text}`, on, () => setFilter(name, on ? "" : value))] : [];
  };
  replaceFacets([
    ...VERDICTS.flatMap((verdict) => toggle("verdict", verdict, verdict, verdict, rows.filter((row) => row.verdict === verdict))),
    ...toggle("routine", "yes", "Create", "Routine", rows.filter((row) => row.routine)),
  ]);
  showChoices("namespace", "All namespaces", [...new Set(list.rows.map((row) => row.namespace))].sort().map((name) => [name, name]));
  showChoices("kind", "All kinds", [...KINDS]);
}

function showRows() {
  if (!list.rows) return;
  const terms = searchTerms();
  const is = (name, value) => !list.filters.get(name) || list.filters.get(name) === value;
  const found = list.rows.filter((row) => is("namespace", row.namespace) && is("kind", row.kind) && terms.every((term) => rowText(row).includes(term)));
  // A branch's releases come and go with it, so that the counts are those of the headline.
  const tops = topRows(found);
  const refused = new Set(tops.filter((row) => !is("verdict", row.verdict) || !is("routine", row.routine && "yes")).map(addressOf));
  const passing = found.filter((row) => !refused.has(addressOf(row)) && !(row.kind === "releasepreview" && refused.has(row.owner)));
  const filtered = passing.length < list.rows.length;
  showFilters(tops);

  const focused = document.activeElement.closest(".row");
  const place = focused && { address: addressOf(list.lines[focused.index].row), tag: document.activeElement.tagName };
  const built = [...byId("detail").querySelectorAll(".row")].map((node) => node.index);
  nearScreen.disconnect();
  list.lines = nest(passing, terms.length > 0);
  list.nodes = Object.assign(lazyList(list.lines, rowNode, () => LIST_ROW_HEIGHT), { className: "box", role: "list" });
  built.forEach((i) => list.nodes.at(i));
  const nothing = filtered ? "Nothing matches." : "There is no preview that you may see.";
  byId("detail").replaceChildren(list.lines.length ? list.nodes : element("p", {}, nothing));
  byId("matches").textContent = filtered ? `${counted(topRows(passing).length, "preview")} found` : "";
  if (place) list.nodes.at(list.lines.findIndex((line) => addressOf(line.row) === place.address))?.querySelector(place.tag)?.focus({ preventScroll: true });
}

function showListLead() {
  const rows = topRows(list.rows).filter((row) => row.verdict);
  const troubles = [["WillFail", "will fail"], ["Unknown", "unknown"], ["Risky", "risky"]].flatMap(([verdict, word]) => {
    const n = rows.filter((row) => row.verdict === verdict).length;
    return n ? `${n} ${word}` : [];
  });
  const clusters = [...new Set(list.rows.flatMap((row) => row.cluster || []))].join(", ");
  showLead({
    tone: rows[0]?.verdict,
    headline: counted(rows.length, "preview") + (troubles.length ? `: ${troubles.join(", ")}` : ""),
    summary: [`What merging each branch would do to ${clusters || "production"}, worst first.`],
  });
}

function ofTracker(rows) {
  const branches = new Set(rows.filter((row) => row.owner === list.tracker).map(addressOf));
  return rows.filter((row) => addressOf(row) === list.tracker || row.owner === list.tracker || branches.has(row.owner));
}

function moveInList(step) {
  const at = document.activeElement.closest(".row")?.index ?? -1;
  list.nodes?.at(Math.max(0, at + step))?.querySelector("a").focus();
}

function startList(tracker) {
  list.tracker = tracker;
  showTrail(...(tracker ? [tracker.replace("/branchtracker/", "/")] : []));
  byId("menu").textContent = "Filters";
  Object.assign(byId("filter"), { placeholder: "Search previews", value: list.filters.get("q") || "" });
  byId("tree").replaceChildren(...[["namespace", "Namespace"], ["kind", "Kind"]].map(([id, label]) =>
    element("label", {}, label, element("select", { id, onchange: () => setFilter(id, byId(id).value) }))));
  bindControls(() => setFilter("q", byId("filter").value), [
    ["move", { j: () => moveInList(1), k: () => moveInList(-1) }],
    ["releases", { o: () => document.activeElement.closest(".row")?.querySelector("button")?.click() }],
  ]);
  // The ages change by themselves.
  setInterval(showRows, 60000);
  follow("previews", ({ rows = [], gaps = [] }) => {
    list.rows = tracker ? ofTracker(rows) : rows;
    showLive("NoChanges", "Live");
    setWarning("gaps", "Note", gaps.join(" "));
    showListLead();
    showRows();
  }, () => { list.rows = null; });
}
