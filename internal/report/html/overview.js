// The first view of a report with several releases: all that needs a look, in one place.

const SEVERITIES = ["Failure", "Unknown", "Risk"];

function overviewSection(title, items, build) {
  if (!items.length) return [];
  return [element("h2", {}, title, note(String(items.length))), element("div", { className: "box" }, lazyList(items, build, () => 37))];
}

function imageLine({ image, groups }) {
  const change = !image.from ? `new: ${image.to || ""}` : image.to ? `${image.from} → ${image.to}` : `removed: ${image.from}`;
  return element("p", { className: "line" }, element("code", {}, image.name), element("code", {}, element("b", {}, change)),
    element("span", { className: "note" }, linkTo(groups[0].id, groups[0].name), groups.length > 1 && ` and ${groups.length - 1} more`));
}

function overview(groups) {
  const findings = SEVERITIES.flatMap((severity) => groups.flatMap((group) =>
    (group.findings || []).filter((finding) => finding.severity === severity).map((finding) => ({ ...finding, group }))));
  const images = new Map();
  for (const group of groups) {
    for (const image of group.images || []) {
      const key = JSON.stringify(image);
      if (!images.has(key)) images.set(key, { image, groups: [] });
      images.get(key).groups.push(group);
    }
  }
  const drift = groups.flatMap((group) => (group.cards || []).filter((card) => card.kind === "Drift"));
  return [
    ...findingBoxes(findings, 2 * FINDINGS_AT_ONCE),
    ...overviewSection("Images", [...images.values()], imageLine),
    ...overviewSection("Drift", drift, (card) => element("p", { className: "line" }, linkTo(card.id, card.title), note(card.note))),
    ...overviewSection("What the merge reaches", groups, (group) =>
      element("p", { className: "line" }, badge(group.verdict), linkTo(group.id, group.name), routineBadge(group), note(group.summary))),
  ];
}
