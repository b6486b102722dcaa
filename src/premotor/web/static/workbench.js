// The workbench's page. The server sends the whole state, as `page_state.py` builds it, whenever any of it changes.

import { openRename, openThreads } from "./dialogs.js";
import { byId, capitalize, create, fill, showText } from "./dom.js";
import { Playback } from "./playback.js";

const RECONNECT_MS = 1000;
// Approve stays disabled this long after a new plan appears, so that a click meant for the old one cannot land on it.
const NEW_PLAN_MS = 800;
const SENT_KEY = "sent";
const SPEAKERS = { user: "You", planner: "Planner", perceptor: "Camera", analyzer: "Analyzer", simulator: "Simulator" };
const POINTING_HINTS = {
  which: "Click the object that you mean, or type your answer.",
  where: "Click a place on the table or an object, or type your answer.",
};

const words = byId("words");
const playback = new Playback((time) => tell({ time }));
let socket = null;
let state = {};
let isConnected = false;
let isSending = false;
let notice = "";
let planShown = { id: null, isFresh: false };

// The connection

const threadInAddress = () => decodeURIComponent(location.pathname.split("/")[2] ?? "");

function connect() {
  const thread = threadInAddress();
  const query = thread ? `?${new URLSearchParams({ thread })}` : location.search;
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/tabs${query}`);
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    if (message.type === "state") receiveState(message);
    if (message.type === "refusal") notice = message.text;
    if (message.type === "select") choose(state.objects.find((object) => object.id === message.id));
    draw();
  };
  socket.onclose = () => {
    isConnected = false;
    draw();
    setTimeout(connect, RECONNECT_MS);
  };
}

function receiveState(next) {
  if (next.tab !== state.tab) byId("view").contentWindow.location.replace(`/view/${next.tab}`);
  if (next.thread && next.thread !== threadInAddress()) {
    sessionStorage.removeItem(location.pathname);
    history.replaceState(null, "", `/threads/${encodeURIComponent(next.thread)}`);
    setWords(words.value);
  }
  giveWordsBack(next);
  if (next.stage !== state.stage && notice === NOTHING_TO_STOP) notice = "";
  state = next;
  isConnected = true;
}

// Words that have been sent are kept until their run has stored them, or has failed to. That also covers a reload
// before a new thread has its address.
function giveWordsBack({ problem, stage, typed, is_ready: isReady, lines = [] }) {
  const sent = JSON.parse(sessionStorage.getItem(SENT_KEY));
  if (!sent || isSending || stage || typed || !(isReady || problem)) return;
  sessionStorage.removeItem(SENT_KEY);
  const wasLost = problem?.unsent === sent.text.trim() || (sent.path === "/" && location.pathname === "/" && !lines.length);
  if (wasLost) setWords([sent.text, words.value].filter(Boolean).join(" "));
}

function tell(choice) {
  if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(choice));
}

// Post to the server. A failure to reach it comes back as a refusal.
async function post(address, body) {
  try {
    return await (await fetch(address, { method: "POST", body: JSON.stringify(body) })).json();
  } catch {
    return { refusal: "The server did not answer." };
  }
}

// Send a command about what is on the screen now, and return the reason if it is refused.
async function command(fields) {
  isSending = true;
  notice = "";
  draw();
  const { refusal } = await post(`/api/tabs/${state.tab}/commands`, { pause: state.pause ?? "", ...fields });
  isSending = false;
  notice = refusal ?? "";
  draw();
  return refusal;
}

// What the person does

const NOTHING_TO_STOP = "Nothing is running.";
const isIdle = () => isConnected && state.is_ready && !state.stage && !isSending;
const canApprove = () => isIdle() && state.plan?.is_waiting && !planShown.isFresh && !state.objection?.is_shown;

function setWords(text) {
  words.value = text;
  sessionStorage.setItem(location.pathname, text);
}

async function stop(isQuiet) {
  const { refusal, was_running: wasRunning } = await post("/api/stop", {});
  notice = refusal ? `${refusal} Use the arm's own stop.` : wasRunning || isQuiet ? "" : NOTHING_TO_STOP;
  draw();
}

function choose(object) {
  if (!object || !isIdle()) return;
  if (state.question) command({ type: "point", id: object.id });
  else if (!state.plan?.is_waiting) openRename(object, (name) => command({ type: "rename", id: object.id, name }));
}

function changeStep(number) {
  setWords(`${number}: ${words.value.replace(/^\d+:\s*/, "")}`);
  words.focus();
}

byId("composer").onsubmit = async (event) => {
  event.preventDefault();
  const text = words.value;
  if (!text.trim() || !(state.plan?.is_waiting ? isIdle() && !planShown.isFresh : isIdle())) return;
  const path = location.pathname, before = state;
  if (await command({ type: "say", text })) return;
  sessionStorage.setItem(SENT_KEY, JSON.stringify({ text, path }));
  if (words.value.startsWith(text)) setWords(words.value.slice(text.length));
  if (state !== before) giveWordsBack(state);
};
byId("approve").onclick = () => {
  if (!words.value.trim()) return command({ type: "approve" });
  notice = "Nothing was approved, since the box holds words. Send them, or clear the box.";
  draw();
};
byId("reject").onclick = () => command({ type: "reject" });
byId("resume").onclick = () => command({ type: "resume" });
byId("toggle-objection").onclick = () => tell({ shows_objection: !state.objection.is_shown });
byId("open-threads").onclick = () => openThreads(state.thread);
byId("stop").onclick = () => stop(false);
words.oninput = () => setWords(words.value);

// Esc always stops the arm, and closes any dialog too. Keys go to the 3D view's frame once that has been clicked.
function onKey(event) {
  if (event.key !== "Escape") return;
  const dialog = document.querySelector("dialog[open]");
  dialog?.close();
  stop(Boolean(dialog));
}
addEventListener("keydown", onKey);
byId("view").onload = () => {
  const view = byId("view").contentWindow;
  view.addEventListener("keydown", onKey, { capture: true });
  // viser cancels the start of a drag from a passive listener, where that does nothing but log an error.
  view.addEventListener("pointerdown", (event) => (event.preventDefault = () => {}), { capture: true });
};

// Drawing

const pictureAddress = (name) => `/api/tabs/${state.tab}/pictures/${encodeURIComponent(name)}`;

function draw() {
  drawHeader();
  drawScene();
  const hasNews = [drawDialogue(), drawPlan()].some(Boolean);
  drawComposer();
  if (hasNews) for (const id of ["scroller", "dialogue"]) byId(id).scrollTop = byId(id).scrollHeight;
}

function drawHeader() {
  const [step, total] = state.steps ?? [];
  let stage = capitalize(state.stage ?? "");
  if (step) stage = `Step ${step} of ${total}: ${state.stage}`;
  byId("stage").textContent = isConnected ? stage : "Connecting to the server";
  byId("title").textContent = state.title ?? "";
  const progress = byId("progress");
  progress.hidden = isConnected && !stage;
  if (step) progress.value = (step - 0.5) / total;
  else progress.removeAttribute("value");
}

function drawScene() {
  const { objection, plan, question } = state;
  let hint = state.is_ready && !state.has_view ? "Loading the 3D view" : "";
  hint ||= state.remark;
  if (!hint && isIdle() && question) hint = POINTING_HINTS[question.about];
  if (!hint && canApprove() && plan.steps.some((step) => step.is_changeable)) hint = "To change a step, drag its blue pin.";
  showText(byId("hint"), hint);

  byId("objection").hidden = !(objection && isIdle());
  byId("objection-text").textContent = objection?.text ?? "";
  showText(byId("toggle-objection"), plan && (objection?.is_shown ? "Back to the plan" : "Show what went wrong"));
  playback.show(isConnected && !state.stage ? state.timeline ?? null : null);

  byId("picture-link").hidden = !state.picture;
  if (state.picture && byId("picture").getAttribute("src") !== pictureAddress(state.picture)) {
    byId("picture").src = byId("picture-link").href = pictureAddress(state.picture);
  }
  fill(byId("objects"), state.objects ?? [], (object) => create("li", {}, create(
    "button", { type: "button", onclick: () => choose(object) }, `${object.name} `, create("small", {}, object.position),
  )));
  for (const button of byId("objects").querySelectorAll("button")) {
    button.disabled = !isIdle() || Boolean(plan?.is_waiting);
    button.title = question ? "Answer with this object" : "Rename this object";
  }
}

function drawDialogue() {
  const lines = [...(state.lines ?? []), ...(state.typed ? [{ source: "user", text: state.typed }] : [])];
  return fill(byId("dialogue"), lines, ({ source, text, is_detail: isDetail, outcome, report }) => create(
    "li",
    { className: [source, outcome, isDetail && "detail"].filter(Boolean).join(" ") },
    create("b", {}, outcome ? capitalize(outcome) : SPEAKERS[source]),
    create("span", {}, text),
    report && create("a", { href: `/threads/${encodeURIComponent(state.thread)}/reports/${report}` }, "Download the report"),
  ));
}

function drawPlan() {
  const { plan } = state;
  const waitingId = plan?.is_waiting && !state.stage ? plan.id : null;
  const isNew = waitingId !== null && waitingId !== planShown.id;
  if (isNew) {
    const shown = (planShown = { id: waitingId, isFresh: true });
    setTimeout(() => {
      shown.isFresh = false;
      draw();
    }, NEW_PLAN_MS);
  }
  byId("plan").hidden = !plan;
  byId("interrupted").hidden = !state.can_resume;
  byId("plan-title").textContent = plan?.is_recovery ? "This needs your approval first" : `Plan ${plan?.id ?? ""}`;
  byId("plan-description").textContent = plan?.description ?? "";
  byId("decision").hidden = !plan?.is_waiting;
  byId("approve").textContent = plan?.is_waiting ? `Approve ${plan.id}` : "Approve";
  byId("approve").disabled = !canApprove();
  byId("reject").disabled = !(isIdle() && plan?.is_waiting);

  const steps = (plan?.steps ?? []).map((step, index) => ({ ...step, number: index + 1, tab: state.tab }));
  fill(byId("steps"), steps, ({ number, text, is_changeable: isChangeable }) => create(
    "li", {}, `${number}. ${text}`,
    isChangeable && create("button", { type: "button", ariaLabel: `Change step ${number}`, onclick: () => changeStep(number) }, "Change"),
  ));
  [...byId("steps").children].forEach((item, index) => (item.ariaCurrent = state.steps?.[0] === index + 1 ? "step" : null));
  const imagined = steps.filter((step) => step.picture);
  byId("storyboard").hidden = !imagined.length;
  fill(byId("storyboard"), imagined, ({ number, text, picture }) => create(
    "figure", {},
    create("a", { href: pictureAddress(picture), target: "_blank" }, create("img", { src: pictureAddress(picture), alt: `Step ${number}, as imagined` })),
    create("figcaption", {}, `${number}. ${text}`),
  ));
  return isNew;
}

function drawComposer() {
  showText(byId("problem"), notice || state.problem?.text);
  byId("send").disabled = !isIdle();
  words.placeholder = state.question ? "Your answer" : state.plan?.is_waiting ? "Or say what to change" : "Say what to do";
  const suggestions = isIdle() && !state.pause ? state.suggestions : [];
  fill(byId("suggestions"), suggestions, (text) => create(
    "button", { type: "button", onclick: () => command({ type: "say", text }) }, text,
  ));
}

words.value = sessionStorage.getItem(location.pathname) ?? "";
connect();
draw();
