import { render } from "preact";
import { App } from "./shell/app.tsx";
import "./styles/base.css";
import "./styles/shell.css";
import "./styles/widgets.css";

render(<App />, document.getElementById("page") ?? document.body);
