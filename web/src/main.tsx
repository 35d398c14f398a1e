import "@fontsource-variable/noto-sans-kr/wght.css";
import "./styles/theme.css";
import "./styles/base.css";
import "./styles/controls.css";
import { createRoot } from "react-dom/client";
import { App } from "./App";
import { startPage } from "./start";

startPage();
const root = document.getElementById("root");
if (root) createRoot(root).render(<App />);
