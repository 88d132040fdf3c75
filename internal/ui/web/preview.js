// One preview, whose report is replaced when it has a new result. The last lines choose the view.

function startPreview(address) {
  const [namespace, , name] = address.split("/");
  showTrail(`${namespace}/${name}`);
  startReport([["list", { u: () => location.assign(`${BASE}/`) }]]);
  // shown is the answer on screen, and outdated says why it is not current.
  let shown = null;
  let outdated = "";

  function showState() {
    setWarning("outdated", "Unknown", outdated && `This result is out of date: ${outdated}.`);
    showReportLead(outdated ? { ...shown.report, verdict: "Unknown", standing: null, headline: `Out of date (${shown.report.headline})` } : shown.report);
  }

  function setOutdated(reason) {
    outdated = reason;
    showLive(...(outdated ? ["Unknown", "Out of date"] : ["NoChanges", "Live"]));
    showState();
  }

  function show(answer) {
    shown = answer;
    setWarning("partial", "Note", answer.partial ? `This is the status, which lists changed fields and no whole objects: ${answer.partial}.`
      : answer.outline && "These are the changed fields. Whole objects are on their way…");
    showReport(answer.report);
    showState();
  }

  // A large report opens as an outline. News goes on arriving while the rest is built.
  async function complete(outline) {
    while (shown === outline) {
      const whole = await request(`reports/${address}?whole=true`).catch(() => null);
      if (shown === outline && whole?.result === outline.result) return show(whole);
      await sleep(RETRY_AFTER);
    }
  }

  function forget() {
    shown = null;
    clearReport();
  }

  follow(`previews/${address}`, async ({ row }) => {
    if (!row.result) {
      forget();
      return closePage("Unknown: no result yet", row.summary);
    }
    if (shown?.result !== row.result) {
      if (shown) setOutdated("a newer one is being loaded");
      else showLead({ tone: row.verdict, headline: `${row.verdict}: ${row.summary}`, summary: ["Loading the report…"] });
      const answer = await request(`reports/${address}`);
      outdated = row.outdated;
      show(answer);
      if (answer.outline) complete(answer);
    }
    setOutdated(row.outdated);
  }, forget);
}

const route = location.pathname.slice(BASE.length).match(/^\/previews\/([^/]+\/([^/]+)\/[^/]+)$/);
if (route && route[2] !== "branchtracker") startPreview(route[1]);
else startList(route?.[1] || "");
