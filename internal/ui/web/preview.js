// One preview, whose report is replaced when it has a new result. The last lines choose the view.

function startPreview(address) {
  const [namespace, , name] = address.split("/");
  showTrail(`${namespace}/${name}`);
  startReport([["list", { u: () => location.assign(`${BASE}/`) }]]);
  // shown is the answer on screen.
  let shown = null;

  function showState(outdated) {
    setWarning("outdated", "Unknown", outdated && `This result is out of date: ${outdated}.`);
    showLive(...(outdated ? ["Unknown", "Out of date"] : ["NoChanges", "Live"]));
    showReportLead(outdated ? { ...shown.report, verdict: "Unknown", standing: null, headline: `Out of date (${shown.report.headline})` } : shown.report);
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
      if (shown) showState("a newer one is being loaded");
      else showLead({ tone: row.verdict, headline: `${row.verdict}: ${row.summary}`, summary: ["Loading the report…"] });
      shown = await request(`reports/${address}`);
      setWarning("partial", "Note", shown.partial && `This is the status, which lists changed fields and no whole objects: ${shown.partial}.`);
      showReport(shown.report);
    }
    showState(row.outdated);
  }, forget);
}

const route = location.pathname.slice(BASE.length).match(/^\/previews\/([^/]+\/([^/]+)\/[^/]+)$/);
if (route && route[2] !== "branchtracker") startPreview(route[1]);
else startList(route?.[1] || "");
