// Starts the child's screen on this server's socket: as a Streamlit component, or else by itself.

import { start } from "../../../screen/static/screen.js";
import { connect } from "./connection.js";

const STREAMLIT_MS = 3000; // before the screen stops waiting to be started

// Streamlit calls this again whenever it reconnects, by when its page may be out of date.
export default function startAsComponent({ data }) {
  start(connect, JSON.parse(new TextDecoder().decode(data)));
}

// This script runs before Streamlit's, so it hears if they fail.
addEventListener("error", () => start(connect), true);
setTimeout(() => start(connect), STREAMLIT_MS);
