// Added to every page by `boardwork dev`: reloads after an edit, or shows what is wrong with it.
(() => {
  const { build } = document.currentScript.dataset;
  let events;

  function show(text) {
    let notice = document.getElementById("boardwork-dev");
    if (!text) return notice?.remove();
    notice ??= document.body.appendChild(document.createElement("pre"));
    notice.id = "boardwork-dev";
    notice.role = "alert";
    notice.textContent = text;
    notice.style.cssText =
      "position:fixed;inset:auto 0 0;z-index:9999;max-height:60vh;overflow:auto;margin:0;padding:1rem 1.5rem;" +
      "white-space:pre-wrap;font:15px/1.5 monospace;color:#fff;background:#26231f;border-top:4px solid #e0a030";
  }

  // A browser allows only six connections to a host, so hidden tabs give theirs up.
  function connect() {
    events?.close();
    if (document.hidden) return;
    events = new EventSource(`/.dev/events?page=${encodeURIComponent(location.pathname)}`);
    events.onmessage = ({ data }) => {
      const state = JSON.parse(data);
      if (state.build !== build && !state.notice) location.reload();
      else show(state.notice);
    };
  }

  document.addEventListener("visibilitychange", connect);
  connect();
})();
