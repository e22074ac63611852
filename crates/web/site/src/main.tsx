import "@fontsource-variable/figtree";
import "@fontsource-variable/jetbrains-mono";
import "./theme.css";
import "./page.css";
import "./shared/controls.css";
import { render } from "preact";
import { App } from "./App.tsx";

render(<App />, document.body);
