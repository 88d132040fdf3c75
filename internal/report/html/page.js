"use strict";
// What every view of the page shares. Every text enters the page as a text node, never as markup.

const byId = (id) => document.getElementById(id);
const pageData = JSON.parse(byId("data").textContent);
const VERDICTS = ["WillFail", "Unknown", "Risky", "Changes", "NoChanges"];

function element(tag, properties, ...children) {
  const { tone, ...rest } = properties;
  const node = Object.assign(document.createElement(tag), rest);
  if (tone) node.dataset.tone = tone;
  node.append(...children.filter((child) => child));
  return node;
}

const note = (text) => text && element("span", { className: "note" }, text);
const badge = (tone, text = tone) => element("span", { className: "badge", tone }, text);
const routineBadge = (result) => result.routine && badge("NoChanges", "Routine");
const counted = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;
const searchTerms = () => byId("filter").value.toLowerCase().split(/\s+/).filter((term) => term);

// facet is a button that turns one filter on and off.
function facet(tone, text, pressed, onclick) {
  return element("button", { type: "button", className: "facet", tone, ariaPressed: String(pressed), onclick }, text);
}

// replaceFacets keeps the keyboard's place among them.
function replaceFacets(facets) {
  const focused = byId("facets").contains(document.activeElement) && document.activeElement.dataset.tone;
  byId("facets").replaceChildren(...facets);
  if (focused) facets.find((node) => node.dataset.tone === focused)?.focus();
}

function showLead({ tone = "", headline, summary = [] }) {
  document.title = byId("headline").textContent = headline;
  if (tone) byId("lead").dataset.tone = tone;
  else delete byId("lead").dataset.tone;
  byId("summary").replaceChildren(...summary.filter((part) => part));
}

// setWarning shows, rewords or (without a text) removes the warning of that name.
function setWarning(name, tone, text) {
  const old = [...byId("warnings").children].find((node) => node.dataset.name === name);
  if (text && old?.textContent === text) return;
  old?.remove();
  if (!text) return;
  const warning = element("p", { className: "finding", tone }, text);
  warning.dataset.name = name;
  byId("warnings").append(warning);
}

// A node with a fill method is completed when it comes near the screen.
const nearScreen = new IntersectionObserver((entries) => entries.forEach(({ isIntersecting, target }) => {
  if (!isIntersecting) return;
  nearScreen.unobserve(target);
  target.fill();
}), { rootMargin: "800px", scrollMargin: "800px" });

// lazyList builds its items a chunk at a time, so that its length does not matter.
// Until then a chunk takes the room that heightOf guesses. at(i) returns an item's node.
function lazyList(items, build, heightOf) {
  const CHUNK = 50;
  const list = element("div", {});
  for (let start = 0; start < items.length; start += CHUNK) {
    const own = items.slice(start, start + CHUNK);
    const chunk = list.appendChild(element("div", {}));
    chunk.style.height = `${own.reduce((sum, item) => sum + heightOf(item), 0)}px`;
    chunk.fill = () => {
      if (chunk.firstChild) return;
      chunk.style.height = "";
      chunk.append(...own.map((item, i) => build(item, start + i)));
    };
    if (start === 0) chunk.fill();
    else nearScreen.observe(chunk);
  }
  list.at = (i) => {
    const chunk = list.children[Math.floor(i / CHUNK)];
    chunk?.fill();
    return chunk?.children[i % CHUNK];
  };
  return list;
}

// A browser may refuse storage, as in a sandboxed frame. The page then only forgets.
const storage = {
  get(key) { try { return localStorage.getItem(key); } catch { return null; } },
  set(key, value) { try { localStorage.setItem(key, value); } catch { /* forgotten */ } },
};

function toggleTheme() {
  const root = document.documentElement;
  const dark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  storage.set("theme", root.dataset.theme = dark ? "light" : "dark");
}

const openDrawer = (open) => { byId("menu").ariaExpanded = String(open); };

// bindControls wires up the search and the keys. A shortcut is a label and the actions of its keys.
function bindControls(onSearch, shortcuts) {
  const filter = byId("filter");
  const all = [...shortcuts, ["search", { "/": () => filter.focus() }], ["dark", { d: toggleTheme }]];
  const actions = new Map(all.flatMap(([, keys]) => Object.entries(keys)));
  byId("keys").replaceChildren(...all.map(([label, keys]) => element("span", {}, ...Object.keys(keys).map((key) => element("kbd", {}, key)), label)));
  filter.oninput = onSearch;
  document.onkeydown = (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || event.target.tagName === "SELECT") return;
    if (event.key === "Escape") {
      openDrawer(false);
      if (filter.value) {
        filter.value = "";
        onSearch();
      }
    }
    if (event.target === filter) {
      if (event.key === "Escape" || event.key === "Enter") byId("main").focus({ preventScroll: true });
    } else if (actions.has(event.key)) {
      event.preventDefault();
      actions.get(event.key)();
    }
  };
}

if (storage.get("theme")) document.documentElement.dataset.theme = storage.get("theme");
byId("theme").onclick = toggleTheme;
byId("menu").onclick = () => openDrawer(byId("menu").ariaExpanded !== "true");
