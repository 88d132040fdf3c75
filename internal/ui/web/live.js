// Requests to the server: who asks, waiting for news, and saying when the page is not current.

const BASE = pageData.base;
const RETRY_AFTER = 3000;
// An answer is held for 25 s, and the cluster then has 15 s.
const GIVE_UP_AFTER = 45000;

const addressOf = (row) => `${row.namespace}/${row.kind}/${row.name}`;
const pageLink = (address, text) => element("a", { href: `${BASE}/previews/${address}` }, text);
const sleep = (ms) => new Promise((done) => setTimeout(done, ms));

// A local page's key comes in the hash. It is kept for this origin, which includes the port, once the server has taken it.
const keyInHash = () => !pageData.login && location.hash.match(/^#key=(\w+)$/)?.[1];
const givenKey = keyInHash();
if (givenKey) history.replaceState(null, "", location.pathname + location.search);
addEventListener("hashchange", () => keyInHash() && location.reload());

// request returns the answer, or null if there is no news. An error has the status, if the server answered.
async function request(path, signal) {
  const headers = pageData.login ? {} : { Authorization: `Bearer ${givenKey || storage.get("key")}` };
  const response = await fetch(`${BASE}/api/${path}`, { headers, signal, credentials: pageData.login ? "same-origin" : "omit" });
  if (givenKey && response.status !== 401) storage.set("key", givenKey);
  if (response.ok) return response.status === 204 ? null : response.json();
  const ours = response.headers.get("Content-Type")?.startsWith("text/plain");
  throw Object.assign(new Error(ours ? (await response.text()).trim() : `the server answers ${response.status}`), { status: response.status });
}

const liveSign = element("span", { id: "live", hidden: true });
const account = element("span", { id: "account", hidden: true });
byId("tools").prepend(liveSign, account);

function showLive(tone, text) {
  Object.assign(liveSign, { hidden: false, textContent: text }).dataset.tone = tone;
  document.body.classList.toggle("stale", tone !== "NoChanges");
}

function showTrail(...parts) {
  byId("trail").replaceChildren(element("a", { href: `${BASE}/` }, "Previews"), ...parts.flatMap((part) => [element("span", {}, "›"), part]));
}

function showViewer(name) {
  if (!pageData.login || account.firstChild?.textContent === name) return;
  storage.set("signedOut", "");
  account.hidden = false;
  account.replaceChildren(element("span", { className: "note clip" }, name), element("button", { type: "button", onclick: signOut }, "Sign out"));
}

// The request that waits for news then learns that the session has ended, as do other tabs.
async function signOut() {
  storage.set("signedOut", "yes");
  await fetch(`${BASE}/auth/logout`, { method: "POST" });
  location.reload();
}

// closePage takes all data off the screen.
function closePage(headline, ...summary) {
  document.body.classList.add("closed");
  for (const id of ["detail", "tree", "facets", "warnings", "matches"]) byId(id).replaceChildren();
  liveSign.hidden = true;
  showLead({ headline, summary });
}

function askToSignIn() {
  account.hidden = true;
  if (!pageData.login) return closePage("This page needs its key", "Open the whole address that kubectl preview ui printed.");
  const href = `${BASE}/auth/login?next=${encodeURIComponent(location.pathname.slice(BASE.length) + location.search + location.hash)}`;
  if (storage.get("signedOut")) return closePage("You are signed out", element("a", { href }, "Sign in"));
  closePage("Signing in…");
  location.replace(href);
}

// A browser has six connections to a server, so a tab that nobody looks at must not hold one.
async function whileVisible(work) {
  while (document.hidden) await new Promise((shown) => document.addEventListener("visibilitychange", shown, { once: true }));
  const hidden = new AbortController();
  document.addEventListener("visibilitychange", () => hidden.abort(), { signal: hidden.signal });
  try {
    return await work(AbortSignal.any([hidden.signal, AbortSignal.timeout(GIVE_UP_AFTER)]));
  } catch (error) {
    if (!hidden.signal.aborted) throw error;
    return null;
  } finally {
    hidden.abort();
  }
}

// follow calls show with every new version of an answer, and forget when the viewer may no longer have it.
async function follow(path, show, forget) {
  for (let version = ""; ;) {
    try {
      const answer = await whileVisible((signal) => request(`${path}?after=${version}`, signal));
      if (!answer) continue;
      version = answer.version;
      document.body.classList.remove("closed");
      setWarning("offline");
      showViewer(answer.data.viewer);
      await show(answer.data);
    } catch (error) {
      version = "";
      if (error.status === 401) {
        forget();
        return askToSignIn();
      }
      if (error.status === 404) {
        forget();
        closePage("No preview here", "It does not exist, or you may not see it. A preview goes when its branch or pull request does, and while it waits for its turn under a tracker’s limit. ", element("a", { href: `${BASE}/` }, "See all previews."));
      } else {
        showLive("Unknown", "Offline");
        setWarning("offline", "Unknown", `This page may be out of date: ${error.status ? error.message : "its server does not answer"}. It keeps trying.`);
        if (!error.status) console.error(error);
      }
      await sleep(RETRY_AFTER);
    }
  }
}
